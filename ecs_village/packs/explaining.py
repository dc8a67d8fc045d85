"""A definition as it ends up, with the place that set each part of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ecs_village.core.errors import BadInput
from ecs_village.packs.manual import as_written, entries, scalar_of
from ecs_village.packs.naming import Link
from ecs_village.packs.nodes import List, Map, Node, Ready, Text, is_empty, is_word
from ecs_village.packs.pack import Definition, by_folder
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.records import Record, record_of
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Kind
from ecs_village.packs.shapes import BAD, Either, Keyed, Many, Row, Shape, Table
from ecs_village.packs.written import Written

FieldPath = tuple[str | int, ...]
_READ_FIRST = ("name", "description")


@dataclass(frozen=True, slots=True)
class Traced:
    value: Any
    """A dict or a list of `Traced`, or one value: a number, a truth, None, or text as it would be written."""
    at: Node | None
    """None for a default."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: inner.plain() for key, inner in self.value.items()}
        return [inner.plain() for inner in self.value] if isinstance(self.value, list) else self.value

    def leaves(self, path: FieldPath = ()) -> Iterator[tuple[FieldPath, "Traced"]]:
        if self.value and isinstance(self.value, dict | list):
            for step, inner in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield from inner.leaves((*path, step))
        else:
            yield path, self


@dataclass(frozen=True, slots=True)
class Step:
    """A definition or a patch that went into it."""

    what: str
    """`parent`, `definition`, `patch` or `deletion`."""
    name: str
    at: Node


@dataclass(frozen=True, slots=True)
class Explanation:
    definition: Definition
    body: Traced
    steps: list[Step]


def definitions_called(written: Written, name: str, kinds: Sequence[Kind], kind: str | None = None) -> list[Definition]:
    """Of every pack and kind, things first. `kind` is a folder's name, or a table's."""
    among = list(written.drafts)
    if kind is not None:
        spellings = by_folder(kinds)
        known = [*spellings, *(each.table for each in kinds if each.table)]
        if (kind := kind.strip().lower()) not in known:
            raise BadInput(f"There is no kind {quoted(kind)}{suggestion(kind, known, or_list=True)}")
        among = [each for each in among if each.kind is spellings.get(kind) or each.kind.table == kind]
    name = name.strip().lower()
    if found := [each for each in among if name in (each.id, each.name)]:
        return sorted(found, key=lambda each: each.kind.table != PATCHED_BY_DEFAULT)
    advice = _advice(written, name, among)
    raise BadInput(f"There is no {quoted(name)} in {kind or 'the packs that are on'}{advice}")


def _advice(written: Written, name: str, among: Sequence[Definition]) -> str:
    if elsewhere := dict.fromkeys(each.kind.name for each in written.drafts if name in (each.id, each.name)):
        return f"; there is one in {' and in '.join(elsewhere)}."
    owner, _, bare = name.rpartition(":")
    for pack in written.packs:
        if owner in ("", pack.id) and (new := pack.manifest.renamed.get(bare)):
            return f"; the pack {pack.id} has renamed it {quoted(new)}."
    packs = [pack.id for pack in written.packs]
    if owner and owner not in packs:
        return suggestion(owner, packs) or f"; for the pack {quoted(owner)}, give its folder with --packs."
    names = dict.fromkeys(each.id if owner else each.name for each in among)
    if close := suggestion(name, names):
        return close if owner else f"{close} For a pack that is not on, add --packs."
    holding = sorted((each for each in names if bare and bare.replace(" ", "_") in each), key=len)[:8]
    return (
        f"; these are like it: {', '.join(holding)}." if holding else "; for a pack that is not installed, add --packs."
    )


def explain(written: Written, definition: Definition, *, defaults: bool = False) -> Explanation:
    draft = written.drafts[definition]
    defined: dict[Node, Definition] = {each.key: each for each in written.drafts}
    deleting = {patch.key for pack in written.packs for patch in pack.patches if patch.delete}
    steps = []
    for key in dict.fromkeys(draft.authors):
        if key in defined:
            steps.append(Step("definition" if key is definition.key else "parent", defined[key].id, key))
        else:
            is_own = any(step.what == "definition" for step in steps)
            steps.append(Step("deletion" if key in deleting and is_own else "patch", key.origin.pack, key))
    body = _Tracing(written, definition.key, defaults).trace(record_of(definition.kind.schema), draft.node)
    return Explanation(definition, body, steps)


class _Tracing:
    def __init__(self, written: Written, home: Node, defaults: bool) -> None:
        self._walk, self._home, self._defaults = written.walk, home, defaults

    def trace(self, shape: Shape, node: Node) -> Traced:
        here = shape.settled(node)
        if isinstance(node, Ready):
            return _as_traced(as_written(shape, node.value), node)
        if isinstance(here, Keyed) and (isinstance(node, Map) or is_empty(node) or self._defaults):
            return self._map(here, node)
        if isinstance(here, Record) and here.schema.short:
            return self.trace(here.child(here.spellings[here.schema.short]), node)
        if isinstance(here, Many) and not isinstance(node, List):
            return Traced([] if is_empty(node) else [self.trace(here.item, node)], node)
        if isinstance(here, Many | Row) and isinstance(node, List):
            shapes = here.items if isinstance(here, Row) else [here.item] * len(node.items)
            return Traced([self.trace(*pair) for pair in zip(shapes, node.items, strict=False)], node)
        return Traced(self._single(shape, node) if isinstance(node, Text) else None, node)

    def _map(self, shape: Keyed, node: Node) -> Traced:
        found: dict[str, Traced] = {}
        for key, (written, value) in shape.entries(shape.pairs(node) or [], self._walk.aside(), "").items():
            if not is_word(value, "unset"):
                name = self._single(shape.keys, written) if isinstance(shape, Table) else key
                found[str(name)] = self.trace(shape.child(key), value)
        if isinstance(shape, Record) and self._defaults:
            left_out = (each for each in entries(shape.schema).values() if each.key not in found)
            found |= {each.key: _as_traced(each.default, None) for each in left_out if each.default is not None}
        if isinstance(shape, Record):
            found = {key: found[key] for key in (*_READ_FIRST, *found) if key in found}
        return Traced(found, node)

    def _single(self, shape: Shape, node: Text) -> Any:
        value = shape.build(node, self._walk.aside(), "")
        members = shape.members if isinstance(shape, Either) else [shape]
        if value is BAD or any(scalar_of(each) in ("duration", "clock_time") for each in members if value is not None):
            return node.text
        if value is None or isinstance(value, bool | int | float):
            return int(value) if isinstance(value, float) and value.is_integer() else value
        if isinstance(value, str) and any(isinstance(each, Link) for each in members) and ":" in value:
            # A bare name keeps the meaning that it had in the pack which wrote it.
            return node.text if self._means(members, node.text, value) else value
        return node.text

    def _means(self, members: Sequence[Shape], name: str, full_id: str) -> bool:
        """Whether the name leads to this id from the definition's own pack too."""
        links = (each for each in members if isinstance(each, Link))
        return any(link.build(self._home.as_text(name), self._walk.aside(), "") == full_id for link in links)


def _as_traced(value: Any, at: Node | None) -> Traced:
    if isinstance(value, dict):
        return Traced({str(key): _as_traced(inner, at) for key, inner in value.items()}, at)
    return Traced([_as_traced(inner, at) for inner in value] if isinstance(value, list) else value, at)
