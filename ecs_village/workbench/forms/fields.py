"""A place in a definition as a form sees it: what is written there, what shows through, and how to change it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ecs_village.packs.explaining import FieldPath
from ecs_village.packs.manual import Entry, Slot, entries
from ecs_village.packs.naming import Link
from ecs_village.packs.nodes import Node, Origin, Text
from ecs_village.packs.records import Record, record_of
from ecs_village.packs.scalars import Mismatch
from ecs_village.packs.shapes import Either, Keyed, Many, Row, Single, Table
from ecs_village.packs.words import OneWord
from ecs_village.workbench.documents.values import UNSET, Verbatim, is_list, spelt

ABSENT: Any = object()
_NOWHERE = Node(Origin("", ""), 0, 0)


@dataclass(frozen=True)
class Field:
    slot: Slot
    own: Any
    under: Any
    """What it inherits."""
    full_id: Callable[[str, str], str]
    """From a kind and a name. Two spellings of an id are one key."""
    entry: Entry | None = None
    """None for the whole, and for what stands in a list or a table."""
    parent: Field | None = None
    step: str | int = ""
    borrowed: bool = False
    """It is part of an inherited list or of a default, which is copied when it is changed."""

    @cached_property
    def path(self) -> FieldPath:
        return (*self.parent.path, self.step) if self.parent else ()

    @property
    def key(self) -> str:
        """Of the nearest field of a record."""
        return self.entry.key if self.entry else self.parent.key if self.parent else ""

    @property
    def is_unset(self) -> bool:
        return isinstance(self.own, str) and self.own == UNSET and not isinstance(self.own, Verbatim)

    @property
    def is_written(self) -> bool:
        """Here or in a parent."""
        return not self.is_unset and (self.own is not ABSENT or self.under is not ABSENT)

    @property
    def is_own(self) -> bool:
        return self.own is not ABSENT and not self.borrowed

    @property
    def required(self) -> bool:
        return bool(self.entry and self.entry.required)

    @property
    def optional(self) -> bool:
        """It can be nothing."""
        return isinstance(self.slot.shape, Either) and self.slot.shape.optional

    @cached_property
    def value(self) -> Any:
        """None if it is nothing. For a map, see `children`."""
        if self.is_written:
            return self.under if self.own is ABSENT else self.own
        return self.entry.default if self.entry else None

    @cached_property
    def form(self) -> Slot:
        """The member of a union that the value is meant as."""
        return form_of(self.slot, self.value)

    def child(self, step: str | int) -> Field:
        for each in self.children:
            if each.step == step:
                return each
        raise LookupError(step)

    def follow(self, path: FieldPath) -> Field:
        return self.child(path[0]).follow(path[1:]) if path else self

    @cached_property
    def children(self) -> list[Field]:
        shape, parts = self.form.shape, self.form.parts
        if isinstance(shape, Single):
            return []
        if not isinstance(shape, Keyed):
            slots = parts * len(self._items) if isinstance(shape, Many) else parts
            pairs = enumerate(zip(slots, self._items, strict=False))
            return [self._inner(slot, index, item, borrowed=not self.is_own) for index, (slot, item) in pairs]
        own, under, borrowed = self._own_map, self._under_map, self.borrowed or self.own is ABSENT
        if isinstance(shape, Record):
            return [
                replace(
                    self._inner(entry.slot, key, own.get(key, ABSENT), under.get(key, ABSENT), borrowed), entry=entry
                )
                for key, entry in entries(shape.schema).items()
            ]
        if isinstance(shape, OneWord):
            known = [(key, value) for key, value in (own or under).items() if key in shape.family.words]
            return [
                self._inner(word_slot(shape, key), key, own.get(key, ABSENT), under.get(key, ABSENT), borrowed)
                for key, _ in known[:1]
            ]
        inherited = {self.same_key(key): value for key, value in under.items()}
        keys = {self.same_key(key): key for key in (*under, *own) if key != UNSET}
        return [
            self._inner(parts[1], key, own.get(key, ABSENT), inherited.get(same, ABSENT), borrowed)
            for same, key in keys.items()
        ]

    def same_key(self, key: object) -> str:
        keys = self.form.shape.keys if isinstance(self.form.shape, Table) else None
        return self.full_id(keys.kind, spelt(key)) if isinstance(keys, Link) else spelt(key).lower()

    def set(self, value: Any) -> Any:
        """The whole definition with this changed. `ABSENT` takes out what is written here."""
        return self.parent.set_child(self.step, value) if self.parent else {} if value is ABSENT else value

    def cleared(self) -> Any:
        """The whole definition without this, even if it is inherited or there by default."""
        if self.optional and self.entry and self.entry.default is not None:
            return self.set(None)
        return self.set(ABSENT if self.under is ABSENT else UNSET)

    def set_child(self, step: str | int, value: Any) -> Any:
        shape = self.form.shape
        if not isinstance(shape, Keyed):
            assert isinstance(step, int)
            return self._set_items(
                [*self._items[:step], *([] if value is ABSENT else [value]), *self._items[step + 1 :]]
            )
        fields = {key: inner for key, inner in {**self._own_map, step: value}.items() if inner is not ABSENT}
        if not fields and self.parent and (self.under is not ABSENT or self._means_nothing_when_empty):
            return self.set(ABSENT)
        short = _short_key(shape)
        if short and list(fields) == [short] and not isinstance(self.own, Mapping) and self.own is not ABSENT:
            return self.set(fields if isinstance(fields[short], Mapping) else fields[short])
        return self.set(fields)

    def appended(self, item: Any) -> Any:
        return self._set_items([*self._items, item])

    def moved_up(self) -> Any:
        assert self.parent
        assert isinstance(self.step, int)
        items = list(self.parent._items)
        items.insert(self.step - 1, items.pop(self.step))
        return self.parent._set_items(items)

    def _set_items(self, items: list[Any]) -> Any:
        return self.set(ABSENT if not items and self.under is ABSENT and self._means_nothing_when_empty else items)

    @property
    def _means_nothing_when_empty(self) -> bool:
        return bool(self.entry and self.entry.default is None and not self.required and not self.optional)

    def _inner(self, slot: Slot, step: str | int, own: Any, under: Any = ABSENT, borrowed: bool = False) -> Field:
        return Field(slot, own, under, self.full_id, None, self, step, borrowed)

    @cached_property
    def _items(self) -> list[Any]:
        return list(self.value) if is_list(self.value) else [] if self.value in (None, "", {}) else [self.value]

    @cached_property
    def _own_map(self) -> dict[Any, Any]:
        return _as_map(self.form, self.own if self.is_written else self.value)

    @cached_property
    def _under_map(self) -> dict[Any, Any]:
        if self.is_unset or self.own is None:
            return {}
        gone = self._own_map.get(UNSET, [])
        return _without(_as_map(self.form, self.under), [spelt(path) for path in (gone if is_list(gone) else [gone])])


def word_slot(shape: OneWord, key: str) -> Slot:
    return Slot(record_of(shape.family.words[key]), {})


def form_of(slot: Slot, value: Any) -> Slot:
    shape = slot.shape
    if not isinstance(shape, Either):
        return slot
    if value is None or len(slot.parts) == 1:
        return slot.parts[0]
    settled = shape.settled(_outline(value))
    if isinstance(settled, Single):
        for part in slot.parts:
            with suppress(Mismatch):
                if isinstance(part.shape, Single) and (part.shape.convert(spelt(value)) or True):
                    return part
    return next((part for part in slot.parts if part.shape is settled), slot.parts[0])


def _outline(value: Any, depth: int = 1) -> Node:
    """Enough of it for a union to choose by."""
    if isinstance(value, Mapping):
        return _NOWHERE.as_map([(_outline_key(key), _outline(each, 0)) for key, each in value.items() if depth])
    if is_list(value):
        return _NOWHERE.as_list([_NOWHERE] * len(value))
    return _outline_key(value)


def _outline_key(value: object) -> Text:
    return _NOWHERE.as_text(spelt(value))


def _short_key(shape: object) -> str | None:
    return shape.spellings[shape.schema.short] if isinstance(shape, Record) and shape.schema.short else None


def _as_map(slot: Slot, value: Any) -> dict[Any, Any]:
    """With short forms spelt out, and each key as the schema has it."""
    shape = slot.shape
    if value is ABSENT or value is None or value in ("", {}):
        return {}
    if isinstance(shape, OneWord):
        pairs: Iterable[tuple[Any, Any]] = value.items() if isinstance(value, Mapping) else [(value, {})]
        return {spelt(key).lower().replace(" ", "_").replace("-", "_"): inner for key, inner in pairs}
    if isinstance(shape, Record):
        node = _outline(value)
        if (short := _short_key(shape)) and (found := shape.pairs(node)) and found[0][1] is node:
            return {short: value}
        named: Iterable[tuple[Any, Any]] = value.items() if isinstance(value, Mapping) else ()
        return {shape.spellings.get(spelt(key).lower(), key): inner for key, inner in named}
    return {spelt(key): inner for key, inner in value.items()} if isinstance(value, Mapping) else {}


def _without(fields: Mapping[Any, Any], paths: list[str]) -> dict[Any, Any]:
    kept = {key: value for key, value in fields.items() if key not in paths}
    for key, value in kept.items():
        if isinstance(value, Mapping) and (deeper := [p.partition(".")[2] for p in paths if p.startswith(f"{key}.")]):
            kept[key] = _without(value, deeper)
    return kept


def is_part(field: Field) -> bool:
    """As opposed to what fits on a line."""
    return not isinstance(field.form.shape, Single | Row)


def is_empty(field: Field) -> bool:
    return field.value is None or (not isinstance(field.form.shape, Record) and not field.children)


def can_be_spared(field: Field) -> bool:
    if field.entry or field.parent is None:
        return field.is_written and not field.required and (field.is_own or field.optional)
    least = field.parent.form.limits.get("min_length", 0)
    return not least or sum(each.is_written for each in field.parent.children) > least
