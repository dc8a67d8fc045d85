import subprocess
import sys

import pytest

from ecs_village.bike.devices import Load
from tests.fake_bluez import until

pytestmark = pytest.mark.bus
HILL = Load(0.03)


@pytest.fixture
def trainer(bluez):
    return bluez.add_trainer()


def climb(trainer, device):
    device.set_load(HILL)
    until(lambda: trainer.grade == HILL.grade)
    return device


def test_control_is_taken_and_only_changes_are_sent(trainer, new_bus, connect):
    bus = new_bus()
    device = connect(trainer, bus)
    assert device.feels_hills and device.holds_power and not trainer.written
    climb(trainer, device)
    for _ in range(10):
        device.set_load(Load(0.030001))
        trainer.ride()
        until(lambda: device.readings(0))
    device.set_load(Load(watts=180))
    until(lambda: trainer.watts == 180)
    bus.close()
    assert trainer.released and not trainer.connected
    assert [each.hex() for each in trainer.written] == ["00", "07", "1100002c012833", "05b400", "11000000000033", "01"]


def test_targets_wait_their_turn_and_a_release_does_not(trainer, connect):
    device = climb(trainer, connect(trainer, write_s=600))
    for step in range(10):
        device.set_load(Load(step / 100))
        trainer.ride()
        until(lambda: device.readings(0))
    device.set_load(None)
    until(lambda: trainer.released)
    assert len(trainer.written) == 4


def test_a_hung_game_lets_go_and_takes_hold_again(trainer, connect):
    device = connect(trainer, hung_s=0.1)
    for _ in range(2):
        until(lambda: len(trainer.written) > 2 and trainer.grade, lambda: device.set_load(HILL))
        until(lambda: trainer.released)


def test_closing_a_device_releases_it(trainer, connect):
    climb(trainer, connect(trainer)).close()
    until(lambda: not trainer.connected)
    assert trainer.released


@pytest.mark.parametrize(
    ("levels", "level_bytes", "level"), [((10, 210, 10), 1, 110), ((0, 1000, 1), 2, 500), ((0, 200, 1), 2, 100)]
)
def test_without_simulation_a_hill_is_a_level_in_the_width_it_wants(bluez, connect, levels, level_bytes, level):
    trainer = bluez.add_trainer(simulation=False, power=False, levels=levels)
    trainer.level_bytes = level_bytes
    device = connect(trainer)
    assert device.feels_hills and not device.holds_power
    device.set_load(Load(0.06, watts=150))
    until(lambda: trainer.level == level)
    device.set_load(None)
    until(lambda: trainer.level == levels[0])


def test_a_one_byte_refusal_of_simulation_falls_back_on_levels(trainer, connect):
    trainer.opcodes.remove(0x11)
    trainer.reply = lambda opcode, result: bytes((result,))
    connect(trainer).set_load(HILL)
    until(lambda: trainer.level == 70)


def test_a_trainer_that_never_replies_is_still_followed(trainer, connect):
    trainer.reply = lambda opcode, result: None
    climb(trainer, connect(trainer, reply_s=0.02)).set_load(None)
    until(lambda: trainer.released)


def test_control_that_is_lost_or_refused_is_asked_for_again(trainer, connect):
    device = climb(trainer, connect(trainer))
    trainer.grants_control, trainer.grade = False, 0.0
    trainer.lose_control()
    until(lambda: trainer.written[-2:] == [b"\x00", b"\x00"])
    trainer.grants_control = True
    until(lambda: trainer.grade == HILL.grade)
    trainer.controlled = False  # and it does not say so
    device.set_load(None)
    until(lambda: trainer.released)


def test_a_hill_that_outlasts_its_link_is_released_on_return(trainer, connect):
    device = climb(trainer, connect(trainer))
    trainer.drop()
    until(lambda: not device.connected)
    device.set_load(None)
    trainer.restore()
    until(lambda: trainer.released)


def test_a_bike_that_says_nothing_is_started(trainer, connect):
    connect(trainer, wake_s=0.01)
    until(lambda: trainer.written == [b"\x00", b"\x07"])


GAME = """
import sys
from ecs_village.bike.bluetooth.bus import BluetoothBus
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.devices import Found, Load, Sort
from ecs_village.bike.quirks import Quirk
from ecs_village.packs.content import Content
bus = BluetoothBus(Content((), {Quirk: {}}, {}), Pace(poll_s=0.01, hung_s=600))
bus.open(Found(sys.argv[1], "Trainer", Sort.BIKE)).set_load(Load(0.03))
sys.stdin.read()
raise RuntimeError("a crash")
"""


@pytest.mark.parametrize("killed", [False, True])
def test_a_game_that_crashes_or_is_killed_leaves_no_hill(trainer, killed):
    command = [sys.executable, "-c", GAME, trainer.key]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as game:
        until(lambda: trainer.grade == 0.03)
        if killed:
            game.kill()
    until(lambda: not trainer.connected)
    assert trainer.released
    assert trainer.written.count(b"\x00") == (2 if killed else 1), "only a killed game needs its guardian"
