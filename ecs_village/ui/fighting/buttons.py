"""The list of a fight's buttons. Until one has been won, it also says what each is for."""

from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.input_names import Device
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint, hint_width

_ROW, _LINE, _WIDEST = 35, 21, 290
_UNDER_CLOCK = 256


class _Fighting(Screen):
    """Stands for the HUD, whose own buttons change a moment after the list is shown."""

    context = Context.FIGHTING


def draw_buttons(ui: Interface, canvas: Canvas, bottom: float, *, explained: bool) -> float:
    """Returns its left edge."""
    screen, words, pedals = _Fighting(ui), ui.words, ui.host.bikes.has_pedals
    rows = [
        (Hint((each,), words(f"action_{each}")), each.value) for each in (Action.ATTACK, Action.BLOCK, Action.BREAK)
    ]
    by_wheel = (glyph := ui.inputs.glyph(screen.context, Action.BRAKE)) and glyph.name.startswith("wheel_")
    rows.append((Hint((Action.BRAKE,), words("fight_step_back")), "flee_twice" if by_wheel else "flee"))
    rows.append((Hint(() if pedals else (Action.FORWARD,), words("fight_pedal" if pedals else "fight_run")), ""))
    if ui.inputs.device == Device.MOUSE and ui.host.settings.pointer_steering:
        rows.append((Hint((Action.QUICK_MENU,), words("action_quick_menu")), ""))
    room = bottom - _UNDER_CLOCK - 12
    explained = explained and room >= len(rows) * _ROW + 4 * _LINE
    rows = rows[: max(3, int(room - _LINE) // _ROW)]
    told = [
        canvas.wrapped(words(f"fight_how_{key}"), theme.SMALL, _WIDEST, 2)
        if key and (explained or key.startswith("flee"))
        else []
        for _, key in rows
    ]
    widths = [hint_width(screen, canvas, hint, theme.BODY) for hint, _ in rows]
    width = max(*widths, *(canvas.measure(line, theme.SMALL) for lines in told for line in lines)) + 28
    height = len(rows) * _ROW + sum(map(len, told)) * _LINE + 12
    box = Box(canvas.width - 20 - width, bottom - height, width, height)
    canvas.panel(box, theme.PANEL, 12)
    y = box.y + 23.5
    for (hint, _), lines in zip(rows, told, strict=True):
        draw_hint(screen, canvas, hint, box.x + 13, y, theme.BODY)
        for line in lines:
            y += _LINE
            canvas.text(line, box.x + 14, y + 5, theme.SMALL, theme.GOLD)
        y += _ROW
    return box.x
