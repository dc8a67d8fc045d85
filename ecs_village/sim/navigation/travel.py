"""Travel: what other features ask of navigation. A journey ends with `Arrived` or `Stranded`."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Aim, Body, Walk, follow, place_of, stop_walk
from ecs_village.sim.navigation.crossings import Obstructed, newly_obstructed
from ecs_village.sim.navigation.footing import ends_of
from ecs_village.sim.navigation.grid import grid_of
from ecs_village.sim.navigation.routes import NEAR_M, find_route
from ecs_village.sim.things import Position, definition
from ecs_village.sim.world import System, World

_FEWEST_SEARCHES = 4
_BODIES_A_SEARCH = 400
"""Each tick allows one search for this many bodies, and the fewest besides."""
_MOST_DETOURS = 4
"""In one tick. None of them can be cached, and the ground has just been drawn again as well."""


@component
@dataclass(slots=True)
class AwaitingRoute:
    """Its timer is its place in the queue."""

    aim: Aim
    since: Tick
    detour: bool = False


@dataclass(frozen=True, slots=True)
class Routed(Event):
    """A walker has its route, and is on its way."""

    walker: Entity
    waited: Tick


@dataclass(frozen=True, slots=True)
class Stranded(Event):
    """There is no way after all, and the walker stands where it is."""

    walker: Entity


def can_reach(world: World, area: Entity, start: Point, goal: Point, within: float = 0.0) -> bool:
    """By connected regions, with no search. A goal inside a solid needs a `within` that reaches open ground."""
    return ends_of(grid_of(world, area), start, goal, within) is not None


def set_off(world: World, walker: Entity, goal: Point, speed: float, within: float = 0.0) -> bool:
    """Stops the walker and queues its route. If the goal cannot be reached, changes nothing and returns False."""
    goal = float(goal[0]), float(goal[1])
    if not can_reach(world, world.get(walker, Position).area, place_of(world, walker), goal, within):
        return False
    _queue(world, walker, Aim(goal, float(speed), float(within)))
    return True


def is_under_way(world: World, walker: Entity) -> bool:
    return bool(world.find(walker, Walk) or world.find(walker, AwaitingRoute))


def stand_still(world: World, walker: Entity) -> None:
    world.remove(walker, AwaitingRoute)
    stop_walk(world, walker)


def _queue(world: World, walker: Entity, aim: Aim, *, detour: bool = False) -> None:
    stop_walk(world, walker)
    world.add(walker, AwaitingRoute(aim, world.tick, detour))
    world.wake(walker, AwaitingRoute, 0 if detour else world.tick)  # first, so that it hardly breaks its stride


class NavigationSystem(System):
    def process(self, world: World) -> None:
        spent = detours = 0
        for walker, waiting in world.due(AwaitingRoute):
            world.remove(walker, AwaitingRoute)
            aim, start, area = waiting.aim, place_of(world, walker), world.get(walker, Position).area
            if route := find_route(world, area, start, aim.goal, aim.within, definition(world, walker).radius):
                follow(world, walker, route, aim.speed, aim)
                world.emit(Routed(walker, world.tick - waiting.since))
            else:
                stop_walk(world, walker)
                world.emit(Stranded(walker))
            spent += 1 + int(math.dist(start, aim.goal) / NEAR_M)
            detours += waiting.detour
            if detours == _MOST_DETOURS:
                break
            if spent >= _FEWEST_SEARCHES and spent >= _FEWEST_SEARCHES + world.count(Body) // _BODIES_A_SEARCH:
                break


class DetourSystem(System):
    def process(self, world: World) -> None:
        for walker in newly_obstructed(world):
            if aim := world.get(walker, Walk).aim:
                _queue(world, walker, aim, detour=True)
            else:
                world.emit(Obstructed(walker))
