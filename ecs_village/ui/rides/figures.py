"""A ride's numbers and dates in words, and the tiles that show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.text import Words
from ecs_village.ui.theme import Rgba


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def hours(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds / 60), 60))


def duration(words: Words, seconds: float) -> str:
    if seconds < 60:
        return words("rides_seconds", count=int(seconds))
    hour, minute = divmod(round(seconds / 60), 60)
    return words("rides_hours", hours=hour, minutes=f"{minute:02}") if hour else words("minutes", count=minute)


def whole(value: float | None, estimated: bool = False) -> str:
    return "–" if value is None else f"{'≈' if estimated else ''}{round(value)}"


def kilometres(words: Words, metres: float) -> str:
    return words.figure(metres / 1000, 1)


def month(words: Words, day: date) -> str:
    return words(f"rides_month_{day.month}")


def day_words(words: Words, day: date) -> str:
    return words("rides_day", weekday=words(f"rides_weekday_{day.isoweekday()}"), day=day.day, month=month(words, day))


@dataclass(frozen=True, slots=True)
class Figure:
    number: str
    caption: str
    color: Rgba = theme.INK


def draw_figures(canvas: Canvas, box: Box, figures: Sequence[Figure], size: float = theme.FIGURE) -> None:
    pitch = (box.width + 8) / len(figures)
    for index, figure in enumerate(figures):
        tile = Box(box.x + index * pitch, box.y, pitch - 8, box.height)
        x, room = tile.middle_x, tile.width - 8
        fitted = max(theme.SMALL, min(size, size * (room - 6) // canvas.measure(figure.number, size, True)))
        canvas.panel(tile, theme.ROW, 12)
        canvas.text(figure.number, x, tile.middle_y - 11, fitted, figure.color, bold=True, align="centre", width=room)
        canvas.text(figure.caption, x, tile.bottom - 17, theme.SMALL, theme.INK, align="centre", width=room)
