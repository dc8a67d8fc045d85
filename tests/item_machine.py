"""Does anything at all with items, and keeps its own count of which must exist. Subclass it to add rules."""

import dataclasses
from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ecs_village.core.registry import COMPONENTS
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.gear.bag import BAG_SLOTS, Bag, give_item, stats_of, worn
from ecs_village.sim.gear.commands import SORTS, DropItem, Equip, MoveItem, SortBag, Unequip, UseItem
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import SLOTS, Item, slot_of
from ecs_village.sim.gear.making import item_problems, make_item
from ecs_village.sim.health import damage, health_of
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Position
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
        self.expected = Counter()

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

    @rule()
    def linger(self):
        self.game.run(1.4)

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
        assert all(self.world.has(entity, Position) for entity, _ in self.world.each(Loose))

    @invariant()
    def bonuses_are_those_of_what_is_worn(self):
        world = self.world
        for player in players(world):
            assert len(world.get(player, Bag).slots) == BAG_SLOTS
            assert all(slot_of(world, item) == slot for slot, item in worn(world, player).items())
            armor = sum(stats_of(world, item).get("armor", 0) for item in worn(world, player).values())
            assert bonus(world, player, "armor") == armor
