"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

_PATIENCE_S = 3.0


def show_folder(folder: Path) -> bool:
    """False if nothing here can. It waits to hear, so it belongs on a thread."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
            return True
        quiet = subprocess.DEVNULL
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.resolve())]
        opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        return opener.wait(_PATIENCE_S) == 0
    except subprocess.TimeoutExpired:  # some stay for as long as their window does
        return True
    except OSError:
        return False
