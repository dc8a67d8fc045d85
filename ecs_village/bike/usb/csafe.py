"""CSAFE frames, and what a Concept2 monitor says in them."""

from functools import reduce
from operator import xor

from ecs_village.bike.devices import Reading

_START, _STOP, _ESCAPE, _FIRST_FLAG = 0xF1, 0xF2, 0xF3, 0xF0
_POWER, _CADENCE, _HEART, _DISTANCE = 0xB4, 0xA7, 0xB0, 0xA1
_WIDTHS = {_POWER: 2, _CADENCE: 2, _HEART: 1, _DISTANCE: 2}
_REPORT_ID, _REPORT_BYTES = 2, 121
"""The size of report 4 depends on the firmware."""


def frame(contents: bytes) -> bytes:
    framed = bytearray([_START])
    for byte in (*contents, reduce(xor, contents, 0)):
        framed.extend((_ESCAPE, byte - _FIRST_FLAG) if _FIRST_FLAG <= byte <= _ESCAPE else (byte,))
    return bytes([*framed, _STOP])


def unframe(data: bytes) -> bytes | None:
    """The contents of the first frame, if it is whole and its checksum is right. A report has padding round it."""
    body, stopped, _ = data.partition(bytes([_START]))[2].partition(bytes([_STOP]))
    plain, stream = bytearray(), iter(body.rpartition(bytes([_START]))[2])
    for byte in stream:
        if byte == _ESCAPE:
            byte = _FIRST_FLAG + next(stream, _ESCAPE)
            if byte > _ESCAPE:
                return None
        plain.append(byte)
    return bytes(plain[:-1]) if stopped and plain and reduce(xor, plain) == 0 else None


REQUEST = (bytes([_REPORT_ID]) + frame(bytes(_WIDTHS))).ljust(_REPORT_BYTES, b"\0")


class Monitor:
    """Turns a monitor's replies to REQUEST into readings."""

    def __init__(self) -> None:
        self._distance: int | None = None

    def decode(self, report: bytes) -> Reading | None:
        told: dict[int, int] = {}
        rest = (unframe(report) or b"")[1:]
        while len(rest) >= 2 and len(rest) >= 2 + rest[1]:
            command, data, rest = rest[0], rest[2 : 2 + rest[1]], rest[2 + rest[1] :]
            if command in _WIDTHS and len(data) >= _WIDTHS[command]:
                told[command] = int.from_bytes(data[: _WIDTHS[command]], "little")
        if not told:
            return None
        turning = None
        if _DISTANCE in told:
            turning = self._distance not in (None, told[_DISTANCE])
            self._distance = told[_DISTANCE]
        return Reading(told.get(_POWER), told.get(_CADENCE), hr_bpm=told.get(_HEART) or None, turning=turning)
