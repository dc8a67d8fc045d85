from collections import Counter

import pytest

from ecs_village.sim.loot.tables import Find, draw
from tests.sandbox import Sandbox

TABLES = """
purse: {always: [{thing: coin, count: [2, 4]}]}
lopsided: {entries: [{thing: wood, weight: 6}, {thing: stone, weight: 2}, {weight: 2}]}
inner: {boost: 1, always: [{thing: dagger, boost: 0.25}]}
outer: {boost: 2, rolls: 3, always: [flint], entries: [{table: inner, count: 2, boost: 0.5}]}
"""


@pytest.fixture(scope="module")
def pack(module_pack):
    return module_pack(loot=TABLES).content


@pytest.fixture
def world(pack):
    return Sandbox.flat(pack, size_m=32).world


def test_counts_cover_their_range(world):
    assert {find.count for _ in range(50) for find in draw(world, "extra:purse")} == {2, 3, 4}


def test_entries_come_by_weight_and_luck_makes_nothing_less_likely(world):
    plain, lucky = (
        Counter(find.thing for _ in range(1000) for find in draw(world, "extra:lopsided", luck=luck)) for luck in (0, 3)
    )
    assert (plain["base:wood"], plain["base:stone"]) == pytest.approx((600, 200), abs=45)
    assert lucky.total() == pytest.approx(941, abs=25)


def test_nested_tables_multiply_their_rolls_and_add_their_boosts(world):
    assert draw(world, "extra:outer") == [Find("base:flint", 1, 2.0), *[Find("base:dagger", 1, 3.75)] * 6]


def test_mistakes_in_loot_items_and_chests_are_located(with_pack):
    def errors(**files):
        return "\n".join(map(str, with_pack(**files).errors))

    said = errors(
        loot="one: {entries: [table: two]}\n"
        "two: {always: [table: one]}\n"
        "empty: {rolls: 2}\n"
        "flood: {rolls: 100, entries: [dagger]}\n"
        "twin: {entries: [rider]}\n",
        items="ring: {name: Ring, model: amber_ring, item: {slot: charm, stats: {speed: 10}}}\n"
        "pet: {extends: sheep, item: {}}\n"
        "plans: {name: Plans, model: blueprint, item: {use: [permit: [cabin]]}}\n",
        affixes="odd: {name: Odd, place: prefix, stats: {armor: [5, 1]}}",
    )
    for place, message in (
        ("loot/all.yaml:1:", "would hold itself: extra:one > extra:two > extra:one"),
        ("loot/all.yaml:3:", 'needs "entries"'),
        ("loot/all.yaml:4:", "over 60 things"),
        ("loot/all.yaml:5:", "is a player"),
        ("items/all.yaml:1:", "write 0.1 for 10 % more"),
        (".yaml:", 'an item cannot have "body"'),
        ("items/all.yaml:3:", "needs no permit"),
        ("affixes/all.yaml:1:", "[1, 5]"),
    ):
        assert any(place in line and message in line for line in said.splitlines()), (message, said)
