"""What a fitness machine offers, what is written to its control point, and what it answers."""

import struct
from dataclasses import dataclass
from enum import IntEnum

from ecs_village.bike.packets.fields import Fields

TAKE_CONTROL, RESET, START = b"\x00", b"\x01", b"\x07"
SET_RESISTANCE, SET_POWER, SET_SIMULATION = 0x04, 0x05, 0x11
_DRAG = 51
"""In 0.01 kg/m: a rider sitting up."""


class Result(IntEnum):
    SUCCESS = 1
    NOT_SUPPORTED = 2
    INVALID_PARAMETER = 3
    FAILED = 4
    NOT_PERMITTED = 5


@dataclass(frozen=True, slots=True)
class Features:
    resistance: bool = False
    power: bool = False
    simulation: bool = False


@dataclass(frozen=True, slots=True)
class Levels:
    """The range of resistance, in tenths as they are sent."""

    least: int = 0
    most: int = 100
    step: int = 1

    def at(self, share: float) -> int:
        steps = (self.most - self.least) // self.step
        return self.least + round(_within(share, 0, 1) * steps) * self.step


@dataclass(frozen=True, slots=True)
class Reply:
    opcode: int | None
    """None if the reply is too short to say what it answers."""
    result: int | None


def features(data: bytes) -> Features:
    targets = int.from_bytes(data[4:8], "little")
    return Features(bool(targets & 1 << 2), bool(targets & 1 << 3), bool(targets & 1 << 13))


def levels(data: bytes) -> Levels | None:
    fields = Fields(data)
    least, most, step = fields.take(2, signed=True), fields.take(2, signed=True), fields.take(2)
    if least is None or most is None or most <= max(least, 0):
        return None
    least = max(least, 0)
    return Levels(least, most, step if step and step <= most - least else 1)


def reply(data: bytes) -> Reply:
    if len(data) == 1 and Result.SUCCESS <= data[0] <= Result.NOT_PERMITTED:
        return Reply(None, data[0])
    fields = Fields(data)
    return Reply(fields.take(1), fields.take(1)) if fields.take(1) == 0x80 else Reply(None, None)


def control_lost(status: bytes) -> bool:
    return status[:1] == b"\xff"


def simulation(grade: float, rolling: float) -> bytes:
    hundredths, crr = round(_within(grade, -1, 1) * 10_000), round(_within(rolling * 10_000, 0, 255))
    return struct.pack("<BhhBB", SET_SIMULATION, 0, hundredths, crr, _DRAG)


def resistance(level: int, *, two_bytes: bool) -> bytes:
    return struct.pack("<Bh", SET_RESISTANCE, level) if two_bytes else bytes((SET_RESISTANCE, min(level, 0xFF)))


def target_power(watts: float) -> bytes:
    return struct.pack("<Bh", SET_POWER, round(_within(watts, 0, 4000)))


def _within(value: float, least: float, most: float) -> float:
    """Not-a-number becomes zero, which is always the lightest load."""
    return min(most, max(least, value)) if value == value else 0.0
