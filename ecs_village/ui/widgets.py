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

_GLYPH, _CROSS, _ARM, _STICK = 28, 31, 11, 40
_FACE_BUTTONS = {"a": theme.GREEN, "b": theme.ZONES[4], "x": theme.BLUE, "y": theme.GOLD}
_POINTING = {"up": 0.0, "right": math.pi / 2, "down": math.pi, "left": -math.pi / 2}


def _ways(glyph: Glyph) -> list[str]:
    """Several directions of one stick or D-pad are drawn as one glyph, named like `dpad_left+right`."""
    return [way for way in glyph.name.rpartition("_")[2].split("+") if way in _POINTING]


def _is_sign(glyph: Glyph) -> bool:
    return (bool(_ways(glyph)) and not glyph.name.startswith("num_")) or glyph.name == "start"


def _cap_width(ui: Interface, canvas: Canvas, glyph: Glyph) -> float:
    if glyph.device == Device.PAD and _ways(glyph):
        return _CROSS if glyph.name.startswith("dpad") else _STICK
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
    elif glyph.device == Device.PAD and (ways := _ways(glyph)):
        part = glyph.name.partition("_")[0]
        (_draw_dpad if part == "dpad" else partial(_draw_stick, part[0].upper()))(canvas, ways, box.middle_x, y)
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


def _draw_dpad(canvas: Canvas, ways: list[str], x: float, y: float) -> None:
    for margin, color in ((1, theme.faded(theme.INK, 0.6)), (0, theme.ROW_CHOSEN)):
        for size in ((_CROSS, _ARM), (_ARM, _CROSS)):
            canvas.panel(around(x, y, *size).grown(margin), color, 2 + margin)
    for turn in (_POINTING[way] for way in ways):
        dx, dy = math.sin(turn), -math.cos(turn)
        canvas.panel(around(x + dx * 10, y + dy * 10, _ARM), theme.ZONES[4], 2)
        canvas.sign("triangle", x + dx * 10, y + dy * 10, 9, theme.INK, turn)


def _draw_stick(letter: str, canvas: Canvas, ways: list[str], x: float, y: float) -> None:
    cap = around(x, y, _STICK, _CROSS)
    canvas.panel(cap.grown(1), theme.faded(theme.INK, 0.6), _CROSS / 2 + 1)
    canvas.panel(cap, theme.ROW_CHOSEN, _CROSS / 2)
    turns = [_POINTING[way] for way in ways]
    alone = len(turns) == 1  # then its arrow stands beside the letter, where it can be large
    canvas.text(letter, x - 8 * alone, y, theme.SMALL, theme.INK, bold=True, align="centre")
    for turn in turns:
        dx, dy = (7, 0) if alone else (math.sin(turn) * 12.5, -math.cos(turn) * 11)
        canvas.sign("triangle", x + dx, y + dy, 15 if alone else 10 if abs(dx) > 1 else 8, theme.RED, turn)


def _draw_cap(ui: Interface, canvas: Canvas, glyph: Glyph, box: Box) -> None:
    y, on_pad = box.middle_y, glyph.device == Device.PAD
    face = _FACE_BUTTONS.get(glyph.name) if on_pad else None
    radius = _GLYPH / 2 if on_pad else 6
    canvas.panel(box.grown(1), theme.faded(theme.INK, 0.6), radius + 1)
    canvas.panel(box, face or theme.ROW_CHOSEN, radius)
    if glyph.name == "start":
        canvas.sign("lines", box.middle_x, y, 16, theme.INK)
    elif not _is_sign(glyph):
        color = theme.WHITE if face and face != theme.GOLD else theme.INK
        canvas.text(legend(ui, glyph), box.middle_x, y, theme.SMALL, color, bold=True, align="centre")
    else:
        canvas.sign("triangle", box.middle_x, y, 14, theme.INK, _POINTING[_ways(glyph)[0]])


@dataclass(frozen=True, slots=True)
class Hint:
    actions: tuple[Action, ...]
    """Clicking the hint, or one of its glyphs, does the same as pressing it."""
    text: str


def _glyphs(screen: Screen, hint: Hint) -> list[tuple[Action, Glyph]]:
    """Actions that share a way in, such as the quick menu, show it once."""
    glyphs = {glyph: action for action in hint.actions if (glyph := screen.ui.inputs.glyph(screen.context, action))}
    sticks = {(glyph.name.partition("_")[0], glyph.long) for glyph in glyphs}
    if len(sticks) == 1 and all(glyph.device == Device.PAD and _ways(glyph) for glyph in glyphs):
        (part, long), ways = sticks.pop(), "+".join(_ways(glyph)[0] for glyph in glyphs)
        return [(hint.actions[-1], Glyph(f"{part}_{ways}", Device.PAD, long))]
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
