"""Every screen of the game, with nothing but a pad or half of one."""

import re
from functools import partial

import numpy as np
import pytest

from ecs_village.app.screenshot import SCREENS
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.ui.actions import HELD, Action, Context, actions_in
from ecs_village.ui.bag.browsing import Browsing
from ecs_village.ui.bindings import with_preset
from ecs_village.ui.choices import Choices
from ecs_village.ui.dialog import PAGE, Dialog
from ecs_village.ui.input_names import Device
from ecs_village.ui.typing_screen import TypingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.sandbox import Sandbox

PRESETS = "standard", "left_half_pad", "right_half_pad"
SIDEWAYS = Action.MENU_LEFT, Action.MENU_RIGHT
MOVES = Action.MENU_UP, Action.MENU_DOWN, *SIDEWAYS, Action.PREVIOUS_TAB, Action.NEXT_TAB
OF_THE_DESK = re.compile(r"\b(Enter|Esc|Shift|Space|Backspace|Ctrl|Tab|F\d+|[Cc]lick|[Ww]heel)\b")


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 3)], size_m=96)
    game.give(game.found(), wood=300, stone=300)
    game.settle(1, at=(0, -6))
    return game


@pytest.fixture
def hands(sit, game):
    pad = FakePad()
    return Hands(sit(game, pads=FakePorts(pad)), Device.PAD, pad)


def use(hands, preset):
    app = hands.seat.app
    app.controls.settings = with_preset(app.ui.content, app.settings, f"base:{preset}")


def controls_of(screen):
    """The attributes that hold its focus, and their values at each of its controls."""
    match screen:
        case Dialog():
            places = {
                (tab, *divmod(at, PAGE)) for tab, each in enumerate(screen._tabs) for at in range(len(each.entries))
            }
            return ("tab", "page", "row"), places | {(tab, 0, 0) for tab in range(len(screen._tabs))}
        case Choices():
            return ("row",), {(row,) for row in range(len(screen.choices))}
        case Browsing():
            return ("cursor",), {(place,) for place in screen._cells}
        case TypingScreen():
            return ("_at",), {((row, at),) for row, keys in enumerate(screen._keys) for at in range(len(keys))}
    return (), {()}


def reached(seat, names, moves):
    """Wherever the focus can be taken without choosing or changing anything. Each step must be heard."""
    screen = seat.top
    if isinstance(screen, Dialog):  # or each step would list its entries afresh
        screen._source = partial(list, screen._tabs)
    seen = [tuple(getattr(screen, name) for name in names)]
    for place in seen if names else ():
        for action in (*moves, Action.CONFIRM):
            vars(screen).update(zip(names, place, strict=True))
            entry = screen.selected if isinstance(screen, Dialog) else True
            if (action == Action.CONFIRM and entry) or (action in SIDEWAYS and getattr(entry, "adjust", None)):
                continue
            if isinstance(screen, Browsing) and action not in MOVES[:4]:  # its tab buttons sort the bag
                continue
            cues = []
            seat.app.cue = cues.append
            screen.handle(action)
            now = tuple(getattr(screen, name) for name in names)
            assert now == place or cues, (place, action)
            seen += [now] * (now not in seen)
    return set(seen)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_control_can_be_reached_and_every_screen_left(hands, screen):
    seat = hands.seat
    SCREENS[screen](seat.app.ui, seat.app.session.play)
    seat.wait(0.1)
    assert screen in ("settings", "buttons") or not OF_THE_DESK.search(seat.said)

    def with_buttons(preset):
        use(hands, preset)
        return tuple(action for action in MOVES if hands.inputs(action))

    names, controls = controls_of(seat.top)
    for moves in {with_buttons(preset) for preset in PRESETS}:
        assert controls <= reached(seat, names, moves), moves

    use(hands, PRESETS[len(screen) % len(PRESETS)])
    seat.top.age_s += 1  # one that opens by itself is deaf for a moment
    for _ in seat.app.ui.screens[1:]:
        hands.do(Action.BACK)
    assert seat.app.ui.screens == [seat.top]


@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_is_not_riding_has_a_button_to_back_out(hands, preset):
    use(hands, preset)
    for context in set(Context) - {Context.RIDING, Context.FIGHTING}:
        assert hands.seat.app.controls.bindings.inputs(Device.PAD, context, Action.BACK), context


def test_the_directions_of_one_stick_are_one_glyph(hands):
    seat = hands.seat
    SCREENS["placing"](seat.app.ui, seat.app.session.play)
    seat.wait(0.1)
    assert "Move" in seat.texts
    assert seat.texts.count("L") == 1


def test_a_ghost_begins_on_ground_that_will_do_although_the_rider_is_on_a_hillside(sit, content):
    game = Sandbox.flat(content, height=lambda x, z: 2.0 + 0.6 * np.clip(z + 18, 0, 50))
    game.give(wood=8, stone=8)
    game.do(StartPlacing, game.id("village_green"))
    seat = sit(game)
    assert (seat.top.reason, seat.top.place[1] < -18) == (None, True)


def test_with_nothing_at_hand_every_action_is_still_answered_by_a_sound(sit, content):
    seat = sit(Sandbox.flat(content))
    seen_at_once = Action.ZOOM_IN, Action.ZOOM_OUT, Action.FULL_SCREEN
    silent = []
    for action in set(actions_in(Context.RIDING)) - {*HELD, *seen_at_once, Action.INTERACT}:
        seat.heard.clear()
        seat.app.controls.perform(action)
        seat.wait(0.07)
        if action == Action.QUICK_SAVE:
            seat.settle()
        silent += [action] * all(shot.sound == "base:land" for shot in seat.heard)
        del seat.app.ui.screens[1:]
    assert not silent
