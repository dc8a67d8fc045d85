"""Detours: a way by the trails and their bridges, for an objective that lies across water."""

import math
from dataclasses import replace

import numpy as np

from ecs_village.core.arrays import Array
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
_EVERY_NODES, _MOST_TRIES = 10, 60
_OFF_TRAIL = 1.5
"""How many metres of trail a metre across country is worth."""


def _are_dry(terrain: Terrain, start: Point, ends: Array) -> Array:
    """For each end, whether the straight line to it keeps out of water deeper than it starts in."""
    steps = ends - start
    shares = np.linspace(0, 1, 2 + int(np.hypot(*steps.T).max() / _SOUNDING_M))
    x, z = (start + steps[:, None] * shares[:, None]).reshape(-1, 2).T
    grounds = grounds_at(terrain, x, z).reshape(len(ends), -1)
    dry: Array = grounds.min(axis=1) >= min(terrain.water_level - _PADDLING_M, grounds[0, 0])
    return dry


def _by_trail(terrain: Terrain, network: Network, start: Point, goal: Point) -> list[Point]:
    """The nearest trail may be on the other bank, so each end joins one that it can reach over land."""
    points = network.points[::_EVERY_NODES]

    def joining(place: Point, onward_m: Array) -> Point | None:
        across_m = np.hypot(*(points - place).T)
        near = across_m.argsort()[:_MOST_TRIES]
        near = near[_are_dry(terrain, place, points[near])]
        best = near[(across_m * _OFF_TRAIL + onward_m)[near].argsort()[:1]]
        return next(((x, z) for x, z in points[best].tolist()), None)

    last = joining(goal, np.zeros(len(points)))
    first = last and joining(start, network.metres_from(network.nearest(last))[::_EVERY_NODES])
    return network.way(first, last) if first and last else []


class Detour:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._points: tuple[Point, ...] = ()

    def round_water(self, objective: Objective) -> Objective:
        world, goal = self._play.world, objective.place
        at = world.get(self._play.player, Position)
        terrain, here = world.get(at.area, Terrain), (at.x, at.z)
        network = network_of(world, at.area)
        if objective.way or not goal or not network or _are_dry(terrain, here, np.array([goal]))[0]:
            return objective
        if not self._points or math.dist(self._points[-1], goal) > _MOVED_M or Way(self._points).reached(here) is None:
            self._points = (here, *_by_trail(terrain, network, here, goal), goal)
        return replace(objective, way=self._points) if len(self._points) > 2 else objective
