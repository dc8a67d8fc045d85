"""Where the camera stands in a fight: a little to one side, and far enough back for both fighters."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point, clamp, heading_to, wrap_angle

_ASIDE = 0.78, 1.25
"""Radians from the line between the two. Within these the camera stays put, so that circling does not spin it."""
_TOWARDS_FOE, _MOST_SHIFT_M = 0.42, 2.6
_RIDER_M = 1.8
_GIANT_M, _LOOMS_WITHIN_M, _STANDING = 2.6, 6.5, 1.0


@dataclass(frozen=True, slots=True)
class Opponent:
    place: Point
    height_m: float
    ally: Point | None = None
    """Whoever stands by the rider, and should not come between them and the camera."""


@dataclass(frozen=True, slots=True)
class Framing:
    shift: Point = (0.0, 0.0)
    """From the rider to the point that is looked at."""
    lift_m: float = 0.0
    back: float = 1.0
    """Multiplies the camera's distance."""


def looms(rider: Point, speed: float, foe: Opponent) -> bool:
    """A giant that comes up behind a standing rider would fill the picture, so the camera makes way for it."""
    return foe.height_m > _GIANT_M and abs(speed) < _STANDING and math.dist(rider, foe.place) < _LOOMS_WITHIN_M


def ringside_yaw(yaw: float, rider: Point, foe: Opponent) -> float:
    """The nearest to `yaw` that shows both."""
    line = heading_to(rider, foe.place)
    off = wrap_angle(yaw - line)
    narrowing = clamp(5.0 / max(0.1, math.dist(rider, foe.place)), 0.45, 1.0)
    if foe.ally and abs(off) < _ASIDE[0] * narrowing / 2:  # it has yet to take a side
        off = math.copysign(off, wrap_angle(heading_to(rider, foe.ally) - line))
    return line + math.copysign(clamp(abs(off), _ASIDE[0] * narrowing, _ASIDE[1] * narrowing), off)


def framing(rider: Point, foe: Opponent) -> Framing:
    gap_m, taller_m = max(0.1, math.dist(rider, foe.place)), max(0.0, foe.height_m - _RIDER_M)
    share = min(_TOWARDS_FOE, _MOST_SHIFT_M / gap_m)
    shift = (foe.place[0] - rider[0]) * share, (foe.place[1] - rider[1]) * share
    return Framing(shift, taller_m * 0.3 - 0.75, 0.8 + taller_m * 0.2 + min(gap_m, 8.0) * 0.08)
