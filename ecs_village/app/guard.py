"""Keeps a fault from costing the player their game, their ride or their edits, and starts again at the title."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ecs_village.app.application import Application
from ecs_village.app.fault_message import FaultMessage
from ecs_village.app.rescue import Remains, Rescue, Rescued, mark_told, untold
from ecs_village.core.errors import BadInput
from ecs_village.sim.banking import BankEffort
from ecs_village.ui.menus import WaitScreen


class Guard:
    def __init__(self, app: Application, home: Path, start_again: Callable[[], Application] | None) -> None:
        """`start_again` makes a new application, since nothing in one that has failed can be trusted."""
        self.app, self.start_again, self._home = app, start_again, home
        self._to_tell = untold(home)
        self._may_go_on = True
        """A fault before the player has read of the last one would only come again and again."""
        self._closed = False
        self._from_threads: list[Exception] = []
        self._hook_before, threading.excepthook = threading.excepthook, self._thread_failed

    def _thread_failed(self, failure: threading.ExceptHookArgs) -> None:
        if type(failure.thread) is not threading.Thread:  # a library's own, such as pyglet's when the speakers go
            self._hook_before(failure)
        elif isinstance(failure.exc_value, Exception):
            self._from_threads.append(failure.exc_value)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Round whatever uses `app`. Raises `Rescued` if the game cannot go on."""
        try:
            yield
            if self._from_threads:
                raise self._from_threads[0]
            self._tell()
        except Exception as error:
            if isinstance(error, Rescued) or (isinstance(error, BadInput) and not self._has_something_to_lose()):
                raise
            self._to_tell = self._rescue(error)
            if not (self.start_again and self._may_go_on and self.app.running):
                raise Rescued from error
            self._may_go_on = False
            with self.watching():
                self.app, self._closed = self.start_again(), False
                self.app.show_title(with_backdrop=False)  # a village behind it could run into the same fault

    def close(self) -> None:
        self.start_again = None
        try:
            if not self._closed:
                with self.watching():
                    self.app.close()
                    self._closed = True
        finally:
            threading.excepthook = self._hook_before

    def _has_something_to_lose(self) -> bool:
        session, editor = self.app.session, self.app.benching.editor
        return not self._closed and bool((session and session.kept) or (editor and editor.is_unsaved))

    def _rescue(self, error: Exception) -> Remains:
        app, rescue = self.app, Rescue(error, self._home)
        if not self._closed:
            self._closed, had_ride = True, app.cycling.has_ride
            # First, since someone may be pushing against the trainer.
            rescue.remains.ride_kept = rescue.attempt(app.cycling.close) and had_ride
            if (session := app.session) and session.kept:
                session.kept, owed_s = False, session.play.unbanked_s
                rescue.keep_game(session.lifeline, [BankEffort(session.player, owed_s)] if owed_s else [])
            if (editor := app.benching.editor) and editor.is_unsaved:
                rescue.keep_edits(editor.save_copy)
            rescue.attempt(app.close)
        self._from_threads.clear()
        remains = rescue.finish()
        remains.leave_word(self._home)
        return remains

    def _tell(self) -> None:
        """Again whenever the message is swept away unread, as it is when a game begins."""
        ui = self.app.ui
        if not self._to_tell or self._closed or not ui.screens:
            return
        if not any(isinstance(screen, FaultMessage | WaitScreen) for screen in ui.screens):
            ui.open(FaultMessage(ui, self._to_tell, self._home, self._read))

    def _read(self) -> None:
        self._to_tell, self._may_go_on = None, True
        mark_told(self._home)
