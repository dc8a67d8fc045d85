"""The water of one area: square tiles wherever the land dips under it, and the lamps that glitter on it."""

import moderngl
import numpy as np

from ecs_village.art.wave_noise import WAVE_CELLS, WAVE_PX, WAVE_RANGE, cell_noise, shore_map
from ecs_village.core.arrays import Array
from ecs_village.render.land import Land, Patches, lowest
from ecs_village.render.lens import Lens
from ecs_village.render.looks import Look
from ecs_village.render.presets import Preset
from ecs_village.render.retouching import Cutting
from ecs_village.render.shaders import Shaders, Unit, set_uniform
from ecs_village.sim.terrain import half_size
from ecs_village.view.frame import Scene
from ecs_village.view.sky import Sky

_TILE_CELLS = 8
_CREST_M = 0.25
"""The highest that a wave runs up the shore."""
_STREAK = 0.65
"""How bright a near lamp's streak is, against the lamp's light."""
_ALONG_STREAK = np.array([[0.6], [1.0], [1.4]], np.float32)
"""Where a lamp's streak is tried for water, as shares of the way to its mirror image."""


def under_the_horizon(lens: Lens, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """The part of a picture where water can be, and a margin for the waves to bend into."""
    up, ahead = lens.axes[1:, 1].tolist()
    horizon = 0.5 - 0.5 * ahead / max(up * lens.spread[1], 1e-6)
    return 0, 0, size[0], max(1, round(size[1] * min(horizon + 0.05, 1.0)))


class Water:
    """Tiles near the eye are fine grids that heave. The rest are two flat triangles each."""

    def __init__(self, ctx: moderngl.Context, land: Land, preset: Preset) -> None:
        terrain = land.shown
        self._land, self._preset = land, preset
        self._side_m = _TILE_CELLS * terrain.cell_m
        self._lay_out_tiles()
        self._near, self._far = (Patches(ctx, quads, row=("3f/i", "tile")) for quads in (preset.wave_grid, 1))
        self._lamps = np.zeros((0, 8), np.float32)
        self._shore = ctx.texture((len(terrain.heights),) * 2, 2, shore_map(terrain).tobytes(), dtype="f4")
        self._shore.repeat_x = self._shore.repeat_y = False
        noise = cell_noise().astype(np.float16) if preset.fine else np.rint(cell_noise() * 255).astype(np.uint8)
        self._waves = ctx.texture((WAVE_PX, WAVE_PX), 4, noise.tobytes(), dtype="f2" if preset.fine else "f1")

    def _lay_out_tiles(self) -> None:
        terrain = self._land.shown
        rows, columns = np.nonzero(lowest(terrain.heights, _TILE_CELLS) < terrain.water_level + _CREST_M)
        self._tiles = np.stack([columns, rows, np.ones_like(rows)], axis=-1).astype(np.float32)
        x, z = (self._tiles.T[:2] + 0.5) * self._side_m - half_size(terrain)
        self._centres = np.stack([x, np.full_like(x, terrain.water_level), z])

    def retouch(self, part: Cutting) -> None:
        """After the land has been."""
        self._lay_out_tiles()
        part.write(self._shore, shore_map(part.terrain))

    @property
    def count(self) -> int:
        """The tiles in view."""
        return self._near.count + self._far.count

    def choose(self, lens: Lens, *, rehearse: bool = False) -> None:
        """With `rehearse` some is drawn even if none is in view, so that its shaders are compiled now."""
        preset = self._preset
        seen, _ = lens.sees(self._centres, np.array(self._side_m * 0.71, np.float32), preset.step_m, preset.turn_rad)
        seen[:1] |= rehearse
        gap = np.maximum(abs(self._centres[::2] - lens.eye[::2, None]) - self._side_m / 2, 0)
        near = np.hypot(*gap) < preset.heave_m + preset.step_m
        self._near.write(self._tiles[seen & near] * np.array((1, 1, preset.wave_grid), np.float32))
        self._far.write(self._tiles[seen & ~near])

    def choose_lamps(self, lamps: Array, lens: Lens) -> None:
        """Of the World block's rows, the nearest whose streaks fall on water. The last to be let in fade."""
        self._lamps = lamps[:0]
        if not (self.count and len(lamps)):
            return
        level, most = self._land.terrain.water_level, self._preset.water_lamps
        x, y, z = (lamps[:, :3] - lens.eye).T
        above_m = max(float(lens.eye[1]) - level, 0.01)
        share = np.minimum(above_m / np.maximum(2 * above_m + y, above_m) * _ALONG_STREAK, 1)
        wet = self._land.over_water(lens.eye[0] + x * share, lens.eye[2] + z * share).any(axis=0)
        wet &= lamps[:, 1] > level
        self._lamps, distance = lamps[wet][:most], np.sqrt(x * x + y * y + z * z)[wet]
        # A streak lies about halfway to its lamp, and carries much farther than the lamp's light on the ground.
        self._lamps[:, 4:7] *= (_STREAK / (1 + distance[:most] ** 2 * self._lamps[:, 3] * 0.03))[:, None]
        if len(distance) > most:
            self._lamps[:, 4:7] *= np.clip(distance[most] - distance[:most], 0, 1)[:, None]

    def draw(self, shaders: Shaders, scene: Scene, sky: Sky) -> None:
        preset = self._preset
        program = shaders.program(
            "water",
            FINE=preset.fine,
            CASCADES=len(preset.cascades) if preset.fine and not scene.below else 0,
            GLITTER=(preset.fine or sky.overcast < 1) and not scene.below,
            LAMPS=preset.water_lamps if preset.fine or scene.below or len(self._lamps) else 0,
            MARKS=preset.fine or bool(scene.marks or scene.below),
            RAIN=preset.fine or scene.weather.rain > 0,
            IN_MIST=Look.in_weather(scene, every=preset.fine).mist,
            IN_WET=False,
            IN_SNOW=False,
            IN_CAVE=scene.below is not None,
            HEAVE_M=preset.heave_m,
            TILE_CELLS=float(_TILE_CELLS),
            WAVE_CELLS=float(WAVE_CELLS),
            WAVE_RANGE=WAVE_RANGE,
        )
        if isinstance(uniform := program.get("glinting", None), moderngl.Uniform):
            # A compiler may shorten the array, so it is asked how long it is.
            size = uniform.array_length * 16
            uniform.write(self._lamps.astype(np.float32).tobytes().ljust(size, b"\0")[:size])
            set_uniform(program, "glinting_count", len(self._lamps))
        self._shore.use(Unit.SHORE)
        self._waves.use(Unit.WAVES)
        self._near.draw(program)
        self._far.draw(program)
