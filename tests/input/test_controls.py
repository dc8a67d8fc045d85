import pytest

from ecs_village.input.controls import Controls, Typed
from ecs_village.ui.actions import MOVING, Action, Context
from ecs_village.ui.input_names import Device
from ecs_village.ui.settings import Settings

UP, DOWN = Action.MENU_UP, Action.MENU_DOWN


@pytest.fixture
def controls(content):
    return Controls(Settings(), content)


def during(controls, seconds, context=Context.MENU):
    return [action for _ in range(round(seconds * 100)) for action in controls.events(0.01, lambda: context)]


def test_one_press_is_one_step_and_a_held_key_repeats_after_four_tenths_of_a_second(controls):
    controls.press("key:down")
    controls.press("key:down")  # the system's own auto-repeat
    assert during(controls, 0.4) == [DOWN]
    assert during(controls, 0.01) == [DOWN]
    assert during(controls, 0.3) == [DOWN] * 3
    controls.release("key:down")
    assert during(controls, 1) == []


def test_a_different_key_acts_at_once_and_takes_over_the_repeat(controls):
    controls.press("key:down")
    during(controls, 0.1)
    controls.press("key:up")
    assert during(controls, 0.01) == [UP]
    assert set(during(controls, 1)) == {UP}


def test_quick_taps_within_one_frame_all_count(controls):
    for source in ("key:down", "key:down", "key:up", "key:w"):
        controls.tap(source)
    assert during(controls, 0.01) == [DOWN, DOWN, UP]
    assert [controls.axes(0.01, Context.RIDING).effort for _ in range(2)] == [0.75, 0]


def test_confirm_never_repeats(controls):
    controls.press("key:enter")
    assert during(controls, 2) == [Action.CONFIRM]


def test_a_key_held_from_before_a_menu_opened_does_not_move_it(controls):
    controls.press("key:down")
    during(controls, 0.1, Context.RIDING)
    assert during(controls, 2) == []


def test_nothing_that_moves_the_player_is_bound_in_a_menu_but_to_going_back(controls):
    bindings = controls.bindings
    moving = [
        (device, part)
        for device in Device
        for action in (*MOVING, Action.SPRINT)
        for part in bindings.inputs(device, Context.RIDING, action)
    ]
    assert {bindings.meaning(device, Context.MENU, part) for device, part in moving} == {None, Action.BACK}


def test_a_long_press_is_one_action_and_a_short_one_another(controls):
    controls.settings = Settings(preset="left_half_pad")
    controls.press("pad:lb")
    assert during(controls, 0.3, Context.RIDING) == []
    controls.release("pad:lb")
    assert during(controls, 1, Context.RIDING) == [Action.INTERACT]
    controls.press("pad:lb")
    assert during(controls, 2, Context.RIDING) == [Action.DEMOLISH]
    controls.release("pad:lb")
    assert during(controls, 1) == []


def riding(controls, *taps):
    """The axes once the hand has let go."""
    for source in taps:
        controls.tap(source)
    for _ in range(2):
        during(controls, 0.01, Context.RIDING)
        axes = controls.axes(1, Context.RIDING)
    return controls.axes(1, Context.RIDING) if axes.brake else axes


def test_cruise_control_holds_a_key_or_a_sticks_furthest_push_until_the_brake(controls):
    controls.settings = Settings(cruise_control=True)
    assert [riding(controls, key).effort for key in ("key:w", "key:a", "key:s")] == [0.75, 0.75, 0]
    efforts = []
    for tilt in ((1, 0.2), (0, 0), (0, 0.6), (0, 0)):
        controls.tilt("left", *tilt)
        efforts.append(riding(controls).effort)
    assert efforts[1] == 0 < efforts[2] == efforts[3] < 0.75


def test_toggles_start_and_end_a_run_and_a_sprint(controls):
    controls.settings = Settings(toggles=True)
    states = [riding(controls, f"key:{key}") for key in ("w", "shift", "shift", "w")]
    assert [(axes.effort, axes.sprint) for axes in states] == [(0.75, False), (0.75, True), (0.75, False), (0, False)]


def test_an_ignored_key_does_nothing_and_types_nothing(controls):
    controls.ignored = frozenset({"key:e"})
    controls.tap("key:e")
    controls.post(Typed("e"))
    assert during(controls, 1) == []


def test_a_stick_has_a_dead_zone_and_gives_effort_by_degrees(controls):
    def axes(x, y):
        controls.tilt("left", x, y)
        return controls.axes(0.01, Context.RIDING)

    assert (axes(0.13, 0.13).move, controls.on_pad) == ((0, 0), False)
    assert 0 < axes(0, 0.25).effort < axes(0, 0.6).effort < axes(0, 1).effort == 0.75
    assert axes(0.7, 0.7).effort == pytest.approx(0.75)
    assert (axes(0, -1).brake, axes(1, -0.2).brake) == (True, False)


def test_every_punctuation_key_arrives_under_its_name():
    import tests.fake_pad  # noqa: F401  (it sets pyglet's options)
    from ecs_village.input.desk import _source
    from ecs_village.ui.input_names import SIGNS, Device, tidied

    assert {_source(ord(sign)) for sign in SIGNS.values()} == {f"key:{name}" for name in SIGNS}
    assert tidied(Device.KEY, "code_96") == "grave"
