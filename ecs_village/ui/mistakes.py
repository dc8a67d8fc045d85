"""The panel that says what is wrong with a file that was just saved. The game goes on behind it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.packs.problems import Problem
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, Hotspot
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint, draw_hint, hint_width

_WIDTH, _INSET, _TOP = 700, 22, 12
_HEAD, _LINE, _QUOTE, _FOOT = 54, 24, 36, 40
_MOST, _MOST_LINES = 3, 4
_SHARE = 0.45
"""Of the window's height. Mistakes after the first are left out rather than hide the way ahead."""
_BEFORE, _AFTER = 40, 160
"""How many letters of a long line are quoted, either side of the mistake."""
_WELL = theme.faded(theme.CREAM, 0.1)


@dataclass(frozen=True, slots=True)
class Mistake:
    problem: Problem
    written: str
    """The line that it is in, if that is known."""
    upshot: str
    """The key of the text that says what came of it."""


class Mistakes:
    def __init__(self, ui: Interface) -> None:
        self._ui, ui.banner = ui, self._draw
        self._by_topic: dict[str, Sequence[Mistake]] = {}
        self._dismissed: set[str] = set()

    @property
    def shown(self) -> list[Mistake]:
        """The latest first."""
        topics = [topic for topic in reversed(self._by_topic) if topic not in self._dismissed]
        return [mistake for topic in topics for mistake in self._by_topic[topic]]

    def has(self, topic: str) -> bool:
        return topic in self._by_topic

    def show(self, topic: str, mistakes: Sequence[Mistake]) -> None:
        """In place of the topic's earlier ones."""
        self._by_topic.pop(topic, None)
        self._dismissed.discard(topic)
        if mistakes:
            self._by_topic[topic] = mistakes

    @property
    def dismissing(self) -> Action | None:
        """What puts the panel away, while it is up."""
        if not self.shown:
            return None
        return Action.BACK if self._ui.top.context in Action.BACK.contexts else Action.PAUSE

    def dismiss(self) -> None:
        self._dismissed = set(self._by_topic)
        self._ui.host.cue("back")

    def _draw(self, canvas: Canvas, lane: Box | None) -> Box | None:
        if not (action := self.dismissing):
            return lane
        box, lane = self._draw_panel(canvas), lane or Box(0, 0, canvas.width, canvas.height)
        top, hint = self._ui.top, Hint((action,), self._ui.words("mistake_dismiss"))
        draw_hint(top, canvas, hint, box.right - _INSET - hint_width(top, canvas, hint), box.y + 29)
        return Box(lane.x, max(lane.y, box.bottom + 12), lane.width, lane.height)

    def _draw_panel(self, canvas: Canvas) -> Box:
        words, mistakes, width = self._ui.words, self.shown, min(_WIDTH, canvas.width - 2 * _TOP)
        room, height = width - 2 * _INSET, _HEAD + _FOOT
        rows: list[tuple[Mistake, list[str]]] = []
        for mistake in mistakes[:_MOST]:
            lines = canvas.wrapped(mistake.problem.message, theme.BODY, room, _MOST_LINES)
            tall = (len(lines) + bool(mistake.problem.file)) * _LINE + bool(mistake.written.strip()) * _QUOTE + 8
            if rows and height + tall > canvas.height * _SHARE:
                break
            rows.append((mistake, lines))
            height += tall
        box = Box((canvas.width - width) / 2, _TOP, width, height)
        canvas.panel(box.grown(3), theme.SHADOW, 19)
        canvas.panel(box, theme.INK, 16)
        canvas.panel(box, theme.CORAL, 16, border=2)
        canvas.hotspots.append(Hotspot(box, lambda: None))
        canvas.labels[:] = [label for label in canvas.labels if not box.overlaps(label.box)]
        x, y = box.x + _INSET, box.y + _HEAD + _LINE / 2
        canvas.sign("cross", x + 9, box.y + 29, 18, theme.CORAL)
        title = words("mistake_title") if len(mistakes) == 1 else words("mistakes_title", count=len(mistakes))
        canvas.text(title, x + 28, box.y + 29, theme.ROW_TEXT, theme.CREAM, bold=True, width=room / 2)
        for mistake, lines in rows:
            if mistake.problem.file:
                place = _ending(canvas, mistake.problem.place, room)
                canvas.text(place, x, y, theme.BODY, theme.GOLD, bold=True)
                y += _LINE
            for line in lines:
                canvas.text(line, x, y, theme.BODY, theme.CREAM)
                y += _LINE
            if mistake.written.strip():
                _draw_quote(canvas, Box(x, y - 8, room, _QUOTE - 4), mistake)
                y += _QUOTE
            y += 8
        foot = words(mistakes[0].upshot)
        if more := len(mistakes) - len(rows):
            foot = f"{words('mistakes_more', count=more)} {foot}"
        canvas.text(foot, x, box.bottom - 23, theme.SMALL, theme.faded(theme.CREAM, 0.75), width=room)
        return box


def _ending(canvas: Canvas, place: str, room: float) -> str:
    """A long path loses its start, since the line's number is at its end."""
    while len(place) > 2 and canvas.measure(place, theme.BODY, True) > room:
        place = "…" + place[2:]
    return place


def _draw_quote(canvas: Canvas, box: Box, mistake: Mistake) -> None:
    written, column = mistake.written.replace("\t", " ").rstrip(), max(0, mistake.problem.column - 1)
    before, after = written[:column].lstrip(), written[column:][:_AFTER]
    before, after = before if len(before) <= _BEFORE else f"…{before[-_BEFORE:]}", after if before else after.lstrip()
    canvas.panel(box, _WELL, 7)
    canvas.text(before + after, box.x + 12, box.middle_y - 1, theme.SMALL, theme.CREAM, width=box.width - 24)
    start = box.x + 12 + canvas.measure(before, theme.SMALL)
    if mistake.problem.column and start < box.right - 24:
        wide = max(10.0, canvas.measure(after.partition(" ")[0].rstrip(":,}]"), theme.SMALL))
        canvas.panel(Box(start, box.bottom - 6, min(wide, box.right - 12 - start), 3), theme.CORAL, 1)
