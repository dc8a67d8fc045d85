"""Areas: places in them, which are underground, and passing from one to another."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position
from ecs_village.sim.world import Reason, World


@component
@dataclass(frozen=True, slots=True)
class Underground:
    """On an area with rock for a sky."""

    above: Entity
    mouth: Point
    """Where one comes out, in the area above."""
    way_out: Point
    """Where one leaves it, in this area."""
    roof_y: float
    heading: float = 0.0
    """From the way out into the area."""


@dataclass(frozen=True, slots=True)
class Transported(Event):
    """A body is suddenly somewhere else, perhaps in another area."""

    body: Entity
    left: Entity
    """The area that it was in."""


def on_ground(world: World, area: Entity, place: Point, heading: float = 0.0) -> Position:
    return Position(area, place[0], ground_at(world.get(area, Terrain), *place), place[1], heading)


def area_of(world: World, entity: Entity) -> Entity:
    return world.get(entity, Position).area


def is_underground(world: World, entity: Entity) -> bool:
    return world.has(area_of(world, entity), Underground)


def valley_of(world: World, entity: Entity) -> Entity:
    """The area in the open air that it is in, or under."""
    area = area_of(world, entity)
    while below := world.find(area, Underground):
        area = below.above
    return area


def place_above(world: World, entity: Entity) -> Point:
    """Its place in the open air: for one who is underground, where they would come out."""
    area, place = area_of(world, entity), place_of(world, entity)
    while below := world.find(area, Underground):
        area, place = below.above, below.mouth
    return place


def check_in_the_open(world: World, player: Entity) -> Reason | None:
    return Reason("underground") if is_underground(world, player) else None


def transport(world: World, body: Entity, area: Entity, place: Point, heading: float) -> None:
    at = world.get(body, Position)
    left, at.area = at.area, area
    stand_at(world, body, place, heading)
    world.emit(Transported(body, left))
