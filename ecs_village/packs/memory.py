"""What one load hands on to the next. It only ever saves work: the result is the same without it."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ecs_village.packs.pack import ReadFiles
from ecs_village.packs.schema import Kind
from ecs_village.packs.sources import Source

_MOST_MARKS = 200
_MARK_BYTES = 65


class Memory:
    """The files of the last load as they were read, with the definitions that were built from them."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[object, ReadFiles]] = {}

    def recall(self, source: Source, pack_id: str, kinds: Sequence[Kind]) -> ReadFiles:
        """For `collect` to draw on, and to bring up to date."""
        key, grounds = (source.label, pack_id), (source.media, tuple(kinds))
        if key not in self._kept or self._kept[key][0] != grounds:
            self._kept[key] = grounds, {}
        return self._kept[key][1]

    def forget(self, but: Iterable[str] = ()) -> None:
        labels = set(but)
        self._kept = {key: kept for key, kept in self._kept.items() if key[0] in labels}


def mark_of(*grounds: object) -> bytes:
    return hashlib.sha256(repr(grounds).encode()).hexdigest().encode()


def _marks_in(file: Path | None) -> list[bytes]:
    with suppress(OSError):
        if file and file.is_file():
            with file.open("rb") as stream:
                return stream.read(_MOST_MARKS * _MARK_BYTES).split()
    return []


class Passes:
    """Hashes, each of which says that some slow checks once passed on certain files.

    Those in `file` hold for one version of the code. Those in `seal` ship with the code, whose tests keep them true.
    """

    def __init__(self, file: Path | None = None, code: str = "", seal: Path | None = None) -> None:
        self._file, self._code = file, code
        self._marks, self._sealed = _marks_in(file), _marks_in(seal)
        self.earned: list[bytes] = []
        """By the last load that passed. A seal is these, one to a line."""

    def __contains__(self, mark: bytes) -> bool:
        return mark in self._sealed or mark_of(self._code, mark) in self._marks

    def note(self, marks: Iterable[bytes]) -> None:
        self.earned = list(marks)
        if self._file is None or all(mark in self for mark in self.earned):
            return
        fresh = [mark_of(self._code, mark) for mark in self.earned]
        self._marks = list(dict.fromkeys([*fresh, *self._marks]))[:_MOST_MARKS]
        # A write that is cut short, or crosses another, only loses marks.
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.unlink(missing_ok=True)
            self._file.write_bytes(b"\n".join(self._marks))
