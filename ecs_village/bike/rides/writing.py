"""Journals on their way to the disk. Each file is locked for as long as its ride goes on."""

import os
from collections.abc import Callable
from io import FileIO
from pathlib import Path
from threading import Event, Lock, Thread

from ecs_village.bike.rides.fit import write_fit
from ecs_village.bike.rides.journal import Journal
from ecs_village.bike.rides.lines import last_line, read_ends, read_ride
from ecs_village.bike.rides.ride import Ride
from ecs_village.saves.locks import claim

_EVERY_S = 1.0


def _write_at(file: FileIO, offset: int, data: bytes) -> None:
    file.seek(offset)
    while data:
        data = data[file.write(data) :]
    os.fsync(file.fileno())


def finish_abandoned(path: Path) -> None:
    """Exports and closes an unfinished journal, unless a running game is still writing it."""
    if not path.stat().st_size:
        return
    with FileIO(path, "r+") as file:
        if claim(file.fileno()) and read_ends(path) is None:
            file.seek(0)
            data = file.readall()
            ride = read_ride(data, path)
            write_fit(ride, path.with_suffix(".fit"))
            _write_at(file, len(data), (b"" if data.endswith(b"\n") else b"\n") + last_line(ride.totals))


class Draft:
    """A journal whose file is not yet complete."""

    def __init__(self, journal: Journal, path: Path) -> None:
        self.journal, self.path = journal, path
        self.ride: Ride | None = None
        """Set when the ride is over."""
        self.unwanted = self.failing = False
        self._file: FileIO | None = None
        self._lines = self._bytes = 0

    def catch_up(self) -> bool:
        """True when nothing more will need writing. After an OSError it carries on from the last whole line."""
        if self.unwanted:
            if self._file:
                self.let_go()
                self.path.unlink(missing_ok=True)
            return True
        ride = self.ride
        if not self.journal.samples:
            return False
        file, lines = self._open(), self.journal.lines[self._lines :]
        if data := b"".join(lines):
            _write_at(file, self._bytes, data)
            self._lines, self._bytes = self._lines + len(lines), self._bytes + len(data)
        if ride:
            write_fit(ride, self.path.with_suffix(".fit"))
            _write_at(file, self._bytes, last_line(ride.totals))
            self.let_go()
        return ride is not None

    def _open(self) -> FileIO:
        if self._file is None or not self.path.exists():
            self.let_go()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file, self._lines, self._bytes = FileIO(self.path, "w"), 0, 0
            claim(self._file.fileno())  # nobody else opens an empty journal for writing
        return self._file

    def let_go(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()


class Scribe:
    """Brings every draft up to date once a second, on a thread that runs only while there are any."""

    def __init__(self, complain: Callable[[str], None]) -> None:
        self.drafts: tuple[Draft, ...] = ()
        self._complain = complain
        self._thread: Thread | None = None
        self._guard, self._woken = Lock(), Event()
        self._closing = False

    def add(self, draft: Draft) -> None:
        with self._guard:
            self.drafts += (draft,)
            if self._thread is None:
                self._thread = Thread(target=self._run, name="ride journal", daemon=True)
                self._thread.start()

    def hurry(self) -> None:
        self._woken.set()

    def close(self) -> None:
        """Tries each draft once more."""
        self._closing = True
        self.hurry()
        if thread := self._thread:
            thread.join()
        if self.drafts:  # a fault has ended the thread
            self._run()
        self._closing = False

    def _run(self) -> None:
        while True:
            self._woken.wait(_EVERY_S)
            self._woken.clear()
            closing = self._closing
            done = [draft for draft in self.drafts if self._attempt(draft, closing) or closing]
            with self._guard:
                self.drafts = tuple(draft for draft in self.drafts if draft not in done)
                if not self.drafts:
                    self._thread = None
                    return

    def _attempt(self, draft: Draft, last: bool) -> bool:
        try:
            try:
                done = draft.catch_up()
            finally:
                if last:
                    draft.let_go()
        except OSError as error:
            if last or not draft.failing:
                outlook = "" if last else " The game will keep trying."
                self._complain(f"The ride could not be written to {draft.path.parent}: {error.strerror}.{outlook}")
            draft.failing = True
            return False
        draft.failing = False
        return done
