"""Tracks to bone matrices, with the legs and the gripping arms solved by IK."""

from dataclasses import replace

import numpy as np

from ecs_village.art.poses.joints import about, lengths, reach, rotations, turned
from ecs_village.art.poses.skeleton import Chain, Skeleton
from ecs_village.art.poses.tracks import Tracks
from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth_within
from ecs_village.sim.animation import Drape
from ecs_village.sim.clips import Step

_IN_THE_FIST = rotations(np.array((90.0, 0.0, 0.0)))
"""A hanging hand holds a tool with its handle pointing forwards."""
_KNEES_LEVEL_M = 0.05
"""Cloth passes from one knee to the other over about this distance."""
_MOST_RUCKED = 0.68
"""The share of its length by which cloth may ride up."""


def fitted(tracks: Tracks, written_for: Skeleton, body: Skeleton) -> Tracks:
    scale = body.leg_scale(written_for)
    tool, move = tracks.tool, {name: values * scale for name, values in tracks.move.items()}
    if tool and not tracks.seated:
        at = body.within_reach(written_for, tool["at"])
        tool = {**tool, "at": np.where((False, tracks.level, False), tool["at"], at)}
    if tracks.perched and (root := next(iter(body.rows))) in move:
        rise = (tracks.move[root] + written_for.joints[0] - move[root] - body.joints[0]) * (0, 1, 0)
        move[root] = move[root] + rise
        move |= {foot: move.get(foot, 0) + np.maximum(rise, 0) for foot in body.legs}
    return replace(
        tracks,
        move=move,
        steps={foot: step.model_copy(update={"lift": step.lift * scale}) for foot, step in tracks.steps.items()},
        stride_m=tracks.stride_m * scale,
        tool=tool,
    )


def trodden(tracks: Tracks) -> Tracks:
    """With each step written into its foot's tracks."""
    turn, move = dict(tracks.turn), dict(tracks.move)
    for foot, step in tracks.steps.items():
        path, pitch = _tread(step, tracks.stride_m, tracks.phases)
        move[foot], turn[foot] = move.get(foot, 0) + path, turn.get(foot, 0) + pitch[:, None] * (1, 0, 0)
    return replace(tracks, turn=turn, move=move, steps={})


def bake(tracks: Tracks, body: Skeleton) -> Array:
    """float32 (phases, rows, 3, 4): from the model at rest to the model posed."""
    pose = _Pose(trodden(tracks), body)
    for foot, leg in body.legs.items():
        pose.plant(foot, leg)
    for name, drape in body.rig.drapes.items():
        pose.hang(body.rows[name], drape)
    pose.wield()
    shifts = pose.places - turned(pose.turns, body.joints)
    return np.concatenate((pose.turns, shifts[..., None]), axis=-1, dtype=np.float32)


class _Pose:
    """Every row's rotation and joint in the model's space, at every phase."""

    def __init__(self, tracks: Tracks, body: Skeleton) -> None:
        self.tracks, self.body = tracks, body
        self.own_turns, self.moves = np.zeros((2, len(tracks.phases), len(body.rows), 3))
        for values, written in ((self.own_turns, tracks.turn), (self.moves, tracks.move)):
            for name in written.keys() & body.rows.keys():
                values[:, body.rows[name]] = written[name]
        self.turns, self.places = rotations(self.own_turns), body.joints + self.moves
        for bone, parent in enumerate(body.parents):
            if parent is not None:
                self.places[:, bone] = self.carried(parent, self.places[:, bone])
                self.turns[:, bone] = self.turns[:, parent] @ self.turns[:, bone]

    def carried(self, bone: int, points: Array) -> Array:
        placed: Array = self.places[:, bone] + turned(self.turns[:, bone], points - self.body.joints[bone])
        return placed

    def bend(self, limb: Chain, goal: Array, aside: Array | float = 0.0) -> None:
        upper, lower, end = limb.bones
        bends = turned(self.turns[:, self.body.parents[upper]], limb.bends + aside)
        both, self.places[:, lower], self.places[:, end] = reach(self.places[:, upper], goal, bends, limb.bones_m)
        self.turns[:, [upper, lower]] = both @ limb.to_frames

    def plant(self, foot: str, leg: Chain) -> None:
        bone = leg.bones[2]
        ankle, degrees = self.body.joints[bone] + self.moves[:, bone], self.own_turns[:, bone]
        # A tipped foot rests on its heel or its toe, which lifts the ankle.
        heel, toe = self.body.rig.legs[foot].sole
        pivot = np.zeros_like(ankle)
        pivot[:, 1], pivot[:, 2] = -self.body.joints[bone, 1], np.where(degrees[:, 0] > 0, toe, heel)
        rolled = pivot - turned(about(0, np.radians(degrees[:, 0])), pivot)
        self.bend(leg, ankle + turned(about(1, np.radians(degrees[:, 1])), rolled), self.tracks.knees.get(foot, 0.0))
        self.turns[:, bone] = rotations(degrees)

    def hang(self, bone: int, drape: Drape) -> None:
        """Shears the cloth, so that its waist stays put while its hem goes with a knee."""
        body, frame = self.body, self.turns[:, bone]
        knees = [leg.bones[1] for leg in body.legs.values()]
        at_rest = body.joints[knees] - body.joints[bone]
        swings = (self.places[:, knees] - self.places[:, [bone]]) @ frame - at_rest
        leading = np.exp(np.clip(swings @ drape.way / _KNEES_LEVEL_M, -50, 50))[..., None]
        swing = (swings * leading).sum(axis=1) / leading.sum(axis=1)
        shear = swing * (drape.give, 1, drape.give) / -at_rest[:, 1].mean()
        shear[:, 1] = np.minimum(shear[:, 1], _MOST_RUCKED)
        self.turns[:, bone, :, 1] -= turned(frame, shear)

    def wield(self) -> None:
        tracks, body = self.tracks, self.body
        if not tracks.tool:
            if (hand := body.carrying_hand) is not None:
                self.turns[:, body.tool] = self.turns[:, hand] @ _IN_THE_FIST
                self.places[:, body.tool] = self.places[:, hand]
            return
        at, turn = tracks.tool["at"], rotations(tracks.tool["turn"])
        if tracks.follows in body.rows:
            carrier = body.rows[tracks.follows]
            at, turn = self.carried(carrier, at), self.turns[:, carrier] @ turn
        grips = [(body.arms[hand], turned(turn, grip)) for hand, grip in tracks.hands.items() if hand in body.arms]
        # Where an arm is too short the tool comes to the hand. That may take it from the other, hence the rounds.
        for arm, grip in grips * 4:
            way = at + grip - self.places[:, arm.bones[0]]
            at = at - way * np.maximum(1 - 0.99 * arm.bones_m.sum() / (lengths(way) + 1e-9), 0)[:, None]
        for arm, grip in grips:
            self.bend(arm, at + grip)
            _, lower, hand = arm.bones
            self.turns[:, hand] = self.turns[:, lower] @ rotations(self.own_turns[:, hand])
        self.turns[:, body.tool], self.places[:, body.tool] = turn, at


def _tread(step: Step, stride_m: float, phases: Array) -> tuple[Array, Array]:
    """A foot's offsets and its pitch in degrees. On the ground it goes back exactly as fast as the body goes on."""
    since = (phases - step.at) % 1
    stance = np.minimum(since / step.down, 1)
    swing = np.maximum((since - step.down) / (1 - step.down), 0)
    path = np.zeros((len(phases), 3))
    path[:, 2] = stride_m * step.down * (0.5 - stance + smooth_within(swing))
    # It leaves at nearly the ground's speed and is already pulling back as it lands, so neither end is a jerk.
    path[:, 2] += stride_m * (1 - step.down) * swing * (1 - swing) * (0.4 * swing - 0.8 * (1 - swing))
    path[:, 1] = step.lift * np.sin(np.pi * np.interp(swing, (0, step.peak, 1), (0, 0.5, 1)))
    landing = smooth_within(stance / 0.25) - 1 - smooth_within((swing - 0.55) / 0.4)
    leaving = (
        np.clip((stance - 0.5) * 2, 0, 1) ** 2
        * (1 + 0.7 * smooth_within(swing / 0.25))
        * (1 - smooth_within(swing * 1.5 - 0.35))
    )
    return path, step.heel * landing + step.toe * leaving
