"""The tufts and flowers around the camera."""

import math

import moderngl
import numpy as np

from ecs_village.art.ground_cover import TILE_M, Cover, touches_tile
from ecs_village.core.geometry import Shape
from ecs_village.render.crowd import REACH, Crowd, upright
from ecs_village.render.draws import Draws
from ecs_village.render.lens import Lens
from ecs_village.render.meshes import Meshes
from ecs_village.render.presets import Preset
from ecs_village.sim.terrain import Terrain
from ecs_village.view.tints import scenery_tint

_ALL_WITHIN = 0.3
"""The share of the cover's distance within which none is thinned out."""


class Meadow:
    def __init__(self, ctx: moderngl.Context, meshes: Meshes, terrain: Terrain, preset: Preset) -> None:
        self.draws = Draws(ctx, meshes, preset.padding)
        self.bare: tuple[Shape, ...] = ()
        self._meshes = meshes
        self._preset = preset
        self._cover = Cover(meshes.assets.content, terrain)
        self._numbers = np.array([meshes.number(model) for model in self._cover.models], np.intp)
        self._tiles: dict[tuple[int, int], Crowd] = {}

    def set_bare(self, bare: tuple[Shape, ...]) -> None:
        for shape in set(bare) ^ set(self.bare):
            self._tiles = {tile: crowd for tile, crowd in self._tiles.items() if not touches_tile(shape, *tile)}
        self.bare = bare

    def choose(self, lens: Lens) -> None:
        preset = self._preset
        x, z, reach = lens.eye[0] / TILE_M, lens.eye[2] / TILE_M, (preset.cover_m + preset.step_m) / TILE_M
        around = [
            (column, row)
            for row in range(math.floor(z - reach), math.ceil(z + reach))
            for column in range(math.floor(x - reach), math.ceil(x + reach))
            if math.hypot(column + 0.5 - x, row + 0.5 - z) < reach + 0.71
        ]
        self._tiles = {tile: self._tiles.get(tile) or self._grow(*tile) for tile in around}
        crowd = Crowd.joined(list(self._tiles.values()))
        seen, distance = lens.sees(crowd.centres, crowd.radius, preset.step_m, preset.turn_rad)
        chosen = np.flatnonzero(seen & (distance < crowd.rows[:, REACH] + preset.step_m))
        self.draws.choose(crowd, chosen, 0 if preset.fine else 1)

    def _grow(self, column: int, row: int) -> Crowd:
        preset, tufts = self._preset, self._cover.tile(column, row, self.bare)
        kept = tufts.rank < preset.cover_share
        rank = tufts.rank[kept] / preset.cover_share
        placed = upright(tufts.position[kept], tufts.heading[kept], tufts.scale[kept])
        placed["tint"] = 0.5 + 0.5 * scenery_tint(np.rint(rank * 65536))
        crowd = Crowd.of(self._meshes, self._numbers[tufts.model[kept]], placed)
        # Each shrinks away at its own distance, so that about as many are left in each ring around the camera.
        crowd.rows[:, REACH] = preset.cover_m * _ALL_WITHIN / (_ALL_WITHIN + (1 - _ALL_WITHIN) * rank**0.8)
        return crowd
