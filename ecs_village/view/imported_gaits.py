"""A file's gaits made ready to mix. Their makers did not land the same foot at the same point of each."""

from itertools import pairwise

import numpy as np

from ecs_village.art.gltf.armature import placed
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.clips import Clip
from ecs_village.view.pose_table import levers, stiffen

Pace = tuple[float, Clip, Array, float]
"""A speed, the clip whose events it has, its poses, and its stride in metres."""
_MOST_STRIDES_A_SECOND = 2.6


def paces_between(body: Skeleton, gaits: list[tuple[Clip, Array]], between: int) -> list[Pace]:
    """From gaits in order of speed: each, with a few more between neighbours."""
    in_step = gaits[:1]
    for clip, poses in gaits[1:]:
        in_step.append(_in_step(body, in_step[-1][1], clip, poses))
    paces = [(clip.speed, clip, poses, clip.speed * clip.length) for clip, poses in gaits[:1]]
    free, arms = levers(body, len(body.rows))
    for (slow, slower), (fast, faster) in pairwise(in_step):
        for share in np.linspace(0, 1, between + 1)[1:].tolist():
            speed = slow.speed + (fast.speed - slow.speed) * share
            stride_m = slow.speed * slow.length * (1 - share) + fast.speed * fast.length * share
            poses = stiffen(slower + (faster - slower) * share, free, arms) if share < 1 else faster
            paces.append((speed, slow if share < 0.5 else fast, poses, stride_m))
    return paces


def most_strides(fastest: Clip) -> float:
    """In a second. Any faster and the legs would be a blur, so the feet slip instead."""
    return max(_MOST_STRIDES_A_SECOND, 1.25 / fastest.length)


def _in_step(body: Skeleton, leader: Array, clip: Clip, poses: Array) -> tuple[Clip, Array]:
    """Begun at whichever frame makes its joints swing most like the leader's."""
    theirs, mine = (placed(each[:-1], body.joints) for each in (leader, poses))
    frames, theirs = len(mine), theirs - theirs.mean(axis=0)
    first = max(range(frames), key=lambda frame: float((np.roll(mine, -frame, axis=0) * theirs).sum()))
    events = tuple(each.model_copy(update={"at": (each.at - first / frames) % 1}) for each in clip.events)
    return clip.model_copy(update={"events": events}), poses[(first + np.arange(frames + 1)) % frames]
