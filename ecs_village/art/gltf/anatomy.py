"""What a file does not say, found by watching it move: how fast a gait goes, when feet land, where a rider sits."""

from dataclasses import dataclass

import numpy as np

from ecs_village.art.gltf.armature import Armature
from ecs_village.art.gltf.keys import Take
from ecs_village.core.arrays import Array, Vec3

_FRAMES = 60
_SOLE = 0.06
"""Whatever rests within this share of the model's height from its bottom may be a foot."""
_DOWN = 0.25
"""A foot is on the ground in this lowest share of its rise and fall."""
_NOTICED = 0.04
"""A smaller movement, as a share of the model's size, is none."""
_MOST_FOOTFALLS = 4


@dataclass(frozen=True, slots=True)
class Stride:
    speed: float
    """Metres a second forwards, at which its feet keep pace with the ground. 0 if nothing tells."""
    travel: Vec3
    """How far the animation itself takes the whole body, which the game must undo."""
    footfalls: tuple[tuple[float, int], ...]
    """Phases and bones."""


def stride_of(armature: Armature, take: Take) -> Stride:
    phases, least = np.linspace(0, 1, _FRAMES + 1), _NOTICED * armature.size.max()
    poses = armature.poses(take, phases)
    ends = armature.carried(poses[[0, -1]], armature.outline())
    travel = np.median(ends[1] - ends[0], axis=0) * (1, 0, 1)
    travel *= np.linalg.norm(travel) > least
    soles, speeds, landings = _soles(armature), [], []
    paths = armature.carried(poses, soles) - (phases[:, None] * travel)[:, None]
    for sole, (_, y, z) in zip(soles.tolist(), paths.transpose(1, 2, 0), strict=True):
        if np.ptp(z) > least:
            down = y[:-1] + y[1:] <= 2 * (y.min() + _DOWN * np.ptp(y)) + 1e-6
            speeds += (-np.diff(z)[down] * _FRAMES).tolist()
            landings.append((float(z[:-1].argmax() / _FRAMES), int(armature.carriers[sole])))
    # An ankle and its toes are one foot.
    feet = [each for each in landings if all(armature.parents[other] != each[1] for _, other in landings)]
    length_m = travel[2] or (np.median(speeds) if speeds else 0.0)
    speed = float(length_m / take.lasts_s) if abs(length_m) > least and take.lasts_s else 0.0
    return Stride(speed, (float(travel[0]), 0.0, float(travel[2])), tuple(sorted(feet[:_MOST_FOOTFALLS])))


def back_of(armature: Armature) -> Vec3:
    """The top of the body, half way between its front and hind feet."""
    feet = armature.points[_is_low(armature)]
    x, _, z = ((feet.min(axis=0) + feet.max(axis=0)) / 2).tolist()
    heights, _ = _surfaces(armature, x, z)
    return x, float(heights.max() if len(heights) else armature.points[:, 1].max()), z


def supports(armature: Armature) -> Array:
    """A few vertices that it may stand or lie on: not of a head or a tail, which would give way."""
    outline, feet = armature.outline(), armature.points[_is_low(armature), 2]
    ahead = armature.points[outline, 2]
    beyond: Array = np.maximum(feet.min() - ahead, ahead - feet.max()) > _NOTICED * armature.size.max()
    return np.union1d(outline[~beyond], _soles(armature))


def bone_under(armature: Armature, point: Vec3) -> int:
    """That of the nearest surface above or below it, or else of the nearest vertex."""
    heights, corners = _surfaces(armature, point[0], point[2])
    if len(heights):
        return int(armature.carriers[corners[abs(heights - point[1]).argmin()]])
    return int(armature.carriers[np.linalg.norm(armature.points - point, axis=1).argmin()])


def _surfaces(armature: Armature, x: float, z: float) -> tuple[Array, Array]:
    """For each triangle that an upright line passes through: the height, and the vertex of its nearest corner."""
    corners = armature.points.reshape(-1, 3, 3)
    (ax, bx, cx), (az, bz, cz) = (corners[..., 0] - x).T, (corners[..., 2] - z).T
    areas = np.array((bx * cz - cx * bz, cx * az - ax * cz, ax * bz - bx * az)).T
    whole = areas.sum(axis=1, keepdims=True)
    shares = areas / np.where(abs(whole) > 1e-12, whole, np.nan)
    (met,) = (shares >= -1e-4).all(axis=1).nonzero()
    return (shares[met] * corners[met, :, 1]).sum(axis=1), 3 * met + shares[met].argmax(axis=1)


def _is_low(armature: Armature) -> Array:
    heights = armature.points[:, 1]
    low: Array = heights <= heights.min() + _SOLE * armature.size[1]
    return low


def _soles(armature: Armature) -> Array:
    """The lowest vertex of each bone that reaches the ground."""
    low = _is_low(armature).nonzero()[0]
    low = low[armature.points[low, 1].argsort(kind="stable")]
    soles: Array = low[np.unique(armature.carriers[low], return_index=True)[1]]
    return soles
