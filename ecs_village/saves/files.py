"""Files that are written whole or not at all, and zips that are read within limits."""

import io
import os
import re
import secrets
import struct
import sys
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ecs_village.saves.locks import claim

MOST_UNPACKED_BYTES = 256 << 20
_MOST_AT_ONCE = 4 << 20
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")
_FRESH_S = 60
"""A draft is not locked in the instants after it is made and before it is renamed."""
_WAITS_FOR_READERS_S = (0.02, 0.05, 0.1, 0.3) if sys.platform == "win32" else ()
"""Windows will not replace a file while anything has it open, such as a virus scanner or the list of saves."""

DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error, EOFError),
    *(LookupError, ValueError, TypeError, ArithmeticError, RuntimeError),
)
"""What reading a file that is cut short, altered or something else altogether can raise."""


class TooLarge(ValueError):
    """Past a limit, which is not to say that it is damaged."""


def is_reserved(stem: str) -> bool:
    """Windows takes these for devices, whatever follows the dot."""
    return bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem, re.IGNORECASE))


def file_stem(start: str, name: str) -> str:
    """Safe on every system, and alike for names that some take as one. `start` keeps clear of reserved names."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "-".join([start, *re.findall(r"\w+", plain)])[:50]


@contextmanager
def atomically(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            claim(file.fileno())
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    for wait_s in _WAITS_FOR_READERS_S:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait_s)
    draft.replace(path)


def sweep(folder: Path) -> None:
    """Deletes the drafts that a killed game left."""
    with suppress(OSError):
        for draft in [path for path in folder.iterdir() if _DRAFT.fullmatch(path.name) and path.is_file()]:
            with suppress(OSError):
                with draft.open("rb") as file:
                    abandoned = time.time() - draft.stat().st_mtime > _FRESH_S and claim(file.fileno())
                if abandoned:
                    draft.unlink()


def write_zip(path: Path, chunks: Mapping[str, bytes]) -> None:
    """zlib and file writes release the interpreter, so on a thread this leaves the frame alone."""
    with atomically(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in chunks.items():
            archive.writestr(name, data)


class _Sparing(io.BufferedReader):
    """zipfile reads the list of members in one piece, however long that is said to be."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > _MOST_AT_ONCE:
            raise TooLarge
        return super().read(size)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """In pieces, since zipfile would unpack all that there is before cutting it to the size that was stated."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("other methods cannot be unpacked in pieces")
    with archive.open(member) as stream:
        data = b"".join(iter(lambda: stream.read(_MOST_AT_ONCE // 4), b""))
    if len(data) != member.file_size:
        raise ValueError("not the size that was stated")
    return data


def _opened(path: Path) -> BinaryIO:
    if path.exists() and not path.is_file() and not path.is_dir():
        raise ValueError("a pipe or a device would be read for ever")
    return _Sparing(io.FileIO(path))


def read_zip(
    path: Path, wanted: Callable[[str], bool] = lambda _: True, most: int = MOST_UNPACKED_BYTES
) -> dict[str, bytes]:
    """OSError means that the file could not be opened, and anything in DAMAGE that it is not a whole zip."""
    with _opened(path) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                members = [member for member in archive.infolist() if wanted(member.filename)]
                if sum(max(member.file_size, member.compress_size) for member in members) > most:
                    raise TooLarge
                if len({member.filename for member in members}) < len(members):
                    raise ValueError("a member comes twice")
                return {member.filename: _unpacked(archive, member) for member in members}
        except OSError as error:  # a garbled offset
            raise zipfile.BadZipFile(str(error)) from error


def opening_of(path: Path) -> bytes:
    """What can still be unpacked of the start of a zip's first member, when the rest is cut off or garbled."""
    found, unpacker = b"", zlib.decompressobj(-zlib.MAX_WBITS)
    with suppress(OSError, *DAMAGE), _opened(path) as file:
        file.read(sum(struct.unpack("<26xHH", file.read(30))))
        while len(found) < 2048 and file.tell() < 4096 and (byte := file.read(1)):
            found += unpacker.decompress(byte)
    return found
