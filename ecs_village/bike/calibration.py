"""Finding a rider's threshold from three minutes of pedalling by feel."""

from dataclasses import dataclass
from statistics import median

from ecs_village.bike.effort import EXPONENT
from ecs_village.bike.household import THRESHOLD_KMH, THRESHOLD_RPM, THRESHOLD_W
from ecs_village.bike.hub import Bikes
from ecs_village.bike.live import Live

HOUR_SHARE = 0.95
"""The power that can be kept up for an hour, as a share of that for half an hour, which is the pace asked for."""
_SAMPLE_S = 0.25
_LONGEST_FRAME_S = 0.5


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that effort can be worked out from."""

    value: str
    """The field of Live."""
    threshold: str
    """The field of Cyclist."""
    limits: tuple[int, int]
    exponent: float
    """Power grows as this power of it."""


POWER = Measure("power_w", "threshold_w", THRESHOLD_W, 1.0)
MEASURES = (
    POWER,
    Measure("cadence_rpm", "threshold_rpm", THRESHOLD_RPM, EXPONENT),
    Measure("speed_kmh", "threshold_kmh", THRESHOLD_KMH, EXPONENT),
)
"""Best first."""


def measure_in_use(bikes: Bikes) -> Measure | None:
    """What effort comes from, or seems about to if nobody has pedalled yet."""
    told = [each for each in MEASURES if each.value in bikes.sources]
    proven = [each for each in told if bikes.sources[each.value].steadied.proven(each.value)]
    return next(iter(proven or told), None)


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    lasts_s: float


STAGES = (Stage("warm", 60), Stage("build", 30), Stage("hold", 90))
"""Only the last is measured."""


@dataclass(frozen=True, slots=True)
class Result:
    measure: Measure
    held: int
    threshold: int
    at_limit: bool
    """The threshold is the nearest that a rider may have."""


class Calibration:
    """Its clock runs only while the pedals turn."""

    def __init__(self) -> None:
        self.pedalled_s = 0.0
        self.simulated = False
        self._samples: list[Live] = []

    def update(self, dt: float, live: Live) -> None:
        if self.finished or not live.pedalling:
            return
        self.pedalled_s += min(dt, _LONGEST_FRAME_S)
        self.simulated |= live.simulated
        while len(self._samples) * _SAMPLE_S < self.spent_s(STAGES[-1]):
            self._samples.append(live)

    def spent_s(self, stage: Stage) -> float:
        before_s = sum(each.lasts_s for each in STAGES[: STAGES.index(stage)])
        return min(max(0.0, self.pedalled_s - before_s), stage.lasts_s)

    @property
    def stage(self) -> Stage:
        return next((each for each in STAGES if self.spent_s(each) < each.lasts_s), STAGES[-1])

    @property
    def left_s(self) -> float:
        """Of this stage."""
        return self.stage.lasts_s - self.spent_s(self.stage)

    @property
    def finished(self) -> bool:
        return self.left_s <= 0

    def result(self) -> Result | None:
        """None if the device measured nothing. The median is not moved by a slow restart or a final sprint."""
        for measure in MEASURES:
            values = [value for live in self._samples if (value := getattr(live, measure.value))]
            if len(values) * 2 > len(self._samples):
                held = median(values)
                wanted = round(held * HOUR_SHARE ** (1 / measure.exponent))
                threshold = min(max(wanted, measure.limits[0]), measure.limits[1])
                return Result(measure, round(held), threshold, threshold != wanted)
        return None
