"""The distance fields of a terrain: where trails lie, and where a body may stand."""

import dataclasses
from collections.abc import Sequence

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.core.numerics import ndimage
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, STEEPEST_GRADE, WADING_DEPTH_M, Deck, Terrain
from ecs_village.sim.valley.curves import distance_to, faired, resampled
from ecs_village.sim.valley.grid import Grid, grid_under, outside

FIELD_REACH_M = 127 / FIELD_STEPS_PER_M
SPECK_M2 = 24
"""A steep spot smaller than this is a bump to ride over."""
ROOM_M = 0.5
"""Ground with less clearance than this does not count as a way through."""


def make_terrain(
    heights: Array,
    *,
    cell_m: float,
    water_level: float,
    surface_id: str,
    trail_surface: str,
    start: Point,
    decks: Sequence[Deck] = (),
) -> Terrain:
    """A terrain of one surface and no trails. Its outermost corners are blocked, so that nobody leaves it."""
    heights = np.array(heights, np.float32)
    if heights.ndim != 2 or heights.shape[0] != heights.shape[1]:
        raise ValueError(f"heights must be square, not {heights.shape}")
    grid = Grid(len(heights) - 1, cell_m)
    return Terrain(
        cell_m=cell_m,
        water_level=water_level,
        heights=frozen(heights),
        surface=frozen(np.zeros(heights.shape, np.uint8)),
        surfaces=(surface_id,),
        trail=packed(grid.full(-FIELD_REACH_M)),
        trail_surface=trail_surface,
        clearance=packed(_clearance(grid, heights - water_level, start, decks)),
        decks=tuple(decks),
    )


def with_paths(terrain: Terrain, paths: Sequence[Sequence[Point]], width_m: float) -> Terrain:
    """The terrain with lanes painted along these points, their corners rounded. Heights stay as they are."""
    lanes = []
    for path in filter(len, paths):
        lane = resampled(np.array(path, np.float64), 0.5)
        ends = np.isin(np.arange(len(lane)), (0, len(lane) - 1))
        lanes.append(faired(lane, ends, stiffness=3))
    if not lanes:
        return terrain
    grid = grid_under(terrain)
    distance, _ = distance_to(grid, np.concatenate(lanes), FIELD_REACH_M + width_m / 2)
    return dataclasses.replace(terrain, trail=frozen(np.maximum(terrain.trail, packed(width_m / 2 - distance))))


def opened_from(terrain: Terrain, near: Point) -> Terrain:
    """With the clearance that its heights and water now give, for a rider who starts on the land nearest a place."""
    grid, over_water = grid_under(terrain), terrain.heights - terrain.water_level
    start = nearest_of(grid, ndimage.minimum_filter(_footing(grid, over_water), 5), near)
    metres = _clearance(grid, over_water, start, terrain.decks) if start else grid.full(-FIELD_REACH_M)
    return dataclasses.replace(terrain, clearance=packed(metres))


def nearest_of(grid: Grid, corners: Array, near: Point) -> Point | None:
    if corners[closest := grid.nearest(np.array(near))]:
        return grid.axis.item(closest[1]), grid.axis.item(closest[0])
    z, x = (grid.axis[each] for each in np.nonzero(corners))
    best = np.hypot(x - near[0], z - near[1]).argmin() if len(x) else None
    return None if best is None else (x.item(best), z.item(best))


def packed(metres: Array) -> Array:
    field: Array = np.clip(np.rint(metres * FIELD_STEPS_PER_M), -127, 127).astype(np.int8)
    return frozen(field)


def _footing(grid: Grid, over_water: Array) -> Array:
    steep, _ = ndimage.label(grid.grade(over_water) > STEEPEST_GRADE, np.ones((3, 3)))
    is_cliff = np.bincount(steep.ravel()) * grid.cell_m**2 >= SPECK_M2
    is_cliff[0] = False
    footing = ~is_cliff[steep] & (over_water >= -WADING_DEPTH_M)
    footing[[0, -1], :] = footing[:, [0, -1]] = False
    opened: Array = ndimage.binary_opening(footing, np.ones((2, 2)))
    return opened


def _clearance(grid: Grid, over_water: Array, start: Point, decks: Sequence[Deck]) -> Array:
    footing = _footing(grid, over_water)
    spans = np.zeros_like(footing)
    for deck in decks:
        window, x, z = grid.around(deck.shape.centre, deck.shape.reach + grid.cell_m)
        spans[window] |= outside(deck.shape, x, z) < grid.cell_m / 2

    home = grid.nearest(np.array(start))
    clearance = grid.distance_inside(footing & _joined(footing | spans, home))
    # Smoothing pinches the narrowest necks shut, which cuts off what lay behind them.
    roomy = clearance > ROOM_M
    cut_off = roomy & ~_joined(roomy | spans, home)
    if cut_off.any():
        lost = ndimage.maximum_filter(cut_off, 3)
        clearance[lost] = -abs(clearance[lost])
    return clearance


def _joined(mask: Array, home: tuple[Array, Array]) -> Array:
    regions, _ = ndimage.label(mask)
    if not regions[home]:
        raise ValueError("the start is in deep water, on a cliff or off the map")
    joined: Array = regions == regions[home]
    return joined
