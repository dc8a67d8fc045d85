"""The search: a cheap way between two cells of a grid, by tcod's A* in a window that grows as it must.

Cells are (row, column). A cost of 0 is a wall. A diagonal step needs both cells beside it open.
A* guesses 1 a cell for the way still to go, so costs below 1 trade exactness for speed.
"""

import math
from collections.abc import Callable
from itertools import chain

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import tcod_path

Cell = tuple[int, int]
Window = tuple[slice, slice]

_FIRST_MARGIN = 32
_TOLERANCE = 1.045
"""On even ground a path is at most this much longer than the best."""


def find_cells(
    costs_in: Callable[[Window], Array], shape: tuple[int, ...], start: Cell, goal: Cell, widest: float = math.inf
) -> Array | None:
    """The cells from start to goal, shape (n, 2), or None if there is no way within `widest` cells of them."""
    if start == goal:
        return np.array([start])
    rows, columns = sorted((start[0], goal[0])), sorted((start[1], goal[1]))
    tall, wide = rows[1] - rows[0], columns[1] - columns[0]
    margin = max(_FIRST_MARGIN, (tall + wide) // 6)
    while True:
        top, left = max(rows[0] - margin, 0), max(columns[0] - margin, 0)
        costs = costs_in(
            np.s_[top : min(rows[1] + margin + 1, shape[0]), left : min(columns[1] + margin + 1, shape[1])]
        )
        found = _search(costs, (start[0] - top, start[1] - left), (goal[0] - top, goal[1] - left))
        last = margin >= widest or costs.shape == shape
        if found is None:
            if last:
                return None
            margin = int(min(margin * 4, widest))
            continue
        path, length = found
        needed = margin
        while length > _TOLERANCE * min(_octile(tall + 2 * needed, wide), _octile(tall, wide + 2 * needed)):
            needed += 16  # a way that leaves the window might still be shorter
        if last or needed == margin:
            path += (top, left)
            return path
        margin = int(min(needed, widest))


def _octile(rows: int, columns: int) -> float:
    return max(rows, columns) + (math.sqrt(2) - 1) * min(rows, columns)


def length_of(path: Array) -> float:
    steps = path[1:] - path[:-1]
    return len(steps) + (math.sqrt(2) - 1) * int(np.count_nonzero(steps[:, 0] * steps[:, 1]))


def _search(costs: Array, start: Cell, goal: Cell) -> tuple[Array, float] | None:
    """tcod's fast A* cuts corners. Its path is kept if going round them adds little, and so is nearly the best."""
    cells = tcod_path.AStar(costs, math.sqrt(2)).get_path(*start, *goal)
    if not cells:
        return None
    path = np.fromiter(chain(start, *cells), np.intp, 2 * len(cells) + 2).reshape(-1, 2)
    rows, columns, length = path[:, 0], path[:, 1], length_of(path)
    one, other = costs[rows[:-1], columns[1:]], costs[rows[1:], columns[:-1]]
    cuts = (one * other == 0).nonzero()[0]
    if not len(cuts):
        return path, length
    if (one + other).all():
        by_one = one[cuts] > 0
        corners = np.stack([rows[cuts + ~by_one], columns[cuts + by_one]], 1)
        path = _without_stairs(costs, np.insert(path, cuts + 1, corners, 0))
        if (mended := length_of(path)) <= length * _TOLERANCE:
            return path, mended
    exact = _search_exactly(costs, start, goal)
    return None if exact is None else (exact, length_of(exact))


def _without_stairs(costs: Array, path: Array) -> Array:
    """Takes one diagonal for two straight steps wherever it may, as along a slanting wall."""
    before, after = path[:-2], path[2:]
    diagonal = (np.abs(after - before) == 1).all(axis=1)
    free = costs[before[:, 0], after[:, 1]] * costs[after[:, 0], before[:, 1]] > 0
    dropped = [-1]
    for index in (np.flatnonzero(diagonal & free) + 1).tolist():
        if index > dropped[-1] + 1:
            dropped.append(index)
    return np.delete(path, dropped[1:], 0)


def _search_exactly(costs: Array, start: Cell, goal: Cell) -> Array | None:
    """tcod's slower search, which cuts no corners."""
    whole = np.rint(costs * 100).astype(np.int16)
    around = np.pad(whole > 0, 1)
    graph = tcod_path.CustomGraph(costs.shape)
    for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        graph.add_edge((down, across), 70, cost=whole)
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        beside = around[1 + down :, 1:][: len(whole), :-1] & around[1:-1, 1 + across :][:, : whole.shape[1]]
        graph.add_edge((down, across), 99, cost=whole, condition=beside.astype(np.int8))
    graph.set_heuristic(cardinal=7000, diagonal=9900)
    finder = tcod_path.Pathfinder(graph)
    finder.add_root(start)
    path: Array = finder.path_to(goal).astype(np.intp)
    return path if tuple(path[0]) == start else None
