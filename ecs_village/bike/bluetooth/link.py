"""What the frame and the radio's thread share. Each value has one writer and is replaced whole, so none is locked."""

import time
from collections import deque
from dataclasses import dataclass, field

from ecs_village.bike.devices import Found, Load, Reading, Trouble

_MOST_WAITING = 64


class Link:
    """An open Bluetooth device."""

    def __init__(self, found: Found) -> None:
        self.name, self.address = found.name, found.key.partition(":")[2]
        self.connected = self.feels_hills = self.holds_power = self.closed = False
        self.trouble: Trouble | None = None
        self.arrived: deque[Reading] = deque(maxlen=_MOST_WAITING)
        self._asked: tuple[Load | None, float] = None, 0.0

    def readings(self, dt: float) -> list[Reading]:
        return [self.arrived.popleft() for _ in range(len(self.arrived))]

    def set_load(self, load: Load | None) -> None:
        self._asked = load, time.monotonic()

    def load(self, no_older_than_s: float) -> Load | None:
        load, at_s = self._asked
        return None if self.closed or time.monotonic() - at_s > no_older_than_s else load

    def close(self) -> None:
        self.closed = True


@dataclass(slots=True)
class Desk:
    """Where the bus leaves its wishes for the radio, and the radio its news."""

    scanning: bool = False
    closing: bool = False
    opened: deque[Link] = field(default_factory=deque)
    found: tuple[Found, ...] = ()
    trouble: Trouble | None = None
