"""Bodies on the ground: leaning and tilting, and feet on slopes for the few nearest the camera.

So few legs are quicker in plain Python than in numpy. Seen from the side, a joint is the complex number z + yj.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import clamp
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.view.cast import Cast
from ecs_village.view.motion import Layers

_TILT_RANGE_M = 70.0
_MOST_BODIES = 3
_RANGE_M = 20.0
_FADE_M = 1.5
_MOST_RISE = 0.45
"""As a share of the leg. It stops a foot at the edge of a bridge from feeling for the river bed."""
_STEEPEST = 0.7
_LEVEL = 0.02
"""A gentler slope moves a foot too little to see."""
_CLEAR_M = 0.6
"""A body this far above the ground, such as one on a mount, does not feel for it."""
_INTO_THE_HILL = 0.3
"""How far one on two legs leans forwards on the move, as a share of the slope."""


@dataclass(slots=True)
class _Stance:
    row: int
    body: Skeleton
    place: list[float]
    """x, y, z and heading."""
    strength: float
    ahead: float
    """The slope, as rise over run."""
    across: float
    """Likewise, towards its left."""


def meet_ground(
    poses: Array, cast: Cast, places: Array, away_m: Array, leans: Array, layers: Layers, terrain: Terrain
) -> None:
    tips = {row: [0.0, *leans[:, row].tolist()] for row in (abs(leans) > 2e-3).nonzero()[1].tolist()}
    slopes = {}
    for row in cast.tilting:
        if away_m.item(row) < _TILT_RANGE_M:
            x, _, z, heading = places[row].tolist()
            slopes[row] = tips.setdefault(row, [0.0, 0.0, 0.0])[0] = _slope(terrain, x, z, heading)

    stances = []
    for row, strength in _nearest(away_m):
        body, place = cast.members[row].body, places[row].tolist()
        x, y, z, heading = place
        ahead = slopes[row] if row in slopes else _slope(terrain, x, z, heading)
        across = _slope(terrain, x, z, heading + math.pi / 2)
        if body.legs and math.hypot(ahead, across) > _LEVEL:
            strength *= (1 - layers.aloft.item(row)) * clamp(1 - (y - ground_at(terrain, x, z)) / _CLEAR_M, 0, 1)
            stances.append(_Stance(row, body, place, strength, ahead, across))
            if row not in slopes and (going := layers.going.item(row) * strength) > 0.01:
                tips.setdefault(row, [0.0, 0.0, 0.0])[2] += ahead * going * _INTO_THE_HILL

    if tips:
        rows = np.array(list(tips))
        matrices = np.array([_tip(*tip) for tip in tips.values()], np.float32).reshape(-1, 1, 3, 3)
        poses[rows] = matrices @ poses.take(rows, axis=0)
    for stance in stances:
        _plant(poses[stance.row], stance, terrain)


@lru_cache(maxsize=64)  # most animals are standing still
def _slope(terrain: Terrain, x: float, z: float, heading: float) -> float:
    dx, dz = 0.5 * math.sin(heading), 0.5 * math.cos(heading)
    return clamp(ground_at(terrain, x + dx, z + dz) - ground_at(terrain, x - dx, z - dz), -_STEEPEST, _STEEPEST)


def _nearest(away_m: Array) -> list[tuple[int, float]]:
    """Rows, each with a strength that falls to nothing before another body takes its turn."""
    rows = away_m.argsort()[: _MOST_BODIES + 1].tolist()
    away = away_m[rows].tolist()
    edge = min([_RANGE_M, *away[_MOST_BODIES:]])
    return [(row, min(1.0, (edge - far) / _FADE_M)) for row, far in zip(rows, away, strict=True) if far < edge]


def _tip(slope: float, roll: float, forwards: float) -> tuple[float, ...]:
    """Nose up by a slope and rolled to the right. Leaning forwards is a shear, which leaves the feet where they are."""
    cos = 1 / math.hypot(1, slope)
    sin, right, up = slope * cos, math.sin(roll), math.cos(roll)
    rising, ahead = cos + sin * forwards, cos * forwards - sin
    return up, -right, 0, rising * right, rising * up, sin, ahead * right, ahead * up, cos


def _plant(pose: Array, stance: _Stance, terrain: Terrain) -> None:
    """Raises or lowers each foot by the ground beneath it, and sinks a body whose leg would not reach."""
    body, (x, y, z, heading) = stance.body, stance.place
    sin, cos = math.sin(heading), math.cos(heading)
    tilt = stance.ahead if body.rig.tilts else 0.0
    bones = pose.take(body.leg_rows, axis=0)
    legs, sink = [], 0.0
    for top, middle, (left, up, ahead) in (bones @ body.leg_joints).reshape(-1, 3, 3).tolist():
        hip, knee, ankle = complex(top[2], top[1]), complex(middle[2], middle[1]), complex(ahead, up)
        leg_m = abs(knee - hip) + abs(ankle - knee)
        rise = ground_at(terrain, x + left * cos + ahead * sin, z - left * sin + ahead * cos) - y - tilt * ahead
        rise = clamp(rise, -_MOST_RISE * leg_m, _MOST_RISE * leg_m) * stance.strength
        way = ankle + rise * 1j - hip
        sink = max(sink, min((abs(way) - leg_m) * leg_m / max(-way.imag, 0.1), abs(rise)))
        legs.append((hip, knee, ankle, left, rise))

    a, b, c, d, e, f, g, h, i = _tip(
        (stance.ahead - tilt) * stance.strength, math.atan(stance.across * stance.strength), 0.0
    )
    changes: list[float] = []
    for (hip, knee, ankle, left, rise), forwards in zip(legs, body.knees_forward, strict=True):
        thigh, shin, sunk = knee - hip, ankle - knee, hip - sink * 1j
        upper, lower = _reach(ankle + rise * 1j - sunk, abs(thigh), abs(shin), forwards)
        changes += _swung(hip, thigh, sunk, upper) + _swung(knee, shin, sunk + upper, lower)
        up, ahead, end = ankle.imag, ankle.real, sunk + upper + lower
        changes += (a, b, c, left - a * left - b * up - c * ahead)
        changes += (d, e, f, end.imag - d * left - e * up - f * ahead)
        changes += (g, h, i, end.real - g * left - h * up - i * ahead)
    change = np.array(changes, np.float32).reshape(-1, 3, 4)
    bones = change[..., :3] @ bones
    bones[..., 3] += change[..., 3]
    if sink:
        pose[:, 1, 3] -= sink
    pose[body.leg_rows] = bones


def _reach(way: complex, upper_m: float, lower_m: float, forwards: bool) -> tuple[complex, complex]:
    """Two-bone IK in a plane: the two bones, which add up to as much of `way` as they can."""
    span = clamp(abs(way), abs(upper_m - lower_m) + 1e-4, upper_m + lower_m + 1e-4)
    along = (span * span + upper_m * upper_m - lower_m * lower_m) / (2 * span)
    across = math.sqrt(max(upper_m * upper_m - along * along, 0))
    unit = way / (abs(way) + 1e-9)
    upper = unit * complex(along, across if forwards else -across)
    return upper, unit * span - upper


def _swung(joint: complex, bone: complex, new_joint: complex, new_bone: complex) -> tuple[float, ...]:
    turn = new_bone / bone if bone else 1
    shift = new_joint - turn * joint
    return 1, 0, 0, 0, 0, turn.real, turn.imag, shift.imag, 0, -turn.imag, turn.real, shift.real
