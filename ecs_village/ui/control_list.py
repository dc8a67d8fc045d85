"""The HUD's list of buttons."""

from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.screen import Screen
from ecs_village.ui.widgets import Hint, draw_hint, hint_width

_UNDER_THE_CLOCK = 244


def draw_controls(
    screen: Screen, canvas: Canvas, pause_text: str, learning: bool, has_village: bool, underground: bool
) -> float:
    """Returns their left edge."""
    words = screen.ui.words
    inputs, listed = screen.ui.inputs, {Action.BAG: "action_bag"} if underground else {Action.BUILD: "do_build"}
    listed |= (
        {Action.VILLAGE: "do_village", Action.JOURNAL: "action_journal"} if has_village and not underground else {}
    )
    listed |= {} if learning else {Action.MAP: "action_map"}
    listed[Action.PAUSE] = pause_text
    quick = inputs.glyph(screen.context, Action.QUICK_MENU)
    within = [each for each in (*listed, Action.MAP, Action.PHOTO) if inputs.glyph(screen.context, each) == quick]
    hints = [Hint((action,), words(text)) for action, text in listed.items() if action not in within]
    if within:
        hints.append(
            Hint((Action.QUICK_MENU,), words("do_map_and_more" if Action.MAP in within else "action_quick_menu"))
        )
    if learning:
        hints[:0] = (
            Hint((Action.FORWARD,), words("do_forward")),
            Hint((Action.LEFT, Action.RIGHT), words("do_steer")),
            Hint((Action.BRAKE,), words("do_brake")),
            Hint((Action.SPRINT,), words("do_sprint")),
            Hint((Action.JUMP,), words("do_jump")),
            Hint((Action.GEAR_DOWN, Action.GEAR_UP), words("do_gear")),
        )
    if screen.ui.host.bikes.has_pedals:
        hints = [hint for hint in hints if hint.actions not in ((Action.FORWARD,), (Action.SPRINT,))]
    width = max(hint_width(screen, canvas, hint, theme.SMALL) for hint in hints) + 28
    pitch = min(35.0, (canvas.height - 32 - _UNDER_THE_CLOCK) / len(hints))
    box = Box(canvas.width - 20 - width, canvas.height - 32 - len(hints) * pitch, width, len(hints) * pitch + 12)
    canvas.panel(box, theme.PANEL, 12)
    for index, hint in enumerate(hints):
        draw_hint(screen, canvas, hint, box.x + 13, box.y + 6 + (index + 0.5) * pitch, theme.SMALL)
    return box.x
