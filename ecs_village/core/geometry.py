"""Shapes on the ground.

x is east, z is south and y is up. A heading is radians about y: 0 faces +z, which is the front of every model,
and it grows as one turns left.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float]
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
"""Turning by this again and again never comes back to the same heading."""


def forward(heading: float) -> Point:
    return math.sin(heading), math.cos(heading)


def heading_to(start: Point, end: Point) -> float:
    return math.atan2(end[0] - start[0], end[1] - start[1])


def wrap_angle(angle: float) -> float:
    return (angle + math.pi) % math.tau - math.pi


def turn_towards(heading: float, goal: float, most: float) -> float:
    return wrap_angle(heading + clamp(wrap_angle(goal - heading), -most, most))


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def length_m(line: Iterable[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(line))


def to_world(origin: Point, heading: float, local: Point) -> Point:
    sin, cos = math.sin(heading), math.cos(heading)
    return origin[0] + local[0] * cos + local[1] * sin, origin[1] - local[0] * sin + local[1] * cos


@dataclass(frozen=True, slots=True)
class Shape:
    """A turned rectangle grown by `radius`. With no width or depth it is a circle."""

    x: float
    z: float
    heading: float = 0.0
    half_width: float = 0.0
    half_depth: float = 0.0
    radius: float = 0.0

    @property
    def centre(self) -> Point:
        return self.x, self.z

    @property
    def reach(self) -> float:
        """The radius of a circle that holds the whole shape."""
        return math.hypot(self.half_width, self.half_depth) + self.radius

    def local(self, x: float, z: float) -> Point:
        sin, cos = math.sin(self.heading), math.cos(self.heading)
        dx, dz = x - self.x, z - self.z
        return dx * cos - dz * sin, dx * sin + dz * cos

    def corners(self) -> list[Point]:
        w, d = self.half_width, self.half_depth
        return [to_world(self.centre, self.heading, corner) for corner in ((-w, -d), (w, -d), (w, d), (-w, d))]

    def distance(self, x: float, z: float) -> float:
        """Metres from the edge; negative inside."""
        lx, lz = self.local(x, z)
        ox, oz = abs(lx) - self.half_width, abs(lz) - self.half_depth
        return math.hypot(max(ox, 0.0), max(oz, 0.0)) + min(max(ox, oz), 0.0) - self.radius

    def outward(self, x: float, z: float) -> Point:
        """The direction in which `distance` grows fastest."""
        lx, lz = self.local(x, z)
        ox, oz = abs(lx) - self.half_width, abs(lz) - self.half_depth
        if ox > 0 or oz > 0:
            nx, nz = max(ox, 0.0), max(oz, 0.0)
        else:
            nx, nz = (1.0, 0.0) if ox > oz else (0.0, 1.0)
        length = math.hypot(nx, nz)
        return to_world((0.0, 0.0), self.heading, (math.copysign(nx, lx) / length, math.copysign(nz, lz) / length))

    def overlaps(self, other: "Shape") -> bool:
        if self.radius or other.radius:
            if any(self.distance(*corner) < other.radius for corner in other.corners()):
                return True
            if any(other.distance(*corner) < self.radius for corner in self.corners()):
                return True
        return not (self._separates(other) or other._separates(self))

    def _separates(self, other: "Shape") -> bool:
        corners = [self.local(*corner) for corner in other.corners()]
        xs, zs = [x for x, _ in corners], [z for _, z in corners]
        # The slack lets two rectangles share an edge, as fences in a row do.
        w, d = self.half_width - 1e-6, self.half_depth - 1e-6
        return min(xs) >= w or max(xs) <= -w or min(zs) >= d or max(zs) <= -d
