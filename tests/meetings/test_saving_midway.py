import pytest

from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import Building, StartPlacing
from ecs_village.sim.companions import companions_of
from ecs_village.sim.gear.bag import carried, put_in_bag
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.health import Fallen, damage, health_of
from ecs_village.sim.mounts.mount import is_mounted, wind_of
from ecs_village.sim.quests.quest import Quest, QuestLog
from ecs_village.sim.work import Working
from ecs_village.ui.actions import Context
from ecs_village.ui.bag.trade import TradeScreen
from ecs_village.ui.placing import PlacingScreen
from ecs_village.ui.riding import RidingScreen
from tests.chasing import chase, mount_up
from tests.quests import follow
from tests.sandbox import Sandbox


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_while_placing_the_building_can_still_be_put_down_or_its_cost_had_back(play, game, key):
    game.found()
    game.give(wood=100, stone=100)
    stock = game.stock
    assert game.do(StartPlacing, game.id("cabin")) is None
    seat = play(game)
    seat.save_and_load()
    assert isinstance(seat.top, PlacingScreen)
    seat.keys(key)
    seat.wait(0.1)
    assert (type(seat.top), game.world.has(game.player, Placing)) == (RidingScreen, False)
    assert (game.world.count(Building), game.stock == stock) == ((2, False) if key == "enter" else (1, True))


def test_in_the_saddle_with_a_companion_both_ride_on_and_the_rider_can_get_down(play, game):
    pet, _ = game.spawn("construct", (2, 0)), mount_up(game)
    seat = play(game)
    seat.save_and_load()
    seat.hold("w", 0.7)
    assert (is_mounted(game.world, game.player), game.at.z > 0.5) == (True, True)
    assert companions_of(game.world, game.player) == [pet]
    seat.hold("s", 0.7)
    seat.keys("e")
    assert not is_mounted(game.world, game.player)


def test_in_a_chase_the_quarry_is_as_tired_as_it_was_and_can_be_caught(play, content):
    game = Sandbox.flat(content, size_m=600)
    horse = game.spawn("horse", (0, 12))
    assert chase(game, horse, 5, 1.3) is None
    wind = wind_of(game.world, horse)
    seat = play(game)
    seat.save_and_load()
    assert wind_of(game.world, horse) == pytest.approx(wind, abs=0.1)
    assert wind < 0.9
    assert chase(game, horse, 60, 1.3) is not None


def test_in_a_fight_the_wounds_stay_and_the_buttons_still_strike(play, game):
    wolf = game.spawn("wolf", (0, 2))
    damage(game.world, wolf, 5, game.player)
    seat = play(game)
    seat.until(lambda: seat.top.context == Context.FIGHTING)
    health = health_of(game.world, wolf)
    seat.save_and_load()
    seat.wait(0.2)
    assert (seat.top.context, health_of(game.world, wolf)) == (Context.FIGHTING, pytest.approx(health, abs=0.02))
    seat.until(lambda: seat.keys("space") or health_of(game.world, wolf) < health - 0.05, 15)


def test_lying_defeated_the_rider_still_wakes_and_can_see(play, game):
    game.found()
    damage(game.world, game.player, 9999, 0)
    seat = play(game)
    seat.save_and_load()
    assert game.world.has(game.player, Fallen)
    seat.until(lambda: not game.world.has(game.player, Fallen))
    seat.run(3)
    before = game.at.x, game.at.z
    seat.hold("w", 0.5)
    assert (game.at.x, game.at.z) != before


def test_at_a_stall_a_sale_stands_and_can_be_bought_back(play, game):
    game.spawn("trader", (0, 2.5))
    put_in_bag(game.world, game.player, sword := make_item(game.world, game.id("long_sword"), rarity="base:common"))
    seat = play(game)
    seat.keys("e", "r", "enter")
    assert (type(seat.top), carried(game.world, game.player)) == (TradeScreen, [])
    paid = game.stock["coin"]
    seat.save_and_load()
    assert (type(seat.top), game.stock["coin"]) == (RidingScreen, paid)
    seat.keys("e", "r", "enter")
    assert (carried(game.world, game.player), game.stock["coin"]) == ([sword], 0)


def test_in_a_race_the_clock_and_the_gates_carry_on(play, race):
    game, entity, race = race
    follow(game)
    game.run(2)
    seat = play(game)
    seat.save_and_load()
    loaded = game.world.get(entity, Quest)
    assert (loaded.done, loaded.started_at) == (1, race.started_at)
    while loaded.done < loaded.count:
        follow(game)
        game.run(0.4)
    (best,) = game.world.get(game.player, QuestLog).bests.values()
    assert 60 < best.ticks <= game.world.tick - race.started_at


def test_while_felling_a_tree_the_work_goes_on(play, content):
    game = Sandbox.flat(content, scenery=[("pine", 0, 2)])
    seat = play(game)
    seat.keys("e")
    seat.save_and_load()
    assert game.world.has(game.player, Working)
    seat.app.controls.press("key:w")
    seat.until(lambda: game.stock["wood"])
