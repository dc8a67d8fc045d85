"""Traders' comings and goings: setting up in a village, and new stock."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import on_demolish
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.gear.making import destroy_item, make_item
from ecs_village.sim.loot.bringing import stand
from ecs_village.sim.loot.tables import draw
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.ranking import is_reached
from ecs_village.sim.things import Identity, Position, Thing, block_of, outline_of
from ecs_village.sim.trading import Trader, TraderBlock
from ecs_village.sim.villagers import population
from ecs_village.sim.villages import Village
from ecs_village.sim.world import System, World

_LOOKS_EVERY = ticks(60)
_FEWEST_CUSTOMERS = 3
_MOST_WARES = 16


@dataclass(frozen=True, slots=True)
class TraderCame(Event):
    trader: Entity
    village: str


class TraderSystem(System):
    def process(self, world: World) -> None:
        for entity, trader in world.due(Trader):
            _restock(world, entity, trader)
        if world.tick % _LOOKS_EVERY == 0 and world.count(Village) and population(world) >= _FEWEST_CUSTOMERS:
            here = {world.get(each, Identity).thing for each, _ in world.each(Trader)}
            for thing, block in _settlers(world):
                if thing not in here and block.settles_at and is_reached(world, block.settles_at):
                    _set_up(world, thing, block)


def _settlers(world: World) -> list[tuple[str, TraderBlock]]:
    things = world.content.all(Thing).items()
    return world.derived(
        _settlers, None, lambda: [(name, block) for name, thing in things if (block := thing.block(TraderBlock))]
    )


def _restock(world: World, entity: Entity, trader: Trader) -> None:
    block = block_of(world, entity, TraderBlock)
    for item in trader.wares:
        destroy_item(world, item)
    finds = draw(world, block.stock) if block.stock else []
    items = [find for find in finds if world.content.get(Thing, find.thing).block(ItemBlock) for _ in range(find.count)]
    trader.wares = [make_item(world, find.thing, find.boost) for find in items[:_MOST_WARES]]
    world.wake(entity, Trader, world.tick + ticks(block.restocks))


@on_demolish
def _shut_up_shop(world: World, building: Entity) -> None:
    if trader := world.find(building, Trader):
        for item in (*trader.wares, *trader.bought):
            destroy_item(world, item)


def _set_up(world: World, thing: str, block: TraderBlock) -> None:
    centre, village = world.each(Village)[0]
    at = world.get(centre, Position)
    edge = to_world((at.x, at.z), at.heading, (0.0, outline_of(world, centre).reach + 1))
    x, z = free_spot(world, at.area, edge, 1.0) or edge
    near = Position(at.area, x, at.y, z)
    if block.stall and (stall := stand(world, block.stall, near, near, at.heading + math.pi / 2)):
        there = world.get(stall, Position)
        x, z = to_world((there.x, there.z), there.heading, (0.0, outline_of(world, stall).half_depth))
        near = Position(at.area, x, there.y, z, there.heading)
    if trader := stand(world, thing, near, near, near.heading, near.heading):
        world.emit(TraderCame(trader, village.name))
