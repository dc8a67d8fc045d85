"""Where the parts of a dialog go: side by side, or one above the other in a tall, narrow window."""

from dataclasses import dataclass

from ecs_village.ui.canvas import Box, Canvas, around

ROOM, TALL_ROOM = (1060, 672), (690, 1200)
_LIST_HEIGHT = 420


@dataclass(frozen=True, slots=True)
class Layout:
    sheet: Box
    rows: Box
    pane: Box
    stacked: bool

    def tabs(self, title_width: float) -> Box:
        sheet = self.sheet
        if self.stacked:
            return Box(sheet.x + 16, sheet.y + 76, sheet.width - 32, 38)
        return Box(sheet.x + title_width + 60, sheet.y + 22, sheet.width - title_width - 86, 38)


def lay_out(canvas: Canvas, slide: float, *, tabbed: bool) -> Layout:
    """It leaves room for the stock bar above and the hints below."""
    stacked = canvas.width < ROOM[0] - 1
    head = 132 if stacked and tabbed else 86
    width, height = (660, head + 2 * _LIST_HEIGHT + 44) if stacked else (940, head + _LIST_HEIGHT + 30)
    middle = min(canvas.height / 2, canvas.height - height / 2 - (124 if stacked else 70))
    sheet = around(canvas.width / 2, middle + slide, width, height)
    rows = Box(sheet.x + 30, sheet.y + head, 600 if stacked else 380, _LIST_HEIGHT)
    if stacked:
        return Layout(sheet, rows, Box(rows.x, rows.bottom + 18, rows.width, _LIST_HEIGHT), stacked)
    return Layout(sheet, rows, Box(rows.right + 24, rows.y, 480, _LIST_HEIGHT), stacked)
