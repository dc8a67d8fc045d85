"""Panels, rows, columns and scrolling, and the text that stands in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets.gui import Gui, Scrolled, Spot

ROW, GAP = 32, 6
_BAR, _NOTCH, _LINE = 12, 57, 22
_JUST_BEYOND = 150
"""What lies this near is drawn although it is out of sight, so that the focus can move on to it."""


class Rows:
    """Hands out boxes down a column."""

    def __init__(self, box: Box, offset: float = 0.0) -> None:
        self.box, self.y = box, box.y - offset

    def next(self, height: float = ROW) -> Box:
        box = Box(self.box.x, self.y, self.box.width, height)
        self.y += height + GAP
        return box

    def skip(self, height: float) -> None:
        self.y += height

    def rest(self) -> Box:
        return self.next(max(0.0, self.box.bottom - self.y))

    def shows(self, box: Box) -> bool:
        return box.bottom > self.box.y - _JUST_BEYOND and box.y < self.box.bottom + _JUST_BEYOND


def split(box: Box, shares: int | Sequence[float]) -> list[Box]:
    """Side by side."""
    shares = [1.0] * shares if isinstance(shares, int) else shares
    unit, x, boxes = (box.width - GAP * (len(shares) - 1)) / (sum(shares) or 1), box.x, []
    for share in shares:
        boxes.append(Box(x, box.y, share * unit, box.height))
        x += share * unit + GAP
    return boxes


def panel(gui: Gui, box: Box, title: str = "") -> Box:
    """Returns the room inside it."""
    gui.canvas.panel(box.grown(2), theme.SHADOW, 16)
    gui.canvas.panel(box, theme.CREAM, 14)
    gui.add(Spot("panel", box))
    inner = box.grown(-12)
    if not title:
        return inner
    gui.canvas.text(title, inner.x + 3, inner.y + 13, theme.ROW_TEXT, theme.INK, bold=True, width=inner.width - 6)
    return Box(inner.x, inner.y + 34, inner.width, inner.height - 34)


@contextmanager
def scroll(gui: Gui, key: str, box: Box) -> Iterator[Rows]:
    scrolled = gui.scrolls.setdefault(key, Scrolled(box))
    scrolled.box = box.grown(3)
    scrolled.move_to(scrolled.offset)
    gui.add(Spot(f"{key} scroll", box, wheel=lambda notches: scrolled.move_to(scrolled.offset - notches * _NOTCH)))
    bar = _BAR if scrolled.length > scrolled.box.height else 0
    rows, outer = Rows(Box(box.x, box.y, box.width - bar, box.height), scrolled.offset), gui.within
    top, gui.within = rows.y, scrolled
    with gui.canvas.clipped(scrolled.box):
        yield rows
    scrolled.length, gui.within = rows.y - top, outer
    if scrolled.length > scrolled.box.height:
        _draw_bar(gui, key, scrolled, Box(box.right - _BAR + 3, box.y, _BAR, box.height))


def _draw_bar(gui: Gui, key: str, scrolled: Scrolled, track: Box) -> None:
    length = min(track.height - 1, max(28.0, track.height * scrolled.box.height / scrolled.length))
    travel, hidden = track.height - length, scrolled.length - scrolled.box.height
    thumb = Box(track.x + 3, track.y + travel * min(1.0, scrolled.offset / hidden), 7, length)

    def drag(pointer: Pointer) -> None:
        scrolled.move_to((pointer.place[1] - gui.grabbed - track.y) / travel * hidden)

    def press(pointer: Pointer) -> None:
        along = pointer.place[1] - thumb.y
        gui.grabbed = along if 0 <= along <= length else length / 2
        drag(pointer)

    look = gui.add(Spot(f"{key} bar", track, press=press, drag=drag))
    gui.canvas.panel(Box(thumb.x, track.y, thumb.width, track.height), theme.ROW, 4)
    gui.canvas.panel(thumb, theme.INK if look.hovered else theme.GREY, 4)


def heading(gui: Gui, rows: Rows, text: str) -> None:
    box = rows.next(26)
    gui.canvas.text(text, box.x + 3, box.middle_y + 2, theme.BODY, theme.GREEN_INK, bold=True, width=box.width - 6)


def paragraph(gui: Gui, rows: Rows, text: str, color: theme.Rgba = theme.GREY) -> None:
    lines = gui.canvas.wrapped(text, theme.SMALL, rows.box.width - 6)
    box = rows.next(len(lines) * _LINE)
    for index, line in enumerate(lines if rows.shows(box) else ()):
        gui.canvas.text(line, box.x + 3, box.y + (index + 0.5) * _LINE, theme.SMALL, color)


def labelled(gui: Gui, box: Box, label: str, share: float = 0.4, *, tip: str = "") -> Box:
    """Writes the label at the left, and returns the rest of the box."""
    left, right = split(box, (share, 1 - share))
    if tip or gui.canvas.measure(label, theme.SMALL) > left.width - 3:
        gui.add(Spot(f"{label} label", left, tip=tip or label))
    gui.canvas.text(label, left.x + 3, left.middle_y, theme.SMALL, theme.INK, width=left.width - 3)
    return right
