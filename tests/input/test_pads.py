import os

import pytest

from ecs_village.input.pads import system_pads
from ecs_village.ui.riding import RidingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.sandbox import Sandbox


@pytest.mark.parametrize("triggers", ["axis", "signed", "buttons"])
def test_one_pull_of_any_kind_of_trigger_is_one_step(sit, triggers):
    pad = FakePad(triggers)
    seat = sit(pads=FakePorts(pad))
    for side, row in (("right", 2), ("right", 3), ("left", 2)):
        for share in (0.05, 0.3, 0.6, 0.52, 0.7, 1, 0.4, 0):
            pad.pull(side, share)
            seat.frame()
        assert seat.top.row == row


def test_the_dpad_moves_a_menu_and_the_stick_never_does(sit):
    pad = FakePad()
    seat = sit(pads=FakePorts(pad))
    pad.tilt("left", 0, -1)
    seat.wait(1)
    assert seat.top.row == 1
    pad.nudge_dpad(0, -1)
    seat.frame()
    assert seat.top.row == 2


def test_a_pad_can_come_and_go_and_losing_it_stops_the_game(sit, game):
    ports, pad = FakePorts(), FakePad()
    seat = sit(game, pads=ports)
    assert "Esc" in seat.texts
    ports.plug(pad)
    pad.tilt("left", 0, 1)
    seat.wait(2)
    assert game.at.z > 8
    assert "Esc" not in seat.texts

    ports.unplug(pad)
    seat.frame()
    assert "Paused" in seat.texts
    ports.plug(pad := FakePad())
    pad.tap("start")
    seat.wait(3)
    assert isinstance(seat.top, RidingScreen)
    assert game.rider.speed == 0


def test_a_pad_that_cannot_be_opened_is_passed_over(sit):
    def refuse(*_):
        raise PermissionError

    pad = FakePad()
    pad.device.open = refuse
    assert "Enter" in sit(pads=FakePorts(pad)).texts


@pytest.mark.parametrize(
    ("surface", "rumble", "felt"), [("rock", True, True), ("trail", True, False), ("rock", False, False)]
)
def test_rough_ground_rumbles(sit, content, surface, rumble, felt):
    pad = FakePad()
    seat = sit(Sandbox.flat(content, surface=f"base:{surface}"), pads=FakePorts(pad))
    seat.app.change_settings(seat.app.settings.model_copy(update={"rumble": rumble}))
    seat.wait(0.5)
    assert pad.rumbles == []
    pad.tilt("left", 0, 1)
    seat.wait(2)
    assert bool(pad.rumbles) == felt


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="/dev/input is Linux's")
def test_a_system_without_dev_input_simply_has_no_pads(monkeypatch):
    listdir = os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listdir("/no/such/folder" if path == "/dev/input" else path))
    assert system_pads() is None
