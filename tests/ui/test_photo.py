import math

import pytest
from PIL import Image

from ecs_village.sim.weather import begin_weather
from ecs_village.ui.riding import RidingScreen
from tests.fake_pad import FakePad, FakePorts


def test_photo_mode_stills_the_game_hides_the_interface_and_gives_everything_back(sit, game):
    seat = sit(game)
    seat.wait(1)
    seat.keys("f2")
    digest, before = game.digest, seat.picture.scene
    seat.keys("r", "r", "r", "r")
    seat.hold("w", 5)
    scene = seat.picture.scene
    assert len(seat.picture.overlay.quads) == 0
    assert scene.days - before.days == pytest.approx(1 / 24)
    assert math.dist(scene.camera.eye, before.camera.eye) == pytest.approx(40, abs=0.5)
    assert game.digest == digest
    seat.hold("up", 1)
    seat.hold("left", 1)
    seat.keys("escape")
    assert isinstance(seat.top, RidingScreen)
    assert seat.picture.scene.camera.eye == pytest.approx(before.camera.eye, abs=0.1)


def test_a_pad_takes_photos_from_the_pause_menu_with_no_interface_in_them(sit, game, home):
    pad = FakePad()
    seat, read_with = sit(game, pads=FakePorts(pad), size=(640, 400)), []
    read = seat.machine.renderer.read
    seat.machine.renderer.read = lambda: read_with.append(seat.picture.overlay) or read()
    pad.tap("start")
    seat.frame()
    for _ in range([choice.label for choice in seat.top.choices].index("Photo mode")):
        pad.nudge_dpad(0, -1)
    for _ in range(3):
        pad.tap("a")
        seat.frame()
    seat.app._photos.close()
    seat.frame()
    assert [Image.open(path).size for path in (home / "photos").iterdir()] == [(640, 400)] * 2
    assert read_with == [None, None]
    assert seat.said.count("Saved in") == 1


def test_a_storm_is_heard_and_stills_the_birds(sit, game):
    seat = sit(game)
    seat.wait(1)
    assert "base:rain" not in seat.machine.output.held
    begin_weather(game.world, game.area, "base:storm", at_once=True)
    seat.wait(0.5)
    seat.heard.clear()
    seat.wait(10)
    assert {"base:rain", "base:gale"} <= set(seat.machine.output.held)
    assert {shot.sound for shot in seat.heard} == {"base:thunder"}
