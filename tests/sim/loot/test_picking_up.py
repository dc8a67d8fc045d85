import math

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.enemies.shooing import Shoo
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.gear.bag import BAG_SLOTS, carried, outfit, worn
from ecs_village.sim.gear.commands import DropItem
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.health import damage
from ecs_village.sim.loot.drops import LootDropped
from ecs_village.sim.loot.picking import ItemFound, NoRoom
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.quests.quest import Prize
from ecs_village.sim.quests.rewards import give


def visit(game, entity):
    game.stand(*place_of(game.world, entity))
    game.run(1.5)


def test_riding_past_wears_the_first_of_a_slot_and_bags_the_next(game):
    game.spawn("short_sword", (2, 8))
    game.spawn("cudgel", (-2, 14))
    far = game.spawn("dagger", (5, 11))
    game.ride(4)
    assert [(each.item.thing, each.fate) for each in game.seen(ItemFound)] == [
        ("base:short_sword", "worn"),
        ("base:cudgel", "carried"),
    ]
    assert [entity for entity, _ in game.world.each(Loose)] == [far]


def test_a_full_bag_leaves_an_item_lying_and_says_so_once_until_there_is_room(game):
    first, *_ = (outfit(game.world, game.player, "base:healing_tonic") for _ in range(BAG_SLOTS))
    tonic = game.spawn("healing_tonic", (0, 1))
    game.run(3)
    assert (len(game.seen(NoRoom)), game.world.exists(tonic)) == (1, True)
    game.do(DropItem, first.serial)
    game.run(3)
    assert not game.world.exists(tonic)
    assert [loose.item for _, loose in game.world.each(Loose)] == [first]
    assert problems(game.world) == []


def test_what_a_player_drops_is_left_until_they_have_been_away_and_is_not_put_back_on(game):
    sword = outfit(game.world, game.player, "base:short_sword")
    game.do(DropItem, sword.serial)
    ((entity, _),) = game.world.each(Loose)
    visit(game, entity)
    assert game.world.exists(entity)
    game.stand(20, 0)
    game.run(1)
    visit(game, entity)
    assert (carried(game.world, game.player), worn(game.world, game.player)) == ([sword], {})


def test_a_building_pushes_aside_what_lies_under_it(game):
    sword = game.spawn("short_sword", (20, 20))
    game.world.events = []
    game.put("cabin", (20, 20))
    game.world.run_systems()
    assert room_at(game.world, game.area, *place_of(game.world, sword), 1) > 0.5


def test_a_slain_enemy_drops_once_and_near_itself(game):
    wolf = game.spawn("wolf", (0, 9))
    game.world.events = []
    damage(game.world, wolf, 999, game.player)
    game.world.run_systems()
    lying = [entity for entity, _ in game.world.each(Loose)]
    game.run(2)
    assert lying == [entity for entity, _ in game.world.each(Loose)] != []
    for entity in lying:
        assert math.dist(place_of(game.world, entity), (0, 9)) < 3
    visit(game, lying[-1])
    assert game.stock["coin"]


def test_a_shooed_enemy_drops_too(game):
    game.do(SetDifficulty, "base:peaceful")
    assert game.do(Shoo, game.spawn("wolf", (0, 3))) is None
    game.run(2)
    assert len(game.seen(LootDropped)) == 1
    assert game.stock["coin"]


def test_gear_that_a_quest_gives_reaches_a_player_who_stands_still(game):
    give(game.world, game.player, Prize("base:trail_boots", 1))
    game.run(1.5)
    assert worn(game.world, game.player)["feet"].thing == "base:trail_boots"
