"""Charts: a series as a line with a fill beneath it, and labelled bars."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.theme import Rgba

_POINT_EVERY = 3.0


def thinned(values: Sequence[float | None], most: int) -> Array:
    """The means of at most `most` even runs, with NaN where a whole run has no value."""
    series = np.array(values, np.float64)
    if len(series) <= most:
        return series
    starts, known = np.arange(most) * len(series) // most, ~np.isnan(series)
    counts = np.add.reduceat(known.astype(np.float64), starts)
    means: Array = np.add.reduceat(np.nan_to_num(series), starts) / np.where(counts > 0, counts, np.nan)
    return means


def points_for(values: Sequence[float | None], width: float) -> Array:
    """As many points as a chart of this width can show."""
    return thinned(values, max(2, int(width / _POINT_EVERY)))


def _tiles(canvas: Canvas, color: Rgba, *columns: Array | float) -> None:
    rows = np.column_stack(np.broadcast_arrays(*columns, *color))
    canvas.tiles(rows[~np.isnan(rows).any(axis=1)])


def draw_series(
    canvas: Canvas, box: Box, points: Array, span: tuple[float, float], color: Rgba, *, fill: float = 0.0
) -> None:
    """Evenly spaced points, with gaps at NaN. `span` is the values at the bottom and top; `fill` is an opacity."""
    if len(points) == 0:
        return
    points = np.repeat(points, 2) if len(points) == 1 else points
    xs = np.linspace(box.x, box.right, len(points))
    ys = box.bottom - np.clip((points - span[0]) / (span[1] - span[0] or 1), 0, 1) * box.height
    if fill:  # columns of whole pixels, so that no seams show between them
        across = (np.arange(round(box.x * canvas.scale), round(box.right * canvas.scale)) + 0.5) / canvas.scale
        tops = np.interp(across, xs, ys)
        _tiles(
            canvas, theme.faded(color, fill), across, (tops + box.bottom) / 2, 1 / canvas.scale, box.bottom - tops, 0
        )
    dx, dy = np.diff(xs), np.diff(ys)
    _tiles(canvas, color, xs[:-1] + dx / 2, ys[:-1] + dy / 2, np.hypot(dx, dy) + 1.5, 2.6, np.arctan2(dy, dx))


def round_step(span: float, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20… that crosses the span in so many steps."""
    power = 10 ** max(0, math.floor(math.log10(max(span / most_steps, 1))))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power * most_steps >= span))


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    figure: str
    """The value in words."""
    color: Rgba
    marked: bool = False


def _shares(bars: Sequence[Bar]) -> list[float]:
    most = max((bar.value for bar in bars), default=0) or 1
    return [bar.value / most for bar in bars]


def draw_columns(canvas: Canvas, box: Box, bars: Sequence[Bar]) -> None:
    """Upright bars, with figures above and labels below. A label may have a second line."""
    pitch = box.width / max(1, len(bars))
    floor = box.bottom - 6 - 20 * max((len(bar.label.splitlines()) for bar in bars), default=0)
    for index, (bar, share) in enumerate(zip(bars, _shares(bars), strict=True)):
        x, height = box.x + (index + 0.5) * pitch, max(4.0, share * (floor - box.y - 26))
        column = Box(x - pitch * 0.36, floor - height, pitch * 0.72, height)
        canvas.panel(column, bar.color if share else theme.faded(theme.GREY, 0.3), 6)
        if bar.marked and share:
            canvas.panel(column, theme.INK, 6, border=2.5)
        canvas.text(bar.figure, x, column.y - 13, theme.SMALL, theme.INK, bold=bar.marked, align="centre")
        color = theme.INK if bar.marked else theme.GREY
        for row, line in enumerate(bar.label.splitlines()):
            canvas.text(line, x, floor + 16 + row * 20, theme.SMALL, color, bold=bar.marked, align="centre")


def draw_bars(canvas: Canvas, box: Box, bars: Sequence[Bar]) -> None:
    """Level bars, each under its label and figure."""
    pitch = box.height / max(1, len(bars))
    for index, (bar, share) in enumerate(zip(bars, _shares(bars), strict=True)):
        y = box.y + index * pitch
        used = canvas.text(bar.figure, box.right, y + 11, theme.BODY, theme.INK, bold=True, align="right")
        canvas.text(bar.label, box.x, y + 11, theme.BODY, theme.INK, bold=bar.marked, width=box.width - used - 10)
        canvas.panel(Box(box.x, y + 25, box.width, 14), theme.ROW, 7)
        if share:
            canvas.panel(Box(box.x, y + 25, max(14, box.width * share), 14), bar.color, 7)
