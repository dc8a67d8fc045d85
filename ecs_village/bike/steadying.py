"""One device's readings as steady values: stray zeros and spikes are held back, and a real stop gets through."""

import math
from dataclasses import dataclass

from ecs_village.bike.devices import Reading

FIELDS = ("power_w", "cadence_rpm", "speed_kmh", "hr_bpm", "level")
STALE_S = 2.1
"""Most devices send once a second, and one lost packet is no stop."""
_SECOND_ZERO_S = 0.9
_LONE_ZERO_S = 1.25
_HEART_STALE_S = 6.0
_SLOWEST_TURN_S = 3.0
_CREEP_W = 3.0
"""An average that a bike goes on sending after a stop sinks by less than this from packet to packet."""


@dataclass(slots=True)
class _Channel:
    most: float
    """Anything higher is a garbled packet."""
    leap: float
    """A rise by more than this, and to more than double, waits for the next reading to confirm it."""
    level: float = 0.0
    raw: float = 0.0
    at_s: float = -math.inf
    zero_since_s: float | None = None
    leapt: bool = False
    proven: bool = False
    """Some bikes flag a field and only ever put zero in it."""

    def accept(self, value: float, now_s: float, stale_s: float) -> None:
        if not value <= self.most:
            return
        before = self.at(now_s, stale_s) or 0.0
        self.raw, self.at_s = max(0.0, value), now_s
        if value <= 0:
            self.zero_since_s = now_s if self.zero_since_s is None else self.zero_since_s
            self.level, self.leapt = before if now_s - self.zero_since_s < _SECOND_ZERO_S else 0.0, False
            return
        self.leapt = value > before + max(before, self.leap) and not self.leapt
        self.level = (before or self.leap) if self.leapt else value
        self.zero_since_s, self.proven = None, True

    def at(self, now_s: float, stale_s: float) -> float | None:
        if now_s - self.at_s > stale_s:
            return None
        return 0.0 if self.zero_since_s is not None and now_s - self.zero_since_s > _LONE_ZERO_S else self.level


class Steadied:
    """Each field has its own age, since a record may arrive split over packets."""

    def __init__(self) -> None:
        self._now_s = 0.0
        self._channels = {
            "power_w": _Channel(3000, 150),
            "cadence_rpm": _Channel(250, 60),
            "speed_kmh": _Channel(130, 20),
            "hr_bpm": _Channel(240, 240),
            "level": _Channel(3, 1),
        }
        self._turning: bool | None = None
        self._turned_s = self._worked_s = -math.inf

    def update(self, dt: float, readings: list[Reading]) -> None:
        self._now_s += dt
        power, cadence = self._channels["power_w"], self._channels["cadence_rpm"]
        for reading in readings:
            if reading.turning is not None:
                self._turning = reading.turning
                self._turned_s = self._now_s if reading.turning else self._turned_s
            in_doubt = self._turning is False or cadence.zero_since_s is not None
            if in_doubt and reading.power_w and not 0 <= power.raw - reading.power_w <= _CREEP_W:
                self._worked_s = self._now_s
            for field, channel in self._channels.items():
                if (value := getattr(reading, field)) is not None and (value or field != "hr_bpm"):
                    channel.accept(value, self._now_s, self._stale_s(field))

    def _stale_s(self, field: str) -> float:
        if field == "hr_bpm":
            return _HEART_STALE_S
        rpm = self._channels["cadence_rpm"].level
        return min(_SLOWEST_TURN_S, max(STALE_S, 75 / rpm)) if rpm else STALE_S

    def tells(self, field: str) -> bool:
        return self._channels[field].at_s > -math.inf

    def proven(self, field: str) -> bool:
        return self._channels[field].proven

    def value(self, field: str) -> float | None:
        """None if it has not been told lately."""
        value = self._channels[field].at(self._now_s, self._stale_s(field))
        return 0.0 if value and field != "hr_bpm" and self._stopped() else value

    def _stopped(self) -> bool:
        """Whether the pedals are still, whatever power and speed the device goes on repeating."""
        now_s, cadence = self._now_s, self._channels["cadence_rpm"]
        if now_s - self._worked_s <= STALE_S:
            return False
        if self._turning is False and now_s - self._turned_s > self._stale_s("cadence_rpm"):
            return True
        return cadence.proven and cadence.at(now_s, STALE_S) == 0
