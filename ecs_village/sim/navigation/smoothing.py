"""Smoothing: from a staircase of cells to a few straight legs with rounded corners, on the right of the way.

Places are complex numbers here, column + row * 1j, in cells.
"""

import math
from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.sim.navigation.grid import CELL_M, Grid

_SAFE_CM = 58
"""A line through cells with this much room stays 0.2 m from everything, wherever in them it passes."""
_EASY_CM = 95
"""A short cut may come this near a wall, or nearer if the cells that it replaces did."""
_KEEP_RIGHT = 0.36 / CELL_M
_ROUNDING = 1.2 / CELL_M
_PORCH = 4
"""Cells at each end in which to get clear of the door."""


def smooth(grid: Grid, cells: Array, wider_cm: int) -> list[Point]:
    """Begins and ends on the first and last cell. `wider_cm` is the further room that a large body needs."""
    if len(cells) < 2:
        return [grid.place_of((cells.item(0), cells.item(1)))]
    corners, rooms = _pull_straight(grid, cells, _SAFE_CM + wider_cm)
    slack = [max(room - _SAFE_CM - wider_cm, 0) / (100 * CELL_M) for room in rooms]
    line = [corners[0]]
    for index in range(1, len(corners) - 1):
        before, corner, after = corners[index - 1 : index + 2]
        come, go, free = corner - before, after - corner, min(slack[index - 1], slack[index])
        if not (free and come and go):
            line.append(corner)
            continue
        onto, away, aside = come / abs(come), go / abs(go), min(free, _KEEP_RIGHT)
        corner += (onto + away) * 0.5j * aside
        bend = abs(away - onto) / 2
        cut = min(_ROUNDING, abs(come) / 3, abs(go) / 3, (free - aside) / bend) if bend > 0.2 else 0.0
        line += (corner - onto * cut, corner + away * cut) if cut > 0.5 else (corner,)
    line.append(corners[-1])
    return [((point.real - grid.middle) * CELL_M, (point.imag - grid.middle) * CELL_M) for point in line]


def _pull_straight(grid: Grid, cells: Array, safe_cm: int) -> tuple[list[complex], list[int]]:
    """The corners, and the least room along each leg. Legs that are too tight or too dear are split, all at once."""
    rows, columns, count = cells[:, 0], cells[:, 1], len(cells)
    path, order = columns + rows * 1j, np.arange(count)
    room_at, cost_at, flat = grid.room.reshape(-1).take, grid.costs.reshape(-1).take, rows * grid.size + columns
    path_room, places = room_at(flat), path.tolist()
    spent = [0.0, *(cost_at(flat[1:]) * np.abs(path[1:] - path[:-1])).cumsum().tolist()]
    keys = [0, _PORCH, count - 1 - _PORCH, count - 1] if count > 3 * _PORCH else [0, count - 1]
    while True:
        marks = np.array(keys)
        chords = np.interp(order, marks, path[marks])
        nearest = (chords.view(float) + 0.5).astype(np.intp)
        under = nearest[1::2] * grid.size + nearest[::2]
        room = room_at(under)
        rooms = np.minimum(np.minimum.reduceat(room, marks[:-1]), room[marks[1:]]).tolist()
        had = np.minimum.reduceat(path_room, marks[:-1]).tolist()
        costs = np.add.reduceat(cost_at(under[1:]), marks[:-1]).tolist()
        stray, splits = np.abs(chords - path), []
        for (first, last), least, before, cost in zip(pairwise(keys), rooms, had, costs, strict=True):
            if last - first > 1:
                dear = cost / (last - first) * abs(places[last] - places[first]) > spent[last] - spent[first] + 1.5
                if dear or least < max(safe_cm, min(before, _EASY_CM)):
                    worst = first + 1 + int(stray[first + 1 : last].argmax())
                    if not math.isclose(stray.item(worst), 0, abs_tol=1e-6):  # or else the leg is the cells themselves
                        splits.append(worst)
        if not splits:
            return [places[key] for key in keys], rooms
        keys = sorted(keys + splits)
