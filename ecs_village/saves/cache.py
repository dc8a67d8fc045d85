"""Files that spare the next start some work. One that is missing, stale, damaged or unwritable only costs that work."""

import dataclasses
import io
import logging
import pickle
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.schema import Schema

_log = logging.getLogger(__name__)

_MOST_BYTES = 512 << 20


class _OnlyData(pickle.Unpickler):
    """It imports nothing, and makes only plain values and the game's own records."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, type) and found.__module__.startswith("ecs_village."):
            is_record = dataclasses.is_dataclass(found) and vars(found)["__dataclass_params__"].frozen
            if is_record or issubclass(found, Schema | Enum | FrozenDict):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not data")


@dataclass(frozen=True, slots=True)
class CacheFile:
    """It holds one value, so it never grows: writing under another key replaces what was there."""

    path: Path
    key: bytes
    """A hash of all that the value follows from."""

    def read(self) -> Any:
        """None unless it is just what was written under this key."""
        try:
            if not self.path.is_file() or self.path.stat().st_size > _MOST_BYTES:
                return None
            with self.path.open("rb", buffering=0) as file:
                if file.read(len(self.key)) != self.key:
                    return None
                checksum, data = file.read(4), file.read()
            return _OnlyData(io.BytesIO(data)).load() if checksum == _checksum(data) else None
        except Exception as error:  # unpickling can raise nearly anything
            _log.info("the cache %s is passed over: %r", self.path, error)
            return None

    def write(self, value: object) -> None:
        # The draft has one name, so killed games leave no litter. If two write it at once, the checksum tells.
        draft = self.path.with_suffix(".part")
        try:
            data = pickle.dumps(value, protocol=5)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            if len(data) < _MOST_BYTES:
                with draft.open("xb") as file:
                    file.writelines([self.key, _checksum(data), data])
                draft.replace(self.path)
        except (OSError, pickle.PicklingError) as error:
            _log.info("the cache %s is not kept: %r", self.path, error)
            with suppress(OSError):  # on a full disk, saves need the room
                draft.unlink()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
