"""What one start leaves in the cache folder for the next, and all that each of those things follows from."""

import hashlib
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pydantic
import yaml

from ecs_village.app.libraries import lacking
from ecs_village.core.collector import collector_held_off
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded
from ecs_village.packs.memory import mark_of
from ecs_village.packs.sources import Source
from ecs_village.packs.written import WrittenLater
from ecs_village.saves.cache import CacheFile


@cache
def code_digest() -> str | None:
    """None where the game's source cannot be read, so that a change to it could not be noticed."""
    try:
        files = [file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"), key=str)]
    except OSError:
        return None
    return hashlib.sha256(b"\0".join(files)).hexdigest() if files else None


def _file(path: Path, *grounds: object) -> CacheFile | None:
    tools = sys.version, np.__version__, pydantic.VERSION, yaml.__version__
    return CacheFile(path, mark_of(code, tools, *grounds)) if (code := code_digest()) else None


def mesh_cache(folder: Path, content: Content) -> CacheFile | None:
    return _file(folder / "meshes.cache", [(pack.id, pack.digest) for pack in content.packs_of_rules])


def as_last_loaded(
    folder: Path, sources: Sequence[Source], left_out: Sequence[str], load: Callable[[], Loaded]
) -> Loaded:
    """What `load` gives, from the cache if the last start had the same packs.

    Content that is made from model files or recordings is more than plain data, so it is loaded every time.
    """
    packs = [(each.label, sorted(each.files), each.digest(), each.errors, each.warnings) for each in sources]
    file = None if any(map(_has_media, sources)) else _file(folder / "content.cache", packs, left_out)
    with collector_held_off():
        kept: tuple[Loaded, dict[str, dict[str, str]]] | None = file.read() if file else None
    if kept:
        loaded, pack_words = kept
        return replace(loaded, written=WrittenLater(pack_words, lambda: load().written))
    fresh = load()
    if file and not (fresh.errors and lacking()):  # those errors would outlast the library's coming back
        file.write((replace(fresh, written=None), fresh.written.pack_words))  # type: ignore[arg-type]
    return fresh


def _has_media(source: Source) -> bool:
    return any(name.lower().endswith((".gltf", ".glb", ".wav")) for name in source.media)
