"""Names that a field of plain text may be meant to hold, such as a state's or a spot's, so that none need be typed."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args

from ecs_village.packs.content import Content
from ecs_village.packs.manual import reached
from ecs_village.packs.naming import Link
from ecs_village.packs.records import Record, record_of
from ecs_village.packs.schema import Prose, Schema
from ecs_village.packs.shapes import Single, Table
from ecs_village.sim.things import Thing
from ecs_village.workbench.documents.values import spelt
from ecs_village.workbench.forms.fields import Field


def _declared(field: Field) -> tuple[Field, type[Schema]] | None:
    """The record that has it, or has the list that it is in."""
    while field.parent and not field.entry:
        field = field.parent
    shape = field.parent.form.shape if field.parent else None
    return (field.parent, shape.schema) if field.parent and isinstance(shape, Record) else None


def takes_names(field: Field) -> bool:
    """As opposed to words that a player reads."""
    found = _declared(field)
    return found is not None and not _is_prose(found[1], field.key)


@cache
def _is_prose(schema: type[Schema], key: str) -> bool:
    info = record_of(schema).fields[key]
    markers: list[Any] = [*info.metadata, info.annotation]
    for each in markers:
        markers += get_args(each)
    return any(isinstance(each, Prose) for each in markers)


def near(content: Content, field: Field) -> list[str]:
    """The named parts of its own definition, and of a thing that its record names."""
    found, names = _declared(field), []
    for each in found[0].children if found else ():
        shape = each.form.shape
        if isinstance(shape, Link) and (thing := content.all(Thing).get(each.full_id(shape.kind, spelt(each.value)))):
            names += [name for _, table in thing if isinstance(table, Mapping) for name in table]
    while field.parent:
        field = field.parent
        for each in field.children:
            if isinstance(shape := each.form.shape, Table) and type(shape.keys) is Single:
                names += [str(part.step) for part in each.children if part.is_written]
    return list(dict.fromkeys(names))


def elsewhere(content: Content, field: Field) -> list[str]:
    """What the packs put in the same field."""
    if (found := _declared(field)) is None:
        return []
    schema = found[1]
    name = record_of(schema).names[field.key]
    holders = [table for kind, table in content.tables.items() if schema in _reached(kind)]
    values = (getattr(each, name) for table in holders for each in _records(tuple(table.values()), schema))
    texts = {text for value in values for text in (value if isinstance(value, tuple | frozenset) else [value])}
    return sorted(text for text in texts if isinstance(text, str) and text)


@cache
def _reached(schema: type[Schema]) -> frozenset[type[Schema]]:
    return frozenset(reached([schema]))


def _records(value: object, schema: type[Schema]) -> Iterator[Schema]:
    if isinstance(value, schema):
        yield value
    inner = vars(value) if isinstance(value, Schema) else value
    for each in inner.values() if isinstance(inner, Mapping) else inner if isinstance(inner, tuple) else ():
        yield from _records(each, schema)
