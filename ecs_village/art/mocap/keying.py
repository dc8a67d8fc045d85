"""A value for every frame to the few keys that a clip needs."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from ecs_village.art.poses.joints import lengths, rotations
from ecs_village.art.poses.tracks import sample
from ecs_village.core.arrays import Array
from ecs_village.sim.clips import MOST_KEYS, Track

_INSTANT = 1e-6
_MOST_WOUND = 900
"""Degrees, short of the most that a track may hold."""


def degrees_of(turns: Array) -> Array:
    """The inverse of `rotations`. Of the many angles that give each turn, those nearest to the frame before."""
    x, y = np.arctan2(-turns[:, 1, 2], turns[:, 1, 1]), np.arctan2(-turns[:, 2, 0], turns[:, 0, 0])
    plain = np.degrees(np.stack((x, y, np.arcsin(turns[:, 1, 0].clip(-1, 1))), axis=1))
    result: Array = np.empty_like(plain)
    last = np.zeros(3)
    for frame, (angles, turn) in enumerate(zip(plain, turns, strict=True)):
        if abs(angles[2]) > 89.9:
            # Turns about x and y are then the same turn, so y is left alone.
            together = math.degrees(math.atan2(turn[2, 1], turn[2, 2]))
            angles[:2] = together - last[1] * np.sign(angles[2]), last[1]
        ways = np.array((angles, angles * (1, 1, -1) + 180))
        ways -= 360 * np.round((ways - last) / 360)
        result[frame] = last = ways[abs(ways - last).sum(axis=1).argmin()]
    return result


def keyed_moves(values: Array, tolerance: float, loops: bool, decimals: int = 3) -> tuple[Track, float]:
    """The track, and the furthest that it strays."""
    return _thinned(values, values, lambda curve: lengths(curve - values), tolerance, loops, decimals)


def keyed_turns(degrees: Array, tolerance: float, loops: bool) -> tuple[Track, float]:
    truth = rotations(degrees)

    def errors(curve: Array) -> Array:
        cosine = (np.sum(rotations(curve) * truth, axis=(1, 2)) - 1) / 2
        result: Array = np.degrees(np.arccos(cosine.clip(-1, 1)))
        return result

    # A spin is unwound by whole turns in an instant, which does not show.
    arriving, leaving, wound = degrees.copy(), degrees.copy(), np.zeros(3)
    for frame in range(len(degrees)):
        arriving[frame] -= wound
        if abs(arriving[frame]).max() > _MOST_WOUND - 180:
            wound = wound + 360 * np.round(arriving[frame] / 360)
        leaving[frame] -= wound
    return _thinned(arriving, leaving, errors, tolerance, loops, 0 if tolerance >= 1.5 else 1)


def _thinned(
    arriving: Array, leaving: Array, errors: Callable[[Array], Array], tolerance: float, loops: bool, decimals: int
) -> tuple[Track, float]:
    """Adds a key at the worst frame of each stretch that strays, judged on the very curve that the game will draw."""
    last = len(arriving) - 1
    phases = np.linspace(0, 1, last + 1)
    times = phases.round(max(math.ceil(math.log10(last * 20)), 3)).tolist()
    before, after = ([tuple(row) for row in (each.round(decimals) + 0.0).tolist()] for each in (arriving, leaving))
    steady = tuple((arriving.mean(axis=0).round(decimals) + 0.0).tolist())
    if (error := errors(np.tile(steady, (last + 1, 1))).max()) <= tolerance:
        return steady, float(error)
    if loops:
        after[last] = after[0]
    jumps = {frame for frame in range(1, last + 1) if math.dist(before[frame], after[frame]) > 180}
    chosen = {0, last, *jumps}
    while True:
        keys: dict[float, tuple[float, ...]] = {}
        for frame in sorted(chosen):
            if frame in jumps:
                keys[round(times[frame] - _INSTANT, 6)] = before[frame]
            if frame < last or not loops:
                keys[times[frame]] = after[frame]
        track: Track = {at: (x, y, z) for at, (x, y, z) in keys.items()}
        strays, edges = errors(sample(track, phases, loops)), sorted(chosen)
        between = strays.copy()
        between[edges] = 0
        worst = [start + int(between[start:stop].argmax()) for start, stop in pairwise(edges)]
        # Only the worse ones, since a key also mends the stretches beside it.
        wanted = [frame for frame in worst if between[frame] > max(tolerance, between.max() / 2)]
        if not wanted or len(keys) >= MOST_KEYS:
            return track, float(strays.max())
        chosen |= {*sorted(wanted, key=lambda frame: -between[frame])[: MOST_KEYS - len(keys)]}
