"""What the water's shaders read: cell noise for the waves, and a map of the shore."""

from functools import cache

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.numerics import KDTree, ndimage
from ecs_village.sim.terrain import Terrain

WAVE_PX = 256
WAVE_CELLS = 24
"""Across the tile."""
WAVE_RANGE = 6.0
"""Standard deviations of slope from 0 to 1 in the picture."""
_CREST_CELLS = 0.13
"""How much the ridges between cells are rounded."""
_FLATTEST_BANK = 0.07


@cache
def cell_noise() -> Array:
    """float32 (WAVE_PX, WAVE_PX, 4) from 0 to 1, which tiles.

    Around 0.5 lie a height, in cells, and its slopes along x and z, all to one scale. The last channel is a net: 1 on
    the borders between cells. Each cell is a hollow, so crests are sharper than troughs, as they are on water.
    """
    cell_px = WAVE_PX / WAVE_CELLS
    seeds = np.indices((WAVE_CELLS, WAVE_CELLS)).reshape(2, -1).T + np.random.default_rng(5).random((WAVE_CELLS**2, 2))
    pixels = np.moveaxis(np.indices((WAVE_PX, WAVE_PX)), 0, -1) / cell_px
    nearest, second = np.moveaxis(KDTree(seeds, boxsize=WAVE_CELLS).query(pixels, k=2)[0], -1, 0)
    height = ndimage.gaussian_filter(nearest**1.5, _CREST_CELLS * cell_px, mode="wrap")
    along_x, along_z = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) * cell_px / 2 for axis in (1, 0))
    waves = np.stack([height - height.mean(), along_x, along_z], axis=-1) / (along_x.std() * WAVE_RANGE) + 0.5
    return frozen(np.dstack([waves, 1 - (second - nearest) * 1.4]).clip(0, 1).astype(np.float32))


def shore_map(terrain: Terrain) -> Array:
    """float32, for each corner: the water's depth, and how far the bank runs for each metre that it falls.

    Their product is the distance from the waterline, so foam is as wide on a beach as under a steep bank.
    """
    grade = ndimage.uniform_filter(np.hypot(*np.gradient(terrain.heights, terrain.cell_m)))
    run = 1 / np.maximum(grade, _FLATTEST_BANK)
    return np.stack([terrain.water_level - terrain.heights, run], axis=-1).astype(np.float32)
