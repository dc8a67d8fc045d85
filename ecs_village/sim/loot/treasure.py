"""Treasure spots: places where a new game or cave has whatever a loot table draws."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ecs_village.core.world import Entity
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.loot.bringing import stand
from ecs_village.sim.loot.tables import draw
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.sim.world import World

MOST_SPOTS = 100
Amount = Annotated[int, Field(ge=1, le=10_000)]


def set_amount(world: World, entity: Entity, amount: int) -> None:
    """Of a good that lies loose. Anything else is always one."""
    if (loose := world.find(entity, Loose)) and not loose.item:
        loose.count = amount


def fill_spot(world: World, table: str, spot: Position) -> None:
    """The first thing drawn is on the spot itself, and the rest stand round it."""
    placed = 0
    for find in draw(world, table):
        thing = world.content.get(Thing, find.thing)
        for _ in range(1 if thing.block(GoodBlock) else find.count):
            if placed:
                entity = stand(world, find.thing, spot, spot, spot.heading + placed * 2.0, spot.heading)
            else:
                entity = spawn(world, find.thing, replace(spot))
            if entity:
                set_amount(world, entity, find.count)
            placed += 1
