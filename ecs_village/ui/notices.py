"""Notices: a line at the top of the screen that comes and goes by itself."""

from dataclasses import dataclass, replace

from ecs_village.core.geometry import clamp
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.theme import Rgba

_WIDEST, _WIDTHS_ON_TOP = 420, (640, 420, 250)
_CLEAR, _TALL = 30, 70
_MOST, _MOST_CARDS, _MOST_WAITING = 3, 2, 12
_HURRIED = 2.5
"""How much sooner a card goes while others wait."""
_STAR = 17


@dataclass(frozen=True, slots=True)
class Badge:
    """Makes a notice a card about a thing, with its picture and a second line."""

    model: str
    color: Rgba
    stars: int = 0
    grade: str = ""
    remark: str = ""
    sign: str = ""
    """Before the remark."""


@dataclass(slots=True)
class _Notice:
    text: str
    good: bool
    lasts_s: float
    badge: Badge | None
    age_s: float = 0.0


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []
        self._waiting: list[_Notice] = []
        """Cards, which are tall enough that more than two would hide the way ahead."""

    def post(self, text: str, *, good: bool = True, badge: Badge | None = None) -> None:
        self._shown, self._waiting = (
            [notice for notice in notices if (notice.text, notice.badge) != (text, badge)]
            for notices in (self._shown, self._waiting)
        )
        notice = _Notice(text, good, (4.0 if badge else 2.0) + len(text) / 18, badge)
        if badge:
            self._waiting = [*self._waiting, notice][-_MOST_WAITING:]
            self._admit()
        else:
            self._shown = [*self._shown, notice][-_MOST:]

    def _admit(self) -> None:
        while self._waiting and len(self._shown) < _MOST_CARDS:
            self._shown.append(self._waiting.pop(0))

    def clear(self) -> None:
        self._shown, self._waiting = [], []

    def drop_cards(self) -> None:
        """For a change of content, after which their models may be gone."""
        self._shown, self._waiting = [notice for notice in self._shown if not notice.badge], []

    def update(self, dt: float) -> None:
        for notice in self._shown:
            notice.age_s += dt * (_HURRIED if notice.badge and self._waiting else 1)
        self._shown = [notice for notice in self._shown if notice.age_s < notice.lasts_s]
        self._admit()

    def draw(self, canvas: Canvas, lane: Box | None = None) -> None:
        """With no lane they keep to the top of the window, clear of its text. The newest is shown in any case."""
        shown, text = (self._shown, []) if lane else (self._shown[::-1], [label.box for label in canvas.labels])
        widths = (_WIDEST,) if lane else _WIDTHS_ON_TOP
        lane = lane or Box(12, 12, canvas.width - 24, canvas.height)
        y = lane.y
        for notice in shown:
            canvas.opacity = min(1.0, 0.3 + notice.age_s * 6, (notice.lasts_s - notice.age_s) * 3)
            if any(map(replace(lane, y=y, height=_TALL).meets, canvas.urgent)):
                break
            if notice.badge:
                y += _draw_card(canvas, lane, y, notice, notice.badge) + 8
                continue
            ways = (_laid_out(canvas, notice.text, widest, replace(lane, y=y), text) for widest in widths)
            hidden, box, lines = min(ways, key=lambda way: way[0])
            if hidden and y > lane.y:
                break
            _draw_lines(canvas, replace(box, y=y - 8 * canvas.motion * max(0.0, 1 - notice.age_s * 6)), lines, notice)
            y += box.height + 8
        canvas.opacity = 1.0


def _laid_out(canvas: Canvas, words: str, widest: float, lane: Box, text: list[Box]) -> tuple[int, Box, list[str]]:
    """At the top of the lane, as near the middle as hides the fewest pieces of `text`. Their count comes first."""
    lines = canvas.wrapped(words, theme.BODY, min(widest, lane.width - 66), 6)
    width, height = max((canvas.measure(line, theme.BODY) for line in lines), default=0) + 66, len(lines) * 24 + 20
    level, middle = list(filter(replace(lane, height=height).meets, text)), (canvas.width - width) / 2

    def hidden(x: float) -> int:
        return sum(each.x - _CLEAR + 1 < x + width and x < each.right + _CLEAR - 1 for each in level)

    edges = (middle, *(edge for each in level for edge in (each.right + _CLEAR, each.x - _CLEAR - width)))
    x = min((clamp(edge, lane.x, lane.right - width) for edge in edges), key=lambda x: (hidden(x), abs(x - middle)))
    return hidden(x), Box(x, lane.y, width, height), lines


def _draw_lines(canvas: Canvas, box: Box, lines: list[str], notice: _Notice) -> None:
    canvas.panel(box.grown(2), theme.SHADOW, 24)
    canvas.panel(box, theme.CREAM, 22)
    sign, color = ("tick", theme.GREEN_INK) if notice.good else ("cross", theme.RED)
    canvas.sign(sign, box.x + 27, box.y + 22, 18, color)
    for index, line in enumerate(lines):
        canvas.text(line, box.x + 46, box.y + 22 + index * 24, theme.BODY, theme.INK)


def _draw_card(canvas: Canvas, lane: Box, y: float, notice: _Notice, badge: Badge) -> float:
    """Returns its height."""
    grade = badge.stars * _STAR + canvas.measure(badge.grade, theme.SMALL, True) + 20 if badge.stars else 0
    room = lane.width - 90
    name = canvas.shortened(notice.text, theme.ROW_TEXT, True, room)
    remark = canvas.shortened(badge.remark, theme.SMALL, False, max(0.0, room - grade - 22)) if badge.remark else ""
    second = grade + (canvas.measure(remark, theme.SMALL) + 22 if remark else 0)
    width = max(canvas.measure(name, theme.ROW_TEXT, True), second) + 90
    x = clamp((canvas.width - width) / 2, lane.x, lane.right - width)
    box = Box(x, y - 8 * canvas.motion * max(0.0, 1 - notice.age_s * 6), width, 64)
    canvas.panel(box, theme.faded(theme.INK, 0.92), 14)
    canvas.panel(box, badge.color, 14, border=2)
    canvas.panel(Box(box.x + 7, box.y + 7, 56, 50), theme.faded(theme.CREAM, 0.22), 9)
    canvas.icon(badge.model, box.x + 35, box.middle_y, 48)
    x, y = box.x + 74, box.y + 46
    canvas.text(name, x, box.y + 21 if second else box.middle_y, theme.ROW_TEXT, theme.CREAM, bold=True)
    for star in range(badge.stars):
        canvas.sign("star", x + (star + 0.5) * _STAR, y, _STAR, badge.color)
    if badge.stars:
        canvas.text(badge.grade, x + badge.stars * _STAR + 5, y, theme.SMALL, badge.color, bold=True)
    if remark and badge.sign:
        canvas.sign(badge.sign, x + grade + 8, y, 15, theme.GREEN if notice.good else theme.CORAL)
    if remark:
        canvas.text(remark, x + grade + (22 if badge.sign else 0), y, theme.SMALL, theme.CREAM)
    return box.height
