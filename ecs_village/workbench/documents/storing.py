"""Several files, written all or not at all."""

import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ecs_village.saves.files import atomically


def store(files: Mapping[Path, bytes | None]) -> None:
    """None deletes. After an OSError, which names the file, all are as they were.

    Everything that takes room is done first, under names that the loader ignores. Only renaming is left to undo.
    """
    ready: dict[Path, Path] = {}
    spares: dict[Path, Path] = {}
    folders = {folder for path in files for folder in path.parents if not folder.exists()}
    done: list[Path] = []
    path = Path()
    try:
        for path, data in files.items():
            if path.exists():
                if not os.access(path, os.W_OK):
                    raise PermissionError(0, "it is read-only")
                spares[path] = _beside(path)
                shutil.copy2(path, spares[path])
            if data is not None:
                ready[path] = _beside(path)
                with atomically(ready[path]) as file:
                    file.write(data)
                with suppress(OSError):
                    shutil.copymode(path, ready[path])
        for path in files:
            if path in ready:
                ready[path].replace(path.resolve())
            else:
                path.unlink(missing_ok=True)
            done.append(path)
    except OSError as error:
        for each in done:
            # A spare that cannot be put back is left where it is.
            with suppress(OSError):
                spares.pop(each).replace(each.resolve()) if each in spares else each.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        for leftover in (*ready.values(), *spares.values()):
            with suppress(OSError):
                leftover.unlink()
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.part")
