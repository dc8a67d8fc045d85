import math

import pytest

from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.input.controls import Controls
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.things import Identity
from ecs_village.sim.work import Working
from ecs_village.ui.actions import HELD, Action, Axes, Context, actions_in, quick_actions_in
from ecs_village.ui.bindings import Bindings, with_preset
from ecs_village.ui.input_names import LONG, Device
from ecs_village.ui.presets import Preset
from ecs_village.ui.quick_menu import QuickMenu
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.screen import Screen
from ecs_village.ui.settings import Settings
from tests.fake_bike import on_a_bike
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.sandbox import Sandbox

ONE_HANDED = {
    "left_hand": Device.KEY,
    "right_hand": Device.KEY,
    "mouse_only": Device.MOUSE,
    "left_half_pad": Device.PAD,
    "right_half_pad": Device.PAD,
}
WAYS = ("up", "down", "left", "right")
IN_REACH = {
    "left_hand": {*"1234qwertasdfgzxcv", "escape", "tab", "shift", "ctrl", "space", "f1", "f2", "f5"},
    "right_hand": {*"ikolp", *WAYS, "enter", "backspace", "shift", "ctrl", "comma", "period", "slash", "minus", "equal"}
    | {"bracketleft", "bracketright", "delete", "end", "f11"},
    "left_half_pad": {"lb", "lt", "ls", "view", *(f"{part}_{way}" for part in ("left", "dpad") for way in WAYS)},
    "right_half_pad": {*"abxy", "rb", "rt", "rs", "start", *(f"right_{way}" for way in WAYS)},
}


def hands_on(seat, preset, device, pad=None):
    seat.app.change_settings(with_preset(seat.app.ui.content, seat.app.settings, f"base:{preset}"))
    seat.app.controls.device = device
    seat.frame()
    return Hands(seat, device, pad)


def run_until(seat, done, most_s=200):
    for _ in range(most_s * 3):
        if done():
            return
        seat.app.frame(1 / 3, (0, 0))  # a window with no size is not drawn
    raise AssertionError("it never happened")


def gather(hands, game, good, count):
    while game.stock[good] < count:
        thing, place = nearest_source(game.world, game.player, game.id(good))
        for _ in range(900):
            if game.prompt and game.prompt.target.thing == thing:
                break
            off = wrap_angle(game.at.heading - heading_to((game.at.x, game.at.z), place))
            hands.steer(0 if abs(off) < 0.2 else math.copysign(1, off))
            if abs(off) < 0.2 and not game.rider.effort:
                hands.do(Action.FORWARD)
            hands.seat.app.frame(1 / 30, (0, 0))
        hands.steer(0)
        hands.do(Action.BRAKE)
        hands.do(Action.INTERACT)
        assert game.world.find(game.player, Working)
        run_until(hands.seat, lambda: not game.world.find(game.player, Working))
        hands.seat.frame()


def build(hands, game, name):
    seat = hands.seat
    hands.do(Action.BUILD)
    for _ in range(4):
        if name not in seat.texts:
            hands.do(Action.NEXT_TAB)
    hands.choose(name)
    heading = seat.top.heading
    hands.do(Action.TURN_LEFT)
    assert seat.top.heading > heading
    for attempt in range(60):
        if not seat.top.reason:
            break
        if hands.device == Device.MOUSE:
            hands.point(0.2 + attempt % 7 * 0.1, 0.2 + attempt % 5 * 0.1)
            seat.wait(0.1)
        else:
            hands.do(Action.FORWARD)
    hands.do(Action.CONFIRM)
    run_until(seat, lambda: not game.world.each(ConstructionStage))
    seat.frame()


@pytest.mark.parametrize(("preset", "device"), ONE_HANDED.items())
def test_one_hand_builds_a_cabin_from_nothing(sit, content, preset, device):
    scenery = [("rock", 3 + 4 * step, 7) for step in range(5)] + [("oak", -4 - 4 * step, 9) for step in range(6)]
    game, pad = Sandbox.flat(content, scenery=scenery, size_m=128), FakePad()
    hands = hands_on(sit(game, pads=FakePorts(pad)), preset, device, pad)
    assert not game.stock
    gather(hands, game, "stone", 12)
    gather(hands, game, "wood", 20)
    build(hands, game, "Village green")
    build(hands, game, "Cabin")
    built = {game.world.get(each, Identity).thing for each, _ in game.world.each(Building)}
    assert built == {"base:village_green", "base:cabin"}
    assert hands.used <= IN_REACH.get(preset, {"left", "right", "wheel_up", "wheel_down"})


class Witness(Screen):
    """Notes what reaches a screen."""

    pauses = True

    def __init__(self, ui, context):
        super().__init__(ui)
        self.context, self.seen, self.axes = context, [], Axes()

    def handle(self, action):
        self.seen.append(action)

    def update(self, dt, axes):
        self.axes = axes if axes != Axes() else self.axes


@pytest.mark.parametrize(("preset", "device"), [*ONE_HANDED.items(), *(("standard", each) for each in Device)])
def test_every_action_can_be_done_in_every_context(sit, preset, device):
    pad = FakePad()
    seat = sit(pads=FakePorts(pad))
    hands, app = hands_on(seat, preset, device, pad), seat.app
    if device != Device.MOUSE:
        seat.size = 0, 0
    app.quick_save = lambda: witness.seen.append(Action.QUICK_SAVE)
    app.change_settings = lambda _: witness.seen.append(Action.FULL_SCREEN)
    for context in Context:
        for action in (*quick_actions_in(context), Action.QUICK_MENU):
            if device == Device.MOUSE and app.controls.bindings.gesture(context, action):
                continue
            app.ui.show_only(witness := Witness(app.ui, context))
            app.controls.latches.clear()
            if action == Action.SPRINT:
                app.controls.perform(Action.FORWARD)
            hands.do(action)
            if action == Action.QUICK_MENU:
                assert isinstance(seat.top, QuickMenu)
            elif action in HELD:
                assert witness.axes.sprint or action != Action.SPRINT or preset == "standard", (context, action)
                assert witness.axes != Axes(), (context, action)
                app.controls.axes(1, context)
            else:
                assert witness.seen == [action], context
    assert hands.used <= IN_REACH.get(preset, hands.used)


def test_no_preset_has_a_conflict_or_changes_another_device(content):
    assert {each.partition(":")[2] for each in content.all(Preset)} == {"standard", *ONE_HANDED}
    standard = Bindings(content, Settings())
    for preset in ("standard", *ONE_HANDED):
        bindings = Bindings(content, Settings(preset=preset))
        assert not bindings.restored
        for where in ((device, each, action) for device in Device for each in Context for action in actions_in(each)):
            assert not bindings.rivals(*where), where
            assert where[0] == ONE_HANDED.get(preset) or bindings.inputs(*where) == standard.inputs(*where)


def test_hints_show_the_real_button_or_the_way_to_it(content):
    controls = Controls(Settings(preset="mouse_only", pointer_steering=True), content)
    glyphs = [controls.glyph(Context.RIDING, action) for action in (Action.BUILD, Action.LEFT, Action.PHOTO)]
    assert [LONG * glyph.long + glyph.name for glyph in glyphs] == ["long left", "point", "right"]
    controls.tap("key:w")
    assert controls.glyph(Context.RIDING, Action.BUILD).name == "b"


def test_a_menu_is_worked_exactly_while_pedalling_hard(sit, game):
    game.give(game.found(), wood=300, stone=300)
    seat, bike = on_a_bike(sit, game, power_w=400, cadence_rpm=115, every_s=0.03)
    hands = hands_on(seat, "left_hand", Device.KEY)
    seat.wait(0.5)
    assert game.rider.effort > 1.5
    hands.do(Action.BUILD)
    seat.top.select(0, 0)
    visited = []
    for index, action in enumerate((Action.MENU_DOWN, Action.MENU_DOWN, Action.MENU_UP, Action.NEXT_TAB)):
        bike.pedal(power_w=350 + 100 * index)
        hands.do(action)
        seat.wait(0.6)
        visited.append((seat.top.tab, seat.top.row))
    assert visited == [(0, 1), (0, 2), (0, 1), (1, 0)]
    hands.do(Action.BACK)
    assert isinstance(seat.top, RidingScreen)


def test_cruise_control_has_no_say_on_a_bike(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=0, cadence_rpm=0)
    hands_on(seat, "left_hand", Device.KEY).do(Action.FORWARD)
    seat.wait(0.5)
    assert game.rider.speed == 0


def test_a_pad_rides_on_when_the_window_loses_focus(sit, game):
    pad = FakePad()
    seat = sit(game, pads=FakePorts(pad))
    pad.tilt("left", 0, 1)
    Hands(seat, Device.PAD, pad).desk.on_deactivate()
    seat.wait(1)
    assert game.rider.speed > 3
