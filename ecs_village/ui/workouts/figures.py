"""A workout's profile and its loop, drawn."""

import numpy as np

from ecs_village.bike.zones import EFFORT_EDGES
from ecs_village.core.arrays import Array
from ecs_village.sim.workouts.intervals import Profile
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around

_COLORS = np.array(theme.ZONES)
_BAR = 2.0


def zone_colors(efforts: Array) -> Array:
    colors: Array = _COLORS[np.searchsorted(EFFORT_EDGES[1:-1], efforts, side="right")]
    return colors


def draw_profile(
    canvas: Canvas, box: Box, profile: Profile, strength: Array | None = None, behind: theme.Rgba = theme.CREAM
) -> None:
    """`strength` has a share for each second, and fades it towards `behind`."""
    count = int(box.width / _BAR)
    seconds, width = np.arange(count) * profile.seconds // count, box.width / count
    efforts = np.maximum.reduceat(profile.effort, seconds)  # so that no short sprint falls between two bars
    heights, colors = efforts / max(1.1, efforts.max()) * box.height, zone_colors(efforts)
    if strength is not None:  # the bars overlap, and would show stripes if they were see-through
        colors += (np.array(behind) - colors) * (1 - strength[seconds, None])
    x, widths = box.x + (np.arange(count) + 0.5) * width, np.full(count, width + 1)
    canvas.tiles(np.column_stack([x, box.bottom - heights / 2, widths, heights, np.zeros(count), colors]))


def _draw_line(canvas: Canvas, points: Array, width: float, colors: Array) -> None:
    steps, middles = np.diff(points, axis=0), (points[1:] + points[:-1]) / 2
    lengths, turns = np.hypot(*steps.T) + width / 2, np.arctan2(steps[:, 1], steps[:, 0])
    colors = np.broadcast_to(colors, (len(steps), 4))
    canvas.tiles(np.column_stack([middles, lengths, np.full(len(steps), width), turns, colors]))


def draw_loop(canvas: Canvas, box: Box, trails: tuple[Array, ...], course: Array | None, efforts: Array) -> None:
    """North is up. `efforts` has one for each row of the course."""
    everywhere = np.concatenate([*trails, *([] if course is None else [course[:, :2]])])
    low, high = everywhere.min(axis=0), everywhere.max(axis=0)
    scale = min((np.array([box.width, box.height]) - 20) / np.maximum(high - low, 1))

    def placed(points: Array) -> Array:
        found: Array = (points[:, :2] - (low + high) / 2) * scale + (box.middle_x, box.middle_y)
        return found

    for line in trails:
        _draw_line(canvas, placed(np.concatenate([line[::10], line[-1:]])), 2, np.array(theme.faded(theme.GREY, 0.4)))
    if course is not None:
        points = placed(np.concatenate([course[::3], course[-1:]]))
        _draw_line(canvas, points, 8, np.array(theme.INK))
        _draw_line(canvas, points, 5, zone_colors(efforts[::3]))
        x, y = points[-1].tolist()
        canvas.panel(around(x, y, 30), theme.INK, 15)
        canvas.sign("house", x, y - 1, 18, theme.CREAM)
