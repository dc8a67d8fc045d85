"""A camera as matrices, and what it can see."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.view.frame import Camera

NEAR_M = 0.3
FAR_M = 6000.0


def axes_towards(ahead: Vec3) -> Array:
    """Rows of right, up and ahead. Looking straight down, north is up."""
    length = math.hypot(*ahead)
    x, y, z = (along / length for along in ahead) if length else (0.0, 0.0, -1.0)
    level = math.hypot(x, z)
    right_x, right_z = (-z / level, x / level) if level > 1e-6 else (1.0, 0.0)
    return np.array([(right_x, 0.0, right_z), (-right_z * y, right_z * x - right_x * z, right_x * y), (x, y, z)])


@dataclass(frozen=True, slots=True, eq=False)
class Lens:
    eye: Array
    axes: Array
    spread: tuple[float, float]
    """The tangents of half the field of view, across and up."""
    mirrored: bool = False
    sight_m: float = math.inf
    """Nothing shows through the air from farther off."""

    @staticmethod
    def of(camera: Camera, size: tuple[int, int], sight_m: float = math.inf) -> "Lens":
        (x, y, z), (to_x, to_y, to_z) = camera.eye, camera.target
        up = math.tan(math.radians(camera.fov_deg) / 2)
        axes = axes_towards((to_x - x, to_y - y, to_z - z))
        return Lens(np.array(camera.eye, np.float64), axes, (up * size[0] / size[1], up), sight_m=sight_m)

    def mirror(self, level: float) -> "Lens":
        """Sees, at each pixel, what a mirror lying at that height would show there."""
        flip = np.array((1.0, -1.0, 1.0))
        return Lens(self.eye * flip + (0, 2 * level, 0), self.axes * flip, self.spread, True, self.sight_m)

    def matrix(self) -> Array:
        view = np.empty((4, 4))
        view[:3, :3] = self.axes
        view[:3, 3] = -self.axes @ self.eye
        view[3] = view[2]
        view[0] /= self.spread[0]
        view[1] /= self.spread[1]
        view[2] *= (FAR_M + NEAR_M) / (FAR_M - NEAR_M)
        view[2, 3] -= 2 * FAR_M * NEAR_M / (FAR_M - NEAR_M)
        return view

    def sees(self, centres: Array, radius: Array, step_m: float = 0.0, turn_rad: float = 0.0) -> tuple[Array, Array]:
        """Which spheres could be in view after such a step and turn, and their distances. `centres` is (3, n)."""
        across, up, ahead = self.axes.astype(np.float32) @ (centres - self.eye.astype(np.float32)[:, None])
        distance = np.sqrt(across * across + up * up + ahead * ahead)
        slack = radius + step_m + distance * turn_rad
        wide, tall = self.spread
        seen = abs(across) - ahead * wide < slack * math.hypot(1, wide)
        seen &= abs(up) - ahead * tall < slack * math.hypot(1, tall)
        if self.sight_m < math.inf:
            seen &= distance - radius < self.sight_m + step_m
        return seen, distance

    def drift(self, other: "Lens", step_m: float, turn_rad: float) -> float:
        """How far it is from the other: 1 after such a step or such a turn."""
        widened = abs(self.spread[0] - other.spread[0]) + abs(self.spread[1] - other.spread[1])
        turned = math.acos(max(-1.0, min(1.0, (float(np.vdot(self.axes, other.axes)) - 1) / 2)))
        return max((turned + widened) / turn_rad, math.dist(self.eye, other.eye) / step_m)
