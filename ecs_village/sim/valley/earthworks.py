"""Cutting and filling the ground for trails, bridges and fords. Heights here are metres over the water."""

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import KDTree, ndimage
from ecs_village.sim.valley.curves import distance_to, faired, resampled, run_m
from ecs_village.sim.valley.grid import local, ramp
from ecs_village.sim.valley.site import Site
from ecs_village.sim.valley.trails import Trail
from ecs_village.sim.valley.waters import APPROACH_M, Waters

REACH_M = 30.0
"""How far from a trail the ground may be moved."""
_DRY_M = 0.5


def grade_trails(site: Site, waters: Waters, heights: Array, trails: list[Trail]) -> tuple[Array, Array]:
    """The heights with every trail laid into them, and each corner's distance from a trail, up to `REACH_M`."""
    grid = site.grid
    heights = _with_crossings(site, waters, heights)
    laid = np.empty((0, 3))
    for trail in trails:
        levels = _levels(site, waters, heights, trail, laid)
        laid = np.concatenate([laid, resampled(np.column_stack([trail.points, levels]), 0.7)])

    trail_m, closest = distance_to(grid, laid[:, :2], REACH_M)
    # Blurring closes the seam between two trails that pass at different heights.
    level = ndimage.gaussian_filter(np.where(closest >= 0, laid[closest, 2].astype(np.float32), heights), 1.2)
    bed_m = site.landscape.trails.width_m / 2 + 1
    share = ramp(trail_m, np.minimum(bed_m + 7 + 4 * abs(level - heights), REACH_M), bed_m)
    share *= ramp(waters.shore_m, 0, 5)
    return _with_crossings(site, waters, heights + (level - heights) * share), trail_m


def _levels(site: Site, waters: Waters, heights: Array, trail: Trail, laid: Array) -> Array:
    """A height for each point: close to the ground, never too steep, and level with the trails that it meets."""
    run, ground = run_m(trail.points), site.grid.sample(heights, trail.points).astype(float)
    pinned = trail.straight.copy()
    ground = np.where(pinned, ground, np.maximum(ground, _DRY_M))
    if len(laid):
        apart_m, closest = KDTree(laid[:, :2]).query(trail.points)
        meets = (apart_m < 4) & ~pinned
        ground[meets] = laid[closest[meets], 2]
        pinned |= meets

    steepest = site.landscape.trails.steepest_grade
    easy = (_under(ground, run, steepest) - _under(-ground, run, steepest)) / 2
    for crossing in waters.crossings:
        # A trail that only passes by keeps low too, since another may branch off it to cross.
        away_m = np.linalg.norm(trail.points - crossing.shape.centre, axis=1)
        highest = 1.5 + steepest * np.maximum(away_m - APPROACH_M, 0)
        easy = _under(np.where(away_m < 3 * APPROACH_M, np.minimum(easy, highest), easy), run, steepest)
    if trail.closed and not pinned[0]:
        ground[[0, -1]] = (easy[0] + easy[-1]) / 2
        pinned[[0, -1]] = True
    pins = np.flatnonzero(pinned)
    for first, last in zip(pins[:-1][np.diff(pins) > 1], pins[1:][np.diff(pins) > 1], strict=True):
        out, back = run[first:last] - run[first], run[last] - run[first:last]
        grade = max(steepest, abs(ground[last] - ground[first]) / back[0])
        low = np.maximum(ground[first] - grade * out, ground[last] - grade * back)
        high = np.minimum(ground[first] + grade * out, ground[last] + grade * back)
        easy[first:last] = np.clip(easy[first:last], low, high)
    levels = faired(np.where(pinned, ground, easy), pinned, stiffness=3, closed=trail.closed)
    return np.where(pinned, ground, np.maximum(levels, _DRY_M))


def _under(levels: Array, run: Array, grade: float) -> Array:
    """The highest line that stays under these levels and within the grade."""
    onward = np.minimum.accumulate(levels - grade * run) + grade * run
    backward = np.minimum.accumulate((levels + grade * run)[::-1])[::-1] - grade * run
    line: Array = np.minimum(onward, backward)
    return line


def _with_crossings(site: Site, waters: Waters, heights: Array) -> Array:
    river, heights = site.landscape.river, heights.copy()
    if river is None:
        return heights
    edge_m, bridge = river.width_m / 2, river.bridge
    for crossing in waters.crossings:
        window, x, z = site.grid.around(crossing.shape.centre, 45)
        aside, along = (abs(metres) for metres in local(crossing.shape, x, z))
        if crossing.bridged:
            landing_m = bridge.half_depth_m - 2
            edge = min(edge_m, landing_m - 3)
            section = np.interp(along, (0, edge / 2, edge, landing_m), (-1.9, -1.3, 0, bridge.height_m))
        else:
            section = np.interp(along, (edge_m - 2, edge_m + 2, edge_m + 14), (-river.ford_depth_m, 0, 1.0))
        share = ramp(aside, 16, 6) * ramp(along, 34, 20)
        heights[window] += (section - heights[window]) * share
    return heights
