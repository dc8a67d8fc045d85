"""The ground under buildings, where no tufts grow."""

from collections import defaultdict
from itertools import product

from ecs_village.core.geometry import Point, Shape
from ecs_village.core.world import Entity

_CELL_M = 32.0
_CELLS_AROUND = range(-4, 5)
"""Enough for the farthest ground cover, and for a large building whose middle lies beyond it."""
_SMALLEST_M = 0.4

_Cell = tuple[int, int]


class BareGround:
    def __init__(self) -> None:
        self._cells: defaultdict[_Cell, dict[Entity, Shape]] = defaultdict(dict)
        self._homes: dict[Entity, _Cell] = {}
        self._made_for: _Cell | None = None
        self._near: tuple[Shape, ...] = ()

    def put(self, entity: Entity, outline: Shape | None) -> None:
        if home := self._homes.pop(entity, None):
            del self._cells[home][entity]
            self._made_for = None
        if outline and min(outline.half_width, outline.half_depth) > _SMALLEST_M:
            home = self._homes[entity] = _cell(outline.centre)
            self._cells[home][entity], self._made_for = outline, None

    def near(self, place: Point) -> tuple[Shape, ...]:
        """The same tuple for as long as it holds the same shapes."""
        if (middle := _cell(place)) != self._made_for:
            cells = (self._cells.get((middle[0] + x, middle[1] + z), {}) for x, z in product(_CELLS_AROUND, repeat=2))
            near = tuple(shape for cell in cells for shape in cell.values())
            self._made_for, self._near = middle, self._near if near == self._near else near
        return self._near


def _cell(place: Point) -> _Cell:
    return int(place[0] // _CELL_M), int(place[1] // _CELL_M)
