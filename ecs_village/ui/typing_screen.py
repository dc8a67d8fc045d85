"""Entering a name or a number: by typing, or from an on-screen keyboard with pad or mouse."""

from collections.abc import Callable
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import DIRECTIONS, Action, Context
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

NAME_LETTERS = 28
_MOST_SHOWN = 80
_DIGITS = ("1234567890",)
_LETTERS = (*_DIGITS, "abcdefghij", "klmnopqrst", "uvwxyz-'. ")


class TypingScreen(Screen):
    context = Context.TYPING
    pauses = blurs = True
    room = 780, 560

    def __init__(
        self,
        ui: Interface,
        title: str,
        text: str,
        done: Callable[[str], None],
        *,
        digits: bool = False,
        longest: int = NAME_LETTERS,
    ) -> None:
        super().__init__(ui)
        self.text = text
        self._title, self._done, self._digits = title, done, digits
        self._keys: tuple[str, ...] = _DIGITS if digits else _LETTERS
        self._longest = 9 if digits else longest
        self._at = (0, 0)
        self._suggested = True

    def typed(self, text: str) -> None:
        if text := "".join(c for c in text if (c in _DIGITS[0] if self._digits else c.isprintable())):
            self.text = (("" if self._suggested else self.text) + text)[: self._longest]
            self._suggested = False
            self.ui.host.cue("type")

    def handle(self, action: Action) -> None:
        if step := DIRECTIONS.get(action):
            self._point_at((self._at[0] + step[1]) % len(self._keys), (self._at[1] + step[0]) % len(self._keys[0]))
        elif action == Action.CONFIRM:
            letter = self._keys[self._at[0]][self._at[1]]
            self.typed(letter.upper() if self._suggested or self.text[-1:] in ("", " ") else letter)
        elif action == Action.ERASE:
            self.text, self._suggested = self.text[:-1], False
            self.ui.host.cue("type")
        elif action == Action.SUBMIT and not self.text.strip():
            self.ui.host.cue("denied")
        elif action in (Action.SUBMIT, Action.BACK):
            self.ui.host.cue("choose" if action == Action.SUBMIT else "back")
            self.close()
            if action == Action.SUBMIT:
                self._done(self.text.strip())

    def _point_at(self, row: int, column: int) -> None:
        if (row, column) != self._at:
            self._at = row, column
            self.ui.host.cue("move")

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        box = around(canvas.width / 2, canvas.height / 2 - 20, 700, 186 + 62 * len(self._keys))
        canvas.panel(box, theme.CREAM, 20)
        canvas.text(self._title, box.x + 33, box.y + 43, theme.TITLE, theme.INK, bold=True)
        field = Box(box.x + 32, box.y + 84, box.width - 64, 58)
        canvas.panel(field, theme.WHITE, 11)
        canvas.panel(field, theme.GREY, 11, border=2)
        shown = self.text[-_MOST_SHOWN:]
        while canvas.measure(shown, theme.HEADING) > field.width - 40:  # its end is where the typing goes
            shown = shown[1:]
        width = canvas.measure(shown, theme.HEADING)
        if self._suggested:
            canvas.panel(Box(field.x + 14, field.y + 11, width + 8, 36), theme.faded(theme.GOLD, 0.6), 5)
        elif self.age_s % 1 < 0.6:
            canvas.panel(Box(field.x + 20 + width, field.y + 13, 2, 32), theme.INK)
        canvas.text(shown, field.x + 18, field.middle_y, theme.HEADING, theme.INK, width=field.width - 39)
        for row, letters in enumerate(self._keys):
            for column, letter in enumerate(letters):
                key = Box(box.x + 33 + column * 64, field.bottom + 20 + row * 62, 57, 55)
                chosen = (row, column) == self._at
                canvas.panel(key, theme.INK if chosen else theme.ROW, 10)
                label, size = (words("space"), theme.SMALL) if letter == " " else (letter, theme.HEADING)
                canvas.text(
                    label, key.middle_x, key.middle_y, size, theme.CREAM if chosen else theme.INK, align="centre"
                )
                canvas.hotspots.append(
                    Hotspot(key, partial(self.handle, Action.CONFIRM), partial(self._point_at, row, column))
                )
        hints = [
            Hint((Action.SUBMIT,), words("done")),
            Hint((Action.ERASE,), words("erase")),
            Hint((Action.BACK,), words("cancel")),
        ]
        if self.ui.inputs.glyph(self.context, Action.CONFIRM):
            hints.insert(0, Hint((Action.CONFIRM,), words("type_it")))
        draw_hint_bar(self, canvas, hints, box.middle_x, box.bottom + 16)
