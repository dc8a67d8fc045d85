"""The tufts and flowers around the camera."""

import math
from itertools import product

import moderngl
import numpy as np

from ecs_village.art.ground_cover import TILE_M, Cover
from ecs_village.core.geometry import Shape
from ecs_village.render.crowd import REACH, Crowd, upright
from ecs_village.render.draws import Draws
from ecs_village.render.lens import Lens
from ecs_village.render.meshes import Meshes
from ecs_village.render.presets import Preset
from ecs_village.sim.terrain import Terrain, heights_at
from ecs_village.view.tints import scenery_tint

_ALL_WITHIN = 0.3
"""The share of the cover's distance within which none is thinned out."""


class Meadow:
    def __init__(self, ctx: moderngl.Context, meshes: Meshes, terrain: Terrain, preset: Preset) -> None:
        self.draws = Draws(ctx, meshes, preset.padding)
        self._bare: tuple[Shape, ...] = ()
        self._meshes = meshes
        self._preset = preset
        self._cover = Cover(meshes.assets.content, terrain, preset.cover_density)
        self._terrain = terrain
        reach = math.ceil((preset.cover_m + preset.step_m) / TILE_M)
        self._around = np.indices((2 * reach + 1,) * 2).reshape(2, -1) - reach
        self._numbers = np.array([meshes.number(model) for model in self._cover.models], np.intp)
        self._tiles: dict[tuple[int, int], Crowd] = {}

    def set_bare(self, bare: tuple[Shape, ...]) -> None:
        for shape in set(bare) ^ set(self._bare) if bare is not self._bare else ():
            columns, rows = (
                range(math.floor((along - shape.reach) / TILE_M), math.floor((along + shape.reach) / TILE_M) + 1)
                for along in shape.centre
            )
            for tile in product(columns, rows):
                self._tiles.pop(tile, None)
        self._bare = bare

    def choose(self, lens: Lens) -> None:
        preset = self._preset
        column, row = self._around + np.floor(lens.eye[::2, None] / TILE_M).astype(np.intp)
        tiles = list(zip(column.tolist(), row.tolist(), strict=True))
        x, z = (column + 0.5) * TILE_M, (row + 0.5) * TILE_M
        gap_m = np.hypot(*np.maximum(abs(np.stack([x, z]) - lens.eye[::2, None]) - TILE_M / 2, 0)) - preset.step_m
        middles = np.stack([x, heights_at(self._terrain, x, z), z]).astype(np.float32)
        seen, _ = lens.sees(middles, np.array(TILE_M * 0.85), preset.step_m, preset.turn_rad)
        self._tiles = {tile: self._tiles[tile] for tile in tiles if tile in self._tiles}
        parts = []
        for index in np.flatnonzero(seen & (gap_m < preset.cover_m)).tolist():
            tile = tiles[index]
            if tile not in self._tiles:
                self._tiles[tile] = self._grow(*tile)
            crowd = self._tiles[tile]
            parts.append(crowd.head(int(np.count_nonzero(crowd.rows[:, REACH] > gap_m[index]))))
        crowd = Crowd.joined(parts) if parts else Crowd.of_batches(self._meshes, ())
        seen, distance = lens.sees(crowd.centres, crowd.radius, preset.step_m, preset.turn_rad)
        chosen = np.flatnonzero(seen & (distance < crowd.rows[:, REACH] + preset.step_m))
        self.draws.choose(crowd, chosen, 0 if preset.fine else 1)

    def _grow(self, column: int, row: int) -> Crowd:
        """Those seen from farthest away come first."""
        tufts = self._cover.tile(column, row, self._bare)
        placed = upright(tufts.position, tufts.heading, tufts.scale)
        placed["tint"] = 0.55 + 0.5 * scenery_tint(np.rint(tufts.heading * 1000))
        crowd = Crowd.of(self._meshes, self._numbers[tufts.model], placed)
        # Each shrinks away at its own distance, so that fewer and fewer are left in the rings farther out.
        crowd.rows[:, REACH] = self._preset.cover_m / np.sqrt(1 + tufts.rank * (_ALL_WITHIN**-2 - 1))
        return crowd
