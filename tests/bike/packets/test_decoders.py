import json
import math
import struct
from dataclasses import astuple
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.bike.devices import Reading
from ecs_village.bike.packets import control
from ecs_village.bike.packets.decoders import DECODERS

CAPTURES = Path(__file__).parents[4] / "shared" / "data" / "bike-packets.json"


def last(protocol, *packets):
    decoder = DECODERS[protocol]()
    return [decoder.feed(bytes.fromhex(each) if isinstance(each, str) else each) for each in packets][-1]


def crank(count, time):
    return struct.pack("<BHH", 2, count % 2**16, time % 2**16)


@pytest.mark.outside
def test_every_captured_packet_gives_its_values():
    if not CAPTURES.is_file():
        pytest.skip("the shared folder is not beside the checkout")
    for case in json.loads(CAPTURES.read_text()):
        protocol, data, said = case["protocol"], bytes.fromhex(case["hex"]), case["expected"]
        if protocol in DECODERS:
            reading = last(protocol, case.get("previous_hex", ""), data)
            speed_kmh = said["wheel_rpm"] * 2.105 * 0.06 if "wheel_rpm" in said else said.get("speed_kmh")
            wanted = said.get("power_w"), said.get("cadence_rpm"), speed_kmh, said.get("hr_bpm") or None
            assert astuple(reading)[:4] == pytest.approx(wanted, abs=0.01), case["id"]
        elif protocol == "ftms_feature":
            assert astuple(control.features(data)) == (
                said["set_resistance"],
                said["set_power"],
                said["set_simulation"],
            )
        elif protocol == "ftms_resistance_range":
            assert astuple(control.levels(data)) == (said["min"] * 10, said["max"] * 10, said["step"] * 10)
        elif protocol == "ftms_response":
            assert astuple(control.reply(data)) == (said.get("opcode"), said.get("result", data[0]))
        elif protocol == "ftms_status":
            assert not control.control_lost(data)
            assert control.simulation(said["grade_pct"] / 100, said["crr"])[1:] == data[1:]
        else:
            assert protocol == "csafe_frame"


@pytest.mark.parametrize(
    ("protocol", "packets", "reading"),
    [
        ("ftms", "44025e0bf0007a0054", Reading(122, 120, 29.1, 84)),
        ("ftms", "4402da020201220100", Reading(290, 129, 7.3)),
        ("ftms", "c500b6005d020000 00008306", Reading(speed_kmh=16.67)),
        ("ftms", "44025e0bf0007a", Reading(None, 120, 29.1)),
        ("ftms", "44025e0bf0007a0054eeee", Reading(122, 120, 29.1, 84)),
        ("ftms", "4402ffffffffff7fff", Reading()),
        ("ftms", "fa0b550ebe09cc00b1000b02001300360176000c00ffffff594d00", Reading(310, 102, 36.69, 89)),
        ("power", "2000390005003120 2000390005003120", Reading(57, turning=False)),
        ("power", "25006400320000010000f8 2500640032000002000000", Reading(100, 30, turning=True)),
        ("heart", "167310020d02", Reading(hr_bpm=115)),
        ("heart", "019600", Reading(hr_bpm=150)),
        ("heart", "0000", Reading()),
    ],
)
def test_a_packet_yields_only_what_it_says(protocol, packets, reading):
    assert last(protocol, *packets.split()) == reading


@given(st.integers(-3, 3), st.integers(-3000, 3000), st.integers(1, 3), st.integers(300, 4000))
def test_cadence_is_the_same_across_a_wrap(count, time, turns, ticks):
    reading = last("csc", crank(count, time), crank(count + turns, time + turns * ticks))
    assert reading.cadence_rpm == pytest.approx(60 * 1024 / ticks)


@given(st.integers(-4, 4), st.integers(-3000, 3000), st.sampled_from(["csc", "power"]))
def test_speed_is_the_same_across_a_wrap(count, time, protocol):
    head, second = (b"\x01", 1024) if protocol == "csc" else (b"\x10\0\0\0", 2048)
    packets = [head + struct.pack("<IH", (count + 4 * n) % 2**32, (time + second * n) % 2**16) for n in (0, 1)]
    assert last(protocol, *packets).speed_kmh == pytest.approx(4 * 2.105 * 3.6)


@pytest.mark.parametrize(
    "packets",
    [
        pytest.param([(900, 5000), (0, 0)], id="a reset"),
        pytest.param([(1, 5000), (2, 5000)], id="a clock that stands"),
        pytest.param([(1, 0), (2, 30 * 1024)], id="a pause"),
        pytest.param([(1, 0)] * 64 + [(2, 64 * 1024 + 300)], id="a pause in which the clock comes round"),
    ],
)
def test_a_break_gives_no_cadence_and_the_next_turn_does(packets):
    count, time = packets[-1]
    packets = [crank(*each) for each in packets]
    assert last("csc", *packets).cadence_rpm is None
    assert last("csc", *packets, crank(count + 1, time + 768)).cadence_rpm == 80


@given(st.lists(st.binary(max_size=40), max_size=8))
def test_any_bytes_are_safe(packets):
    for make in DECODERS.values():
        decoder = make()
        for data in packets:
            assert all(value is None or math.isfinite(value) for value in astuple(decoder.feed(data)))
    for data in packets:
        control.features(data), control.reply(data), control.control_lost(data)
        if levels := control.levels(data):
            assert 0 <= levels.least == levels.at(-1) < levels.at(2) <= levels.most


@given(st.floats(), st.floats())
def test_any_load_can_be_written(one, other):
    assert (len(control.simulation(one, other)), len(control.target_power(one))) == (7, 3)
