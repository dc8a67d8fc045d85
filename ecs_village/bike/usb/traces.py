"""A recording of reports, taken apart into everything that might be the pedals."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.bike.usb.keys import KEY_SLOTS, is_key_report
from ecs_village.bike.usb.link import Report
from ecs_village.core.arrays import Array

Span = tuple[float, float]
_SAMPLES = 200
_MOST_BUTTON_STATES = 6
"""A byte that takes more values is a number, whose bits mean nothing alone."""


@dataclass(frozen=True, slots=True)
class Trace:
    place: Mapping[str, int | None]
    """The fields of a profile that say where it is."""
    at_s: Array
    values: Array

    def sampled(self, span: Span) -> Array:
        """At even times, since a value stands until the next report."""
        latest = np.searchsorted(self.at_s, np.linspace(*span, _SAMPLES), "right") - 1
        return self.values[np.maximum(latest, 0)]

    def steps(self, span: Span) -> tuple[Array, Array]:
        """When it changed, and by how much the shorter way round."""
        steps, at_s = _wrapped(np.diff(self.values), self.place.get("bits") or 8), self.at_s[1:]
        chosen = (steps != 0) & (at_s >= span[0]) & (at_s <= span[1])
        return at_s[chosen], steps[chosen]


def streams(reports: Sequence[Report], numbered: Mapping[int, bool]) -> dict[tuple[int, int | None], list[Report]]:
    """By interface and report id, without those that are short or long."""
    by_stream: dict[tuple[int, int | None], list[Report]] = {}
    for interface in sorted({report.interface for report in reports}):
        own = [report for report in reports if report.interface == interface]
        firsts = {report.data[0] for report in own}
        has_ids = numbered.get(interface, 0 not in firsts and len(firsts) <= 4)
        for report in own:
            by_stream.setdefault((interface, report.data[0] if has_ids else None), []).append(report)
    for stream in by_stream.values():
        usual = Counter(len(report.data) for report in stream).most_common(1)[0][0]
        stream[:] = [report for report in stream if len(report.data) == usual]
    return by_stream


def traces(reports: Sequence[Report], numbered: Mapping[int, bool], keyboards: Collection[int]) -> Iterator[Trace]:
    """Whatever ever changes. A number has `bits` in its place, and a switch has `bit` or `code`."""
    for (interface, report_id), stream in streams(reports, numbered).items():
        at_s = np.array([report.at_s for report in stream])
        table = np.frombuffer(b"".join(report.data for report in stream), np.uint8).reshape(len(stream), -1).astype(int)
        split = _keys if interface in keyboards and is_key_report(stream[0].data) else _fields
        for place, values in split(table):
            if np.ptp(values):
                where = {"interface": interface, "report": report_id, "length": table.shape[1], **place}
                yield Trace(where, at_s, values)


def _keys(table: Array) -> Iterator[tuple[dict[str, int], Array]]:
    first = table.shape[1] - KEY_SLOTS
    for code in np.unique(table[:, first:]).tolist():
        if code:
            yield {"byte": first, "code": code}, (table[:, first:] == code).any(axis=1).astype(int)
    for bit in range(8):
        yield {"byte": first - 2, "bit": bit}, table[:, first - 2] >> bit & 1


def _fields(table: Array) -> Iterator[tuple[dict[str, int], Array]]:
    width = table.shape[1]
    pairs = {byte for byte in range(width - 1) if _carries(table[:, byte], table[:, byte + 1])}
    for byte in range(width):
        column = table[:, byte]
        if byte - 1 in pairs or not np.ptp(column):
            continue
        if byte in pairs:
            yield {"byte": byte, "bits": 16}, column + 256 * table[:, byte + 1]
            continue
        yield {"byte": byte, "bits": 8}, column
        if len(np.unique(column)) <= _MOST_BUTTON_STATES:
            for bit in range(8):
                yield {"byte": byte, "bit": bit}, column >> bit & 1


def _carries(low: Array, high: Array) -> bool:
    """Whether two bytes are one number: as the high one steps, the low one wraps the other way."""
    coarse = np.abs(_wrapped(np.diff(high), 8)) * 256
    fine = np.abs(_wrapped(np.diff(low + 256 * high), 16))
    moved = coarse > 0
    return bool(moved.any() and np.median(fine[moved] / coarse[moved]) < 0.7)


def _wrapped(steps: Array, bits: int) -> Array:
    half = 1 << bits - 1
    return np.asarray((steps + half) % (2 * half) - half)
