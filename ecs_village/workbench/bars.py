"""The bar of shortcuts along the foot of an editor."""

from collections.abc import Sequence
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import Glyph
from ecs_village.ui.canvas import Box
from ecs_village.ui.input_names import Device
from ecs_village.ui.widgets import draw_glyph, glyph_width
from ecs_village.workbench.widgets import Gui, Shortcut, Spot

_SPACE = 18


def _glyphs(shortcut: Shortcut) -> list[Glyph]:
    parts = (part.rpartition(":") for part in shortcut.keys.split("+") if part)
    return [Glyph(name, Device(device or Device.KEY)) for device, _, name in parts]


def _do(shortcut: Shortcut) -> None:
    if shortcut.do:
        shortcut.do()


def draw_shortcuts(gui: Gui, box: Box, shortcuts: Sequence[Shortcut]) -> None:
    """As many as fit, from the first."""
    canvas, x = gui.canvas, box.x + 14
    canvas.panel(box, theme.PANEL)
    gui.add(Spot("hints", box))
    for shortcut in (each for each in shortcuts if each.text):
        glyphs = _glyphs(shortcut)
        caps = sum(glyph_width(gui.ui, canvas, glyph) + 3 for glyph in glyphs)
        width = caps + 4 + canvas.measure(shortcut.text, theme.SMALL)
        if x + width > box.right - 8:
            return
        color = theme.CREAM
        if shortcut.do:
            place = Box(x - 5, box.y + 3, width + 10, box.height - 6)
            look = gui.add(Spot(f"hint {shortcut.keys}", place, click=partial(_do, shortcut)))
            color = theme.GOLD if look.hovered or look.focused else color
        for glyph in glyphs:
            x += draw_glyph(gui.ui, canvas, glyph, x, box.middle_y) + 3
        x += canvas.text(shortcut.text, x + 4, box.middle_y, theme.SMALL, color) + 4 + _SPACE
