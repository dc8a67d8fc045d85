"""How two running copies keep out of each other's way. The system lets go of a lock when its process dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(handle: int) -> None:
        at = os.lseek(handle, 0, os.SEEK_CUR)
        os.lseek(handle, 1 << 30, os.SEEK_SET)  # a locked byte cannot be read, so it is one far past the end
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError(*error.args) from error
        finally:
            os.lseek(handle, at, os.SEEK_SET)

    def _handle_of(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _handle_of(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)


def claim(handle: int) -> bool:
    """Locks an open file until it is closed. False if another has it."""
    try:
        _lock(handle)
    except BlockingIOError:
        return False
    except OSError:
        pass  # some network folders have no locks, and what is being written matters more
    return True


@contextmanager
def taking_turns(folder: Path, patience_s: float) -> Iterator[None]:
    """For looking at a folder and then writing in it. A copy that has hung is not waited for beyond `patience_s`."""
    with ExitStack() as held:
        with suppress(OSError):  # the write itself will say what is wrong with the folder
            folder.mkdir(parents=True, exist_ok=True)
            held.callback(os.close, handle := _handle_of(folder))
            until = time.monotonic() + patience_s
            while not claim(handle) and time.monotonic() < until:
                time.sleep(0.005)
        yield
