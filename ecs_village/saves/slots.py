"""The folder of saves: which file each save goes to, and writing it off the frame."""

import itertools
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ecs_village.core.errors import BadInput
from ecs_village.saves.files import file_stem
from ecs_village.saves.header import Header
from ecs_village.saves.locks import taking_turns
from ecs_village.saves.savefile import SUFFIX, Damaged, Save, read_header, read_save, write_save

AUTOSAVES = 3
QUICK = f"quick{SUFFIX}"
_PATIENCE_S = 10


@dataclass(frozen=True, slots=True)
class Slot:
    path: Path
    header: Header | None
    trouble: str | None = None
    """Why there is no header."""
    damaged: bool = False


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob(f"*{SUFFIX}"))
    except OSError:
        return []


def slots_in(folder: Path) -> list[Slot]:
    """Newest first; those that cannot be read come last."""
    found = []
    for path in _files_in(folder):
        try:
            found.append(Slot(path, read_header(path)))
        except BadInput as trouble:
            found.append(Slot(path, None, str(trouble), isinstance(trouble, Damaged)))
    return sorted(found, key=lambda slot: -slot.header.saved_at.timestamp() if slot.header else float("inf"))


def _stamp(path: Path) -> object:
    """Differs once the file has been written again."""
    with suppress(OSError):
        facts = path.stat()
        return path.name, facts.st_ino, facts.st_size, facts.st_mtime_ns
    return None


class SaveFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="saves")
        self._ours = set(map(_stamp, _files_in(folder)))
        """Any other file has been written since by another running game, whose progress must not be replaced."""

    def slots(self) -> list[Slot]:
        found = slots_in(self.folder)
        # The player is asked before a name in this list is used again.
        self._ours.update([_stamp(slot.path) for slot in found if slot.header and slot.header.name])
        return found

    def write(self, save: Save) -> Future[Path]:
        return self._writer.submit(self._write, save)

    def delete(self, slot: Slot) -> bool:
        """False if the file has been written again since it was listed, and so is not what the player chose."""
        return self._writer.submit(self._delete, slot).result()

    def _delete(self, slot: Slot) -> bool:
        with taking_turns(self.folder, _PATIENCE_S):
            if any(now.path == slot.path and now != slot for now in slots_in(self.folder)):
                return False
            slot.path.unlink(missing_ok=True)
        return True

    def close(self) -> None:
        """Waits for what is still being written."""
        self._writer.shutdown()

    def _write(self, save: Save) -> Path:
        with taking_turns(self.folder, _PATIENCE_S):
            path = self._path_for(save.header)
            write_save(path, save)
            self._ours.add(_stamp(path))
        return path

    def _places_for(self, header: Header) -> Iterator[Path]:
        stem = "quick" if header.occasion == "quick" else f"{header.occasion}-{header.lineage}"
        if header.occasion == "named":
            stem = file_stem("save", header.name)
            alike = (slot for slot in slots_in(self.folder) if slot.header and _replaces(header, slot.header))
            yield from (slot.path for slot in alike)
        for number in itertools.count(1):
            yield self.folder / (f"{stem}{SUFFIX}" if number == 1 else f"{stem}-{number}{SUFFIX}")

    def _path_for(self, header: Header) -> Path:
        """A free name, or the oldest of the whole saves that this one is meant to replace. Never a damaged file."""
        kept = AUTOSAVES if header.occasion == "auto" else 1
        replaceable: list[tuple[float, Path]] = []
        for path in self._places_for(header):
            if not path.exists():
                return path
            with suppress(BadInput):
                if _stamp(path) in self._ours and _replaces(header, old := read_save(path).header):
                    replaceable.append((old.saved_at.timestamp(), path))
            if len(replaceable) == kept:
                break
        return min(replaceable)[1]


def _replaces(new: Header, old: Header) -> bool:
    return (new.occasion, new.name.casefold()) == (old.occasion, old.name.casefold())
