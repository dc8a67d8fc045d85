"""Lines on the ground, as (n, 2) arrays of x and z."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import KDTree, ndimage, sparse, spsolve
from ecs_village.sim.valley.grid import Grid


def run_m(line: Array) -> Array:
    """The distance along the line to each of its points."""
    return np.concatenate([[0.0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])


def resampled(line: Array, step_m: float) -> Array:
    """Evenly spaced points with the same ends. Columns after x and z are carried along."""
    run = run_m(line[:, :2])
    at = np.linspace(0, run[-1], max(math.ceil(run[-1] / step_m), 1) + 1)
    return np.stack([np.interp(at, run, column) for column in line.T], axis=1)


def turns(line: Array, *, closed: bool) -> Array:
    """How many radians the line bends by at each point."""
    headings = np.arctan2(*np.diff(line, axis=0).T)
    before, after = (headings[-1], headings[0]) if closed else (headings[0], headings[-1])
    return np.abs(np.diff(np.unwrap(np.concatenate([[before], headings, [after]]))))


def faired(values: Array, pinned: Array, stiffness: float, *, closed: bool = False) -> Array:
    """Values bent like a springy lath: smooth over about `stiffness` samples, and held where they are pinned."""
    count = len(values) - closed
    if count < 3:
        return values
    bend = sparse.diags_array([1.0, -2.0, 1.0], offsets=[0, 1, 2], shape=(count - 2, count))
    if closed:
        bend = sparse.diags_array(
            [1.0, -2.0, 1.0, 1.0, 1.0], offsets=[-1, 0, 1, count - 1, 1 - count], shape=(count,) * 2
        )
    hold = sparse.diags_array(np.where(pinned[:count], 1e8, 1.0))
    result: Array = spsolve((hold + stiffness**4 * bend.T @ bend).tocsc(), hold @ values[:count])
    return np.concatenate([result, result[:1]]) if closed else result


def distance_to(grid: Grid, points: Array, reach_m: float) -> tuple[Array, Array]:
    """For each corner, metres to the closest of many points and that point's index; `reach_m` and -1 beyond reach."""
    distance, index = grid.full(reach_m), np.full((grid.cells + 1,) * 2, -1, np.int32)
    near = np.zeros(distance.shape, bool)
    near[grid.nearest(points)] = True
    rows, columns = np.nonzero(ndimage.maximum_filter(near, 2 * math.ceil(reach_m / grid.cell_m) + 1))
    corners = np.stack([grid.axis[columns], grid.axis[rows]], axis=1)
    metres, closest = KDTree(points, leafsize=32).query(corners, distance_upper_bound=reach_m)
    found = metres < reach_m
    distance[rows[found], columns[found]] = metres[found]
    index[rows[found], columns[found]] = closest[found]
    return distance, index
