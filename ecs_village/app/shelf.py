"""Which packs there are and which of them are loaded, for the window and the command line alike."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ecs_village.app.content import load_as_last_time, load_with_base
from ecs_village.app.home import Home, read_settings
from ecs_village.core.paths import shipped
from ecs_village.packs.listing import Listed, Provenance, needed_by
from ecs_village.packs.loader import Loaded
from ecs_village.packs.pack import open_pack
from ecs_village.packs.sources import Source, find_sources

Switches = Mapping[str, bool]
"""`Settings.packs`. None, where that is allowed, reads the settings file."""
_LOADING = threading.Lock()
"""Loads share the base pack, and a dropped pack may be checked while another is reloading."""


class Found(NamedTuple):
    pack: Listed
    source: Source
    digest: str


class Shelf:
    def __init__(self, home: Home, asked_for: Sequence[Path] = (), shipped_folder: Path | None = None) -> None:
        self.home, self.asked_for = home, tuple(asked_for)
        self.shipped_folder = shipped_folder or shipped("content")
        self.listed: tuple[Listed, ...] = ()
        """As the last `load` found them, whether or not the game then took that load up."""

    @property
    def folder(self) -> Path:
        return self.home.folder / "packs"

    @property
    def replaced(self) -> Path:
        """Where a pack is kept once another copy has been installed over it."""
        return self.home.folder / "replaced-packs"

    def places(self) -> list[Path]:
        """Everywhere that a pack is looked for. The first may not exist yet."""
        return [self.folder, self.shipped_folder, *self.asked_for]

    def load(self, switches: Switches | None = None) -> Loaded:
        """Reads the disk afresh. It touches no world, so it may run on a thread."""
        loaded, self.listed = self.try_out(self.survey(switches))
        return loaded

    def load_at_start(self) -> Loaded:
        """The same as `load`, but from the cache if nothing has changed since the last start."""
        found = self.survey(None)
        loaded = load_as_last_time([each.source for each in found if each.pack.on], self.home.cache, _left_out(found))
        self.listed = tuple(_judged(found, loaded))
        return loaded

    def try_out(self, found: Sequence[Found]) -> tuple[Loaded, tuple[Listed, ...]]:
        chosen = [each.source for each in found[1:] if each.pack.on]
        with _LOADING:
            loaded = load_with_base(chosen, self.home.cache, _left_out(found))
        return loaded, tuple(_judged(found, loaded))

    def describe(self, loaded: Loaded, switches: Switches | None = None) -> tuple[Listed, ...]:
        """The list for a load that was made elsewhere."""
        return tuple(_judged(self.survey(switches), loaded))

    def survey(self, switches: Switches | None) -> list[Found]:
        """The base comes first."""
        switches = read_settings(self.home.settings)[0].packs if switches is None else switches
        base = shipped("content") / "base"
        found = list(find([base], "base"))[:1] or [Found(Listed("base", None, "base", base, True), Source("base"), "")]
        asked = list(find(self.asked_for, "asked"))
        for each in find(self.home.packs(), "installed"):
            found.append(each._replace(pack=replace(each.pack, on=switches.get(each.pack.id, True))))
        # A copy of an example that is being worked on stands in for it.
        taken = {each.pack.id for each in (*found, *asked)}
        examples = [each for each in find(self._examples(), "example") if each.pack.id not in taken]
        chosen = [each.pack.id for each in (*found, *asked) if each.pack.on]
        chosen += [each.pack.id for each in examples if switches.get(each.pack.id)]
        needed = needed_by([each.pack for each in (*found, *examples, *asked)], chosen)
        for each in examples:
            found.append(each._replace(pack=replace(each.pack, on=switches.get(each.pack.id, each.pack.id in needed))))
        return without_copies([*found, *asked])

    def _examples(self) -> list[Path]:
        try:
            return sorted(path for path in self.shipped_folder.iterdir() if path.is_dir() and path.name != "base")
        except OSError:
            return []


def _left_out(found: Sequence[Found]) -> list[str]:
    return [each.pack.id for each in found if not each.pack.on]


def find(paths: Sequence[Path | Source], provenance: Provenance) -> Iterator[Found]:
    for source in find_sources(paths):
        pack, _ = open_pack(source)
        name, manifest = (pack.id, pack.manifest) if pack else (source.label.lower(), None)
        yield Found(Listed(name, manifest, provenance, source.path, on=True), source, pack.digest if pack else "")


def without_copies(found: list[Found]) -> list[Found]:
    """An identical copy counts once: as the base, or else as the one that the command line names."""
    kept: dict[object, Found] = {}
    for each in found:
        key = each.digest or (each.source.path, each.source.label)
        if key not in kept or (each.pack.provenance == "asked" and kept[key].pack.provenance != "base"):
            kept[key] = each
    return list(kept.values())


def _judged(found: Sequence[Found], loaded: Loaded) -> Iterator[Listed]:
    running = {pack.id for pack in loaded.content.packs}
    # The loader lists first, in the order it met them, the packs that have no id of their own.
    nameless = iter(loaded.disabled)
    seen: set[str] = set()
    for each, source, _ in found:
        words = loaded.written.pack_words.get(each.id)
        pack = replace(each, manifest=each.manifest.model_copy(update=words)) if words and each.manifest else each
        if not pack.on:
            yield replace(pack, errors=tuple(open_pack(source)[1]))
            continue
        has_id = pack.manifest is not None and pack.id not in seen
        name = pack.id if has_id else next(nameless, None)
        seen |= {pack.id} if has_id else set()
        errors = tuple(problem for problem in loaded.errors if problem.pack == name)
        warnings = tuple(problem for problem in loaded.warnings if problem.pack == (name if has_id else source.label))
        yield replace(pack, loaded=has_id and pack.id in running, errors=errors, warnings=warnings)
