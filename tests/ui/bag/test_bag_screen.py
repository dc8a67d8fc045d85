import math
from itertools import combinations
from typing import get_args

import pytest

from ecs_village.app.example_bag import fill_bag
from ecs_village.sim.bonuses import Stat, bonus
from ecs_village.sim.gear.bag import Bag, carried, outfit, put_in_bag, worn
from ecs_village.sim.gear.commands import SORTS
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.items import SLOTS, rarity_of
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.health import damage, health_of
from ecs_village.ui import icons, theme
from ecs_village.ui.actions import Action
from ecs_village.ui.bag.flights import FLIGHT_S
from ecs_village.ui.bag.screen import BagScreen
from ecs_village.ui.input_names import Device
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.settings import Settings
from ecs_village.ui.text import Text
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.input.test_presets import ONE_HANDED, hands_on
from tests.sandbox import Sandbox
from tests.shelves import drag, go_to, pixel_of


@pytest.fixture
def game(content):
    return Sandbox.flat(content, size_m=64)


def pack(game, *names, rarity="common"):
    items = [make_item(game.world, game.id(name), rarity=f"base:{rarity}") for name in names]
    for item in items:
        assert put_in_bag(game.world, game.player, item)
    return items


def cells(game):
    return game.world.get(game.player, Bag).slots


def wearing(game):
    return dict(worn(game.world, game.player))


def opened(sit, game):
    seat = sit(game)
    seat.keys("i")
    seat.app.frame(0.3, seat.size)
    return seat


def sounded(seat, name):
    return any(shot.sound == f"base:{name}" for shot in seat.heard)


def test_one_press_equips_and_the_two_fly_past_each_other(sit, game):
    old, (new,) = outfit(game.world, game.player, game.id("cudgel")), pack(game, "long_sword")
    seat = opened(sit, game)
    position = seat.top.flights.position
    starts = position(old.serial), position(new.serial)
    seat.keys("enter")
    assert (wearing(game), cells(game)[0]) == ({"weapon": new}, old)
    assert sounded(seat, "gear_put_on")
    seat.wait(FLIGHT_S / 2 - 0.04)
    (old_x, old_y), (new_x, new_y) = position(old.serial), position(new.serial)
    assert abs(old_x - new_x) < 45 < abs(old_y - new_y)
    seat.wait(FLIGHT_S)
    assert (position(new.serial), position(old.serial)) == starts


def test_with_reduced_motion_they_change_places_at_once(sit, game):
    (sword,) = pack(game, "long_sword")
    seat = opened(sit, game)
    seat.app.change_settings(Settings(reduced_motion=True))
    seat.keys("enter")
    assert math.dist(seat.top.flights.position(sword.serial), pixel_of(seat, ("worn", "weapon"))) < 1


def test_the_game_waits_but_for_one_tick_a_command(sit, game):
    pack(game, "long_sword")
    seat = opened(sit, game)
    tick = game.world.tick
    seat.keys("enter", "right", "down")
    assert game.world.tick == tick + 1
    seat.keys("i")
    assert isinstance(seat.top, RidingScreen)


def test_a_lower_cost_is_shown_as_better_and_a_lower_reach_as_worse(sit, game):
    outfit(game.world, game.player, game.id("long_sword"))
    pack(game, "dagger")
    seat = opened(sit, game)
    rows = {row.name: row for row in seat.top.card(seat.top.cell).rows}
    for name, word, color in (("Attack cost", "cheaper", theme.GREEN_INK), ("Reach", "less", theme.RED)):
        assert rows[name].change.endswith(word)
        assert seat.label(rows[name].change).color == color
    assert "Compared with: Long sword" in seat.texts
    assert "on balance" in seat.said


def test_the_rider_and_the_totals_try_on_what_is_under_the_cursor(sit, game):
    pack(game, "mail_shirt")
    seat = opened(sit, game)
    parts, tried = len(seat.picture.overlay.portrait.figure.parts), seat.texts
    seat.keys("right")
    assert len(seat.picture.overlay.portrait.figure.parts) < parts
    seat.keys("left", "enter")
    armor = f"{bonus(game.world, game.player, 'armor'):g}"
    assert armor in tried
    assert armor in seat.texts


def test_the_cursor_goes_round_both_ways(sit, game):
    seat = opened(sit, game)
    visited = []
    for key in ("up", "down", "left", "left", "left", "right", "right", "right"):
        seat.keys(key)
        visited.append(seat.top.cursor)
    assert visited[:5] == [("sort", None), ("bag", 0), ("worn", "weapon"), ("worn", "head"), ("bag", 4)]
    assert visited[-1] == ("bag", 0)


def test_picking_up_swaps_cancels_and_drops(sit, game):
    cap, boots = pack(game, "leather_cap", "trail_boots")
    seat = opened(sit, game)
    seat.keys("x", "right", "enter")
    assert cells(game)[:2] == [boots, cap]
    seat.keys("x", "down", "escape")
    assert cells(game)[:2] == [boots, cap]
    assert isinstance(seat.top, BagScreen)
    seat.keys("up", "x", "r")
    assert carried(game.world, game.player) == [boots]
    assert [loose.item for _, loose in game.world.each(Loose)] == [cap]
    assert all(sounded(seat, name) for name in ("bag_opened", "bag_lifted", "bag_shuffled", "gear_dropped"))


def test_sorting_goes_through_its_orders(sit, game):
    cap, sword = *pack(game, "leather_cap", rarity="rare"), *pack(game, "short_sword")
    assert rarity_of(game.world, cap).stars > 1
    seat = opened(sit, game)
    seat.keys("r")
    assert cells(game)[:2] == [sword, cap]
    seat.click("Sort by rarity")
    assert cells(game)[:2] == [cap, sword]


def test_refusals_say_why_and_change_nothing(sit, game):
    cap = outfit(game.world, game.player, game.id("leather_cap"))
    pack(game, *["healing_tonic"] * len(cells(game)))
    seat = opened(sit, game)
    assert "You are not hurt" in seat.said
    seat.keys("enter", "left", "left", "enter")
    assert "Your bag is full" in seat.said
    assert sounded(seat, "ui_denied")
    assert wearing(game) == {"head": cap}
    assert None not in cells(game)


def test_a_tonic_is_used_up(sit, game):
    pack(game, "healing_tonic")
    damage(game.world, game.player, 30, game.player)
    seat = opened(sit, game)
    seat.keys("enter")
    assert health_of(game.world, game.player) == 1
    assert not carried(game.world, game.player)


def test_what_is_new_is_marked_until_it_has_been_looked_at(sit, game):
    pack(game, "leather_cap")
    seat = sit(game)
    pack(game, "dagger", "sandals")
    seat.keys("i")
    assert seat.top.cursor == ("bag", 1)
    assert [seat.top.cell_at(("bag", cell)).tile.new for cell in range(3)] == [False, True, True]
    seat.keys("left", "i", "i")
    assert [seat.top.cell_at(("bag", cell)).tile.new for cell in range(3)] == [False, False, True]


def test_the_mouse_drags_between_cells_slots_and_the_ground(sit, game):
    cap, boots = pack(game, "leather_cap", "trail_boots")
    seat = opened(sit, game)
    hands = Hands(seat, Device.MOUSE, None)
    drag(hands, ("bag", 0), ("bag", 12))
    assert cells(game)[12] == cap
    drag(hands, ("bag", 12), ("worn", "feet"))
    assert wearing(game) == {"head": cap}
    drag(hands, ("worn", "head"), ("bag", 7))
    assert (wearing(game), cells(game)[7]) == ({}, cap)
    drag(hands, ("bag", 7), (1200, 300))
    assert (seat.top.held, cells(game)[7]) == (None, cap)
    drag(hands, ("bag", 1), ("drop", None))
    assert [loose.item for _, loose in game.world.each(Loose)] == [boots]


def test_a_full_bag_makes_its_pictures_a_few_to_a_frame(sit, game, monkeypatch):
    monkeypatch.setattr(icons, "_drawn", {})  # or those that earlier tests made would serve
    seat, made, real = sit(game), [], icons.sticker_of
    fill_bag(seat.app.session.play)
    monkeypatch.setattr(icons, "sticker_of", lambda *args: made.append(game) or real(*args))
    seat.app.controls.tap("key:i")
    for _ in range(14):
        before = len(made)
        seat.frame()
        assert len(made) - before <= 4
    assert len(made) > len({item.thing for item in carried(game.world, game.player)})


@pytest.mark.parametrize(("preset", "device"), [*ONE_HANDED.items(), ("standard", Device.PAD)])
def test_one_hand_opens_the_bag_and_equips(sit, game, preset, device):
    pad, (_, helm) = FakePad(), pack(game, "sandals", "iron_helm")
    hands = hands_on(sit(game, pads=FakePorts(pad)), preset, device, pad)
    hands.do(Action.BAG)
    go_to(hands, ("bag", 1))
    hands.press("left") if device == Device.MOUSE else hands.do(Action.CONFIRM)
    assert wearing(game) == {"head": helm}
    hands.do(Action.BACK)
    assert isinstance(hands.seat.top, RidingScreen)


def test_every_stat_and_slot_has_its_words(content):
    keys = [f"{kind}_{stat}" for stat in get_args(Stat) for kind in ("stat", "bag_about")]
    keys += [f"slot_{slot}" for slot in SLOTS] + [f"bag_{kind}_{by}" for by in SORTS for kind in ("sort", "by")]
    assert [key for key in keys if not content.find(Text, key)] == []


def test_no_card_cuts_a_word_short_or_writes_over_itself(sit, game):
    seat = sit(game)
    fill_bag(seat.app.session.play)
    seat.keys("i")
    seat.app.frame(0.3, seat.size)
    for cell in [cell for shelf in seat.top.shelves for cell in shelf.cells]:
        seat.top.point_at(cell.place)
        seat.frame()
        assert "…" not in seat.said
        for one, other in combinations((label.box for label in seat.app.ui.labels), 2):
            assert not (one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom)


def test_the_pause_menu_leads_to_it(sit, game):
    seat = sit(game)
    seat.keys("escape")
    seat.click("Bag")
    assert isinstance(seat.top, BagScreen)
