"""Riding a level to try it, with the way back to its editor on show."""

from collections.abc import Callable

from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint, draw_hint_bar


class TrialScreen(RidingScreen):
    def __init__(self, ui: Interface, play: Play, stop: Callable[[], None]) -> None:
        super().__init__(ui, play)
        self._stop = stop

    def handle(self, action: Action) -> None:
        if action == Action.PAUSE:
            self.ui.host.cue("back")
            self._stop()
        else:
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.opacity = 1.0
        hint = Hint((Action.PAUSE,), self.ui.words("bench_back_to_editor"))
        draw_hint_bar(self, canvas, [hint], canvas.width - 16, canvas.height - 62, "right")
