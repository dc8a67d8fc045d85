"""Disks that really refuse to be written to. Import `tmp_path` with them: pytest's own is closed to other users."""

import codecs
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

_NOBODY = 65534
_SMALL_DISK = os.environ.get("SMALL_DISK")
"""A mount of a few megabytes. With one, `full` fills it; without, it has the system limit the size of files."""

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs Unix permissions and limits")


@pytest.fixture
def tmp_path():
    folder = Path(tempfile.mkdtemp(dir=_SMALL_DISK))
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def unprivileged(folder):
    """Nothing is read-only to root, so meanwhile root becomes a user who owns only `folder`."""
    if os.getuid():
        yield
        return
    for path in (folder, *folder.rglob("*")):
        os.chown(path, _NOBODY, -1, follow_symlinks=False)
    codecs.lookup("cp437")  # zipfile imports it late, and Python itself may lie where only root can read
    os.setresuid(_NOBODY, _NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    with unprivileged(folder):
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        try:
            yield
        finally:
            for path, mode in modes.items():
                path.chmod(mode)


@contextmanager
def full(folder):
    """Use `capsys` too, or what is printed goes to a file that cannot grow either."""
    if _SMALL_DISK:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as ballast:
            with suppress(OSError):
                while ballast.write(bytes(4096)):
                    pass
            yield
        return
    import resource

    limits, no_bytecode = resource.getrlimit(resource.RLIMIT_FSIZE), sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # Python would keep a module that was cut short
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        sys.dont_write_bytecode = no_bytecode
