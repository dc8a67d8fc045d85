"""Slow work that the player waits for behind a meter, such as making a valley."""

from typing import Any

from ecs_village.app.job import Job
from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import clamp
from ecs_village.ui.choices import message
from ecs_village.ui.menus import WaitScreen
from ecs_village.ui.screen import Interface

_LEAST_LENT_S, _MOST_LENT_S = 1 / 30, 0.2


class Waiting:
    def __init__(self, ui: Interface) -> None:
        self._ui = ui
        self._for: tuple[Job[Any], WaitScreen] | None = None

    def __bool__(self) -> bool:
        return self._for is not None

    def begin(self, job: Job[Any], text: str) -> None:
        self._for = job, WaitScreen(self._ui, self._ui.words(text), lambda: job.progress)
        self._ui.open(self._for[1])

    def update(self) -> None:
        if self._for and self._for[0].done:
            self.finish()

    def make_way(self, frame_s: float) -> None:
        if self._for:
            self._for[0].wait(clamp(3 * frame_s, _LEAST_LENT_S, _MOST_LENT_S))

    def finish(self) -> None:
        if self._for:
            (job, screen), self._for = self._for, None
            try:
                job.finish()
            except BadInput as trouble:
                self._ui.open(message(self._ui, self._ui.words("not_loaded_title"), str(trouble)))
            screen.close()

    def abandon(self) -> None:
        if self._for:
            self._for[0].abandon()
