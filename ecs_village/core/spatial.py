"""A grid for asking which of many points are near a place."""

import numpy as np

from ecs_village.core.arrays import Array


class PointGrid:
    """Built in bulk, and never changed."""

    def __init__(self, x: Array, z: Array, cell_m: float = 8.0) -> None:
        self._cell_m = cell_m
        columns, rows = (np.floor(np.asarray(values, np.float64) / cell_m).astype(np.int64) for values in (x, z))
        self._west, self._north = int(columns.min(initial=0)), int(rows.min(initial=0))
        self._width = int(columns.max(initial=0)) - self._west + 1
        self._height = int(rows.max(initial=0)) - self._north + 1
        cells = (rows - self._north) * self._width + columns - self._west
        self._order = np.argsort(cells, kind="stable")
        self._starts = np.searchsorted(cells[self._order], np.arange(self._width * self._height + 1))

    def near(self, x: float, z: float, reach: float) -> list[int]:
        """The indices of all points within `reach`, and of some a little further, in a repeatable order."""
        first = max(int((x - reach) // self._cell_m) - self._west, 0)
        last = min(int((x + reach) // self._cell_m) - self._west, self._width - 1)
        top = max(int((z - reach) // self._cell_m) - self._north, 0)
        bottom = min(int((z + reach) // self._cell_m) - self._north, self._height - 1)
        found: list[int] = []
        if first <= last:
            for start in range(top * self._width, (bottom + 1) * self._width, self._width):
                found += self._order[self._starts[start + first] : self._starts[start + last + 1]].tolist()
        return found
