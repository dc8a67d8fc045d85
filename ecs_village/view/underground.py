"""What the picture knows of a cave beyond its terrain."""

import numpy as np

from ecs_village.art.vault import Vault
from ecs_village.core.arrays import Vec3
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.sim.weather import Conditions
from ecs_village.sim.world import World
from ecs_village.view.frame import Batch, Below, instances

CAVE_AIR = Conditions(clouds=0.0, wind=0.0, fog=0.3)
"""Still, and damp enough to give lamps their halos."""


def vault_of(world: World, area: Entity) -> Vault | None:
    if not (underground := world.find(area, Underground)):
        return None
    terrain = world.get(area, Terrain)
    return world.derived((Vault, area), terrain, lambda: Vault(terrain, underground.roof_y))


def below(world: World, area: Entity, scenery: Scenery, rider: Vec3, *, calm: bool) -> Below | None:
    if not (vault := vault_of(world, area)):
        return None
    pieces = world.derived((Below, area), scenery.standing.tobytes(), lambda: _pieces(world, scenery))
    return Below(vault, pieces, rider, flickers=not calm)


def _pieces(world: World, scenery: Scenery) -> tuple[Batch, ...]:
    found = []
    for index, kind in enumerate(scenery.kinds):
        chosen = (scenery.kind == index) & scenery.standing
        rows, half_turn = instances(int(chosen.sum())), scenery.heading[chosen] / 2
        rows["position"], rows["scale"] = scenery.position[chosen], scenery.scale[chosen, None]
        rows["rotation"][:, 1], rows["rotation"][:, 3] = np.sin(half_turn), np.cos(half_turn)
        found.append(Batch(world.content.get(Thing, kind).model, rows))
    return tuple(found)
