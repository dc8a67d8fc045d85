"""A ride as a FIT activity, for training diaries.

It holds only what devices measured. The valley's distance and heights follow the game's rules and not a bicycle's,
so they stay out; distance is the sum of the measured speed, where there is one.

The few messages are packed here because a general FIT library needs seconds of the interpreter for an hour's ride.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby
from pathlib import Path

from ecs_village.bike.rides.ride import Ride, Sample, mean, told
from ecs_village.saves.files import atomically

_EPOCH_S = 631_065_600
"""FIT counts from the last day of 1989."""
_PROTOCOL, _PROFILE = 0x20, 2132
_FILE_ID, _SESSION, _LAP, _RECORD, _EVENT, _ACTIVITY = 0, 18, 19, 20, 21, 34
_ENUM, _U8, _U16, _U32, _U32Z, _STRING = 0x00, 0x02, 0x84, 0x86, 0x8C, 0x07
_BYTES = {_ENUM: 1, _U8: 1, _U16: 2, _U32: 4, _U32Z: 4}
_TIMESTAMP = 253
_START, _STOP, _STOP_ALL = 0, 1, 4
_CYCLING, _VIRTUAL = 2, 58

_Field = tuple[int, int, float | str | None]
"""Its number, base type and value. A field without a value is left out."""
_Message = tuple[int, list[_Field]]

_CRC_TABLE = [reduce(lambda crc, _: crc >> 1 ^ (0xA001 if crc & 1 else 0), range(8), byte) for byte in range(256)]


def _with_crc(data: bytes) -> bytes:
    crc = 0
    for byte in data:
        crc = crc >> 8 ^ _CRC_TABLE[(crc ^ byte) & 0xFF]
    return data + struct.pack("<H", crc)


def _packed(base: int, value: float | str) -> bytes:
    if isinstance(value, str):
        return value.encode() + b"\0"
    size = _BYTES[base]
    return max(0, min(round(value), 256**size - 2)).to_bytes(size, "little")  # all ones means "no value"


def _encode(messages: Iterator[_Message]) -> bytes:
    body, defined = bytearray(), b""
    for number, fields in messages:
        present = [(field, base, _packed(base, value)) for field, base, value in fields if value is not None]
        definition = struct.pack("<BxxHB", 0x40, number, len(present))
        definition += b"".join(bytes((field, len(data), base)) for field, base, data in present)
        if definition != defined:
            body += (defined := definition)
        body += b"\0" + b"".join(data for _, _, data in present)
    return _with_crc(_with_crc(struct.pack("<BBHI4s", 14, _PROTOCOL, _PROFILE, len(body), b".FIT")) + body)


def _timer(at: int, change: int) -> _Message:
    return _EVENT, [(_TIMESTAMP, _U32, at), (0, _ENUM, 0), (1, _ENUM, change)]


def _mm_per_s(speed_kmh: float | None) -> float | None:
    return None if speed_kmh is None else speed_kmh / 3.6 * 1000


def _stretches(samples: Sequence[Sample]) -> list[list[Sample]]:
    """The runs of seconds between rests."""
    runs = groupby(enumerate(samples), lambda pair: pair[1].at_s - pair[0])
    return [[sample for _, sample in run] for _, run in runs]


def _figures(samples: Sequence[Sample], first_field: int, work_field: int) -> list[_Field]:
    """A lap and a session list the same figures in the same order, from different field numbers."""
    speeds, watts = told(_mm_per_s(each.speed_kmh) for each in samples), told(each.power_w for each in samples)
    beats, turns = told(each.hr_bpm for each in samples), [each.cadence_rpm for each in samples if each.cadence_rpm]
    fields: list[_Field] = [
        (9, _U32, sum(speeds) / 10 if speeds else None),
        (work_field, _U32, sum(watts) if watts else None),
    ]
    for index, (base, values) in enumerate(((_U16, speeds), (_U8, beats), (_U8, turns), (_U16, watts))):
        field = first_field + 2 * index
        fields += (field, base, mean(values)), (field + 1, base, max(values, default=None))
    return fields


def _messages(ride: Ride) -> Iterator[_Message]:
    heading, samples = ride.heading, ride.samples
    zero = int(heading.started.timestamp()) - _EPOCH_S
    start, end = (zero + samples[0].at_s - 1, zero + samples[-1].at_s) if samples else (zero, zero)
    name = "ECS Village (simulated)" if heading.simulated else "ECS Village"
    serial = zlib.crc32(f"{name} {heading.rider_id}".encode()) | 1  # diaries tell files apart by serial and time
    maker: list[_Field] = [(1, _U16, 255), (2, _U16, 0), (3, _U32Z, serial), (8, _STRING, name)]
    yield _FILE_ID, [(0, _ENUM, 4), (4, _U32, start), *maker]

    if not samples:
        yield from (_timer(start, _START), _timer(end, _STOP_ALL))
    distance_cm = None
    for stretch in _stretches(samples):
        yield _timer(zero + stretch[0].at_s - 1, _START)
        for each in stretch:
            if (speed := _mm_per_s(each.speed_kmh)) is not None:
                distance_cm = (distance_cm or 0.0) + speed / 10
            body: list[_Field] = [(3, _U8, each.hr_bpm), (4, _U8, each.cadence_rpm), (7, _U16, each.power_w)]
            yield _RECORD, [(_TIMESTAMP, _U32, zero + each.at_s), *body, (5, _U32, distance_cm), (6, _U16, speed)]
        yield _timer(zero + stretch[-1].at_s, _STOP_ALL)

    timer_ms = len(samples) * 1000
    times: list[_Field] = [
        (_TIMESTAMP, _U32, end),
        (2, _U32, start),
        (7, _U32, (end - start) * 1000),
        (8, _U32, timer_ms),
    ]
    times += (254, _U16, 0), (1, _ENUM, _STOP)
    yield _LAP, [*times, (0, _ENUM, 9), (25, _ENUM, _CYCLING), (39, _ENUM, _VIRTUAL), *_figures(samples, 13, 41)]
    sport: list[_Field] = [(5, _ENUM, _CYCLING), (6, _ENUM, _VIRTUAL), (110, _STRING, name)]
    yield _SESSION, [*times, (0, _ENUM, 8), *sport, (25, _U16, 0), (26, _U16, 1), *_figures(samples, 14, 48)]
    offset = heading.started.utcoffset()
    local = end + (offset.total_seconds() if offset else 0)
    closing: list[_Field] = [(1, _U16, 1), (2, _ENUM, 0), (3, _ENUM, 26), (4, _ENUM, _STOP)]
    yield _ACTIVITY, [(_TIMESTAMP, _U32, end), (0, _U32, timer_ms), (5, _U32, local), *closing]


def write_fit(ride: Ride, path: Path) -> None:
    """Whole or not at all."""
    data = _encode(_messages(ride))
    with atomically(path) as file:
        file.write(data)
