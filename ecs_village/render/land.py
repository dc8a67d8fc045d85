"""The terrain on the graphics card: its maps, and square patches that grow coarser with distance."""

import math

import moderngl
import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.ground import ground_colors, ground_slopes, surface_colors
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import ndimage
from ecs_village.render.context import is_software
from ecs_village.render.lens import Lens
from ecs_village.render.presets import Preset
from ecs_village.render.retouching import Cutting
from ecs_village.render.shaders import Unit, array_of, set_uniform
from ecs_village.render.worn_ground import WornGround
from ecs_village.sim.terrain import Terrain, half_size

_WET_CELLS = 4
"""The side of a square in the coarse map of where water is."""
_PATCH_ROW = ("3f 2f/i", "origin_step", "morph_m")


class Land:
    def __init__(self, ctx: moderngl.Context, assets: Assets, terrain: Terrain, canopy: Array, preset: Preset) -> None:
        self.terrain = self.shown = terrain
        """`shown` is what the maps hold, which differs while a brush is at work."""
        self._canopy = canopy
        self._trail_colors = [tuple(color) for color in surface_colors(assets, terrain.trail_surface).tolist()]
        self._preset = preset
        size = (len(terrain.heights),) * 2
        colors = ctx.texture(size, 4, ground_colors(assets, terrain, canopy).tobytes())
        if preset.fine:
            colors.build_mipmaps()
            colors.anisotropy = 1.0 if is_software(ctx) else 8.0
        self._maps = {
            Unit.HEIGHTS: ctx.texture(size, 1, terrain.heights.astype(np.float32).tobytes(), dtype="f4"),
            Unit.SLOPES: ctx.texture(size, 4, ground_slopes(terrain).tobytes()),
            Unit.GROUND_COLORS: colors,
        }
        for texture in self._maps.values():
            texture.repeat_x = texture.repeat_y = False
        self._wet = ndimage.binary_dilation(lowest(terrain.heights, _WET_CELLS) < terrain.water_level)
        self.worn = WornGround(ctx, terrain)
        self._lay_out_patches()

    def retouch(self, assets: Assets, terrain: Terrain, part: Cutting) -> None:
        self.shown, colors = terrain, self._maps[Unit.GROUND_COLORS]
        part.write(self._maps[Unit.HEIGHTS], part.terrain.heights.astype(np.float32))
        part.write(self._maps[Unit.SLOPES], ground_slopes(part.terrain))
        part.write(colors, ground_colors(assets, part.terrain, part.of(self._canopy), part.first))
        if self._preset.fine:
            colors.build_mipmaps()

    def use(self) -> None:
        for unit, texture in self._maps.items():
            texture.use(unit)
        self.worn.texture.use(Unit.WEAR)

    def draw(self, patches: "Patches", program: moderngl.Program) -> None:
        set_uniform(program, "trail_colors", self._trail_colors)
        patches.draw(program)

    def patches_seen(self, lens: Lens) -> Array:
        """Rows for `Patches`: those in view, nearest first."""
        preset = self._preset
        gap = np.maximum(abs(self._centres[::2] - lens.eye[::2, None].astype(np.float32)) - self._side_m / 2, 0)
        split = (np.hypot(*gap) < self._side_m * preset.patch_reach + preset.step_m) & (self._rows[:, 2] > 1)
        chosen = np.flatnonzero(np.append(split, True).take(self._parent) & ~split)
        seen, distance = lens.sees(self._centres[:, chosen], self._radius[chosen], preset.step_m, preset.turn_rad)
        return self._rows.take(chosen[seen][distance[seen].argsort()], axis=0)

    def over_water(self, x: Array, z: Array) -> Array:
        """True for points over water or within a few cells of it."""
        half, side_m, last = half_size(self.terrain), self.terrain.cell_m * _WET_CELLS, len(self._wet) - 1
        row, column = (np.clip((along + half) / side_m, 0, last).astype(np.intp) for along in (z, x))
        wet: Array = self._wet[row, column]
        return wet

    def _lay_out_patches(self) -> None:
        """A quadtree as flat arrays, finest level first."""
        terrain, preset = self.terrain, self._preset
        low, high = lowest(terrain.heights, preset.patch_cells), -lowest(-terrain.heights, preset.patch_cells)
        levels, step, count = [], 1, 0
        while True:
            row, column = np.indices(low.shape).reshape(2, -1)
            cells, count = preset.patch_cells * step, count + low.size
            side_m = cells * terrain.cell_m
            # A patch must be unchanged wherever a finer one can touch it, and fully changed where a coarser one can.
            morph_end = 2 * side_m * preset.patch_reach
            morph_start = min(side_m * (preset.patch_reach + math.sqrt(2)) + 2 * preset.step_m, morph_end - 1)
            parent = count + row // 2 * ((len(low) + 1) // 2) + column // 2 if low.size > 1 else -1
            columns = (column * cells, row * cells, step, morph_start, morph_end, low.ravel(), high.ravel(), parent)
            levels.append(np.stack(np.broadcast_arrays(*columns), axis=-1).astype(np.float32))
            if low.size == 1:
                break
            low, high, step = _halved(low), -_halved(-high), step * 2
        table = np.concatenate(levels)
        self._rows = table[:, :5].copy()
        bottom, self._parent = table[:, 5], table[:, 7].astype(np.intp)
        self._side_m = table[:, 2] * preset.patch_cells * terrain.cell_m
        x, z = table[:, :2].T * terrain.cell_m - half_size(terrain) + self._side_m / 2
        top = np.maximum(table[:, 6], terrain.water_level)
        self._centres = np.stack([x, (bottom + top) / 2, z])
        self._radius = np.hypot(self._side_m * math.sqrt(0.5), (top - bottom) / 2)


class Patches:
    """Instances of one square grid, drawn in one call. With a `stride` it skips corners."""

    def __init__(self, ctx: moderngl.Context, cells: int, stride: int = 1, row: tuple[str, ...] = _PATCH_ROW) -> None:
        self.count = 0
        self._ctx, self._row = ctx, row
        side = cells // stride + 1
        z, x = np.indices((side, side)) * stride
        near = np.arange(side * side).reshape(side, side)[:-1, :-1].ravel()
        far = near + side + 1
        self._corners = ctx.buffer(np.stack([x, z], axis=-1).astype(np.float32).tobytes())
        self._indices = ctx.buffer(np.stack([near, far, near + 1, near, far - 1, far], -1).astype(np.uint16).tobytes())
        self._rows = ctx.buffer(reserve=20, dynamic=True)
        self._arrays: dict[moderngl.Program, moderngl.VertexArray] = {}

    def write(self, rows: Array) -> None:
        self.count = len(rows)
        if self.count:
            self._rows.orphan(rows.nbytes)
            self._rows.write(rows.tobytes())

    def draw(self, program: moderngl.Program) -> None:
        if program not in self._arrays:
            inputs = [(self._corners, "2f", ("corner",)), (self._rows, self._row[0], self._row[1:])]
            self._arrays[program] = array_of(program, inputs, self._indices, 2)
        if self.count:
            self._arrays[program].render(moderngl.TRIANGLES, instances=self.count)


def lowest(heights: Array, cells: int) -> Array:
    """The lowest corner of each square of so many cells."""
    for _ in range(2):
        of_cells = np.minimum(heights[:-1], heights[1:])
        heights = np.minimum.reduceat(of_cells, np.arange(0, len(of_cells), cells)).T
    return heights


def _halved(lows: Array) -> Array:
    pairs = np.arange(0, len(lows), 2)
    return np.minimum.reduceat(np.minimum.reduceat(lows, pairs, axis=0), pairs, axis=1)
