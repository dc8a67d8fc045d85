import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.economy.flags import Flag, SendVillagers, TakeDownFlag, WorkedOut
from ecs_village.sim.economy.market import Market
from ecs_village.sim.economy.orders import AssignTrade, Deliver, PickUp, SetPriority, SetTarget
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.heaps import Heap, put_down
from ecs_village.sim.history import stock_history
from ecs_village.sim.villagers import Villager
from ecs_village.sim.wants import Wants
from tests.sandbox import Sandbox

WOOD = "base:wood"


@pytest.fixture
def game(content):
    return Sandbox.flat(content, scenery=[("oak", 0, 2), ("oak", 5, 6), ("oak", 0, 40)], size_m=128)


def test_villagers_work_out_a_flagged_spot_though_they_want_none_of_it(game):
    green = game.found((-20, -10))
    game.settle(2)
    game.do(SetTarget, green, WOOD, 0)
    assert game.step(game.prompt.order) is None
    assert isinstance(game.prompt.order, TakeDownFlag)
    game.reload()
    game.wait_for(lambda: game.seen(WorkedOut) and game.holding(green)["wood"] >= 12, 150)
    assert not game.world.each(Flag)
    assert sum(each.count for each in game.seen(GoodsGained) if each.good == WOOD) == 16
    assert problems(game.world) == []


def test_a_flag_can_be_taken_down_under_its_workers(game):
    game.found((-20, -10))
    game.settle(2)
    game.do(SendVillagers, WOOD)
    assert game.do(SendVillagers, WOOD) == "already_flagged"
    game.run(4)
    assert game.step(game.prompt.order) is None
    assert not game.world.each(Flag)
    game.run(20)
    assert not game.seen(WorkedOut)
    assert problems(game.world) == []


def test_sending_is_refused_with_a_reason(content):
    game = Sandbox.flat(content, height=lambda x, z: 2.0 - 8 * (abs(z + 20) < 5), scenery=[("oak", 0, 2)], size_m=128)
    assert game.do(SendVillagers, WOOD) == "no_village"
    game.found((0, -45))
    assert game.do(SendVillagers, WOOD) == "nobody_to_send"
    game.settle(1, at=(10, -40))
    assert game.do(SendVillagers, WOOD) == "no_way_here"
    assert game.do(SendVillagers, "base:stone") == "too_far"
    assert game.do(SendVillagers, "nonsense") == "cannot"


def test_targets_priorities_and_trades_are_set_and_freed(game):
    green, (who,) = game.found(), game.settle(1)
    market, villager = game.world.get(green, Market), game.world.get(who, Villager)
    game.do(SetTarget, green, "base:paint", 7)
    game.do(AssignTrade, who, "base:baker")
    game.run(0.2)
    assert market.orders["base:paint"].count == 7
    assert (villager.trade, villager.assigned) == ("base:baker", True)
    game.do(SetPriority, green, "base:paint", 0)
    game.do(AssignTrade, who, None)
    game.run(0.2)
    assert "base:paint" not in market.orders
    assert not villager.assigned
    assert game.do(SetTarget, green, WOOD, -1) == game.do(SetPriority, green, WOOD, float("nan")) == "cannot"
    assert game.do(AssignTrade, who, "wizard") == "cannot"
    assert game.do(SetTarget, who, WOOD, 1) == "no_village"


def test_a_fire_takes_what_it_wants_and_a_store_the_rest(game):
    green, fire = game.found((-30, 0)), game.put("campfire", (20, 0))
    game.give(wood=30)
    game.run(0.2)
    assert game.do(Deliver, fire) == "too_far"
    game.stand(20, -2)
    assert game.step(game.prompt.command) is None
    assert game.holding(fire)["wood"] == game.world.get(fire, Wants).goods[WOOD]
    assert game.do(Deliver, fire) == "nothing_it_wants"
    game.stand(-30, -4)
    assert game.do(Deliver, green) is None
    assert not game.holding(game.player)


def test_a_pile_can_be_picked_up(game):
    game.stand(30, 0)
    game.give(stone=5)
    put_down(game.world, game.player)
    assert isinstance(game.prompt.command, PickUp)
    game.step(game.prompt.command)
    assert game.holding(game.player) == {"stone": 5}
    assert not game.world.each(Heap)


def test_history_has_a_figure_for_each_hour(game):
    green = game.found()
    game.run(10)
    game.give(green, stone=9)
    for _ in range(TICKS_PER_DAY // 24):
        game.step()
    game.give(green, stone=1)
    game.run(6)
    assert stock_history(game.world, green, "base:stone") == [0, 9, 10]
