"""Running a mount down, and short cuts to the saddle."""

import math

from ecs_village.core.geometry import clamp, heading_to, wrap_angle
from ecs_village.core.ticks import TICK_S, ticks
from ecs_village.sim.bodies import place_of
from ecs_village.sim.mounts.catching import Catch, catch_for
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.riding.rider import Ride


def gap(game, mount):
    return math.dist(place_of(game.world, game.player), place_of(game.world, mount))


def chase(game, mount, seconds, effort, sprint=False):
    """Steers straight at it. Returns the seconds until the catch is offered, or None."""
    for tick in range(ticks(seconds)):
        if catch_for(game.world, game.player):
            return tick * TICK_S
        way = heading_to((game.at.x, game.at.z), place_of(game.world, mount))
        game.do(Ride, effort, clamp(-3 * wrap_angle(way - game.at.heading), -1, 1), sprint=sprint)
    return None


def winded(game, kind="horse", at=None):
    mount = game.spawn(kind, at or (game.at.x, game.at.z))
    state = game.world.get(mount, Mount)
    state.wind, state.pressed_at = 0.0, game.world.tick
    return mount


def mount_up(game, kind="horse"):
    mount = winded(game, kind)
    assert game.do(Catch, mount) is None
    return mount
