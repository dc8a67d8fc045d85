"""Notices files being saved. It uses the system's own events, and looks for itself where those fail."""

import logging
import os
import queue
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

_log = logging.getLogger(__name__)

_QUIET_MS = 100
"""An editor may empty a file, write it and rename it. All that is one save."""
_LONGEST_SAVE_MS = 1000
_LOOK_S = 0.3

_Marks = dict[Path, tuple[int, ...]]


class Watcher:
    def __init__(self, places: Callable[[], Sequence[Path]], endings: Collection[str]) -> None:
        """`places` gives folders or files, which need not exist yet. It is asked again and again, on a thread."""
        self._places, self._endings = places, endings
        self._changed: queue.SimpleQueue[set[Path]] = queue.SimpleQueue()
        self._closed = threading.Event()
        self.ready = threading.Event()
        """Set once no save can be missed."""
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def changes(self) -> set[Path]:
        """Since it was last asked. A folder stands for whatever may be in it."""
        changed: set[Path] = set()
        while not self._changed.empty():
            changed |= self._changed.get()
        return changed

    def close(self) -> None:
        self._closed.set()
        self._thread.join(2.0)

    def _run(self) -> None:
        try:
            self._listen()
        except Exception as error:  # too many watches, a network drive, a missing library: each has its own class
            _log.warning("files cannot be watched (%s), so they will be polled", error)
            self._poll()

    def _listen(self) -> None:
        import watchfiles

        logging.getLogger("watchfiles").setLevel(logging.WARNING)
        missed: set[Path] = set()
        while not self._closed.is_set():
            known = self._identities()
            folders = [place for place in known if place.is_dir()]
            batches = watchfiles.watch(
                *folders,
                watch_filter=lambda _, path: self._matters(Path(path), folders),  # noqa: B023
                debounce=_LONGEST_SAVE_MS,
                step=_QUIET_MS,
                stop_event=self._closed,
                rust_timeout=round(_LOOK_S * 1000),
                yield_on_timeout=True,
                force_polling=False,
            )
            for batch in batches:
                self.ready.set()
                if changed := missed | {Path(path) for _, path in batch}:
                    self._changed.put(changed)
                # A watch goes with the folder that it was set on, so one that is new or replaced needs another.
                if missed := _differing(known, self._identities()):
                    break

    def _poll(self) -> None:
        known = self._survey()
        if self.ready.is_set():
            self._changed.put(set(self._identities()))
        self.ready.set()
        pending: set[Path] = set()
        while not self._closed.wait(_QUIET_MS / 1000 if pending else _LOOK_S):
            before, known = known, self._survey()
            if changed := _differing(before, known):
                pending |= changed
            elif pending:
                self._changed.put(pending)
                pending = set()

    def _identities(self) -> _Marks:
        places = (Path(os.path.realpath(place)) for place in self._places())
        return {place: mark for place in places if (mark := _mark(place))}

    def _survey(self) -> _Marks:
        return {path: mark for place in self._identities() for path in self._files(place) if (mark := _mark(path))}

    def _files(self, place: Path) -> Iterator[Path]:
        yield place
        for folder, inner, names in os.walk(place):
            inner[:] = [name for name in inner if not _is_litter(name)]
            yield from (Path(folder, name) for name in names if self._is_wanted(name))

    def _is_wanted(self, name: str) -> bool:
        return name.lower().endswith(tuple(self._endings)) and not _is_litter(name)

    def _matters(self, path: Path, folders: Sequence[Path]) -> bool:
        inside = min(
            (path.relative_to(each).parts for each in folders if path.is_relative_to(each)), key=len, default=()
        )
        # What is gone may have been a folder.
        return not any(map(_is_litter, inside)) and (self._is_wanted(path.name) or not path.is_file())


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~", "#")) or name.endswith("~")


def _mark(path: Path) -> tuple[int, ...]:
    """Empty for what is not there."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return (status.st_ino,) if path.is_dir() else (status.st_ino, status.st_mtime_ns, status.st_size)


def _differing(before: _Marks, after: _Marks) -> set[Path]:
    return {path for path, _ in before.items() ^ after.items()}
