"""The game clock."""

from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.world import World

TICKS_PER_DAY = 24 * 60 * TICKS_PER_S


@component
@dataclass(slots=True)
class Calendar:
    first_hour: float
    """The time of day at tick 0."""


def days(world: World, between_ticks: float = 0.0) -> float:
    """Whole days since the first midnight, and the fraction of this one."""
    return world.only(Calendar).first_hour / 24 + (world.tick + between_ticks) / TICKS_PER_DAY


def clock(days_passed: float) -> tuple[int, int, int]:
    """The day, counted from 1, the hour and the minute."""
    day, minute = divmod(int(days_passed * 24 * 60 + 1e-6), 24 * 60)
    return day + 1, minute // 60, minute % 60
