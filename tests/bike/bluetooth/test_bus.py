import random
import subprocess
import sys

import pytest

from ecs_village.bike.devices import Found, Load, Reading, Sort, Trouble
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.bike.quirks import Quirk
from ecs_village.packs.content import Content
from tests.fake_bluez import CONTROL_POINT, FTMS, HEART, INDOOR_BIKE, POWER, SPEED_CADENCE, STATUS, until

pytestmark = pytest.mark.bus
SOME_BIKE = Found("ble:AA:BB:CC:00:00:01", "Trainer", Sort.BIKE)


def heard(device, last):
    readings = []
    until(lambda: readings and last(readings[-1]), lambda: readings.extend(device.readings(0)))
    return readings


def test_a_scan_sorts_what_it_hears_and_forgets_what_has_gone(bluez, new_bus):
    trainer = bluez.add_trainer(also={0x1818: [POWER]})
    meter, cadence, strap = bluez.add_power_meter("Ped\nals"), bluez.add_cadence_sensor(""), bluez.add_strap()
    bluez.add("Headphones", {0x180F: []})
    bus = new_bus(forget_s=0.2)
    bus.scan(True)
    found = until(lambda: len(found := bus.found()) == 4 and found)
    assert set(found) == {
        Found(trainer.key, "Trainer", Sort.BIKE),
        Found(meter.key, "Pedals", Sort.POWER_METER),
        Found(cadence.key, cadence.address, Sort.SPEED_CADENCE),
        Found(strap.key, "Strap", Sort.HEART),
    }
    meter.drop()
    until(lambda: {each.key for each in bus.found()} == {trainer.key, cadence.key, strap.key})
    bus.scan(False)
    until(lambda: not bluez.scanners)


def test_several_devices_each_give_what_they_are_best_at(bluez, new_bus):
    trainer, meter = bluez.add_trainer(), bluez.add_power_meter()
    cadence, strap = bluez.add_cadence_sensor(), bluez.add_strap()
    bikes = Bikes([new_bus()], Household())
    bikes.scan(True)
    until(lambda: len(bikes.found()) == 4)
    for found in bikes.found():
        bikes.use(found)
    until(lambda: all(each.device.connected for each in bikes.attached))
    trainer.ride(power_w=100, cadence_rpm=50, speed_kmh=18)
    meter.notify(POWER, bytes.fromhex("00007800"))
    cadence.notify(SPEED_CADENCE, bytes.fromhex("0201000000"))
    cadence.notify(SPEED_CADENCE, bytes.fromhex("0202000004"))
    strap.notify(HEART, bytes((0, 131)))
    until(lambda: bikes.update(0).hr_bpm)
    live = bikes.update(0)
    assert (live.power_w, live.cadence_rpm, live.speed_kmh, live.hr_bpm) == (120, 60, 18, 131)
    assert [each.found.key for each in bikes.trainers] == [trainer.key]


def test_a_lost_link_comes_back(bluez, connect):
    trainer = bluez.add_trainer()
    device = connect(trainer)
    trainer.drop()
    until(lambda: not device.connected)
    assert device.trouble == Trouble.ABSENT
    trainer.restore()
    until(lambda: device.connected)
    trainer.ride(power_w=90)
    assert until(lambda: device.readings(0)) == [Reading(90, 80, 25)]
    assert device.trouble is None
    until(lambda: not bluez.scanners)


def test_a_remembered_device_is_waited_for(bluez, new_bus):
    device = new_bus().open(SOME_BIKE)
    assert until(lambda: device.trouble) == Trouble.ABSENT
    bluez.add_trainer()
    until(lambda: device.connected)


def test_everything_returns_with_the_adapter(bluez, new_bus, connect):
    bus = new_bus()
    device = connect(bluez.add_trainer(), bus)
    bus.scan(True)
    until(lambda: bluez.scanners)
    bluez.switch(False)
    until(lambda: bus.trouble == device.trouble == Trouble.BLUETOOTH_OFF and not bus.found())
    bluez.switch(True)
    until(lambda: device.connected and bus.trouble is None and bus.found())


def test_a_device_can_be_closed_and_opened_at_once(bluez, new_bus, connect):
    trainer, bus = bluez.add_trainer(), new_bus()
    connect(trainer, bus).close()
    device = connect(trainer, bus)
    trainer.ride()
    assert until(lambda: device.readings(0))
    assert trainer.connections == 2


def test_a_device_left_connected_is_found_although_it_does_not_advertise(bluez, connect):
    strap = bluez.add_strap()
    bluez.do(strap._advertise)
    bluez.do(strap._connect)
    device = connect(strap)
    strap.notify(HEART, bytes((0, 99)))
    assert until(lambda: device.readings(0)) == [Reading(hr_bpm=99)]


@pytest.mark.parametrize(
    ("refusal", "trouble"),
    [
        ("org.bluez.Error.InProgress", Trouble.BUSY),
        ("org.freedesktop.DBus.Error.AccessDenied", Trouble.FORBIDDEN),
        ("org.bluez.Error.Failed", Trouble.ABSENT),
    ],
)
def test_a_refusal_is_named_and_outlasted(bluez, new_bus, refusal, trouble):
    trainer = bluez.add_trainer()
    trainer.refusal = refusal
    device = new_bus().open(SOME_BIKE)
    until(lambda: device.trouble == trouble)
    trainer.refusal = None
    until(lambda: device.connected)


def test_a_treadmill_offers_nothing(bluez, new_bus):
    bluez.add("Treadmill", {FTMS: [0x2ACD]})
    device = new_bus().open(SOME_BIKE)
    until(lambda: device.trouble == Trouble.SILENT)
    assert not device.connected


@pytest.mark.parametrize("has_bus", [False, True])
def test_without_a_bus_or_without_bluez_there_is_no_bluetooth(private_bus, new_bus, has_bus, monkeypatch, tmp_path):
    if not has_bus:
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    bus = new_bus()
    device = bus.open(SOME_BIKE)
    device.set_load(Load(0.05))
    until(lambda: bus.trouble == device.trouble == Trouble.NO_BLUETOOTH)
    assert (bus.found(), device.readings(0), device.connected) == ([], [], False)


def test_garbage_does_no_harm_and_does_not_pile_up(bluez, connect, caplog):
    trainer, dice = bluez.add_trainer(), random.Random(1)
    device = connect(trainer)
    for _ in range(100):
        trainer.ride()
        trainer.notify(dice.choice([INDOOR_BIKE, CONTROL_POINT, STATUS]), dice.randbytes(dice.choice([0, 1, 3, 300])))
    trainer.ride(power_w=77)
    device.set_load(Load(0.02))
    until(lambda: trainer.grade == 0.02)
    assert len(heard(device, lambda reading: reading.power_w == 77)) < 100
    assert trainer.connections == 1
    assert not [record for record in caplog.records if record.exc_info]


def test_a_packs_quirk_corrects_the_bike_that_it_names(bluez, new_bus, connect):
    bus = new_bus(Content((), {Quirk: {"extra:tenfold": Quirk(names=("spin *",), cadence_factor=0.1)}}, {}))
    for name, cadence_rpm in (("SPIN 7", 85), ("Other", 850)):
        trainer = bluez.add_trainer(name)
        device = connect(trainer, bus)
        trainer.ride(cadence_rpm=850)
        assert heard(device, bool)[0].cadence_rpm == cadence_rpm


def test_the_frames_side_loads_no_bleak():
    probe = "import sys, ecs_village.bike.bluetooth.bus; sys.exit('bleak' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
