"""Finds packs in folders and zips, and fetches their files without ever leaving them."""

import hashlib
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO

from ecs_village.packs import limits
from ecs_village.packs.files import ENDINGS
from ecs_village.packs.problems import Problem, quoted

MANIFESTS = ("pack.yaml", "pack.yml")
_SEARCH_DEPTH = 2
"""A folder of packs, and then one folder too many."""
_NO_MANIFEST = "has no pack.yaml"
_NO_ZIP = "this is neither a pack's folder nor a readable zip"
_A_PART = "this is only a part of a pack"
_UNREADABLE = (OSError, RuntimeError, ValueError, EOFError, zipfile.BadZipFile, zlib.error)


class _Refused(Exception):
    pass


@dataclass(slots=True, eq=False)
class Source:
    """One pack's files."""

    label: str
    """The folder or zip, as messages name it."""
    files: dict[str, bytes] = field(default_factory=dict)
    """The YAML, by path inside the pack."""
    media: dict[str, bytes | None] = field(default_factory=dict)
    """Models, sounds and pictures. One past the limits is None, which is an error only if something uses it."""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    size: int = 0
    path: Path = Path()
    """The folder or zip on disk."""
    media_room: int = limits.PACK_MEDIA_BYTES

    def digest(self) -> str:
        """The same for a folder and its zip, and whichever line endings a checkout was given."""
        digest = hashlib.sha256()
        for name, data in self.in_order():
            digest.update(name.lower().encode(errors="replace") + b"\0" + data.replace(b"\r\n", b"\n") + b"\0")
        for name, medium in sorted(self.media.items()):
            digest.update(name.lower().encode(errors="replace") + b"\0" + (medium or b"").replace(b"\r\n", b"\n"))
        return digest.hexdigest()

    def in_order(self) -> list[tuple[str, bytes]]:
        return sorted(self.files.items(), key=lambda file: (file[0].lower(), file[0]))

    def refuse(self, message: str) -> "Source":
        self.files.clear()
        self.media.clear()
        self.errors.append(Problem(self.label, 0, 0, message, self.label))
        return self

    def wants(self, name: str) -> bool:
        if name.lower().endswith((".yaml.txt", ".yml.txt")):
            message = "this file is ignored because its name ends in .txt"
            self.warnings.append(Problem(f"{self.label}/{name}", 0, 0, message, self.label))
        return _is_yaml(name)

    def take(self, name: str, stream: IO[bytes]) -> None:
        # One byte past the limit is enough for the reader to refuse the file.
        data = self.files[unicodedata.normalize("NFC", name)] = stream.read(limits.FILE_BYTES + 1)
        self.size += len(data)
        if self.size > limits.PACK_BYTES:
            raise _Refused(f"the pack's YAML is larger than the limit of {limits.PACK_BYTES:,} bytes")

    def take_media(self, name: str, size: int, opener: Callable[[], IO[bytes]]) -> None:
        data = None
        if size <= min(limits.MEDIA_BYTES, self.media_room):
            self.media_room -= size
            with opener() as stream:
                data = stream.read(size)
        self.media[unicodedata.normalize("NFC", name)] = data


def find_sources(paths: Sequence[Path | Source]) -> Iterator[Source]:
    """One that has been found already is passed on as it is."""
    seen: set[Path] = set()
    for path in paths:
        yield from [path] if isinstance(path, Source) else _search(Path(path), seen, 0)


def holds_no_pack(source: Source) -> bool:
    """As opposed to a pack that is broken."""
    return any(error.message.endswith(_NO_MANIFEST) or error.message.startswith(_A_PART) for error in source.errors)


def every_file(source: Source, take: Callable[[str, IO[bytes]], None]) -> None:
    """Hands over each in turn, of whatever sort, but for litter. One that cannot be read raises OSError."""
    try:
        if source.path.is_dir():
            pending, count = [source.path], 0
            while pending:
                for path in _listing(pending.pop()):
                    name, count = path.relative_to(source.path).as_posix(), count + 1
                    _check_extent(count, name)
                    if not path.resolve().is_relative_to(source.path):
                        raise _Refused(f"the link {quoted(name)} leads out of the pack")
                    if path.is_dir():
                        pending.append(path)
                    elif path.is_file():
                        with path.open("rb") as stream:
                            take(name, stream)
            return
        root = f"{source.label}/".partition("/")[2]
        with zipfile.ZipFile(source.path) as archive:
            for name, entry in _zip_entries(archive).items():
                if name.startswith(root):
                    with archive.open(entry) as unpacked:
                        take(name[len(root) :], unpacked)
    except OSError:
        raise
    except (_Refused, *_UNREADABLE) as error:
        raise OSError(str(error)) from None


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~", "#")) or name.upper() == "__MACOSX"


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted((each for each in entries if not _is_litter(each.name)), key=lambda e: (e.name.lower(), e.name))


def _listing(folder: Path) -> list[Path]:
    return [folder / entry.name for entry in _entries(folder)]


def _reason(error: Exception) -> str:
    if isinstance(error, _Refused):
        return str(error)
    return f"this cannot be read: {getattr(error, 'strerror', None) or error}"


def _search(path: Path, seen: set[Path], depth: int) -> list[Source]:
    label = path.name
    try:
        real = path.resolve()
        label = real.name if label in ("", "..") else label
        if real in seen:
            return []
        if depth == 0 and real.is_file() and real.name.lower() in MANIFESTS:
            return _search(real.parent, seen, depth)
        if real.is_file():
            seen.add(real)
            return _from_zip(real, label)
        if not real.is_dir():
            raise _Refused(f"there is no folder or zip at {path}")
        entries = _listing(real)
        if any(entry.name.lower() in MANIFESTS for entry in entries):
            seen.add(real)
            return [_from_folder(real, label)]
        found: list[Source] = []
        known = len(seen)
        for entry in entries if depth < _SEARCH_DEPTH else ():
            if entry.is_dir() or entry.suffix.lower() == ".zip":
                found += _search(entry, seen, depth + 1)
        has_yaml = any(_is_yaml(entry.name.removesuffix(".txt")) for entry in entries)
        if len(seen) == known and (has_yaml or found):
            raise _Refused(f"this folder {_NO_MANIFEST}")
        return found
    except (_Refused, *_UNREADABLE) as error:
        reason = _reason(error)
        if depth == 0 and reason.endswith((_NO_MANIFEST, _NO_ZIP)) and (pack := _pack_around(path)):
            reason = f"{_A_PART}: give its whole folder, {pack}"
        return [Source(label, path=path).refuse(reason)]


def _pack_around(path: Path) -> Path | None:
    with suppress(OSError):
        folders = path.resolve().parents
        return next((each for each in folders if any((each / name).is_file() for name in MANIFESTS)), None)
    return None


def _from_folder(root: Path, label: str) -> Source:
    source = Source(label, path=root)
    pending, count = [(root, "")], 0
    try:
        while pending:
            folder, within = pending.pop()
            for entry in _entries(folder):
                name, path = within + entry.name, folder / entry.name
                count += 1
                _check_extent(count, name)
                # An entry knows what it is without asking the disk. A path is more forgiving of a broken link.
                found = path if entry.is_symlink() else entry
                if _may_lead_elsewhere(found) and not path.resolve().is_relative_to(root):
                    raise _Refused(f"the link {quoted(name)} leads out of the pack")
                if found.is_dir():
                    pending.append((path, f"{name}/"))
                elif source.wants(name):
                    if not found.is_file():
                        raise _Refused(f"{quoted(name)} is not an ordinary file")
                    with path.open("rb") as stream:
                        source.take(name, stream)
                elif name.lower().endswith(ENDINGS) and found.is_file():
                    source.take_media(name, path.stat().st_size, partial(_bytes_in, path))
    except (_Refused, *_UNREADABLE) as error:
        source.refuse(_reason(error))
    return source


def _may_lead_elsewhere(path: Path | os.DirEntry[str]) -> bool:
    """A folder may be a junction, which Windows does not call a link."""
    return path.is_symlink() or path.is_dir()


def _bytes_in(path: Path) -> IO[bytes]:
    return path.open("rb")


def _check_extent(count: int, name: str) -> None:
    if count > limits.PACK_ENTRIES:
        raise _Refused(f"the pack passes the limit of {limits.PACK_ENTRIES:,} files and folders")
    if name.count("/") > limits.FOLDER_DEPTH:
        raise _Refused(f"folders are nested past the limit of {limits.FOLDER_DEPTH}")


def _from_zip(path: Path, label: str) -> list[Source]:
    if path.stat().st_size > limits.ZIP_BYTES:
        raise _Refused(f"the zip is larger than the limit of {limits.ZIP_BYTES:,} bytes")
    if not zipfile.is_zipfile(path):
        raise _Refused(_NO_ZIP)
    with zipfile.ZipFile(path) as archive:
        entries = _zip_entries(archive)
        roots = {name[: name.rfind("/") + 1] for name in entries if name.rpartition("/")[2].lower() in MANIFESTS}
        if not roots:
            raise _Refused(f"this zip {_NO_MANIFEST}")
        if sum(entry.file_size for name, entry in entries.items() if _is_yaml(name)) > limits.PACK_BYTES:
            raise _Refused(f"the zip's YAML expands past the limit of {limits.PACK_BYTES:,} bytes")
        if sum(entry.file_size for entry in entries.values()) > limits.UNZIPPED_BYTES:
            raise _Refused(f"the zip expands past the limit of {limits.UNZIPPED_BYTES:,} bytes")
        sources: dict[str, Source] = {}
        room = limits.PACK_MEDIA_BYTES
        for root in sorted(roots):
            if root.startswith(tuple(sources)):
                continue
            source = sources[root] = Source(f"{label}/{root}".rstrip("/"), path=path, media_room=room)
            for name, entry in entries.items():
                if name.startswith(root) and source.wants(name[len(root) :]):
                    with archive.open(entry) as stream:
                        source.take(name[len(root) :], stream)
                elif name.startswith(root) and name.lower().endswith(ENDINGS):
                    source.take_media(name[len(root) :], entry.file_size, partial(archive.open, entry))
            room = source.media_room
        return list(sources.values())


def _zip_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in archive.infolist():
        written = entry.filename.replace("\\", "/")
        parts = [part for part in written.split("/") if part not in ("", ".")]
        name = "/".join(parts)
        if ".." in parts or re.match(r"/|[A-Za-z]:", written):
            raise _Refused(f"the entry {quoted(written)} leads out of the pack")
        if written.endswith("/") or any(map(_is_litter, parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _Refused(f"the entry {quoted(name)} is a link, which could lead out of the pack")
        if name in entries:
            raise _Refused(f"the zip holds {quoted(name)} twice")
        if entry.flag_bits & 1:
            raise _Refused("the zip is locked with a password")
        # zipfile unpacks the other methods without any bound on their size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refused("the zip uses an unusual compression method; make it again with Deflate")
        entries[name] = entry
        _check_extent(len(entries), name)
    return entries
