"""Files that are written whole or not at all, and zips that are read within limits."""

import os
import secrets
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

_MOST_UNPACKED_BYTES = 512 << 20

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError, RecursionError)
"""What reading a file that is cut short, altered or something else altogether can raise."""


@contextmanager
def atomically(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_zip(path: Path, chunks: Mapping[str, bytes]) -> None:
    """zlib and file writes release the interpreter, so on a thread this leaves the frame alone."""
    with atomically(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in chunks.items():
            archive.writestr(name, data)


def read_zip(path: Path, wanted: Callable[[str], bool] = lambda _: True) -> dict[str, bytes]:
    """OSError means that the file could not be opened, and anything in DAMAGE that it is not a whole zip."""
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
                    raise ValueError("too large")
                return {name: archive.read(name) for name in archive.namelist() if wanted(name)}
        except OSError as error:  # a garbled offset or compression method
            raise zipfile.BadZipFile(str(error)) from error
