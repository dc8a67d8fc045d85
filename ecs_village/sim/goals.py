"""Goals: a building that a player has pinned, with what is still missing for it, and their own marker."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, length_m
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, valley_of
from ecs_village.sim.buildings.catalogue import buildable_block, check_start
from ecs_village.sim.buildings.commands import BuildingPlaced
from ecs_village.sim.goods import shortfall
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.objectives import Objective, guides
from ecs_village.sim.terrain import Terrain, half_size
from ecs_village.sim.things import Position, ThingId
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import Command, Reason, System, World, command

_ARRIVED_M = 12.0
_WORTH_A_WAY_M = 150.0
_REPLAN_M = 60.0
_LONGEST_DETOUR = 2.5


@component
@dataclass(slots=True)
class Goal:
    thing: ThingId


@command
@dataclass(frozen=True, slots=True)
class PinGoal(Command):
    thing: str | None
    """None unpins."""

    def check(self, world: World) -> Reason | None:
        return None if self.thing is None or buildable_block(world.content, self.thing) else Reason("cannot")

    def apply(self, world: World) -> None:
        if self.thing is None:
            world.remove(self.player, Goal)
        else:
            world.add(self.player, Goal(self.thing))


@dataclass(frozen=True, slots=True)
class Fetching:
    """The next thing to fetch towards a building, and the nearest thing that gives it, if any does."""

    good: str
    count: int
    source: str | None
    place: Point | None


def next_errand(world: World, player: Entity, thing_id: str) -> Fetching | None:
    """None once the player has all that it costs."""
    block = buildable_block(world.content, thing_id)
    for good, count in shortfall(world, player, block.cost if block else {}).items():
        return Fetching(good, count, *(nearest_source(world, player, good) or (None, None)))
    return None


@guides
def pinned_building(world: World, player: Entity) -> Iterator[Objective]:
    goal = world.find(player, Goal)
    if not goal or not (block := buildable_block(world.content, goal.thing)):
        return
    title = Reason("goal", {"thing": goal.thing})
    share = 1 - sum(shortfall(world, player, block.cost).values()) / max(1, sum(block.cost.values()))
    if errand := next_errand(world, player, goal.thing):
        cost = block.cost[errand.good]
        line = Reason("goal_have", {"have": cost - errand.count, "cost": cost, "good": errand.good})
        yield Objective("goal", title, line, share, errand.place)
    elif reason := check_start(world, player, goal.thing):
        yield Objective("goal", title, reason, share)
    else:
        yield Objective("goal", title, Reason("goal_ready"), share, action="build")


@component
@dataclass(slots=True)
class Marker:
    area: Entity
    place: Point


@dataclass(frozen=True, slots=True)
class MarkerReached(Event):
    player: Entity


@command
@dataclass(frozen=True, slots=True)
class PlaceMarker(Command):
    place: Point | None
    """None takes it away."""

    def check(self, world: World) -> Reason | None:
        half = half_size(world.get(world.get(self.player, Position).area, Terrain))
        return None if all(abs(each) <= half for each in self.place or ()) else Reason("cannot")

    def apply(self, world: World) -> None:
        if self.place is None:
            world.remove(self.player, Marker)
        else:
            world.add(self.player, Marker(world.get(self.player, Position).area, self.place))


def take_markers_from(world: World, area: Entity) -> None:
    for player, marker in world.each(Marker):
        if marker.area == area:
            world.remove(player, Marker)


@guides
def own_marker(world: World, player: Entity) -> Iterator[Objective]:
    marker, at = world.find(player, Marker), world.get(player, Position)
    if marker and marker.area == at.area:
        start = round(at.x / _REPLAN_M) * _REPLAN_M, round(at.z / _REPLAN_M) * _REPLAN_M
        way = world.derived((Marker, player), (marker, start), lambda: _way_to(world, marker, start))
        yield Objective("marker", Reason("marker"), Reason("marker_line"), place=marker.place, way=way)
    elif marker and (below := world.find(at.area, Underground)) and marker.area == valley_of(world, player):
        yield Objective("marker", Reason("marker"), Reason("marker_line"), place=below.way_out)


def _way_to(world: World, marker: Marker, start: Point) -> tuple[Point, ...]:
    """Along the trails, unless they would be little help."""
    direct_m = math.dist(start, marker.place)
    if direct_m < _WORTH_A_WAY_M or not (network := network_of(world, marker.area)):
        return ()
    way = network.way(start, marker.place)
    if not way or math.dist(start, way[0]) + math.dist(way[-1], marker.place) > direct_m * 0.7:
        return ()
    return tuple(way) if length_m(way) < direct_m * _LONGEST_DETOUR else ()


class GoalSystem(System):
    def process(self, world: World) -> None:
        for player, marker in world.each(Marker):
            at = world.get(player, Position)
            if at.area == marker.area and math.dist((at.x, at.z), marker.place) < _ARRIVED_M:
                world.remove(player, Marker)
                world.emit(MarkerReached(player))
        for placed in world.happened(BuildingPlaced):
            if world.find(placed.player, Goal) == Goal(placed.thing):
                world.remove(placed.player, Goal)
