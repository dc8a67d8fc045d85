"""The small movements that all screens share."""

import math

from ecs_village.ui.canvas import Canvas

_SHAKE_S = 0.3
_ARRIVES_S, _ARRIVES_FROM = 0.15, 24


def shake(since_s: float, widest: float) -> float:
    """How far to one side something is that was refused so long ago."""
    return widest * math.sin(since_s * 45) * (1 - since_s / _SHAKE_S) if since_s < _SHAKE_S else 0.0


def hop(since_s: float) -> float:
    """How high the picture of a good is that was gained so long ago."""
    return 7 * max(0.0, 1 - (since_s * 8 - 1) ** 2)


def arrive(canvas: Canvas, age_s: float, takes_s: float = _ARRIVES_S) -> float:
    """Fades in what is drawn next, and returns how far it still has to slide."""
    away = max(0.0, 1 - age_s / takes_s) ** 2
    canvas.opacity = 1 - 0.8 * away
    return _ARRIVES_FROM * away * canvas.motion
