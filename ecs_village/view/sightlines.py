"""A companion that comes between the camera and its owner, or their foe, thins out."""

import math
from collections.abc import Sequence

from ecs_village.core.geometry import Point, clamp
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.companions import companions_of
from ecs_village.sim.things import definition
from ecs_village.sim.world import World

_MOST = 0.8
_FADE_S = 0.2
_SHOULDERS_M = 0.45


class Sightlines:
    def __init__(self, world: World, player: Entity) -> None:
        self._world, self._player = world, player
        self._thinned: dict[Entity, float] = {}

    def thin(self, eye: Point, watched: Sequence[Point], dt: float) -> dict[Entity, float]:
        """The share of each that is left out of the picture."""
        world, before, self._thinned = self._world, self._thinned, {}
        for each in companions_of(world, self._player):
            place, radius = place_of(world, each), definition(world, each).radius
            way = 1 if any(_hides(eye, place, radius, sight) for sight in watched) else -1
            if share := clamp(before.get(each, 0.0) + way * _MOST * dt / _FADE_S, 0.0, _MOST):
                self._thinned[each] = share
        return self._thinned


def _hides(eye: Point, place: Point, radius: float, sight: Point) -> bool:
    length = max(0.1, math.dist(eye, sight))
    dx, dz, x, z = (sight[0] - eye[0]) / length, (sight[1] - eye[1]) / length, place[0] - eye[0], place[1] - eye[1]
    return 0 < x * dx + z * dz < length and abs(x * dz - z * dx) < radius + _SHOULDERS_M
