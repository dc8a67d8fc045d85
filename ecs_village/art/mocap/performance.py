"""A capture in terms that owe nothing to its file: y up, the floor at 0, legs one unit long, one frame rate.

Each part's rotation is from a body that stands upright, faces +z and lets its arms hang. They are worked out from
where the joints are, so it does not matter in what pose the file's skeleton rests.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ecs_village.art.mocap.bvh import Capture, MocapError
from ecs_village.art.mocap.naming import ARM, LEG, SIDES
from ecs_village.art.poses.joints import frames, lengths, turned
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import Rotation, Slerp, ndimage

RATE = 60
LEFT, UP, AHEAD = np.eye(3)
_AXES = np.vstack((np.eye(3), -np.eye(3)))
_NEARLY_STRAIGHT = 0.2
"""The sine of a bend too slight to show which way a limb's hinge lies."""
_ON_AN_AXIS = np.cos(np.radians(25))
_AT_EASE = np.radians(60)
"""A head or hand whose average turn is past this has axes of its own, rather than a lasting bend."""


@dataclass(frozen=True, slots=True, eq=False)
class Performance:
    turns: dict[str, Array]
    """By part, (frames, 3, 3). A thigh's +z is the way that its knee points."""
    points: dict[str, Array]
    """By part, (frames, 3). The hips are midway between the thighs."""
    seconds: float

    def __len__(self) -> int:
        return len(self.points["hips"])

    @property
    def frame_s(self) -> float:
        return self.seconds / (len(self) - 1)

    def between(self, start_s: float, end_s: float) -> "Performance":
        """Resampled, with a frame at each end."""
        old = np.linspace(0, self.seconds, len(self))
        new = np.linspace(start_s, end_s, max(round((end_s - start_s) * RATE), 2) + 1).clip(0, old[-1])
        return Performance(
            {part: Slerp(old, Rotation.from_matrix(each))(new).as_matrix() for part, each in self.turns.items()},
            {part: resampled(each, old, new) for part, each in self.points.items()},
            end_s - start_s,
        )

    def placed(self, move: Callable[[Array], Array]) -> "Performance":
        return replace(self, points={part: move(each) for part, each in self.points.items()})

    def turned_by(self, turn: Array) -> "Performance":
        turns = {part: turn @ each for part, each in self.turns.items()}
        return replace(self.placed(lambda points: points @ turn.T), turns=turns)

    def velocity(self, points: Array) -> Array:
        """Along the ground, and smoothed, since markers jitter."""
        change: Array = np.gradient(points * (1, 0, 1), self.frame_s, axis=0)
        smooth: Array = ndimage.gaussian_filter1d(change, min(0.02 / self.frame_s, 40), axis=0, mode="nearest")
        return smooth


def resampled(values: Array, old: Array, new: Array) -> Array:
    return np.stack([np.interp(new, old, column) for column in values.T], axis=-1)


def unit(vectors: Array) -> Array:
    result: Array = vectors / (lengths(vectors)[..., None] + 1e-12)
    return result


def upright(up: Array, left: Array) -> Array:
    """Rotations that take y to `up`, and x as near to `left` as it can go."""
    up, left = np.broadcast_arrays(unit(up), unit(left))
    spare = np.eye(3)[abs(up).argmin(axis=-1)]
    left = np.where(lengths(np.cross(up, left))[..., None] > 1e-4, left, spare)
    up = np.where(lengths(up)[..., None] > 0.5, up, np.eye(3)[abs(left).argmin(axis=-1)])
    result: Array = frames(up, left)[..., [1, 0, 2]] * (1, 1, -1)
    return result


def swung_left(up: Array) -> Array:
    """Where x goes when y is swung to `up` by the shortest way."""
    up = unit(up)
    result: Array = LEFT - (up + UP) * up[..., :1] / np.maximum(1 + up[..., 1:2], 1e-6)
    return result


def calibration_frames(places: Array) -> int:
    """1 if the first frame is a pose that the rest does not follow from, such as the T that many takes begin with."""
    if len(places) < 4:
        return 0
    steps = lengths(np.diff(places[:8], axis=0)).max(axis=1)
    return int(steps[0] > 5 * np.median(steps[1:]) and steps[0] > 0.08 * np.ptp(places[1], axis=0).max())


def perform(capture: Capture, parts: dict[str, int], up: Array | None) -> tuple[Performance, int]:
    """The whole take, and how many frames were left out at its start."""
    all_turns, all_places = capture.posed()
    first = calibration_frames(all_places)
    rows = np.arange(first, len(all_places)) if len(all_places) > 1 else np.zeros(2, int)
    own = {part: all_turns[rows, joint] for part, joint in parts.items()}
    at = {part: all_places[rows, joint] for part, joint in parts.items()}
    leg = sum(_limb_length(at, LEG, side) for side in SIDES) / 2
    waist, at["hips"] = at["hips"], (at["thigh_left"] + at["thigh_right"]) / 2
    if up is None:
        top = at.get("head", at["chest"])
        up = _AXES[(_AXES @ (top - (at["foot_left"] + at["foot_right"]) / 2).mean(axis=0)).argmax()]
    world = upright(up, LEFT).T
    own = {part: world @ each for part, each in own.items()}
    at, waist = {part: each @ world.T / leg for part, each in at.items()}, waist @ world.T / leg
    floor = np.percentile(np.minimum(at["foot_left"][:, 1], at["foot_right"][:, 1]), 15) * UP
    at, waist = {part: each - floor for part, each in at.items()}, waist - floor
    whole = Performance(_trunk(own, at, waist), at, (len(rows) - 1) * capture.frame_s)
    for side in SIDES:
        _leg(whole, own, side)
        if f"arm_{side}" in at:
            _arm(whole, own, side)
    return whole, first


def _limb_length(at: dict[str, Array], limb: tuple[str, ...], side: str) -> float:
    names = [f"{part}_{side}" for part in limb]
    bones = np.median(lengths(np.diff([at[name] for name in names], axis=0)), axis=1)
    if bones.min() <= 0.02 * bones.max() or bones.min() < 1e-9:
        raise MocapError(f"two of the joints taken for {', '.join(names)} are in one place; name them with --map")
    return float(bones.sum())


def _local(turns: Array, ways: Array) -> Array:
    """The average of directions, as a joint sees them."""
    return unit(turned(turns.swapaxes(1, 2), ways).mean(axis=0))


def _snapped(way: Array) -> Array:
    """Skeletons are laid out along their joints' axes, give or take the curve of the spine."""
    nearest: Array = _AXES[(_AXES @ way).argmax()]
    return nearest if nearest @ way > _ON_AN_AXIS else way


def _following(child: Array, parent: Array, parent_upright: Array) -> Array:
    """For a part with nothing beyond it to show which way it points."""
    usual = Rotation.from_matrix(child.swapaxes(1, 2) @ parent).mean()
    rest = usual.as_matrix() if usual.magnitude() > _AT_EASE else np.eye(3)
    result: Array = child @ rest @ parent.swapaxes(1, 2) @ parent_upright
    return result


def _trunk(own: dict[str, Array], at: dict[str, Array], waist: Array) -> dict[str, Array]:
    across = unit(at["thigh_left"] - at["thigh_right"])
    armed = "arm_left" in at and "arm_right" in at
    top = (at["arm_left"] + at["arm_right"]) / 2 if armed else at.get("head", at["chest"])
    spine = unit(top - waist) if lengths(top - waist).min() > 0.1 else np.tile(UP, (len(top), 1))

    def squared(part: str, left: Array) -> Array:
        result: Array = own[part] @ upright(_snapped(_local(own[part], spine)), _snapped(_local(own[part], left)))
        return result

    ribs = squared("chest", unit(at["arm_left"] - at["arm_right"]) if armed else across)
    # One bone stands for the whole spine, so it spans the curve rather than following its top.
    turns = {"hips": squared("hips", across), "chest": upright(spine, ribs[..., 0])}
    if "head" in own:
        turns["head"] = _following(own["head"], own["chest"], ribs)
    return turns


def _hinged(at: list[Array], own: Array, trunk: Array, flexes: int) -> tuple[Array, Array, Array]:
    """A limb's two bones as directions up it, and the axis of the joint between them."""
    upper, lower = unit(at[0] - at[1]), unit(at[1] - at[2])
    bend = np.cross(upper, lower) * flexes
    unbent = turned(trunk, swung_left(turned(trunk.swapaxes(1, 2), upper)))
    usual = turned(own, _local(own, bend * lengths(bend)[:, None] + 0.01 * unbent))
    sure = (np.sum(bend * usual, axis=1, keepdims=True) / _NEARLY_STRAIGHT - 0.5).clip(0, 1)
    return upper, lower, unit(unit(bend) * sure + usual * (1 - sure))


def _arm(whole: Performance, own: dict[str, Array], side: str) -> None:
    _limb_length(whole.points, ARM, side)
    arm, forearm, hand = names = [f"{part}_{side}" for part in ARM]
    upper, lower, hinge = _hinged([whole.points[name] for name in names], own[arm], whole.turns["chest"], -1)
    whole.turns[arm], whole.turns[forearm] = upright(upper, hinge), upright(lower, hinge)
    whole.turns[hand] = _following(own[hand], own[forearm], whole.turns[forearm])


def _leg(whole: Performance, own: dict[str, Array], side: str) -> None:
    thigh, _, foot = names = [f"{part}_{side}" for part in LEG]
    joints = [whole.points[name] for name in names]
    _, lower, hinge = _hinged(joints, own[thigh], whole.turns["hips"], 1)
    whole.turns[thigh] = upright(joints[0] - joints[2], hinge)
    # A foot is flat when its ankle is at its lowest and stillest.
    ankle = joints[2]
    unrest = ankle[:, 1] + 0.05 * lengths(whole.velocity(ankle))
    flat = unrest <= np.percentile(unrest, 25) + 1e-3
    sole_up = np.tile(UP, (len(ankle), 1)) if ankle[flat, 1].mean() < 0.1 else lower
    up = np.median(turned(own[foot].swapaxes(1, 2), sole_up)[flat], axis=0)
    ahead = _local(own[foot], whole.points.get(f"toe_{side}", ankle) - ankle)
    left = np.cross(up, ahead) if lengths(np.cross(up, ahead)) > 0.3 else _local(own[foot], hinge)
    whole.turns[foot] = own[foot] @ upright(up, left)
    if f"toe_{side}" not in whole.points:
        whole.points[f"toe_{side}"] = ankle + turned(whole.turns[foot], np.array((0, -0.06, 0.16)))
