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


def is_seamless(armature: Armature, take: Take) -> bool:
    """Whether it ends as it began."""
    first, last = armature.carried(armature.poses(take, np.array((0.0, 1.0))), armature.outline())
    return bool(np.allclose(first, last, rtol=0, atol=_NOTICED * armature.size.max()))


def back_of(armature: Armature) -> Vec3:
    """The top of the body, half way between its front and hind feet."""
    points = armature.points
    feet = points[_is_low(armature)]
    middle = (feet.min(axis=0) + feet.max(axis=0)) / 2
    corners = points.reshape(-1, 3, 3)
    (ax, bx, cx), (az, bz, cz) = (corners[..., 0] - middle[0]).T, (corners[..., 2] - middle[2]).T
    areas = np.array((bx * cz - cx * bz, cx * az - ax * cz, ax * bz - bx * az)).T
    whole = areas.sum(axis=1, keepdims=True)
    shares = areas / np.where(abs(whole) > 1e-12, whole, np.nan)
    heights = (shares * corners[..., 1]).sum(axis=1)[(shares >= -1e-4).all(axis=1)]
    return float(middle[0]), float(heights.max() if len(heights) else points[:, 1].max()), float(middle[2])


def bone_under(armature: Armature, point: Vec3) -> int:
    return int(armature.carriers[np.linalg.norm(armature.points - point, axis=1).argmin()])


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
