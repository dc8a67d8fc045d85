"""Quests, the journal and the map, with nothing but a pad."""

import math

import pytest

from ecs_village.core.geometry import clamp, heading_to, wrap_angle
from ecs_village.sim.goals import Marker
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.offering import QuestBoard
from ecs_village.sim.quests.quest import QuestLog, in_hand
from ecs_village.ui.actions import Action
from ecs_village.ui.bindings import with_preset
from ecs_village.ui.input_names import Device
from ecs_village.ui.riding import RidingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.quests import aim, hamlet, offered
from tests.ring_road import ring_road
from tests.village import found


def with_a_pad(sit, game, preset="standard"):
    pad = FakePad()
    seat = sit(game, pads=FakePorts(pad))
    seat.app.change_settings(with_preset(seat.app.ui.content, seat.app.settings, f"base:{preset}"))
    seat.app.controls.device = Device.PAD
    return seat, Hands(seat, Device.PAD, pad)


def talk(hands, game, quest):
    game.stand(*meeting_place(game.world, quest.giver))
    hands.seat.wait(0.2)
    hands.do(Action.INTERACT)
    hands.seat.wait(0.2)


def held(game):
    return [quest for _, quest in in_hand(game.world, game.player)]


@pytest.mark.parametrize("preset", ["standard", "left_half_pad"])
def test_take_track_abandon_and_hand_in(sit, game, preset):
    green, _ = hamlet(game)
    seat, hands = with_a_pad(sit, game, preset)
    seat.frame()
    assert "Map and more" in seat.texts
    assert "Journal" not in seat.texts
    quests = []
    for template in ("first_supper", "stray_lambs"):
        quests.append(offered(game, green, template)[1])
        talk(hands, game, quests[-1])
        hands.choose("I'll do it")
    supper, lambs = quests
    assert held(game) == [lambs, supper]

    hands.do(Action.JOURNAL)
    hands.choose(supper.title)
    assert held(game) == [supper, lambs]
    hands.do(Action.MENU_DOWN)
    hands.do(Action.EXTRA)
    hands.choose(seat.app.ui.words("journal_abandon"))
    assert held(game) == [supper]
    hands.do(Action.BACK)

    hands.do(Action.MAP)
    hands.do(Action.NEXT_TAB)
    hands.do(Action.EXTRA)
    hands.do(Action.CONFIRM)
    assert game.world.get(game.player, Marker).place == aim(game).place
    hands.do(Action.CONFIRM)
    assert not game.world.find(game.player, Marker)
    hands.do(Action.BACK)

    for place in list(supper.places):
        game.stand(*place)
        seat.wait(0.1)
    talk(hands, game, supper)
    assert supper.thanks in seat.said
    hands.do(Action.BACK)
    assert isinstance(seat.top, RidingScreen)
    hands.do(Action.JOURNAL)
    hands.do(Action.NEXT_TAB)
    assert seat.top.selected.label == supper.title
    assert seat.app.controls.device == Device.PAD


def test_a_race_is_ridden_with_the_stick(sit, content):
    game = ring_road(content)
    green = found(game)
    game.world.timers[QuestBoard].cancel(green)
    game.settle()
    _, race = offered(game, green, "sprint")
    seat, hands = with_a_pad(sit, game)
    talk(hands, game, race)
    assert f"{race.count - 1} gates" in seat.texts
    hands.choose("I'll do it")
    for _ in range(2000):
        if game.world.get(game.player, QuestLog).bests:
            break
        off = wrap_angle(game.at.heading - heading_to((game.at.x, game.at.z), aim(game).place))
        turn = clamp(2 * off, -1.2, 1.2)
        hands.pad.tilt("left", math.sin(turn), math.cos(turn))
        seat.app.frame(0.1, (0, 0))
    hands.do(Action.JOURNAL)
    hands.do(Action.PREVIOUS_TAB)
    (best,) = game.world.get(game.player, QuestLog).bests.values()
    assert seat.top.selected.label == best.name


@pytest.mark.parametrize("preset", ["standard", "left_half_pad"])
def test_in_a_menu_the_quick_menu_offers_no_screens(sit, game, preset):
    seat, hands = with_a_pad(sit, game, preset)
    hands.do(Action.PAUSE)
    hands.do(Action.QUICK_MENU)
    assert not {Action.MAP, Action.JOURNAL, Action.BUILD} & set(seat.top.actions)
