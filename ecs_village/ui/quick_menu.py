"""The quick menu: one button lists every action that the device in hand has no button for."""

import math
from collections.abc import Sequence
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import HELD, Action, Context, quick_actions_in
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.choices import Choice, Choices
from ecs_village.ui.control_words import action_name
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint, draw_hint_bar

_MOST_ROWS, _PITCH, _COLUMN = 7, 58, 256


class QuickMenu(Choices):
    pauses = blurs = False

    def __init__(self, ui: Interface) -> None:
        self._under, inputs = ui.top, ui.inputs
        context = self._under.context
        self.pauses = context == Context.FIGHTING
        everything = [action for action in quick_actions_in(context) if action not in HELD]
        remaining = inputs.bindings.remaining(inputs.device, context)
        listed = remaining if set(remaining) - {Action.FULL_SCREEN} else everything
        self.actions: Sequence[Action] = sorted(listed, key=lambda action: action in HELD and action != Action.SPRINT)
        choices = [Choice(action_name(ui, context, action), partial(self._do, action)) for action in self.actions]
        super().__init__(ui, ui.words("action_quick_menu"), choices)
        self.again = lambda: QuickMenu(ui)
        if (last := self._under.last_quick_action) in self.actions:
            self.row = self.actions.index(last)
        self._columns = math.ceil(len(choices) / _MOST_ROWS)
        self._rows = math.ceil(len(choices) / self._columns)
        self.room = max(640, self._columns * _COLUMN + 80), self._rows * _PITCH + 280
        ui.host.cue("open")

    def _do(self, action: Action) -> None:
        self._under.last_quick_action = action
        self.close()
        self.ui.inputs.perform(action)

    def draw(self, canvas: Canvas) -> None:
        box = around(canvas.width / 2, canvas.height / 2 - 28, self._columns * _COLUMN + 44, self._rows * _PITCH + 96)
        canvas.sheet(box)
        canvas.text(self.title, box.x + 29, box.y + 41, theme.TITLE, theme.INK, bold=True)
        for index, choice in enumerate(self.choices):
            column, row = divmod(index, self._rows)
            spot, chosen = (
                Box(box.x + 26 + column * _COLUMN, box.y + 78 + row * _PITCH, _COLUMN - 8, 51),
                index == self.row,
            )
            canvas.panel(spot, theme.ROW_CHOSEN if chosen else theme.ROW, 11)
            if chosen:
                canvas.panel(spot, theme.INK, 11, border=3)
            room = spot.width - 30
            canvas.text(choice.label, spot.x + 18, spot.middle_y, theme.ROW_TEXT, theme.INK, bold=chosen, width=room)
            canvas.hotspots.append(Hotspot(spot, partial(self.handle, Action.CONFIRM), partial(self._point_at, index)))
        hints = [*self.hints(), Hint((Action.BACK,), self.ui.words("back"))]
        draw_hint_bar(self, canvas, hints, box.middle_x, box.bottom + 16)


def toggle_quick_menu(ui: Interface) -> None:
    if isinstance(ui.top, QuickMenu):
        ui.top.handle(Action.BACK)
    else:
        ui.open(QuickMenu(ui))
