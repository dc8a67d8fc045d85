import numpy as np
import pytest

from ecs_village.ui.clipping import clip_quads
from ecs_village.ui.typing_screen import TypingScreen
from ecs_village.workbench.widgets import Item, PickerPopup
from ecs_village.workbench.widgets.picker import matching
from tests.workbench.sampler import START, Sampler


@pytest.fixture
def seat(at_bench):
    seat = at_bench(with_pack=False)
    seat.bench.open(lambda: Sampler(seat.bench))
    seat.frame()
    return seat


def test_a_drag_is_one_step_and_two_drags_are_two(seat):
    seat.slide("size", 0.8)
    seat.slide("size", 5)
    assert seat.editor.state["size"] == 10
    seat.press("ctrl+z")
    assert seat.editor.state["size"] == 8
    seat.click("Undo")
    assert seat.editor.state == START
    seat.press("ctrl+y", "ctrl+shift+z")
    assert seat.editor.state["size"] == 10


def test_a_number_is_typed_stepped_and_dragged_within_its_limits(seat):
    seat.fill("count", "99")
    assert seat.editor.state["count"] == 20
    seat.click("count less")
    x, y = seat.middle_of("count")
    seat.drag((x, y), (x - 30, y))
    assert seat.editor.state["count"] == 14
    for nonsense in ("many", "nan", "1e999"):
        seat.fill("count", nonsense)
        assert seat.editor.state["count"] == 14
        assert f"“{nonsense}” is not a number." in seat.said


def test_letters_are_text_in_a_field_and_shortcuts_outside_it(seat):
    editor = seat.editor
    seat.click("name")
    seat.type("pond")
    seat.press("left", "backspace", "home", "delete")
    seat.hold("w", 0.2)
    assert (editor.nudges, editor.camera.target, seat.top) == (0, (0, 0, 0), editor)
    seat.click("On")
    assert editor.state == {**START, "name": "od", "on": True}
    seat.press("n")
    assert editor.nudges == 1
    seat.hold("n", 1.0)
    assert editor.nudges > 5


def test_escape_drops_what_was_typed_and_nothing_else(seat):
    seat.click("name")
    seat.type("x")
    seat.press("escape")
    assert seat.top is seat.editor
    assert seat.editor.state == START


def test_the_games_own_keys_mean_nothing_here(seat):
    seat.press("c", "backspace", "b", "e", "x")
    assert seat.top is seat.editor
    assert seat.editor.state == START


def test_what_is_scrolled_out_of_sight_is_neither_drawn_nor_clicked(seat):
    assert "Row 29" not in seat.texts
    seat.wheel(-99, seat.middle_of("On"))
    assert "Row 29" in seat.texts
    assert "On" not in seat.texts
    assert seat.editor.camera.distance == 20
    seat.click_at((1100, 56))
    seat.click("Row 29")
    assert seat.editor.pressed_rows == [29]


def test_a_pad_reaches_every_row_and_works_each_widget(seat):
    gui = seat.editor.gui
    for _ in range(6):
        if gui.focus != "On":
            seat.pad("rb")
    seat.pad("a", "dpad_down", "dpad_right", "dpad_down", "dpad_left", "dpad_down", "a")
    assert seat.editor.state == {**START, "on": True, "size": 2.1, "count": 2}
    assert isinstance(seat.top, TypingScreen)
    seat.top.close()
    seat.pad("dpad_down", "a", "dpad_down", "a")
    assert seat.editor.state["thing"] == seat.editor.items[1].id
    seat.pad(*["dpad_down"] * 30, "a")
    assert seat.editor.pressed_rows == [29]


def test_the_key_that_opens_a_picker_is_not_typed_into_it(seat):
    seat.press("p")
    assert isinstance(seat.top, PickerPopup)
    assert seat.top.picker.query == ""
    seat.type("WOLF")
    seat.frame()
    assert seat.picture.overlay.portrait.model == "base:wolf"
    seat.press("enter")
    assert (seat.top, seat.editor.state["thing"]) == (seat.editor, "base:wolf")
    seat.press("p", "escape")
    assert seat.top is seat.editor


def test_a_picker_in_a_panel(seat):
    seat.pick("cabin")
    assert seat.editor.state["thing"] == "base:cabin"
    seat.fill("things search", "zzz")
    assert "Nothing matches." in seat.texts


def test_search_ignores_accents_and_word_order_and_puts_the_closest_first():
    items = [
        Item("a:1", "Gran cabaña"),
        Item("a:2", "Cabaña grande"),
        Item("a:3", "Cabaña"),
        Item("a:old_well", "Pozo"),
    ]
    assert [each.id for each in matching(items, "cabana")] == ["a:3", "a:2", "a:1"]
    assert [each.label for each in matching(items, "well old")] == ["Pozo"]


def test_a_tip_shows_after_a_rest(seat):
    seat.move(seat.middle_of("On"))
    assert "Whether it is on." not in seat.texts
    seat.wait(0.6)
    assert "Whether it is on." in seat.texts
    seat.click("On")
    seat.wait(0.6)
    assert "Whether it is on." not in seat.texts


def test_what_has_the_focus_shows_no_tip_once_it_is_scrolled_away(seat):
    gui = seat.editor.gui
    gui.focus, gui.shows_focus = "On", True
    seat.wait(0.6)
    assert "Whether it is on." in seat.texts
    gui.scrolls["form"].move_to(100)
    seat.wait(0.6)
    assert "On" in gui.spots
    assert "Whether it is on." not in seat.texts


def test_clipping_cuts_the_picture_with_the_quad():
    quads = np.zeros((2, 16), np.float32)
    quads[:, :8] = (0, 0, 10, 10, 0, 0, 1, 1), (0, 20, 10, 10, 0, 0, 1, 1)
    assert clip_quads(quads, (0, 5), (5, 15))[:, :8].tolist() == [[0, 5, 5, 5, 0, 0.5, 0.5, 1]]
