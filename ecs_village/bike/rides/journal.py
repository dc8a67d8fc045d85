"""The ride that is going on: frames go in, and one averaged sample a second comes out."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.lines import encoded
from ecs_village.bike.rides.ride import FORMATS, MOST, Heading, Ride, Sample, add_up

_AVERAGED = ("power_w", "cadence_rpm", "speed_kmh", "hr_bpm", "effort", "estimated_w")
_LONGEST_FRAME_S = 5.0
"""Any more was a sleeping computer, and counts as rest."""
_HAIR_S = 1e-9


def heading_for(cyclist: Cyclist, devices: Sequence[str], simulated: bool, started: datetime) -> Heading:
    return Heading(
        format=FORMATS.current,
        started=(started if started.tzinfo else started.astimezone()).replace(microsecond=0),
        rider_id=cyclist.id,
        rider=cyclist.name,
        threshold_w=cyclist.threshold_w,
        max_hr_bpm=cyclist.max_hr_bpm,
        devices=tuple(devices),
        simulated=simulated,
    )


class Journal:
    """Touches no file: the logbook's thread copies `lines` to one."""

    def __init__(self, heading: Heading, path: Path | None = None) -> None:
        self.heading, self.path = heading, path
        self.lines = [encoded(**heading.model_dump(mode="json"))]
        self.samples: list[Sample] = []
        self._gained: Counter[str] = Counter()
        self._built: Counter[str] = Counter()
        self._banked_s = self._rested_s = self._distance_m = self._part_s = 0.0
        self._sums: dict[str, tuple[float, float]] = {}
        """For each value in the present second: its integral, and for how long it was told."""

    @classmethod
    def in_memory(cls, cyclist: Cyclist, devices: Sequence[str], simulated: bool, started: datetime) -> "Journal":
        return cls(heading_for(cyclist, devices, simulated, started))

    @property
    def ride_s(self) -> float:
        """The ride clock, which stands still during a rest."""
        return len(self.samples) + self._part_s

    @property
    def distance_m(self) -> float:
        return self._distance_m

    def record(self, dt: float, live: Live, distance_m: float, height_m: float | None, *, resting: bool) -> None:
        """Every frame, with its real seconds and the metres covered in it. A rest adds neither time nor distance."""
        left_s = 0.0 if resting else min(dt, _LONGEST_FRAME_S)
        self._rested_s += dt - left_s
        metres_per_s = distance_m / left_s if left_s > 0 and 0 < distance_m < MOST else 0.0
        while left_s > _HAIR_S:
            step_s = min(left_s, 1 - self._part_s)
            for name in _AVERAGED:
                value = getattr(live, name)
                if value is not None and abs(value) < MOST:
                    total, told_s = self._sums.get(name, (0.0, 0.0))
                    self._sums[name] = total + max(0.0, float(value)) * step_s, told_s + step_s
            self._distance_m += metres_per_s * step_s
            self._part_s += step_s
            left_s -= step_s
            if self._part_s > 1 - _HAIR_S:
                self._end_second(height_m)

    def _end_second(self, height_m: float | None) -> None:
        means = {
            name: round(total / told_s, 3 if name == "effort" else 1) for name, (total, told_s) in self._sums.items()
        }
        sample = Sample(
            len(self.samples) + 1 + round(self._rested_s),
            means.get("power_w"),
            means.get("cadence_rpm"),
            means.get("speed_kmh"),
            means.get("hr_bpm"),
            means.get("effort", 0.0),
            means.get("estimated_w"),
            round(float(self._distance_m), 2),
            round(float(height_m), 2) if height_m is not None and abs(height_m) < MOST else None,
        )
        self.samples.append(sample)
        self.lines.append(encoded(second=sample))
        self._sums, self._part_s = {}, 0.0

    def gained(self, good_id: str, count: int) -> None:
        if count > 0:
            self._gained[good_id] += int(count)
            self.lines.append(encoded(gained=(good_id, int(count))))

    def built(self, thing_id: str) -> None:
        self._built[thing_id] += 1
        self.lines.append(encoded(built=thing_id))

    def banked(self, seconds: float) -> None:
        """Adds to the effort that was put by in menus. It may be called every frame."""
        before, self._banked_s = self._banked_s, self._banked_s + max(0.0, seconds)
        if int(self._banked_s) > int(before):
            self.lines.append(encoded(banked_s=int(self._banked_s)))

    def ride(self) -> Ride:
        """So far, in whole seconds."""
        samples = tuple(self.samples)
        totals = add_up(self.heading, samples, self._gained, self._built, self._banked_s)
        return Ride(self.heading, samples, totals, self.path)
