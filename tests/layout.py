"""Finds text that is off screen, cut short, on other text, under a panel, or spilling out of its own."""

import re
from unittest.mock import patch

from ecs_village.ui import screen, theme
from ecs_village.ui.atlas import Atlas
from ecs_village.ui.canvas import Box, Canvas, Label
from ecs_village.ui.maps import wayfinding

_SLACK = 1.5
"""Letters are drawn at whole pixels, so a line's width is not quite in proportion."""
_ATLAS = Atlas(2048)


class _Noting(Canvas):
    """Notes text and panels in the order they are drawn, and skips pictures, which are slow."""

    last = None

    def __init__(self, assets, _atlas, *others, **options):
        super().__init__(assets, _ATLAS, *others, **options)
        self.drawn, self.cut = [], set()
        _Noting.last = self

    def kept(self, name, stamp, draw):
        return draw()

    def panel(self, box, color, radius=0.0, *, border=0.0, turn=0.0):
        if color[3] * self.opacity > 0.7 and not (border or turn) and min(box.width, box.height) > theme.SMALL:
            self.drawn.append(box)

    def shortened(self, text, size, bold, width):
        short = super().shortened(text, size, bold, width)
        if short != text:
            self.cut.add(short)
        return short

    def text(self, *arguments, **options):
        wide = super().text(*arguments, **options)
        self.drawn.append(self.labels[-1])
        return wide

    def _nothing(self, *_, **__):
        return True

    sign = stamps = icon = sticker = has_sticker = _nothing


def _overlap(one: Box, other: Box) -> bool:
    wide = min(one.right, other.right) - max(one.x, other.x)
    return min(wide, min(one.bottom, other.bottom) - max(one.y, other.y)) > _SLACK


def _within(inner: Box, outer: Box) -> bool:
    outer = outer.grown(_SLACK)
    return outer.holds((inner.x, inner.y)) and outer.holds((inner.right, inner.bottom))


def _faults_of(canvas, index, label, ids):
    box, before, after = label.box, canvas.drawn[:index], canvas.drawn[index + 1 :]
    if not _within(box, window := Box(0, 0, canvas.width, canvas.height)):
        yield "is off screen"
    if label.text in canvas.cut:
        yield "is cut short"
    if box.height < theme.SMALL:
        yield "is too small"
    if re.search(r"[{}]" if ids else r"[{}_]|base:", label.text):
        yield "shows an id or an unfilled gap"
    for other in after:
        if isinstance(other, Label) and other.text and _overlap(box, other.box):
            yield f"is under {other.text!r}"
            break
        if isinstance(other, Box) and _overlap(box, other):
            yield "is under a panel"
            break
    behind = [each for each in before if isinstance(each, Box) and each.holds((box.middle_x, box.middle_y))]
    if behind and not _within(box, behind[-1]):
        yield "spills out of its panel"
    if any(not _within(each, window) for each in behind if each.width < canvas.width):
        yield "is on a panel that is off screen"


def layout_faults(ui, size, *, ids=False):
    """Draws the interface as it stands. Markers float wherever their places are, so are left out. `ids` allows ids."""
    with patch.object(screen, "Canvas", _Noting), patch.object(wayfinding, "draw_markers"):
        ui.draw(size)
    canvas = _Noting.last
    shown = {id(label) for label in canvas.labels if label.text}
    return [
        f"{label.text!r} {fault}"
        for index, label in enumerate(canvas.drawn)
        if id(label) in shown
        for fault in _faults_of(canvas, index, label, ids)
    ]
