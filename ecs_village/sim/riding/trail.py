"""Follow-the-trail steering: which way to steer to keep to a trail, or off one to miss what is ahead."""

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, clamp, forward, heading_to, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.sim.obstacles import solids_near
from ecs_village.sim.riding.rider import Busy, Rider, RiderBlock
from ecs_village.sim.riding.saddle import full_lock, girth_of, handling_of
from ecs_village.sim.terrain import Terrain, deck_at, field_at, fields_at
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.world import World

_ANGLES = np.radians(np.arange(-72.0, 73.0, 4.0))
"""The lines that are tried, clockwise from straight ahead."""
_ALONG = np.linspace(0.2, 1.0, 7)
_SLOWEST = 0.8
_NEAR_TRAIL_M = 1.5
_DEEP_ENOUGH_M = 0.9
"""Further inside a trail than this is no better, so that both arms of a fork score alike."""
_STRAIGHT_ON, _LEAN = 0.25, 0.6
_LED, _BEHIND = 2.0, np.radians(140)
_CROSSING = -0.7
"""A best line that scores less than this only crosses the trail, or runs off its end."""
_MARGIN_M = 0.35
_TURN_S = 0.32
"""The time in which it means to have come round to the chosen line."""


def looking_m(rider: Rider) -> float:
    return 4.0 + 0.45 * rider.speed


def trail_steer(world: World, player: Entity, lean: float = 0.0, towards: Point | None = None) -> float | None:
    """Steering for a Ride, or None with no trail and nothing in the way.

    At a fork it takes the arm that leads `towards` a place just ahead, or the one that `lean` picks: -1 left, 1 right.
    """
    at, rider = world.get(player, Position), world.get(player, Rider)
    if rider.speed < _SLOWEST or world.find(player, Busy) is not None:
        return None
    terrain, reach = world.get(at.area, Terrain), looking_m(rider)
    dx, dz = np.sin(at.heading - _ANGLES), np.cos(at.heading - _ANGLES)
    blocked = _blocked(world, player, dx, dz, reach)
    scores = None
    if field_at(terrain, terrain.trail, at.x, at.z) > -_NEAR_TRAIL_M or deck_at(terrain, at.x, at.z):
        x, z = at.x + np.outer(dx, _ALONG * reach), at.z + np.outer(dz, _ALONG * reach)
        inside = np.minimum(fields_at(terrain, terrain.trail, x, z), _DEEP_ENOUGH_M).mean(axis=1)
        if inside.max() > _CROSSING:
            scores = inside - _STRAIGHT_ON * abs(_ANGLES) + _LEAN * lean * _ANGLES * (inside > 0.4) - 2 * blocked
            if towards and abs(angle := wrap_angle(at.heading - heading_to((at.x, at.z), towards))) < _BEHIND:
                scores -= _LED * abs(_ANGLES - angle)
    if scores is None:
        if not blocked[len(_ANGLES) // 2]:
            return None
        scores = -abs(_ANGLES) + 0.3 * (lean + rider.turning) * _ANGLES - 4 * blocked
    lock = full_lock(block_of(world, player, RiderBlock).turn, rider.speed, handling_of(world, player))
    return clamp(float(_ANGLES[scores.argmax()]) / (lock * _TURN_S), -1.0, 1.0)


def _blocked(world: World, player: Entity, dx: Array, dz: Array, reach: float) -> Array:
    """For each line, 0 if it misses every trunk and rock, and up to 1 the sooner it hits one."""
    at, room = world.get(player, Position), girth_of(world, player) + _MARGIN_M
    ahead_x, ahead_z = forward(at.heading)
    near = solids_near(world, at.area, at.x + ahead_x * reach / 2, at.z + ahead_z * reach / 2, reach * 0.75)
    rounds = np.array([(solid.x - at.x, solid.z - at.z, solid.radius) for solid in near if solid.radius])
    if not len(rounds):
        return np.zeros(len(dx))
    x, z, radius = rounds.T
    along, aside = np.outer(dx, x) + np.outer(dz, z), abs(np.outer(dx, z) - np.outer(dz, x))
    hits = (aside < radius + room) & (along > 0) & (along < reach + radius)
    soonest: Array = (hits * (1 - 0.6 * along / (reach + radius))).max(axis=1)
    return soonest
