"""Everything that the loaded packs define."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ecs_village.packs.schema import Schema

_S = TypeVar("_S", bound=Schema)


@dataclass(frozen=True, slots=True)
class PackInfo:
    id: str
    name: str
    version: str
    digest: str
    """A hash of the pack's files."""
    renamed: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The present full id for each one that an earlier version used."""
    only_words: bool = False
    """It translates and does nothing else, so saves take no notice of it."""


@dataclass(frozen=True, eq=False)
class Content:
    packs: tuple[PackInfo, ...]
    """In load order."""
    tables: Mapping[type[Schema], Mapping[str, Schema]]
    """Definitions by full id, in the order written. A table is also listed under its schema's base classes."""
    kinds: Mapping[str, tuple[str, ...]]
    """The full ids that each kind's folders define."""
    original: "Content | None" = None
    """The same without translations, if there are any."""

    @property
    def as_written(self) -> "Content":
        return self.original or self

    @property
    def packs_of_rules(self) -> tuple[PackInfo, ...]:
        """Those that a world rests on."""
        return tuple(pack for pack in self.packs if not pack.only_words)

    def all(self, schema: type[_S]) -> Mapping[str, _S]:
        return self.tables[schema]  # type: ignore[return-value]  # a cast is a call, and these two are very busy

    def get(self, schema: type[_S], full_id: str) -> _S:
        return self.tables[schema][full_id]  # type: ignore[return-value]

    def find(self, schema: type[Schema], name: str) -> str | None:
        """The full id for a name that a person typed; the first pack to define a bare name wins."""
        name = name.strip().lower()
        candidates = [name] if ":" in name else [f"{pack.id}:{name}" for pack in self.packs]
        return next((full_id for full_id in candidates if full_id in self.tables[schema]), None)
