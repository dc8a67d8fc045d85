"""The mouse as widgets and editors see it, and the line of sight under it."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import Point
from ecs_village.sim.terrain import Terrain, half_size, heights_at
from ecs_village.view.frame import Camera
from ecs_village.view.lens import ray_through

_STEP_M, _FURTHEST_M = 0.25, 1500.0


@dataclass(frozen=True, slots=True)
class Pointer:
    pixel: Point = (-1.0, -1.0)
    scale: float = 1.0
    """Pixels to a unit of the canvas."""
    start: Point = (-1.0, -1.0)
    """The pixel of the last press."""
    moved: Point = (0.0, 0.0)
    """In pixels, since it was last reported."""
    button: str = ""
    """left, right or middle, while one is held and as it is let go."""
    down: bool = False
    dragged: bool = False
    """It has gone too far since the press for this to be a click."""
    double: bool = False
    ctrl: bool = False
    shift: bool = False
    alt: bool = False

    @property
    def place(self) -> Point:
        """On the canvas."""
        return self.pixel[0] / self.scale, self.pixel[1] / self.scale


def ray(camera: Camera, size: tuple[int, int], pixel: Point) -> tuple[Vec3, Vec3]:
    """Where it starts, and its direction, one metre long."""
    x, y, z = ray_through(camera, size, pixel).tolist()
    return camera.eye, (x, y, z)


def ground_under(
    camera: Camera, size: tuple[int, int], pixel: Point, terrain: Terrain, *, water: bool = False
) -> Point | None:
    """Within the terrain's bounds. It looks through water to the bed, unless told otherwise."""
    reach = min(_FURTHEST_M, math.hypot(*camera.eye) + 2 * half_size(terrain))
    points: Array = camera.eye + np.outer(np.arange(0, reach, _STEP_M), ray_through(camera, size, pixel))
    points = points[np.abs(points[:, ::2]).max(axis=1) <= half_size(terrain)]
    if len(points) < 2:
        return None
    ground = heights_at(terrain, points[:, 0], points[:, 2])
    above = points[:, 1] - (np.maximum(ground, terrain.water_level) if water else ground)
    crossings = np.flatnonzero((above[:-1] > 0) & (above[1:] <= 0))
    if not len(crossings):
        return None
    last = int(crossings[0])
    hit = points[last] + (points[last + 1] - points[last]) * above[last] / (above[last] - above[last + 1])
    return float(hit[0]), float(hit[2])
