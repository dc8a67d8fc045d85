"""The listener: how loud a place is in each ear."""

import math
from dataclasses import dataclass

from ecs_village.art.sounds.composer import ears
from ecs_village.core.arrays import Vec3
from ecs_village.view.frame import Camera

CENTRED = ears(0.0)
_FULL_WITHIN = 0.1
"""The share of its reach within which a sound is at its loudest."""
_WIDEST = 0.8
"""A sound in only one ear is tiring on headphones."""


@dataclass(frozen=True, slots=True)
class Listener:
    """Distance counts from what the camera looks at, so that zooming out deafens nobody; direction, from the camera."""

    camera: Camera

    def gains(self, at: Vec3, reach_m: float) -> tuple[float, float]:
        eye, target = self.camera.eye, self.camera.target
        far = math.dist(at, target) / reach_m
        if not far < 1:
            return 0.0, 0.0
        loudness = (_FULL_WITHIN / max(far, _FULL_WITHIN)) ** 0.7 * (1 - far * far)
        ahead_x, ahead_z = target[0] - eye[0], target[2] - eye[2]
        to_the_right = ((at[2] - eye[2]) * ahead_x - (at[0] - eye[0]) * ahead_z) / (math.hypot(ahead_x, ahead_z) or 1.0)
        left, right = ears(_WIDEST * to_the_right / max(math.dist(at, eye), 1.0))
        return left * loudness, right * loudness
