"""Loads the packs with every kind of definition that the game knows."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from ecs_village.app.caches import as_last_loaded, code_digest
from ecs_village.app.libraries import lacking
from ecs_village.art import kinds as art
from ecs_village.bike import quirks
from ecs_village.bike.usb import profile
from ecs_village.core.errors import BadInput
from ecs_village.core.paths import shipped
from ecs_village.packs import limits
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded, load_packs
from ecs_village.packs.memory import Memory, Passes
from ecs_village.packs.nodes import Node
from ecs_village.packs.overlaps import overlaps
from ecs_village.packs.pack import open_pack
from ecs_village.packs.problems import Problem
from ecs_village.packs.sources import Source, find_sources
from ecs_village.sim import kinds as sim
from ecs_village.sim.design import design_faults
from ecs_village.ui import presets
from ecs_village.ui import text as ui

KINDS = (*sim.KINDS, *art.KINDS, *quirks.KINDS, *profile.KINDS, *ui.KINDS, *presets.KINDS)
_BASE = "base"
_PASSES = "checked.txt"
_memory = Memory()
_loading = threading.Lock()
"""A reload and a pack that is being installed share the memory, and both switch the collector off and on."""


def load_with_base(
    sources: Sequence[Path | Source] = (), cache_folder: Path | None = None, left_out: Sequence[str] = ()
) -> Loaded:
    """Models that have passed their checks, as shipped or in a run with this cache folder, are laid out when drawn."""
    return _load([shipped("content") / _BASE, *sources], cache_folder, left_out)


def load_as_last_time(sources: Sequence[Source], cache_folder: Path, left_out: Sequence[str]) -> Loaded:
    """For a start. The first source is the base."""
    return as_last_loaded(cache_folder, sources, left_out, partial(_load, sources, cache_folder, left_out))


def _load(sources: Sequence[Path | Source], cache_folder: Path | None, left_out: Sequence[str]) -> Loaded:
    code = code_digest() if cache_folder else None
    passes = Passes(cache_folder / _PASSES if cache_folder and code else None, code or "", seal_of_base())
    with _loading:
        return load_packs(sources, KINDS, memory=_memory, passes=passes, left_out=left_out)


def seal_of_base() -> Path:
    return shipped("content") / _BASE / _PASSES


def check(sources: Sequence[Path]) -> Loaded:
    """A working copy of the base pack is checked in place of the installed one."""
    packs = (open_pack(source)[0] for source in find_sources(sources))
    has_base = any(pack and pack.id == _BASE for pack in packs)
    loaded = load_packs(sources, KINDS) if has_base else load_with_base(sources)
    empty = (
        Problem(str(path), 0, 0, "there is no pack here: one needs a pack.yaml")
        for path in sources
        if not any(find_sources([path]))
    )
    return replace(loaded, errors=(*empty, *loaded.errors), warnings=(*loaded.warnings, *design_warnings(loaded)))


def design_warnings(loaded: Loaded) -> list[Problem]:
    written, warnings = loaded.written, []
    told: set[tuple[Node, Node]] = set()
    for flaw in islice(design_faults(loaded.content), limits.ERRORS):
        site = flaw.site
        definition = written.definition(site.schema, site.id)
        authors = written.drafts[definition].authors
        at = written.at(site.schema, site.id, *site.path) if site.path else definition.key
        if told.isdisjoint((at, author) for author in authors):  # an heir repeats its parent's
            told.add((at, definition.key))
            # The base has none of its own, so the cause is whatever changed it last.
            shown = authors[-1] if at.origin.pack == _BASE != authors[-1].origin.pack else at
            warnings.append(shown.problem(flaw.message))
    return [*warnings, *{each.place: each for each in islice(overlaps(written), limits.ERRORS)}.values()]


def playable(loaded: Loaded) -> Loaded:
    """Any other pack may be switched off, but there is no game without the base."""
    if not any(pack.id == _BASE for pack in loaded.content.packs):
        damaged = ["The game's own content is damaged: install it again.", *map(str, loaded.errors)]
        raise BadInput("\n".join(lacking() or damaged))  # some definitions are checked with a library's help
    return loaded


def load_base() -> Content:
    content = playable(load_with_base()).content
    forget_base()
    return content


def forget_base() -> None:
    """For when no other load will follow: the YAML that is kept for one lengthens the collector's pauses."""
    _memory.forget()
