"""Reads a Schema's annotations as shapes, builds its instances, and puts pydantic's errors in plain words."""

from __future__ import annotations

import collections.abc as abc
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from ecs_village.packs import scalars
from ecs_village.packs.files import Takes
from ecs_village.packs.frozen import freeze
from ecs_village.packs.naming import Choice, File, Link
from ecs_village.packs.nodes import Map, Node, Pair, Ready, Text, is_empty, is_word
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import ClockTime, Duration, Ref, Schema, Word
from ecs_village.packs.shapes import (
    BAD,
    Either,
    Entries,
    Keyed,
    Many,
    NeededText,
    Row,
    Shape,
    Single,
    Table,
    Walk,
    locate,
)
from ecs_village.packs.words import OneWord

_BOUNDS = {
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "multiple_of": "must be a multiple of {multiple_of}",
    "too_long": "has more entries than the limit of {max_length}",
    "string_too_long": "is longer than the limit of {max_length} characters",
}
_WORDING = _BOUNDS | {
    "too_short": "needs {min_length} or more entries",
    "string_too_short": "needs {min_length} or more characters",
    "string_pattern_mismatch": "must match the pattern {pattern}",
    "value_error": "{error}",
    "assertion_error": "{error}",
}


class Record(Keyed):
    """A Schema. Its fields are read on first use, because it may contain itself."""

    def __init__(self, schema: type[Schema]) -> None:
        self.schema = schema
        self.has_faults = schema.faults is not Schema.faults

    @cached_property
    def fields(self) -> dict[str, FieldInfo]:
        """By the key that is written."""
        self.schema.model_rebuild()
        return {_key_of(name, info): info for name, info in self.schema.model_fields.items()}

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return {key: _shape_of_field(info) for key, info in self.fields.items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """Python's name for each key."""
        return dict(zip(self.fields, self.schema.model_fields, strict=True))

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {spelling.lower(): key for key, name in self.names.items() for spelling in (name, key)}

    @cached_property
    def to_freeze(self) -> list[tuple[str, str]]:
        def holds_schema(info: FieldInfo) -> bool:
            default = info.default
            first = default[0] if isinstance(default, tuple) and default else default
            return info.default_factory is not None or isinstance(first, Schema)

        fields = self.fields
        return [
            (key, name) for key, name in self.names.items() if self.shapes[key].mutable or holds_schema(fields[key])
        ]

    def fit(self, node: Node) -> int:
        if not isinstance(node, Map):
            short = self.schema.short
            return min(1, self.shapes[self.spellings[short]].fit(node)) if short else 0
        # Between two schemas, the one with more of the keys wins, and a `Literal` that names it counts most.
        score = 2
        for written, value in node.pairs:
            if key := self.spellings.get(written.text.lower()):
                shape = self.shapes[key]
                score += 100 if isinstance(shape, Choice) and getattr(value, "text", "").lower() in shape.options else 1
        return score

    def key(self, key: Text, walk: Walk, name: str) -> Any:
        folded = key.text.lower()
        if folded in self.spellings:
            return self.spellings[folded]
        if folded == "unset":
            return walk.fail(key, f"nothing is inherited in {name}, so there is nothing to unset")
        advice = suggestion(folded, self.fields, or_list=True)
        return walk.fail(key, f"unknown field {quoted(key.text)} in {name}{advice}")

    def child(self, key: Any) -> Shape:
        return self.shapes[key]

    def default(self, key: Any) -> Any:
        info = self.fields[key]
        return None if info.is_required() else info.get_default(call_default_factory=True, validated_data={})

    def pairs(self, node: Node) -> list[Pair] | None:
        if is_empty(node) or isinstance(node, Ready) or not self.schema.short:
            return super().pairs(node)
        short = self.spellings[self.schema.short]
        if isinstance(node, Map) and not self._is_lone_word(node, self.shapes[short]):
            return node.pairs
        return [(node.as_text(short), node)]

    def _is_lone_word(self, node: Map, short: Shape) -> bool:
        """As in `not: {weather: rain}`, where a list of one is meant."""
        of_words = isinstance(short, Many) and isinstance(short.item, OneWord)
        return of_words and len(node.pairs) == 1 and node.pairs[0][0].text.lower() not in self.spellings

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if (pairs := self.pairs(node)) is None:
            return self.refuse(node, walk, name)
        problems, shapes = walk.problems, self.shapes
        before = len(problems)
        entries: Entries = {pair[0].text: pair for pair in pairs}
        if len(entries) < len(pairs) or not entries.keys() <= shapes.keys():  # seldom are they spelt otherwise
            entries = self.entries(pairs, walk, name)
        values = {
            key: shapes[key].build(value, walk, key if value is not node else name)
            for key, (_, value) in entries.items()
            if not (type(value) is Text and len(value.text) == len("unset") and is_word(value, "unset"))
        }
        sound = len(problems) == before and not walk.partial
        try:
            instance = self.schema.__pydantic_validator__.validate_python(values)
        except ValidationError as error:
            misspelt = [key.text.lower() for key, _ in pairs if key.text.lower() not in self.spellings]
            self._report(error, node, walk, name, sound, misspelt)
            return BAD
        except Exception as error:
            # A validator can trip over a value that is missing or already reported.
            return walk.fail(node, f"{name} could not be checked: {error!r}") if sound else BAD
        if not sound:
            return BAD
        fields = vars(instance)
        for key, field in self.to_freeze:
            fields[field] = freeze(fields[field], into_schemas=key not in values)
        if self.has_faults:
            walk.to_check.append((instance, self, node))
        return instance

    def _report(
        self, error: ValidationError, node: Node, walk: Walk, name: str, sound: bool, misspelt: list[str]
    ) -> None:
        messages: dict[Node, str] = {}
        # A union fails once for each member; the member that failed on a rule is the one that was meant.
        for detail in sorted(error.errors(), key=lambda detail: detail["type"] not in _WORDING)[:50]:
            kind, path = detail["type"], detail["loc"]
            if kind == "missing" and len(path) == 1:
                if not walk.partial and not any(suggestion(word, [str(path[0])]) for word in misspelt):
                    walk.fail(node, f'{name} needs the field "{path[0]}"')
            elif sound or (kind in _BOUNDS and detail["input"] is not BAD):
                at, called = locate(self, node, path, walk, name)
                facts = {key: _plain(value) for key, value in detail.get("ctx", {}).items()}
                text = _WORDING[kind].format(**facts) if kind in _WORDING else detail["msg"]
                if kind.startswith(("greater", "less")) and isinstance(at, Text | Ready):
                    text += f", not {at.text if isinstance(at, Text) else _plain(at.value)}"
                if kind in _WORDING or not messages:
                    messages.setdefault(at, f"{called}: {text}")
        for at, message in messages.items():
            walk.fail(at, message)


def _plain(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key_of(name: str, info: FieldInfo) -> str:
    return info.validation_alias if isinstance(info.validation_alias, str) else info.alias or name


@cache
def record_of(schema: type[Schema]) -> Record:
    return Record(schema)


def _shape_of_field(info: FieldInfo) -> Shape:
    shape = shape_of(info.annotation, tuple(info.metadata))
    return NeededText() if info.annotation is str and info.is_required() and not isinstance(shape, Link) else shape


def shape_of(annotation: Any, markers: tuple[object, ...] = ()) -> Shape:
    """`markers` are those of the enclosing `Annotated`; they pass down to the values that they can describe."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(arguments[0], (*arguments[1:], *markers))
    if origin in (Union, UnionType):
        members = [shape_of(member, markers) for member in arguments if member is not NoneType]
        return Either(members, optional=NoneType in arguments)
    if origin is Literal:
        return Choice({str(option.value if isinstance(option, Enum) else option): option for option in arguments})
    if origin is tuple and arguments[-1] is not ...:
        return Row([shape_of(item, markers) for item in arguments])
    if origin in (tuple, list, frozenset, abc.Sequence):
        return Many(shape_of(arguments[0], markers), mutable=origin is list)
    if origin in (dict, abc.Mapping):
        return Table(shape_of(arguments[0]), shape_of(arguments[1], markers))
    if isinstance(annotation, type) and Word in annotation.__bases__:
        return OneWord(annotation, record_of)
    if isinstance(annotation, type) and issubclass(annotation, Schema):
        return record_of(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Choice({member.value if isinstance(member.value, str) else member.name: member for member in annotation})
    return _single(annotation, markers)


def _single(annotation: Any, markers: tuple[object, ...]) -> Shape:
    for marker in markers:
        if isinstance(marker, Ref) and annotation is str:
            return Link(marker)
        if isinstance(marker, Takes):
            return File(marker)
        if isinstance(marker, Duration) and annotation in (int, float):
            return Single("a time with a unit", scalars.duration)
        if isinstance(marker, ClockTime) and annotation is float:
            return Single("a time of day", scalars.clock_time)
    if annotation is bool:
        return Single("true or false", scalars.truth)
    if annotation is int:
        return Single("a whole number", scalars.whole_number)
    if annotation is float:
        return Single("a number", scalars.number)
    # Pydantic reads the rest, such as a Path, from text.
    return Single("text", str)
