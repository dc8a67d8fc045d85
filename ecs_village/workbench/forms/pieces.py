"""How a form's labels, headers and small buttons look."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.widgets import GAP, Gui, Spot, dropdown
from ecs_village.workbench.widgets.buttons import face_color, pressable

_TOOL, _TOGGLE = 26, 48
_LABEL_SHARE, _LEAST_CONTROL = 0.4, 112


@dataclass(frozen=True, slots=True)
class Tool:
    key: str
    sign: str
    tip: str
    act: Callable[[], None]


def without_tools(box: Box, tools: Sequence[Tool | None]) -> tuple[Box, Box]:
    width = len(tools) * _TOOL
    return Box(box.x, box.y, box.width - width - 2, box.height), Box(box.right - width, box.y, width, box.height)


def draw_tools(gui: Gui, box: Box, tools: Sequence[Tool | None]) -> None:
    for index, tool in enumerate(tools):
        if tool is None:
            continue
        place = Box(box.x + index * _TOOL, box.y, _TOOL, box.height)
        look = pressable(gui, tool.key, place, tool.act, tip=tool.tip)
        if look.hovered:
            gui.canvas.panel(place, theme.ROW, 8)
        gui.canvas.sign(tool.sign, place.middle_x, place.middle_y, 15, theme.INK if look.hovered else theme.GREY)


def label(gui: Gui, box: Box, text: str, tip: str, *, whole: bool, narrow: bool) -> Box | None:
    """Gives what is left for the value, unless the label has the whole box. A long label takes what it can."""
    wanted = gui.canvas.measure(text, theme.SMALL) + 3
    most = box.width - GAP - (_TOGGLE if narrow else _LEAST_CONTROL)
    width = box.width if whole else most if narrow else max(min(wanted, most), box.width * _LABEL_SHARE)
    gui.add(
        Spot(f"{text} label", Box(box.x, box.y, width, box.height), tip=f"{text}\n{tip}" if wanted > width else tip)
    )
    gui.canvas.text(text, box.x + 3, box.middle_y, theme.SMALL, theme.INK, width=width - 2)
    return None if whole else Box(box.x + width + GAP, box.y, box.width - width - GAP, box.height)


def header(
    gui: Gui, box: Box, key: str, text: str, summary: str, unfolded: bool | None, act: Callable[[], None], tip: str
) -> None:
    """`unfolded` is None where there is nothing to unfold."""
    canvas, look = gui.canvas, pressable(gui, key, box, act, tip=tip)
    canvas.panel(box, theme.mixed(face_color(look), theme.GREEN, 0.16 if text else 0.0), 8)
    if unfolded is not None:
        canvas.sign("triangle", box.x + 13, box.middle_y, 11, theme.INK, math.pi if unfolded else math.pi / 2)
    x = box.x + 25
    if text:
        x += canvas.text(text, x, box.middle_y, theme.SMALL, theme.INK, bold=True, width=box.right - x - 4) + 8
    if summary and box.right - x > 40:
        canvas.text(summary, x, box.middle_y, theme.SMALL, theme.GREY if text else theme.INK, width=box.right - x - 6)


def rail(gui: Gui, x: float, top: float, bottom: float, within: Box) -> None:
    """Down the side of what a part holds."""
    top, bottom = max(top, within.y - GAP), min(bottom, within.bottom + GAP)
    if bottom > top:
        gui.canvas.panel(Box(x + 2, top, 2, bottom - top), theme.faded(theme.GREEN, 0.45), 1)


def vacancy(gui: Gui, box: Box, key: str, text: str, act: Callable[[], None], tip: str) -> None:
    """For a field that holds nothing."""
    look = pressable(gui, key, box, act, tip=tip)
    gui.canvas.panel(box, theme.faded(theme.GREY, 0.9 if look.hovered else 0.3), 8, border=1.5)
    gui.canvas.text(text, box.middle_x, box.middle_y, theme.SMALL, theme.GREY, align="centre", width=box.width - 8)


def link(gui: Gui, box: Box, key: str, text: str, act: Callable[[], None]) -> None:
    color = theme.INK if pressable(gui, key, box, act).hovered else theme.GREEN_INK
    gui.canvas.text(text, box.x + 3, box.middle_y, theme.SMALL, color, bold=True, width=box.width - 6)


def word(gui: Gui, box: Box, key: str, shown: str, ask: Callable[[], None]) -> None:
    dropdown(gui, without_tools(box, [None])[0], key, shown, ask)
