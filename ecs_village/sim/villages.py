"""Villages: a centre, its name and its limits."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.things import Block, Position, block_of, definition
from ecs_village.sim.world import World


class VillageBlock(Block):
    """Makes a thing the centre of a village. A centre can never be demolished."""

    key = "village"

    limits: Annotated[float, Field(ge=5, le=500)] = 60.0
    """The radius within which buildings belong to it."""
    names: tuple[Annotated[str, Field(min_length=1, max_length=40)], ...] = ()
    """Each new village takes one that is not yet in use."""

    def attach(self, world: World, entity: Entity) -> None:
        taken = [village.name for _, village in world.each(Village)]
        names = self.names or (definition(world, entity).name,)
        free = [name for name in names if name not in taken] or [f"{name} {len(taken) + 1}" for name in names]
        village = world.add(entity, Village(free[int(world.random["villages"].integers(len(free)))]))
        world.emit(VillageFounded(entity, village.name))


@component
@dataclass(slots=True)
class Village:
    name: str


@dataclass(frozen=True, slots=True)
class VillageFounded(Event):
    centre: Entity
    name: str


def limits_in(world: World, area: Entity) -> list[tuple[Village, Shape]]:
    return [
        (village, Shape(at.x, at.z, radius=block_of(world, centre, VillageBlock).limits))
        for centre, village in world.each(Village)
        if (at := world.get(centre, Position)).area == area
    ]


def nearest_village(world: World, area: Entity, place: Point) -> tuple[Village, Shape] | None:
    return min(limits_in(world, area), key=lambda pair: math.dist(pair[1].centre, place), default=None)
