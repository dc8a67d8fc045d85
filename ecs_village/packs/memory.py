"""What one load hands on to the next. It only ever saves work: the result is the same without it."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ecs_village.packs.pack import Pack
from ecs_village.packs.schema import Kind
from ecs_village.packs.sources import Source

_MOST_MARKS = 200
_MARK_BYTES = 65


class Memory:
    """The first pack of the last load, which is the base, with the definitions that were built from it."""

    def __init__(self) -> None:
        self._kept: tuple[object, Pack] | None = None

    def recall(self, source: Source, kinds: Sequence[Kind]) -> Pack | None:
        return (
            self._kept[1]
            if self._kept and self._kept[0] == (source.label, source.files, source.media, tuple(kinds))
            else None
        )

    def forget(self) -> None:
        self._kept = None

    def keep(self, source: Source, kinds: Sequence[Kind], pack: Pack) -> None:
        """For a pack that loaded. One that uses others is not kept, since its ids may come to mean something else."""
        if not pack.manifest.requires and not pack.manifest.optional:
            self._kept = (source.label, source.files, source.media, tuple(kinds)), pack


class Passes:
    """A file of hashes, each of which says that some slow checks once passed, with this code on those packs."""

    def __init__(self, file: Path, code: str) -> None:
        self._file, self._code = file, code
        self._marks: list[bytes] = []
        with suppress(OSError):
            if file.is_file():
                with file.open("rb") as stream:
                    self._marks = stream.read(_MOST_MARKS * _MARK_BYTES).split()

    def mark(self, *grounds: str) -> bytes:
        return hashlib.sha256(repr((self._code, grounds)).encode()).hexdigest().encode()

    def __contains__(self, mark: bytes) -> bool:
        return mark in self._marks

    def note(self, marks: Iterable[bytes]) -> None:
        marks = list(marks)
        if all(mark in self for mark in marks):
            return
        self._marks = list(dict.fromkeys([*marks, *self._marks]))[:_MOST_MARKS]
        # A write that is cut short, or crosses another, only loses marks.
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.unlink(missing_ok=True)
            self._file.write_bytes(b"\n".join(self._marks))
