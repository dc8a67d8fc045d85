"""A made-up walker, written as BVH in the ways that different programs do, and measures of a baked clip."""

import numpy as np
from scipy.spatial.transform import Rotation

from ecs_village.art.poses.baking import bake, fitted
from ecs_village.art.poses.joints import about, lengths
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import frames_for, read_tracks
from ecs_village.sim.animation import Rig

CYCLE_S, PACE, LEG_M = 1.1, 1.0, 0.84
_TRUNK = {
    "hips": (None, (0, 0, 0)),
    "spine": ("hips", (0, 0.1, 0)),
    "chest": ("spine", (0, 0.2, 0)),
    "neck": ("chest", (0, 0.22, 0)),
    "head": ("neck", (0, 0.1, 0)),
}
_SIDE = {
    "collar": ("chest", (0.03, 0.16, 0)),
    "arm": ("collar", (0.15, 0, 0)),
    "forearm": ("arm", (0, -0.28, 0)),
    "hand": ("forearm", (0, -0.25, 0)),
    "thigh": ("hips", (0.09, -0.05, 0)),
    "shin": ("thigh", (0, -LEG_M / 2, 0)),
    "foot": ("shin", (0, -LEG_M / 2, 0)),
    "toe": ("foot", (0, -0.06, 0.14)),
}
JOINTS = _TRUNK | {
    f"{part}_{side}": (parent if parent in _TRUNK else f"{parent}_{side}", (x * sign, y, z))
    for side, sign in (("left", 1), ("right", -1))
    for part, (parent, (x, y, z)) in _SIDE.items()
}


def _named(pattern, trunk, side, sides=("L", "R")):
    limbs = [pattern.format(side=each, part=part) for each in sides for part in side.split()]
    return dict(zip(JOINTS, [*trunk.split(","), *limbs], strict=True))


NAMES = {
    "cmu": _named(
        "{side}{part}", "Hips,LowerBack,Spine1,Neck,Head", "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase",
        ("Left", "Right"),
    ),
    "mixamo": _named(
        "mixamorig1:{side}{part}", "mixamorig1:Hips,mixamorig1:Spine,mixamorig1:Spine2,mixamorig1:Neck,mixamorig1:Head",
        "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase", ("Left", "Right"),
    ),
    "biovision": _named(
        "{side}{part}", "Hips,Chest,Chest2,Neck,Head", "Collar Shoulder Elbow Wrist Hip Knee Ankle Toe",
        ("Left", "Right"),
    ),
    "biped": _named(
        "Bip01 {side} {part}", "Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Neck,Bip01 Head",
        "Clavicle UpperArm Forearm Hand Thigh Calf Foot Toe0",
    ),
    "rigify": _named(
        "DEF-{part}.{side}", "DEF-spine,DEF-spine.001,DEF-spine.003,DEF-spine.004,DEF-spine.006",
        "shoulder upper_arm forearm hand thigh shin foot toe",
    ),
    "unreal": _named(
        "{part}_{side}", "pelvis,spine_01,spine_03,neck_01,head",
        "clavicle upperarm lowerarm hand thigh calf foot ball", ("l", "r"),
    ),
    "acclaim": _named(
        "{side}{part}", "root,lowerback,thorax,upperneck,head", "clavicle humerus radius wrist femur tibia foot toes",
        ("l", "r"),
    ),
    "unheard_of": {part: f"j{number}" for number, part in enumerate(JOINTS)},
}  # fmt: skip


def walking(seconds):
    """The hips' place, and each joint's rotation in the world. Its feet are still while they are down."""
    phase = 2 * np.pi * seconds / CYCLE_S
    hips = np.stack((0 * seconds, 0.91 - 0.015 * np.cos(2 * phase), PACE * seconds), axis=1)
    turns = dict.fromkeys(JOINTS, about(0, 0 * seconds))
    turns["chest"] = turns["neck"] = about(1, 0.1 * np.cos(phase))
    turns["head"] = about(1, 0.4 * np.sin(phase))
    for side, lag in (("left", 0), ("right", 0.5)):
        since = (seconds / CYCLE_S - lag) % 1
        swing = ((since - 0.58) / 0.42).clip(0, 1)
        ahead = PACE * CYCLE_S * (0.29 - since + swing * swing * (3 - 2 * swing))
        below = hips[:, 1] - 0.05 - 0.08 - 0.09 * np.sin(np.pi * swing)
        pitch, bend = -np.arctan2(ahead, below), np.arccos((np.hypot(ahead, below) / LEG_M).clip(0, 1))
        turns[f"thigh_{side}"], turns[f"shin_{side}"] = about(0, pitch - bend), about(0, pitch + bend)
        back = 0.5 * np.cos(2 * np.pi * since)
        turns[f"collar_{side}"], turns[f"arm_{side}"] = turns["chest"], about(0, back)
        turns[f"forearm_{side}"] = turns[f"hand_{side}"] = about(0, back - 0.6)
    return hips, turns


def standing(seconds, spin=0.0, **posed):
    """`posed` gives a joint's turn about an axis, in degrees."""
    turns = dict.fromkeys(JOINTS, about(0, 0 * seconds))
    turns |= {part: about(axis, np.radians(degrees + 0 * seconds)) for part, (axis, degrees) in posed.items()}
    whole = about(1, 2 * np.pi * spin * seconds)
    return np.tile((0, 0.97, 0), (len(seconds), 1)), {part: whole @ each for part, each in turns.items()}


def bvh(
    motion=walking, seconds=2 * CYCLE_S, *, order="ZXY", unit=100, rate=60, up="y", heading=0, rest=90, names="cmu",
    posed_first=False, on_the_spot=False,
):  # fmt: skip
    """`rest` is how far the arms are raised with no rotations. With None, each joint has axes of its own."""
    hips, turns = motion(np.arange(round(seconds * rate) + 1) / rate)
    hips = hips * (1, 1, not on_the_spot)
    world = about(0, np.radians(np.array(90.0 * (up == "z")))) @ about(1, np.radians(np.array(float(heading))))
    axes = dict.fromkeys(JOINTS, np.eye(3))
    for number, part in enumerate(JOINTS):
        if rest is None:
            axes[part] = Rotation.create_group("O")[(7 * number + 3) % 24].as_matrix()
        elif part.startswith(("arm", "forearm", "hand")):
            axes[part] = about(2, np.radians(np.array(rest if part.endswith("left") else -rest, float)))
    turns = {part: world @ turns[part] @ axes[part].T for part in JOINTS}
    columns = [(hips + np.array((3, 0, -2))) @ world.T * unit]

    def written(part, depth):
        parent, offset = JOINTS[part]
        own = turns[parent].swapaxes(1, 2) @ turns[part] if parent else turns[part]
        columns.append(Rotation.from_matrix(own).as_euler(order, degrees=True, suppress_warnings=True))
        channels = ["Xposition", "Yposition", "Zposition"] * (not parent) + [f"{axis}rotation" for axis in order]
        inner = [line for child in JOINTS if JOINTS[child][0] == part for line in written(child, depth + 1)]
        return [
            f"{'JOINT' if parent else 'ROOT'} {NAMES[names][part]}",
            "{",
            "  OFFSET {:.6f} {:.6f} {:.6f}".format(*axes[parent or part] @ offset * unit),
            f"  CHANNELS {len(channels)} {' '.join(channels)}",
            *(f"  {line}" for line in inner or ["End Site", "{", "  OFFSET 0 0 0", "}"]),
            "}",
        ]

    lines = ["HIERARCHY", *written("hips", 0), "MOTION"]
    rows = np.hstack(columns)
    rows = np.vstack((0 * rows[:1], rows)) if posed_first else rows
    lines += [f"Frames: {len(rows)}", f"Frame Time: {1 / rate:.8f}"]
    return "\n".join([*lines, *(" ".join(f"{value:.5f}" for value in row) for row in rows.tolist())]) + "\n"


class Played:
    """A clip as the game bakes it for a build, with the body carried along at the clip's speed."""

    def __init__(self, content, clip, rig=None, frames=None):
        self.body = Skeleton(content.get(Rig, rig or clip.rig))
        tracks = read_tracks(clip, frames or frames_for(clip))
        tracks = fitted(tracks, Skeleton(content.get(Rig, clip.rig)), self.body)
        self.poses, self.frame_s = bake(tracks, self.body), clip.length / (len(tracks.phases) - 1)
        self.way = tracks.phases[:, None] * (0, 0, tracks.stride_m)

    def at(self, bone, offset=(0, 0, 0)):
        row = self.body.rows[bone]
        return self.poses[:, row] @ np.append(self.body.joints[row] + offset, 1) + self.way

    def joints(self):
        return np.stack([self.at(bone) - self.way for bone in self.body.rig.bones], axis=1)

    def sole(self, foot):
        under = -self.body.rig.bones[foot].at[1]
        return np.array([self.at(foot, (0, under, z)) for z in self.body.rig.legs[foot].sole])

    def slips(self, foot):
        """Metres a second of the stiller of heel and toe, for each frame in which one touches the ground."""
        sole = self.sole(foot)
        touching = (sole[:, 1:, 1] < 0.004) & (sole[:, :-1, 1] < 0.004)
        speeds = np.where(touching, lengths(np.diff(sole[..., ::2], axis=1)), np.inf).min(axis=0) / self.frame_s
        return speeds[touching.any(axis=0)]

    def jolts(self):
        """For a loop, by frame from its start: the most that any joint's step differs from the one before."""
        joints = self.joints()[:-1]
        return lengths(np.roll(joints, 1, axis=0) - 2 * joints + np.roll(joints, -1, axis=0)).max(axis=1)
