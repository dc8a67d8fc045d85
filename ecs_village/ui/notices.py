"""Notices: a line at the top of the screen that comes and goes by itself."""

from dataclasses import dataclass

from ecs_village.core.geometry import clamp
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas

_WIDEST = 420
_MOST = 3


@dataclass(slots=True)
class _Notice:
    text: str
    good: bool
    lasts_s: float
    age_s: float = 0.0


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []

    def post(self, text: str, *, good: bool = True) -> None:
        others = [notice for notice in self._shown if notice.text != text]
        self._shown = [*others, _Notice(text, good, 2.0 + len(text) / 18)][-_MOST:]

    def clear(self) -> None:
        self._shown = []

    def update(self, dt: float) -> None:
        for notice in self._shown:
            notice.age_s += dt
        self._shown = [notice for notice in self._shown if notice.age_s < notice.lasts_s]

    def draw(self, canvas: Canvas, lane: Box | None = None) -> None:
        lane = lane or Box(0, 18, canvas.width, canvas.height)
        y = lane.y
        for notice in self._shown:
            canvas.opacity = min(1.0, 0.3 + notice.age_s * 6, (notice.lasts_s - notice.age_s) * 3)
            lines = canvas.wrapped(notice.text, theme.BODY, min(_WIDEST, lane.width - 66), 6)
            width = max((canvas.measure(line, theme.BODY) for line in lines), default=0) + 66
            box = Box(
                clamp((canvas.width - width) / 2, lane.x, lane.right - width),
                y - 8 * canvas.motion * max(0.0, 1 - notice.age_s * 6),
                width,
                len(lines) * 24 + 20,
            )
            canvas.panel(box.grown(2), theme.SHADOW, 24)
            canvas.panel(box, theme.CREAM, 22)
            sign, color = ("tick", theme.GREEN_INK) if notice.good else ("cross", theme.RED)
            canvas.sign(sign, box.x + 27, box.y + 22, 18, color)
            for index, line in enumerate(lines):
                canvas.text(line, box.x + 46, box.y + 22 + index * 24, theme.BODY, theme.INK)
            y += box.height + 8
        canvas.opacity = 1.0
