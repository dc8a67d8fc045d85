"""Finds where one pack's patch undoes another's, with neither knowing of the other."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ecs_village.packs.nodes import Node, Text, is_word, items_of
from ecs_village.packs.pack import Definition, Pack, Patch
from ecs_village.packs.problems import Problem, quoted
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import PATCHED_BY_DEFAULT
from ecs_village.packs.shapes import BAD, Keyed, Shape, Walk
from ecs_village.packs.written import Written

_Path = tuple[Any, ...]
_DROPPED = object()


class _Change(NamedTuple):
    verb: str
    path: _Path
    at: Node
    value: object


def overlaps(written: Written) -> Iterator[Problem]:
    """A pack that lists the other under `requires` or `optional` is taken to mean it."""
    by_key: dict[Node, list[Patch]] = {}
    known: dict[str, set[str]] = {}
    for pack in written.packs:
        known[pack.id] = {pack.id}.union(*(known.get(other, ()) for other in _listed(pack)))
        for patch in pack.patches:
            by_key.setdefault(patch.key, []).append(patch)
    for definition, draft in written.drafts.items():
        keys = dict.fromkeys(draft.authors[draft.authors.index(definition.key) + 1 :])
        if len({key.origin.pack for key in keys}) > 1:
            patches = [patch for key in keys for patch in by_key[key] if _is_for(patch, definition)]
            yield from _clashes(definition, patches, known, written.walk.aside())


def _listed(pack: Pack) -> list[str]:
    return [name.lower() for name in (*pack.manifest.requires, *pack.manifest.optional)]


def _is_for(patch: Patch, definition: Definition) -> bool:
    kind = definition.kind
    return (patch.kind.text if patch.kind else PATCHED_BY_DEFAULT) in (kind.name, kind.table, *kind.also)


def _clashes(definition: Definition, patches: list[Patch], known: dict[str, set[str]], walk: Walk) -> Iterator[Problem]:
    standing: dict[_Path, dict[str, _Change]] = {}
    """By field, the last change that each pack made."""
    under: dict[_Path, set[_Path]] = {}
    for patch in patches:
        pack = patch.key.origin.pack
        for change in _changes(record_of(definition.kind.schema), patch, walk):
            above = [change.path[:length] for length in range(len(change.path))]
            if change.verb in ("set", "unset"):
                for path in (*above, *sorted(under.get(change.path, ()), key=repr)):
                    for other, earlier in standing.get(path, {}).items():
                        if other not in known[pack] and (earlier.path, earlier.value) != (change.path, change.value):
                            yield _clash(definition, earlier, change)
            standing.setdefault(change.path, {})[pack] = change
            for path in (*above, change.path):
                under.setdefault(path, set()).add(change.path)


def _clash(definition: Definition, earlier: _Change, later: _Change) -> Problem:
    field = ".".join(str(step).rpartition(":")[2] for step in max(earlier.path, later.path, key=len))
    other = quoted(earlier.at.origin.pack)
    return later.at.problem(
        f"the pack {other} also sets {field or 'the value'} of {quoted(definition.id)}, at {earlier.at.place}, and "
        f"this one wins by loading later: change only one, or list {other} under optional in pack.yaml if that is meant"
    )


def _changes(shape: Shape, patch: Patch, walk: Walk) -> Iterator[_Change]:
    for verb, node in patch.edits.items():
        yield from _unsets(shape, node, (), walk) if verb == "unset" else _leaves(verb, shape, node, (), walk)


def _leaves(verb: str, shape: Shape, node: Node, path: _Path, walk: Walk) -> Iterator[_Change]:
    here = shape.settled(node)
    pairs = here.pairs(node) if isinstance(here, Keyed) and (verb == "set" or not isinstance(node, Text)) else None
    if pairs is None or not isinstance(here, Keyed):
        yield _Change(verb, path, node, shape.build(node, walk.aside(), "") if verb == "set" else object())
        return
    for key, value in pairs:
        if key.text.lower() == "unset":
            yield from _unsets(here, value, path, walk)
    for found, (_, value) in here.entries(
        [pair for pair in pairs if pair[0].text.lower() != "unset"], walk, ""
    ).items():
        if is_word(value, "unset"):
            yield _Change("unset", (*path, found), value, _DROPPED)
        else:
            yield from _leaves(verb, here.child(found), value, (*path, found), walk)


def _unsets(shape: Shape, names: Node, path: _Path, walk: Walk) -> Iterator[_Change]:
    for name in items_of(names):
        inner, steps = shape, list[Any]()
        for step in name.text.split(".") if isinstance(name, Text) else ():
            here = inner.settled(name.as_map([]))
            if not isinstance(here, Keyed) or (key := here.key(name.as_text(step.strip()), walk.aside(), "")) is BAD:
                break
            inner, steps = here.child(key), [*steps, key]
        else:
            yield _Change("unset", (*path, *steps), name, _DROPPED)
