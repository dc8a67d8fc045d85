"""What a player does with their bag."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.gear.appraisal import merit_of, worth_of
from ecs_village.sim.gear.bag import Bag, carried, cell_of, check_room, find_item, put_in_bag, take_item, wear, worn
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import SLOTS, Item, Slot, item_block, rarity_of, slot_of
from ecs_village.sim.gear.making import destroy_item
from ecs_village.sim.health import Fallen
from ecs_village.sim.things import Position
from ecs_village.sim.world import Command, Reason, World, command

Sort = Literal["slot", "rarity", "worth", "newest"]
SORTS: tuple[Sort, ...] = get_args(Sort)


@dataclass(frozen=True, slots=True)
class Equipped(Event):
    player: Entity
    item: Item


@dataclass(frozen=True, slots=True)
class Unequipped(Event):
    player: Entity
    item: Item


@dataclass(frozen=True, slots=True)
class ItemUsed(Event):
    player: Entity
    item: Item


@dataclass(frozen=True, slots=True)
class ItemDropped(Event):
    player: Entity
    item: Item


@dataclass(frozen=True, slots=True)
class BagRearranged(Event):
    player: Entity


def _is_cell(world: World, player: Entity, cell: int) -> bool:
    return 0 <= cell < len(world.get(player, Bag).slots)


@command
@dataclass(frozen=True, slots=True)
class Equip(Command):
    """What was worn takes the item's cell, so a full bag is no hindrance."""

    serial: int

    def check(self, world: World) -> Reason | None:
        item = find_item(world, self.player, self.serial)
        if item is None:
            return Reason("no_such_item")
        if cell_of(world, self.player, self.serial) is None:
            return Reason("already_worn", {"thing": item.thing})
        return None if slot_of(world, item) else Reason("not_wearable", {"thing": item.thing})

    def apply(self, world: World) -> None:
        slots = world.get(self.player, Bag).slots
        for cell, item in enumerate(slots):
            if item and item.serial == self.serial and (slot := slot_of(world, item)):
                slots[cell] = wear(world, self.player, slot, item)
                world.emit(Equipped(self.player, item))


@command
@dataclass(frozen=True, slots=True)
class Unequip(Command):
    slot: Slot
    to: int | None = None
    """The cell that it goes to, if that is empty."""

    def check(self, world: World) -> Reason | None:
        if self.slot not in worn(world, self.player):
            return Reason("nothing_worn")
        if self.to is not None and not _is_cell(world, self.player, self.to):
            return Reason("cannot")
        return check_room(world, self.player)

    def apply(self, world: World) -> None:
        item = take_item(world, self.player, worn(world, self.player)[self.slot].serial)
        slots = world.get(self.player, Bag).slots
        if self.to is not None and slots[self.to] is None:
            slots[self.to] = item
        else:
            put_in_bag(world, self.player, item)
        world.emit(Unequipped(self.player, item))


@command
@dataclass(frozen=True, slots=True)
class MoveItem(Command):
    """Swaps two cells."""

    source: int
    to: int

    def check(self, world: World) -> Reason | None:
        if not (_is_cell(world, self.player, self.source) and _is_cell(world, self.player, self.to)):
            return Reason("cannot")
        return None if world.get(self.player, Bag).slots[self.source] else Reason("no_such_item")

    def apply(self, world: World) -> None:
        slots = world.get(self.player, Bag).slots
        slots[self.source], slots[self.to] = slots[self.to], slots[self.source]
        world.emit(BagRearranged(self.player))


@command
@dataclass(frozen=True, slots=True)
class SortBag(Command):
    by: Sort = "slot"

    def check(self, world: World) -> Reason | None:
        if self.by not in SORTS:
            return Reason("cannot")
        return None if carried(world, self.player) else Reason("bag_empty")

    def apply(self, world: World) -> None:
        def place(item: Item) -> tuple[float, int, float, str, int]:
            slot = (*SLOTS, None).index(slot_of(world, item))
            first = {
                "slot": 0,
                "rarity": rarity_of(world, item).stars,
                "worth": worth_of(world, item),
                "newest": item.serial,
            }
            return -first[self.by], slot, -merit_of(world, item), item.thing, item.serial

        bag, items = world.get(self.player, Bag), sorted(carried(world, self.player), key=place)
        bag.slots = [*items, *[None] * (len(bag.slots) - len(items))]
        world.emit(BagRearranged(self.player))


@command
@dataclass(frozen=True, slots=True)
class DropItem(Command):
    serial: int

    def check(self, world: World) -> Reason | None:
        return None if find_item(world, self.player, self.serial) else Reason("no_such_item")

    def apply(self, world: World) -> None:
        item, at = take_item(world, self.player, self.serial), world.get(self.player, Position)
        aside = at.heading + math.pi / 2 + item.serial % 5 * math.pi / 4
        throw(world, at, item.thing, Loose(item, shunned_by=self.player, dropped=True), aside)
        world.emit(ItemDropped(self.player, item))


def check_use(world: World, player: Entity, item: Item) -> Reason | None:
    """It may be used if any of its uses would do something."""
    reasons = [use.check(world, player) for use in item_block(world, item).use]
    if not reasons:
        return Reason("no_use", {"thing": item.thing})
    if world.has(player, Fallen):
        return Reason("out_cold")
    return reasons[0] if all(reasons) else None


def use_item(world: World, player: Entity, item: Item) -> None:
    """For one that has been taken from its holder."""
    destroy_item(world, item)
    for use in item_block(world, item).use:
        if not use.check(world, player):
            use.apply(world, player)
    world.emit(ItemUsed(player, item))


@command
@dataclass(frozen=True, slots=True)
class UseItem(Command):
    serial: int

    def check(self, world: World) -> Reason | None:
        item = find_item(world, self.player, self.serial)
        return check_use(world, self.player, item) if item else Reason("no_such_item")

    def apply(self, world: World) -> None:
        use_item(world, self.player, take_item(world, self.player, self.serial))
