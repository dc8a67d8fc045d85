"""Lessons on a tap that the test fills, with no thread between."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.bike.usb.learning import Doubt, Spans, work_out
from ecs_village.bike.usb.lesson import Lesson, Phase
from ecs_village.bike.usb.link import Report, Tap
from ecs_village.bike.usb.pedals import HELD_LEVEL, Pedals
from ecs_village.bike.usb.ports import Port
from ecs_village.bike.usb.profile import Profile
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.bike.usb.traces import traces
from tests.fake_hid import Gadget, axis, counter, held_key, pulse, until

KEY = "usb:f00d:0001"


class Pupil:
    def __init__(self, gadget, shelf=None, rest=0, gentle=50, hard=95):
        self.gadget, self.tap = gadget, Tap(KEY, lambda: gadget.now_s)
        self.tap.connected, self.tap.numbered = True, {0: gadget.numbered}
        self.tap.port = Port(KEY, gadget.name, 0xF00D, 1, {}, frozenset({0} if (1, 6) in gadget.usages else ()))
        self.lesson = lesson = Lesson(self.tap, shelf)
        while lesson.phase not in (Phase.THINKING, Phase.LEARNED, Phase.FAILED):
            self.pedal({Phase.REST: rest, Phase.GENTLE: gentle, Phase.HARD: hard}.get(lesson.phase, 0), 0.2)
        until(lambda: lesson.phase != Phase.THINKING, lambda: lesson.update(0))

    def pedal(self, rpm, seconds):
        self.gadget.wanted_rpm = rpm
        for _ in range(round(seconds * 10)):
            for _ in range(10):
                self.tap.waiting += [Report(self.gadget.now_s, 0, data) for data in self.gadget.step()]
            self.lesson.update(0.1)
        return self.lesson.reading


def word(value):
    return struct.pack("<H", round(value) % 65536)


def having(layout, **options):
    return lambda: Gadget(layout, **options)


def twice(it):
    return it.turns % 1 < 0.06 or 0.12 < it.turns % 1 < 0.18


def byte(value):
    return round(value) % 256


def garbled(it):
    return it.random.randbytes(it.random.choice([1, 2, 9, 64])) if it.random.random() < 0.05 else [7, 0, byte(it.rpm)]


def shifting_key(it):
    """Another key is sometimes down first."""
    down = [*([0x2C] if it.now_s % 5 < 1 else []), *([0x1A] if it.rpm > 10 else [])]
    return [1, 0, 0, *down, *[0] * (6 - len(down))]


CADENCE, LEVEL, HELD = "cadence", "level", "held"
DEVICES = {
    "a centred, falling axis": (axis, "axis", LEVEL),
    "an axis from zero": (having(lambda it: [byte(it.rpm * 2), it.steering], on_change=True), "axis", LEVEL),
    "a signed axis": (having(lambda it: [byte(-it.rpm + it.noise(1)), *it.timer]), "axis", LEVEL),
    "a 10-bit axis": (having(lambda it: [0, *word(512 + it.rpm * 4 + it.noise(9)), 3]), "axis", LEVEL),
    "a signed 16-bit axis": (having(lambda it: [*word(it.noise(60) - it.rpm * 200), 0]), "axis", LEVEL),
    "a very noisy 16-bit axis": (having(lambda it: [*word(32768 + it.noise(900) + it.rpm * 250)]), "axis", LEVEL),
    "an axis among garbled reports": (having(garbled), "axis", LEVEL),
    "an axis that goes to its end": (
        having(lambda it: [min(255, 128 + it.noise(3) + round(it.rpm * 9))]),
        "axis",
        HELD,
    ),
    "a counter of turns": (counter, "counter", CADENCE),
    "one that reports on change": (having(lambda it: [byte(int(it.turns)), 0], on_change=True), "counter", CADENCE),
    "one with the time of each": (
        having(lambda it: [*word(int(it.turns) * 700), 0, byte(int(it.turns))]),
        "counter",
        CADENCE,
    ),
    "a flywheel's, counting down": (having(lambda it: [*word(300 - it.turns * 48), *it.timer]), "counter", LEVEL),
    "a bouncing reed switch": (pulse, "pulse", CADENCE),
    "one that closes twice": (having(lambda it: [255 - twice(it), *it.timer], every=1), "pulse", CADENCE),
    "one on the flywheel": (having(lambda it: [it.turns * 6 % 1 < 0.3], every=1), "pulse", LEVEL),
    "one on a keyboard": (
        having(lambda it: [0, 0, 0x28 * it.closed, *bytes(5)], on_change=True, keyboard=True),
        "pulse",
        CADENCE,
    ),
    "a held key": (held_key, "key", HELD),
    "one that changes place": (having(shifting_key, on_change=True, keyboard=True, numbered=True), "key", HELD),
    "a held button": (having(lambda it: [1 | (it.rpm > 10) << 4, it.steering, *it.timer]), "key", HELD),
}


@pytest.mark.parametrize("name", DEVICES)
def test_it_is_learned_and_then_follows_the_pedals(name):
    make, signal, tells = DEVICES[name]
    pupil = Pupil(make())
    assert pupil.lesson.doubt is None
    assert pupil.lesson.profile.signal == signal
    for rpm in (70, 110, 45, 0):
        reading = pupil.pedal(rpm, 4.5)
        if tells == CADENCE:
            assert (reading.cadence_rpm, reading.level) == (pytest.approx(rpm, rel=0.15), None)
        else:
            level = HELD_LEVEL * bool(rpm) if tells == HELD else rpm / 95
            assert (reading.cadence_rpm, reading.level) == (None, pytest.approx(level, rel=0.2))


@pytest.mark.parametrize(
    ("make", "riding", "doubt"),
    [
        (having(lambda it: None), {}, Doubt.SILENT),
        (having(lambda it: [1, 2, 3]), {}, Doubt.UNCHANGED),
        (having(lambda it: [it.steering, *it.timer, *word(it.now_s * 20), 128 + it.noise(4)]), {}, Doubt.UNCLEAR),
        (having(lambda it: it.random.randbytes(16)), {}, Doubt.UNCLEAR),
        (having(lambda it: [it.steering, it.steering ^ 128]), {"gentle": 33}, Doubt.UNCLEAR),
        (axis, {"gentle": 60, "hard": 61}, Doubt.NO_HARDER),
        (counter, {"gentle": 60, "hard": 61}, Doubt.NO_HARDER),
        (counter, {"rest": 50}, Doubt.RESTLESS),
        (pulse, {"rest": 50}, Doubt.RESTLESS),
    ],
)
def test_it_says_why_it_cannot_tell(make, riding, doubt):
    lesson = Pupil(make(), **riding).lesson
    assert (lesson.profile, lesson.doubt) == (None, doubt)


def test_the_rider_can_deny_that_it_counts_turns():
    pupil = Pupil(pulse())
    pupil.lesson.toggle_cadence()
    reading = pupil.pedal(95, 4)
    assert (reading.cadence_rpm, reading.level) == (None, pytest.approx(1, rel=0.2))


@pytest.mark.parametrize("make", [axis, counter, pulse, held_key])
def test_what_is_saved_is_read_back(make, content, tmp_path):
    lesson = Pupil(make(), Shelf(content, tmp_path)).lesson
    assert lesson.keep()[1] is None
    shelf = Shelf(content, tmp_path)
    shelf.load()
    assert (shelf.find(KEY), shelf.problems) == (lesson.profile, [])


@given(st.lists(st.tuples(st.floats(0, 9), st.binary(min_size=1, max_size=9)), min_size=1))
def test_no_reports_make_learning_or_reading_raise(timed):
    reports = [Report(at_s, 0, data) for at_s, data in sorted(timed)]
    assert isinstance(work_out(traces(reports, {}, {0}), Spans((0, 3), (3, 6), (6, 9))), dict | Doubt)
    for fields in (
        {"signal": "axis", "byte": 1, "bits": 16, "signed": True, "hard": -900},
        {"signal": "counter", "byte": 2, "per_turn": 1},
        {"signal": "pulse", "byte": 3, "bit": 7, "hard": 90},
        {"signal": "key", "byte": 2, "code": 4},
    ):
        reading = Pedals(Profile(vendor="f00d", **fields)).reading(reports, 9)
        assert (reading.level or reading.cadence_rpm or 0) >= 0


@given(st.sampled_from([8, 16]), st.integers(0, 65535), st.integers(1, 12))
def test_a_counter_reads_the_same_across_its_wrap(bits, start, step):
    pedals = Pedals(Profile(vendor="f00d", signal="counter", bits=bits, per_turn=step * 10))
    for tenth in range(40):
        reading = pedals.reading([Report(tenth / 10, 0, word(start + tenth * step))], tenth / 10)
        assert tenth < 3 or reading.cadence_rpm == pytest.approx(60)
