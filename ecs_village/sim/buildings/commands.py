"""Choosing, placing and demolishing a building."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, wrap_angle
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim import goods
from ecs_village.sim.buildings.catalogue import BuildableBlock, Placing, buildable_block, check_start, grant
from ecs_village.sim.buildings.placement import check_spot, floor_height
from ecs_village.sim.construction import ConstructionStage, break_ground
from ecs_village.sim.riding.rider import halt, ride_on
from ecs_village.sim.scenery import clear_undergrowth
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Identity, Position, Thing, block_of, outline_of, spawn
from ecs_village.sim.villages import Village
from ecs_village.sim.work import check_work, finish_work_on, stop_work
from ecs_village.sim.world import Command, Reason, World, add_hook, command


@component
@dataclass(slots=True)
class Building:
    paid: dict[goods.GoodId, int]


@dataclass(frozen=True, slots=True)
class BuildingPlaced(Event):
    player: Entity
    site: Entity
    thing: str


@dataclass(frozen=True, slots=True)
class BuildingDemolished(Event):
    player: Entity
    thing: str
    at: Position
    stage: int | None
    """How far it had got, if it was unfinished."""


def building_counts(world: World) -> Counter[str]:
    """How many there are of each, finished or not."""

    def count() -> Counter[str]:
        return Counter(world.get(each, Identity).thing for each, _ in world.each(Building))

    return world.derived(building_counts, world.revision(Building), count)


def raise_building(
    world: World, area: Entity, thing_id: str, place: Point, heading: float, paid: dict[str, int]
) -> Entity:
    """Stands a finished building on the ground, with no questions asked."""
    outline = world.content.get(Thing, thing_id).outline(place, heading)
    y = floor_height(world.get(area, Terrain), outline)
    clear_undergrowth(world, area, outline)
    building = spawn(world, thing_id, Position(area, float(place[0]), y, float(place[1]), wrap_angle(heading)))
    world.add(building, Building(paid))
    grant(world, thing_id, -1)
    return building


@command
@dataclass(frozen=True, slots=True)
class StartPlacing(Command):
    thing: str

    def check(self, world: World) -> Reason | None:
        return Reason("busy") if world.find(self.player, Placing) else check_start(world, self.player, self.thing)

    def apply(self, world: World) -> None:
        block = buildable_block(world.content, self.thing)
        stop_work(world, self.player)
        halt(world, self.player)
        goods.hold(world, self.player, block.cost if block else {})
        world.add(self.player, Placing(self.thing))


def _stop_placing(world: World, player: Entity) -> None:
    world.remove(player, Placing)
    ride_on(world, player)


@command
@dataclass(frozen=True, slots=True)
class CancelPlacing(Command):
    def apply(self, world: World) -> None:
        if world.find(self.player, Placing):
            goods.release(world, self.player)
            _stop_placing(world, self.player)


@command
@dataclass(frozen=True, slots=True)
class Place(Command):
    x: float
    z: float
    heading: float = 0.0

    def check(self, world: World) -> Reason | None:
        placing = world.find(self.player, Placing)
        if placing is None:
            return Reason("cannot")
        return check_spot(world, self.player, placing.thing, (self.x, self.z), self.heading)

    def apply(self, world: World) -> None:
        thing, area = world.get(self.player, Placing).thing, world.get(self.player, Position).area
        site = raise_building(world, area, thing, (self.x, self.z), self.heading, goods.spend_held(world, self.player))
        _stop_placing(world, self.player)
        world.emit(BuildingPlaced(self.player, site, thing))
        break_ground(world, self.player, site)


def refund(world: World, building: Entity) -> dict[str, int]:
    share = block_of(world, building, BuildableBlock).refund
    paid = sorted(world.get(building, Building).paid.items())
    return {good: back for good, count in paid if (back := math.floor(count * share + 1e-9))}


_Clearing = Callable[[World, Entity], None]
_CLEARINGS: list[_Clearing] = []


def on_demolish(clearing: _Clearing) -> _Clearing:
    """For a feature that keeps something in a building: it is told while the building still stands."""
    return add_hook(_CLEARINGS, clearing)


@command
@dataclass(frozen=True, slots=True)
class Demolish(Command):
    building: Entity

    def check(self, world: World) -> Reason | None:
        if not world.find(self.building, Building):
            return Reason("gone")
        if village := world.find(self.building, Village):
            return Reason("permanent", {"village": village.name})
        at = world.get(self.building, Position)
        return check_work(world, self.player, at.area, outline_of(world, self.building))

    def apply(self, world: World) -> None:
        thing = world.get(self.building, Identity).thing
        finish_work_on(world, self.building)
        for clearing in _CLEARINGS:
            clearing(world, self.building)
        goods.hand_over(world, self.building, self.player)
        goods.award(world, self.player, refund(world, self.building), afresh=False)
        grant(world, thing, 1)
        at, stage = world.get(self.building, Position), world.find(self.building, ConstructionStage)
        world.emit(BuildingDemolished(self.player, thing, at, stage.index if stage else None))
        world.delete(self.building)
