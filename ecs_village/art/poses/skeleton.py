"""A rig as arrays."""

from dataclasses import dataclass

import numpy as np

from ecs_village.art.poses.joints import frames, lengths
from ecs_village.core.arrays import Array
from ecs_village.sim.animation import TOOL, Limb, Rig


@dataclass(frozen=True, slots=True, eq=False)
class Chain:
    """A limb."""

    bones: list[int]
    """The upper bone, the lower one, and the hand or foot."""
    bones_m: Array
    bends: Array
    to_frames: Array
    """(2, 3, 3): from each bone at rest to the frame that `reach` gives for it."""


class Skeleton:
    """A pose has a row for each bone, and then one for the tool."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.rows = {name: row for row, name in enumerate([*rig.bones, TOOL])}
        self.tool = self.rows[TOOL]
        self.seat = self.rows.get(rig.seat_on or "", 0)
        self.joints = np.array([*(bone.at for bone in rig.bones.values()), (0.0, 0.0, 0.0)])
        self.parents = [self.rows[bone.parent] if bone.parent else None for bone in rig.bones.values()]
        self.legs = {end: self._chain(end, leg) for end, leg in rig.legs.items()}
        self.arms = {end: self._chain(end, arm) for end, arm in rig.arms.items()}
        self.carrying_hand = next((arm.bones[2] for arm in self.arms.values()), None)
        self.leg_rows = np.array([bone for leg in self.legs.values() for bone in leg.bones], np.intp)
        self.leg_joints = np.insert(self.joints[self.leg_rows], 3, 1, axis=1).astype(np.float32)[..., None]
        """Columns that a pose's matrices multiply."""
        self.knees_forward = [leg.bends[2] >= 0 for leg in rig.legs.values()]

    def _chain(self, end: str, limb: Limb) -> Chain:
        bones = [self.rows[name] for name in self.rig.chain(end)]
        ways, bends = np.diff(self.joints[bones], axis=0), np.array(limb.bends)
        return Chain(bones, lengths(ways), bends, frames(ways, bends).swapaxes(1, 2))

    def leg_scale(self, other: "Skeleton") -> float:
        """How much longer this one's legs are."""
        if not (self.legs and other.legs):
            return 1.0
        mine, theirs = (np.mean([leg.bones_m for leg in each.legs.values()]) for each in (self, other))
        return float(mine / theirs)

    def within_reach(self, other: "Skeleton", points: Array) -> Array:
        """Points that `other` reaches for, placed alike from this one's shoulders."""
        if not (self.arms and other.arms):
            return points
        (mine, my_arm_m), (theirs, their_arm_m) = self._shoulders(), other._shoulders()
        placed: Array = mine + (points - theirs) * my_arm_m / their_arm_m
        return placed

    def _shoulders(self) -> tuple[Array, float]:
        arms = self.arms.values()
        middle = self.joints[[arm.bones[0] for arm in arms]].mean(axis=0)
        return middle, float(np.mean([arm.bones_m for arm in arms]))
