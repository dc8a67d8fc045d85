"""The times when pedalling neither moves a rider nor feeds their work or stamina, and so is owed to the bank."""

import math

from ecs_village.core.geometry import forward
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.fighter import most_stamina, stamina_of
from ecs_village.sim.health import Fallen
from ecs_village.sim.obstacles import slide
from ecs_village.sim.riding.rider import Busy, Controls, Footwork, Rider
from ecs_village.sim.riding.saddle import girth_of
from ecs_village.sim.things import Position
from ecs_village.sim.world import World

_STRIDE_M, _LEAST_SHARE = 0.08, 0.25


def is_stuck(world: World, player: Entity) -> bool:
    """Up against something that they do not slide past."""
    if world.has(player, Busy) or world.has(player, Footwork):
        return False
    at = world.get(player, Position)
    here, (dx, dz) = (at.x, at.z), forward(at.heading)
    end, _ = slide(world, at.area, here, (dx * _STRIDE_M, dz * _STRIDE_M), girth_of(world, player))
    return math.dist(here, end) < _STRIDE_M * _LEAST_SHARE


def pushes_on(world: World, player: Entity) -> bool:
    return bool(world.get(player, Rider).effort) and not world.get(player, Controls).brake


def pedals_in_vain(world: World, player: Entity) -> bool:
    if world.has(player, Footwork):
        return world.has(player, Fallen) or stamina_of(world, player) >= most_stamina(world, player)
    return is_stuck(world, player)
