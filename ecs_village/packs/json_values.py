"""JSON Schema for the values of fields, as they are written.

Each record has two definitions. `X` says what may be written, and `X.whole` adds which fields must be, which does not
hold for an heir, a parent or a patch. Lists replace, so their items are always whole.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ecs_village.packs.manual import Entry, Slot, about, entries, scalar_of, short_entry
from ecs_village.packs.naming import Choice, File, Link
from ecs_village.packs.records import Record
from ecs_village.packs.schema import Schema, Word
from ecs_village.packs.shapes import Either, Many, NeededText, Row, Table
from ecs_village.packs.words import OneWord

Json = dict[str, Any]

TRUTHS: list[Json] = [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}]
PATHS: Json = {"type": ["string", "array"], "items": {"type": "string"}}
_NULL: Json = {"type": "null"}
_UNSET: Json = {"const": "unset", "doNotSuggest": True}
_BOUNDS = {"gt": "exclusiveMinimum", "ge": "minimum", "lt": "exclusiveMaximum", "le": "maximum"}
_DURATION: Json = {
    "type": "string",
    "pattern": r"^[-+]?[0-9.]+ *(s|h|d|(sec|second|min|minute|hr|hour|day)s?)$",
    "errorMessage": "Expected a time with a unit, such as 10s, 2min, 3h or 1d.",
}
_CLOCK: Json = {
    "type": "string",
    "pattern": "^(([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00)$",
    "errorMessage": "Expected a time of day, such as 06:30.",
}
_CLOCK_IN_OLD_YAML: Json = {"type": "integer", "minimum": 60, "maximum": 24 * 60}
"""A reader of YAML 1.1 takes 18:30 for 1110."""


class Values:
    def __init__(self, ids: Mapping[str, Sequence[str]]) -> None:
        """`ids` are offered as completions, by kind or table."""
        self.definitions: dict[str, Json] = {}
        self._ids = ids
        self._names: dict[type[Schema], str] = {}

    def define(self, name: str, make: Callable[[], Json]) -> Json:
        if name not in self.definitions:
            self.definitions[name] = {}  # it may contain itself
            self.definitions[name] = make()
        return {"$ref": f"#/definitions/{name}"}

    def name(self, schema: type[Schema]) -> str:
        if schema not in self._names:
            plain = schema.__name__.lstrip("_")
            twins = sum(other.__name__.lstrip("_") == plain for other in self._names)
            self._names[schema] = f"{plain}{twins + 1}" if twins else plain
        return self._names[schema]

    def known_ids(self, group: str) -> Json:
        """Any id passes, as it may be new since the schema was written."""
        return self.define(
            f"id.{group}", lambda: {"type": ["string", "number"], "examples": list(self._ids.get(group, ()))}
        )

    def known_keys(self, group: str) -> Json:
        return self.define(f"keys.{group}", lambda: {"properties": {each: {} for each in self._ids.get(group, ())}})

    def record(self, schema: type[Schema]) -> Json:
        return self.define(self.name(schema), lambda: self.record_with(schema, {}))

    def record_with(self, schema: type[Schema], more: Json) -> Json:
        """A record that also takes the properties in `more`."""
        fields = {key: self._field(entry) for key, entry in entries(schema).items()}
        found: Json = {"description": about(schema)} if about(schema) else {}
        if short := short_entry(schema):
            found["anyOf"] = [{"type": ["object", "null"]}, *self.forms(short.slot)]
            if family := _lone_word(schema):
                fields = {**self._words(family), **fields}
        else:
            found["type"] = ["object", "null"]
        properties = {**fields, "unset": {**PATHS, "doNotSuggest": True}, **more}
        return {**found, "properties": properties, "additionalProperties": False}

    def forms(self, slot: Slot) -> list[Json]:
        """Each way to write a value."""
        shape = slot.shape
        if isinstance(shape, Either):
            return [*(form for part in slot.parts for form in self.forms(part)), *[_NULL] * shape.optional]
        if isinstance(shape, Record):
            return [self.record(shape.schema)]
        if isinstance(shape, OneWord):
            return [self.define(self.name(shape.family), lambda: self._family(shape.family))]
        if isinstance(shape, Table):
            return [self._table(slot)]
        if isinstance(shape, Row):
            items, count = [any_of(self._item(part)) for part in slot.parts], len(slot.parts)
            return [{"type": "array", "items": items, "minItems": count, "maxItems": count}]
        if isinstance(shape, Many):
            item, least = self._item(slot.parts[0]), slot.limits.get("min_length", 0)
            listed = {"type": "array", "items": any_of(item), **_lengths(slot, "minItems", "maxItems")}
            lone = [form for form in item if form.get("type") != "array"] if least <= 1 else []
            return [listed, *lone, *[_NULL] * (not least)]
        return self._single(slot)

    def whole(self, schema: type[Schema]) -> Json:
        """Empty where nothing in it is ever needed."""
        if not _needs_something(schema, ()):
            return {}

        def make() -> Json:
            fields = entries(schema).values()
            needed = [each.key for each in fields if each.required]
            if _lone_word(schema) and (short := short_entry(schema)):
                needed = [key for key in needed if key != short.key]
            inner = {each.key: found for each in fields if (found := self._whole(each.slot))}
            return {**({"required": needed} if needed else {}), **({"properties": inner} if inner else {})}

        return self.define(f"{self.name(schema)}.whole", make)

    def _whole(self, slot: Slot) -> Json:
        shape = slot.shape
        if isinstance(shape, Record):
            return self.whole(shape.schema)
        if isinstance(shape, OneWord):
            words = shape.family.words
            return self.define(
                f"{self.name(shape.family)}.whole",
                lambda: {"properties": {key: found for key in sorted(words) if (found := self.whole(words[key]))}},
            )
        if isinstance(shape, Table):
            return {"additionalProperties": found} if (found := self._whole(slot.parts[1])) else {}
        if isinstance(shape, Either):
            maps = [self._whole(part) for part in slot.parts if _takes_maps(part)]
            return any_of(maps) if maps and all(maps) else {}
        return {}

    def _item(self, slot: Slot) -> list[Json]:
        if isinstance(slot.shape, Either):
            return [*(form for part in slot.parts for form in self._item(part)), *[_NULL] * slot.shape.optional]
        whole = self._whole(slot)
        return [{"allOf": [form, whole]} if whole else form for form in self.forms(slot)]

    def _field(self, entry: Entry) -> Json:
        told = [entry.meaning, "Needed." * entry.required]
        found = self._droppable(entry.slot)
        if entry.default is not None:
            told.append(f"Default: {entry.default if isinstance(entry.default, str) else json.dumps(entry.default)}")
        return described(found, " ".join(filter(None, told)))

    def _droppable(self, slot: Slot) -> Json:
        forms = self.forms(slot)
        is_text = any(_is_any_text(form) for form in forms)
        return any_of(forms if is_text else [*forms, _UNSET])

    def _table(self, slot: Slot) -> Json:
        keys, values = slot.parts
        table: Json = {
            "type": ["object", "null"],
            "properties": {"unset": {**PATHS, "doNotSuggest": True}},
            "additionalProperties": self._droppable(values),
        }
        if isinstance(keys.shape, Link):
            table["allOf"] = [self.known_keys(keys.shape.kind)]
        elif isinstance(keys.shape, Choice):
            table["allOf"] = [{"properties": {option: {} for option in keys.shape.options}}]
            table["propertyNames"] = {"enum": [*keys.shape.options, "unset"]}
        return table

    def _words(self, family: type[Word]) -> Json:
        return {key: described(self.record(word), about(word)) for key, word in sorted(family.words.items())}

    def _family(self, family: type[Word]) -> Json:
        words = sorted(family.words.items())
        bare = {key: about(word) for key, word in words if not any(e.required for e in entries(word).values())}
        keyed = {"type": "object", "properties": self._words(family), "additionalProperties": False}
        forms = [{**keyed, "minProperties": 1, "maxProperties": 1}]
        return any_of([*forms, {"enum": list(bare), "enumDescriptions": list(bare.values())}] if bare else forms)

    def _single(self, slot: Slot) -> list[Json]:
        shape, scalar = slot.shape, scalar_of(slot.shape)
        if isinstance(shape, Link):
            return [self.known_ids(shape.kind)]
        if isinstance(shape, Choice):
            options = shape.options.items()
            return [{"enum": [value if type(value) in (int, bool) else word for word, value in options]}]
        if isinstance(shape, File):
            endings = "|".join(f"{each[1:]}|{each[1:].upper()}" for each in shape.endings)
            return [
                {"type": "string", "pattern": rf"\.({endings})$", "patternErrorMessage": f"Expected {shape.wanted}."}
            ]
        if scalar in ("number", "whole_number"):
            bounds = {word: slot.limits[name] for name, word in _BOUNDS.items() if name in slot.limits}
            return [{"type": "number" if scalar == "number" else "integer", **bounds}]
        if scalar == "text":
            may_be_blank = not isinstance(shape, NeededText) and not slot.limits.get("min_length")
            types = ["string", "number", "boolean", *["null"] * may_be_blank]
            return [{"type": types, **_lengths(slot, "minLength", "maxLength")}]
        no_time = {"const": 0, "doNotSuggest": True}
        return {"truth": TRUTHS, "duration": [_DURATION, no_time], "clock_time": [_CLOCK, _CLOCK_IN_OLD_YAML]}[scalar]


def any_of(forms: Iterable[Json]) -> Json:
    distinct = list({json.dumps(form): form for form in forms}.values())
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def described(schema: Json, text: str) -> Json:
    """Draft 7 ignores whatever stands beside a `$ref`."""
    return {"description": text, **({"allOf": [schema]} if "$ref" in schema else schema)} if text else schema


def _lengths(slot: Slot, least: str, most: str) -> Json:
    return {
        word: slot.limits[name] for name, word in (("min_length", least), ("max_length", most)) if name in slot.limits
    }


def _is_any_text(form: Json) -> bool:
    return form.get("$ref", "").startswith("#/definitions/id.") or (
        "string" in form.get("type", ()) and form.keys() == {"type"}
    )


def _takes_maps(slot: Slot) -> bool:
    return any(isinstance(each.shape, Record | OneWord | Table) for each in slot.within())


def _lone_word(schema: type[Schema]) -> type[Word] | None:
    """The family of which one word may stand for the record, as in `not: {weather: rain}`."""
    shape = short.slot.shape if (short := short_entry(schema)) else None
    return shape.item.family if isinstance(shape, Many) and isinstance(shape.item, OneWord) else None


def _needs_something(schema: type[Schema], outer: tuple[type[Schema], ...]) -> bool:
    def needs(slot: Slot) -> bool:
        if isinstance(slot.shape, Record):
            return slot.shape.schema not in outer and _needs_something(slot.shape.schema, (*outer, schema))
        return isinstance(slot.shape, OneWord) or (
            isinstance(slot.shape, Table | Either) and any(map(needs, slot.parts))
        )

    return any(entry.required or needs(entry.slot) for entry in entries(schema).values())
