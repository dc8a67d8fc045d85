"""The pieces of the level editor's screen that are not any tool's own."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.motion import shake
from ecs_village.workbench.level.tool import Tool
from ecs_village.workbench.widgets import GAP, Gui, button, panel

STRIP, _BUTTON = 96, 56


class Snug:
    """A panel that ends where the scrolling list at its foot does, to hide as little of the view as it can."""

    def __init__(self) -> None:
        self._heights: dict[str, float] = {}

    def draw(self, gui: Gui, key: str, room: Box, title: str, fill: Callable[[Gui, Box], None]) -> None:
        box = Box(room.x, room.y, room.width, min(room.height, self._heights.get(key, room.height)))
        inner, before = panel(gui, box, title), len(gui.spots)
        fill(gui, inner)
        drawn = (name.removesuffix(" scroll") for name in list(gui.spots)[before:] if name.endswith(" scroll"))
        last = (gui.scrolls[name] for name in drawn if abs(gui.scrolls[name].box.bottom - inner.bottom) < 4)
        scrolled = next(last, None)
        spare = scrolled.box.height - scrolled.length if scrolled else -math.inf
        self._heights[key] = min(room.height, box.height - spare + 1)


def draw_strip(
    gui: Gui, area: Box, tools: Mapping[str, Tool], held: Tool, use: Callable[[str], None], counts: Mapping[str, int]
) -> None:
    """Each button has its key, and a red badge if it has a count."""
    words, canvas = gui.ui.words, gui.canvas
    pitch = min(_BUTTON + GAP, (area.height - GAP) / len(tools))
    panel(gui, Box(area.x, area.y, STRIP, pitch * len(tools) + GAP))
    for index, (name, tool) in enumerate(tools.items()):
        box = Box(area.x + GAP, area.y + GAP + index * pitch, STRIP - 2 * GAP, pitch - GAP)
        label, tip, chosen = words(f"level_tool_{name}"), words(f"level_tool_{name}_about"), tool is held
        button(gui, box, label, partial(use, name), sign=tool.sign, chosen=chosen, key=f"tool_{name}", tip=tip)
        canvas.text(str(index + 1), box.x + 6, box.y + 12, 13, theme.ROW if chosen else theme.GREY)
        if count := counts.get(name):
            x, y = box.right - 14, box.y + 14
            canvas.panel(around(x, y, 22), theme.RED, 11)
            canvas.text(str(min(count, 99)), x, y, 14, theme.WHITE, bold=True, align="centre")


def draw_status(canvas: Canvas, lane: Box, text: str, *, good: bool, shaken_s: float = math.inf) -> None:
    """At the foot of the lane."""
    lines = canvas.wrapped(text, theme.BODY, lane.width - 76, 3) or [""]
    width, height = max(canvas.measure(line, theme.BODY) for line in lines) + 64, 16 + 24 * len(lines)
    box = around(lane.middle_x + shake(shaken_s, 12) * canvas.motion, lane.bottom - height / 2, width, height)
    canvas.panel(box.grown(2), theme.SHADOW, 22)
    canvas.panel(box, theme.CREAM if good else theme.RED, 20)
    canvas.sign("diamond" if good else "cross", box.x + 24, box.middle_y, 15, theme.GREEN_INK if good else theme.WHITE)
    for index, line in enumerate(lines):
        canvas.text(line, box.x + 44, box.y + 20 + 24 * index, theme.BODY, theme.INK if good else theme.WHITE)
