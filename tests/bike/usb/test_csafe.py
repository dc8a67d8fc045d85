import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.bike.devices import Reading
from ecs_village.bike.usb.csafe import REQUEST, Monitor, frame, unframe

PACKETS = Path(__file__).parents[4] / "shared" / "data" / "bike-packets.json"
flaggy = st.lists(st.sampled_from([0, 1, 3, 0xEF, 0xF0, 0xF1, 0xF2, 0xF3, 0xF4]) | st.integers(0, 255)).map(bytes)


@pytest.mark.outside
def test_the_vendors_sample_frames():
    if not PACKETS.exists():
        pytest.skip("the shared folder is not beside the checkout")
    samples = [each for each in json.loads(PACKETS.read_text()) if each["protocol"] == "csafe_frame"]
    assert len(samples) >= 4
    for sample in samples:
        data, contents = bytes.fromhex(sample["hex"]), bytes.fromhex(sample["expected"]["contents"])
        assert unframe(data) == (contents if sample["expected"]["checksum_ok"] else None)
        assert (frame(contents) == data) == sample["expected"]["checksum_ok"]


def test_the_request():
    assert bytes.fromhex("02 F1 B4 A7 B0 A1 02 F2") + bytes(113) == REQUEST


@given(flaggy, flaggy)
def test_any_contents_come_back_whatever_follows_the_frame(contents, padding):
    framed = frame(contents)
    assert not {0xF0, 0xF1, 0xF2} & set(framed[1:-1])
    assert unframe(b"\x02" + framed + padding) == contents


@given(st.binary(min_size=1).map(lambda data: bytes(byte & 0x7F for byte in data)), st.integers(0), st.integers(0, 6))
def test_a_flipped_bit_or_a_cut_is_refused(contents, place, bit):
    framed = bytearray(frame(contents))
    assert unframe(bytes(framed[: place % len(framed)])) is None
    framed[1 + place % (len(framed) - 2)] ^= 1 << bit
    assert unframe(bytes(framed)) is None


@given(flaggy, st.lists(st.sampled_from([0xB4, 0xA7, 0xB0, 0xA1, 0, 1, 2, 3, 200])).map(bytes))
def test_no_bytes_make_the_monitor_raise(noise, contents):
    for report in (noise, frame(noise), frame(contents)):
        assert isinstance(Monitor().decode(report), Reading | None)


def test_a_reply_gives_its_values_and_turning_follows_the_distance():
    monitor, reply = Monitor(), "81 B403F10058 A703550054 B001{} A103{}24"
    first, same, on = (
        monitor.decode(frame(bytes.fromhex(reply.format(*parts))))
        for parts in (("00", "FFFF"), ("8C", "FFFF"), ("8C", "0100"))
    )
    assert first == Reading(power_w=241, cadence_rpm=85, turning=False)
    assert (same.hr_bpm, same.turning, on.turning) == (140, False, True)
    assert monitor.decode(frame(bytes.fromhex("01 B403F10058 A70355"))) == Reading(power_w=241)
