"""Riding a level to try it, with the way back to its editor on show."""

from collections.abc import Callable

from ecs_village.ui.actions import Action
from ecs_village.ui.play import Play
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.screen import Interface


class TrialScreen(RidingScreen):
    pause_text = "bench_back_to_editor"

    def __init__(self, ui: Interface, play: Play, stop: Callable[[], None]) -> None:
        super().__init__(ui, play)
        self._stop = stop

    def handle(self, action: Action) -> None:
        if action == Action.PAUSE:
            self.ui.host.cue("back")
            self._stop()
        else:
            super().handle(action)
