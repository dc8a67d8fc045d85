"""Smooth noise that tiles, shared by the ground, the water and the clouds."""

from functools import cache

import numpy as np

from ecs_village.core.arrays import Array, frozen

NOISE_PX = 256
_BANDS = ((2.5, 14.0, 1.5), (5.0, 30.0, 1.2), (16.0, 50.0, 0.8), (36.0, 64.0, 0.3))
"""For each channel: the fewest and the most waves across the tile, and how much weaker the short ones are."""


@cache
def tiling_noise() -> Array:
    """float32 (NOISE_PX, NOISE_PX, 4) from 0 to 1, each channel finer than the one before."""
    rng = np.random.default_rng(11)
    waves = np.fft.fftfreq(NOISE_PX, 1 / NOISE_PX)
    frequency = np.maximum(np.hypot(waves[:, None], waves[None, :]), 1e-3)
    channels = []
    for fewest, most, falloff in _BANDS:
        strength = (frequency >= fewest) * np.exp(-((frequency / most) ** 2)) / frequency**falloff
        field = np.fft.ifft2(strength * np.exp(2j * np.pi * rng.random(frequency.shape))).real
        channels.append(np.clip(0.5 + 0.15 * field / field.std(), 0, 1))
    return frozen(np.stack(channels, axis=-1).astype(np.float32))
