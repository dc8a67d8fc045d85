import pytest

from ecs_village.input.bindings import DEFAULTS
from ecs_village.input.controls import Controls
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.settings import Settings

UP, DOWN = Action.MENU_UP, Action.MENU_DOWN


@pytest.fixture
def controls():
    return Controls(Settings())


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


def test_nothing_that_moves_the_player_is_bound_in_a_menu_but_to_going_back():
    moving = (Action.FORWARD, Action.BRAKE, Action.LEFT, Action.RIGHT, Action.SPRINT)
    sources = {source for action in moving for source in DEFAULTS[Context.RIDING][action]}
    assert {action for action, bound in DEFAULTS[Context.MENU].items() if sources & set(bound)} == {Action.BACK}


@pytest.mark.parametrize("context", Context)
def test_no_input_means_two_things_and_a_pad_can_do_everything(context):
    sources = [source for bound in DEFAULTS[context].values() for source in bound]
    assert len(sources) == len(set(sources))
    assert all(any(source.startswith("pad:") for source in bound) for bound in DEFAULTS[context].values())


def test_a_stick_has_a_dead_zone_and_gives_effort_by_degrees(controls):
    def axes(x, y):
        controls.tilt("left", x, y)
        return controls.axes(0.01, Context.RIDING)

    assert (axes(0.13, 0.13).move, controls.on_pad) == ((0, 0), False)
    assert 0 < axes(0, 0.25).effort < axes(0, 0.6).effort < axes(0, 1).effort == 0.75
    assert axes(0.7, 0.7).effort == pytest.approx(0.75)
    assert (axes(0, -1).brake, axes(1, -0.2).brake) == (True, False)
