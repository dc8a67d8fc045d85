"""A ride: who rode, each second of it, and what it adds up to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from ecs_village.bike.zones import ZONES, effort_zone, heart_zone
from ecs_village.core.formats import Formats

FORMATS = Formats[dict[str, Any]]()
"""A step is given each line. The totals of a ride that a later game recovered are in that game's format already."""
MOST = 1e9
"""No number in a ride is larger, so sums and charts of a garbled file stay finite."""

Amount = Annotated[float, Field(ge=0, le=MOST)]
Count = Annotated[int, Field(ge=0, le=int(MOST))]
_ZoneSeconds = Annotated[tuple[Count, ...], Field(min_length=ZONES, max_length=ZONES)]


class Sample(NamedTuple):
    """The averages of one second on the ride clock. None is "no device told it"."""

    at_s: Count
    """When the second ended, in real seconds since the start. A jump is a rest."""
    power_w: Amount | None
    cadence_rpm: Amount | None
    speed_kmh: Amount | None
    hr_bpm: Amount | None
    effort: Amount
    estimated_w: Amount | None
    distance_m: Amount
    """So far, in the valley."""
    height_m: Annotated[float, Field(ge=-MOST, le=MOST)] | None

    @property
    def watts(self) -> float | None:
        """Measured, or else estimated."""
        return self.estimated_w if self.power_w is None else self.power_w


class Heading(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Annotated[int, Field(ge=1)]
    started: Annotated[AwareDatetime, Field(ge=datetime.fromisoformat("1900-01-01T00:00Z"))]
    """In the rider's own time zone."""
    rider_id: int
    rider: str
    threshold_w: Annotated[int, Field(ge=1)]
    max_hr_bpm: Annotated[int, Field(ge=1)]
    devices: tuple[str, ...]
    simulated: bool


class Totals(BaseModel):
    model_config = ConfigDict(frozen=True)

    ride_s: Count
    distance_m: Amount
    climb_m: Amount
    mean_w: Amount | None
    best_w: Amount | None
    work_kj: Amount | None
    estimated: bool
    """Whether any of the three above rests on an estimate."""
    mean_rpm: Amount | None
    mean_hr_bpm: Amount | None
    best_hr_bpm: Amount | None
    effort_zones_s: _ZoneSeconds
    heart_zones_s: _ZoneSeconds
    gained: Mapping[str, Count]
    built: Mapping[str, Count]
    banked_s: Amount


@dataclass(frozen=True, slots=True)
class Ride:
    heading: Heading
    samples: Sequence[Sample]
    totals: Totals
    path: Path | None = None
    """Of its journal, if it has one."""

    @property
    def fit_path(self) -> Path | None:
        return self.path.with_suffix(".fit") if self.path else None


def told(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _climb_m(samples: Sequence[Sample]) -> float:
    """No steeper than one in one, because loading another game moves the player without a climb."""
    return sum(
        max(0.0, min(b.height_m - a.height_m, b.distance_m - a.distance_m))
        for a, b in pairwise(samples)
        if a.height_m is not None and b.height_m is not None
    )


def _seconds_in(zones: list[int]) -> tuple[int, ...]:
    return tuple(zones.count(zone + 1) for zone in range(ZONES))


def add_up(
    heading: Heading, samples: Sequence[Sample], gained: Mapping[str, int], built: Mapping[str, int], banked_s: float
) -> Totals:
    watts, beats = told(each.watts for each in samples), told(each.hr_bpm for each in samples)
    return Totals(
        ride_s=len(samples),
        distance_m=samples[-1].distance_m if samples else 0.0,
        climb_m=min(MOST, _climb_m(samples)),
        mean_w=mean(watts),
        best_w=max(watts, default=None),
        work_kj=min(MOST, sum(watts) / 1000) if watts else None,
        estimated=any(each.power_w is None and each.estimated_w for each in samples),
        mean_rpm=mean([each.cadence_rpm for each in samples if each.cadence_rpm]),
        mean_hr_bpm=mean(beats),
        best_hr_bpm=max(beats, default=None),
        effort_zones_s=_seconds_in([effort_zone(each.effort) for each in samples]),
        heart_zones_s=_seconds_in([heart_zone(each, heading.max_hr_bpm) for each in beats]),
        gained=dict(gained),
        built=dict(built),
        banked_s=banked_s,
    )
