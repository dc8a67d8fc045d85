"""A pack as a list of them shows it: who it is, where it lies, and how its last load went."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ecs_village.packs.manifest import Manifest
from ecs_village.packs.problems import Problem

_LONGEST_NAME = 100

Provenance = Literal["base", "installed", "example", "asked"]
"""`asked` is named on the command line."""


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    """Its folder's name, if its pack.yaml cannot be read."""
    manifest: Manifest | None
    provenance: Provenance
    path: Path
    on: bool
    """It is to be loaded, which a broken one then is not."""
    loaded: bool = False
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()

    @property
    def name(self) -> str:
        return ((self.manifest and self.manifest.name.strip()) or self.id)[:_LONGEST_NAME]

    @property
    def version(self) -> str:
        return self.manifest.version if self.manifest else ""

    @property
    def requires(self) -> tuple[str, ...]:
        return tuple(self.manifest.requires) if self.manifest else ()

    @property
    def state(self) -> Literal["on", "off", "broken"]:
        return "off" if not self.on else "on" if self.loaded else "broken"

    @property
    def switchable(self) -> bool:
        return self.provenance in ("installed", "example")


def with_warnings(packs: Sequence[Listed], more: Sequence[Problem]) -> tuple[Listed, ...]:
    return tuple(
        replace(pack, warnings=(*pack.warnings, *(each for each in more if each.pack == pack.id and pack.loaded)))
        for pack in packs
    )


def needed_by(packs: Sequence[Listed], ids: Iterable[str]) -> set[str]:
    """These ids, and all that they require, however indirectly."""
    found = set(ids)
    while more := {need for pack in packs if pack.id in found for need in pack.requires} - found:
        found |= more
    return found


def needing(packs: Sequence[Listed], pack_id: str) -> set[str]:
    """This id, and those of the packs that are on and cannot do without it."""
    found = {pack_id}
    while more := {pack.id for pack in packs if pack.on and not found.isdisjoint(pack.requires)} - found:
        found |= more
    return found
