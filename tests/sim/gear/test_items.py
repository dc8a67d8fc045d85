from collections import Counter
from typing import get_args

import pytest

from ecs_village.sim.bonuses import Stat, bonus
from ecs_village.sim.gear.appraisal import beats_worn, compare, name_of, stats_of, worth_of
from ecs_village.sim.gear.bag import BAG_SLOTS, Bag, carried, outfit, worn
from ecs_village.sim.gear.commands import DropItem, Equip, MoveItem, SortBag, Unequip, UseItem
from ecs_village.sim.gear.items import SLOTS, Affix, Item, ItemBlock, Rolled, rarity_of
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.health import damage, health_of
from ecs_village.sim.things import Thing
from ecs_village.ui.text import Words


def own(game, *names, rarity=None):
    return [outfit(game.world, game.player, game.id(name), rarity) for name in names]


def test_the_base_pack_has_gear_for_every_slot_and_an_affix_for_every_stat(content):
    blocks = [block for thing in content.all(Thing).values() if (block := thing.block(ItemBlock))]
    assert len(blocks) >= 28
    assert {block.slot for block in blocks} == {*SLOTS, None}
    assert len(content.all(Affix)) >= 18
    assert {stat for affix in content.all(Affix).values() for stat in affix.stats} == set(get_args(Stat))


def test_an_item_rolls_as_many_different_affixes_as_its_rarity_says_within_their_ranges(game):
    world = game.world
    for name in ("dagger", "buckler", "iron_helm", "mail_shirt", "gauntlets", "sandals", "amber_ring") * 10:
        item = make_item(world, game.id(name), boost=5)
        assert len({rolled.affix for rolled in item.affixes}) == rarity_of(world, item).affixes
        for rolled in item.affixes:
            affix = world.content.get(Affix, rolled.affix)
            assert world.content.get(Thing, item.thing).block(ItemBlock).slot in affix.slots
            assert all(affix.stats[stat][0] <= amount <= affix.stats[stat][1] for stat, amount in rolled.stats)


def test_rarities_come_by_weight_and_a_boost_favours_the_rarer(game):
    plain, boosted = (
        Counter(make_item(game.world, "base:dagger", boost).rarity for _ in range(500)) for boost in (0, 3)
    )
    assert plain["base:common"] == pytest.approx(300, abs=35)
    assert plain["base:legendary"] < 10 < 80 < boosted["base:legendary"]
    assert make_item(game.world, "base:healing_tonic", 20).rarity == "base:common"


def test_rarity_raises_an_items_virtues_and_worth_but_not_its_drawbacks(game):
    common, best = (Item(1, "base:mail_shirt", rarity) for rarity in ("base:common", "base:legendary"))
    assert stats_of(game.world, common) == {"armor": 28, "speed": -0.04, "climbing": -0.12}
    assert stats_of(game.world, best) == {"armor": 42, "speed": -0.04, "climbing": -0.12}
    assert worth_of(game.world, best) == 6 * worth_of(game.world, common)


def test_affixes_add_to_the_name_and_the_stats(game):
    keen, hawk = Rolled("base:keen", (("damage", 2),)), Rolled("base:of_the_hawk", (("critical", 0.05),))
    items = [Item(1, "base:short_sword", "base:common", each) for each in ((), (keen,), (hawk,), (hawk, keen))]
    words, names = Words(game.world.content), [name_of(game.world, item) for item in items]
    assert [words(name.text, **name.values) for name in names] == [
        "Short sword",
        "Keen short sword",
        "Short sword of the Hawk",
        "Keen short sword of the Hawk",
    ]
    assert stats_of(game.world, items[3]) == {"damage": 5, "reach": 0.1, "critical": 0.05}


def test_a_comparison_knows_that_a_lower_cost_is_better(game):
    _, cudgel, sword = own(game, "short_sword", "cudgel", "short_sword")
    changes = {each.stat: (each.by, each.better) for each in compare(game.world, game.player, cudgel)}
    assert changes == {
        "damage": (-2, False),
        "reach": (-0.1, False),
        "attack_cost": (-0.1, True),
        "stagger": (0.2, True),
    }
    assert {each.better for each in compare(game.world, game.player, sword)} == {None}
    assert not beats_worn(game.world, game.player, sword)
    assert beats_worn(game.world, game.player, Item(9, sword.thing, "base:legendary"))


def test_with_a_full_bag_gear_can_be_swapped_but_not_taken_off(game):
    sword, *_, hammer = own(game, "short_sword", *["healing_tonic"] * (BAG_SLOTS - 1), "war_hammer")
    assert game.do(Unequip, "weapon") == "bag_full"
    assert game.do(Equip, hammer.serial) is None
    assert (worn(game.world, game.player), carried(game.world, game.player)[-1]) == ({"weapon": hammer}, sword)
    assert bonus(game.world, game.player, "damage") == 8
    assert game.do(DropItem, hammer.serial) is None
    assert bonus(game.world, game.player, "damage") == 0


def test_moving_swaps_and_sorting_packs_the_bag(game):
    _, _, tonic, cap, dagger = own(game, "cudgel", "iron_helm", "healing_tonic", "leather_cap", "dagger")
    game.step(MoveItem(game.player, 0, 29), MoveItem(game.player, 1, 2), Unequip(game.player, "head", 5))
    slots = game.world.get(game.player, Bag).slots
    assert (slots[:3], slots[5].thing, slots[29]) == ([None, dagger, cap], "base:iron_helm", tonic)
    game.do(SortBag)
    assert game.world.get(game.player, Bag).slots[:5] == [dagger, slots[5], cap, tonic, None]
    game.do(SortBag, "newest")
    assert carried(game.world, game.player)[:3] == [dagger, cap, tonic]


def test_each_refusal_has_a_reason_that_can_be_read(game):
    assert game.do(SortBag) == "bag_empty"
    sword, tonic = own(game, "short_sword", "healing_tonic")
    player, words = game.player, Words(game.world.content)
    for command, said in (
        (Equip(player, 99), "You no longer have that"),
        (DropItem(player, 99), "You no longer have that"),
        (MoveItem(player, 5, 0), "You no longer have that"),
        (MoveItem(player, 0, -1), "That cannot be done"),
        (Equip(player, sword.serial), "You are wearing the short sword already"),
        (Equip(player, tonic.serial), "The healing tonic cannot be worn"),
        (Unequip(player, "feet"), "You are wearing nothing there"),
        (UseItem(player, sword.serial), "The short sword cannot be used up"),
        (UseItem(player, tonic.serial), "You are not hurt"),
    ):
        assert words.reason(command.check(game.world)) == said


def test_a_tonic_heals_and_is_gone(game):
    (tonic,) = own(game, "healing_tonic")
    damage(game.world, game.player, 80, 0)
    assert game.do(UseItem, tonic.serial) is None
    assert health_of(game.world, game.player) == pytest.approx(0.7, abs=0.01)
    assert carried(game.world, game.player) == []


def test_a_fallen_rider_keeps_the_tonic_and_is_told_why(game):
    (tonic,) = own(game, "healing_tonic")
    damage(game.world, game.player, 999, 0)
    assert game.do(UseItem, tonic.serial) == "out_cold"
    assert carried(game.world, game.player) == [tonic]
