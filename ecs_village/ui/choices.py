"""A short column of large buttons under a heading: the title, the pause menu and questions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from ecs_village.core.easing import ease
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.dialog import Button
from ecs_village.ui.motion import arrive
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

_PITCH, _COLUMN, _MOST_IN_ONE_COLUMN = 61, 388, 9
_FEWEST_IN_A_LINE = 50


@dataclass(frozen=True, slots=True)
class Choice(Button):
    note: str = ""
    enabled: bool = True


class Choices(Screen):
    pauses = blurs = True
    tallest = 490
    """A long list has lower rows, so that it still fits."""

    def __init__(self, ui: Interface, title: str, choices: Sequence[Choice], text: str = "") -> None:
        super().__init__(ui)
        self.title, self.text, self.choices = title, text, choices
        self.row = next((row for row, choice in enumerate(choices) if choice.enabled), 0)
        self._columns = math.ceil(len(choices) / _MOST_IN_ONE_COLUMN)
        self._rows = math.ceil(len(choices) / self._columns)
        self._cursor = float(self.row % self._rows)
        lines = sum(1 + len(line) // _FEWEST_IN_A_LINE for line in text.splitlines())
        height = min(720, self._rows * self._pitch + lines * 25 + 250)
        self.room = max(780, self._columns * _COLUMN + 90), max(620, height)

    @property
    def _pitch(self) -> int:
        return min(_PITCH, self.tallest // self._rows)

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        self.row = min(before.row, len(self.choices) - 1)
        self._cursor = self.row % self._rows

    def handle(self, action: Action) -> None:
        match action:
            case Action.MENU_UP | Action.MENU_DOWN:
                self._point_at((self.row + (1 if action == Action.MENU_DOWN else -1)) % len(self.choices))
            case Action.MENU_LEFT | Action.MENU_RIGHT:
                row = self.row + (self._rows if action == Action.MENU_RIGHT else -self._rows)
                self._point_at(min(row % (self._rows * self._columns), len(self.choices) - 1))
            case Action.CONFIRM:
                choice = self.choices[self.row]
                self.ui.host.cue("choose" if choice.enabled else "denied")
                if choice.enabled:
                    choice.press()
            case Action.BACK | Action.PAUSE if self is not self.ui.screens[0]:
                self.ui.host.cue("back")
                self.close()

    def _point_at(self, row: int) -> None:
        if row != self.row:
            self.row = row
            self.ui.host.cue("move")

    def update(self, dt: float, axes: Axes) -> None:
        self._cursor += (self.row % self._rows - self._cursor) * ease(dt, 28)

    def draw(self, canvas: Canvas) -> None:
        slide = arrive(canvas, self.age_s)
        width = 720 if self.text else self._columns * _COLUMN + 52
        lines = canvas.wrapped(self.text, theme.BODY, width - 66, 17 - 3 * len(self.choices))
        head = 86 + len(lines) * 25 + (14 if lines else 0)
        box = around(
            canvas.width / 2,
            canvas.height / 2 - 20 + slide,
            width,
            head + self._rows * self._pitch + 22,
        )
        canvas.sheet(box)
        canvas.text(self.title, box.x + 33, box.y + 43, theme.TITLE, theme.INK, bold=True, width=width - 66)
        for index, line in enumerate(lines):
            canvas.text(line, box.x + 33, box.y + 92 + index * 25, theme.BODY, theme.INK)
        self.draw_choices(canvas, box.x + 30, box.y + head, width - 60)
        draw_hint_bar(
            self, canvas, [*self.hints(), Hint((Action.BACK,), self.ui.words("back"))], box.middle_x, box.bottom + 16
        )

    def hints(self) -> list[Hint]:
        words = self.ui.words
        stepping = [Hint((Action.MENU_UP, Action.MENU_DOWN), words("choose"))] if len(self.choices) > 1 else []
        return [Hint((Action.CONFIRM,), words("select")), *stepping]

    def draw_choices(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        width = (width + 8) / self._columns - 8
        places = (divmod(index, self._rows) for index in range(len(self.choices)))
        boxes = [Box(x + column * (width + 8), y + row * self._pitch, width, self._pitch - 8) for column, row in places]
        for box in boxes:
            canvas.panel(box, theme.ROW, 11)
        cursor = replace(boxes[self.row], y=y + self._cursor * self._pitch) if canvas.motion else boxes[self.row]
        canvas.panel(cursor, theme.ROW_CHOSEN, 11)
        canvas.panel(cursor, theme.INK, 11, border=3)
        for row, (box, choice) in enumerate(zip(boxes, self.choices, strict=True)):
            color = theme.INK if choice.enabled else theme.GREY
            used = canvas.text(
                choice.label, box.x + 22, box.middle_y, theme.ROW_TEXT, color, bold=row == self.row, width=width - 40
            )
            if choice.note:
                room = width - used - 56
                canvas.text(
                    choice.note, box.right - 20, box.middle_y, theme.SMALL, theme.GREY, align="right", width=room
                )
            canvas.hotspots.append(Hotspot(box, partial(self.handle, Action.CONFIRM), partial(self._point_at, row)))


def message(ui: Interface, title: str, text: str, *choices: Choice) -> Choices:
    """Any choice closes it first. With none, it has one that only does that."""

    def closing(choice: Choice) -> Choice:
        def press() -> None:
            screen.close()
            choice.press()

        return replace(choice, press=press)

    screen = Choices(ui, title, [closing(choice) for choice in choices or [Choice(ui.words("ok"), lambda: None)]], text)
    return screen
