"""Footing: the open cells at which a route may begin and end."""

import math
from typing import NamedTuple

import numpy as np

from ecs_village.core.geometry import Point, Shape, heading_to, to_world
from ecs_village.sim.navigation.grid import CELL_M, CHUNK_M, OPEN_CM, Grid, parts_of
from ecs_village.sim.navigation.regions import CHUNK, Patch
from ecs_village.sim.navigation.search import Cell
from ecs_village.sim.obstacles import cuts, room_at, solids_near

FITS_M = 0.2
"""The least room at which a route ends on its goal, and not just short of it."""
_STEP_M = 1.2
_ESCAPE_M = 12.0
_MOST_NOTES = 2000
_HANDS_ON_M = 4.0
_SEAM_M = 0.05
"""Or a line could slip between two lengths of fence."""


class Footing(NamedTuple):
    cell: Cell
    patch: Patch
    exact: bool = False
    """Whether the route goes on from the cell to the very place."""


def _notes(grid: Grid, place: Point) -> dict[object, tuple[Footing, ...]]:
    notes = grid.notes[place[1] // CHUNK_M, place[0] // CHUNK_M]
    if len(notes) > _MOST_NOTES:
        notes.clear()
    return notes


def way_out(grid: Grid, place: Point) -> Footing | None:
    """Where someone at a place gets on to the grid, even from inside a solid."""
    notes = _notes(grid, place)
    if (found := notes.get(place)) is None:
        found = notes[place] = _beside(grid, place, _STEP_M) or _beside(grid, place, _ESCAPE_M)
    return found[0] if found else None


def ways_in(grid: Grid, goal: Point, within: float) -> tuple[Footing, ...]:
    """The places to end at, best first, with at most one in each patch."""
    notes = _notes(grid, goal)
    if (found := notes.get((goal, within))) is None:
        found = _in_reach(grid, goal, within) if within else ()
        if not found and (room := room_at(grid.world, grid.area, *goal, 1.0)) > 0:
            found = tuple(each._replace(exact=room >= FITS_M) for each in _beside(grid, goal, _STEP_M))
        if within < CHUNK_M - 1:
            notes[goal, within] = found
    return found


def _beside(grid: Grid, place: Point, reach: float) -> tuple[Footing, ...]:
    """The nearest open cell that no wall stands before, other than one that the place is in."""
    cell = grid.cell_at(place)
    patch = grid.regions.patch_at(cell)
    if patch[2] and math.dist(grid.place_of(cell), place) < CELL_M:
        return (Footing(cell, patch),)
    window = grid.around(place, reach)
    grid.draw(window)
    x, z = grid.axes(window)
    far = np.where(grid.room[window] >= OPEN_CM, np.hypot(x - place[0], z[:, None] - place[1]), np.inf).ravel()
    walls = [solid for solid in solids_near(grid.world, grid.area, *place, reach) if solid.distance(*place) > 0]
    for index in np.argsort(far, kind="stable")[: min(400, np.count_nonzero(far <= reach))].tolist():
        cell = window[0].start + index // len(x), window[1].start + index % len(x)
        if not any(cuts(wall, place, grid.place_of(cell)) for wall in walls):
            return (Footing(cell, grid.regions.patch_at(cell)),)
    return ()


def screens(grid: Grid, goal: Point, within: float) -> list[Shape]:
    """The walls close to a trunk or a rock at the goal, which must not be worked on through them."""
    if within > _HANDS_ON_M:
        return []
    notes = grid.notes[goal[1] // CHUNK_M, goal[0] // CHUNK_M]
    found: list[Shape] | None = notes.get((screens, goal, within))
    if found is None:
        grid.draw(grid.around(goal, within))
        solids = solids_near(grid.world, grid.area, *goal, within)
        trunk = any(each.centre == goal and not each.half_width for each in solids)
        found = [each for each in solids if trunk and each.half_width and each.distance(*goal) > 0]
        notes[screens, goal, within] = found
    return found


def is_screened(walls: list[Shape], place: Point, goal: Point) -> bool:
    return any(cuts(wall, place, goal, _SEAM_M) for wall in walls)


def _in_reach(grid: Grid, goal: Point, within: float) -> tuple[Footing, ...]:
    found, walls = [], screens(grid, goal, within)
    for (row, column), (rows, columns) in parts_of(grid.around(goal, within)):
        x, z = grid.axes((rows, columns))
        far = np.hypot(x - goal[0], z[:, None] - goal[1])
        for down, across in np.argwhere(far <= within).tolist() if walls else ():
            if is_screened(walls, (x.item(across), z.item(down)), goal):
                far[down, across] = np.inf
        labels = grid.regions.labels((row, column))[rows.start % CHUNK :, columns.start % CHUNK :][: len(z), : len(x)]
        for label in set(labels[far <= within].tolist()) - {0}:
            down, across = divmod(int(np.where(labels == label, far, np.inf).argmin()), len(x))
            cell = rows.start + down, columns.start + across
            found.append((far.item(down, across), Footing(cell, (row, column, label))))
    return tuple(footing for _, footing in sorted(found))


def near_side(grid: Grid, first: Footing, goal: Point, within: float) -> Footing | None:
    """The place in reach of the goal that faces the walker, if that can be got to."""
    start, walls = grid.place_of(first.cell), screens(grid, goal, within)
    if math.dist(start, goal) <= within:
        return None if is_screened(walls, start, goal) else first
    cell = grid.cell_at(to_world(goal, heading_to(goal, start), (0.0, within - CELL_M * 0.75)))
    if is_screened(walls, grid.place_of(cell), goal):
        return None
    patch = grid.regions.patch_at(cell)
    if patch[2] and math.dist(grid.place_of(cell), goal) <= within and grid.regions.joined(first.patch, patch):
        return Footing(cell, patch)
    return None


def ends_of(grid: Grid, start: Point, goal: Point, within: float) -> tuple[Footing, Footing] | None:
    """None if no route joins them."""
    if first := way_out(grid, start):
        for last in ways_in(grid, goal, within):
            if grid.regions.joined(first.patch, last.patch):
                return first, last
    return None
