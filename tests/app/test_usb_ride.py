"""USB bikes behind hidapi's interface, through the whole application."""

import pytest

from ecs_village.bike.devices import Found, Sort
from ecs_village.bike.usb.lesson import Phase
from ecs_village.bike.usb.ports import udev_rule
from ecs_village.input.controls import Typed
from ecs_village.ui.bike.learn import LearnScreen, learn_screen
from ecs_village.ui.bike.lost import LostBike
from ecs_village.ui.bike.setup import bike_screen
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.typing_screen import TypingScreen
from tests.fake_hid import Concept2, FakeHid, Gadget, axis, counter, held_key, pulse, until
from tests.fake_pad import FakePad, FakePorts

UNKNOWN = Found("usb:f00d:0001", Gadget.name, Sort.UNKNOWN)
STEP_S = 0.25


class Saddle:
    """A seat whose frames keep step with the gadget's clock. `also` does what the system makes of its reports."""

    def __init__(self, sit, game, content, home, gadget, also=lambda: None, **options):
        self.gadget, self.hid, self.also = gadget, FakeHid(gadget), also
        self.seat = sit(game, buses=[self.hid.bus(content, home / "devices")], **options)
        self.app = self.seat.app

    def pedal(self, rpm, seconds):
        self.gadget.wanted_rpm = rpm
        for _ in range(round(seconds / STEP_S)):
            self.hid.advance(STEP_S)
            self.also()
            self.app.frame(STEP_S, self.seat.size)

    def wait_for(self, done):
        until(done, lambda: self.app.frame(0.02, self.seat.size))

    def choose(self, label):
        self.wait_for(lambda: label in self.seat.texts)
        self.seat.click(label)

    def follow_the_wizard(self, hard=95):
        lesson, rpm = self.seat.top.lesson, 0
        self.wait_for(lambda: lesson.phase == Phase.REST)
        while lesson.phase not in (Phase.THINKING, Phase.LEARNED, Phase.FAILED):
            assert isinstance(self.seat.top, LearnScreen)
            rpm = 50 if "Pedal gently" in self.seat.texts else hard if "Pedal hard" in self.seat.texts else 0
            self.pedal(rpm, 1)
        self.wait_for(lambda: lesson.phase != Phase.THINKING)
        self.seat.frame()

    def learn(self, **riding):
        self.app.ui.open(learn_screen(self.app.ui, UNKNOWN))
        self.follow_the_wizard(**riding)


@pytest.fixture
def mount(sit, game, content, home):
    return lambda gadget, *also, **options: Saddle(sit, game, content, home, gadget, *also, **options)


@pytest.mark.parametrize("make", [Concept2, axis, counter, pulse, held_key])
def test_a_bike_is_found_moves_the_player_is_unplugged_and_the_ride_goes_on(mount, game, make):
    saddle = mount(bike := make())
    seat, app = saddle.seat, saddle.app
    app.bikes.change(app.bikes.household.with_cyclist(calibrated=True))
    app.ui.open(bike_screen(app.ui))
    if make is Concept2:
        saddle.wait_for(app.bikes.found)
        saddle.pedal(0, 0.5)
        saddle.choose(next(text for text in seat.texts if text.startswith("Concept2 P")))
    else:
        saddle.choose("Other USB devices")
        saddle.choose(bike.name)
        saddle.follow_the_wizard()
        saddle.choose("Use it")
    saddle.wait_for(lambda: app.bikes.has_pedals)
    seat.keys("escape")
    assert isinstance(seat.top, RidingScreen)

    saddle.pedal(80, 4)
    outing, live = app.cycling.outing, app.bikes.live
    assert game.rider.distance_m > 5
    assert (live.cadence_rpm is None) == (make in (axis, held_key))
    assert (live.power_w is None) == (live.estimated_w is not None) == (make is not Concept2)

    saddle.hid.unplug(bike)
    saddle.pedal(80, 2)
    tick, distance_m = game.world.tick, game.rider.distance_m
    saddle.pedal(80, 0.5)
    assert isinstance(seat.top, LostBike)
    assert bike.name[:8] in seat.said
    assert game.world.tick == tick

    bike.rpm = bike.wanted_rpm = 0
    saddle.hid.plug(bike)
    saddle.wait_for(lambda: isinstance(seat.top, RidingScreen))
    saddle.pedal(80, 4)
    assert game.rider.distance_m > distance_m + 5
    assert app.cycling.outing is outing is not None
    assert not getattr(bike, "complaints", [])


def test_a_bike_that_is_a_keyboard_never_works_a_menu_until_it_is_unplugged(mount):
    def press():
        if bike.rpm > 10:
            controls.tap("key:escape")

    saddle = mount(bike := held_key(0x29), press)
    seat, controls = saddle.seat, saddle.app.controls
    saddle.learn()
    assert "ESCAPE" in seat.said
    seat.keys("enter")
    saddle.pedal(80, 1)
    assert isinstance(seat.top, RidingScreen)
    saddle.hid.unplug(bike)
    saddle.wait_for(lambda: not controls.ignored)


def test_nor_does_it_type(mount):
    saddle = mount(held_key(0x1A))
    saddle.learn()
    saddle.seat.keys("enter")
    saddle.app.ui.open(typing := TypingScreen(saddle.app.ui, "Name", "", print))
    saddle.wait_for(lambda: saddle.app.controls.ignored)
    for letter in "waWb":
        saddle.app.controls.post(Typed(letter))
    saddle.seat.frame()
    assert typing.text == "ab"


def test_a_bike_that_is_a_pad_keeps_all_but_its_pedals(mount, game):
    def move():
        pad.pull("right", bike.rpm / 100)
        pad.tilt("left", (bike.steering - 128) / 100, 0)

    pad = FakePad()
    pad.guid = "030000000df000000100000001000000"
    saddle = mount(bike := axis(), move, pads=FakePorts(pad))
    saddle.learn()
    assert saddle.seat.top.lesson.profile.mutes == ("pad:rt",)
    pad.tap("a")
    saddle.seat.wait(0.1)
    saddle.app.ui.open(dialog := bike_screen(saddle.app.ui))
    saddle.app.bikes.change(saddle.app.bikes.household.with_cyclist(calibrated=True))
    saddle.wait_for(lambda: saddle.app.bikes.has_pedals)
    dialog.select(1, 0)
    saddle.pedal(0, 2)
    saddle.pedal(95, 2)
    assert dialog.row == 0
    pad.nudge_dpad(0, -1)
    saddle.seat.frame()
    assert dialog.row == 1


def test_the_wizard_says_why_it_failed_starts_again_and_waits_for_a_lost_device(mount, home):
    saddle = mount(bike := axis())
    saddle.learn(hard=51)
    assert "looked the same" in saddle.seat.said
    saddle.seat.keys("enter")
    assert "Keep still" in saddle.seat.texts
    saddle.hid.unplug(bike)
    saddle.wait_for(lambda: "Plug it in" in saddle.seat.texts)
    saddle.seat.keys("escape")
    assert isinstance(saddle.seat.top, RidingScreen)
    assert not saddle.app.bikes.attached
    assert not (home / "devices").exists()


def test_a_profile_that_cannot_be_saved_still_serves(mount, home):
    saddle = mount(counter())
    home.mkdir(exist_ok=True)
    (home / "devices").write_text("in the way")
    saddle.learn()
    saddle.seat.keys("enter")
    assert "could not be saved" in saddle.seat.said
    saddle.wait_for(lambda: saddle.app.bikes.has_pedals)


def test_a_key_that_is_held_all_through_the_end_of_the_wizard_still_counts(mount):
    saddle = mount(held_key())
    saddle.learn()
    saddle.pedal(80, 1)
    saddle.choose("Use it")
    saddle.wait_for(lambda: saddle.app.bikes.live.pedalling)


def test_the_wizard_shows_the_rule_for_a_forbidden_device_and_a_bad_profile_is_a_notice(mount, home):
    (home / "devices").mkdir(parents=True)
    (home / "devices" / "bad.yaml").write_text("mine: {vendor: f00d, signal: axsi}")
    saddle = mount(bike := axis())
    bike.refusal = "Permission denied"
    saddle.app.ui.open(learn_screen(saddle.app.ui, UNKNOWN))
    saddle.wait_for(lambda: "Not allowed" in saddle.seat.texts and "left out" in saddle.seat.said)
    assert udev_rule(UNKNOWN.key) in (None, *saddle.seat.texts)
    bike.refusal = None
    saddle.wait_for(lambda: "Keep still" in saddle.seat.texts)
