"""The folder of saves: which file each save goes to, and writing it off the frame."""

import itertools
import re
import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ecs_village.core.errors import BadInput
from ecs_village.saves.savefile import SUFFIX, Header, Save, read_header, read_save, write_save

AUTOSAVES = 3
QUICK = f"quick{SUFFIX}"


@dataclass(frozen=True, slots=True)
class Slot:
    path: Path
    header: Header | None
    trouble: str | None = None
    """Why there is no header."""


def _stem(name: str) -> str:
    """Safe on every system. The prefix keeps clear of reserved names and of the game's own slots."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower())
    return "-".join(["save", *words])[:50]


class SaveFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="saves")

    def slots(self) -> list[Slot]:
        """Newest first; those that cannot be read come last."""
        found = []
        for path in sorted(self.folder.glob(f"*{SUFFIX}")):
            try:
                found.append(Slot(path, read_header(path)))
            except BadInput as trouble:
                found.append(Slot(path, None, str(trouble)))
        return sorted(found, key=lambda slot: -slot.header.saved_at.timestamp() if slot.header else float("inf"))

    def write(self, save: Save) -> Future[Path]:
        return self._writer.submit(self._write, save)

    def close(self) -> None:
        """Waits for what is still being written."""
        self._writer.shutdown()

    def _write(self, save: Save) -> Path:
        path = self._path_for(save.header)
        write_save(path, save)
        return path

    def _path_for(self, header: Header) -> Path:
        """A free name, or the oldest of the whole saves that this one is meant to replace. Never a damaged file."""
        stem = {"named": _stem(header.name), "quick": "quick"}.get(
            header.occasion, f"{header.occasion}-{header.lineage}"
        )
        kept = AUTOSAVES if header.occasion == "auto" else 1
        replaceable: list[tuple[float, Path]] = []
        for number in itertools.count(1):
            path = self.folder / (f"{stem}{SUFFIX}" if number == 1 else f"{stem}-{number}{SUFFIX}")
            if not path.exists():
                return path
            try:
                old = read_save(path).header
            except BadInput:
                continue
            if old.name.casefold() == header.name.casefold():
                replaceable.append((old.saved_at.timestamp(), path))
            if len(replaceable) == kept:
                break
        return min(replaceable)[1]
