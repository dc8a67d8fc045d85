"""The square of corners that a terrain is made on, and fields over it."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.numerics import ndimage, sparse
from ecs_village.sim.terrain import Terrain

Window = tuple[slice, slice]


@dataclass(frozen=True, slots=True)
class Grid:
    cells: int
    cell_m: float

    @property
    def half_m(self) -> float:
        return self.cells * self.cell_m / 2

    @property
    def axis(self) -> Array:
        return np.linspace(-self.half_m, self.half_m, self.cells + 1, dtype=np.float32)

    def full(self, value: float) -> Array:
        return np.full((self.cells + 1, self.cells + 1), value, np.float32)

    def around(self, centre: Point = (0.0, 0.0), reach_m: float = 1e9) -> tuple[Window, Array, Array]:
        """The corners near a point, with their x as a row and their z as a column."""
        columns, rows = (slice(*np.searchsorted(self.axis, (at - reach_m, at + reach_m))) for at in centre)
        return (rows, columns), self.axis[None, columns], self.axis[rows, None]

    def nearest(self, points: Array) -> tuple[Array, Array]:
        """The row and column of the corner closest to each point."""
        index = np.clip(np.rint((points + self.half_m) / self.cell_m), 0, self.cells).astype(np.intp)
        return index[..., 1], index[..., 0]

    def sample(self, field: Array, points: Array) -> Array:
        where = (points[:, ::-1].T + self.half_m) / self.cell_m
        values: Array = ndimage.map_coordinates(field, where, order=1, mode="nearest")
        return values

    def grade(self, heights: Array) -> Array:
        south, east = np.gradient(heights, self.cell_m)
        grade: Array = np.sqrt(south * south + east * east)
        return grade

    def distance_inside(self, mask: Array) -> Array:
        """Smooth signed metres from the mask's edge."""
        if mask.all() or not mask.any():
            return self.full(4 * self.half_m if mask.any() else -4 * self.half_m)
        edge = mask & ~ndimage.binary_erosion(mask, border_value=1)
        cells = ndimage.distance_transform_edt(~edge).astype(np.float32)
        distance: Array = ndimage.gaussian_filter(np.where(mask, cells + 0.5, 0.5 - cells), 0.9, truncate=2.5)
        return distance * self.cell_m

    def noise(self, rng: np.random.Generator, size_m: float, octaves: int = 1) -> Array:
        """Smooth noise with a deviation of about 1, whose bumps are about `size_m` wide."""
        total = np.zeros((0, 0), np.float32)
        for octave in range(octaves):
            knots = min(math.ceil(2 * self.half_m / size_m * 3 * 2**octave), self.cells) + 3
            # Blurring the lattice hides its rows and columns.
            layer = ndimage.gaussian_filter(rng.standard_normal((knots, knots), np.float32), 0.9, mode="wrap")
            layer *= 3.6 * 0.45**octave
            total = layer + _stretch(total, knots) if octave else layer
        return _stretch(total, self.cells + 1)


def grid_under(terrain: Terrain) -> Grid:
    return Grid(len(terrain.heights) - 1, terrain.cell_m)


def _stretch(lattice: Array, count: int) -> Array:
    """A square lattice resampled with a cubic B-spline."""
    at = np.linspace(0, len(lattice) - 3 - 1e-6, count)
    first = at.astype(np.intp)
    t = at - first
    taps = np.stack([(1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3], axis=1) / 6
    spline = sparse.csr_array(
        (taps.astype(np.float32).ravel(), (first[:, None] + np.arange(4)).ravel(), np.arange(count + 1) * 4),
        shape=(count, len(lattice)),
    )
    stretched: Array = spline @ (spline @ lattice.T).T
    return stretched


def ramp(value: Array, zero_at: float | Array, one_at: float | Array) -> Array:
    """A smooth step, rising or falling."""
    return smooth(np.clip((value - zero_at) / (one_at - zero_at), 0, 1))


def local(shape: Shape, x: Array, z: Array) -> tuple[Array, Array]:
    """Metres to the left of a shape's centre, and ahead of it."""
    sin, cos = math.sin(shape.heading), math.cos(shape.heading)
    dx, dz = x - shape.x, z - shape.z
    return dx * cos - dz * sin, dx * sin + dz * cos


def outside(shape: Shape, x: Array, z: Array) -> Array:
    """Metres from a rectangle; 0 inside it."""
    left, ahead = local(shape, x, z)
    dx, dz = np.maximum(abs(left) - shape.half_width, 0), np.maximum(abs(ahead) - shape.half_depth, 0)
    distance: Array = np.sqrt(dx * dx + dz * dz)
    return distance


def between(rng: np.random.Generator, ends: tuple[float, float]) -> float:
    return ends[0] + (ends[1] - ends[0]) * rng.random()
