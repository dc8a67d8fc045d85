"""Workouts as packs define them, and the intervals that a ride is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from ecs_village.core.arrays import Array
from ecs_village.packs.schema import Prose, Schema, Seconds
from ecs_village.sim.riding.rider import MOST_EFFORT

Part = Literal["warm_up", "steady", "recover", "climb", "chase", "all_out", "free", "cool_down"]
HARD: tuple[Part, ...] = ("climb", "chase", "all_out")
SHORTEST_MIN, LONGEST_MIN = 10, 60
"""The lengths that a pack's workout stretches to."""
LONGEST_S, MOST_INTERVALS = 6 * 3600, 1000
LEAST_EFFORT = 0.1

_Effort = Annotated[float, Field(ge=LEAST_EFFORT, le=MOST_EFFORT)]
_MOST_OF_RIDE = 0.2
_ROUND_S = 5


@dataclass(frozen=True, slots=True)
class Remark:
    after_s: int
    """From the start of its interval."""
    text: str


@dataclass(frozen=True, slots=True)
class Interval:
    part: Part
    seconds: int
    effort: float
    to: float
    """The effort at its end."""
    remarks: tuple[Remark, ...] = ()


class Step(Schema):
    time: Annotated[Seconds, Field(ge=5, le=3600)]
    """How long it would like to be."""
    effort: _Effort
    """A share of the rider's threshold."""
    to: _Effort | None = None
    """Makes it a ramp, which ends at this effort."""


class Repeated(Step):
    part: Literal["steady", "recover", "climb", "chase", "all_out", "free"]
    """The errand. `steady`, `recover` and `free` gather; `chase` and `all_out` never stretch."""


class Workout(Schema):
    """Intervals for a rider to follow, fitted to the length of the ride."""

    name: Annotated[str, Field(min_length=1, max_length=40), Prose()]
    description: Annotated[str, Field(max_length=200), Prose()] = ""
    warm_up: Step
    """It and the cool-down are each cut to a fifth of a short ride."""
    repeat: Annotated[tuple[Repeated, ...], Field(min_length=1, max_length=20)]
    """Ridden as many times as fits best, and stretched to fill the time exactly."""
    cool_down: Step
    """Ridden last."""


def stretched(workout: Workout, minutes: int) -> tuple[Interval, ...]:
    def interval(part: Part, step: Step, seconds: float) -> Interval:
        return Interval(part, max(_ROUND_S, round(seconds / _ROUND_S) * _ROUND_S), step.effort, step.to or step.effort)

    total = minutes * 60
    first, last = (min(step.time, total * _MOST_OF_RIDE) for step in (workout.warm_up, workout.cool_down))
    middle, once = total - first - last, sum(step.time for step in workout.repeat)
    times = max(1, round(middle / once))
    sprints = [step for step in workout.repeat if step.part in ("chase", "all_out")]
    fixed = sum(step.time for step in sprints)
    if fixed == once or fixed > middle / times / 2:  # too little else to take up the difference
        sprints, fixed = [], 0.0
    scale = (middle / times - fixed) / (once - fixed)
    body = [interval("warm_up", workout.warm_up, first)]
    body += [
        interval(step.part, step, step.time * (1 if step in sprints else scale)) for step in workout.repeat
    ] * times
    while length_s(body) > total - _ROUND_S:
        body.pop()
    return *body, interval("cool_down", workout.cool_down, total - length_s(body))


def length_s(intervals: Sequence[Interval]) -> int:
    return sum(interval.seconds for interval in intervals)


class Profile:
    """A workout second by second."""

    def __init__(self, intervals: Sequence[Interval]) -> None:
        lengths = [each.seconds for each in intervals]
        self.seconds = sum(lengths)
        self.ends: list[int] = np.cumsum(lengths).tolist()
        self.index: Array = np.repeat(np.arange(len(intervals)), lengths)
        self.effort: Array = np.concatenate([np.linspace(each.effort, each.to, each.seconds) for each in intervals])
        self.parts: Array = np.repeat([each.part for each in intervals], lengths)
        self.hard: Array = np.isin(self.parts, HARD)
        self.gentle: Array = np.isin(self.parts, ("warm_up", "cool_down"))
