"""What an item is: its block, rarities and affixes, and one that has been made."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Color, Fault, Positive, Prose, Ref, Schema, Word
from ecs_village.sim.bonuses import PLAIN_NUMBERS, Stat
from ecs_village.sim.things import Block, Thing, ThingId
from ecs_village.sim.world import Reason, World

Slot = Literal["weapon", "shield", "head", "body", "hands", "feet", "charm"]
SLOTS: tuple[Slot, ...] = get_args(Slot)

RarityId = Annotated[str, Ref("rarities")]
AffixId = Annotated[str, Ref("affixes")]
Amount = Annotated[float, Field(ge=-1000, le=1000)]
Coins = Annotated[int, Field(ge=0, le=1_000_000)]

_LARGEST_SHARE = 3.0
_NOT_FOR_ITEMS = ("footprint", "radius", "good", "collectible", "harvest", "flammable", "heap", "chest")


def _share_faults(stat: Stat, *amounts: float) -> Iterator[Fault]:
    if stat not in PLAIN_NUMBERS and max(map(abs, amounts)) > _LARGEST_SHARE:
        yield Fault(("stats", stat), f"{stat} is a share: write 0.1 for 10 % more")


class Use(Word):
    """What using an item up does."""

    called = "use"

    def check(self, world: World, player: Entity) -> Reason | None:
        return None

    def apply(self, world: World, player: Entity) -> None:
        raise NotImplementedError

    def told(self, world: World) -> Reason:
        return Reason(f"use_{self.key}")


class ItemBlock(Block):
    """Makes it something for the bag: to wear, or to use up."""

    key = "item"

    slot: Slot | None = None
    """Where it is worn. Without one it has no affixes, and is always of the commonest rarity."""
    stats: dict[Stat, Amount] = Field(default_factory=dict)
    """What it adds while it is worn."""
    worn: Annotated[str, Ref("worn")] | None = None
    """How it looks on whoever wears it. Without this it is not seen."""
    worth: Coins = 1
    """Its price at a trader, before rarity and affixes."""
    use: Annotated[tuple[Use, ...], Field(max_length=8)] = ()
    """What happens when it is used up."""
    at_once: bool = False
    """Whether it is used as it is picked up."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.stats and not self.slot:
            yield Fault(("stats",), 'stats count only while an item is worn: give it a "slot"')
        if self.at_once and not self.use:
            yield Fault(("at_once",), 'an item that is used at once needs a "use"')
        if not content.all(Rarity):
            yield Fault((), "an item needs a rarity, and no pack defines one")
        for stat, amount in self.stats.items():
            yield from _share_faults(stat, amount)


def item_faults(thing: Thing) -> Iterator[Fault]:
    """Whatever stands, walks or is used up in the world could take an item away with it."""
    for key, value in thing if thing.block(ItemBlock) else ():
        if value and (key in _NOT_FOR_ITEMS or (isinstance(value, Block) and value.mobile)):
            yield Fault((key,), f'an item cannot have "{key}"')


class Rarity(Schema):
    """How rare an item is, and what that does for it."""

    name: Annotated[str, Field(min_length=1, max_length=24), Prose()]
    color: Color
    stars: Annotated[int, Field(ge=1, le=5)]
    """Shown beside the colour, so that colour is never the only sign. More is rarer."""
    weight: Positive
    """A boost of 1 doubles this for each star after the first."""
    affixes: Annotated[int, Field(ge=0, le=6)] = 0
    """How many an item of this rarity has."""
    power: Annotated[float, Field(gt=0, le=10)] = 1.0
    """A factor for an item's own good stats. Its drawbacks stay as they are."""
    worth: Positive = 1.0
    """A factor for its price."""
    glint: Annotated[str, Ref("effects")] | None = None
    """A steady effect over one that lies on the ground."""


class Affix(Schema):
    """A word that a rarer item gains in its name, with the stats that come with it."""

    name: Annotated[str, Field(min_length=1, max_length=24), Prose()]
    """Such as "Keen" or "of the Hare"."""
    place: Literal["prefix", "suffix"]
    """Whether its name goes before the item's, or after."""
    slots: Annotated[tuple[Slot, ...], Field(min_length=1)] = SLOTS
    """The items that can have it, by where they are worn."""
    stats: Annotated[dict[Stat, tuple[Amount, Amount]], Field(min_length=1)]
    """The least and the most of each."""
    weight: Positive = 1.0
    """How likely it is, against the others."""
    worth: Coins = 3
    """Added to the item's."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for stat, (least, most) in self.stats.items():
            if least > most:
                yield Fault(("stats", stat), f"write the lesser amount first: [{most:g}, {least:g}]")
            yield from _share_faults(stat, least, most)


@dataclass(frozen=True, slots=True)
class Rolled:
    affix: AffixId
    stats: tuple[tuple[Stat, float], ...]


@dataclass(frozen=True, slots=True)
class Item:
    serial: int
    """No two in a world share one."""
    thing: ThingId
    rarity: RarityId
    affixes: tuple[Rolled, ...] = ()


def block_for(world: World, thing: str) -> ItemBlock:
    """A saved item outlives a pack that takes its block away, as a keepsake."""
    return world.content.get(Thing, thing).block(ItemBlock) or ItemBlock()


def item_block(world: World, item: Item) -> ItemBlock:
    return block_for(world, item.thing)


def slot_of(world: World, item: Item) -> Slot | None:
    return item_block(world, item).slot


def rarity_of(world: World, item: Item) -> Rarity:
    return world.content.get(Rarity, item.rarity)


def rounded(stat: Stat, amount: float) -> float:
    """To what a screen shows, so that the numbers a player reads are the true ones."""
    return round(amount, 2 if stat not in PLAIN_NUMBERS else 1 if stat == "reach" else 0)
