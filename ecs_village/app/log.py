"""The game's log, which two running games can share and a full disk cannot upset."""

import logging
import sys
from contextlib import suppress
from pathlib import Path

from ecs_village.saves.locks import taking_turns

_MOST_BYTES = 1 << 20
_PATIENCE_S = 0.2


class SharedLog(logging.Handler):
    """Opens the file for each line: one that was held open would be renamed away by the other game."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        path, line = self._path, self.format(record)
        try:
            with taking_turns(path.parent, _PATIENCE_S):
                if path.exists() and path.stat().st_size >= _MOST_BYTES:
                    path.replace(path.with_name(f"{path.name}.1"))
                with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                    file.write(line + "\n")
        except OSError:
            with suppress(OSError):
                print(line, file=sys.stderr)


def keep_a_log(path: Path) -> None:
    with suppress(OSError):  # so that it is there to be found
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("a").close()
    logging.basicConfig(handlers=[SharedLog(path)], level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.captureWarnings(True)
