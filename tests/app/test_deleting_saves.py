"""The Load screen deletes a save, after asking."""

import errno
from pathlib import Path

import pytest

from ecs_village.saves.savefile import capture, write_save
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.input_names import Device
from ecs_village.ui.presets import preset_table
from tests.fake_pad import FakePad, FakePorts


@pytest.fixture
def quick(game, home):
    (home / "saves").mkdir(parents=True)
    write_save(path := home / "saves" / "quick.village", capture(game.world, "ab", "quick"))
    return path


def at_load(sit, **options):
    seat = sit(**options)
    seat.click("Load")
    return seat


@pytest.mark.parametrize("answer", ["enter", "escape"])
def test_the_default_is_to_keep_it(sit, quick, answer):
    seat = at_load(sit)
    seat.keys("x")
    assert "Delete this save? Quick save: " in seat.said
    seat.keys(answer)
    assert quick.exists()
    assert seat.top.title == "Load"


def test_a_deleted_save_leaves_the_list_and_the_title(sit, quick):
    seat = at_load(sit)
    seat.keys("x", "down", "enter")
    assert not quick.exists()
    assert {"Save deleted", "Nothing has been saved yet."} <= set(seat.texts)
    seat.keys("escape")
    assert not seat.top.choices[0].enabled


def test_the_mouse_deletes_a_damaged_save_and_no_other(sit, quick):
    (damaged := quick.with_name("torn.village")).write_bytes(b"PK")
    seat = at_load(sit)
    seat.keys("down")
    seat.click("Delete")
    assert "torn.village" in seat.texts
    seat.click("Delete")
    assert (damaged.exists(), quick.exists()) == (False, True)


def test_a_pad_deletes(sit, quick):
    seat = at_load(sit, pads=FakePorts(pad := FakePad()))
    for press in (lambda: pad.tap("x"), lambda: pad.nudge_dpad(0, -1), lambda: pad.tap("a")):
        press()
        seat.wait(0.1)
    assert not quick.exists()


@pytest.mark.parametrize(
    ("preset", "device"),
    [
        ("left_hand", Device.KEY),
        ("right_hand", Device.KEY),
        ("left_half_pad", Device.PAD),
        ("right_half_pad", Device.PAD),
    ],
)
def test_one_hand_deletes(sit, quick, content, preset, device):
    seat = at_load(sit)
    seat.app.change_settings(seat.app.settings.model_copy(update={"preset": f"base:{preset}"}))
    menu = preset_table(content, preset, device)[Context.MENU]
    for action in (Action.EXTRA, Action.MENU_DOWN, Action.CONFIRM):
        seat.app.controls.tap(f"{device}:{menu[action][0]}")
        seat.wait(0.1)
    assert not quick.exists()


def test_a_failure_is_told_plainly(sit, quick, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    seat = at_load(sit)
    with monkeypatch.context() as patched:
        patched.setattr(Path, "unlink", refuse)
        seat.keys("x", "down", "enter")
    assert "Read-only file system: quick.village is still there" in seat.said
    seat.keys("enter")
    assert "Quick save" in seat.texts


def test_a_save_written_again_since_it_was_listed_is_kept(sit, quick, game):
    seat = at_load(sit)
    game.step()
    write_save(quick, capture(game.world, "ab", "quick"))
    seat.keys("x", "down", "enter")
    assert quick.exists()
    assert "has just been saved again" in seat.said


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (800, 600)])
def test_the_notice_of_a_damaged_save_keeps_off_the_title_card(sit, quick, size):
    quick.write_bytes(b"")
    seat = sit(size=size)
    notice = next(label.box for label in seat.app.ui.labels if label.text.startswith("quick.village"))
    card_right = seat.label("ECS Village").box.middle_x + 210
    assert notice.x - 46 > card_right  # its tick or cross comes before the text
