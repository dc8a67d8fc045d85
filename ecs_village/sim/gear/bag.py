"""A rider's bag and what they wear, and the ways in and out of both."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import BETTER_LOW, Bonuses, Stat
from ecs_village.sim.fighting.fighter import Fighter, change_stamina
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import SLOTS, Item, Slot, item_block, rarity_of, rounded, slot_of
from ecs_village.sim.gear.making import commonest, holds_items, make_item
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Position, Thing, on_spawn
from ecs_village.sim.world import Reason, World

BAG_SLOTS = 30


@component
@dataclass(slots=True)
class Bag:
    slots: list[Item | None] = field(default_factory=lambda: [None] * BAG_SLOTS)


@component
@dataclass(frozen=True, slots=True)
class Equipment:
    worn: dict[Slot, Item] = field(default_factory=dict)


@on_spawn
def _hand_out(world: World, entity: Entity, thing: Thing) -> None:
    if thing.block(RiderBlock):
        world.add(entity, Bag())
        world.add(entity, Equipment())


@holds_items
def _owned(world: World) -> Iterator[Item]:
    for player, _ in world.each(Bag):
        yield from carried(world, player)
        yield from worn(world, player).values()


def stats_of(world: World, item: Item) -> dict[Stat, float]:
    power, total = rarity_of(world, item).power, {}
    for stat, amount in item_block(world, item).stats.items():
        is_good = (amount < 0) == (stat in BETTER_LOW)
        total[stat] = amount * power if is_good and stat != "reach" else amount
    for rolled in item.affixes:
        for stat, amount in rolled.stats:
            total[stat] = total.get(stat, 0.0) + amount
    return {stat: shown for stat, amount in total.items() if (shown := rounded(stat, amount))}


def worn(world: World, who: Entity) -> Mapping[Slot, Item]:
    equipment = world.find(who, Equipment)
    return equipment.worn if equipment else {}


def carried(world: World, player: Entity) -> list[Item]:
    return [item for item in world.get(player, Bag).slots if item]


def cell_of(world: World, player: Entity, serial: int) -> int | None:
    slots = world.get(player, Bag).slots
    return next((cell for cell, item in enumerate(slots) if item and item.serial == serial), None)


def find_item(world: World, player: Entity, serial: int) -> Item | None:
    """In the bag, or worn."""
    return next(
        (each for each in (*carried(world, player), *worn(world, player).values()) if each.serial == serial), None
    )


def has_room(world: World, player: Entity) -> bool:
    return None in world.get(player, Bag).slots


def check_room(world: World, player: Entity) -> Reason | None:
    return None if has_room(world, player) else Reason("bag_full")


def wear(world: World, player: Entity, slot: Slot, item: Item | None) -> Item | None:
    """Returns what was worn there, which the caller must put somewhere."""
    if world.has(player, Fighter):
        change_stamina(world, player, 0)  # its limit and its rate are about to change
    before = worn(world, player)
    after = {each: piece for each in SLOTS if (piece := item if each == slot else before.get(each))}
    amounts: dict[Stat, float] = {}
    for piece in after.values():
        for stat, amount in stats_of(world, piece).items():
            amounts[stat] = rounded(stat, amounts.get(stat, 0.0) + amount)
    world.add(player, Equipment(after))
    world.add(player, Bonuses(amounts))
    return before.get(slot)


def put_in_bag(world: World, player: Entity, item: Item) -> bool:
    """False if it is full, and the item is then still the caller's."""
    slots = world.get(player, Bag).slots
    if None not in slots:
        return False
    slots[slots.index(None)] = item
    return True


def give_item(world: World, player: Entity, item: Item) -> None:
    """Into the bag, or else on to the ground."""
    if not put_in_bag(world, player, item):
        throw(world, world.get(player, Position), item.thing, Loose(item))


def take_item(world: World, player: Entity, serial: int) -> Item:
    """Out of the bag or off the body. The caller must keep it or destroy it."""
    item = find_item(world, player, serial)
    if item is None:
        raise LookupError(f"entity {player} has no item {serial}")
    if (cell := cell_of(world, player, serial)) is None:
        wear(world, player, next(slot for slot, each in worn(world, player).items() if each == item), None)
    else:
        world.get(player, Bag).slots[cell] = None
    return item


def outfit(world: World, player: Entity, thing: str, rarity: str | None = None) -> Item:
    """Makes an item, which is worn if its place is free and otherwise carried."""
    item = make_item(world, thing, rarity=rarity or commonest(world))
    if (slot := slot_of(world, item)) and slot not in worn(world, player):
        wear(world, player, slot, item)
    else:
        give_item(world, player, item)
    return item


def mend_outfits(world: World) -> None:
    """What no longer belongs where it is worn comes off, and the bonuses of the rest are worked out again."""
    for player, equipment in world.each(Equipment):
        for slot, item in equipment.worn.items():
            fits = slot_of(world, item) == slot
            wear(world, player, slot, item if fits else None)
            if not fits:
                give_item(world, player, item)
        if not equipment.worn and world.has(player, Bonuses):
            wear(world, player, SLOTS[0], None)
