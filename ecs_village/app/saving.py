"""Saves during play: when they are made, and telling the player how they went."""

import logging
import sys
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from ecs_village.app.session import Session
from ecs_village.core.ticks import ticks
from ecs_village.saves.header import Occasion
from ecs_village.saves.slots import QUICK, SaveFolder
from ecs_village.ui.choices import Choice, Choices, message
from ecs_village.ui.screen import Interface

_log = logging.getLogger(__name__)


class Saving:
    def __init__(self, folder: SaveFolder, ui: Interface) -> None:
        self._folder, self._ui = folder, ui
        self._pending: list[tuple[Occasion, Future[Path]]] = []
        self._failing = self._replay_failed = False
        """Autosaves and replays are not asked for, so their failing is told only once."""
        self._question: Choices | None = None

    def start(self, session: Session, occasion: Occasion, name: str = "") -> None:
        if session.kept:
            self._pending.append((occasion, self._folder.write(session.capture(occasion, name))))

    def update(self, session: Session | None) -> None:
        minutes = self._ui.host.settings.autosave_minutes
        if session and minutes and session.world.tick - session.autosaved_at >= ticks(minutes * 60):
            session.autosaved_at = session.world.tick
            self.start(session, "auto")
        while self._pending and self._pending[0][1].done():
            self._report(*self._pending.pop(0))

    def _report(self, occasion: Occasion, written: Future[Path]) -> None:
        ui = self._ui
        try:
            path = written.result()
        except OSError as error:
            if occasion != "auto" or not self._failing:
                ui.notices.post(f"{ui.words('not_saved_title')}. {self._explain(error)}", good=False)
            self._failing = True
            return
        was_failing, self._failing = self._failing, False
        if occasion == "quick" and path.name != QUICK:
            ui.notices.post(ui.words("saved_beside", file=path.name))
        elif occasion != "auto" or was_failing:
            ui.notices.post(ui.words("saved"))
            ui.host.cue("saved")

    def keep_replay(self, session: Session, path: Path, *, asked_for: bool) -> None:
        try:
            session.recorder.write(path, session.world)
        except OSError as error:
            told = self._ui.words("replay_not_kept", trouble=error.strerror or error, file=path)
            _log.warning(told)
            if asked_for:  # on the command line, and the window may be closing
                print(told, file=sys.stderr)
            if not self._replay_failed:
                self._ui.notices.post(told, good=False)
            self._replay_failed = True

    def _explain(self, error: OSError) -> str:
        _log.warning("could not save in %s: %s", self._folder.folder, error)
        return self._ui.words("not_saved", trouble=error.strerror or error, folder=self._folder.folder)

    def before_leaving(self, session: Session, occasion: Occasion, leave: Callable[[], None]) -> None:
        """Leaves once the game is safely written, or once the player accepts that it cannot be."""
        ui = self._ui
        if self._question and self._question in ui.screens:  # the window can be closed again while it is up
            self._question.close()
        try:
            self._folder.write(session.capture(occasion)).result()
        except OSError as error:
            choices = Choice(ui.words("stay"), lambda: None), Choice(ui.words("leave_anyway"), leave)
            self._question = message(ui, ui.words("not_saved_title"), self._explain(error), *choices)
            ui.open(self._question)
        else:
            leave()
