"""One YAML file outside any pack, read as tolerantly as those inside."""

from pathlib import Path
from typing import TypeVar, cast

from ecs_village.packs import limits
from ecs_village.packs.content import Content
from ecs_village.packs.editions import PACK_FORMATS, is_mark, up_to_date
from ecs_village.packs.nodes import Map, Node, Origin
from ecs_village.packs.problems import GivingUp, Problem
from ecs_village.packs.reading import read
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import Schema
from ecs_village.packs.shapes import Walk, locate

_S = TypeVar("_S", bound=Schema)


def read_yaml(path: Path, schema: type[_S]) -> tuple[_S | None, list[Problem]]:
    """The instance, or every problem. There are no packs to link to, so ids stay as written and `faults` is not run."""
    if isinstance(data := _bytes_of(path), Problem):
        return None, [data]
    instance, _, problems = parse(data, Origin(str(path), ""), schema, path.name)
    return instance, problems


def read_definitions(path: Path, schema: type[_S], content: Content) -> tuple[list[_S], list[Problem]]:
    """A file of named definitions as a pack would have it, but without inheriting: all of them, or every problem."""
    if isinstance(data := _bytes_of(path), Problem):
        return [], [data]
    reading, record = read(data, Origin(str(path), "")), record_of(schema)
    walk, instances = Walk(problems=reading.problems), []
    try:
        for document in [] if walk.problems else reading.documents:
            if isinstance(document, Map):
                pairs = up_to_date(document, f"{path.parent.name}/{path.name}", PACK_FORMATS).pairs
                instances += [record.build(node, walk, name.text) for name, node in pairs if not is_mark(name, node)]
            else:
                record.refuse(document, walk, path.name)
        for instance, shape, node in walk.to_check:
            for fault in instance.faults(content):
                if not fault.warning:
                    walk.fail(locate(shape, node, fault.path, walk)[0], fault.message)
    except GivingUp as stop:
        return [], stop.problems
    return [] if walk.problems else instances, walk.problems


def _bytes_of(path: Path) -> bytes | Problem:
    try:
        with path.open("rb") as stream:
            return stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        return Problem(str(path), 0, 0, f"this cannot be read: {error.strerror}")


def parse(data: bytes, origin: Origin, schema: type[_S], name: str) -> tuple[_S | None, Node, list[Problem]]:
    """Several documents count as one map. A schema that has had several editions lists them as `formats`."""
    reading = read(data, origin)
    whole = Map(origin, 1, 1, [])
    walk = Walk(problems=reading.problems)
    try:
        for document in reading.documents:
            if isinstance(document, Map):
                whole.pairs += document.pairs
            else:
                record_of(schema).refuse(document, walk, name)
        if formats := getattr(schema, "formats", None):
            whole = up_to_date(whole, name, formats)
        instance = None if walk.problems else record_of(schema).build(whole, walk, name)
    except GivingUp as stop:
        return None, whole, stop.problems
    problems = sorted(walk.problems, key=lambda problem: (problem.line, problem.column))
    return None if problems else cast("_S", instance), whole, problems
