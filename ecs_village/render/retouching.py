"""Finding the part of the ground that a brush has changed, so that only that is worked out and sent again."""

from dataclasses import dataclass, replace

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.sim.terrain import Terrain

_BLUR_CELLS = 8
"""A corner's look depends on others up to this far off. Facets are also this wide."""


@dataclass(frozen=True, slots=True)
class Cutting:
    """A square of a terrain, with a margin that is there only to be blurred into the rest."""

    terrain: Terrain
    first: tuple[int, int]
    """Its row and column in the whole."""
    inner: tuple[slice, slice]

    def of(self, whole: Array) -> Array:
        (row, column), side = self.first, len(self.terrain.heights)
        return whole[row : row + side, column : column + side]

    def write(self, texture: moderngl.Texture, pixels: Array) -> None:
        rows, columns = self.inner
        part = np.ascontiguousarray(pixels[rows, columns])
        place = self.first[1] + columns.start, self.first[0] + rows.start
        texture.write(part.tobytes(), (*place, part.shape[1], part.shape[0]))


def changed_part(before: Terrain, after: Terrain) -> Cutting | None:
    corners = len(after.heights)
    differs = np.full((corners, corners), before.water_level != after.water_level)
    for was, now in ((before.heights, after.heights), (before.surface, after.surface), (before.trail, after.trail)):
        if was is not now:
            differs |= was != now
    spans = [np.flatnonzero(differs.any(axis=across)) for across in (1, 0)]
    if not len(spans[0]):
        return None
    wanted = max(each.item(-1) - each.item(0) for each in spans) + 5 * _BLUR_CELLS
    starts = [max(0, min(each.item(0) - 2 * _BLUR_CELLS, corners - wanted)) for each in spans]
    row, column = (start // _BLUR_CELLS * _BLUR_CELLS for start in starts)
    side = min(wanted + _BLUR_CELLS, corners - max(row, column))

    def inner(start: int) -> slice:
        return slice(_BLUR_CELLS if start else 0, side - (_BLUR_CELLS if start + side < corners else 0))

    names = ("heights", "surface", "trail", "clearance")
    cut = {name: getattr(after, name)[row : row + side, column : column + side] for name in names}
    return Cutting(replace(after, **cut), (row, column), (inner(row), inner(column)))
