"""Installing packs: they are checked where they lie, copied under a hidden name, and renamed into place."""

import itertools
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from ecs_village.app.preparing import Progress
from ecs_village.app.shelf import Shelf, Switches, find, without_copies
from ecs_village.packs import limits
from ecs_village.packs.listing import Listed, needed_by
from ecs_village.packs.sources import MANIFESTS, Source, every_file, find_sources, holds_no_pack

_CHUNK = 1 << 20
_DRAFT = ".installing-"


class NotInstalled(Exception):
    """Why not, as the key of a text and the values for its gaps."""

    def __init__(self, text: str, **values: object) -> None:
        self.text, self.values = text, values


@dataclass(frozen=True, slots=True)
class Arrival:
    pack: Listed
    source: Source
    replaces: Listed | None = None
    known: bool = False
    """The very same is here already, so there is nothing to copy."""


@dataclass(frozen=True, slots=True)
class Parcel:
    """What was dropped at one time. It is installed only if all of its packs are sound."""

    arrivals: tuple[Arrival, ...]
    strays: tuple[Path, ...]
    """Whatever holds no pack."""
    needs: tuple[Listed, ...] = ()
    """Packs that are off, and must come on with them."""
    upsets: tuple[Listed, ...] = ()
    """Packs that work now, and would stop."""


def unwrap(shelf: Shelf, switches: Switches, paths: Sequence[Path], running: Sequence[str] = ()) -> Parcel:
    """Changes nothing."""
    sources, strays = [], []
    for path in dict.fromkeys(path.parent if path.name.lower() in MANIFESTS else path for path in paths):
        wanted = path.is_dir() or path.suffix.lower() == ".zip"
        found = [source for source in find_sources([path] if wanted else []) if not holds_no_pack(source)]
        sources += found
        strays += [] if found else [path]
    if not sources:
        return Parcel((), tuple(strays))
    present, arrivals = shelf.survey(switches), []
    coming = without_copies(list(find(sources, "installed")))
    for pack, source, digest in coming:
        same = [each for each in present if each.pack.id == pack.id and each.digest and digest]
        known = any(each.digest == digest for each in same)
        for each in () if known else same:
            if not each.pack.switchable:
                raise NotInstalled(f"install_is_{each.pack.provenance}", pack=each.pack.name)
        old = next((each.pack for each in same if each.pack.provenance == "installed" and not known), None)
        arrivals.append(Arrival(pack, source, old, known))
    ids = {each.pack.id for each in coming if each.digest}
    staying = [each for each in present if each.pack.id not in ids or each.pack.provenance == "base"]
    needed = needed_by([each.pack for each in (*staying, *coming)], ids)
    needs = tuple(each.pack for each in staying if each.pack.id in needed and not each.pack.on)
    staying = [each._replace(pack=replace(each.pack, on=True)) if each.pack in needs else each for each in staying]
    if not (coming := [each for each in coming if each.digest != staying[0].digest]):
        raise NotInstalled("install_is_base", pack=staying[0].pack.name)
    _, tried = shelf.try_out([*staying, *coming])
    still = {each.id for each in tried if each.loaded}
    verdicts = dict(zip((each.source for each in coming), tried[len(staying) :], strict=True))
    return Parcel(
        tuple(replace(each, pack=verdicts[each.source]) for each in arrivals if each.source in verdicts),
        tuple(strays),
        needs,
        tuple(each for each in tried[: len(staying)] if each.id in running and each.id not in still),
    )


def install(shelf: Shelf, parcel: Parcel, progress: Progress) -> list[Path]:
    """Returns where the versions that were replaced are kept. If anything fails, all is put back as it was."""
    arrivals = [each for each in parcel.arrivals if not each.known]
    old = {each.pack.id: _entry_of(shelf, each.replaces) for each in arrivals if each.replaces}
    moves: list[tuple[Path, Path]] = []
    kept = []
    try:
        shelf.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=shelf.folder, ignore_cleanup_errors=True) as drafts:
            for each in arrivals:
                _copy(each.source, Path(drafts, each.pack.id), progress)
            for each in arrivals:
                if each.replaces and (entry := old[each.pack.id]):
                    shelf.replaced.mkdir(exist_ok=True)
                    ending = entry.suffix if entry.is_file() else ""
                    kept.append(_free_name(shelf.replaced, f"{each.pack.id}-{each.replaces.version}", ending))
                    _move(entry, kept[-1], moves)
                _move(Path(drafts, each.pack.id), _free_name(shelf.folder, each.pack.id.strip("_") or "pack"), moves)
    except OSError as error:
        for source, target in reversed(moves):
            if source.parent.name.startswith(_DRAFT):
                shutil.rmtree(target, ignore_errors=True)
            else:
                shutil.move(target, source)
        raise NotInstalled("install_failed", trouble=error.strerror or error, path=shelf.folder) from None
    return kept


def _move(source: Path, target: Path, moves: list[tuple[Path, Path]]) -> None:
    shutil.move(source, target)
    moves.append((source, target))


def _entry_of(shelf: Shelf, pack: Listed) -> Path:
    """What must leave the packs folder with it. That is the link, for one that is only linked to from there."""
    if sum(1 for _ in find_sources([pack.path])) == 1:
        for entry in shelf.home.packs():
            if entry.resolve() == pack.path:
                return entry
        if pack.path.is_relative_to(shelf.folder.resolve()):
            return pack.path
    raise NotInstalled("install_entangled", pack=pack.name, path=pack.path)


def _free_name(folder: Path, stem: str, ending: str = "") -> Path:
    names: Iterator[str] = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not os.path.lexists(path := folder / f"{name}{ending}"))


def _copy(source: Source, folder: Path, progress: Progress) -> None:
    """Everything but litter, since a licence or a model's source belongs with the pack."""
    room = limits.UNZIPPED_BYTES

    def take(name: str, stream: IO[bytes]) -> None:
        nonlocal room
        if not (folder / name).resolve().is_relative_to(folder.resolve()):  # a drive's letter, on Windows
            raise OSError(name)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as copy:
            while chunk := stream.read(_CHUNK):
                if (room := room - len(chunk)) < 0:
                    raise NotInstalled("install_too_large", most=limits.UNZIPPED_BYTES // 1_000_000)
                progress(0.0)
                copy.write(chunk)
            copy.flush()
            os.fsync(copy.fileno())

    every_file(source, take)
    if [each.digest() for each in find_sources([folder])] != [source.digest()]:
        raise NotInstalled("install_changed")
