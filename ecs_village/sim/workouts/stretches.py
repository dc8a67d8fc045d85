"""The trails as one-way stretches between junctions. Lengths are *work*: seconds that they take at a steady effort."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.numerics import KDTree, connected_components, dijkstra
from ecs_village.sim.riding.movement import cruising_speed
from ecs_village.sim.riding.rider import STEADY_EFFORT
from ecs_village.sim.terrain import Terrain, fields_at, grounds_at
from ecs_village.sim.trailways import Trails

X, Z, HEIGHT, WORK, STRETCH = range(5)
"""The columns of a course. WORK is the sum so far, and STRETCH is -1 off the trails."""
STEP_M = 6.0

_EVERY = 3
_JOINED_M, _LEAST_LEG_M = 9.0, 1.1
_PIECE = 16
"""Points in each piece of a stretch whose slope is weighed."""
_GRADES = np.linspace(-0.4, 0.4, 33)
_PACES = np.array([1 / cruising_speed(1.0, STEADY_EFFORT, 1.0, grade, 1.0) for grade in _GRADES])
_SHARP, _ABOUT = -0.35, -0.9
_SHARP_COST = 20.0
TURNING_BACK_COST = 90.0


@dataclass(frozen=True, slots=True, eq=False)
class Stretch:
    """Each has an even number, and the odd one after it is the same trail the other way."""

    rows: Array
    start: int
    end: int
    work: float
    pieces: tuple[tuple[float, float], ...]
    """The work to the middle of each, and the metres that it rises."""


def joined(parts: list[Array], speed: float) -> Array:
    """One course, with its work summed."""
    whole = np.concatenate(parts)
    metres = np.hypot(*np.diff(whole[:, :2], axis=0).T)
    rows: Array = whole[np.concatenate([[True], metres > 1.0])]
    metres = metres[metres > 1.0]
    rows[0, WORK] = 0.0
    rows[1:, WORK] = np.cumsum(metres * np.interp(np.diff(rows[:, HEIGHT]) / metres, _GRADES, _PACES)) / speed
    return rows


def straight(terrain: Terrain, start: Point, end: Point) -> Array:
    return _rows(terrain, np.linspace(start, end, 2 + int(np.hypot(*np.subtract(end, start)) / STEP_M)))


def through(terrain: Terrain, start: Point, route: Sequence[Point]) -> Array:
    corners = [start]
    for point in route:  # it rounds its corners in steps too short to be rows
        if math.dist(point, corners[-1]) > _LEAST_LEG_M:
            corners.append(point)
    return np.concatenate([straight(terrain, *leg) for leg in pairwise([*corners, corners[-1]])])


def _rows(terrain: Terrain, points: Array) -> Array:
    return np.column_stack([points, grounds_at(terrain, *points.T), np.zeros(len(points)), np.full(len(points), -1)])


def _cut(trails: Trails, home: Point) -> list[Array]:
    """The trails in parts, cut at home and wherever another ends on them."""
    ends = np.array([line[at] for line in trails.lines for at in (0, -1)], float)
    trees = [KDTree(line) for line in trails.lines]
    homely = int(np.argmin([tree.query(home)[0] for tree in trees]))
    parts = []
    for number, (line, tree) in enumerate(zip(trails.lines, trees, strict=True)):
        metres, nearest = tree.query(ends)
        cuts = {0, len(line) - 1, *nearest[metres < _JOINED_M].tolist()}
        cuts |= {int(tree.query(home)[1])} if number == homely else set()
        parts += [line[[*range(a, b - 1, _EVERY), b]].astype(float) for a, b in pairwise(sorted(cuts)) if b - a > 1]
    return parts


class Stretches:
    """`speed` is the rider's on a level trail at a steady effort."""

    def __init__(self, trails: Trails, terrain: Terrain, home: Point, speed: float) -> None:
        self.terrain, self.speed = terrain, speed
        parts = _cut(trails, home)
        ends = np.array([part[at] for part in parts for at in (0, -1)])
        count, junctions = connected_components(np.linalg.norm(ends[:, None] - ends, axis=2) < _JOINED_M)
        self.home = int(junctions[np.linalg.norm(ends - home, axis=1).argmin()])
        self.all: list[Stretch] = []
        for part, (start, end) in zip(parts, junctions.reshape(-1, 2).tolist(), strict=True):
            if start != end or len(part) > _PIECE:
                rows = _rows(terrain, part)
                self._add(rows, start, end)
                self._add(rows[::-1], end, start)
        works = np.full((count, count), np.inf)
        for each in self.all:
            works[each.end, each.start] = min(works[each.end, each.start], each.work)
        self.to_home: list[float] = dijkstra(works, indices=self.home).tolist()
        self.onward = [self._onward(number) for number in range(len(self.all))]
        """For each stretch, those that can follow it, and what the turn counts against them."""
        homeward = [each.rows for each in self.all[::2] if np.isfinite(self.to_home[each.end])]
        self._rows = np.concatenate(homeward) if homeward else np.zeros((0, 5))

    @property
    def lead_home(self) -> bool:
        return len(self._rows) > 0

    @property
    def door(self) -> Point:
        """Where the way home leaves the trails."""
        x, z = next(each for each in self.all if each.end == self.home).rows[-1, :2].tolist()
        return x, z

    def _add(self, rows: Array, start: int, end: int) -> None:
        rows = joined([rows], self.speed)
        rows[:, STRETCH] = len(self.all)
        marks = rows[[*range(0, len(rows) - 1, _PIECE), -1]]
        pieces = zip(
            ((marks[1:, WORK] + marks[:-1, WORK]) / 2).tolist(), np.diff(marks[:, HEIGHT]).tolist(), strict=True
        )
        self.all.append(Stretch(rows, start, end, float(rows[-1, WORK]), tuple(pieces)))

    def _onward(self, number: int) -> list[tuple[int, float]]:
        arriving, onward = -_setting_off(self.all[number ^ 1]), []
        for other, stretch in enumerate(self.all):
            if stretch.start == self.all[number].end:
                ahead = float(arriving @ _setting_off(stretch))
                onward.append((other, TURNING_BACK_COST if ahead < _ABOUT else _SHARP_COST if ahead < _SHARP else 0.0))
        return onward

    def nearest(self, place: Point) -> Array:
        """The row to make for: the nearest with no water or cliff in the way, if there is one about."""
        metres = np.hypot(*(self._rows[:, :2] - place).T)
        order = np.argsort(metres, kind="stable")[:180:3]
        rows: Array = self._rows[order]
        if metres[order[0]] > 2 * STEP_M:
            lines = np.linspace(place, rows[:, :2], 40)[2:]
            clear = (fields_at(self.terrain, self.terrain.clearance, lines[..., 0], lines[..., 1]) > 0.5).all(axis=0)
            rows = rows[clear.argmax() :]
        first: Array = rows[0]
        return first


def _setting_off(stretch: Stretch) -> Array:
    step = stretch.rows[min(3, len(stretch.rows) - 1), :2] - stretch.rows[0, :2]
    way: Array = step / (np.hypot(*step) or 1.0)
    return way
