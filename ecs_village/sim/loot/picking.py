"""Picking up what lies loose, by riding near it."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from ecs_village.core.events import Event
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.gear.appraisal import beats_worn
from ecs_village.sim.gear.bag import has_room, put_in_bag, wear, worn
from ecs_village.sim.gear.commands import check_use, use_item
from ecs_village.sim.gear.ground import LOOK_EVERY_TICKS, Loose, loose_near, set_aside
from ecs_village.sim.gear.items import Item, item_block
from ecs_village.sim.goods import award
from ecs_village.sim.health import Fallen
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Appeared, Identity, Position, outline_of
from ecs_village.sim.world import System, World

REACH_M = 3.0
_AWAY_M = 6.0
_ON_SHOW_TICKS = ticks(0.6)
"""What has just landed is left to be seen for this long."""

Fate = Literal["carried", "worn", "used"]


@dataclass(frozen=True, slots=True)
class LootTaken(Event):
    """An item or goods, for whatever shows them leaving the ground."""

    player: Entity
    thing: str
    at: Position


@dataclass(frozen=True, slots=True)
class ItemFound(Event):
    player: Entity
    item: Item
    fate: Fate
    better: bool
    """Whether it beat what was worn."""


@dataclass(frozen=True, slots=True)
class NoRoom(Event):
    """The bag is full, and the item stays where it lies."""

    player: Entity
    item: Item


class PickUpSystem(System):
    def process(self, world: World) -> None:
        if not world.count(Loose):
            return
        for appeared in world.happened(Appeared):
            _clear_from_under(world, appeared.entity)
        for entity, loose in world.due(Loose):
            at, there = world.find(loose.shunned_by, Position), world.get(entity, Position)
            if at and at.area == there.area and math.dist((at.x, at.z), (there.x, there.z)) < _AWAY_M:
                world.wake(entity, Loose, world.tick + LOOK_EVERY_TICKS)
            else:
                loose.shunned_by = 0
        for player, _ in world.each(Rider):
            at = world.get(player, Position)
            for entity in () if world.has(player, Fallen) else loose_near(world, at.area, at.x, at.z, REACH_M):
                _reach_for(world, player, entity, world.get(entity, Loose))


def _clear_from_under(world: World, newcomer: Entity) -> None:
    if at := world.find(newcomer, Position):
        for entity in loose_near(world, at.area, at.x, at.z, outline_of(world, newcomer).reach):
            there = world.get(entity, Position)
            if room_at(world, at.area, there.x, there.z, 1.0) < 0:
                set_aside(world, entity, replace(there))


def _reach_for(world: World, player: Entity, entity: Entity, loose: Loose) -> None:
    if world.tick < loose.lands_at + _ON_SHOW_TICKS or (loose.dropped and loose.shunned_by == player):
        return
    thing = world.get(entity, Identity).thing
    if loose.item is None:
        award(world, player, {thing: loose.count})
    elif not _take(world, player, loose.item, loose.dropped):
        if loose.shunned_by != player:
            world.emit(NoRoom(player, loose.item))
            loose.shunned_by, loose.dropped = player, False
            world.wake(entity, Loose, world.tick + LOOK_EVERY_TICKS)
        return
    world.emit(LootTaken(player, thing, world.get(entity, Position)))
    world.delete(entity)


def _take(world: World, player: Entity, item: Item, dropped: bool) -> bool:
    block, better = item_block(world, item), beats_worn(world, player, item)
    unwanted = dropped and has_room(world, player)
    if block.at_once and not check_use(world, player, item):
        world.emit(ItemFound(player, item, "used", better))
        use_item(world, player, item)
    elif block.slot and better and not unwanted and block.slot not in worn(world, player):
        wear(world, player, block.slot, item)
        world.emit(ItemFound(player, item, "worn", better))
    elif put_in_bag(world, player, item):
        world.emit(ItemFound(player, item, "carried", better))
    else:
        return False
    return True
