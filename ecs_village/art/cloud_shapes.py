"""A tile of cloud: heaps of round billows, their slopes, and streaks for the high thin layer."""

from functools import cache

import numpy as np

from ecs_village.art.ground_noise import NOISE_PX, tiling_noise
from ecs_village.core.arrays import Array, frozen
from ecs_village.core.numerics import ndimage

CLOUD_PX = 2 * NOISE_PX
_BILLOWS = ((8, 0.3), (16, 0.26), (32, 0.15), (64, 0.07))
"""How many lie across the tile, and how high they stand."""


@cache
def cloud_shapes() -> Array:
    """float32 (CLOUD_PX, CLOUD_PX, 4) from 0 to 1: thickness, its slope along x and along z, and streaks."""
    rng = np.random.default_rng(5)
    noise = ndimage.gaussian_filter(tiling_noise().repeat(2, 0).repeat(2, 1), (1, 1, 0), mode="wrap")
    thickness = noise[..., 0] * 0.8 + sum(_billows(rng, across) * high for across, high in _BILLOWS)
    soft = ndimage.gaussian_filter(thickness, 1.5, mode="wrap")
    slopes = [np.roll(soft, -1, axis) - np.roll(soft, 1, axis) for axis in (1, 0)]
    streaks = ndimage.gaussian_filter(noise[..., 1] + noise[..., 2] + noise[..., 3], (0, 22), mode="wrap")
    channels = [0.5 + 0.15 * (each - each.mean()) / each.std() for each in (thickness, *slopes, streaks)]
    shapes: Array = np.clip(np.stack(channels, axis=-1), 0, 1).astype(np.float32)
    return frozen(shapes)


def _billows(rng: np.random.Generator, across: int) -> Array:
    """A dome round one random point in each square of a grid."""
    side = CLOUD_PX // across
    centres = rng.random((2, across, 1, across, 1), np.float32)
    within = np.arange(side, dtype=np.float32) / side
    nearest = np.ones((across, side, across, side), np.float32)
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            z, x = np.roll(centres, (-down, -right), (1, 3))
            nearest = np.minimum(nearest, (z + down - within[:, None, None]) ** 2 + (x + right - within) ** 2)
    domes: Array = 1 - nearest.reshape(CLOUD_PX, CLOUD_PX)
    return domes
