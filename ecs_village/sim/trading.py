"""Trading: what a trader has and wants, and the commands that buy and sell."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import heading_to
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema, Seconds, Share
from ecs_village.sim import goods
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import Body, place_of, stand_at
from ecs_village.sim.companions import companions_of
from ecs_village.sim.gear.appraisal import worth_of
from ecs_village.sim.gear.bag import carried, cell_of, check_room, give_item, take_item
from ecs_village.sim.gear.items import Item, ItemBlock
from ecs_village.sim.gear.making import commonest, destroy_item, holds_items, make_item
from ecs_village.sim.goods import GoodBlock, GoodId
from ecs_village.sim.loot.bringing import bring_forth
from ecs_village.sim.loot.tables import Find, LootId
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.ranking import Rank, RankId, is_reached
from ecs_village.sim.things import Block, Identity, Position, Thing, ThingId, block_of
from ecs_village.sim.world import Command, Reason, World, command

_GREETS_WITHIN_M = 4.5
_DEALS_WITHIN_M = 15.0
_MOST_BOUGHT_BACK = 8

_Price = Annotated[int, Field(ge=1, le=1_000_000)]


class Ware(Schema):
    """Something that is always in stock."""

    short = "price"

    price: _Price
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """For goods, how many that buys."""
    rank: RankId | None = None
    """It is shown but not sold until then."""


class Lot(Schema):
    """Goods that a trader buys together."""

    count: Annotated[int, Field(ge=1, le=1000)] = 1
    pays: _Price = 1
    """The price of all `count` of them."""


class TraderBlock(Block):
    """Makes it buy and sell."""

    key = "trader"

    money: GoodId
    """The good in which prices are paid."""
    stock: LootId | None = None
    """Its items are drawn from this, and sold for what they are worth."""
    restocks: Annotated[Seconds, Field(ge=10)] = 1440.0
    """How often its items are drawn afresh."""
    sells: Annotated[dict[ThingId, Ware], Field(max_length=24)] = Field(default_factory=dict)
    """Any thing: goods, an item, a companion, a mount."""
    buys: Annotated[dict[GoodId, Lot], Field(max_length=24)] = Field(default_factory=dict)
    """The goods that it takes, and what it gives for them."""
    pays: Share = 0.4
    """The share of an item's worth that it gives."""
    settles_at: RankId | None = None
    """From this rank, it sets up in the first village."""
    stall: ThingId | None = None
    """Stands beside it there."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Trader())
        world.wake(entity, Trader, world.tick + 1)

    def faults(self, content: Content) -> Iterator[Fault]:
        for thing, ware in self.sells.items():
            lot, block = self.buys.get(thing), content.get(Thing, thing).block(ItemBlock)
            back = lot.pays / lot.count if lot else block.worth * self.pays if block else 0
            if back > ware.price / ware.count:
                yield Fault(("sells", thing), "it buys this back for more than it asks, which is money for nothing")
            if ware.count > 1 and not content.get(Thing, thing).block(GoodBlock):
                yield Fault(("sells", thing, "count"), "only goods are sold several at a time")


@component
@dataclass(slots=True)
class Trader:
    wares: list[Item] = field(default_factory=list)
    bought: list[Item] = field(default_factory=list)
    """From players, who can have them back for what they were paid. The latest is first."""


@holds_items
def _in_stock(world: World) -> Iterator[Item]:
    for _, trader in world.each(Trader):
        yield from (*trader.wares, *trader.bought)


@dataclass(frozen=True, slots=True)
class TradeOpened(Event):
    player: Entity
    trader: Entity


@dataclass(frozen=True, slots=True)
class Traded(Event):
    player: Entity
    trader: Entity
    thing: str
    count: int
    price: int
    bought: bool


@dataclass(frozen=True, slots=True)
class Deal:
    sort: Literal["item", "goods", "special", "buy_back"]
    thing: str
    count: int
    price: int
    command: Command
    item: Item | None = None


def money_of(world: World, trader: Entity) -> str:
    return block_of(world, trader, TraderBlock).money


def trader_near(world: World, player: Entity) -> Entity | None:
    here, area = place_of(world, player), area_of(world, player)
    traders = (each for each, _ in world.each(Trader) if area_of(world, each) == area)
    return next((each for each in traders if math.dist(here, place_of(world, each)) <= _GREETS_WITHIN_M), None)


def _offered_for(world: World, trader: Entity, item: Item) -> int:
    return max(1, math.floor(worth_of(world, item) * block_of(world, trader, TraderBlock).pays))


def for_sale(world: World, player: Entity, trader: Entity) -> list[Deal]:
    state, deals = world.get(trader, Trader), list[Deal]()
    for item in state.wares:
        deals.append(Deal("item", item.thing, 1, worth_of(world, item), BuyItem(player, trader, item.serial), item))
    for thing, ware in block_of(world, trader, TraderBlock).sells.items():
        is_good = world.content.get(Thing, thing).block(GoodBlock)
        deals.append(
            Deal("goods" if is_good else "special", thing, ware.count, ware.price, BuyThing(player, trader, thing))
        )
    for item in state.bought:
        price = _offered_for(world, trader, item)
        deals.append(Deal("buy_back", item.thing, 1, price, BuyItem(player, trader, item.serial), item))
    return deals


def wanted(world: World, player: Entity, trader: Entity) -> list[Deal]:
    items = [
        Deal("item", item.thing, 1, _offered_for(world, trader, item), SellItem(player, trader, item.serial), item)
        for item in carried(world, player)
    ]
    lots = block_of(world, trader, TraderBlock).buys.items()
    return items + [Deal("goods", good, lot.count, lot.pays, SellGoods(player, trader, good)) for good, lot in lots]


def _check_goods(world: World, player: Entity, good: str, count: int) -> Reason | None:
    short = goods.shortfall(world, player, {good: count})
    return Reason("short", {"count": short[good], "good": good}) if short else None


def _part_with(world: World, player: Entity, good: str, count: int) -> None:
    goods.hold(world, player, {good: count})
    goods.spend_held(world, player)


@dataclass(frozen=True, slots=True)
class _Dealing(Command):
    trader: Entity

    def check(self, world: World) -> Reason | None:
        if not world.has(self.trader, Trader):
            return Reason("gone")
        if world.has(self.player, goods.Held):
            return Reason("busy")
        apart_m = math.dist(place_of(world, self.player), place_of(world, self.trader))
        if area_of(world, self.player) != area_of(world, self.trader) or apart_m > _DEALS_WITHIN_M:
            return Reason("too_far")
        return self._check_deal(world)

    def _check_deal(self, world: World) -> Reason | None:
        return None

    def _deal(self, world: World) -> Deal | None:
        deals = *for_sale(world, self.player, self.trader), *wanted(world, self.player, self.trader)
        return next((deal for deal in deals if deal.command == self), None)

    def _settle(self, world: World, deal: Deal, *, bought: bool) -> None:
        if bought:
            _part_with(world, self.player, money_of(world, self.trader), deal.price)
        else:
            goods.make(world, self.player, {money_of(world, self.trader): deal.price})
        world.emit(Traded(self.player, self.trader, deal.thing, deal.count, deal.price, bought))


@command
@dataclass(frozen=True, slots=True)
class Greet(_Dealing):
    def apply(self, world: World) -> None:
        if world.has(self.trader, Body):
            end_plan(world, self.trader)
            here = place_of(world, self.trader)
            stand_at(world, self.trader, here, heading_to(here, place_of(world, self.player)))
        world.emit(TradeOpened(self.player, self.trader))


@command
@dataclass(frozen=True, slots=True)
class BuyItem(_Dealing):
    serial: int

    def _check_deal(self, world: World) -> Reason | None:
        if (deal := self._deal(world)) is None:
            return Reason("gone")
        return _check_goods(world, self.player, money_of(world, self.trader), deal.price) or check_room(
            world, self.player
        )

    def apply(self, world: World) -> None:
        if (deal := self._deal(world)) and deal.item:
            state = world.get(self.trader, Trader)
            (state.bought if deal.sort == "buy_back" else state.wares).remove(deal.item)
            give_item(world, self.player, deal.item)
            self._settle(world, deal, bought=True)


@command
@dataclass(frozen=True, slots=True)
class SellItem(_Dealing):
    serial: int

    def _check_deal(self, world: World) -> Reason | None:
        return Reason("gone") if cell_of(world, self.player, self.serial) is None else None

    def apply(self, world: World) -> None:
        if deal := self._deal(world):
            bought = world.get(self.trader, Trader).bought
            bought.insert(0, take_item(world, self.player, self.serial))
            if len(bought) > _MOST_BOUGHT_BACK:
                destroy_item(world, bought.pop())
            self._settle(world, deal, bought=False)


@command
@dataclass(frozen=True, slots=True)
class BuyThing(_Dealing):
    thing: str

    def _check_deal(self, world: World) -> Reason | None:
        block = block_of(world, self.trader, TraderBlock)
        if (ware := block.sells.get(self.thing)) is None:
            return Reason("gone")
        if ware.rank and not is_reached(world, ware.rank):
            return Reason("sold_from_rank", {"rank": world.content.get(Rank, ware.rank).name})
        if any(world.get(each, Identity).thing == self.thing for each in companions_of(world, self.player)):
            return Reason("have_one")
        needs_room = world.content.get(Thing, self.thing).block(ItemBlock)
        return _check_goods(world, self.player, block.money, ware.price) or (
            check_room(world, self.player) if needs_room else None
        )

    def apply(self, world: World) -> None:
        if (deal := self._deal(world)) is None:
            return
        self._settle(world, deal, bought=True)
        thing, at = world.content.get(Thing, self.thing), world.get(self.player, Position)
        if thing.block(ItemBlock):
            give_item(world, self.player, make_item(world, self.thing, rarity=commonest(world)))
        elif thing.block(GoodBlock):
            goods.make(world, self.player, {self.thing: deal.count})
        else:
            bring_forth(world, [Find(self.thing)], at, at)


@command
@dataclass(frozen=True, slots=True)
class SellGoods(_Dealing):
    good: str

    def _check_deal(self, world: World) -> Reason | None:
        lot = block_of(world, self.trader, TraderBlock).buys.get(self.good)
        return _check_goods(world, self.player, self.good, lot.count) if lot else Reason("gone")

    def apply(self, world: World) -> None:
        if deal := self._deal(world):
            _part_with(world, self.player, self.good, deal.count)
            self._settle(world, deal, bought=False)
