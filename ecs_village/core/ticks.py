"""Simulated time, and the timers that wake entities so that waiting costs nothing."""

import heapq
import math
from collections.abc import Iterator

Tick = int
TICKS_PER_S = 30
TICK_S = 1 / TICKS_PER_S


def ticks(seconds: float) -> Tick:
    """At least one, so that nothing can happen for ever within a tick."""
    return max(1, round(seconds * TICKS_PER_S))


class Timers:
    """At most one timer for each entity, due in order of tick and then entity."""

    def __init__(self) -> None:
        self._set_for: dict[int, Tick] = {}
        self._queue: list[tuple[Tick, int]] = []
        self.soonest: float = math.inf
        """Nothing is due before this tick."""

    def set(self, entity: int, tick: Tick) -> None:
        self._set_for[entity] = tick
        heapq.heappush(self._queue, (tick, entity))
        self.soonest = self._queue[0][0]

    def cancel(self, entity: int) -> None:
        self._set_for.pop(entity, None)

    def set_for(self, entity: int) -> Tick | None:
        return self._set_for.get(entity)

    def due(self, now: Tick) -> Iterator[int]:
        while self._queue and self._queue[0][0] <= now:
            tick, entity = heapq.heappop(self._queue)
            self.soonest = self._queue[0][0] if self._queue else math.inf
            if self._set_for.get(entity) == tick:  # otherwise it was moved or cancelled
                del self._set_for[entity]
                yield entity

    def pending(self) -> list[tuple[int, Tick]]:
        return sorted(self._set_for.items())
