"""The rider's numbers at this moment, from the best source of each."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Live:
    """Only measured values, but for `effort` and `estimated_w`. None is "no device tells it"."""

    power_w: float | None = None
    cadence_rpm: float | None = None
    speed_kmh: float | None = None
    hr_bpm: float | None = None
    effort: float = 0.0
    """A share of the rider's threshold; 0 exactly when they are not pedalling."""
    estimated_w: float | None = None
    """Worked out from cadence or speed where no power is measured. It is always shown as an estimate."""
    simulated: bool = False

    @property
    def pedalling(self) -> bool:
        return self.effort > 0
