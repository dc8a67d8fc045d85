"""The one merge rule (maps merge, lists replace, `unset` drops), and the edits that patches make."""

import math
from collections.abc import Callable
from typing import Any

from ecs_village.packs import limits, scalars
from ecs_village.packs.nodes import Map, Node, Pair, Text, is_word, items_of
from ecs_village.packs.problems import quoted
from ecs_village.packs.schema import Schema
from ecs_village.packs.shapes import BAD, Entries, Keyed, Many, Row, Shape, Walk


def _open(shape: Shape, node: Node, walk: Walk, name: str) -> tuple[Keyed, Entries] | None:
    here = shape.settled(node)
    if isinstance(here, Keyed) and (pairs := here.pairs(node)) is not None:
        return here, here.entries(pairs, walk, name)
    return None


def merge(shape: Shape, under: Node, over: Node, walk: Walk, name: str) -> Node:
    opened = _open(shape, under, walk, name)
    if opened is None or not isinstance(shape.settled(over), type(opened[0])):
        return over
    here, entries = opened
    if (pairs := here.pairs(over)) is None:
        return over
    own: list[Pair] = []
    for key, value in pairs:
        if key.text.lower() != "unset":
            own.append((key, value))
            continue
        for path in items_of(value):
            if isinstance(path, Text):
                _unset(here, entries, path, path.text.split("."), walk, name)
            else:
                walk.fail(path, "unset takes names, such as [a, b.c]")
    for found, (key, value) in here.entries(own, walk, name).items():
        if is_word(value, "unset"):
            entries.pop(found, None)
        elif found in entries:
            entries[found] = key, merge(here.child(found), entries[found][1], value, walk, key.text)
        else:
            entries[found] = key, value
    return over.as_map(list(entries.values()))


def _unset(here: Keyed, entries: Entries, at: Node, steps: list[str], walk: Walk, name: str) -> None:
    key = here.key(at.as_text(steps[0].strip()), walk, name)
    if key not in entries:
        return
    written, value = entries[key]
    if len(steps) == 1:
        del entries[key]
    elif opened := _open(here.child(key), value, walk, written.text):
        _unset(*opened, at, steps[1:], walk, written.text)
        entries[key] = written, value.as_map(list(opened[1].values()))
    else:
        walk.fail(at, f"{written.text} is not a map, so it has no {quoted(steps[1])} to unset")


class Edit:
    """`append`, `remove` and `multiply`. Each follows the patch's maps down the definition, and acts where they end."""

    def __init__(self, walk: Walk, *, lenient: bool) -> None:
        self.walk = walk
        self.lenient = lenient
        """Whether to pass over a definition that lacks what is to be changed."""

    def append(self, shape: Shape, node: Node, change: Node, name: str) -> Node:
        if isinstance(shape.settled(node.as_list([])), Many) and not isinstance(shape.settled(node), Keyed):
            return change.as_list([*items_of(node), *items_of(change)])
        return self._descend(self.append, shape, node, change, name, "append needs a list")

    def remove(self, shape: Shape, node: Node, change: Node, name: str) -> Node:
        here = shape.settled(node)
        if isinstance(here, Many):
            items = [(here.item.build(item, self.walk.aside(), name), item) for item in items_of(node)]
            for unwanted in items_of(change):
                if (value := here.item.build(unwanted, self.walk, name)) is BAD:
                    continue
                if all(value != held for held, _ in items):
                    self._lacks(unwanted, f"{name} does not hold this, so it cannot be removed")
                items = [(held, item) for held, item in items if held != value]
            return change.as_list([item for _, item in items])
        if not isinstance(change, Map) and (opened := _open(shape, node, self.walk, name)):
            for unwanted in items_of(change):
                if not isinstance(unwanted, Text):
                    self.walk.fail(unwanted, f"name the keys to remove from {name}")
                elif (key := opened[0].key(unwanted, self.walk, name)) is not BAD and not opened[1].pop(key, None):
                    self._lacks(unwanted, f"{name} has no {quoted(unwanted.text)} to remove")
            return change.as_map(list(opened[1].values()))
        return self._descend(self.remove, shape, node, change, name, "remove needs a list or a map")

    def multiply(self, shape: Shape, node: Node, change: Node, name: str) -> Node:
        if not isinstance(change, Text):
            return self._descend(self.multiply, shape, node, change, name, "multiply needs one number")
        try:
            scaled = self._scaled(shape, node, scalars.finite(change.text), change)
        except scalars.Mismatch as error:
            self.walk.fail(change, f"{name}: {error}")
            return node
        if scaled is None:
            self._lacks(change, f"{name} holds no number to multiply")
        return scaled or node

    def _scaled(self, shape: Shape, node: Node, factor: float, at: Text) -> Node | None:
        """With every number in it multiplied, or None if it holds none."""
        here = shape.settled(node)
        if opened := _open(shape, node, self.walk, ""):
            keyed, entries = opened
            pairs = [(key, old, self._scaled(keyed.child(k), old, factor, at)) for k, (key, old) in entries.items()]
            return at.as_map([(key, new or old) for key, old, new in pairs]) if any(p[2] for p in pairs) else None
        if isinstance(here, Many | Row):
            items = items_of(node)
            shapes = here.items if isinstance(here, Row) else [here.item] * len(items)
            scaled = [self._scaled(inner, item, factor, at) for inner, item in zip(shapes, items, strict=False)]
            if len(scaled) != len(items) or not any(scaled):
                return None
            return at.as_list([new or old for new, old in zip(scaled, items, strict=True)])
        value = shape.build(node, self.walk.aside(), "")
        if type(value) not in (int, float):
            return None
        product = value * factor
        if not abs(product) <= (2**63 - 1 if isinstance(value, int) else limits.NUMBER):
            raise scalars.Mismatch("a smaller factor", at.text)
        return at.as_ready(math.floor(product + 0.5) if isinstance(value, int) else scalars.in_bounds(product, ""))

    def _descend(
        self,
        edit: Callable[[Shape, Node, Node, str], Node],
        shape: Shape,
        node: Node,
        change: Node,
        name: str,
        need: str,
    ) -> Node:
        opened = _open(shape, node, self.walk, name)
        if opened is None or not isinstance(change, Map):
            self.walk.fail(change, f"{need} at {name}")
            return node
        here, entries = opened
        for key, (written, inner) in here.entries(change.pairs, self.walk, name).items():
            child = here.child(key)
            if key in entries and not is_word(entries[key][1], "null", "~", "unset"):
                old = entries[key][1]
            elif (default := here.default(key)) is not None:
                old = _written(default, written)
            elif edit == self.append and isinstance(child.settled(inner.as_list([])), Many):
                old = written.as_list([])
            else:
                self._lacks(written, f"{name} has no {quoted(written.text)} to change; use set to add it")
                continue
            entries[key] = written, edit(child, old, inner, written.text)
        return change.as_map(list(entries.values()))

    def _lacks(self, at: Node, message: str) -> None:
        if not self.lenient:
            self.walk.fail(at, message)


def _written(default: Any, at: Node) -> Node:
    """A field's default, as if the patch had spelt it out."""
    if isinstance(default, tuple | list | frozenset):
        return at.as_list([_written(item, at) for item in default])
    if isinstance(default, Schema):
        default = {name: value for name, value in default if name in default.model_fields_set}
    if isinstance(default, dict):
        return at.as_map([(at.as_text(str(key)), _written(value, at)) for key, value in default.items()])
    return at.as_ready(default)
