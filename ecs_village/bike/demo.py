"""A simulated rider on a simulated trainer, who sends real packets through the real decoder."""

import math
import random
import struct

from ecs_village.bike.devices import Device, Found, Load, Reading, Sort, Trouble
from ecs_village.bike.packets.decoders import IndoorBikeData

DEMO = Found("demo", "Simulated rider", Sort.DEMO)
_PACKET_S = 0.25
_STEADY_W = 100.0
_SPRINT_W = 210.0
_RESTING_BPM = 72.0
_FLAGS = 0x0244
"""Speed, cadence, power and heart rate."""


class DemoRider:
    """Its only time is what `readings` is told, so a ride is the same however fast it is run."""

    connected = feels_hills = holds_power = True
    trouble: Trouble | None = None

    def __init__(self, seed: int = 0) -> None:
        self._random, self._decoder = random.Random(seed), IndoorBikeData()
        self._load = Load()
        self._now_s, self._owed_s = 0.0, _PACKET_S
        self._sprint_s = self._spell(50, 100, lasting_s=12)
        self._rest_s = self._spell(240, 360, lasting_s=15)
        self._drift_w, self._power_w, self._speed_kmh, self._hr_bpm = 0.0, 0.7 * _STEADY_W, 8.0, 88.0

    def readings(self, dt: float) -> list[Reading]:
        self._owed_s += dt
        count, self._owed_s = divmod(self._owed_s, _PACKET_S)
        return [self._decoder.feed(self._packet()) for _ in range(int(count))]

    def set_load(self, load: Load | None) -> None:
        self._load = load or Load()

    def close(self) -> None:
        self.connected = False

    def _spell(self, soonest_s: float, latest_s: float, *, lasting_s: float) -> tuple[float, float]:
        start_s = self._now_s + self._random.uniform(soonest_s, latest_s)
        return start_s, start_s + lasting_s * self._random.uniform(0.7, 1.3)

    def _wanted_w(self) -> float:
        if self._now_s > self._sprint_s[1]:
            self._sprint_s = self._spell(70, 150, lasting_s=12)
        if self._now_s > self._rest_s[1]:
            self._rest_s = self._spell(300, 480, lasting_s=15)
        if self._now_s > self._rest_s[0]:
            return 0.0
        if self._load.watts is not None:
            return min(1000.0, max(0.0, self._load.watts))
        level_w = _SPRINT_W if self._now_s > self._sprint_s[0] else _STEADY_W + self._drift_w
        return level_w * (1 + 7 * self._grade())

    def _grade(self) -> float:
        return min(0.12, max(-0.04, self._load.grade))

    def _packet(self) -> bytes:
        self._now_s += _PACKET_S
        self._drift_w = _towards(self._drift_w, 0, 30) + self._random.gauss(0, 0.9)
        wanted_w = self._wanted_w()
        self._power_w = _towards(self._power_w, wanted_w, 1.2) if wanted_w else 0.0
        power_w = self._power_w * self._random.gauss(1, 0.025)
        cadence_rpm = 80 * (self._power_w / _STEADY_W) ** 0.3 * (1 - 2 * self._grade()) * self._random.gauss(1, 0.008)
        self._speed_kmh = _towards(self._speed_kmh, 5.5 * self._power_w ** (1 / 3) * (1 - 5 * self._grade()), 4)
        self._hr_bpm = _towards(self._hr_bpm, min(185, _RESTING_BPM + 0.55 * self._power_w), 30)
        values = self._speed_kmh * 100, cadence_rpm * 2, power_w, self._hr_bpm
        return struct.pack("<HHHhB", _FLAGS, *map(round, values))


def _towards(value: float, goal: float, lag_s: float) -> float:
    return goal + (value - goal) * math.exp(-_PACKET_S / lag_s)


class DemoBus:
    prefix = "demo"
    trouble: Trouble | None = None

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def scan(self, on: bool) -> None:
        """The simulated rider is always there."""

    def found(self) -> list[Found]:
        return [DEMO]

    def open(self, found: Found) -> Device:
        return DemoRider(self._seed)

    def close(self) -> None:
        """It holds nothing."""
