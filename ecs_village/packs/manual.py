"""What a schema tells a modder: each field's forms, limits, default and docstring.

The JSON Schema and the reference are written from this, and a form can be.
"""

import ast
import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from pydantic.fields import FieldInfo

from ecs_village.core.times import time_of_day
from ecs_village.packs import scalars
from ecs_village.packs.records import Record, record_of
from ecs_village.packs.schema import Schema, Word
from ecs_village.packs.shapes import Either, Keyed, Many, Row, Shape, Single, Table
from ecs_village.packs.words import OneWord

_LIMITS = ("gt", "ge", "lt", "le", "min_length", "max_length")


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """A place for a value."""

    shape: Shape
    limits: Mapping[str, float]
    """By pydantic's names: `gt`, `ge`, `lt`, `le`, `min_length` and `max_length`."""
    parts: tuple["Slot", ...] = ()
    """A list's item, a row's items, a table's key and value, or a union's members."""

    def within(self) -> Iterator["Slot"]:
        """Itself and its parts at any depth, stopping at records and words."""
        yield self
        for part in self.parts:
            yield from part.within()


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A field, by the key that is written."""

    key: str
    slot: Slot
    doc: str
    required: bool
    default: Any
    """As a modder would write it. None where leaving it out means nothing, or an empty list or map."""

    @property
    def meaning(self) -> str:
        """Its own docstring, or else that of the record which it holds."""
        held = [slot.shape.schema for slot in self.slot.within() if isinstance(slot.shape, Record)]
        return self.doc or (about(held[0]) if len(held) == 1 else "")


@cache
def entries(schema: type[Schema]) -> dict[str, Entry]:
    record, found = record_of(schema), {}
    for key, info in record.fields.items():
        shape, name = record.shapes[key], record.names[key]
        doc = next((_docs(base)[name] for base in schema.__mro__ if name in _docs(base)), info.description or "")
        default = as_written(shape, record.default(key))
        slot = _slot(shape, info.annotation, info.metadata)
        found[key] = Entry(key, slot, doc, info.is_required(), None if default in ("", [], {}) else default)
    return found


def short_entry(schema: type[Schema]) -> Entry | None:
    """The field that a value fills when it is written in place of the map."""
    return entries(schema)[record_of(schema).spellings[schema.short]] if schema.short else None


def about(schema: type[Schema]) -> str:
    """A subclass that only adds checks or fields is described by its parent. One with a key of its own is not."""
    for base in schema.__mro__:
        if base in (Schema, Word) or base.__doc__ or "key" in vars(base):
            return "" if base in (Schema, Word) else _one_line(base.__doc__ or "")
    return ""


def holds(schema: type[Schema]) -> Iterator[type[Schema]]:
    """The records and families of words that its fields take. For a family, its words."""
    if is_family(schema) and issubclass(schema, Word):
        yield from (schema.words[key] for key in sorted(schema.words))
        return
    for entry in entries(schema).values():
        for slot in entry.slot.within():
            if isinstance(slot.shape, Record):
                yield slot.shape.schema
            elif isinstance(slot.shape, OneWord):
                yield slot.shape.family


def reached(roots: Iterable[type[Schema]]) -> list[type[Schema]]:
    """Every schema that can be written inside these, and these themselves."""
    found = list(dict.fromkeys(roots))
    for schema in found:
        found += [inner for inner in dict.fromkeys(holds(schema)) if inner not in found]
    return found


def is_family(schema: type[Schema]) -> bool:
    return Word in schema.__bases__


def scalar_of(shape: Shape) -> str:
    """What a single value is: `number`, `whole_number`, `truth`, `duration`, `clock_time`, or else `text`."""
    convert = shape.convert if isinstance(shape, Single) else None
    known = (scalars.number, scalars.whole_number, scalars.truth, scalars.duration, scalars.clock_time)
    return next((each.__name__ for each in known if each is convert), "text")


def as_written(shape: Shape, value: Any) -> Any:
    """A loaded value as plain data that would load as it again: with units, and maps for records."""
    if value is None:
        return None
    if isinstance(shape, Either):
        shape = next((member for member in shape.members if _suits(member, value)), shape.members[0])
    if isinstance(shape, OneWord):
        return {value.key: as_written(shape.child(value.key), value)}
    if isinstance(shape, Record):
        given = (key for key, name in shape.names.items() if name in value.model_fields_set)
        return {key: as_written(shape.child(key), getattr(value, shape.names[key])) for key in given}
    if isinstance(shape, Table):
        return {as_written(shape.keys, key): as_written(shape.values, inner) for key, inner in value.items()}
    if isinstance(shape, Many | Row):
        items = sorted(value) if isinstance(value, frozenset) else value
        shapes = shape.items if isinstance(shape, Row) else [shape.item] * len(items)
        return [as_written(inner, item) for inner, item in zip(shapes, items, strict=True)]
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    if scalar_of(shape) == "duration":
        return f"{_tidy(value / 60)}min" if value >= 120 and value % 60 == 0 else f"{_tidy(value)}s"
    if scalar_of(shape) == "clock_time":
        return time_of_day(value)
    return _tidy(value) if isinstance(value, float) else value


def _suits(shape: Shape, value: Any) -> bool:
    if isinstance(value, Schema):
        return isinstance(shape, OneWord) or (isinstance(shape, Record) and isinstance(value, shape.schema))
    if isinstance(value, Mapping):
        return isinstance(shape, Keyed)
    if isinstance(value, tuple | list | frozenset):
        return isinstance(shape, Many) or (isinstance(shape, Row) and len(shape.items) == len(value))
    return isinstance(shape, Single) and isinstance(value, str) == (scalar_of(shape) == "text")


def _tidy(number: float) -> float:
    return int(number) if float(number).is_integer() else float(f"{number:.10g}")


def _slot(shape: Shape, annotation: Any, markers: Iterable[Any] = ()) -> Slot:
    arguments = get_args(annotation)
    if get_origin(annotation) is Annotated:
        return _slot(shape, arguments[0], [*arguments[1:], *markers])
    if isinstance(shape, Either):
        members = zip(shape.members, (each for each in arguments if each is not NoneType), strict=True)
        return Slot(shape, {}, tuple(_slot(*member, markers) for member in members))
    rules = [rule for each in markers for rule in (each.metadata if isinstance(each, FieldInfo) else [each])]
    limits = {name: _tidy(getattr(rule, name)) for rule in rules for name in _LIMITS if hasattr(rule, name)}
    return Slot(shape, limits, tuple(map(_slot, _inner(shape), arguments)))


def _inner(shape: Shape) -> Iterable[Shape]:
    if isinstance(shape, Table):
        return shape.keys, shape.values
    return [shape.item] if isinstance(shape, Many) else shape.items if isinstance(shape, Row) else ()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _docs(holder: type) -> dict[str, str]:
    if not issubclass(holder, Schema):
        return {}
    return _docs_in(holder.__module__).get(holder.__name__, {})


@cache
def _docs_in(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Python keeps none of these, and to have pydantic read them would slow each start."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (OSError, KeyError, TypeError):
        return {}
    return {
        holder.name: {
            field.target.id: _one_line(str(after.value.value))
            for field, after in pairwise(holder.body)
            if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
            if isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
        }
        for holder in tree.body
        if isinstance(holder, ast.ClassDef)
    }
