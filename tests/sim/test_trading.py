import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.companions import companions_of
from ecs_village.sim.gear.bag import BAG_SLOTS, carried, give_item, outfit
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.peddling import TraderCame
from ecs_village.sim.progress.climbing import begin_at
from ecs_village.sim.ranking import Renown
from ecs_village.sim.things import Identity
from ecs_village.sim.trading import BuyThing, Greet, SellGoods, SellItem, TradeOpened, Trader, for_sale, wanted


@pytest.fixture
def trader(game):
    entity = game.spawn("trader", (0, 3))
    game.step()
    return entity


def deals(game, trader, sort):
    return [deal for deal in for_sale(game.world, game.player, trader) if deal.sort == sort]


def at_rank(game, rank):
    for entity, _ in game.world.each(Renown):
        game.world.remove(entity, Renown)
    begin_at(game.world, f"base:{rank}")


def test_the_prompt_beside_a_trader_opens_the_trade(game, trader):
    assert game.prompt.command == Greet(game.player, trader)
    game.step(game.prompt.command)
    assert game.seen(TradeOpened) == [TradeOpened(game.player, trader)]


def test_an_item_is_bought_once_for_its_price(game, trader):
    deal = deals(game, trader, "item")[-1]
    game.give(coin=deal.price - 1)
    assert game.step(deal.command) == "short"
    game.give(coin=deal.price + 1)
    assert game.step(deal.command, deal.command) == "gone"
    assert (carried(game.world, game.player), game.stock["coin"], problems(game.world)) == ([deal.item], deal.price, [])


def test_a_full_bag_buys_nothing_and_pays_nothing(game, trader):
    for _ in range(BAG_SLOTS):
        give_item(game.world, game.player, make_item(game.world, "base:dagger"))
    game.give(coin=500)
    assert game.step(deals(game, trader, "item")[0].command) == "bag_full"
    assert game.do(BuyThing, trader, "base:healing_tonic") == "bag_full"
    assert game.stock["coin"] == 500


def test_what_was_sold_can_be_had_back_for_what_it_fetched(game, trader):
    give_item(game.world, game.player, item := make_item(game.world, "base:long_sword"))
    deal = wanted(game.world, game.player, trader)[0]
    game.step(deal.command)
    assert (carried(game.world, game.player), game.stock["coin"]) == ([], deal.price)
    game.reload()
    game.step(deals(game, trader, "buy_back")[0].command)
    assert (carried(game.world, game.player), game.stock["coin"], problems(game.world)) == ([item], 0, [])


def test_what_is_worn_is_not_for_sale(game, trader):
    assert game.do(SellItem, trader, outfit(game.world, game.player, "base:long_sword").serial) == "gone"


def test_goods_are_traded_by_the_lot_out_of_the_whole_stock(game, trader):
    game.give(game.found(), stone=35)
    game.give(stone=10)
    assert [game.do(SellGoods, trader, "base:stone") for _ in range(3)] == [None, None, "short"]
    assert game.do(BuyThing, trader, "base:wood") is None
    assert (game.stock["stone"], game.stock["wood"], game.stock["coin"], problems(game.world)) == (5, 10, 2, [])


def test_nothing_is_traded_from_afar(game, trader):
    game.give(coin=50)
    game.stand(40, 0)
    assert game.do(BuyThing, trader, "base:wood") == "too_far"


def test_the_construct_is_sold_from_its_rank_and_only_once(game, trader):
    game.give(coin=300)
    at_rank(game, "homestead")
    assert game.do(BuyThing, trader, "base:construct") == "sold_from_rank"
    at_rank(game, "hamlet")
    assert game.do(BuyThing, trader, "base:construct") is None
    assert game.do(BuyThing, trader, "base:construct") == "have_one"
    (bought,) = companions_of(game.world, game.player)
    assert (game.world.get(bought, Identity).thing, game.stock["coin"]) == ("base:construct", 180)


def test_new_stock_replaces_the_old(game, trader):
    first = {item.serial for item in game.world.get(trader, Trader).wares}
    game.world.wake(trader, Trader, game.world.tick + 1)
    game.step()
    second = {item.serial for item in game.world.get(trader, Trader).wares}
    assert (len(second), first & second, problems(game.world)) == (len(first), set(), [])


def test_one_trader_sets_up_once_the_rank_is_reached(game):
    game.found()
    game.settle(3)
    at_rank(game, "camp")
    game.run(61)
    assert not game.seen(TraderCame)
    at_rank(game, "homestead")
    game.run(120)
    assert (len(game.seen(TraderCame)), game.world.count(Trader), problems(game.world)) == (1, 1, [])


def test_a_trader_who_would_give_money_for_nothing_is_a_located_error(with_pack):
    loaded = with_pack(creatures="fool:\n  extends: trader\n  trader: {buys: {wood: {count: 1, pays: 9}}}")
    assert ["money for nothing" in error.message for error in loaded.errors] == [True]
