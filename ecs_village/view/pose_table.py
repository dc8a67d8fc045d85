"""Every baked pose in one array, so that a whole crowd is blended in a few numpy calls."""

from dataclasses import dataclass

import numpy as np

from ecs_village.art.poses.imported import FileRig
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.clips import Clip, ClipEvent

_UNMOVED = np.eye(3, 4, dtype=np.float32)
_ONE_AND_A_HALF = 1.5 * np.eye(3, dtype=np.float32)
_THIS_AND_NEXT = np.array((0, 1))


@dataclass(frozen=True, slots=True, eq=False)
class Strip:
    """A clip baked for one skeleton."""

    poses: Array
    seconds: float
    events: tuple[ClipEvent, ...]


class PoseTable:
    """Strips are known by number. Call `pack` between adding one and using it."""

    def __init__(self) -> None:
        self.strips: list[Strip] = []
        self.width = 1
        """Rows in each pose: those of the largest skeleton."""
        self.seconds: Array = np.zeros(0)
        self.events_at: Array = np.zeros((0, 0))
        """By strip, padded with NaN."""
        self._poses: Array = np.zeros((0, 12), np.float32)
        self._first: Array = np.zeros(0, np.intp)
        self._frames: Array = np.zeros(0)

    def add(self, poses: Array, clip: Clip | None) -> int:
        self.strips.append(Strip(poses, clip.length if clip else 1.0, clip.events if clip else ()))
        return len(self.strips) - 1

    def pack(self) -> None:
        strips = self.strips
        if len(self._first) == len(strips):
            return
        counts = np.array([len(strip.poses) for strip in strips])
        width, packed = max(strip.poses.shape[1] for strip in strips), len(self._first)
        if width > self.width or counts.sum() > len(self._poses):
            # With room to spare, so that a later strip does not mean copying them all.
            self.width, self._poses, packed = width, np.zeros((2 * counts.sum(), width * 12), np.float32), 0
        self.seconds = np.array([strip.seconds for strip in strips])
        # Just short of the last pose, so that there is always a next one.
        self._first, self._frames = counts.cumsum() - counts, counts - 1.000001
        poses = self._poses.reshape(-1, width, 3, 4)
        for strip, first in zip(strips[packed:], self._first[packed:].tolist(), strict=True):
            frames, rows = strip.poses.shape[:2]
            poses[first : first + frames, :rows], poses[first : first + frames, rows:] = strip.poses, _UNMOVED
        self.events_at = np.full((len(strips), max(len(strip.events) for strip in strips)), np.nan)
        for number, strip in enumerate(strips):
            self.events_at[number, : len(strip.events)] = [event.at for event in strip.events]

    def blend(self, strips: Array, phases: Array, weights: Array) -> Array:
        """From (actors, layers) of each to (actors, width, 3, 4).

        A weighted sum of matrices keeps joints together, feet planted and hands on tools.
        """
        count = len(strips)
        between, frame = np.modf(phases * self._frames[strips])
        rows = (self._first[strips] + frame.astype(np.intp))[..., None] + _THIS_AND_NEXT
        shares = np.empty(rows.shape, np.float32)
        shares[..., 1] = weights * between
        shares[..., 0] = weights - shares[..., 1]
        poses: Array = shares.reshape(count, 1, -1) @ self._poses.take(rows.reshape(count, -1), axis=0)
        return poses.reshape(count, -1, 3, 4)


def levers(body: Skeleton, width: int) -> tuple[Array, Array]:
    """For `stiffen`: which rows it may change, and how a change to each row's rotation shifts every row."""
    free, arms = np.ones((width, 1, 1), np.float32), np.zeros((width, width, 3), np.float32)
    if isinstance(body.rig, FileRig) and body.rig.puppet.armature.stretches:
        free[:] = 0
    for leg in body.legs.values():
        free[leg.bones] = 0
    for drape in body.rig.drapes:
        free[body.rows[drape]] = 0
    for bone, parent in enumerate(body.parents):
        if parent is not None and free[bone]:
            arms[bone] = arms[parent]
            arms[bone, parent] = body.joints[bone] - body.joints[parent]
    if body.carrying_hand is not None:
        arms[body.tool] = arms[body.carrying_hand]
    for row, joint in enumerate(body.joints):
        arms[row, row] = -joint
    return free, arms.reshape(width, -1)


def stiffen(poses: Array, free: Array, arms: Array) -> Array:
    """Bones shrink in a sum of unlike poses. This gives them their size again, all but legs and cloth."""
    turns = poses[..., :3] * free
    for _ in range(3):
        turns = turns @ (_ONE_AND_A_HALF - 0.5 * (turns.swapaxes(2, 3).copy() @ turns))
    change = (turns - poses[..., :3]) * free
    poses[..., :3] += change
    poses[..., 3] += arms @ change.swapaxes(2, 3).reshape(len(poses), -1, 3)
    return poses
