import sys
import threading

import pytest

from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.bike.usb.ports import udev_rule
from tests.fake_hid import Concept2, FakeHid, Gadget, axis, pulse, until

PM5 = Found("usb:17a4:000a:430000001", Concept2.name, Sort.CONCEPT2)
MINE = Found("usb:f00d:0001", "Home-made bike", Sort.LEARNED)
AXIS = "mine: {vendor: f00d, product: 0001, signal: axis, byte: 1, rest: 128, noise: 4, hard: 38}"


class Rig:
    def __init__(self, content, folder, *gadgets):
        self.hid = FakeHid(*gadgets)
        self.bus = self.hid.bus(content, folder)
        self.bikes = Bikes([self.bus], Household())

    def use(self, found):
        self.bikes.use(found)
        device = self.bikes.find(found.key).device
        until(lambda: device.connected or device.trouble)
        return device

    def run(self, seconds):
        for _ in range(round(seconds * 10)):
            self.hid.advance(0.1)
            self.bikes.update(0.1)
        return self.bikes.live


@pytest.fixture
def rig(content, tmp_path):
    rigs = []

    def make(*gadgets, content=content):
        rigs.append(Rig(content, tmp_path, *gadgets))
        return rigs[-1]

    yield make
    for each in rigs:
        each.bikes.close()
        assert each.hid.handles == []
        assert threading.current_thread() not in each.hid.threads


def test_devices_come_and_go_and_keep_their_keys(rig):
    monitor, other = Concept2(), axis()
    it = rig(monitor)
    assert not it.hid.threads
    it.bus.scan(True)
    until(lambda: it.bus.found() == [PM5])
    it.hid.plug(other)
    it.hid.unplug(monitor)
    until(lambda: it.bus.found() == [Found(MINE.key, MINE.name, Sort.UNKNOWN)])
    it.hid.plug(monitor)
    until(lambda: it.bus.found()[1:] == [PM5])


def test_a_monitors_numbers_arrive_and_its_watts_end_with_the_distance(rig):
    it = rig(monitor := Concept2())
    it.use(PM5)
    monitor.wanted_rpm, monitor.heart = 98, 131  # 240 W, which has to be stuffed
    live = it.run(4)
    assert (live.power_w, live.cadence_rpm, live.hr_bpm) == (240, 98, 131)
    monitor.wanted_rpm = monitor.rpm = 0
    assert (it.run(3).power_w, monitor.watts, monitor.complaints) == (0, 240, [])


def test_garbled_reports_change_nothing(rig):
    it = rig(monitor := Concept2())
    it.use(PM5)
    monitor.wanted_rpm = 80
    it.run(3)
    it.hid.send(monitor, b"\x02", b"\x02\xf1\x01\xb4\x03\xff", b"\x02\xf1\x01\xb4\x03\x09\x01\x58\x00\xf2", bytes(4000))
    assert it.bikes.update(0.01).power_w == 160


def test_a_monitor_that_stops_answering_is_silent_until_it_wakes(rig):
    it = rig(monitor := Concept2())
    device = it.use(PM5)
    monitor.asleep = True
    it.run(3.5)
    assert (device.connected, device.trouble) == (False, Trouble.SILENT)
    monitor.asleep = False
    it.run(0.5)
    assert (device.connected, device.trouble) == (True, None)


@pytest.mark.parametrize(
    ("refusal", "trouble"), [("Permission denied", Trouble.FORBIDDEN), ("Device or resource busy", Trouble.BUSY)]
)
def test_a_refused_device_says_why_and_connects_once_it_may(rig, refusal, trouble):
    monitor = Concept2()
    monitor.refusal = refusal
    device = rig(monitor).use(PM5)
    assert (device.connected, device.trouble) == (False, trouble)
    monitor.refusal = None
    until(lambda: device.connected)


def test_without_a_working_hidapi_there_is_only_a_trouble(rig):
    it = rig()
    it.hid.enumerate = lambda: 1 / 0
    assert it.use(PM5).trouble == it.bus.trouble == Trouble.NO_USB
    del it.hid.enumerate
    until(lambda: it.bikes.attached[0].device.trouble == Trouble.ABSENT)
    assert it.bus.trouble is None


def test_an_axis_gives_effort_and_an_estimate_but_nothing_measured(rig, tmp_path):
    keyboard = Gadget(lambda _: [0, 200])
    keyboard.interface = 1
    (tmp_path / "mine.yaml").write_text(AXIS.replace("byte", "interface: 0, byte"))
    it = rig(bike := axis(), keyboard)
    it.use(MINE)
    assert it.run(0.5).effort == 0
    bike.wanted_rpm = 100
    live = it.run(3)
    assert (live.power_w, live.cadence_rpm, live.speed_kmh) == (None, None, None)
    assert (live.effort, live.estimated_w) == pytest.approx((1.2, 144), rel=0.08)


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        ("mine:\n  vendor: f00d\n  signal: axsi", "bad.yaml:3:11", "axis"),
        ("mine:\n  vendor: food\n  signal: csafe", "bad.yaml:2:11", "hexadecimal"),
        ("mine:\n  vendor: f00d\n  signal: axis", "bad.yaml:3:11", "hard"),
        ("mine: {vendor: [", "bad.yaml:", ""),
        ("- 1", "bad.yaml:1:1", "map"),
        ("mine:\n  {vendor: f00d, signal: key, bit: 0, length: 3,\n  byte: 3}", "bad.yaml:3:9", "past the end"),
        ("mine:\n  {vendor: f00d, signal: key, bit: 0,\n  mutes: [W]}", "bad.yaml:3:11", "key:w"),
    ],
)
def test_a_bad_profile_is_located_and_stops_nothing(rig, tmp_path, text, place, said):
    (tmp_path / "bad.yaml").write_text(text)
    (tmp_path / "good.yaml").write_text(AXIS)
    it = rig(axis())
    assert it.use(MINE).connected
    assert place in it.bus.shelf.problems[0].place
    assert said in it.bus.shelf.problems[0].message


@pytest.mark.parametrize("rpm", [35, 110])
def test_a_stop_on_a_reed_switch_is_a_stop_within_three_seconds(rig, tmp_path, rpm):
    (tmp_path / "mine.yaml").write_text("mine: {vendor: f00d, signal: pulse, byte: 2, bit: 5, per_turn: 1}")
    it = rig(bike := pulse())
    it.use(MINE)
    bike.wanted_rpm = bike.rpm = rpm
    it.run(4)
    assert all(it.run(0.1).pedalling for _ in range(30))
    bike.wanted_rpm = bike.rpm = 0
    assert not it.run(3).pedalling


def test_a_pack_can_ship_a_profile(rig, with_pack):
    it = rig(axis(), content=with_pack(devices=AXIS.replace("{", "{name: Packed, ")).content)
    it.bus.scan(True)
    until(lambda: it.bus.found() == [Found(MINE.key, "Packed", Sort.LEARNED)])


@pytest.mark.skipif(sys.platform != "linux", reason="udev is Linux's")
def test_the_udev_rule_names_only_that_device():
    assert udev_rule(PM5.key) == 'SUBSYSTEM=="hidraw", KERNELS=="*:17A4:000A.*", TAG+="uaccess"'
    assert udev_rule("ble:AA:BB") is None
