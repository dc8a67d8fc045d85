"""Making and destroying items, and the count that proves none is lost or doubled."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.gear.items import Affix, Item, Rarity, Rolled, Slot, block_for, rounded
from ecs_village.sim.world import World


@component
@dataclass(slots=True)
class ItemLedger:
    made: int = 0
    serials: list[int] = field(default_factory=list)
    """Of all that have been made and not destroyed."""


def dice(world: World) -> np.random.Generator:
    return world.random["loot"]


def by_weight(world: World, weights: Sequence[float]) -> int:
    return int(dice(world).choice(len(weights), p=np.divide(weights, sum(weights))))


def _ledger(world: World) -> ItemLedger:
    if not world.count(ItemLedger):
        world.create(ItemLedger())
    return world.only(ItemLedger)


def commonest(world: World) -> str:
    rarities = world.content.all(Rarity)
    return min(rarities, key=lambda each: rarities[each].stars)


def _roll_rarity(world: World, boost: float) -> str:
    rarities = world.content.all(Rarity)
    weights = [each.weight * max(0.01, 1 + boost) ** (each.stars - 1) for each in rarities.values()]
    return list(rarities)[by_weight(world, weights)]


def _roll_affixes(world: World, slot: Slot, count: int) -> tuple[Rolled, ...]:
    """Prefixes and suffixes take turns, so that two affixes both show in the name."""
    left = {name: affix for name, affix in world.content.all(Affix).items() if slot in affix.slots}
    rolled, last = [], None
    for _ in range(min(count, len(left))):
        names = [name for name, affix in left.items() if affix.place != last] or list(left)
        name = names[by_weight(world, [left[each].weight for each in names])]
        affix = left.pop(name)
        stats = tuple((stat, rounded(stat, dice(world).uniform(*span))) for stat, span in affix.stats.items())
        rolled.append(Rolled(name, stats))
        last = affix.place
    return tuple(rolled)


def make_item(world: World, thing: str, boost: float = 0.0, rarity: str | None = None) -> Item:
    """The caller must put it somewhere that `holds_items` knows of."""
    slot, ledger = block_for(world, thing).slot, _ledger(world)
    rarity = rarity or (_roll_rarity(world, boost) if slot else commonest(world))
    affixes = _roll_affixes(world, slot, world.content.get(Rarity, rarity).affixes) if slot else ()
    ledger.made += 1
    ledger.serials.append(ledger.made)
    return Item(ledger.made, thing, rarity, affixes)


def destroy_item(world: World, item: Item) -> None:
    """For one that has been taken from its holder."""
    _ledger(world).serials.remove(item.serial)


def count_items(world: World, serials: list[int], sign: int) -> None:
    """For those that come into the world, or with -1 leave it, together with their holder."""
    if serials:
        ledger = _ledger(world)
        ledger.serials = sorted({*ledger.serials, *serials} if sign > 0 else {*ledger.serials} - {*serials})


_Holder = Callable[[World], Iterable[Item]]
_HOLDERS: list[_Holder] = []


def holds_items(holder: _Holder) -> _Holder:
    """Marks a function that lists the items in a feature's own components."""
    _HOLDERS.append(holder)
    return holder


def _held(world: World) -> list[Item]:
    return [item for holder in _HOLDERS for item in holder(world)]


def delete_with_items(world: World, entity: Entity) -> None:
    """Any that it holds count as used up, whichever feature they are kept by."""
    before = {item.serial: item for item in _held(world)}
    world.delete(entity)
    for serial in sorted(before.keys() - {item.serial for item in _held(world)}):
        destroy_item(world, before[serial])


def item_problems(world: World) -> Iterator[str]:
    found = Counter(item.serial for item in _held(world))
    expected = Counter(serial for _, ledger in world.each(ItemLedger) for serial in ledger.serials)
    for serial in sorted({*found, *expected}):
        if found[serial] != expected[serial]:
            yield f"there should be {expected[serial]} of item {serial}, and there are {found[serial]}"
