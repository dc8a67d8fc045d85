"""Cutting the interface's quads off at the edges of a box."""

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point


def clip_quads(quads: Array, low: Point, high: Point) -> Array:
    """Between two corners, in pixels. A turned quad cannot be cut, so it stays whole while its middle is inside."""
    corner, size, turned = quads[:, :2], np.maximum(quads[:, 2:4], 1e-6), quads[:, -1] != 0
    start, end = np.maximum(corner, low), np.minimum(corner + size, high)
    cut, across = quads.copy(), quads[:, 6:8] - quads[:, 4:6]
    cut[:, :2], cut[:, 2:4] = start, end - start
    cut[:, 4:6] = quads[:, 4:6] + across * (start - corner) / size
    cut[:, 6:8] = quads[:, 4:6] + across * (end - corner) / size
    cut[turned] = quads[turned]
    middle = corner + size / 2
    kept: Array = cut[np.where(turned[:, None], (middle > low) & (middle < high), end > start).all(axis=1)]
    return kept
