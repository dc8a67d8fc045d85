"""Bars of health and stamina, and words that can be read over any scene."""

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.theme import Rgba

HEALTH, STAMINA = theme.ZONES[4], theme.GOLD
DARK = theme.faded(theme.INK, 0.85)
_WAITS_S, _DRAINS_PER_S = 0.45, 0.7


class Gauge:
    """What was just lost stays on it for a moment, in white."""

    def __init__(self, share: float) -> None:
        self.share = self._was = share
        self._wait_s = 0.0

    def update(self, dt: float, share: float) -> None:
        self._wait_s = _WAITS_S if share < self.share - 0.02 else self._wait_s - dt
        self.share, self._was = share, max(share, self._was - _DRAINS_PER_S * dt * (self._wait_s < 0))

    def draw(self, canvas: Canvas, box: Box, color: Rgba) -> None:
        canvas.panel(box, theme.TRACK, 3)
        for share, paint in ((self._was, theme.CREAM), (self.share, color)):
            if share > 0:
                canvas.panel(Box(box.x, box.y, max(2.0, box.width * share), box.height), paint, 3)


def shout(canvas: Canvas, text: str, x: float, y: float, size: float, color: Rgba) -> None:
    labels = len(canvas.labels)
    for dx, dy in ((-2, -1), (2, -1), (-2, 2), (2, 2)):
        canvas.text(text, x + dx, y + dy, size, theme.INK, bold=True, align="centre")
    del canvas.labels[labels:]
    canvas.text(text, x, y, size, color, bold=True, align="centre")
