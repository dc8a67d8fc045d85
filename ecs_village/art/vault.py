"""The empty space of a cave: how far each place is from its walls, and the vault that they close into."""

import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.numerics import ndimage
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, field_at, half_size

HANGS_M = 2.4
"""Nothing hangs lower than this under `roof_y`."""
_FOOT_M = 0.7
"""Ground that rises this far over the nearest floor is wall."""
_ARCH_M = 3.0
"""The radius of the curve from wall to roof."""


class Vault:
    """The rock that is drawn is only ever cut back from this shape, so whatever is inside it is in the open."""

    def __init__(self, terrain: Terrain, roof_y: float) -> None:
        self.terrain, self.roof_y = terrain, roof_y
        nearest = ndimage.distance_transform_edt(terrain.clearance <= 0, return_distances=False, return_indices=True)
        self.foot_y: Array = np.maximum(terrain.heights[tuple(nearest)], terrain.water_level) + _FOOT_M
        """For each corner, the height at which the wall takes over from the ground."""
        self.rock: Array = terrain.heights > self.foot_y
        self.rock[[0, -1]] = self.rock[:, [0, -1]] = True
        cells = ndimage.distance_transform_edt(~self.rock) - ndimage.distance_transform_edt(self.rock)
        self.wall_m: Array = ndimage.gaussian_filter(cells.astype(np.float32), 0.8) * terrain.cell_m
        """For each corner, metres to the nearest wall; negative inside one."""

    def sampled(self, field: Array, x: Array, z: Array) -> Array:
        """A value that is known for each corner, at other places."""
        corners = (np.stack(np.broadcast_arrays(z, x)) + half_size(self.terrain)) / self.terrain.cell_m
        values: Array = ndimage.map_coordinates(field, corners, order=1, mode="nearest")
        return values

    def room_m(self, point: Vec3) -> float:
        """How far a point is from the walls and from whatever may hang from the roof; negative beyond them."""
        x, y, z = point
        wall_m = field_at(self.terrain, self.wall_m, x, z) * FIELD_STEPS_PER_M
        return min(float(vaulted(np.array(wall_m), np.array(self.roof_y - y))), self.roof_y - HANGS_M - y)


def vaulted(wall_m: Array, roof_m: Array) -> Array:
    """The distance to the nearer of wall and roof, with the corner between them rounded."""
    across, up = np.maximum(_ARCH_M - wall_m, 0), np.maximum(_ARCH_M - roof_m, 0)
    metres: Array = np.maximum(np.minimum(wall_m, roof_m), _ARCH_M) - np.hypot(across, up)
    return metres
