"""hidapi's module interface over made-up devices, on a clock that only the test moves."""

import itertools
import math
import random
import struct
import threading
import time
from collections import deque

from ecs_village.bike.usb.bus import UsbBus

STEP_S = 0.01
PATIENCE_S = 20


def until(done, meanwhile=lambda: None):
    """For what another thread does in real time."""
    deadline = time.monotonic() + PATIENCE_S
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.002)


class Gadget:
    """Something with pedals. `layout(gadget)` gives its report, or several, or None."""

    vendor, product, name, serial = 0xF00D, 0x0001, "Home-made bike", ""

    def __init__(self, layout, *, on_change=False, numbered=False, keyboard=False, every=2, seed=0):
        self.layout, self.on_change, self.numbered, self.every = layout, on_change, numbered, every
        self.usages = [(1, 6) if keyboard else (1, 4)]
        self.random = random.Random(seed)
        self.wanted_rpm = self.rpm = self.now_s = 0.0
        self.turns = 0.5
        self.refusal, self.greeting = None, []
        self._steps, self._sent = 0, {}
        self.step()

    def step(self):
        self.now_s += STEP_S
        self.rpm += max(-60 * STEP_S, min(60 * STEP_S, self.wanted_rpm - self.rpm))
        self.turns += self.rpm / 60 * STEP_S * (1 + 0.1 * math.sin(self.now_s * 1.3))
        self._steps += 1
        if (self._steps - 1) % self.every or (made := self.layout(self)) is None:
            return []
        reports = [bytes(each) for each in (made if isinstance(made, tuple) else (made,))]
        fresh = [each for place, each in enumerate(reports) if not self.on_change or self._sent.get(place) != each]
        self._sent = dict(enumerate(reports))
        return fresh

    def answer(self, report):
        return []

    def noise(self, most):
        return self.random.randint(-most, most)

    @property
    def steering(self):
        return 128 + round(50 * math.sin(self.now_s * 2.1) * min(1, self.rpm / 40))

    @property
    def closed(self):
        """A reed switch, which bounces as it closes."""
        since_s = self.turns % 1 * 60 / max(self.rpm, 1)
        return self.turns % 1 < 0.15 and not 0.01 < since_s < 0.02

    @property
    def timer(self):
        return struct.pack("<H", round(self.now_s * 1000) % 65536)


def axis(**options):
    """Centred, falling and noisy, beside a steering axis and a timer."""
    return Gadget(lambda it: [it.steering, round(128 - it.rpm * 0.9) + it.noise(2), 0, *it.timer], **options)


def counter(**options):
    """Turns of the pedals, about to wrap, in the second of two reports."""
    layout = lambda it: ([1, *it.timer, it.steering], [2, 0, (245 + int(it.turns)) % 256])  # noqa: E731
    return Gadget(layout, numbered=True, **options)


def pulse(**options):
    return Gadget(lambda it: [127, 127, 0x0F | it.closed << 5], on_change=True, every=1, **options)


def held_key(code=0x51, **options):
    """A keyboard that holds the down arrow."""
    return Gadget(lambda it: [0, 0, code * (it.rpm > 10), 0, 0, 0, 0, 0], on_change=True, keyboard=True, **options)


class Concept2(Gadget):
    """Written from the CSAFE definition, apart from the game's own framing. `complaints` lists rules broken."""

    vendor, product, name, serial = 0x17A4, 0x000A, "Concept2 Performance Monitor 5 (PM5)", "430000001"

    def __init__(self):
        super().__init__(lambda _: None, numbered=True)
        self.usages = [(0xFF00, 1)]
        self.complaints, self.asleep = [], False
        self.heart, self.watts = 0, 0
        self._asked_s, self._toggle = -1.0, 0

    def answer(self, report):
        if report[0] != 2 or len(report) != 121:
            self.complaints.append(f"report {report[0]} of {len(report)} bytes")
        if self.now_s - self._asked_s < 0.05:
            self.complaints.append("frames too close together")
        self._asked_s = self.now_s
        body = report[2 : report.index(0xF2)]
        for low in (0, 1, 2, 3):
            body = body.replace(bytes([0xF3, low]), bytes([0xF0 + low]))
        if report[1] != 0xF1 or self._checksum(body[:-1]) != body[-1]:
            self.complaints.append("a bad frame")
        self.watts = round(self.rpm**2 / 40) if self.rpm > 30 else self.watts  # they stay high after a stop
        answers = {
            0xB4: struct.pack("<HB", self.watts, 0x58),
            0xA7: struct.pack("<HB", round(self.rpm), 0x54),
            0xB0: bytes([self.heart]),
            0xA1: struct.pack("<HB", (235 + int(self.turns * 5)) % 65536, 0x24),
        }
        self._toggle ^= 0x80
        reply = bytes([self._toggle | 5])
        reply += b"".join(bytes([command, len(answers[command])]) + answers[command] for command in body[:-1])
        reply += bytes([self._checksum(reply)])
        stuffed = b"".join(bytes([0xF3, byte & 3]) if byte >> 2 == 0x3C else bytes([byte]) for byte in reply)
        return [] if self.asleep else [(b"\x02\xf1" + stuffed + b"\xf2").ljust(121, b"\0")]

    @staticmethod
    def _checksum(data):
        total = 0
        for byte in data:
            total ^= byte
        return total


class Handle:
    def __init__(self, hid):
        self._hid, self._error = hid, "Success"
        self.gadget = self.path = None
        self.reports = deque()
        self.woken = self.rested = -1

    def open_path(self, path):
        hid = self._hid
        with hid.changed:
            gadget = hid.plugged.get(path)
            if gadget is None or gadget.refusal:
                self._error = f"Failed to open a device with path {path}: {gadget.refusal if gadget else 'No such'}"
                raise OSError("open failed")
            self.gadget, self.path = gadget, path
            self.reports += [(hid.now_s, report) for report in gadget.greeting]
            hid.handles.append(self)

    def error(self):
        return self._error

    def get_report_descriptor(self):
        return [0x05, 0x01, 0x09, 0x85, 0xA1, 0x01, *([0x85, 0x01] if self.gadget.numbered else []), 0xC0]

    def write(self, data):
        hid = self._hid
        with hid.changed:
            if self.path not in hid.plugged:
                return -1
            self.reports += [(hid.now_s, reply) for reply in self.gadget.answer(bytes(data))]
        return len(data)

    def read(self, max_length, timeout_ms=0):
        hid = self._hid
        assert timeout_ms > 0, "this would block for ever"
        with hid.changed:
            if not self.reports and self.woken == hid.moves and self.path in hid.plugged:
                self.rested = hid.moves
                hid.changed.notify_all()
                hid.changed.wait_for(lambda: self.woken != hid.moves, timeout_ms / 1000)
            hid.reader.at_s = None
            if self.path not in hid.plugged:
                raise OSError("read error")
            if not self.reports:
                self.woken = hid.moves
                return []
            hid.reader.at_s, data = self.reports.popleft()
            return list(data[:max_length])

    def close(self):
        with self._hid.changed:
            self._hid.handles.remove(self)
            self._hid.changed.notify_all()


class FakeHid:
    def __init__(self, *gadgets):
        self.now_s, self.moves = 100.0, 0
        self.plugged, self.handles = {}, []
        self.changed, self.reader = threading.Condition(), threading.local()
        self.threads = set()
        """Those that have called hidapi."""
        self._paths = (f"fake-hid-{number}".encode() for number in itertools.count())
        for gadget in gadgets:
            self.plug(gadget)

    def bus(self, content, folder):
        return UsbBus(content, folder, self, clock=self.clock, look_every_s=0.005)

    def clock(self):
        """To a thread that has just read a report, it is the time at which that was sent."""
        return getattr(self.reader, "at_s", None) or self.now_s

    def enumerate(self, vendor_id=0, product_id=0):
        self.threads.add(threading.current_thread())
        with self.changed:
            return [
                {
                    "path": path,
                    "vendor_id": gadget.vendor,
                    "product_id": gadget.product,
                    "serial_number": gadget.serial,
                    "manufacturer_string": "",
                    "product_string": gadget.name,
                    "usage_page": page,
                    "usage": usage,
                    "interface_number": getattr(gadget, "interface", 0),
                }
                for path, gadget in self.plugged.items()
                for page, usage in gadget.usages
            ]

    def device(self):
        self.threads.add(threading.current_thread())
        return Handle(self)

    def plug(self, gadget):
        with self.changed:
            gadget.now_s += 1  # its clock stood still while it was out
            self.plugged[next(self._paths)] = gadget

    def unplug(self, gadget):
        with self.changed:
            self.plugged = {path: each for path, each in self.plugged.items() if each is not gadget}
        self.advance(0)

    def send(self, gadget, *reports):
        with self.changed:
            self._deliver(gadget, reports)
        self.advance(0)

    def _deliver(self, gadget, reports):
        for handle in self.handles:
            if handle.gadget is gadget:
                handle.reports += [(self.now_s, report) for report in reports]

    def advance(self, seconds):
        """Returns once everything that was sent meanwhile has been read."""
        with self.changed:
            for _ in range(round(seconds / STEP_S)):
                self.now_s += STEP_S
                for gadget in self.plugged.values():
                    self._deliver(gadget, gadget.step())
            self.moves += 1
            self.changed.notify_all()
            assert self.changed.wait_for(lambda: all(each.rested == self.moves for each in self.handles), PATIENCE_S)
