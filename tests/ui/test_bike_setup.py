import random

import pytest

from ecs_village.bike.demo import DemoBus
from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.bike.household import Household
from ecs_village.bike.usb.ports import udev_rule
from ecs_village.sim.things import Position
from ecs_village.ui.bike.calibrating import CalibrationScreen
from ecs_village.ui.bike.setup import SetupScreen, bike_screen
from ecs_village.ui.bike.tuning import STEPS
from tests.fake_bike import FakeBus
from tests.fake_pad import FakePad, FakePorts
from tests.sandbox import Sandbox


@pytest.fixture
def bus():
    return FakeBus()


@pytest.fixture
def seat(sit, game, bus):
    return set_up(sit(game, buses=[bus, DemoBus()]))


def set_up(seat):
    seat.app.ui.open(bike_screen(seat.app.ui))
    seat.wait(0.3)
    return seat


def connect(seat, device):
    seat.wait(0.3)
    seat.click(device.found.name)
    seat.wait(0.3)
    return device


def pass_time(seat, seconds):
    """In long frames, and with nothing drawn."""
    for _ in range(round(seconds * 3)):
        seat.app.frame(1 / 3, (0, 0))
    seat.frame()


def skip(seat, seconds):
    seat.top.calibration.pedalled_s += seconds


def type_in(seat, text):
    seat.top.typed(text)
    seat.keys("enter")


def cyclist(seat):
    return seat.app.bikes.household.cyclist


def test_a_first_timer_goes_from_the_title_to_a_calibrated_bike_with_the_pad_alone(sit, bus):
    pad = FakePad()
    seat = sit(pads=FakePorts(pad), buses=[bus])

    def press(*buttons):
        for button in buttons:
            pad.nudge_dpad(0, -1) if button == "down" else pad.tap(button)
            seat.wait(0.1)

    for _ in seat.top.choices:
        if "bike" not in seat.top.choices[seat.top.row].label.lower():
            press("down")
    press("a")
    assert "Turn the pedals to wake it" in seat.said
    bus.add("Spinner", power_w=200, cadence_rpm=88)
    seat.wait(0.3)
    press("a", "a")
    seat.wait(0.5)
    assert "Fit the game to Rider?" in seat.texts
    press("a")
    assert "if you feel unwell" in seat.said
    skip(seat, 175)
    pass_time(seat, 6)
    assert "Your threshold is 190 W" in seat.texts
    press("a")
    assert {"200", "88", "Ready to ride"} <= set(seat.texts)
    press("a")
    assert len(seat.app.ui.screens) == 1
    seat.app.close()
    household = sit(buses=[bus]).app.bikes.household
    assert (household.cyclist.threshold_w, [each.name for each in household.devices]) == (190, ["Spinner"])


def test_a_90_w_and_a_250_w_rider_who_calibrate_ride_equally_fast(sit, content, bus):
    bike, distances = bus.add(power_w=0), []
    for watts in (90, 250):
        game = Sandbox.flat(content)
        seat, luck = sit(game, buses=[bus]), random.Random(watts)
        seat.app.bikes.use(bike.found)
        seat.app.ui.open(CalibrationScreen(seat.app.ui))
        for second in range(0, 184, 4):
            bike.pedal(power_w=watts * (0.5 if second < 60 else 1.05) * luck.gauss(1, 0.03))
            pass_time(seat, 4)
        bike.pedal(power_w=watts * 0.7)
        seat.click("Use it")
        assert cyclist(seat).threshold_w == pytest.approx(watts, rel=0.03)
        start = game.world.get(game.player, Position).z
        seat.wait(2)
        distances.append(abs(game.world.get(game.player, Position).z - start))
    assert distances[0] > 3
    assert distances[0] == pytest.approx(distances[1], rel=0.03)


def test_the_calibration_counts_down_waits_for_the_pedals_and_loads_a_trainer(seat, bus):
    bike = connect(seat, bus.add("Turbo", trainer=True, power_w=100))
    seat.click("Calibrate now")
    light = bike.load.grade
    seat.keys("r")
    assert bike.load.grade > light
    seat.app.cue = (cues := []).append
    skip(seat, 54)
    pass_time(seat, 7)
    assert cues == ["count", "count", "count", "go"]
    bike.pedal(power_w=0)
    pass_time(seat, 3)
    left_s = seat.top.calibration.left_s
    pass_time(seat, 10)
    assert (seat.top.calibration.left_s, bus.scanning) == (left_s, False)
    assert "waiting for you to pedal" in seat.said
    seat.keys("escape")
    assert (bike.load, cyclist(seat).calibrated, type(seat.top)) == (None, False, SetupScreen)


def test_the_simulated_rider_is_labelled_and_never_calibrates_anyone(seat):
    seat.click("Simulated rider")
    seat.wait(0.5)
    assert "Simulated rider · effort" in seat.said
    seat.keys("r", "enter")
    skip(seat, 175)
    pass_time(seat, 6)
    assert "your own threshold stays" in seat.said
    seat.keys("enter")
    assert seat.app.bikes.household == Household()


@pytest.mark.parametrize("leave", [lambda seat: seat.keys("escape"), lambda seat: seat.app.enter(seat.game.game)])
def test_scanning_stops_however_the_screen_goes(seat, bus, leave):
    assert bus.scanning
    leave(seat)
    seat.wait(0.4)
    assert not bus.scanning


def test_the_cursor_stays_on_its_device_while_others_come_and_go(seat, bus):
    first, mine = bus.add("First"), bus.add("Mine")
    seat.keys("down", "down")
    first.unplug()
    seat.app.bikes.use(bus.add("Strap", Sort.HEART).found)
    seat.keys("enter")
    assert mine.is_open
    assert not first.is_open


def test_the_cursor_stays_on_more_when_its_page_fills(seat, bus):
    for number in range(5):
        bus.add(f"Bike {number}")
    seat.keys("up", "enter")
    bus.add("Late")
    seat.keys("enter")
    assert seat.app.bikes.attached == []


def test_each_device_shows_its_own_numbers_and_what_is_taken_from_it(seat, bus):
    connect(seat, bus.add("Turbo", trainer=True, power_w=150, speed_kmh=27))
    seat.click("Later")
    connect(seat, bus.add("Cranks", Sort.POWER_METER, power_w=140, cadence_rpm=81))
    seat.wait(0.3)
    assert {"140", "81", "27"} <= set(seat.texts)
    seat.keys("down")
    assert "150" in seat.texts
    assert "takes speed from it. It lets you feel the hills" in seat.said


def test_power_is_corrected_and_a_device_forgotten(seat, bus):
    bike = connect(seat, bus.add("Turbo", power_w=200))
    seat.click("Later")
    seat.keys("down", "enter", *["left"] * 10)
    assert seat.app.bikes.live.power_w == pytest.approx(180)
    seat.click("Forget")
    assert (bike.is_open, seat.app.bikes.household.devices, type(seat.top)) == (False, (), SetupScreen)


def test_a_cadence_only_bike_marks_its_watts_and_has_a_cadence_threshold(seat, bus):
    connect(seat, bus.add("Sensor", Sort.SPEED_CADENCE, cadence_rpm=85))
    seat.click("I know my threshold")
    type_in(seat, "900")
    assert "from 30 to 150" in seat.said
    type_in(seat, "85")
    assert (cyclist(seat).threshold_rpm, cyclist(seat).calibrated) == (85, True)
    assert {"~120", "estimated"} <= set(seat.texts)


def test_a_device_that_only_estimates_says_so_before_anyone_pedals_for_three_minutes(seat, bus):
    connect(seat, bus.add("Reed", Sort.LEARNED, level=0.8))
    seat.keys("r", "enter")
    assert isinstance(seat.top, SetupScreen)
    assert "gives only an estimate" in seat.said


def test_every_trouble_is_told_in_full(seat, bus):
    bike = connect(seat, bus.add("Turbo"))
    seat.keys("down")
    for trouble in Trouble:
        bike.unplug(trouble)
        seat.wait(0.3)
        assert seat.app.ui.words(f"trouble_{trouble}") in seat.said
    bus.trouble = Trouble.BLUETOOTH_OFF
    seat.keys("down")
    assert "Switch it on in this computer's settings" in seat.said


def test_a_forbidden_usb_device_shows_its_rule(sit, game):
    usb, found = FakeBus("usb"), Found("usb:17a4:0002", "PM5", Sort.CONCEPT2)
    seat = set_up(sit(game, buses=[usb]))
    seat.app.bikes.use(found)
    usb.devices[found.key].unplug(Trouble.FORBIDDEN)
    seat.keys("down")
    assert udev_rule(found.key) in seat.said
    assert "ecs-village doctor" in seat.said


def test_mice_and_keyboards_are_kept_out_of_the_way(seat, bus):
    mouse = bus.add("Optical mouse", Sort.UNKNOWN)
    seat.wait(0.3)
    assert "Optical mouse" not in seat.said
    seat.click("Other USB devices")
    assert {"Optical mouse", "Learn"} <= set(seat.texts)
    seat.app.bikes.use(Found(mouse.found.key, "Home-made", Sort.LEARNED))
    seat.wait(0.3)
    seat.keys("down", "enter")
    assert "Learn it again" in seat.texts


@pytest.mark.parametrize("name", ["", " \0\n", "W" * 5000, "a\u202eb\ud800{name} 🚲"], ids=range(4))
def test_any_name_is_shown_as_one_plain_line_and_can_be_remembered(seat, bus, name):
    bike = bus.add(name)
    seat.keys("down", "enter")
    assert bike.is_open
    assert all(label.text.isprintable() and label.text and label.box.right < 1280 for label in seat.app.ui.labels)
    assert seat.app.bikes.household.devices[0].name.isprintable()


def test_riders_are_added_renamed_switched_and_removed(seat):
    def riders():
        return [(each.id, each.name) for each in seat.app.bikes.household.riders]

    seat.click("Riders")
    seat.click("Add a rider")
    type_in(seat, "rider")
    assert "already a rider" in seat.said
    type_in(seat, "A" * 28)
    assert cyclist(seat).name == "A" * 24
    seat.click("Rename or remove")
    seat.click("Rename")
    type_in(seat, "Ada")
    seat.keys("up", "enter")
    assert (riders(), cyclist(seat).id) == ([(1, "Rider"), (2, "Ada")], 1)
    seat.keys("down", "x", "down", "enter", "enter")
    assert len(riders()) == 2
    seat.keys("x", "down", "enter", "down", "enter")
    seat.click("Add a rider")
    seat.keys("enter")
    assert riders() == [(1, "Rider"), (3, "Rider 2")]


def test_every_step_of_every_setting_is_within_the_schema():
    for name, steps in STEPS.items():
        for value in (steps[0], steps[-1]):
            household = Household().with_cyclist(**{name: value})
            assert Household.model_validate(household.model_dump()) == household


def test_settings_step_and_stop_at_their_ends(seat):
    seat.keys("r", "down", "right", "down", "left", "down", "right", "r", *["right"] * 7, "up", "right")
    changes = {"threshold_w": 125, "max_hr_bpm": 179, "effort_from": "heart", "difficulty": 100, "hold_power": 40}
    assert cyclist(seat) == Household().with_cyclist(calibrated=True, **changes).cyclist
    assert "That is 50 W" in seat.said
