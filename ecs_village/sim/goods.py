"""Goods: what is carried and stored, and the one stock that a player builds from."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref
from ecs_village.sim.things import Block, ModelId, Thing
from ecs_village.sim.world import World

GoodId = Annotated[str, Ref("goods")]
Goods = dict[GoodId, Annotated[int, Field(ge=0, le=1_000_000)]]


class GoodBlock(Block):
    """Makes it a good, which is counted, carried, stored and spent."""

    key = "good"

    always_shown: bool = False
    """Whether the stock bar lists it even when there is none."""
    order: int = 100
    """Its place in the stock bar and in costs: lowest first."""
    carried: ModelId | None = None
    """What someone who hauls it is seen to hold. Left out, its own model."""
    keep: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """How many a village tries to have in stock, until a player says otherwise."""
    keep_each: Annotated[float, Field(ge=0, le=1000)] = 0.0
    """And how many more for each villager."""
    urgency: Annotated[float, Field(gt=0, le=10)] = 1.0
    """How much keeping that stock matters."""
    lasts: Annotated[int, Field(ge=1)] | None = None
    """For a tool, how many jobs on average."""


class StorageBlock(Block):
    """Whatever this thing holds is part of every player's stock."""

    key = "storage"

    room: Annotated[int, Field(ge=0, le=1_000_000)] = 200
    """How many of each good villagers will bring to it."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Store())


@component
@dataclass(slots=True)
class Store:
    pass


@component
@dataclass(slots=True)
class Inventory:
    goods: dict[GoodId, int] = field(default_factory=dict)


@component
@dataclass(slots=True)
class Belongings:
    tools: list[GoodId] = field(default_factory=list)
    in_hand: list[GoodId] = field(default_factory=list)
    """The others are at home."""


@component
@dataclass(slots=True)
class Held:
    """Goods set aside by a player, by the entity that they were taken from."""

    taken: list[tuple[Entity, GoodId, int]]


@component
@dataclass(slots=True)
class Ledger:
    """All goods ever made less all ever used up. The audit compares it with what exists."""

    balance: dict[GoodId, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class GoodsGained(Event):
    player: Entity
    good: str
    count: int
    afresh: bool = True
    """False for a refund or a pile picked up, which were counted when they were first gained."""


def _change(table: dict[str, int], good: str, by: int) -> None:
    table[good] = table.get(good, 0) + by
    if not table[good]:
        del table[good]


def _put(world: World, holder: Entity, good: str, count: int) -> None:
    inventory = world.find(holder, Inventory) or world.add(holder, Inventory())
    _change(inventory.goods, good, count)


def contents(world: World, holder: Entity) -> Mapping[str, int]:
    inventory = world.find(holder, Inventory)
    return inventory.goods if inventory else {}


def make(world: World, holder: Entity, goods: Mapping[str, int]) -> None:
    for good, count in goods.items():
        _put(world, holder, good, count)
        _change(world.only(Ledger).balance, good, count)


def use_up(world: World, holder: Entity, goods: Mapping[str, int]) -> None:
    make(world, holder, {good: -count for good, count in goods.items()})


def move(world: World, source: Entity, receiver: Entity, good: str, count: int) -> None:
    _put(world, source, good, -count)
    _put(world, receiver, good, count)


def load_of(world: World, holder: Entity) -> str | None:
    """The model of what they are seen to carry."""
    for good in contents(world, holder):
        thing = world.content.get(Thing, good)
        block = thing.block(GoodBlock)
        return block.carried if block and block.carried else thing.model
    return None


def keep_tool(world: World, holder: Entity, tool: str) -> None:
    belongings = world.find(holder, Belongings) or world.add(holder, Belongings())
    _put(world, holder, tool, -1)
    belongings.tools.append(tool)
    belongings.in_hand.append(tool)


def wear_out(world: World, holder: Entity, tool: str) -> None:
    if (belongings := world.find(holder, Belongings)) and tool in belongings.in_hand:
        belongings.tools.remove(tool)
        belongings.in_hand.remove(tool)
        _change(world.only(Ledger).balance, tool, -1)


def unpack_belongings(world: World, holder: Entity) -> None:
    """Its tools become ordinary goods again."""
    if belongings := world.find(holder, Belongings):
        world.remove(holder, Belongings)
        for tool in belongings.tools:
            _put(world, holder, tool, 1)


def award(world: World, player: Entity, goods: Mapping[str, int], *, afresh: bool = True) -> None:
    make(world, player, goods)
    for good, count in goods.items():
        if count:
            world.emit(GoodsGained(player, good, count, afresh))


def hand_over(world: World, source: Entity, receiver: Entity) -> None:
    for good, count in sorted(contents(world, source).items()):
        move(world, source, receiver, good, count)


def _sources(world: World, player: Entity) -> list[Entity]:
    return [player, *(store for store, _ in world.each(Store) if store != player)]


def stock(world: World, player: Entity) -> Counter[str]:
    """What the player carries plus all stores, not counting what is held."""
    total: Counter[str] = Counter()
    for source in _sources(world, player):
        total.update(contents(world, source))
    return total


def shortfall(world: World, player: Entity, cost: Mapping[str, int]) -> dict[str, int]:
    have = stock(world, player)
    return {good: count - have[good] for good, count in cost.items() if count > have[good]}


def hold(world: World, player: Entity, cost: Mapping[str, int]) -> None:
    """Takes a cost out of the stock, from the player's own load first, until it is spent or released."""
    held = world.add(player, Held([]))
    for good, wanted in cost.items():
        for source in _sources(world, player):
            if count := min(wanted, contents(world, source).get(good, 0)):
                _put(world, source, good, -count)
                held.taken.append((source, good, count))
                wanted -= count


def release(world: World, player: Entity) -> None:
    for source, good, count in world.get(player, Held).taken:
        _put(world, source if world.exists(source) else player, good, count)
    world.remove(player, Held)


def spend_held(world: World, player: Entity) -> dict[str, int]:
    spent: dict[str, int] = {}
    for _, good, count in world.get(player, Held).taken:
        _change(spent, good, count)
        _change(world.only(Ledger).balance, good, -count)
    world.remove(player, Held)
    return spent


def in_existence(world: World) -> Counter[str]:
    total: Counter[str] = Counter()
    for _, inventory in world.each(Inventory):
        total.update(inventory.goods)
    for _, belongings in world.each(Belongings):
        total.update(belongings.tools)
    for _, held in world.each(Held):
        for _, good, count in held.taken:
            total[good] += count
    return total


def count_goods(world: World, goods: Mapping[str, int]) -> None:
    """For those that come into the world or leave it together with their holder."""
    for good, count in goods.items():
        _change(world.only(Ledger).balance, good, count)
