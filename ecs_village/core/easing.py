"""Changes that start or end gently."""

import math
from typing import TypeVar

from ecs_village.core.arrays import Array

_Share = TypeVar("_Share", float, Array)


def ease(dt: float, rate: float) -> float:
    """The share of a gap to close in this frame, the same at any frame rate."""
    return 1 - math.exp(-rate * dt)


def smooth(share: _Share) -> _Share:
    """From 0 to 1 as `share` is, but level at both ends."""
    smoothed: _Share = share * share * (3 - 2 * share)
    return smoothed


def smooth_within(shares: Array) -> Array:
    """The same, staying at 0 before and at 1 after."""
    return smooth(shares.clip(0, 1))
