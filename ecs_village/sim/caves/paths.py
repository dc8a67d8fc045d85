"""The lines that are ridden: passages as curves, with a fork at each junction and a turning loop at each dead end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.numerics import CubicSpline, KDTree, cdist
from ecs_village.sim.caves.layout import Layout, Room
from ecs_village.sim.caves.steps import Steps
from ecs_village.sim.trailways import Network, Trails
from ecs_village.sim.valley.curves import resampled, run_m

STEP_M = 2.0
_FORK_STEPS = 5
MEETS_M = 3.0
_TURNING_LOOP = np.array(
    [(0, -1.9), (0.12, -1.45), (0.6, -0.85), (1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.6, -0.85),
     (-0.12, -1.45), (0, -1.9)]
)  # fmt: skip
"""Across and along, in radii from the middle of the room."""
_TURNING_M = 5.5


@dataclass(frozen=True, slots=True, eq=False)
class Path:
    points: Array
    width_m: float


def curve(through: Sequence[Point] | Array) -> Array:
    points = np.array(through, float)
    points = points[np.concatenate([[True], np.hypot(*np.diff(points, axis=0).T) > 1e-6])]
    if len(points) < 2:
        return np.repeat(points, 2, axis=0)
    run, closed = run_m(points), len(points) > 3 and (points[0] == points[-1]).all()
    spline = CubicSpline(run, points, bc_type="periodic" if closed else "natural")
    return resampled(spline(np.linspace(0, run[-1], math.ceil(run[-1]) + 1)), STEP_M)


def gaps_m(places: Array, points: Array) -> Array:
    """From each place to the nearest of the points."""
    gaps: Array = cdist(places, points).min(axis=1)
    return gaps


def facing_of(ridden: Array, at: Point, degrees: float | None) -> float:
    """A heading. Where none is written, it is towards the nearest of the points that are ridden."""
    if degrees is not None:
        return math.radians(degrees)
    return heading_to(at, tuple(ridden[np.hypot(*(ridden - at).T).argmin()].tolist()))


def paths_of(layout: Layout) -> Steps[list[Path]]:
    lines, paths = list[Array](), list[Path]()
    for passage in layout.passages:
        lines.append(curve(passage.through))
        yield
    for index, (line, passage) in enumerate(zip(lines, layout.passages, strict=True)):
        extras, others = list[Array](), lines[:index] + lines[index + 1 :]
        for _ in range(0 if _is_closed(line) else 2):
            line = line[::-1]
            if len(line) > _FORK_STEPS + 1 and math.dist(line[-1], layout.start) > MEETS_M:
                line, more = _finish(line, lines[:index], others, layout.rooms)
                extras += more
        paths += [Path(each, passage.width) for each in (line, *extras)]
        yield
    return paths


def _is_closed(line: Array) -> bool:
    return math.dist(line[0], line[-1]) < 1e-6


def _finish(
    line: Array, earlier: list[Array], others: list[Array], rooms: tuple[Room, ...]
) -> tuple[Array, list[Array]]:
    """The line without its last few metres, and what takes their place."""
    end, fork = line[-1], line[-1 - _FORK_STEPS]
    for other in earlier:
        gaps = np.hypot(*(other - end).T)
        if gaps.min() < MEETS_M:
            steps = gaps.argmin() + np.array([-_FORK_STEPS, _FORK_STEPS])
            steps = steps % (len(other) - 1) if _is_closed(other) else steps[(steps >= 0) & (steps < len(other))]
            share = np.linspace(0, 1, 12)[:, None]
            arms = [(1 - share) ** 2 * fork + 2 * share * (1 - share) * end + share**2 * other[to] for to in steps]
            return (line[:-_FORK_STEPS], [resampled(arm, STEP_M) for arm in arms]) if arms else (line, [])
    lonely = all(gaps_m(end[None], other)[0] >= MEETS_M for other in others)
    if lonely and any(math.dist(end, room.at) < room.radius / 2 for room in rooms):
        along = (end - fork) / np.linalg.norm(end - fork)
        loop = end + _TURNING_M * _TURNING_LOOP @ np.array([(along[1], -along[0]), along])
        return line[:-_FORK_STEPS], [curve(np.concatenate([loop[:-1], [fork - along * 1e-3]]))]
    return line, []


def way_in(layout: Layout) -> float | None:
    """The heading from the start along its passage; None if no passage ends there."""
    for passage in layout.passages:
        for through in (passage.through, passage.through[::-1]):
            if math.dist(through[0], layout.start) <= MEETS_M and through[0] != through[-1]:
                line = curve(through)
                return math.atan2(*(line[min(4, len(line) - 1)] - line[0]))
    return None


class Depths:
    """How far each place is from the start along the paths, from 0 to 1."""

    def __init__(self, paths: list[Path], start: Point) -> None:
        self._network = Network(Trails(tuple(path.points for path in paths)))
        metres = self._network.metres_from(self._network.nearest(start))
        self._depths = np.minimum(metres / max(1.0, metres[np.isfinite(metres)].max()), 1.0)

    def of(self, places: Array) -> list[float]:
        depths: list[float] = self._depths[KDTree(self._network.points).query(places)[1]].tolist()
        return depths
