"""Where the level editor's camera begins, and how it glides to a place."""

import math

from ecs_village.core.easing import ease
from ecs_village.core.geometry import Point
from ecs_village.workbench.camera import OrbitCamera
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Level, Part
from ecs_village.workbench.level.preview import Preview

_CLOSE_M, _FURTHEST_M = 50.0, 260.0


class Framing:
    def __init__(self, camera: OrbitCamera, preview: Preview) -> None:
        self._camera, self._preview = camera, preview
        self._goal: tuple[Point, float] | None = None

    def show_whole(self, level: Level) -> None:
        """All of a cave, or a valley's start as the rider faces."""
        camera, focus, start = self._camera, self._preview.focus(), model.piece(level, Part("start"))
        reach_m = max(math.dist(each.at, focus[::2]) + each.radius for each in model.parts(level))
        distance = 2.6 * reach_m + 10 if level.cave else _CLOSE_M
        camera.nearest, camera.furthest, camera.follows_ground = 6.0, max(_FURTHEST_M, distance), not level.cave
        camera.yaw = start.heading if start and not level.cave else 0.0
        camera.pitch = math.radians(62 if level.cave else 42)
        camera.look_at(focus, distance)
        self.stop()

    def go_to(self, at: Point) -> None:
        self._goal = at, min(self._camera.distance, _CLOSE_M)

    def stop(self) -> None:
        self._goal = None

    def update(self, dt: float, *, at_once: bool) -> None:
        if not self._goal:
            return
        (at, distance), camera, share = self._goal, self._camera, 1.0 if at_once else ease(dt, 9)
        there = at[0], self._preview.height(at), at[1]
        x, y, z = (now + (then - now) * share for now, then in zip(camera.target, there, strict=True))
        camera.look_at((x, y, z), camera.distance + (distance - camera.distance) * share)
        if math.dist(there, camera.target) + abs(distance - camera.distance) < 0.05:
            self.stop()
