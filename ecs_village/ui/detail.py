"""The right-hand pane of a dialog: a turning model, words, and amounts of goods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas

_TURN_PER_S = 0.6
_LINE = 24


@dataclass(frozen=True, slots=True)
class Amount:
    model: str
    text: str
    short: bool = False


@dataclass(frozen=True, slots=True)
class Detail:
    title: str
    text: str = ""
    model: str | None = None
    amounts: Sequence[Amount] = ()
    footnote: str = ""
    warning: bool = False
    """Whether the footnote is bad news."""
    figure: Callable[[Canvas, Box], None] | None = None
    """Draws something of its own below the title."""


def _amount_places(canvas: Canvas, amounts: Sequence[Amount], width: float) -> list[tuple[float, int]]:
    """The left edge and line of each."""
    places, x, line = [], 0.0, 0
    for amount in amounts:
        wide = 38 + canvas.measure(amount.text, theme.BODY, True)
        if x and x + wide > width:
            x, line = 0.0, line + 1
        places.append((x, line))
        x += wide + 14
    return places


def draw_detail(canvas: Canvas, pane: Box, detail: Detail, seconds: float) -> None:
    """The model gets whatever height the words leave."""
    places = _amount_places(canvas, detail.amounts, pane.width)
    amounts_height = (places[-1][1] + 1) * 36 + 4 if places else 0
    footnote = canvas.wrapped(detail.footnote, theme.SMALL + 1, pane.width, 2 if detail.model else 8)
    spare = pane.height - 48 - amounts_height - len(footnote) * _LINE - (150 if detail.model else 0)
    text = canvas.wrapped(detail.text, theme.BODY, pane.width, max(1, int(spare // _LINE)))
    y = pane.y
    if detail.model:
        words_height = 50 + max(2, len(text)) * _LINE + amounts_height + max(2, len(footnote)) * _LINE
        height = max(120, pane.height + 10 - words_height)
        canvas.portrait(Box(pane.x, y, pane.width, height), detail.model, seconds * _TURN_PER_S, 11)
        y += height + 4
    canvas.text(detail.title, pane.x + 2, y + 22, theme.HEADING, theme.INK, bold=True, width=pane.width)
    y += 42
    for line in text:
        canvas.text(line, pane.x + 2, y + _LINE / 2, theme.BODY, theme.INK)
        y += _LINE
    for amount, (x, row) in zip(detail.amounts, places, strict=True):
        middle = y + 24 + row * 36
        canvas.icon(amount.model, pane.x + x + 18, middle, 30)
        canvas.text(
            amount.text, pane.x + x + 38, middle, theme.BODY, theme.RED if amount.short else theme.INK, bold=True
        )
    y += amounts_height + 6
    for line in footnote:
        canvas.text(line, pane.x + 2, y + _LINE / 2, theme.SMALL + 1, theme.RED if detail.warning else theme.GREY)
        y += _LINE
    if detail.figure:
        detail.figure(canvas, Box(pane.x, y, pane.width, pane.bottom - y))
