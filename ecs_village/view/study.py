"""One body's pose in a frame, and where its joints and events are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import to_world
from ecs_village.sim.clips import ClipEvent


@dataclass(frozen=True, slots=True, eq=False)
class Study:
    body: Skeleton
    pose: Array
    place: Sequence[float]
    """x, y, z and heading."""
    events: tuple[ClipEvent, ...] = ()
    """Of the clip that shows most."""

    def point(self, bone: str | None, offset: Vec3 = (0.0, 0.0, 0.0)) -> Vec3:
        """In the world. With no such bone, the offset is from the ground under the body."""
        point = np.array(offset)
        if (row := self.body.rows.get(bone or "")) is not None:
            point = self.pose[row, :, :3] @ (point + self.body.joints[row]) + self.pose[row, :, 3]
        return in_world(self.place, point.tolist())


def in_world(place: Sequence[float], point: Sequence[float]) -> Vec3:
    x, z = to_world((place[0], place[2]), place[3], (point[0], point[2]))
    return x, place[1] + point[1], z
