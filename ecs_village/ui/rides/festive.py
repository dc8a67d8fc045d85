"""Bunting and confetti."""

import math

import numpy as np

from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas

_COLORS = (theme.ZONES[4], theme.GOLD, theme.GREEN, theme.ZONES[1])
_FLAG_PITCH, _SAG = 27, 16
_CONFETTI_S, _PIECES = 5.0, 160
_LUCK = np.random.default_rng(1).random((5, _PIECES))


def draw_bunting(canvas: Canvas, left: float, right: float, y: float, seconds: float) -> None:
    """One swag, whose flags sway as the seconds pass."""
    count = int((right - left) / _FLAG_PITCH)
    for index in range(count):
        along = (index + 0.5) / count * 2 - 1
        x, drop = (left + right) / 2 + along * (right - left) / 2, y + _SAG * (1 - along**2)
        slope = math.atan(-4 * _SAG * along / (right - left))
        turn = slope + 0.1 * math.sin(seconds * 2.2 + index * 0.9)
        color = _COLORS[index % len(_COLORS)]
        canvas.sign("triangle", x - 8 * math.sin(turn), drop + 8 * math.cos(turn), 27, color, math.pi + turn)
        canvas.tiles(np.array([[x, drop, (right - left) / count + 1.5, 2, slope, *theme.GREY]]))


def draw_confetti(canvas: Canvas, clear_width: float, seconds: float) -> None:
    """A single shower, down both sides so that it hides no figure."""
    if seconds < _CONFETTI_S:
        across, delay, speed, phase, size = _LUCK
        swing = phase * math.tau + seconds * (3 + 4 * size)
        inset = (across * 2 % 1) ** 1.5 * (canvas.width / 2 - clear_width / 2)
        x = np.where(across < 0.5, inset, canvas.width - inset) + 22 * np.sin(swing / 2)
        y = (seconds * (0.36 + 0.3 * speed) - delay * 0.7) * canvas.height
        colors = np.resize(np.array(_COLORS), (_PIECES, 4))
        canvas.tiles(np.column_stack([x, y, 8 + 5 * size, 2 + 5 * np.abs(np.sin(swing)), swing / 3, colors]))
