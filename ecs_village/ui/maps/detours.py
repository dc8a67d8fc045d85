"""Detours: a way by the trails and their bridges, for an objective that lies across water."""

import math
from dataclasses import replace

import numpy as np

from ecs_village.core.geometry import Point
from ecs_village.sim.objectives import Objective
from ecs_village.sim.terrain import Terrain, grounds_at
from ecs_village.sim.things import Position
from ecs_village.sim.trailways import Network, network_of
from ecs_village.ui.maps.ways import Way
from ecs_village.ui.play import Play

_PADDLING_M, _SOUNDING_M = 0.5, 3.0
_MOVED_M = 15.0
"""How far the goal may move before the way to it is found again."""
_EVERY_NODES, _MOST_TRIES = 10, 12


def _is_dry(terrain: Terrain, start: Point, end: Point) -> bool:
    x, z = np.linspace(start, end, 2 + int(math.dist(start, end) / _SOUNDING_M)).T
    return bool(grounds_at(terrain, x, z).min() > terrain.water_level - _PADDLING_M)


def _joining(terrain: Terrain, network: Network, place: Point) -> Point:
    """The nearest trail may be on the other bank."""
    points = network.points[::_EVERY_NODES]
    near = [(x, z) for x, z in points[np.hypot(*(points - place).T).argsort()[:_MOST_TRIES]].tolist()]
    return next((each for each in near if _is_dry(terrain, place, each)), near[0])


class Detour:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._points: tuple[Point, ...] = ()

    def round_water(self, objective: Objective) -> Objective:
        world, goal = self._play.world, objective.place
        at = world.get(self._play.player, Position)
        terrain, here = world.get(at.area, Terrain), (at.x, at.z)
        if objective.way or not goal or _is_dry(terrain, here, goal) or not (network := network_of(world, at.area)):
            return objective
        if not self._points or math.dist(self._points[-1], goal) > _MOVED_M or Way(self._points).reached(here) is None:
            trail = network.way(_joining(terrain, network, here), _joining(terrain, network, goal))
            self._points = (here, *trail, goal)
        return replace(objective, way=self._points) if len(self._points) > 2 else objective
