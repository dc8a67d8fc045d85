"""In a cave, the way to the nearest foe or chest that is left, and then the way out."""

import math
from collections.abc import Iterator

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Cave
from ecs_village.sim.caves.scoring import chests_in, foes_in, score_of
from ecs_village.sim.chests.chest import OpenChest, refusal_of
from ecs_village.sim.enemies.shooing import Shoo
from ecs_village.sim.fighting.danger import difficulty_of
from ecs_village.sim.objectives import Objective, guides
from ecs_village.sim.things import Identity
from ecs_village.sim.trailways import Network, network_of
from ecs_village.sim.world import Command, Reason, World

_AT_HAND_M = 12.0
_FOES_FIRST_M = 25.0
"""A chest has to be this much nearer, since nobody wants to be bitten while opening one."""


@guides
def what_is_left(world: World, player: Entity) -> Iterator[Objective]:
    area, here = area_of(world, player), place_of(world, player)
    if not (cave := world.find(area, Cave)) or not (network := network_of(world, area)):
        return
    score, title = score_of(world, player), Reason("cave_title", {"name": cave.name})
    share = (score.foes + score.chests) / max(1, score.of_foes + score.of_chests)
    foes, bonuses = foes_in(world, area), chests_in(world, area, bonus=True)
    chests = [each for each in chests_in(world, area) + bonuses if not refusal_of(world, each)]
    if left := foes + chests or chests_in(world, area):
        along = network.metres_from(network.nearest(here))

        def metres(each: Entity) -> float:
            place = place_of(world, each)
            direct = math.dist(here, place)
            way = direct if direct < _AT_HAND_M else max(direct, float(along[network.nearest(place)]))
            return way + (0.0 if each in foes else _FOES_FIRST_M)

        target = min(left, key=metres)
        text, command = _what_to_do(world, player, target, is_foe=target in foes)
        line, place = Reason(text, {"thing": world.get(target, Identity).thing}), place_of(world, target)
        yield Objective("cave", title, line, share, place, (), _way(network, here, place), target, command)
    elif not score.cleared:
        yield Objective("cave", title, Reason("cave_stirring"), share)
    else:
        way_out = world.get(area, Underground).way_out
        waiting = (Reason("cave_leave_bonus", {"thing": world.get(each, Identity).thing}) for each in bonuses)
        line = next(waiting, Reason("cave_leave"))
        yield Objective("cave", title, line, 1.0, way_out, (), _way(network, here, way_out, within_m=0.0))


def _what_to_do(world: World, player: Entity, target: Entity, *, is_foe: bool) -> tuple[str, Command | None]:
    if not is_foe:
        return "cave_chest", OpenChest(player, target)
    return ("cave_shoo", Shoo(player, target)) if difficulty_of(world).peaceful else ("cave_foe", None)


def _way(network: Network, here: Point, place: Point, within_m: float = _AT_HAND_M) -> tuple[Point, ...]:
    return tuple(network.way(here, place)) if math.dist(here, place) > within_m else ()
