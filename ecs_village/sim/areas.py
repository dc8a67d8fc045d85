"""Areas: which are underground, and passing from one to another."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import stand_at
from ecs_village.sim.things import Position
from ecs_village.sim.world import World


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


@dataclass(frozen=True, slots=True)
class Transported(Event):
    """A body is suddenly somewhere else, perhaps in another area."""

    body: Entity
    left: Entity
    """The area that it was in."""


def area_of(world: World, entity: Entity) -> Entity:
    return world.get(entity, Position).area


def is_underground(world: World, entity: Entity) -> bool:
    return world.has(area_of(world, entity), Underground)


def transport(world: World, body: Entity, area: Entity, place: Point, heading: float) -> None:
    at = world.get(body, Position)
    left, at.area = at.area, area
    stand_at(world, body, place, heading)
    world.emit(Transported(body, left))
