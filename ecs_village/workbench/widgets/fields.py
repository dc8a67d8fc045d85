"""Widgets that hold a number or a line of text."""

import math
from collections.abc import Callable

from ecs_village.core.geometry import clamp
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, around
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets.buttons import face_color
from ecs_village.workbench.widgets.gui import Gui, Look, Spot
from ecs_village.workbench.widgets.typing import Typable, Typing

_UNITS_A_STEP = 6
_ARROW = 20
_HUGE = 1e12


def _figure(gui: Gui, value: float) -> str:
    """As exact as it is, up to four places."""
    text = f"{value + 0.0:.4f}".rstrip("0").rstrip(".")
    return text.replace(".", gui.ui.words.figure(0.5, 1)[1])


def _tidy(value: float, low: float, high: float, step: float) -> float:
    """A whole step gives whole numbers."""
    value = clamp(value, low, high)
    return round(value) if isinstance(step, int) else round(value, 6)


def _snapped(value: float, step: float) -> float:
    return round(value / step) * step


def _setter(
    value: float, low: float, high: float, step: float, change: Callable[[float], None]
) -> Callable[[float], None]:
    def set_to(new: float) -> None:
        if (new := _tidy(new, low, high, step)) != value:
            change(new)

    return set_to


def _typed_number(gui: Gui, value: float, set_to: Callable[[float], None]) -> Typable:
    def enter(text: str) -> None:
        try:
            typed = float(text.replace(",", "."))
        except ValueError:
            typed = math.nan
        if abs(typed) < _HUGE:
            set_to(typed)
        else:
            gui.ui.notices.post(gui.ui.words("bench_not_a_number", text=text[:40]), good=False)
            gui.ui.host.cue("denied")

    return Typable(_figure(gui, value), enter)


def _typing_in(gui: Gui, look: Look) -> Typing | None:
    return gui.typing if gui.typing and gui.typing.key == look.key else None


def _draw_typing(gui: Gui, box: Box, typing: Typing, left: float = 10) -> None:
    canvas, text, room = gui.canvas, typing.text, box.width - left - 10
    canvas.panel(box, theme.WHITE, 8)
    canvas.panel(box, theme.INK, 8, border=2)
    caret = canvas.measure(text[: typing.caret], theme.SMALL)
    x = box.x + left - max(0.0, caret - room)
    with canvas.clipped(Box(box.x + left - 3, box.y, room + 8, box.height)):
        if typing.selected and text:
            wide = canvas.measure(text, theme.SMALL)
            canvas.panel(Box(x - 2, box.middle_y - 11, wide + 4, 22), theme.faded(theme.GOLD, 0.6), 4)
        elif gui.seconds % 1 < 0.6:
            canvas.panel(Box(x + caret, box.middle_y - 10, 2, 20), theme.INK)
        canvas.text(text, x, box.middle_y, theme.SMALL, theme.INK)


def text_field(
    gui: Gui,
    box: Box,
    key: str,
    text: str,
    change: Callable[[str], None],
    *,
    placeholder: str = "",
    live: bool = False,
    sign: str = "",
    keys: Callable[[str], bool] | None = None,
    enabled: bool = True,
    faint: bool = False,
    tip: str = "",
) -> None:
    """`change` is called on Enter or on leaving it, or at each letter if it is `live`."""
    canvas, left = gui.canvas, 34 if sign else 10
    look = gui.add(Spot(key, box, typable=Typable(text, change, live) if enabled else None, keys=keys, tip=tip))
    if typing := _typing_in(gui, look):
        _draw_typing(gui, box, typing, left)
    else:
        canvas.panel(box, theme.WHITE if enabled else theme.ROW, 8)
        canvas.panel(box, theme.faded(theme.GREY, 0.9 if look.hovered else 0.4), 8, border=1.5)
    if not (typing and typing.text):
        color = theme.INK if text and enabled and not faint else theme.GREY
        shown = placeholder if typing or not text else text
        canvas.text(
            shown, box.x + left + (3 if typing else 0), box.middle_y, theme.SMALL, color, width=box.width - left - 8
        )
    if sign:
        canvas.sign(sign, box.x + 18, box.middle_y, 16, theme.GREY)


def number(
    gui: Gui,
    box: Box,
    key: str,
    value: float,
    change: Callable[[float], None],
    *,
    low: float = -math.inf,
    high: float = math.inf,
    step: float = 1,
    unit: str = "",
    enabled: bool = True,
    faint: bool = False,
    tip: str = "",
) -> None:
    """Dragged sideways, stepped by its arrows, or clicked and typed. A `step` that is an int keeps it whole."""
    canvas, set_to = gui.canvas, _setter(value, low, high, step, change)

    def press(_: Pointer) -> None:
        gui.grabbed = value

    def drag(pointer: Pointer) -> None:
        if pointer.dragged and not gui.typing:
            steps = round((pointer.pixel[0] - pointer.start[0]) / pointer.scale / _UNITS_A_STEP)
            set_to(gui.grabbed + steps * step)

    def adjust(by: int) -> None:
        gui.ui.host.cue("move")
        set_to(value + by * step * (10 if gui.pointer.shift else 1))

    live = Spot(key, box, None, press, drag, adjust=adjust, typable=_typed_number(gui, value, set_to), tip=tip)
    look = gui.add(live if enabled else Spot(key, box, tip=tip))
    if typing := _typing_in(gui, look):
        _draw_typing(gui, box, typing)
        return
    canvas.panel(box, face_color(look, enabled), 8)
    arrows = enabled and box.width >= 96
    for side in (-1, 1) if arrows else ():
        end = around(box.middle_x + side * (box.width - _ARROW) / 2, box.middle_y, _ARROW, box.height)
        name = f"{look.key} {'more' if side > 0 else 'less'}"
        hovered = gui.add(Spot(name, end, press=lambda _, side=side: adjust(side))).hovered  # type: ignore[misc]
        canvas.sign(
            "triangle", end.middle_x, end.middle_y, 11, theme.INK if hovered else theme.GREY, side * math.pi / 2
        )
    text, color = f"{_figure(gui, value)} {unit}".strip(), theme.INK if enabled and not faint else theme.GREY
    room = box.width - (2 * _ARROW if arrows else 8)
    canvas.text(text, box.middle_x, box.middle_y, theme.SMALL, color, align="centre", width=room)


def slider(
    gui: Gui,
    box: Box,
    key: str,
    value: float,
    low: float,
    high: float,
    change: Callable[[float], None],
    *,
    step: float = 0.1,
    unit: str = "",
    show: Callable[[float], str] | None = None,
    enabled: bool = True,
    tip: str = "",
) -> None:
    """`show` words the value, in place of its figure and unit."""
    canvas, set_to = gui.canvas, _setter(value, low, high, step, change)

    def drag(pointer: Pointer) -> None:
        set_to(_snapped(low + (pointer.place[0] - box.x) / box.width * (high - low), step))

    def adjust(by: int) -> None:
        gui.ui.host.cue("move")
        set_to(_snapped(value + by * max(step, (high - low) / 100), step))

    look = gui.add(Spot(key, box, None, drag, drag, adjust=adjust, tip=tip) if enabled else Spot(key, box, tip=tip))
    filled = box.width * clamp((value - low) / ((high - low) or 1), 0.0, 1.0)
    canvas.panel(box, theme.ROW_CHOSEN if enabled and (look.hovered or look.focused) else theme.ROW, 8)
    with canvas.clipped(Box(box.x, box.y, filled, box.height)):
        canvas.panel(box, theme.faded(theme.GOLD, 1.0 if enabled else 0.4), 8)
    grip = clamp(box.x + filled, box.x + 4, box.right - 4)
    for y in (box.y + 3, box.bottom - 3):  # the middle is left for the figure
        canvas.panel(around(grip, y, 5, 8), theme.INK if enabled else theme.GREY, 2)
    text = show(value) if show else f"{_figure(gui, value)} {unit}".strip()
    color = theme.INK if enabled else theme.GREY
    canvas.text(text, box.middle_x, box.middle_y, theme.SMALL, color, align="centre", width=box.width - 8)
