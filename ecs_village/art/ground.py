"""A terrain's look, as pictures with one pixel for each corner of its cells."""

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.ground_noise import NOISE_PX, tiling_noise
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import ndimage
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Surface, Terrain

TRAIL_RANGE_M = 4.0
"""The trail's distance field is kept from this far outside its edge to this far inside."""
_CRAG_M = 10.0
"""This far into ground that nobody can reach, colours follow large facets in place of cells."""
_FACET_CELLS = 8


def surface_colors(assets: Assets, surface_id: str) -> Array:
    """float32 (2, 3), linear."""
    colors = assets.content.get(Surface, surface_id).colors
    return np.array([assets.linear(colors[0]), assets.linear(colors[-1])], np.float32)


def ground_colors(assets: Assets, terrain: Terrain, canopy: Array, first: tuple[int, int] = (0, 0)) -> Array:
    """uint8 RGBA: the square root of linear colour, and the trail. `canopy`, 0 to 1, darkens the floor of woods.

    For a square cut from a larger terrain, `first` is the row and column that it began at.
    """
    palette = np.sqrt(np.stack([surface_colors(assets, surface) for surface in terrain.surfaces]))
    tiles = [(start + np.arange(len(terrain.heights))) % NOISE_PX for start in first]
    noise = tiling_noise()
    patches = (0.55 * noise[..., 0] + 0.45 * noise[..., 1])[np.ix_(*tiles)]
    mix = np.clip((patches - 0.5) * 2.4 + 0.33, 0, 1)
    crag = (terrain.clearance < -_CRAG_M * FIELD_STEPS_PER_M) & (terrain.heights > terrain.water_level)
    facet = _facet_middles(len(terrain.heights))
    surface = np.where(crag, terrain.surface.take(facet), terrain.surface)
    mix = np.where(crag, mix.take(facet), mix)
    pixels = np.empty((*terrain.heights.shape, 4), np.uint8)
    for channel, shaded in enumerate((0.3, 0.22, 0.18)):
        one, other = (palette[:, which, channel].take(surface) for which in (0, 1))
        color = one + (other - one) * mix
        color = np.where(crag, color, ndimage.gaussian_filter(color, 0.6, truncate=3))
        shade = canopy if canopy.ndim == 2 else canopy[..., channel]
        pixels[..., channel] = np.minimum(color * (1 - shaded * shade), 1) * 255 + 0.5
    trail_m = terrain.trail.astype(np.float32) / FIELD_STEPS_PER_M
    pixels[..., 3] = np.clip(0.5 + trail_m / (2 * TRAIL_RANGE_M), 0, 1) * 255 + 0.5
    return pixels


def _facet_middles(corners: int) -> Array:
    """For each corner, the flat index of one in the middle of the large triangle that holds it."""
    start, within = np.divmod(np.arange(corners, dtype=np.int32), _FACET_CELLS)
    near, far = (np.minimum(start * _FACET_CELLS + _FACET_CELLS * third // 3, corners - 1) for third in (1, 2))
    middles: Array = np.where(within > within[:, None], near[:, None] * corners + far, far[:, None] * corners + near)
    return middles


def ground_slopes(terrain: Terrain) -> Array:
    """uint8 RGBA: the smooth normal, and how far to show flat facets instead, as on crags and mountains."""
    south, east = np.gradient(terrain.heights, terrain.cell_m)
    grade = np.hypot(east, south)
    up = 1 / np.sqrt(1 + grade * grade)
    facets = np.clip((ndimage.uniform_filter(grade, 7) - 0.25) * 2.6, 0.15, 1)
    channels = (0.5 - 0.5 * east * up, 0.5 + 0.5 * up, 0.5 - 0.5 * south * up, facets)
    return np.stack([(channel * 255 + 0.5).astype(np.uint8) for channel in channels], axis=-1)


def canopy_over(terrain: Terrain, positions: Array, area_m2: Array) -> Array:
    """How much of the ground is under things that each cover `area_m2`, from 0 to 1."""
    corners = len(terrain.heights)
    column, row = np.clip(positions[:, ::2] / terrain.cell_m + corners / 2, 0, corners - 1).astype(np.intp).T
    covered = np.bincount(row * corners + column, area_m2 / terrain.cell_m**2, corners**2).astype(np.float32)
    spread: Array = ndimage.gaussian_filter(covered.reshape(corners, corners), 3.0 / terrain.cell_m, truncate=2.5)
    return np.minimum(spread * 1.6, 1)
