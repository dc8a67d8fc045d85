import pytest

from ecs_village.sim.gear.bag import BAG_SLOTS, carried, outfit, put_in_bag
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.ranking import Renown, ladder
from ecs_village.sim.trading import for_sale
from ecs_village.ui.actions import Action
from ecs_village.ui.bag.trade import TradeScreen
from ecs_village.ui.input_names import Device
from ecs_village.ui.riding import RidingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.input.test_presets import ONE_HANDED, hands_on
from tests.sandbox import Sandbox
from tests.shelves import drag, go_to


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, size_m=64)
    game.trader = game.spawn("trader", (0, 2.5))
    game.step()
    return game


def pack(game, *names):
    items = [make_item(game.world, game.id(name), rarity="base:common") for name in names]
    for item in items:
        assert put_in_bag(game.world, game.player, item)
    return items


def greeted(sit, game):
    seat = sit(game)
    seat.keys("e")
    assert isinstance(seat.top, TradeScreen)
    seat.app.frame(0.3, seat.size)
    return seat


def wares(game):
    return for_sale(game.world, game.player, game.trader)


@pytest.mark.parametrize(("preset", "device"), ONE_HANDED.items())
def test_one_hand_buys_and_sells(sit, game, preset, device):
    game.give(coin=500)
    pad, first = FakePad(), wares(game)[0]
    pack(game, "long_sword")
    hands = hands_on(sit(game, pads=FakePorts(pad)), preset, device, pad)
    hands.do(Action.INTERACT)
    for place in (("wares", 0), ("items", 0)):
        go_to(hands, place)
        hands.press("left") if device == Device.MOUSE else hands.do(Action.CONFIRM)
    assert carried(game.world, game.player) == [first.item]
    assert game.stock["coin"] == 500 - first.price + wares(game)[-1].price
    assert str(game.stock["coin"]) in hands.seat.texts
    assert any(shot.sound == "base:coins_counted" for shot in hands.seat.heard)
    hands.do(Action.BACK)
    assert isinstance(hands.seat.top, RidingScreen)


def test_a_second_press_sells_no_neighbour_and_a_sale_can_be_undone(sit, game):
    sword, cap, boots = pack(game, "long_sword", "leather_cap", "trail_boots")
    seat = greeted(sit, game)
    seat.keys("r", "enter", "enter")
    assert carried(game.world, game.player) == [cap, boots]
    seat.keys("right", "enter", "x")
    assert carried(game.world, game.player) == [cap, boots]
    seat.keys("q", "enter")
    assert set(carried(game.world, game.player)) == {sword, cap, boots}
    assert not game.stock["coin"]


def test_a_ware_is_compared_with_what_is_worn_and_says_what_is_lacking(sit, game):
    place, deal = next((("wares", i), deal) for i, deal in enumerate(wares(game)) if deal.item and deal.item.affixes)
    outfit(game.world, game.player, deal.thing)
    seat = greeted(sit, game)
    go_to(Hands(seat, Device.KEY, None), place)
    seat.keys("enter")
    assert "Compared with" in seat.said
    assert seat.app.ui.words.reason(deal.command.check(game.world)) in seat.said
    assert not carried(game.world, game.player)


def test_the_companion_is_locked_with_the_reason(sit, game):
    game.give(coin=5000)
    game.world.only(Renown).rank = ladder(game.world.content)[0]
    index, deal = next((i, deal) for i, deal in enumerate(wares(game)) if deal.thing == game.id("construct"))
    seat = greeted(sit, game)
    go_to(Hands(seat, Device.KEY, None), ("wares", index))
    assert seat.top.cell.tile.locked
    assert deal.command.check(game.world).values["rank"] in seat.said
    seat.keys("enter")
    assert game.stock["coin"] == 5000


def test_dragging_across_sells_and_dragging_along_does_not(sit, game):
    (sword,) = pack(game, "long_sword")
    hands = Hands(greeted(sit, game), Device.MOUSE, None)
    drag(hands, ("items", 0), ("items", 3))
    assert carried(game.world, game.player) == [sword]
    drag(hands, ("items", 0), ("wares", 2))
    assert wares(game)[-1].item == sword


def test_goods_under_a_full_bag_scroll_into_view_and_sell(sit, game):
    pack(game, *["cudgel"] * BAG_SLOTS)
    seat = greeted(sit, game)
    assert "Your goods" not in seat.texts
    seat.keys("q")
    seat.wait(0.3)
    assert "Your goods" in seat.texts
    good = seat.top.command(seat.top.cell).good.partition(":")[2]
    game.give(**{good: 100})
    seat.keys("enter")
    assert game.stock[good] < 100
    assert game.stock["coin"]
