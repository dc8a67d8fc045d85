"""A page of text that scrolls, for a pack's errors and warnings however many and long they are."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.packs.problems import Problem
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.dialog import Button
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

_WIDTH, _HEIGHT, _LINE, _LINES = 940, 536, 25, 17
_STEPS = {Action.MENU_UP: -3, Action.MENU_DOWN: 3}
_STEPS |= dict.fromkeys((Action.MENU_LEFT, Action.PREVIOUS_TAB), 1 - _LINES)
_STEPS |= dict.fromkeys((Action.MENU_RIGHT, Action.NEXT_TAB), _LINES - 1)
_LONGEST_RUN = 200


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str = ""
    color: theme.Rgba = theme.INK
    heading: bool = False


def problem_paragraphs(ui: Interface, errors: Sequence[Problem], warnings: Sequence[Problem]) -> Iterator[Paragraph]:
    for heading, problems, color in (
        (ui.words("pack_errors", count=len(errors)), errors, theme.RED),
        (ui.words("pack_warnings", count=len(warnings)), warnings, theme.BLUE),
    ):
        if problems:
            yield from (Paragraph(), Paragraph(heading, color, heading=True))
        for problem in problems:
            where = ui.words("pack_place", file=problem.file, line=problem.line, column=problem.column)
            yield from (Paragraph(where if problem.line else problem.file, color), Paragraph(problem.message))


class ReadingScreen(Screen):
    pauses = blurs = True
    room = 1060, 660

    def __init__(
        self, ui: Interface, title: str, paragraphs: Callable[[], Sequence[Paragraph]], button: Button | None = None
    ) -> None:
        """`paragraphs` is asked every frame, so that an error goes from the page when it is mended."""
        super().__init__(ui)
        self.title, self._paragraphs, self._button = title, paragraphs, button
        self.first = 0
        self._lines: list[Paragraph] = []
        self._waiting: list[Paragraph] = []
        self._laid_out: object = None
        ui.host.cue("open")

    def handle(self, action: Action) -> None:
        if action in _STEPS:
            self._scroll_to(self.first + _STEPS[action])
        elif action == Action.CONFIRM and self._button:
            self.ui.host.cue("choose")
            self._button.press()
        elif action in (Action.BACK, Action.PAUSE, Action.CONFIRM):
            self.ui.host.cue("back")
            self.close()

    def _scroll_to(self, line: int) -> None:
        first = max(0, line if self._waiting else min(line, len(self._lines) - _LINES))
        if first != self.first:
            self.first = first
            self.ui.host.cue("move")

    def _lay_out(self, canvas: Canvas, width: float) -> None:
        """Only as far as has been read, since wrapping hundreds of errors would hold up a frame."""
        paragraphs = self._paragraphs()
        if self._laid_out != (paragraphs, canvas.scale):
            self._laid_out, self._lines = (paragraphs, canvas.scale), []
            self._waiting = [piece for paragraph in paragraphs for piece in _pieces(paragraph)][::-1]
        while self._waiting and len(self._lines) < self.first + _LINES:
            paragraph = self._waiting.pop()
            lines = canvas.wrapped(paragraph.text, theme.BODY, width, 10_000) or [""]
            self._lines += [Paragraph(line, paragraph.color, paragraph.heading) for line in lines]
        self.first = max(0, min(self.first, len(self._lines) - _LINES))

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        box = around(canvas.width / 2, min(canvas.height / 2, canvas.height - _HEIGHT / 2 - 70), _WIDTH, _HEIGHT)
        canvas.sheet(box)
        canvas.text(self.title, box.x + 33, box.y + 41, theme.TITLE, theme.INK, bold=True, width=_WIDTH - 66)
        page = Box(box.x + 33, box.y + 82, _WIDTH - 96, _LINES * _LINE)
        self._lay_out(canvas, page.width)
        for row, line in enumerate(self._lines[self.first : self.first + _LINES]):
            if line.text:
                canvas.text(line.text, page.x, page.y + (row + 0.5) * _LINE, theme.BODY, line.color, bold=line.heading)
        hints = [Hint((Action.CONFIRM,), self._button.label)] if self._button else []
        hints.append(Hint((Action.BACK,), words("back")))
        if (total := len(self._lines) + len(self._waiting)) > _LINES:
            self._draw_bar(canvas, Box(box.right - 38, page.y, 10, page.height), total)
            hints.append(Hint((Action.MENU_UP, Action.MENU_DOWN), words("pack_scroll")))
            hints.append(Hint((Action.PREVIOUS_TAB, Action.NEXT_TAB), words("pack_turn")))
        draw_hint_bar(self, canvas, hints, box.middle_x, box.bottom + 16)

    def _draw_bar(self, canvas: Canvas, track: Box, total: int) -> None:
        height = max(30.0, track.height * _LINES / total)
        top = track.y + (track.height - height) * self.first / (total - _LINES)
        canvas.panel(track, theme.ROW, 5)
        canvas.panel(Box(track.x, top, track.width, height), theme.GREY, 5)
        for row in range(_LINES):
            to = partial(self._scroll_to, math.ceil((total - _LINES) * row / (_LINES - 1)))
            canvas.hotspots.append(Hotspot(Box(track.x - 14, track.y + row * _LINE, 38, _LINE), to))


def _pieces(paragraph: Paragraph) -> Iterator[Paragraph]:
    """A very long text is wrapped a part at a time, and a very long word is broken, which bounds a frame's work."""
    for line in paragraph.text.splitlines() or [""]:
        piece = ""
        for word in line.split():
            for start in range(0, len(word), _LONGEST_RUN):
                piece += " " + word[start : start + _LONGEST_RUN]
                if len(piece) > 10 * _LONGEST_RUN:
                    yield Paragraph(piece, paragraph.color, paragraph.heading)
                    piece = ""
        if piece or not line:
            yield Paragraph(piece, paragraph.color, paragraph.heading)
