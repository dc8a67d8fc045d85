"""Ending the game on a signal, when there may be nobody at the window to answer a question."""

import logging
import sys
from contextlib import suppress
from pathlib import Path

from ecs_village.app.application import Application
from ecs_village.app.rescue import Refuge
from ecs_village.saves.savefile import SUFFIX, write_save

_log = logging.getLogger(__name__)


def stop(app: Application, home: Path) -> None:
    """Saves as quitting does. Whatever quitting would ask about goes where a fault would put it."""
    app.running = False
    app.cycling.close()  # first, since someone may be pushing against the trainer
    refuge = Refuge(home, lambda error: _log.warning("could not write on stopping: %s", error))
    if (session := app.session) and session.kept:
        save = session.capture("quit")
        try:
            app.save_now(save)
        except OSError as error:
            _tell(f"The game could not be saved in {home}: {error.strerror or error}.")
            path = refuge.write("saves", "emergency", SUFFIX, lambda to: write_save(to, save))
            _tell(
                f"It is saved as {path}: open that with --load."
                if path
                else "Nor could it be saved among the temporary files. Your earlier saves are as they were."
            )
    if (editor := app.benching.editor) and editor.is_unsaved:
        path = refuge.write("rescued", "edits", "", editor.save_copy)
        _tell(f"The workbench's unsaved edits {f'are in {path}' if path else 'could not be written'}.")


def _tell(line: str) -> None:
    with suppress(OSError):  # the terminal may have gone
        print(line, file=sys.stderr)
