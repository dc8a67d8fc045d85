"""Where tufts and flowers grow. A tile always grows the same ones, and the simulation never knows of them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ecs_village.art.ground_noise import NOISE_PX, tiling_noise
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Shape
from ecs_village.packs.content import Content
from ecs_village.sim.terrain import Surface, Terrain, fields_at, half_size, heights_at

TILE_M = 16.0
_DEEPEST_M = 0.25
_TRAIL_VERGE_M = 0.15
_THICKEST = 1.7
"""Cover grows in drifts, up to this many times as dense as its surface says."""


@dataclass(frozen=True, slots=True, eq=False)
class Tufts:
    """One row for each."""

    model: Array
    """Index into `Cover.models`."""
    position: Array
    heading: Array
    scale: Array
    rank: Array
    """Rises from 0 to 1. The last are the first to be thinned out, and sparse things such as flowers come early."""


class Cover:
    def __init__(self, content: Content, terrain: Terrain, density: float = 1.0) -> None:
        covers = [content.get(Surface, surface).cover for surface in terrain.surfaces]
        self.models = tuple(dict.fromkeys(model for cover in covers for model in cover))
        self._terrain = terrain
        self._per_m2 = np.array([[cover.get(model, 0.0) for model in self.models] for cover in covers]) * density
        self._most_per_m2 = self._per_m2.max(axis=0) * _THICKEST
        seeds = np.ceil(self._most_per_m2 * TILE_M**2).astype(np.intp)
        model = np.repeat(np.arange(len(self.models)), seeds)
        rank = np.random.default_rng(0).random(len(model)) * np.minimum(self._per_m2.max(axis=0) / density, 1)[model]
        self._seed_model, self._seed_rank = model[rank.argsort()], np.sort(rank)

    def tile(self, column: int, row: int, bare: Iterable[Shape]) -> Tufts:
        """The tile whose least x and z are `column` and `row` times TILE_M."""
        terrain, model = self._terrain, self._seed_model
        u, v, luck, heading, size = np.random.default_rng((column % 65536, row % 65536)).random((5, len(model)))
        x, z = (column + u) * TILE_M, (row + v) * TILE_M
        half, last = half_size(terrain), len(terrain.heights) - 1
        corner = tuple(np.clip((along + half) / terrain.cell_m + 0.5, 0, last).astype(np.intp) for along in (z, x))
        noise = tiling_noise()[(z * 2 + model * 71).astype(np.intp) % NOISE_PX, (x * 2).astype(np.intp) % NOISE_PX, 1]
        drift = np.clip(1 + (noise - 0.5) * 4, 2 - _THICKEST, _THICKEST)
        grows = luck * self._most_per_m2[model] < self._per_m2[terrain.surface[corner], model] * drift
        y = heights_at(terrain, x, z)
        grows &= (np.maximum(abs(x), abs(z)) < half) & (y > terrain.water_level - _DEEPEST_M)
        grows &= fields_at(terrain, terrain.trail, x, z) < -_TRAIL_VERGE_M
        for shape in (*bare, *(deck.shape for deck in terrain.decks)):
            if touches_tile(shape, column, row):
                grows &= _outside(shape, x, z)
        scale = (0.8 + 0.5 * size) * (0.85 + 0.15 * drift)
        position = np.stack([x, y, z], axis=-1)
        return Tufts(model[grows], position[grows], heading[grows] * math.tau, scale[grows], self._seed_rank[grows])


def touches_tile(shape: Shape, column: int, row: int) -> bool:
    off_m = max(abs(shape.x - (column + 0.5) * TILE_M), abs(shape.z - (row + 0.5) * TILE_M))
    return off_m < shape.reach + TILE_M / 2


def _outside(shape: Shape, x: Array, z: Array) -> Array:
    sin, cos = math.sin(shape.heading), math.cos(shape.heading)
    dx, dz = x - shape.x, z - shape.z
    across = np.maximum(abs(dx * cos - dz * sin) - shape.half_width, 0)
    along = np.maximum(abs(dx * sin + dz * cos) - shape.half_depth, 0)
    outside: Array = np.hypot(across, along) > shape.radius
    return outside
