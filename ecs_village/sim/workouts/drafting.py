"""Drafting a loop that climbs when the workout is hard and is home when it ends: a beam search, a little at a time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.sim.workouts.stretches import (
    STEP_M,
    STRETCH,
    TURNING_BACK_COST,
    WORK,
    Stretch,
    Stretches,
    joined,
    straight,
    through,
)

SLOT = 5.0
"""The work that each of a draft's `wants` stands for."""
UPHILL, LEVEL, DOWNHILL = 1.0, 0.0, -0.4

_WIDTH = 20
_PER_METRE_UP, _PER_METRE_UNLEVEL = 5.0, 2.0
_PER_SECOND_AGAIN, _MOST_AGAIN = 0.2, 3
_PER_SECOND_EARLY, _PER_SECOND_LATE = 1.2, 1.5
_WORTH_A_DETOUR = 30.0
_KINK_ROWS = 3


@dataclass(frozen=True, slots=True)
class Tour:
    stretches: tuple[int, ...]
    work: float
    score: float


@dataclass(slots=True, eq=False)
class Draft:
    lead: Array
    """The rows before the first stretch. The last is where that is joined."""
    tail: Array
    """From the trail to home."""
    work: float
    """How much there is time for before the tail."""
    wants: Array
    """UPHILL, LEVEL or DOWNHILL for each slot."""
    ridden: tuple[int, ...]
    tours: list[Tour]
    best: Tour | None = None


def begin_draft(
    net: Stretches,
    lead: Array,
    facing: Point,
    homeway: Sequence[Point],
    work: float,
    wants: Array,
    ridden: tuple[int, ...],
) -> Draft:
    join = net.nearest(tuple(lead[-1, :2]))
    lead = joined([lead, straight(net.terrain, tuple(lead[-1, :2]), tuple(join[:2]))], net.speed)
    tail = joined([through(net.terrain, net.door, homeway)], net.speed)
    draft = Draft(frozen(lead), frozen(tail), float(work - tail[-1, WORK]), frozen(wants), ridden, [])
    for number in (int(join[STRETCH]), int(join[STRETCH]) ^ 1):
        rows = net.all[number].rows
        at = _place_on(net.all[number], lead)
        ahead = rows[min(at + 1, len(rows) - 1), :2] - rows[max(at - 1, 0), :2]
        cost = TURNING_BACK_COST * max(0.0, -float(ahead @ facing / np.hypot(*ahead)))
        draft.tours.append(Tour((number,), float(lead[-1, WORK] + rows[-1, WORK] - rows[at, WORK]), -cost))
    return draft


def _place_on(stretch: Stretch, lead: Array) -> int:
    return int(np.hypot(*(stretch.rows[:, :2] - lead[-1, :2]).T).argmin())


def advance(draft: Draft, net: Stretches) -> None:
    """Takes every tour one stretch further. The draft is done when it has no tours left."""
    wants: list[float] = draft.wants.tolist()
    longer: dict[tuple[int, int], tuple[float, Tour]] = {}
    for tour in draft.tours:
        here, spare = net.all[tour.stretches[-1]].end, draft.work - tour.work
        if here == net.home:
            score = tour.score - max(spare * _PER_SECOND_EARLY, -spare * _PER_SECOND_LATE)
            if draft.best is None or score > draft.best.score:
                draft.best = Tour(tour.stretches, tour.work, score)
        behind = draft.ridden + tour.stretches
        for number, turn_cost in net.onward[tour.stretches[-1]]:
            stretch = net.all[number]
            if spare <= net.to_home[here] <= net.to_home[stretch.end]:
                continue  # with no time to spare, only ways that lead home: so every search ends
            again = min(_MOST_AGAIN, behind.count(number) + behind.count(number ^ 1) / 2)
            score = tour.score - turn_cost - again * stretch.work * _PER_SECOND_AGAIN
            for middle, rise in stretch.pieces:
                want = wants[min(int((tour.work + middle) / SLOT), len(wants) - 1)]
                score += want * rise * _PER_METRE_UP if want else -abs(rise) * _PER_METRE_UNLEVEL
            work = tour.work + stretch.work
            promise = score - max(0.0, work + net.to_home[stretch.end] - draft.work) * _PER_SECOND_LATE
            alike = number, int(work / _WORTH_A_DETOUR)
            if alike not in longer or promise > longer[alike][0]:
                longer[alike] = promise, Tour((*tour.stretches, number), work, score)
    draft.tours = [tour for _, tour in sorted(longer.values(), key=lambda pair: -pair[0])[:_WIDTH]]


def course_of(draft: Draft, net: Stretches) -> Array:
    """Of a finished draft. Time that no loop fills is spent riding on past home and back."""
    assert draft.best
    first, *rest = (net.all[number] for number in draft.best.stretches)
    parts = [draft.lead, first.rows[_place_on(first, draft.lead) :], *(each.rows for each in rest)]
    if (spare := draft.work - draft.best.work) > _WORTH_A_DETOUR:
        beyond = net.all[min(net.onward[draft.best.stretches[-1]], key=lambda pair: pair[1])[0]].rows
        beyond = beyond[beyond[:, WORK] <= spare / 2]
        parts += [beyond, beyond[::-1]]
    return frozen(joined([*parts, draft.tail], net.speed))


def turns_back(course: Array) -> list[int]:
    """The rows at which it doubles back, and does not merely kink where two parts meet."""
    steps = np.diff(course[:, :2], axis=0)
    steps /= np.hypot(*steps.T)[:, None]
    sharp = np.flatnonzero((steps[1:] * steps[:-1]).sum(axis=1) < -0.8) + 1
    return [
        row
        for row in sharp.tolist()
        if _KINK_ROWS <= row < len(course) - _KINK_ROWS
        and math.dist(course[row - _KINK_ROWS, :2], course[row + _KINK_ROWS, :2]) < _KINK_ROWS * STEP_M
    ]
