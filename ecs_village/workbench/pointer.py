"""The mouse as widgets and editors see it, and the line of sight under it."""

from dataclasses import dataclass

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point
from ecs_village.view.frame import Camera
from ecs_village.view.lens import ray_through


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
