"""Shelves: rows of cells that scroll, and how a cursor steps about them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from ecs_village.core.geometry import clamp
from ecs_village.sim.gear.items import Item
from ecs_village.ui.bag.tiles import SIDE, Tile
from ecs_village.ui.canvas import Box

COLUMNS, PITCH, MARGIN, TOP = 5, 72, 19, 70
WIDTH, HEIGHT = 2 * MARGIN + (COLUMNS - 1) * PITCH + SIDE, 572
HIGHEST, _LOWEST = TOP - 8, HEIGHT - 15
"""Between these, what scrolls is shown."""
HEADING_PITCH = 24
_UNPLACED = Box(0, 0, WIDTH, HEIGHT)

Place = tuple[str, Hashable]
"""The kind of a cell, and which one of that kind."""


@dataclass(frozen=True, slots=True)
class Cell:
    place: Place
    box: Box
    """From the top left of its shelf."""
    tile: Tile | None = None
    item: Item | None = None


@dataclass(slots=True, eq=False)
class Shelf:
    rows: list[list[Cell]] = field(default_factory=list)
    box: Box = _UNPLACED
    """Where it was last drawn."""
    scroll: float = 0.0
    wanted_scroll: float = 0.0

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def most_scroll(self) -> float:
        bottom = self.rows[-1][0].box.bottom if self.rows else 0.0
        return max(0.0, bottom - _LOWEST)

    def shown(self, box: Box) -> Box:
        return Box(self.box.x + box.x, self.box.y + box.y - self.scroll, box.width, box.height)

    def showing(self, box: Box) -> float:
        """From 0 to 1. What scrolls out fades, since nothing on a canvas is clipped."""
        if not self.most_scroll:
            return 1.0
        top, bottom = box.y - self.scroll - HIGHEST, _LOWEST - (box.bottom - self.scroll)
        return clamp(1 + (min(top, bottom) + 6) / 12, 0.0, 1.0)

    def reveal(self, cell: Cell) -> None:
        least, most = cell.box.bottom - _LOWEST, cell.box.y - HIGHEST - HEADING_PITCH
        self.wanted_scroll = clamp(clamp(self.wanted_scroll, least, most), 0.0, self.most_scroll)


def cell_box(column: int, y: float, height: float = SIDE) -> Box:
    return Box(MARGIN + column * PITCH, y, SIDE, height)


def stepped(shelves: Sequence[Shelf], shelf: Shelf, cell: Cell, right: int, down: int, column_x: float) -> Cell:
    """Up and down go round a shelf, near `column_x`. Left and right go round all the shelves."""
    index = next(index for index, row in enumerate(shelf.rows) if cell in row)
    if down:
        row = shelf.rows[(index + down) % len(shelf.rows)]
        return min(row, key=lambda each: max(each.box.x - column_x, column_x - each.box.right))
    row = shelf.rows[index]
    if 0 <= (column := row.index(cell) + right) < len(row):
        return row[column]
    filled = [each for each in shelves if each.rows]
    other = filled[(filled.index(shelf) + right) % len(filled)]
    y = cell.box.middle_y - shelf.wanted_scroll + other.wanted_scroll
    row = min(other.rows, key=lambda each: max(each[0].box.y - y, y - each[0].box.bottom))
    return row[0 if right > 0 else -1]
