"""The models, sounds and pictures that a pack brings beside its YAML."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic_core import CoreSchema, core_schema

from ecs_village.packs import limits
from ecs_village.packs.problems import quoted, suggestion

ENDINGS = (".gltf", ".glb", ".bin", ".png", ".jpg", ".jpeg", ".wav")
_TOO_LARGE = (
    f"passes the limit of {limits.MEDIA_BYTES:,} bytes for one file, or of {limits.PACK_MEDIA_BYTES:,} for a pack's"
    " models, sounds and pictures"
)


class NoSuchFile(Exception):
    """Its text is for the modder."""


@dataclass(frozen=True, slots=True)
class Takes:
    """Marks a `PackFile` field with the endings that it accepts."""

    endings: tuple[str, ...]

    def __init__(self, *endings: str) -> None:
        object.__setattr__(self, "endings", endings)

    @property
    def wanted(self) -> str:
        return f"a {' or '.join(self.endings)} file"


@dataclass(frozen=True, slots=True)
class PackFile:
    name: str
    """Its path inside the pack."""
    data: bytes = field(repr=False)
    among: Files = field(repr=False, compare=False)

    def beside(self, relative: str) -> PackFile:
        """A file that this one names. Raises `NoSuchFile`."""
        return self.among.find(relative, posixpath.dirname(self.name))

    @staticmethod
    def on_disk(path: Path) -> PackFile:
        """One outside any pack. Its folder stands in for the pack, unless a folder above it is one."""
        path = path.parent.resolve() / path.name
        root = next((folder for folder in path.parents if (folder / "pack.yaml").is_file()), path.parent)
        return _OnDisk(root).open(path.relative_to(root).as_posix())

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        as_name = core_schema.plain_serializer_function_ser_schema(lambda file: file.name)
        return core_schema.is_instance_schema(cls, serialization=as_name)


class Files:
    def __init__(self, files: Mapping[str, bytes | None]) -> None:
        """By path inside the pack. None stands for a file that was too large to read."""
        self._files = files
        self._folded = {name.lower(): name for name in sorted(files, reverse=True)}

    def find(self, written: str, folder: str = "") -> PackFile:
        """Looks beside the file that names it, then from the top of the pack, then for the only one so named."""
        path = unicodedata.normalize("NFC", written).replace("\\", "/")
        near = posixpath.normpath(posixpath.join(folder, path))
        if re.match(r"/|~|[A-Za-z][\w+.-]*:", path) or near.split("/")[0] == "..":
            raise NoSuchFile(f"{quoted(written)} leads out of the pack; copy the file into it")
        for place in (near, posixpath.normpath(path)):
            if name := self._spelling(place):
                return self.open(name)
        alike = [name for folded, name in self._folded.items() if folded.endswith("/" + path.lower())]
        if len(alike) > 1:
            raise NoSuchFile(f"{quoted(written)} could be {quoted(alike[1])} or {quoted(alike[0])}; give its folder")
        if not alike:
            bare = (posixpath.basename(name) for name in self._files)
            raise NoSuchFile(f"the pack has no file {quoted(written)}{suggestion(posixpath.basename(path), bare)}")
        return self.open(alike[0])

    def open(self, name: str) -> PackFile:
        if (data := self._read(name)) is None:
            raise NoSuchFile(f"{quoted(name)} {_TOO_LARGE}")
        return PackFile(name, data, self)

    def _spelling(self, name: str) -> str | None:
        """Letter case is ignored, as Windows and macOS would."""
        return name if name in self._files else self._folded.get(name.lower())

    def _read(self, name: str) -> bytes | None:
        return self._files[name]


class _OnDisk(Files):
    def __init__(self, root: Path) -> None:
        super().__init__({})
        self._root = root

    def _spelling(self, name: str) -> str | None:
        path = self._root
        for part in name.split("/"):
            try:
                names = [entry.name for entry in path.iterdir()]
            except (OSError, ValueError):
                return None
            alike = [each for each in names if unicodedata.normalize("NFC", each).lower() == part.lower()]
            if not alike:
                return None
            path /= part if part in alike else alike[0]
        return path.relative_to(self._root).as_posix() if path.resolve().is_relative_to(self._root) else None

    def _read(self, name: str) -> bytes | None:
        path = self._root / name
        try:
            if path.is_dir():
                raise NoSuchFile(f"{quoted(name)} is a folder: name a file in it")
            if not path.is_file():
                raise NoSuchFile(f"there is no file {quoted(name)}")
            return path.read_bytes() if path.stat().st_size <= limits.MEDIA_BYTES else None
        except OSError as error:
            raise NoSuchFile(f"{quoted(name)} cannot be read: {error.strerror}") from None
