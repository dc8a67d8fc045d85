"""Painted hills, shown until there is a valley to look at."""

import math

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around

_SKY = (0.62, 0.79, 0.93, 1.0)
# Each is across (as a share of the width), the height of its top above the bottom edge, its size, and a colour.
_PEAKS = (
    (0.12, 430, 700, (0.66, 0.71, 0.85, 1.0)),
    (0.55, 480, 800, (0.7, 0.75, 0.87, 1.0)),
    (0.86, 410, 700, (0.63, 0.69, 0.83, 1.0)),
)
_HILLS = (
    (0.85, 290, 2000, (0.4, 0.62, 0.42, 1.0)),
    (0.2, 240, 2400, (0.47, 0.68, 0.33, 1.0)),
    (0.7, 140, 3600, (0.61, 0.76, 0.33, 1.0)),
)


def draw_curtain(canvas: Canvas, opacity: float) -> None:
    canvas.opacity = opacity**2
    canvas.panel(Box(-1, -1, canvas.width + 2, canvas.height + 2), _SKY)
    canvas.panel(around(canvas.width * 0.78, canvas.height - 580, 110), theme.ROW_CHOSEN, 55)
    for across, top, size, color in _PEAKS:
        canvas.panel(around(canvas.width * across, canvas.height - top + size * 0.7, size), color, 30, turn=math.pi / 4)
    for across, top, size, color in _HILLS:
        canvas.panel(around(canvas.width * across, canvas.height - top + size / 2, size), color, size)
    canvas.opacity = 1.0
