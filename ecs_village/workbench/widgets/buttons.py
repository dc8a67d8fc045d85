"""Widgets that are pressed: buttons, toggles, strips of tools and the face of a list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, around
from ecs_village.workbench.widgets.gui import Gui, Look, Spot
from ecs_village.workbench.widgets.layout import GAP, split

_SIGN = 18


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    label: str
    sign: str = ""
    tip: str = ""
    enabled: bool = True


def pressable(gui: Gui, key: str, box: Box, press: Callable[[], None], enabled: bool = True, tip: str = "") -> Look:
    def click() -> None:
        gui.ui.host.cue("choose" if enabled else "denied")
        if enabled:
            press()

    return gui.add(Spot(key, box, click=click, tip=tip))


def face_color(look: Look, enabled: bool = True) -> theme.Rgba:
    if enabled and look.held:
        return theme.mixed(theme.ROW, theme.GOLD, 0.6)
    return theme.ROW_CHOSEN if enabled and (look.hovered or look.focused) else theme.ROW


def button_width(gui: Gui, label: str, sign: str = "") -> float:
    return gui.canvas.measure(label, theme.SMALL, True) + 24 + (_SIGN + 6 if sign else 0) if label else 36


def button(
    gui: Gui,
    box: Box,
    label: str,
    press: Callable[[], None],
    *,
    sign: str = "",
    chosen: bool = False,
    enabled: bool = True,
    key: str = "",
    tip: str = "",
) -> None:
    """A tall one has its sign above its label, and a narrow one only its sign."""
    canvas, wide = gui.canvas, gui.canvas.measure(label, theme.SMALL, True)
    stacked = bool(sign and label) and box.height >= 48
    room = box.width - 8 - (_SIGN + 6 if sign and not stacked else 0)
    look = pressable(gui, key or label or tip or sign, box, press, enabled, tip or (label if wide > room else ""))
    canvas.panel(box, theme.INK if chosen else face_color(look, enabled), 8)
    if look.hovered and enabled and not chosen:
        canvas.panel(box, theme.faded(theme.GREY, 0.6), 8, border=1.5)
    color = theme.CREAM if chosen else theme.INK if enabled else theme.faded(theme.GREY, 0.7)
    x, y = box.middle_x, box.middle_y
    if sign and (not label or (room < min(wide, 36) and not stacked)):
        canvas.sign(sign, x, y, _SIGN, color)
        return
    if stacked:
        canvas.sign(sign, x, y - 10, _SIGN + 2, color)
        y += 13
    elif sign:
        canvas.sign(sign, x - min(wide, room) / 2 - 3, y, _SIGN, color)
        x += _SIGN / 2 + 3
    canvas.text(label, x, y, theme.SMALL, color, bold=True, align="centre", width=room)


def toggle(
    gui: Gui,
    box: Box,
    label: str,
    value: bool,
    change: Callable[[bool], None],
    *,
    enabled: bool = True,
    key: str = "",
    tip: str = "",
) -> None:
    canvas, look = gui.canvas, pressable(gui, key or label, box, partial(change, not value), enabled, tip)
    if enabled and (look.hovered or look.focused):
        canvas.panel(box, theme.ROW_CHOSEN, 8)
    color = theme.INK if enabled else theme.GREY
    canvas.text(label, box.x + 3, box.middle_y, theme.SMALL, color, width=max(0.0, box.width - 54))
    track = around(box.right - 24 if label else box.x + 24, box.middle_y, 42, 22)
    canvas.panel(track, theme.faded(theme.GREEN if value else theme.GREY, 1.0 if enabled and value else 0.45), 11)
    canvas.panel(around(track.middle_x + (10 if value else -10), track.middle_y, 16), theme.WHITE, 8)


def strip(
    gui: Gui, box: Box, options: Sequence[Option], chosen: str | None, choose: Callable[[str], None], *, key: str = ""
) -> None:
    """One of a few: side by side, or downwards in a tall box."""
    pitch = (box.height + GAP) / max(1, len(options))
    downwards = [Box(box.x, box.y + index * pitch, box.width, pitch - GAP) for index in range(len(options))]
    widths = [button_width(gui, each.label, each.sign if box.height < 48 else "") for each in options]
    for each, place in zip(options, downwards if box.height > box.width else split(box, widths), strict=True):
        own = f"{key} {each.id}" if key else ""
        press, on = partial(choose, each.id), each.id == chosen
        button(gui, place, each.label, press, sign=each.sign, chosen=on, enabled=each.enabled, key=own, tip=each.tip)


def dropdown(
    gui: Gui,
    box: Box,
    key: str,
    shown: str,
    open_it: Callable[[], None],
    *,
    model: str = "",
    enabled: bool = True,
    faint: bool = False,
    tip: str = "",
) -> None:
    """`faint` is for a value that is only inherited, or for none."""
    canvas, left = gui.canvas, box.x + (box.height + 4 if model else 10)
    room = box.right - 26 - left
    tip = tip or (shown if canvas.measure(shown, theme.SMALL) > room else "")
    look = pressable(gui, key, box, open_it, enabled, tip)
    canvas.panel(box, face_color(look, enabled), 8)
    if model:
        canvas.icon(model, box.x + box.height / 2 + 2, box.middle_y, box.height - 6)
    canvas.text(shown, left, box.middle_y, theme.SMALL, theme.GREY if faint or not enabled else theme.INK, width=room)
    canvas.sign("triangle", box.right - 15, box.middle_y, 11, theme.GREY, math.pi)
