"""Defeat: the picture fades out, and comes back at home."""

from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.sim.health import Fallen, Slain
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface

_FALL_S, _FADE_S, _WAKING_S = 1.0, 1.2, 3.0
_NIGHT = 0.04, 0.03, 0.05


class Blackout:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._down_s = self._waking_s = 0.0

    def notice(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Slain) and event.entity == self._play.player for event in events):
            self._ui.host.cue("fight_lost")

    def update(self, dt: float) -> None:
        if self._play.world.has(self._play.player, Fallen):
            self._down_s += dt
        else:
            self._down_s, self._waking_s = 0.0, _WAKING_S if self._down_s else self._waking_s - dt

    def draw(self, canvas: Canvas) -> None:
        if self._down_s:
            dark, lines = (self._down_s - _FALL_S) / _FADE_S, ["fight_defeated"]
        else:
            dark, lines = self._waking_s / _FADE_S, ["fight_woke", "fight_woke_more"]
        if dark > 0:
            canvas.opacity = min(1.0, dark)
            canvas.panel(Box(0, 0, canvas.width, canvas.height), (*_NIGHT, 1.0))
            for index, (line, size) in enumerate(zip(lines, (theme.FIGURE, theme.ROW_TEXT), strict=False)):
                y = canvas.height / 2 - 20 + index * 50
                canvas.text(
                    self._ui.words(line), canvas.width / 2, y, size, theme.CREAM, bold=not index, align="centre"
                )
            canvas.opacity = 1.0
