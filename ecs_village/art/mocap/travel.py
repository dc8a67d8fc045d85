"""Which way a performance faces, where it goes, and how it comes round again."""

from dataclasses import dataclass, replace

import numpy as np

from ecs_village.art.mocap.naming import SIDES
from ecs_village.art.mocap.performance import AHEAD, UP, Performance
from ecs_village.art.poses.joints import about, lengths
from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth_within
from ecs_village.core.numerics import Rotation, ndimage

SLOWEST = 0.25
"""Legs a second. Anything slower is drift, or swaying on the spot."""
_GROUND = np.array((1, 0, 1))
_FORWARDS = np.radians(45)
_BLEND_S = 0.6
_CYCLE_S = (0.4, 3.0)
_LOOK_AHEAD_S = 0.08
_COMPARED = ("foot", "shin", "hand")


@dataclass(frozen=True, slots=True)
class Cycle:
    start_s: float
    end_s: float
    gap: float
    """How far apart its ends are, in legs."""


def travel_of(take: Performance) -> Array:
    travel: Array = (take.points["hips"][-1] - take.points["hips"][0]) * _GROUND
    return travel


def _headings(take: Performance) -> Array:
    """From the line of the hips, which stays level when the body bows or lies on its back."""
    left = take.turns["hips"][:, :, 0]
    headings: Array = np.arctan2(-left[:, 2], left[:, 0])
    return headings


def _apart(a: float, b: float) -> float:
    return float(abs((a - b + np.pi) % (2 * np.pi) - np.pi))


def off_the_treadmill(take: Performance) -> Performance:
    """A walk recorded on the spot is given the travel that holds its feet still."""
    toes = np.array([take.points[f"toe_{side}"] for side in SIDES])
    ankles = np.array([take.points[f"foot_{side}"] for side in SIDES])
    low = ankles[..., 1] <= ankles[..., 1].min() + 0.03
    belt = np.median(np.array([take.velocity(each) for each in toes])[low], axis=0)
    if lengths(belt) < 2 * SLOWEST or lengths(travel_of(take)) > SLOWEST * take.seconds:
        return take
    return take.placed(lambda points: points - belt * np.linspace(0, take.seconds, len(take))[:, None])


def facing_forward(take: Performance) -> Performance:
    """Along its travel if it goes forwards, and otherwise as it mostly faces. It starts at the origin."""
    headings, travel = _headings(take), travel_of(take)
    usual = float(np.arctan2(np.sin(headings).sum(), np.cos(headings).sum()))
    heading = usual if _apart(usual, headings[0]) < _FORWARDS else float(headings[0])
    if lengths(travel) > SLOWEST * take.seconds and _apart(way := np.arctan2(*travel[::2]), heading) < _FORWARDS:
        heading = way
    start = take.points["hips"][0] * _GROUND
    return take.placed(lambda points: points - start).turned_by(about(1, np.array(-heading)))


def stride_of(take: Performance) -> float:
    """For one that faces forward: how far a gait made of it goes, or 0 if it would not be one."""
    aside, _, ahead = travel_of(take).tolist()
    return float(ahead) if ahead > SLOWEST * take.seconds and abs(aside) < 1e-3 else 0.0


def in_place(take: Performance) -> Performance:
    way = np.linspace(0, 1, len(take))[:, None] * travel_of(take)
    middle = (take.points["hips"] - way).mean(axis=0) * _GROUND
    return take.placed(lambda points: points - way - middle)


def closed(take: Performance) -> Performance:
    """For one that is in place: each end is eased halfway to the other, and the corner between them is rounded."""
    seconds = np.linspace(0, take.seconds, len(take))
    window = min(_BLEND_S, take.seconds / 2)
    after, before = (smooth_within(1 - each / window) for each in (seconds, take.seconds - seconds))
    shares = ((after - before) / 2)[:, None]
    corner = smooth_within(1 - np.minimum(seconds, take.seconds - seconds) / 0.12)[:, None]

    def rounded(values: Array) -> Array:
        flat = values.reshape(len(values), -1)
        smooth = ndimage.gaussian_filter1d(flat[:-1], 1.5, axis=0, mode="wrap")
        result: Array = (flat + (np.vstack((smooth, smooth[:1])) - flat) * corner).reshape(values.shape)
        return result

    def closed_turns(turns: Array) -> Array:
        gap = Rotation.from_matrix(turns[-1] @ turns[0].T).as_rotvec()
        left, _, right = np.linalg.svd(rounded(Rotation.from_rotvec(shares * gap).as_matrix() @ turns))
        left[..., 2] *= np.linalg.det(left @ right)[:, None]
        result: Array = left @ right
        return result

    met = take.placed(lambda points: rounded(points + shares * (points[-1] - points[0])))
    return replace(met, turns={part: closed_turns(each) for part, each in take.turns.items()})


def _shapes(take: Performance) -> Array:
    """(frames, points, 3): the limbs from under the hips, as the body faces, and where they are about to be."""
    points = np.stack([each for part, each in take.points.items() if part.startswith(_COMPARED)], axis=1)
    soon = points + np.gradient(points, take.frame_s, axis=0) * _LOOK_AHEAD_S
    both = np.concatenate((points, ndimage.gaussian_filter1d(soon, 1.5, axis=0, mode="nearest")), axis=1)
    headings = ndimage.gaussian_filter1d(np.unwrap(_headings(take)), 0.25 / take.frame_s, mode="nearest")
    shapes: Array = (both - (take.points["hips"] * _GROUND)[:, None]) @ about(1, headings)
    return shapes


def _distance(a: Array, b: Array) -> Array:
    distance: Array = np.sqrt(np.square(a - b).sum(axis=-1).mean(axis=-1))
    return distance


def gap_of(take: Performance) -> float:
    shapes = _shapes(take)
    return float(_distance(shapes[0], shapes[-1]))


def cycles(take: Performance, most: int = 3) -> list[Cycle]:
    """Stretches that end as they begin and do much in between, best first. One that walks is preferred."""
    shapes, hips = _shapes(take), take.points["hips"]
    shortest, longest = (round(each / take.frame_s) for each in _CYCLE_S)
    ahead = about(1, _headings(take)) @ AHEAD
    furthest, found = np.zeros(len(take)), []
    for span in range(1, min(longest, len(take) - 1) + 1):
        gaps = _distance(shapes[:-span], shapes[span:])
        furthest = np.maximum(furthest[:-1], gaps)
        if span >= shortest:
            seconds = span * take.frame_s
            pace = ((hips[span:] - hips[:-span]) * (1 - UP) * ahead[:-span]).sum(axis=1) / seconds
            # Two rounds of a cycle meet as well as one does, so length counts against it.
            cost = ((gaps + 0.01) / (furthest + 1e-6) + 0.03 * seconds) / (1 + pace.clip(0, 1))
            found += [(cost[at], at, at + span, gaps[at]) for at in cost.argsort()[:: max(span // 8, 1)][:8].tolist()]
    best: list[Cycle] = []
    for _, start, end, gap in sorted(found):
        cycle = Cycle(start * take.frame_s, end * take.frame_s, float(gap))
        shared = (min(cycle.end_s, each.end_s) - max(cycle.start_s, each.start_s) for each in best)
        if len(best) < most and all(each < _CYCLE_S[0] / 2 for each in shared):
            best.append(cycle)
    return best
