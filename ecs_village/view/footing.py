"""Feet on slopes, for the few bodies nearest the camera."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.art.poses.joints import about, lengths, reach, turned
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.terrain import Terrain, ground_at

_MOST_BODIES = 4
_RANGE_M = 20.0
_FADE_M = 1.5
_MOST_RISE = 0.45
"""As a share of the leg. It stops a foot at the edge of a bridge from feeling for the river bed."""
_STEEPEST = 0.7


@dataclass(frozen=True, slots=True)
class Stance:
    row: int
    body: Skeleton
    place: Sequence[float]
    """x, y, z and heading."""
    strength: float
    slope: float


def slope_ahead(terrain: Terrain, place: Sequence[float]) -> float:
    x, _, z, heading = place
    dx, dz = 0.5 * math.sin(heading), 0.5 * math.cos(heading)
    return max(-_STEEPEST, min(_STEEPEST, ground_at(terrain, x + dx, z + dz) - ground_at(terrain, x - dx, z - dz)))


def nearest(distances: Array) -> list[tuple[int, float]]:
    """Rows, each with a strength that falls to nothing before another body takes its turn."""
    rows = distances.argsort()[: _MOST_BODIES + 1].tolist()
    away = distances[rows].tolist()
    edge = min([_RANGE_M, *away[_MOST_BODIES:]])
    return [(row, min(1.0, (edge - far) / _FADE_M)) for row, far in zip(rows, away, strict=True) if far < edge]


class _Legs:
    """The legs of several bodies, end to end."""

    def __init__(self, bodies: Sequence[tuple[int, Skeleton]]) -> None:
        legs = [(index, row, body, leg) for index, (row, body) in enumerate(bodies) for leg in body.legs.values()]
        self.owners = [index for index, _, _, _ in legs]
        self.firsts = np.flatnonzero(np.diff([-1, *self.owners]))
        self.body_rows = np.array([row for row, _ in bodies])
        self.where = np.array([[row] for _, row, _, _ in legs]), np.array([leg.bones for *_, leg in legs])
        self.joints = np.array([body.joints[leg.bones] for _, _, body, leg in legs])
        self.bones_m = np.array([leg.bones_m for *_, leg in legs])
        self.length_m = self.bones_m.sum(axis=1)
        self.bends = np.array([leg.bends for *_, leg in legs])
        self.to_frames = np.array([leg.to_frames for *_, leg in legs])


class Footing:
    def __init__(self) -> None:
        self._bodies: list[tuple[int, Skeleton]] = []
        self._legs: _Legs | None = None

    def plant(self, poses: Array, stances: Sequence[Stance], terrain: Terrain) -> None:
        """Raises or lowers each foot by the ground beneath it, and sinks a body whose leg would not reach."""
        bodies = [(stance.row, stance.body) for stance in stances]
        if self._legs is None or bodies != self._bodies:
            self._bodies, self._legs = bodies, _Legs(bodies)
        legs = self._legs
        bones = poses[legs.where].astype(np.float64)
        turns = bones[..., :3]
        joints = turned(turns, legs.joints) + bones[..., 3]
        hips, ankles = joints[:, 0], joints[:, 2]
        fits = zip(legs.owners, ankles.tolist(), legs.length_m.tolist(), strict=True)
        rises, pitches = np.array([_fit(stances[owner], ankle, leg_m, terrain) for owner, ankle, leg_m in fits]).T
        ankles[:, 1] += rises

        way = ankles - hips
        lacking = np.maximum(lengths(way) - legs.length_m, 0) * legs.length_m / np.maximum(-way[:, 1], 0.1)
        sinks = np.maximum.reduceat(np.minimum(lacking, abs(rises)), legs.firsts)
        poses[legs.body_rows, :, 1, 3] -= sinks[:, None]
        hips[:, 1] -= sinks[legs.owners]

        bends = turned(turns[:, 0] + turns[:, 1], legs.bends)
        both, joints[:, 1], joints[:, 2] = reach(hips, ankles, bends, legs.bones_m)
        turns[:, :2], turns[:, 2] = both @ legs.to_frames, about(0, pitches) @ turns[:, 2]
        bones[..., 3] = joints - turned(turns, legs.joints)
        poses[legs.where] = bones


def _fit(stance: Stance, ankle: Sequence[float], leg_m: float, terrain: Terrain) -> tuple[float, float]:
    """How far a foot must rise, and its pitch in radians."""
    x, y, z, heading = stance.place
    sin, cos = math.sin(heading), math.cos(heading)
    across, _, ahead = ankle
    rise = ground_at(terrain, x + across * cos + ahead * sin, z - across * sin + ahead * cos) - y
    pitch = -math.atan(stance.slope)
    if stance.body.rig.tilts:
        rise, pitch = rise - stance.slope * ahead, 0.0
    return max(-_MOST_RISE * leg_m, min(_MOST_RISE * leg_m, rise)) * stance.strength, pitch * stance.strength
