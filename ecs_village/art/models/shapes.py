"""The corners and triangles of each shape. Corners are shared, so moving them never opens a crack."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ecs_village.core.arrays import Array, Vec3

Points = tuple[tuple[float, ...], ...]
_Face = tuple[int, ...]
_Solid = tuple[list[Vec3], list[_Face]]

_SIDES = {"left": (0, 1), "right": (0, -1), "top": (1, 1), "bottom": (1, -1), "front": (2, 1), "back": (2, -1)}
_ROUND = ("cylinder", "cone", "sphere", "lathe")
_SHARE_OF_SIDES = (1.0, 0.65, 0.4)
_FLOOR: list[Vec3] = [(-0.5, -0.5, -0.5), (0.5, -0.5, -0.5), (0.5, -0.5, 0.5), (-0.5, -0.5, 0.5)]
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


class OutlineError(ValueError):
    pass


class Form(NamedTuple):
    """A shape before it is sized and placed. Unless it has points, it fills a cube of side 1 about the origin."""

    shape: str
    sides: int = 0
    rings: int = 0
    points: Points = ()
    taper: tuple[float, float] = (1.0, 1.0)
    open: tuple[str, ...] = ()
    stagger: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Surface:
    corners: Array
    triangles: Array
    """Rows of three indices into `corners`."""
    rise: Array
    """For each corner: 0 at the bottom of the shape, 1 at its top."""
    extent: Array


def surface(form: Form, coarseness: int = 0) -> Surface:
    return _surface(form, coarseness if form.shape in _ROUND else 0)


@lru_cache(maxsize=4096)
def _surface(form: Form, coarseness: int) -> Surface:
    points, faces = _solid(form, coarseness)
    corners = np.array(points, dtype=np.float64)
    triangles = np.array([(face[0], *edge) for face in faces for edge in pairwise(face[1:])], np.intp).reshape(-1, 3)
    for side in form.open:
        axis, sign = _SIDES[side]
        reach = corners[:, axis] * sign
        triangles = triangles[~(reach > reach.max() - 1e-9)[triangles].all(axis=1)]
    rise = (corners[:, 1] - corners[:, 1].min()) / max(np.ptp(corners[:, 1]), 1e-9)
    corners[:, ::2] *= 1 + rise[:, None] * (np.array(form.taper) - 1)

    welded: dict[tuple[float, ...], int] = {}
    weld = np.array([welded.setdefault(tuple(corner), i) for i, corner in enumerate(corners.round(7).tolist())])
    triangles = weld[triangles]
    triangles = triangles[(triangles != triangles[:, (1, 2, 0)]).all(axis=1)]
    return Surface(corners, triangles, rise, np.ptp(corners, axis=0))


def _solid(form: Form, coarseness: int) -> _Solid:
    match form.shape:
        case "box":
            return _prism(_SQUARE)
        case "prism":
            return _prism(form.points)
        case "pyramid":
            return [*_FLOOR, (0, 0.5, 0)], [(0, 1, 2, 3), (1, 0, 4), (2, 1, 4), (3, 2, 4), (0, 3, 4)]
        case "roof" | "wedge":
            ridge_z = 0.0 if form.shape == "roof" else -0.5
            corners = [*_FLOOR, (-0.5, 0.5, ridge_z), (0.5, 0.5, ridge_z)]
            return corners, [(0, 1, 2, 3), (1, 0, 4, 5), (3, 2, 5, 4), (0, 3, 4), (2, 1, 5)]
        case "blade":
            return _blade(form.points or _SQUARE)
    return _round(form, coarseness)


def _round(form: Form, coarseness: int) -> _Solid:
    share = _SHARE_OF_SIDES[coarseness]
    sides = max(min(form.sides, 4), round(form.sides * share))
    profile: Sequence[Sequence[float]] = form.points
    if form.shape == "cylinder":
        profile = ((0.5, -0.5), (0.5, 0.5))
    elif form.shape == "cone":
        profile = ((0.5, -0.5), (0.0, 0.5))
    elif form.shape == "sphere":
        rings = max(min(form.rings, 2), round(form.rings * share))
        angles = [math.pi * (ring + 1.1) / (rings + 1.2) for ring in range(rings)]
        profile = [(0, -0.5), *[(math.sin(angle) / 2, -math.cos(angle) / 2) for angle in angles], (0, 0.5)]
    # Keeping the perimeter keeps the mean width, so a shape does not shrink as it loses sides.
    swell = form.sides * math.sin(math.pi / form.sides) / (sides * math.sin(math.pi / sides))
    return _lathe([(radius * swell, y) for radius, y in profile], sides, form.stagger or form.shape == "sphere")


def _lathe(profile: list[tuple[float, float]], sides: int, stagger: bool) -> _Solid:
    closed = profile[0] == profile[-1]
    outline = profile if closed else [(0.0, profile[0][1]), *profile, (0.0, profile[-1][1])]
    if _area(outline) < 0:
        profile = profile[::-1]
    corners: list[Vec3] = []
    for ring, (radius, y) in enumerate(profile):
        for side in range(sides):
            angle = math.tau * (side + 0.5 + 0.5 * ring * stagger) / sides
            corners.append((radius * math.sin(angle), y, radius * math.cos(angle)))
    faces: list[_Face] = []
    for below in range(0, len(corners) - sides, sides):
        for side in range(sides):
            here, beside = below + side, below + (side + 1) % sides
            faces.append((beside, beside + sides, here + sides, here))
    if not closed:
        faces += [tuple(reversed(range(sides))), tuple(range(len(corners) - sides, len(corners)))]
    return corners, faces


def _prism(outline: Points) -> _Solid:
    outline = _anticlockwise(outline)
    count = len(outline)
    corners = [(x, y, z) for z in (0.5, -0.5) for x, y in outline]
    front = _ears(outline)
    back: list[_Face] = [tuple(corner + count for corner in reversed(face)) for face in front]
    walls: list[_Face] = [(i, i + count, (i + 1) % count + count, (i + 1) % count) for i in range(count)]
    return corners, front + back + walls


def _blade(points: Points) -> _Solid:
    if all(len(point) == 2 for point in points):
        points = _anticlockwise(points)
        faces = _ears(points)
    else:
        faces = [(0, *edge) for edge in pairwise(range(1, len(points)))]
    corners = [(point[0], point[1], point[2] if len(point) > 2 else 0.0) for point in points]
    return corners, faces + [face[::-1] for face in faces]


def _area(outline: Sequence[Sequence[float]]) -> float:
    """Positive when anticlockwise."""
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*outline, outline[0]])) / 2


def _anticlockwise(outline: Points) -> Points:
    outline = tuple(point for point, after in pairwise([*outline, outline[0]]) if point != after)
    if len(outline) < 3 or abs(_area(outline)) < 1e-12:
        raise OutlineError("the outline encloses nothing, or crosses itself")
    return outline if _area(outline) > 0 else outline[::-1]


def _ears(outline: Points) -> list[_Face]:
    """Cuts an anticlockwise outline, which may be concave, into triangles."""

    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = outline[a], outline[b], outline[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    left = list(range(len(outline)))
    faces: list[_Face] = []
    while len(left) > 2:
        for i in range(len(left)):
            a, b, c = left[i - 2], left[i - 1], left[i]
            others = (p for p in left if p not in (a, b, c))
            if abs(turn(a, b, c)) < 1e-12:
                break
            if turn(a, b, c) > 0 and all(min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) < -1e-12 for p in others):
                faces.append((a, b, c))
                break
        else:
            raise OutlineError("the outline crosses itself")
        left.remove(b)
    return faces
