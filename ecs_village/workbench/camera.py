"""A camera that circles a point."""

import math
from dataclasses import dataclass

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import clamp, forward, wrap_angle
from ecs_village.sim.terrain import Terrain, half_size, height_at
from ecs_village.view.frame import Camera

_PITCHES = math.radians(-5), math.radians(88)
_NOTCH = 1.15
_CLEARANCE_M = 0.3


@dataclass(slots=True)
class OrbitCamera:
    target: Vec3 = (0.0, 0.0, 0.0)
    distance: float = 20.0
    yaw: float = 0.0
    """The heading that it looks along."""
    pitch: float = math.radians(35)
    """Downwards."""
    nearest: float = 1.0
    furthest: float = 160.0
    fov_deg: float = 50.0
    follows_ground: bool = False
    """Panning keeps the target on the ground."""
    _panned: bool = False

    def look_at(self, place: Vec3, distance: float | None = None) -> None:
        self.target, self._panned = place, False
        self.distance = clamp(distance or self.distance, self.nearest, self.furthest)

    def orbit(self, right: float, down: float) -> None:
        """In radians."""
        self.yaw, self.pitch = wrap_angle(self.yaw - right), clamp(self.pitch + down, *_PITCHES)

    def zoom(self, notches: float) -> None:
        self.distance = clamp(self.distance / _NOTCH**notches, self.nearest, self.furthest)

    def pan(self, right: float, ahead: float) -> None:
        """Over the ground, in heights of the picture at the target."""
        (x, y, z), (along_x, along_z) = self.target, forward(self.yaw)
        metres = 2 * self.distance * math.tan(math.radians(self.fov_deg) / 2)
        right, ahead = right * metres, ahead * metres
        self.target = x + along_x * ahead - along_z * right, y, z + along_z * ahead + along_x * right
        self._panned = True

    def view(self, terrain: Terrain | None = None) -> Camera:
        """Given a terrain, it stays over that, and above it."""
        x, y, z = self.target
        if terrain is not None:
            edge = half_size(terrain)
            x, z = clamp(x, -edge, edge), clamp(z, -edge, edge)
            # Only when panned, or the picture would heave under a brush that raises the ground.
            y = height_at(terrain, x, z) if self.follows_ground and self._panned else y
            self.target, self._panned = (x, y, z), False
        (along_x, along_z), back = forward(self.yaw), self.distance * math.cos(self.pitch)
        eye_x, eye_y, eye_z = x - along_x * back, y + self.distance * math.sin(self.pitch), z - along_z * back
        if terrain is not None:
            eye_y = max(eye_y, height_at(terrain, eye_x, eye_z) + _CLEARANCE_M)
        return Camera((eye_x, eye_y, eye_z), self.target, self.fov_deg)
