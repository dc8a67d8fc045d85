"""A chart of the last few days."""

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.charts import draw_series, points_for, round_step
from ecs_village.ui.text import Words


def draw_trend(words: Words, canvas: Canvas, box: Box, series: list[int], target: int, label: str) -> None:
    """A figure for each hour. A target is a dashed line."""
    canvas.panel(box, theme.ROW_CHOSEN, 10)
    step = round_step(max(*series, target, 2) * 1.1, 2)
    plot = Box(box.x + 52, box.y + 16, box.width - 68, box.height - 46)
    for line in range(3):
        y = plot.bottom - plot.height * line / 2
        canvas.panel(Box(plot.x, y, plot.width, 1), theme.faded(theme.GREY, 0.3))
        canvas.text(str(step * line), plot.x - 8, y, theme.SMALL, theme.GREY, align="right")
    draw_series(canvas, plot, points_for(series, plot.width), (0, 2 * step), theme.BLUE, fill=0.2)
    for x in range(0, int(plot.width) - 6, 12) if target else ():
        canvas.panel(Box(plot.x + x, plot.bottom - plot.height * target / (2 * step) - 1, 7, 2), theme.RED)
    y = box.bottom - 15
    canvas.text(words("hours_ago", count=max(1, len(series) - 1)), plot.x, y, theme.SMALL, theme.GREY)
    canvas.text(words(label), plot.middle_x, y, theme.SMALL, theme.BLUE, bold=True, align="centre")
    canvas.text(words("chart_now"), plot.right, y, theme.SMALL, theme.GREY, align="right")
