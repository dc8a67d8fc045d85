"""Past rides, and what they add up to week by week."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from ecs_village.bike.rides.lines import Listed


@dataclass(frozen=True, slots=True)
class History:
    rides: tuple[Listed, ...] = ()
    """Newest first."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """The names of files that could not be read, and why."""

    def of(self, rider_id: int) -> list[Listed]:
        return [each for each in self.rides if each.heading.rider_id == rider_id]


@dataclass(slots=True)
class Week:
    monday: date
    rides: int = 0
    ride_s: int = 0
    distance_m: float = 0.0
    climb_m: float = 0.0
    work_kj: float = 0.0
    estimated: bool = False


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def weeks(rides: Iterable[Listed], until: date, count: int) -> list[Week]:
    """Oldest first, empty ones too. A ride belongs to the day on which it began, and a simulated one to none."""
    mondays = [monday_of(until) - timedelta(weeks=ago) for ago in reversed(range(count))]
    found = {monday: Week(monday) for monday in mondays}
    for each in rides:
        if not each.heading.simulated and (week := found.get(monday_of(each.heading.started.date()))):
            week.rides += 1
            week.ride_s += each.totals.ride_s
            week.distance_m += each.totals.distance_m
            week.climb_m += each.totals.climb_m
            week.work_kj += each.totals.work_kj or 0.0
            week.estimated |= each.totals.estimated
    return list(found.values())
