"""Small pieces that several screens draw: button glyphs, hint bars and meters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Glyph
from ecs_village.ui.canvas import Align, Box, Canvas, Hotspot, around
from ecs_village.ui.control_words import legend
from ecs_village.ui.input_names import Device
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.theme import Rgba

_GLYPH = 28
_FACE_BUTTONS = {"a": theme.GREEN, "b": theme.ZONES[4], "x": theme.BLUE, "y": theme.GOLD}
_POINTING = {"up": 0.0, "right": math.pi / 2, "down": math.pi, "left": -math.pi / 2}


def _is_sign(glyph: Glyph) -> bool:
    return (glyph.name.rpartition("_")[2] in _POINTING and not glyph.name.startswith("num_")) or glyph.name == "start"


def _cap_width(ui: Interface, canvas: Canvas, glyph: Glyph) -> float:
    if _is_sign(glyph) or (glyph.device == Device.MOUSE and glyph.name == "middle"):
        return _GLYPH
    return max(_GLYPH, canvas.measure(legend(ui, glyph), theme.SMALL, True) + 12)


def glyph_width(ui: Interface, canvas: Canvas, glyph: Glyph) -> float:
    hold = canvas.measure(ui.words("controls_hold"), theme.SMALL, True) + 12 if glyph.long else 0
    return hold + _cap_width(ui, canvas, glyph)


def draw_glyph(ui: Interface, canvas: Canvas, glyph: Glyph, x: float, y: float) -> float:
    """A key cap, a pad's round button or a mouse, after "hold" for a long press. Returns its width."""
    whole, cap = glyph_width(ui, canvas, glyph), _cap_width(ui, canvas, glyph)
    box = Box(x + whole - cap, y - _GLYPH / 2, cap, _GLYPH)
    if glyph.long:
        canvas.panel(Box(x, y - 12, whole - cap / 2, 24), theme.GOLD, 8)
        canvas.text(ui.words("controls_hold"), x + 6, y, theme.SMALL, theme.INK, bold=True)
    if glyph.device == Device.MOUSE and (_is_sign(glyph) or glyph.name == "middle"):
        _draw_mouse(canvas, glyph.name, box.middle_x, y)
    else:
        _draw_cap(ui, canvas, glyph, box)
    return whole


def _draw_mouse(canvas: Canvas, part: str, x: float, y: float) -> None:
    canvas.panel(around(x, y, 26, 32), theme.faded(theme.INK, 0.6), 12)
    canvas.panel(around(x, y, 24, 30), theme.ROW_CHOSEN, 11)
    if part.startswith("wheel_"):
        up = part == "wheel_up"
        canvas.panel(around(x, y + (6 if up else -6), 6, 11), theme.RED, 3)
        canvas.sign("triangle", x, y + (-7 if up else 7), 12, theme.INK, 0.0 if up else math.pi)
        return
    for name, side in (("left", -1), ("right", 1)):
        canvas.panel(
            around(x + side * 5.5, y - 5, 9, 14), theme.RED if part == name else theme.faded(theme.GREY, 0.4), 4
        )
    if part == "middle":
        canvas.panel(around(x, y - 5, 7, 14), theme.RED, 3)


def _draw_cap(ui: Interface, canvas: Canvas, glyph: Glyph, box: Box) -> None:
    y, on_pad = box.middle_y, glyph.device == Device.PAD
    face = _FACE_BUTTONS.get(glyph.name) if on_pad else None
    radius = _GLYPH / 2 if on_pad else 6
    canvas.panel(box.grown(1), theme.faded(theme.INK, 0.6), radius + 1)
    canvas.panel(box, face or theme.ROW_CHOSEN, radius)
    part, _, direction = glyph.name.rpartition("_")
    if glyph.name == "start":
        canvas.sign("lines", box.middle_x, y, 16, theme.INK)
    elif not _is_sign(glyph):
        color = theme.WHITE if face and face != theme.GOLD else theme.INK
        canvas.text(legend(ui, glyph), box.middle_x, y, theme.SMALL, color, bold=True, align="centre")
    elif not part:
        canvas.sign("triangle", box.middle_x, y, 14, theme.INK, _POINTING[direction])
    else:
        turn = _POINTING[direction]
        dx, dy = math.sin(turn), -math.cos(turn)
        if part == "dpad":
            for size in ((22, 8), (8, 22)):
                canvas.panel(around(box.middle_x, y, *size), theme.faded(theme.GREY, 0.55), 2)
            canvas.panel(around(box.middle_x + dx * 7, y + dy * 7, 9), theme.INK, 2)
        else:
            canvas.text(
                part[0].upper(), box.middle_x - dx * 3, y - dy * 3, theme.SMALL, theme.INK, bold=True, align="centre"
            )
            canvas.sign("triangle", box.middle_x + dx * 8, y + dy * 9, 8, theme.INK, turn)


@dataclass(frozen=True, slots=True)
class Hint:
    actions: tuple[Action, ...]
    """Clicking the hint, or one of its glyphs, does the same as pressing it."""
    text: str


def _glyphs(screen: Screen, hint: Hint) -> list[tuple[Action, Glyph]]:
    """Actions that share a way in, such as the quick menu, show it once."""
    glyphs = {glyph: action for action in hint.actions if (glyph := screen.ui.inputs.glyph(screen.context, action))}
    return [(action, glyph) for glyph, action in glyphs.items()]


def hint_width(screen: Screen, canvas: Canvas, hint: Hint, size: float = theme.BODY) -> float:
    glyphs = sum(glyph_width(screen.ui, canvas, glyph) + 4 for _, glyph in _glyphs(screen, hint))
    return glyphs + 5 + canvas.measure(hint.text, size)


def draw_hint(screen: Screen, canvas: Canvas, hint: Hint, x: float, y: float, size: float = theme.BODY) -> float:
    width = hint_width(screen, canvas, hint, size)
    if hint.actions:
        canvas.hotspots.append(
            Hotspot(Box(x - 6, y - 18, width + 12, 36), partial(screen.ui.inputs.perform, hint.actions[-1]))
        )
    for action, glyph in _glyphs(screen, hint):
        wide = draw_glyph(screen.ui, canvas, glyph, x, y) + 4
        canvas.hotspots.append(Hotspot(Box(x - 2, y - 18, wide, 36), partial(screen.ui.inputs.perform, action)))
        x += wide
    canvas.text(hint.text, x + 5, y, size, theme.CREAM)
    return width


def draw_hint_bar(
    screen: Screen, canvas: Canvas, hints: Sequence[Hint], x: float, y: float, align: Align = "centre"
) -> None:
    """A row of hints on a dark panel whose top is at y."""
    width = sum(hint_width(screen, canvas, hint) + 24 for hint in hints) + 8
    box = Box(x - {"left": 0.0, "centre": width / 2, "right": width}[align], y, width, 46)
    canvas.panel(box, theme.PANEL, 12)
    left = box.x + 16
    for hint in hints:
        left += draw_hint(screen, canvas, hint, left, box.middle_y) + 24


def draw_meter(canvas: Canvas, box: Box, share: float, color: Rgba = theme.GOLD, track: Rgba = theme.TRACK) -> None:
    canvas.panel(box, track, box.height / 2)
    if share > 0:
        canvas.panel(Box(box.x, box.y, max(box.height, box.width * min(share, 1.0)), box.height), color, box.height / 2)


def stepped(value: int, step: int, values: Sequence[int]) -> int:
    """The next of `values` up or down, from a value that may lie between two."""
    beyond = [each for each in values if (each - value) * step > 0]
    return (beyond[0] if step > 0 else beyond[-1]) if beyond else value
