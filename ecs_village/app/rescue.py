"""After a fault in the game itself: writing down what would be lost, and saying where it is.

Each step may be where the fault lies, so none depends on another.
"""

import itertools
import json
import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from typer import BadParameter

from ecs_village import __version__
from ecs_village.app.libraries import lacking
from ecs_village.core.errors import BadInput

if TYPE_CHECKING:
    from ecs_village.saves.lifeline import Lifeline
    from ecs_village.sim.banking import BankEffort

_T = TypeVar("_T")
_UNTOLD = Path("logs", "untold.json")


class Rescued(Exception):
    """Ends the command after a fault that has been seen to."""

    STATUS = 3


@dataclass(slots=True)
class Remains:
    """What a fault left. A path is empty where there was nothing to write, or nowhere to write it."""

    fault: str
    log: str = ""
    save: str = ""
    seconds_lost: int = 0
    plays_on: bool = True
    replay: str = ""
    edits: str = ""
    ride_kept: bool = False
    lost_game: bool = False
    lost_edits: bool = False

    def in_words(self) -> str:
        rows = {"Emergency save": self.save, "Unsaved edits": self.edits, "Log": self.log, "Replay": self.replay}
        notes = {
            f"The save is from {self.seconds_lost} s before the fault.": self.seconds_lost,
            "The save may run into the same fault until the game is mended.": not self.plays_on,
            "The game could not be saved. Your earlier saves are as they were.": self.lost_game,
            "The workbench's unsaved edits could not be written.": self.lost_edits,
            "Your ride has been kept, and the trainer released.": self.ride_kept,
        }
        return "\n".join(
            [
                f"ECS Village ran into a fault of its own: {self.fault}",
                *(f"  {name + ':':<16}{path}" for name, path in rows.items() if path),
                *(note for note, applies in notes.items() if applies),
            ]
        )

    def leave_word(self, home: Path) -> None:
        """For the next start, until the player has seen it on screen."""
        if not (self.save or self.edits) and untold(home):  # an echo of the fault that says where the save is
            return
        with suppress(OSError):
            (home / _UNTOLD).parent.mkdir(parents=True, exist_ok=True)
            (home / _UNTOLD).write_text(json.dumps(asdict(self)), encoding="utf-8")


def untold(home: Path) -> Remains | None:
    from pydantic import TypeAdapter

    with suppress(OSError, ValueError):
        return TypeAdapter(Remains).validate_json((home / _UNTOLD).read_bytes())
    return None


def mark_told(home: Path) -> None:
    with suppress(OSError):
        (home / _UNTOLD).unlink()


class Refuge:
    """Where files go when nobody can be asked: the player's folder, or else among the system's temporary files."""

    def __init__(self, home: Path, failed: Callable[[Exception], None]) -> None:
        self._home, self._failed, self._stamp = home.absolute(), failed, f"{datetime.now():%Y-%m-%d-%H%M%S}"
        self._spare: Path | None = None

    def write(self, folder: str, prefix: str, suffix: str, write: Callable[[Path], None]) -> str:
        """Under a name that nothing has. Returns the path, which is empty if neither place would take it."""
        stem = f"{prefix}-{self._stamp}-{os.getpid()}"  # the process id keeps two running games apart
        for at_home in (True, False):
            try:
                place = self._home / folder if at_home else self._spare_folder()
                place.mkdir(parents=True, exist_ok=True)
                names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
                write(path := next(place / name for name in names if not os.path.lexists(place / name)))
            except Exception as error:
                self._failed(error)
            else:
                return str(path)
        return ""

    def _spare_folder(self) -> Path:
        self._spare = self._spare or Path(tempfile.mkdtemp(prefix="ecs-village-"))
        return self._spare


class Rescue:
    def __init__(self, error: BaseException, home: Path) -> None:
        """Writes the log at once."""
        summary = " ".join("".join(traceback.format_exception_only(error)).split())
        self.remains = Remains(summary[:300])
        self._refuge = Refuge(home, self._note)
        self._lines = [
            f"ECS Village {__version__}, Python {platform.python_version()}, {platform.platform()}\n",
            f"Arguments: {sys.argv[1:]}\n\n",
            *traceback.format_exception(error),
        ]
        self.remains.log = self._refuge.write("logs", "fault", ".log", self._write_log)

    def attempt(self, step: Callable[[], object]) -> bool:
        """Whether it worked. If not, the log says why."""
        return bool(self._result(lambda: [step()]))

    def _result(self, step: Callable[[], _T]) -> _T | None:
        try:
            return step()
        except Exception as error:
            self._note(error)
            return None

    def _note(self, error: Exception) -> None:
        self._lines += ["\nThis went wrong afterwards:\n", *traceback.format_exception(error)]

    def keep_game(self, lifeline: "Lifeline", unbanked: "Sequence[BankEffort]" = ()) -> None:
        from ecs_village.core.ticks import TICKS_PER_S
        from ecs_village.saves.savefile import SUFFIX, write_save

        remains = self.remains
        remains.replay = self._refuge.write(
            "replays", "fault", ".replay", lambda to: lifeline.write_replay(to, remains.fault)
        )
        if salvage := self._result(lambda: lifeline.salvage(unbanked)):
            remains.save = self._refuge.write("saves", "emergency", SUFFIX, lambda to: write_save(to, salvage.save))
        if salvage and remains.save:
            remains.seconds_lost, remains.plays_on = salvage.ticks_lost // TICKS_PER_S, salvage.plays_on
        remains.lost_game = not remains.save

    def keep_edits(self, write: Callable[[Path], None]) -> None:
        """`write` fills a folder. The pack itself is left alone, since the edits may be what is wrong."""
        self.remains.edits = self._refuge.write("rescued", "edits", "", write)
        self.remains.lost_edits = not self.remains.edits

    def finish(self) -> Remains:
        """Tells standard error, and gives it the traceback too if there is no log."""
        told = self.remains.in_words()
        self._lines += ["\n", told, "\n"]
        if self.remains.log:
            self.attempt(lambda: self._write_log(Path(self.remains.log)))
        with suppress(OSError):  # the terminal may have gone
            print(told if self.remains.log else "".join(self._lines), file=sys.stderr)
        return self.remains

    def _write_log(self, path: Path) -> None:
        path.write_text("".join(self._lines), encoding="utf-8", errors="backslashreplace")


@contextmanager
def rescuing(lifeline: "Lifeline | None" = None, *, on_screen: bool = False) -> Iterator[None]:
    """Round a command, or the part of it that has a game. `on_screen` leaves word for the next window too."""
    try:
        yield
    except (BadInput, BadParameter, Rescued):
        raise
    except Exception as error:
        if isinstance(error, ImportError) and (lines := lacking()):
            raise BadInput("\n".join(lines)) from None
        rescue = Rescue(error, home := _users_folder())
        if lifeline:
            rescue.keep_game(lifeline)
        remains = rescue.finish()
        if on_screen:
            remains.leave_word(home)
        raise Rescued from error


def _users_folder() -> Path:
    try:
        from ecs_village.app.home import Home

        return Home.of_user().folder
    except Exception:  # the fault may be on the way to it
        return Path(tempfile.mkdtemp(prefix="ecs-village-"))
