"""What is left behind when something falls, is taken out of the world or passes into another area."""

import pytest

from ecs_village.sim.areas import transport
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import Demolish
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.caves.entrances import go_out
from ecs_village.sim.caves.refilling import refill
from ecs_village.sim.health import damage
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.mount import ChaseBegan, Dismounted, free_mounts
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.trading import Trader
from tests.caving import MOUTH, PACK, inside, put
from tests.chasing import mount_up
from tests.sandbox import Sandbox

_CREATURES = """
mortal_horse: {extends: horse, health: 10}
mortal_friend: {extends: construct, health: 10}
"""
_SHOP = "shop: {extends: cabin, trader: {money: coin, stock: wares}}"
_WARES = "wares: {always: [dagger]}"


@pytest.fixture(scope="module")
def modded(module_pack):
    loaded = module_pack(**PACK, creatures=_CREATURES, buildings=_SHOP, loot=_WARES)
    assert not loaded.errors
    return loaded.content


@pytest.fixture
def game(modded):
    return Sandbox.flat(modded, size_m=128)


def test_a_mount_left_at_a_cave_does_not_run_from_its_rider_below(game):
    mount_up(game)
    game.run(2)
    game.spawn("burrow_mouth", MOUTH)
    game.stand(*MOUTH)
    game.run(0.5)
    assert game.at.area != game.area
    assert game.seen(ChaseBegan) == []


def test_a_rider_whose_mount_is_taken_away_rides_on_alone(game):
    remove_thing(game.world, mount_up(game))
    game.ride(0.5)
    assert (is_mounted(game.world, game.player), game.rider.speed > 0, problems(game.world)) == (False, True, [])


def test_a_slain_mount_throws_its_rider_and_cannot_be_caught(game):
    mount = mount_up(game, "mortal_horse")
    damage(game.world, mount, 99, 0)
    game.step()
    assert game.seen(Dismounted) == [Dismounted(game.player, mount, thrown=True)]
    assert (game.do(Catch, mount), free_mounts(game.world, game.area, (0, 0))) == ("gone", [])


def test_a_slain_companion_lies_where_it_fell(game):
    friend = game.spawn("mortal_friend", (2, -1))
    damage(game.world, friend, 99, 0)
    game.ride(2)
    assert place_of(game.world, friend) == (2, -1)


def test_a_shop_that_is_pulled_down_takes_its_wares_with_it(game):
    shop = game.put("shop", (0, 6))
    game.step()
    assert game.world.get(shop, Trader).wares
    assert (game.do(Demolish, shop), problems(game.world)) == (None, [])


def test_a_trader_in_a_cave_that_fills_in_takes_the_wares_along(game):
    mouth = inside(game)
    trader = put(game, "trader", (0, 0))
    game.step()
    assert game.world.get(trader, Trader).wares
    go_out(game.world, game.player)
    transport(game.world, game.player, game.area, (40.0, 40.0), 0.0)
    refill(game.world, mouth, game.world.get(mouth, Entrance))
    assert (game.world.exists(trader), problems(game.world)) == (False, [])
