"""The paths that walkers have worn, as one texture that is mended a tile at a time."""

import math
from collections.abc import Mapping

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.sim.navigation.wear import BARE, TILE_CELLS, TILE_M, corner_of
from ecs_village.sim.terrain import Terrain, half_size


class WornGround:
    def __init__(self, ctx: moderngl.Context, terrain: Terrain) -> None:
        self._half_tiles = math.ceil(half_size(terrain) / TILE_M)
        side = 2 * self._half_tiles * TILE_CELLS
        self.texture = ctx.texture((side, side), 1, bytes(side * side))
        self.texture.repeat_x = self.texture.repeat_y = False
        self._shown: Mapping[int, Array] = {}

    def update(self, tiles: Mapping[int, Array]) -> None:
        if tiles is self._shown:
            return
        for tile in tiles.keys() | self._shown.keys():
            if (wear := tiles.get(tile)) is not self._shown.get(tile):
                column, row = (round(edge / TILE_M) + self._half_tiles for edge in corner_of(tile))
                if min(column, row) >= 0 and max(column, row) < 2 * self._half_tiles:
                    shares = np.zeros((TILE_CELLS, TILE_CELLS)) if wear is None else np.minimum(wear / BARE, 1)
                    viewport = column * TILE_CELLS, row * TILE_CELLS, TILE_CELLS, TILE_CELLS
                    self.texture.write((shares * 255).astype(np.uint8).tobytes(), viewport)
        self._shown = tiles
