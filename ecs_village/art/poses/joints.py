"""Rotations and two-bone IK, for any number of joints at once. The last axes hold the vectors and matrices."""

import numpy as np

from ecs_village.core.arrays import Array

_NEXT, _LAST = np.array((1, 2, 0)), np.array((2, 0, 1))


def about(axis: int, radians: Array) -> Array:
    a, b = _NEXT[axis], _LAST[axis]
    sin = np.sin(radians)
    matrices = np.zeros((*radians.shape, 3, 3))
    matrices[..., axis, axis] = 1
    matrices[..., a, a] = matrices[..., b, b] = np.cos(radians)
    matrices[..., b, a], matrices[..., a, b] = sin, -sin
    return matrices


def rotations(degrees: Array) -> Array:
    """About x, then z, then y, as in the model language."""
    radians = np.radians(np.moveaxis(degrees, -1, 0))
    (sx, sy, sz), (cx, cy, cz) = np.sin(radians), np.cos(radians)
    rows = (
        (cy * cz, sy * sx - cy * sz * cx, sy * cx + cy * sz * sx),
        (sz, cz * cx, -cz * sx),
        (-sy * cz, cy * sx + sy * sz * cx, cy * cx - sy * sz * sx),
    )
    return np.ascontiguousarray(np.moveaxis(np.array(rows), (0, 1), (-2, -1)))


def turned(matrices: Array, vectors: Array) -> Array:
    return (matrices @ vectors[..., None])[..., 0]


def lengths(vectors: Array) -> Array:
    result: Array = np.sqrt(np.add.reduce(vectors * vectors, axis=-1))
    return result


def frames(along: Array, towards: Array) -> Array:
    """Rotations that take x to `along`, and y as near to `towards` as it can go."""
    x = along / (lengths(along)[..., None] + 1e-12)
    y = towards - x * np.add.reduce(x * towards, axis=-1, keepdims=True)
    y /= lengths(y)[..., None] + 1e-12
    matrices = np.empty((*y.shape, 3))
    matrices[..., 0], matrices[..., 1] = x, y
    matrices[..., 2] = x.take(_NEXT, -1) * y.take(_LAST, -1) - x.take(_LAST, -1) * y.take(_NEXT, -1)
    return matrices


def reach(top: Array, goal: Array, bends: Array, bones_m: Array) -> tuple[Array, Array, Array]:
    """Two bones from `top` to as near `goal` as they get: their frames, the middle joint and the end."""
    upper, lower = bones_m[..., 0], bones_m[..., 1]
    way = goal - top
    span = np.minimum(np.maximum(lengths(way), abs(upper - lower) + 1e-4), upper + lower)
    along = (span * span + upper * upper - lower * lower) / (2 * span)
    across = np.sqrt(np.maximum(upper * upper - along * along, 0))
    angles = np.empty((*span.shape, 2))
    angles[..., 0], angles[..., 1] = np.arctan2(across, along), np.arctan2(-across, span - along)
    both = frames(way, bends)[..., None, :, :] @ about(2, angles)
    bones = both[..., 0] * bones_m[..., None]
    middle = top + bones[..., 0, :]
    return both, middle, middle + bones[..., 1, :]
