"""The light of every lamp that stands still in a cave, as two maps of its floor. Walls cast shadows in them."""

import math
from collections import Counter

import moderngl
import numpy as np

from ecs_village.art.vault import Vault
from ecs_village.core.arrays import Array
from ecs_village.render.lamps import GAIN
from ecs_village.render.shaders import Unit
from ecs_village.sim.terrain import half_size

_SOAKS_M = 2.2
"""Light goes this far into a wall, since the wall that is drawn is cut back."""
_ALONG = np.linspace(0.25, 1, 6, dtype=np.float32)[:, None, None]
"""Where the way from a lamp is tried for rock."""
_OVER_THE_FLOOR_M = 1.5


class CaveLight:
    """shaders/include/cave_light.glsl reads them."""

    def __init__(self, ctx: moderngl.Context, vault: Vault) -> None:
        self._vault = vault
        side = len(vault.wall_m)
        self._sums = np.zeros((2, side, side, 4), np.float32)
        """Colour and flicker; the way to the lamps and their height, and the weight that those are multiplied by."""
        self._maps = [ctx.texture((side, side), 4, each.tobytes(), dtype="f4") for each in self._sums]
        for texture in self._maps:
            texture.repeat_x = texture.repeat_y = False
        self._lamps: Array | None = None
        self._lit = Counter[bytes]()

    def update(self, lamps: Array) -> None:
        """Takes rows of `lamps_of` with their flicker. Only those that have come or gone cost anything."""
        if lamps is self._lamps:
            return
        was, self._lit, self._lamps = self._lit, Counter(row.tobytes() for row in lamps), lamps
        for changed, sign in ((self._lit - was, 1), (was - self._lit, -1)):
            for row in changed.elements():
                self._add(np.frombuffer(row, np.float32).tolist(), sign)
        if was != self._lit:
            for texture, sums in zip(self._maps, self._sums, strict=True):
                texture.write(sums.data)

    def use(self) -> None:
        self._maps[0].use(Unit.CAVE_GLOW)
        self._maps[1].use(Unit.CAVE_SOURCES)

    def _add(self, lamp: list[float], sign: int) -> None:
        x, y, z, reach_m, red, green, blue, flicker = lamp
        wall_m, terrain = self._vault.wall_m, self._vault.terrain
        cell_m, last = terrain.cell_m, len(wall_m) - 1
        row, column = (min(max((along + half_size(terrain)) / cell_m, 0), last) for along in (z, x))
        rows, columns = (
            slice(max(0, math.ceil(middle - reach_m / cell_m)), min(last, math.floor(middle + reach_m / cell_m)) + 1)
            for middle in (row, column)
        )
        south = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] - row
        east = np.arange(columns.start, columns.stop, dtype=np.float32) - column
        metres = np.hypot(south, east) * cell_m + 1e-3
        shares = _ALONG * np.maximum(1 - _SOAKS_M / metres, 0)
        passed = wall_m[(row + 0.5 + south * shares).astype(np.intp), (column + 0.5 + east * shares).astype(np.intp)]
        squared = (metres * metres + _OVER_THE_FLOOR_M**2) / reach_m**2
        share = np.maximum(1 - squared, 0) ** 2 / (1 + 9 * squared) * np.clip(1 + passed.min(axis=0) * 0.8, 0, 1)
        share *= sign * GAIN
        weight = share * (red + green + blue)
        glow, sources = self._sums[:, rows, columns]
        glow += share[..., None] * np.array((red, green, blue, flicker * (red + green + blue)), np.float32)
        sources += np.stack([-east * cell_m * weight, y * weight, -south * cell_m * weight, weight], axis=-1)
