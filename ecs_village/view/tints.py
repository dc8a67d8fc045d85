"""Each tree and rock has its own tint, so that no two look quite alike."""

import numpy as np

from ecs_village.core.arrays import Array


def scenery_tint(rows: Array) -> Array:
    """float32 (n, 3) multipliers of colour, for these rows of a Scenery."""
    bits = (np.asarray(rows).astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    brightness = 0.82 + 0.36 * (bits >> np.uint64(56)) / 255
    warmth = 0.32 * ((bits >> np.uint64(48) & np.uint64(255)) / 255 - 0.5)
    tint: Array = np.stack([brightness * (1 + warmth), brightness, brightness * (1 - 0.8 * warmth)], axis=-1)
    return tint.astype(np.float32)
