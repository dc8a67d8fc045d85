"""Smoothing: from a staircase of cells to a few straight legs with rounded corners, on the right of the way.

Places are complex numbers here, column + row * 1j, in cells.
"""

from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.sim.navigation.grid import CELL_M, Grid

_SAFE_CM = 58
"""A line through cells with this much room stays 0.2 m from everything, wherever in them it passes."""
_EASY_CM = 96
"""A short cut may come this near a wall, or nearer if the cells that it replaces did."""
_CELL_CM = CELL_M * 100
_INDIFFERENCE = 2.0
"""A straight leg may cost this much more than the cells that it replaces."""
_KEEP_RIGHT = 0.36 / CELL_M
_ROUNDING = 1.2 / CELL_M
_PORCH = 4
"""Cells at each end in which to get clear of the door."""


Line = tuple[tuple[complex, ...], tuple[float, ...]]
"""The middle of a way, for both directions: its corners, and how many cells each leg may move to either side."""


def pull_straight(grid: Grid, cells: Array, wider_cm: int) -> Line:
    """Splits each leg that is too tight or too dear where the cells stray most. `wider_cm` is for a large body."""
    flat: Array = cells @ (grid.size, 1)
    path, last = cells @ (1j, 1), len(cells) - 1
    places, rooms, safe_cm = path.tolist(), grid.room.take(flat).tobytes(), _SAFE_CM + wider_cm
    spent = [0.0, *(grid.costs.take(flat[1:]) * np.abs(path[1:] - path[:-1])).cumsum().tolist()]
    ahead = [last, last - _PORCH, _PORCH] if last > 3 * _PORCH else [last] if last else []
    first, corners, slack = 0, [places[0]], []
    while ahead:
        last, start = ahead[-1], places[first]
        room = min(rooms[first : last + 1])
        needed, leg = max(safe_cm, min(room, _EASY_CM + wider_cm)), places[last] - start
        if last - first > 1 and not _is_good(grid, start, leg, needed, spent[last] - spent[first] + _INDIFFERENCE):
            worst, most, turn = first, 1e-6, leg.conjugate()
            for index in range(first + 1, last, 1 + (last - first) // 12):
                if (stray := abs(((places[index] - start) * turn).imag)) > most:
                    worst, most = index, stray
            if worst != first or _bends(places[first : last + 1]):
                ahead.append(worst if worst != first else (first + last) // 2)
                continue
        corners.append(places[last])
        slack.append(max(min(room, needed) - safe_cm, 0) / _CELL_CM)
        first = ahead.pop()
    return tuple(corners), tuple(slack)


def _bends(places: list[complex]) -> bool:
    return len({after - before for before, after in pairwise(places)}) > 1


def _is_good(grid: Grid, start: complex, leg: complex, needed_cm: int, most_cost: float) -> bool:
    """Strides along a leg, each time as far as the room there allows."""
    rooms, costs, size, length = grid.flat_room, grid.flat_costs, grid.size, abs(leg)
    x, z, dx, dz, gone = start.real + 0.5, start.imag + 0.5, leg.real / (length or 1), leg.imag / (length or 1), 0.0
    while gone < length:
        cell = int(z + dz * gone) * size + int(x + dx * gone)
        if (spare := rooms[cell] - needed_cm) < 0:
            return False
        stride = spare / _CELL_CM if spare > _CELL_CM else 1.0
        gone += stride
        most_cost -= costs[cell] * stride
    return most_cost + costs[cell] * (gone - length) >= 0 if length else True


def lay_out(grid: Grid, line: Line, backwards: bool) -> list[Point]:
    """The points to walk through, from the first cell to the last."""
    corners, slack = (line[0][::-1], line[1][::-1]) if backwards else line
    points = [corners[0]]
    for before, corner, after, free in zip(corners, corners[1:], corners[2:], map(min, slack, slack[1:]), strict=False):
        come, go = corner - before, after - corner
        if not (free and come and go):
            points.append(corner)
            continue
        onto, away, aside = come / abs(come), go / abs(go), min(free, _KEEP_RIGHT)
        corner += (onto + away) * 0.5j * aside
        bend = abs(away - onto) / 2
        cut = min(_ROUNDING, abs(come) / 3, abs(go) / 3, (free - aside) / bend) if bend > 0.3 else 0.0
        points += (corner - onto * cut, corner + away * cut) if cut > 0.8 else (corner,)
    points += corners[1:][-1:]
    middle = grid.middle
    return [((point.real - middle) * CELL_M, (point.imag - middle) * CELL_M) for point in points]
