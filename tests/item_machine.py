"""Does anything at all with items, and keeps its own count of which must exist."""

import dataclasses
from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ecs_village.core.registry import COMPONENTS
from ecs_village.core.ticks import ticks
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.gear.bag import BAG_SLOTS, Bag, give_item, stats_of, worn
from ecs_village.sim.gear.commands import SORTS, DropItem, Equip, MoveItem, SortBag, Unequip, UseItem
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import SLOTS, Item, slot_of
from ecs_village.sim.gear.making import item_problems, make_item
from ecs_village.sim.goods import in_existence
from ecs_village.sim.health import damage, health_of
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Position
from ecs_village.sim.trading import BuyItem, SellItem, Traded, Trader, for_sale, wanted
from tests.sandbox import Sandbox

THINGS = ("short_sword", "dagger", "buckler", "sandals", "mail_shirt", "amber_ring", "healing_tonic")
cells, picks, either = st.integers(-1, BAG_SLOTS), st.integers(0, 99), st.integers(0, 1)


def items_in(value):
    """Searches saved state itself, so that it need not trust any feature's own list."""
    if isinstance(value, Item):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from items_in(each)
    elif dataclasses.is_dataclass(value):
        yield from items_in([getattr(value, field.name) for field in dataclasses.fields(value)])


class ItemMachine(RuleBasedStateMachine):
    """Two players stand together. `expected` is every item that must exist."""

    def __init__(self, content):
        super().__init__()
        self.game = Sandbox.flat(content, size_m=48)
        self.game.spawn("rider", (1, 0))
        self.trader = self.game.spawn("trader", (0, -3))
        self.game.give(coin=60)
        self.game.step()
        self.expected = Counter(self.world.get(self.trader, Trader).wares)
        self.coins = 60

    @property
    def world(self):
        return self.game.world

    def player(self, who):
        return players(self.world)[who]

    def existing(self):
        return Counter(items_in([self.world.each(kind) for kind in COMPONENTS.values()]))

    def some_item(self, pick):
        """It may be anywhere, so that many commands are rightly refused."""
        items = sorted(self.expected, key=lambda item: item.serial)
        return items[pick * 7 % len(items)] if items else Item(0, "base:dagger", "base:common")

    def make(self, thing):
        item = make_item(self.world, self.game.id(thing), boost=2)
        self.expected[item] += 1
        return item

    @initialize(count=st.sampled_from([3, BAG_SLOTS - 1, BAG_SLOTS + 2]))
    def pack(self, count):
        for index in range(count):
            give_item(self.world, self.player(0), self.make(THINGS[index % len(THINGS)]))

    @rule(who=either, thing=st.sampled_from(THINGS))
    def be_given(self, who, thing):
        give_item(self.world, self.player(who), self.make(thing))

    @rule(thing=st.sampled_from(THINGS))
    def find(self, thing):
        throw(self.world, self.game.at, self.game.id(thing), Loose(self.make(thing)))

    @rule(who=either, pick=picks, kinds=st.lists(st.sampled_from([Equip, DropItem]), min_size=1, max_size=3))
    def equip_or_drop_within_one_tick(self, who, pick, kinds):
        self.game.step(*(kind(self.player(who), self.some_item(pick).serial) for kind in kinds))

    @rule(slot=st.sampled_from(SLOTS), to=st.none() | cells)
    def unequip(self, slot, to):
        self.game.do(Unequip, slot, to)

    @rule(source=cells, to=cells)
    def move(self, source, to):
        self.game.do(MoveItem, source, to)

    @rule(who=either, by=st.sampled_from(SORTS))
    def sort(self, who, by):
        self.game.step(SortBag(self.player(who), by))

    @rule(pick=picks)
    def use(self, pick):
        if health_of(self.world, self.game.player) > 0.9:
            damage(self.world, self.game.player, 20, 0)
        item = self.some_item(pick)
        if self.game.do(UseItem, item.serial) is None:
            self.expected -= Counter([item])

    @rule(who=either, picks=st.lists(picks, min_size=1, max_size=3), buying=st.booleans())
    def trade_within_one_tick(self, who, picks, buying):
        deals = [
            deal for deal in (for_sale if buying else wanted)(self.world, self.player(who), self.trader) if deal.item
        ]
        chosen = [deals[pick % len(deals)] for pick in picks] if deals else []
        shelf = list(self.world.get(self.trader, Trader).bought)
        self.game.step(*(deal.command for deal in chosen))
        done = self.world.happened(Traded)
        self.coins += sum(-each.price if each.bought else each.price for each in done)
        if not buying:  # a trader keeps only the last eight for buying back
            shelf = [*reversed(dict.fromkeys(deal.item for deal in chosen)), *shelf]
            self.expected -= Counter(shelf[8:])

    @rule(who=either, pick=picks, kind=st.sampled_from([BuyItem, SellItem]))
    def trade_what_may_not_be_there(self, who, pick, kind):
        shelf = list(self.world.get(self.trader, Trader).bought)
        self.game.step(kind(self.player(who), self.trader, self.some_item(pick).serial))
        for each in self.world.happened(Traded):
            self.coins += -each.price if each.bought else each.price
            self.expected -= Counter([] if each.bought else shelf[7:])

    @rule()
    def linger(self):
        self.world.tick += ticks(1.4)  # long enough for anything to land
        self.game.step()

    @rule()
    def ride_off_and_return(self):
        for x in (15, 0):
            self.game.stand(x, 0)
            self.game.run(0.4)

    @rule()
    def save_and_reload(self):
        self.game.reload()

    @invariant()
    def every_item_exists_once(self):
        assert self.existing() == self.expected
        assert list(item_problems(self.world)) == []
        assert in_existence(self.world)["base:coin"] == self.coins
        assert all(self.world.has(entity, Position) for entity, _ in self.world.each(Loose))

    @invariant()
    def bonuses_are_those_of_what_is_worn(self):
        world = self.world
        for player in players(world):
            assert len(world.get(player, Bag).slots) == BAG_SLOTS
            assert all(slot_of(world, item) == slot for slot, item in worn(world, player).items())
            armor = sum(stats_of(world, item).get("armor", 0) for item in worn(world, player).values())
            assert bonus(world, player, "armor") == armor
