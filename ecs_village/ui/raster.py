"""Triangles to pixels, with a depth test and no graphics card."""

import numpy as np

from ecs_village.core.arrays import Array

_DEPTHS = 1 << 20


def nearest_faces(flat: Array, nearness: Array, side: int) -> Array:
    """For each pixel, row by row, the index of the triangle that shows there, or -1.

    `flat` is (n, 3, 2) in pixels and `nearness` is (n, 3).
    """
    count = len(flat)
    best = np.full(side * side, -1, np.int64)
    if not count:
        return best
    order = flat[..., 1].argsort(axis=1)
    near = (nearness - nearness.min()) / max(float(np.ptp(nearness)), 1e-9) * _DEPTHS + 1
    corners = np.take_along_axis(np.dstack([flat, near]), order[..., None], axis=1)
    face, y = _runs(corners[:, 0, 1], corners[:, 2, 1], side)
    rows: Array = corners[face]
    top, middle, bottom = rows[:, 0], rows[:, 1], rows[:, 2]
    above = (y + 0.5 < middle[:, 1])[:, None]
    long, short = _across(top, bottom, y), _across(np.where(above, top, middle), np.where(above, middle, bottom), y)
    swapped = (long[:, 0] > short[:, 0])[:, None]
    left, right = np.where(swapped, short, long), np.where(swapped, long, short)
    span, x = _runs(left[:, 0], right[:, 0], side)
    slope = (right[:, 2] - left[:, 2]) / np.maximum(right[:, 0] - left[:, 0], 1e-9)
    depth = (left[:, 2] + (0.5 - left[:, 0]) * slope).take(span) + x * slope.take(span)
    np.maximum.at(best, (y * side).take(span) + x, depth.astype(np.int64) * count + face.take(span))
    return np.where(best < 0, -1, best % count)


def _runs(starts: Array, ends: Array, side: int) -> tuple[Array, Array]:
    """Every pixel whose middle lies in one of these ranges: which range, and which pixel."""
    first, last = (np.ceil(edge - 0.5).clip(0, side).astype(np.intp) for edge in (starts, ends))
    lengths = last - first
    which = np.arange(len(first)).repeat(lengths)
    return which, np.arange(len(which)) + (first - lengths.cumsum() + lengths).take(which)


def _across(upper: Array, lower: Array, y: Array) -> Array:
    """Where edges cross the middles of their rows."""
    share = (y + 0.5 - upper[:, 1]) / np.maximum(lower[:, 1] - upper[:, 1], 1e-9)
    crossing: Array = upper + (lower - upper) * share[:, None]
    return crossing
