"""Between places in the world and pixels of a picture."""

import math

import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import Point
from ecs_village.sim.terrain import Terrain, heights_at
from ecs_village.view.frame import Camera


def _axes(camera: Camera, size: tuple[int, int]) -> tuple[Vec3, Vec3, Vec3, float]:
    """Right, up and ahead, and the focal length in pixels."""
    x, y, z = (b - a for a, b in zip(camera.eye, camera.target, strict=True))
    level, length = math.hypot(x, z) or 1e-9, math.hypot(x, y, z) or 1e-9
    up = (-x * y / level / length, level / length, -z * y / level / length)
    focal = size[1] / 2 / math.tan(math.radians(camera.fov_deg) / 2)
    return (-z / level, 0.0, x / level), up, (x / length, y / length, z / length), focal


def pixel_of(camera: Camera, size: tuple[int, int], place: Vec3) -> Point | None:
    """From the top left; None behind the camera."""
    *axes, focal = _axes(camera, size)
    x, y, z = (b - a for a, b in zip(camera.eye, place, strict=True))
    right, up, ahead = (x * axis[0] + y * axis[1] + z * axis[2] for axis in axes)
    return (size[0] / 2 + right / ahead * focal, size[1] / 2 - up / ahead * focal) if ahead > 0.1 else None


def ray_through(camera: Camera, size: tuple[int, int], pixel: Point) -> Array:
    """The direction from the eye, one metre long."""
    right, up, ahead, focal = _axes(camera, size)
    ray = np.array(right) * (pixel[0] - size[0] / 2) + np.array(up) * (size[1] / 2 - pixel[1]) + np.array(ahead) * focal
    direction: Array = ray / np.linalg.norm(ray)
    return direction


def ground_under(camera: Camera, size: tuple[int, int], pixel: Point, terrain: Terrain) -> Point | None:
    """The ground or water that a pixel shows, within 300 m."""
    points: Array = camera.eye + np.outer(np.arange(0, 300, 0.1), ray_through(camera, size, pixel))
    below = points[:, 1] <= np.maximum(heights_at(terrain, points[:, 0], points[:, 2]), terrain.water_level)
    first = int(below.argmax())
    return (float(points[first, 0]), float(points[first, 2])) if below[first] else None
