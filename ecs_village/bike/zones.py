"""The five training zones, by effort and by heart rate."""

from bisect import bisect_right

import numpy as np

EFFORT_EDGES = (0.0, 0.55, 0.75, 0.9, 1.05, 1.5)
"""Shares of the threshold at which the zones begin and end."""
HEART_EDGES = (0.45, 0.6, 0.7, 0.8, 0.9, 1.0)
"""The same in shares of the highest heart rate."""
ZONES = 5


def effort_zone(effort: float) -> int:
    """From 1 to 5."""
    return bisect_right(EFFORT_EDGES[1:-1], effort) + 1


def heart_zone(hr_bpm: float, max_hr_bpm: float) -> int:
    return bisect_right(HEART_EDGES[1:-1], hr_bpm / max_hr_bpm) + 1


def effort_of_heart(hr_bpm: float, max_hr_bpm: float) -> float:
    """The effort at the same place in the same zone."""
    return float(np.interp(hr_bpm / max_hr_bpm, HEART_EDGES, EFFORT_EDGES))
