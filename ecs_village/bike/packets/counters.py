"""Turns a minute, from a count of turns and the time of the last."""

_CLOCK = 1 << 16
_SLOWEST_RPM = 10.0
"""Anything slower is a stop followed by a start."""
_MOST_REPEATS = 30
"""A clock comes round in 32 or 64 s, so after a long stand the time since the last turn cannot be known."""


class Counter:
    def __init__(self, bits: int, ticks_per_s: int, fastest_rpm: float) -> None:
        self._wraps_at, self._ticks_per_s, self._fastest_rpm = 1 << bits, ticks_per_s, fastest_rpm
        self._last: tuple[int, int] | None = None
        self._repeats = 0

    def advance(self, count: int | None, time: int | None) -> tuple[bool | None, float | None]:
        """Whether it has turned, and how fast; None for what cannot be told."""
        if count is None or time is None:
            return None, None
        if self._last is None:
            self._last = count, time
            return None, None
        turns, ticks = (count - self._last[0]) % self._wraps_at, (time - self._last[1]) % _CLOCK
        if not turns:
            self._repeats += 1
            return False, None
        stood = self._repeats > _MOST_REPEATS
        self._last, self._repeats = (count, time), 0
        rpm = 60 * turns * self._ticks_per_s / ticks if ticks else 0.0
        return True, rpm if not stood and _SLOWEST_RPM <= rpm <= self._fastest_rpm else None
