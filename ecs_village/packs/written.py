"""Where each loaded definition was written, for those who explain it or find fault with it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from ecs_village.packs.drafts import Draft
from ecs_village.packs.nodes import Node
from ecs_village.packs.pack import Definition, Pack, Patch
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.shapes import Walk, locate


class Written:
    def __init__(
        self, packs: Sequence[Pack], kinds: Sequence[Kind], drafts: Mapping[Definition, Draft], walk: Walk
    ) -> None:
        self.kinds = tuple(kinds)
        self.passed: tuple[bytes, ...] = ()
        """The marks of the slow checks that these packs have passed."""
        self.packs = tuple(packs)
        """In load order."""
        self.drafts = drafts
        """Abstract and deleted ones too."""
        self.walk = walk
        """It links ids as the load did."""
        self.translations: dict[str, dict[tuple[Definition, str], str]] = {}
        """What each pack has put in place of a definition's words, by their path."""
        self.pack_words: dict[str, dict[str, str]] = {}
        """The translated `name` and `description` of packs, by id. They need not be loaded."""

    def definition(self, schema: type[Schema], full_id: str) -> Definition:
        """The schema may be a base class of the definition's own."""
        return next(each for each in self.drafts if each.id == full_id and issubclass(each.kind.schema, schema))

    def draft(self, schema: type[Schema], full_id: str) -> Draft:
        return self.drafts[self.definition(schema, full_id)]

    def at(self, schema: type[Schema], full_id: str, *path: str | int) -> Node:
        """The node at a path of fields, keys and indexes, or the nearest one above it that was written."""
        definition = self.definition(schema, full_id)
        return locate(record_of(definition.kind.schema), self.drafts[definition].node, path, self.walk.aside())[0]

    def patches(self, schema: type[Schema], full_id: str) -> list[Patch]:
        """Those that changed it or its parents, in order."""
        by_key: dict[Node, list[Patch]] = {}
        for pack in self.packs:
            for patch in pack.patches:
                by_key.setdefault(patch.key, []).append(patch)
        authors = dict.fromkeys(self.draft(schema, full_id).authors)
        return [patch for key in authors for patch in by_key.get(key, ())]


class WrittenLater(Written):
    """For content that came from a cache. Playing seldom asks where it was written, so its files are read only then."""

    def __init__(self, pack_words: dict[str, dict[str, str]], read: Callable[[], Written]) -> None:
        self.pack_words, self._read = pack_words, cache(read)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._read(), name)
