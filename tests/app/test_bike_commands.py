import json
import sys

import pytest

from ecs_village.app import content as packs
from ecs_village.app import cycling, doctor
from ecs_village.app.cli import main
from ecs_village.bike.bluetooth.bus import BluetoothBus
from ecs_village.bike.demo import DemoBus
from ecs_village.bike.usb.ports import udev_rule
from ecs_village.render.context import NoGraphics
from tests.fake_hid import Concept2, FakeHid, axis

linux = pytest.mark.skipif(sys.platform != "linux", reason="udev is Linux's")


@pytest.fixture
def hid():
    return FakeHid()


@pytest.fixture
def run(capsys, monkeypatch, loaded, hid):
    """With made-up USB devices, and no Bluetooth."""
    monkeypatch.setattr(packs, "load_packs", lambda sources, kinds, **_: loaded)
    monkeypatch.setattr(
        cycling, "real_buses", lambda it, home: (BluetoothBus(it), hid.bus(it, home.devices), DemoBus())
    )

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ecs-village", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "packet", ["44025e0bf0007a0054", "44 02 5E 0B F0 00 7A 00 54", "0x44-02:5e0b 0xF0,0x00 7a0054"]
)
def test_decode_takes_hex_however_it_is_written(run, packet):
    status, out, _ = run("bike", "decode", "ftms", packet, "--json")
    assert (status, json.loads(out)) == (0, [{"power_w": 122, "cadence_rpm": 120, "speed_kmh": 29.1, "hr_bpm": 84}])


def test_decode_feeds_one_decoder_and_leaves_out_what_is_not_said(run):
    assert json.loads(run("bike", "decode", "csc", "02ffff0000", "0200000004", "", "--json")[1]) == [
        {},
        {"cadence_rpm": 60},
        {},
    ]
    assert run("bike", "decode", "heart", "0000", "0048")[1] == "nothing\nhr_bpm 72\n"


@pytest.mark.parametrize("packet", ["4", "zz", "4 4", "é0"])
def test_bad_hex_is_one_plain_message(run, packet):
    status, out, error = run("bike", "decode", "ftms", "0000", packet, "--json")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert packet in error


@linux
def test_list_shows_each_device_and_the_rule_for_one_that_is_forbidden(run, hid):
    hid.plug(monitor := Concept2())
    hid.plug(axis())
    monitor.refusal = "Permission denied"
    status, out, _ = run("bike", "list", "--seconds", 30)
    assert status == 0
    assert "usb:f00d:0001" in out
    assert "no Bluetooth" in out
    assert udev_rule("usb:17a4:000a") in out
    assert udev_rule("usb:f00d:0001") not in out


def test_monitor_prints_the_simulated_riders_numbers_as_such(run, home):
    status, out, _ = run("bike", "monitor", "demo", "--seconds", 0.3)
    assert status == 0
    assert all(part in out for part in (" W ", " rpm ", "(simulated)"))
    assert not home.exists()


def test_monitor_shows_the_bytes_of_a_device_that_is_not_learned(run, hid):
    hid.plug(gadget := axis())
    gadget.greeting = [b"\x01\xab"]
    out = run("bike", "monitor", "home-made", "--seconds", 0)[1]
    assert "01 ab" in out


def test_monitor_says_when_there_is_nothing_to_watch(run):
    status, _, error = run("bike", "monitor", "nonesuch")
    assert status == 1
    assert "bike list" in error


@linux
def test_doctor_says_how_to_mend_everything_and_still_succeeds(run, hid, home, monkeypatch):
    def no_graphics():
        raise NoGraphics

    monkeypatch.setattr(doctor, "_LISTENING_S", 30)  # it ends as soon as Bluetooth is known to be missing
    monkeypatch.setattr(doctor, "MACHINE", {"Graphics": no_graphics, "Sound": lambda: 1 / 0})
    (home / "devices").mkdir(parents=True)
    (home / "devices" / "bad.yaml").write_text("mine: {vendor: f00d, signal: axsi}")
    (home / "settings.yaml").write_text("volume: loud")
    (home / "bikes.yaml").write_text("riders: 3")
    (home / "rides").write_text("in the way")
    hid.plug(monitor := Concept2())
    monitor.refusal = "Permission denied"
    status, out, _ = run("doctor")
    assert status == 0
    assert [line for line in out.splitlines() if line.endswith(": ok")] == ["Packs: ok"]
    for part in ("graphics driver", "bad.yaml:1:", "settings.yaml:1:", "bikes.yaml:1:", "rides is not a folder"):
        assert part in out
    assert udev_rule("usb:17a4:000a") in out
