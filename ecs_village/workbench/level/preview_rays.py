"""What a ray from the camera meets in a level."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point, Shape
from ecs_village.sim.caves.paths import curve, gaps_m
from ecs_village.sim.terrain import Terrain, grounds_at, half_size
from ecs_village.workbench.level.model import Part, Piece

CAVE_FLOOR_Y = 1.2
_FARTHEST_M = 3000.0


@dataclass(frozen=True, slots=True)
class Post:
    """The upright box round a thing."""

    part: Part
    base: Shape
    low: float
    high: float


def on_level(origin: Vec3, direction: Vec3, y: float) -> Vec3 | None:
    along = (y - origin[1]) / direction[1] if direction[1] else -1.0
    if along < 0 or along * math.hypot(*direction) > _FARTHEST_M:
        return None
    return origin[0] + direction[0] * along, y, origin[2] + direction[2] * along


def on_ground(terrain: Terrain, origin: Vec3, direction: Vec3) -> Vec3 | None:
    way, near, far = np.divide(direction, math.hypot(*direction)), 0.0, _FARTHEST_M
    for steps in (3000, 100):
        metres = np.linspace(near, far, steps)
        x, y, z = (origin + metres[:, None] * way).T
        floor = np.maximum(grounds_at(terrain, x, z), terrain.water_level)
        under = np.flatnonzero((y <= floor) & (np.maximum(abs(x), abs(z)) <= half_size(terrain)))
        if not len(under):
            return None
        first = under.item(0)
        near, far = metres.item(max(first - 1, 0)), metres.item(first) + 1e-6
    return x.item(first), floor.item(first), z.item(first)


def first_hit(posts: Sequence[Post], origin: Vec3, direction: Vec3, within_m: float) -> Part | None:
    """By where the ray is halfway through each, so that a small thing within a large one's box can be had."""
    hits, length = list[tuple[float, int]](), math.hypot(*direction)
    for index, post in enumerate(posts):
        base, near, far = post.base, 0.0, math.inf
        left, ahead = base.local(origin[0], origin[2])
        across, along = Shape(0.0, 0.0, base.heading).local(direction[0], direction[2])
        slabs = (
            (left, across, base.half_width),
            (ahead, along, base.half_depth),
            (origin[1] - (post.low + post.high) / 2, direction[1], (post.high - post.low) / 2),
        )
        for start, step, half in slabs:
            ends = sorted((side - start) / (step / length or 1e-12) for side in (-half, half))
            near, far = max(near, ends[0]), min(far, ends[1])
        if near <= far and near <= within_m:
            hits.append((far, index))
    return posts[min(hits)[1]].part if hits else None


def over(pieces: Sequence[Piece], at: Point) -> Part | None:
    """The pool, room or passage at a place, in that order."""
    for kind in ("pool", "room"):
        round_ones = [each for each in pieces if each.part.kind == kind and math.dist(each.at, at) <= each.radius]
        if round_ones:
            return min(round_ones, key=lambda each: math.dist(each.at, at) / each.radius).part
    for each in (each for each in pieces if each.part.kind == "passage"):
        if gaps_m(np.array([at]), curve(each.through)).item() <= each.radius:
            gap, point = min((math.dist(at, place), index) for index, place in enumerate(each.through))
            return Part("passage", each.part.index, point if gap <= each.radius else None)
    return None
