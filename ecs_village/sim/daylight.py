"""The game clock."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.world import World, add_hook

TICKS_PER_DAY = 24 * 60 * TICKS_PER_S
NIGHT = 19.0, 6.0
"""From sunset to sunrise."""


@component
@dataclass(slots=True)
class Calendar:
    first_hour: float
    """The time of day at tick 0."""


def days(world: World, between_ticks: float = 0.0) -> float:
    """Whole days since the first midnight, and the fraction of this one."""
    return world.only(Calendar).first_hour / 24 + (world.tick + between_ticks) / TICKS_PER_DAY


def hour(world: World) -> float:
    return days(world) % 1 * 24


def is_between(now: float, hours: tuple[float, float] | None) -> bool:
    """The hours may run past midnight."""
    return hours is None or (now - hours[0]) % 24 < ((hours[1] - hours[0]) % 24 or 24)


def seconds_until(world: World, time_of_day: float) -> float:
    return (time_of_day - hour(world)) % 24 / 24 * TICKS_PER_DAY / TICKS_PER_S


_Skipping = Callable[[World, int], None]
_SKIPPINGS: list[_Skipping] = []


def on_skip(skipping: _Skipping) -> _Skipping:
    """For a feature that waits for a time of day: it is told by how many ticks that has come nearer."""
    return add_hook(_SKIPPINGS, skipping)


def skip_to(world: World, time_of_day: float) -> None:
    """Moves the clock on, never back. No ticks pass, so nothing grows, is made or gets hungry."""
    if clock(days(world))[1:] != clock(time_of_day / 24)[1:]:
        skipped = math.ceil(seconds_until(world, time_of_day) * TICKS_PER_S)
        world.only(Calendar).first_hour += skipped / TICKS_PER_DAY * 24
        for skipping in _SKIPPINGS:
            skipping(world, skipped)


def clock(days_passed: float) -> tuple[int, int, int]:
    """The day, counted from 1, the hour and the minute."""
    day, minute = divmod(int(days_passed * 24 * 60 + 1e-6), 24 * 60)
    return day + 1, minute // 60, minute % 60
