"""Routes: the points to walk through from one place to another. They depend on the grid alone, cached or not."""

import math
from collections import OrderedDict
from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.navigation.footing import ends_of, is_screened, near_side, screens
from ecs_village.sim.navigation.grid import CELL_M, OPEN_CM, Grid, chunks_under, grid_of
from ecs_village.sim.navigation.regions import CHUNK
from ecs_village.sim.navigation.search import Cell, Window, find_cells
from ecs_village.sim.navigation.smoothing import Line, lay_out, pull_straight
from ecs_village.sim.world import World

NEAR_M = 140.0
"""A longer route is planned from chunk to chunk first."""
_WIDEST_NEAR = 64
_CHUNKS_A_STAGE = 3
_MOST_KEPT, _KEPT_FOR_A_BODY = 60_000, 60
"""Most walks begin somewhere new, so a village would take all day to fill the room that a town needs."""

_Known = tuple[Line, tuple[int, int, int, int], int]
"""A line, the bounds of the chunks that it depends on, and the grid's revision.
Plain tuples, because the garbage collector stops visiting those, and would otherwise pause for long."""


def find_route(
    world: World, area: Entity, start: Point, goal: Point, within: float = 0.0, radius: float = 0.0
) -> list[Point] | None:
    """The points after `start`, or None if there is no way for a body of this radius."""
    grid = grid_of(world, area)
    if (ends := ends_of(grid, start, goal, within)) is None:
        return None
    first, last = ends
    if within:
        last = near_side(grid, first, goal, within) or last
    wider_cm = max(0, round(radius * 50) - 20)
    kept: OrderedDict[object, _Known] = world.derived((find_route, area), None, OrderedDict)
    # There and back share a line, so that people who meet on it pass each other.
    backwards = not within and last.cell < first.cell
    here, there = (last.cell, first.cell) if backwards else (first.cell, last.cell)
    key = here, there, wider_cm, (goal, within) if within else None
    if (known := kept.get(key)) and not grid.changed_since(known[1], known[2]):
        kept.move_to_end(key)
        line = known[0]
    else:
        cells, chunks = _cells_between(grid, here, there, wider_cm)
        if cells is None:
            return None
        line = pull_straight(grid, _stop_short(grid, cells, goal, within) if within else cells, wider_cm)
        if chunks:
            kept[key] = line, (chunks[0].start, chunks[0].stop, chunks[1].start, chunks[1].stop), grid.revision
            while len(kept) > min(_MOST_KEPT, _KEPT_FOR_A_BODY * max(1, world.count(Body))):
                kept.popitem(last=False)
    points = lay_out(grid, line, backwards)
    # A cell beside an end is a needless kink, unless it is what keeps the route off a wall.
    if last.exact:
        if _is_roomy(grid, last.cell, goal, wider_cm):
            points.pop()
        points.append(goal)
    if len(points) > 1 and _is_roomy(grid, first.cell, start, wider_cm):
        del points[0]
    return points


def _is_roomy(grid: Grid, cell: Cell, place: Point, wider_cm: int) -> bool:
    return bool(grid.room.item(cell) - wider_cm >= 100 or math.dist(grid.place_of(cell), place) < 1e-6)


def _stop_short(grid: Grid, cells: Array, goal: Point, within: float) -> Array:
    far = np.hypot((cells[:, 1] - grid.middle) * CELL_M - goal[0], (cells[:, 0] - grid.middle) * CELL_M - goal[1])
    walls = screens(grid, goal, within)
    for index in (far <= within).nonzero()[0].tolist():
        if not is_screened(walls, grid.place_of(tuple(cells[index].tolist())), goal):
            return cells[: index + 1]
    return cells


def _cells_between(grid: Grid, start: Cell, goal: Cell, wider_cm: int) -> tuple[Array | None, Window | None]:
    """The cells, and if they came from one window, the chunks that they depend on."""
    looked_at: list[Window] = []

    def costs_in(window: Window) -> Array:
        grid.draw(window)
        looked_at.append(window)
        if not wider_cm:
            return grid.costs[window]
        costs: Array = grid.costs[window] * (grid.room[window] >= OPEN_CM + wider_cm)
        for end in (start, goal):  # a large body may squeeze away from where it stands
            row, column = end[0] - window[0].start, end[1] - window[1].start
            if 0 <= row < costs.shape[0] and 0 <= column < costs.shape[1]:
                beside = np.s_[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3]
                costs[beside] = grid.costs[window][beside]
        return costs

    if math.dist(start, goal) * CELL_M <= NEAR_M:
        cells = find_cells(costs_in, grid.costs.shape, start, goal, _WIDEST_NEAR)
        if cells is not None:
            return cells, chunks_under(looked_at[-1]) if looked_at else None
        if wider_cm:  # regions know nothing of its size, so it might search the whole valley in vain
            return None, None
    crossings = grid.regions.crossings(start, goal)[_CHUNKS_A_STAGE - 1 : -1 : _CHUNKS_A_STAGE]
    stages = [np.array([start])]
    for here, there in pairwise([start, *(_roomiest(grid, cell) for cell in crossings), goal]):
        cells = find_cells(costs_in, grid.costs.shape, here, there, (_CHUNKS_A_STAGE + 2) * CHUNK)
        if cells is None:
            return None, None
        stages.append(cells[1:])
    return np.concatenate(stages), None


def _roomiest(grid: Grid, cell: Cell) -> Cell:
    """A cell of the same patch, close by, that is not hard against a trunk."""
    chunk_row, chunk_column, label = grid.regions.patch_at(cell)
    top, left = max(cell[0] % CHUNK - 4, 0), max(cell[1] % CHUNK - 4, 0)
    ours = grid.regions.labels((chunk_row, chunk_column))[top : top + 9, left : left + 9] == label
    top, left = top + chunk_row * CHUNK, left + chunk_column * CHUNK
    room = grid.room[top : top + ours.shape[0], left : left + ours.shape[1]] * ours
    down, across = divmod(int(room.argmax()), ours.shape[1])
    return top + down, left + across
