"""The reports of a learned device as readings."""

import math
from collections import deque
from collections.abc import Iterable

from ecs_village.bike.devices import Reading
from ecs_village.bike.usb.link import Report
from ecs_village.bike.usb.profile import Profile

HELD_LEVEL = 0.8
"""A held key says nothing of how hard the rider works, so it stands for a steady pace."""
_MOST_LEVEL = 2.5
"""Nobody pedals so much faster than hard: it is a garbled report, or a signed axis going backwards."""
_MOST_RPM = 250
_SMOOTHING_S = 0.25
_WINDOW_S = 0.8
_STOPPED_S = 2.0
_SLOWEST_TURN_S = 3.0


class Pedals:
    """A device may report only when something changes, so the last thing that it said stands."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._value: int | None = None
        self._released_s = -math.inf
        self._counts: deque[tuple[float, int]] = deque()
        """When the total last moved on, and to what."""
        self._level, self._smoothed_s = 0.0, -math.inf

    def reading(self, reports: Iterable[Report], now_s: float) -> Reading:
        profile = self.profile
        for report in reports:
            if (value := self._value_in(report)) is not None:
                self._accept(value, report.at_s)
        if profile.signal == "key":
            return Reading(level=HELD_LEVEL if self._value else 0.0)
        if profile.signal == "axis":
            return Reading(level=self._axis(now_s))
        per_min = self._per_min(now_s)
        if profile.per_turn:
            return Reading(cadence_rpm=per_min / profile.per_turn)
        return Reading(level=per_min / abs(profile.hard or 1))

    def _value_in(self, report: Report) -> int | None:
        """For a pulse or key, 1 while it is down."""
        profile, data = self.profile, report.data
        if profile.interface not in (None, report.interface) or not data or profile.report not in (None, data[0]):
            return None
        switch = profile.signal in ("pulse", "key")
        end = profile.byte + (1 if switch else profile.bits // 8)
        if len(data) < end or profile.length not in (None, len(data)):
            return None
        if not switch:
            return int.from_bytes(data[profile.byte : end], "little", signed=profile.signed)
        if profile.code is not None:
            return int(profile.code in data[profile.byte :])
        return int(data[profile.byte] >> (profile.bit or 0) & 1 != profile.rest)

    def _accept(self, value: int, at_s: float) -> None:
        profile, before, self._value = self.profile, self._value, value
        if profile.signal == "pulse" and value != (before or 0):
            if not value:
                self._released_s = at_s
            elif at_s - self._released_s >= profile.debounce_ms / 1000:
                self._count(1, at_s)
        elif profile.signal == "counter" and before is not None:
            step = ((before - value) if (profile.hard or 0) < 0 else (value - before)) % (1 << profile.bits)
            fastest = _MOST_RPM * profile.per_turn if profile.per_turn else _MOST_LEVEL * abs(profile.hard or 0)
            since_s = min(_SLOWEST_TURN_S, at_s - self._counts[-1][0]) if self._counts else _SLOWEST_TURN_S
            if 0 < step <= min(1 + fastest / 60 * max(since_s, 0.1), 1 << profile.bits - 1):
                self._count(step, at_s)

    def _count(self, step: int, at_s: float) -> None:
        counts = self._counts
        if counts and at_s - counts[-1][0] > _SLOWEST_TURN_S:
            counts.clear()
        counts.append((at_s, step + (counts[-1][1] if counts else 0)))
        while len(counts) > 2 and at_s - counts[1][0] >= _WINDOW_S:
            counts.popleft()

    def _per_min(self, now_s: float) -> float:
        counts = self._counts
        if len(counts) < 2 or (span_s := counts[-1][0] - counts[0][0]) <= 0:
            return 0.0
        if now_s - counts[-1][0] > min(_STOPPED_S, 0.3 + 2 * span_s / (len(counts) - 1)):
            return 0.0
        return 60 * (counts[-1][1] - counts[0][1]) / span_s

    def _axis(self, now_s: float) -> float:
        profile = self.profile
        away = 0.0 if self._value is None else self._value - profile.rest
        level = away / ((profile.hard or 0) - profile.rest)
        if abs(away) <= profile.noise or not 0 < level <= _MOST_LEVEL:
            self._level = 0.0
        else:
            share = 1 - math.exp(min(0.0, self._smoothed_s - now_s) / _SMOOTHING_S) if self._level else 1.0
            self._level += (level - self._level) * share
        self._smoothed_s = now_s
        return self._level
