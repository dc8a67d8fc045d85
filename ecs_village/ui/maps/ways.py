"""An objective's way: what is left of it, as a line on a map, and as chevrons on the ground."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, heading_to, to_world
from ecs_village.ui.theme import Rgba
from ecs_village.view.frame import Mark

_NEARLY_M = 4.0
_ON_IT_M = 25.0
_CHEVRONS, _APART_M, _FIRST_M = 5, 6.0, 1.0
_ARM_M, _SPREAD = 0.95, math.radians(24)


class Way:
    def __init__(self, points: tuple[Point, ...]) -> None:
        self.points: Array = np.array(points, float)
        self.along: Array = np.concatenate([[0.0], np.hypot(*np.diff(self.points, axis=0).T).cumsum()])

    def at(self, metres: Array) -> Array:
        return np.stack([np.interp(metres, self.along, axis) for axis in self.points.T], axis=-1)

    def reached(self, place: Point) -> float | None:
        """Metres along it, or None from far off. Where it passes twice, the first time counts."""
        starts, steps = self.points[:-1], np.diff(self.points, axis=0)
        lengths = np.diff(self.along)
        shares = np.clip(((place - starts) * steps).sum(1) / np.maximum(lengths**2, 1e-9), 0, 1)
        off = np.hypot(*(starts + steps * shares[:, None] - place).T)
        along = self.along[:-1] + shares * lengths
        first = along[(off < off.min() + _NEARLY_M).argmax()]
        best = np.where(along < first + _ON_IT_M, off, np.inf).argmin()
        return float(along[best]) if off[best] < _ON_IT_M else None

    def ahead(self, place: Point, metres: float) -> Point | None:
        if (reached := self.reached(place)) is None or reached + metres / 2 > self.along[-1]:
            return None
        x, z = self.at(np.array(reached + metres)).tolist()
        return x, z

    def rest(self, place: Point, step_m: float, most_m: float = math.inf) -> Array:
        """Evenly spaced points, from the rider on."""
        start = self.reached(place) or 0.0
        return self.at(np.arange(start, min(self.along[-1], start + most_m) + step_m, step_m))

    def chevrons(self, place: Point, color: Rgba) -> list[Mark]:
        """They are counted back from the end, so that they lie still while the start is planned again."""
        if (reached := self.reached(place)) is None:
            return []
        left = float(self.along[-1]) - reached - _FIRST_M
        marks = []
        for index in range(min(_CHEVRONS, math.ceil(left / _APART_M))):
            ahead = left % _APART_M + index * _APART_M
            tip, behind = map(tuple, self.at(reached + _FIRST_M + ahead - np.array([0, 2.0])).tolist())
            fill = 0.85 * min(1.0, ahead / 3, (_CHEVRONS * _APART_M - ahead) / 12)
            for side in (-_SPREAD, _SPREAD):
                heading = heading_to(behind, tip) + side
                shape = Shape(*to_world(tip, heading, (0, -_ARM_M)), heading, 0.02, _ARM_M, 0.17)
                marks.append(Mark(shape, color[:3], 0.0, fill))
        return marks


def strokes(starts: Array, ends: Array, width: float, color: Rgba) -> Array:
    """Rows for `Canvas.tiles`."""
    rows, steps = np.empty((len(starts), 9)), ends - starts
    rows[:, :2], rows[:, 2], rows[:, 3] = (starts + ends) / 2, np.hypot(*steps.T) + width / 2, width
    rows[:, 4], rows[:, 5:] = np.arctan2(steps[:, 1], steps[:, 0]), color
    return rows
