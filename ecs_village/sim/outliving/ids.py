"""The ids that saved state holds, found by the `Ref` in each field's type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Ref
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.things import Thing

Change = Callable[[str | None, str], str]
"""Is given a text and the kind that it is an id of, if it is marked as one. It returns what to put in its place."""
Rewrite = Callable[[Any, Change], Any]

FULL_ID = re.compile(r"[\w.-]+:[\w.-]+")


def _rewriter(hint: Any, ids_only: bool) -> Rewrite | None:
    """None for a type with nothing to visit."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        kind = next((each.kind for each in parts[1:] if isinstance(each, Ref)), None)
        return (lambda text, change: change(kind, text)) if kind else _rewriter(parts[0], ids_only)
    if hint is str:
        return None if ids_only else lambda text, change: change(None, text) if isinstance(text, str) else text
    if isinstance(hint, type) and is_dataclass(hint):
        return _of_record(hint, ids_only)
    inner = [_rewriter(part, ids_only) for part in parts if part not in (NoneType, Ellipsis)]
    if not any(inner):
        return None
    first, each = next(filter(None, inner)), [one or (lambda value, _: value) for one in inner]
    if origin in (Union, UnionType):
        return lambda value, change: value if value is None else first(value, change)
    if origin is dict:
        return lambda table, change: summed([(each[0](k, change), each[1](v, change)) for k, v in table.items()])
    if origin is tuple and Ellipsis not in parts:
        return lambda row, change: tuple(one(value, change) for one, value in zip(each, row, strict=True))
    return lambda values, change: type(values)(first(value, change) for value in values)


def summed(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """Counts under one key add up. Of anything else, the first stays."""
    table: dict[Any, Any] = {}
    for key, value in pairs:
        if key not in table:
            table[key] = value
        elif type(value) is int:
            table[key] += value
    return table


_fields: dict[tuple[type, bool], dict[str, Rewrite]] = {}


def fields_with_ids(kind: type, ids_only: bool = True) -> dict[str, Rewrite]:
    if (kind, ids_only) not in _fields:
        hints = get_type_hints(kind, include_extras=True)
        found = {each.name: _rewriter(hints[each.name], ids_only) for each in fields(kind)}
        _fields[kind, ids_only] = {name: one for name, one in found.items() if one}
    return _fields[kind, ids_only]


def _of_record(kind: type, ids_only: bool) -> Rewrite | None:
    parts = fields_with_ids(kind, ids_only)

    def rewrite(record: Any, change: Change) -> Any:
        new = {name: one(getattr(record, name), change) for name, one in parts.items()}
        return replace(record, **new) if any(value != getattr(record, name) for name, value in new.items()) else record

    return rewrite if parts else None


def rewritten(record: Any, change: Change) -> Any:
    """With every text in it passed through `change`. The same object, if that changes nothing."""
    rewrite = _of_record(type(record), False)
    return rewrite(record, change) if rewrite else record


class Known:
    """What the loaded packs define."""

    def __init__(self, content: Content) -> None:
        things = content.all(Thing)
        self._ids = {kind: frozenset(ids) for kind, ids in content.kinds.items()} | {"things": frozenset(things)}
        self._ids["goods"] |= {each for each, thing in things.items() if thing.block(GoodBlock)}
        self.renamed: Mapping[str, str] = {old: new for pack in content.packs for old, new in pack.renamed.items()}

    def has(self, kind: str, full_id: str) -> bool:
        return full_id in self._ids[kind]

    def covers(self, value: Any, rewrite: Rewrite) -> bool:
        missing = []

        def note(kind: str | None, text: str) -> str:
            if kind and not self.has(kind, text):
                missing.append(text)
            return text

        rewrite(value, note)
        return not missing

    def all_of(self, record: Any) -> bool:
        """Whether every id in a component is defined."""
        return all(self.covers(getattr(record, name), one) for name, one in fields_with_ids(type(record)).items())

    def present_name(self, kind: str | None, text: str) -> str:
        """A building may be renamed while its model keeps the name. Unmarked text may hold an id among its words."""
        if kind is None:
            return FULL_ID.sub(lambda found: self.renamed.get(found[0], found[0]), text)
        new = self.renamed.get(text)
        return new if new and self.has(kind, new) and not self.has(kind, text) else text
