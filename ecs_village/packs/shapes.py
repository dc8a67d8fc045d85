"""What a field expects, and how nodes become that: single values, lists, maps and choices between them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ecs_village.packs import limits
from ecs_village.packs.nodes import List, Map, Node, Pair, Ready, Text, describe, is_empty, is_word, items_of
from ecs_village.packs.problems import GivingUp, Problem, quoted
from ecs_village.packs.scalars import Mismatch, number
from ecs_village.packs.schema import Schema

BAD: Any = object()
"""Stands in for a value whose error has been reported."""

Entries = dict[Any, Pair]


class Unlinked(Exception):
    """An id names nothing that its writer may use."""


@dataclass(slots=True)
class Walk:
    """What is gathered while one definition is converted."""

    link: Callable[[str, Text], str] = lambda kind, name: name.text.lower()
    """The full id for a name in a kind or table. Raises `Unlinked`."""
    partial: bool = False
    """A parent need not be complete."""
    problems: list[Problem] = field(default_factory=list)
    to_check: list[tuple[Schema, Shape, Node]] = field(default_factory=list)

    def fail(self, node: Node, message: str) -> Any:
        self.problems.append(node.problem(message))
        if len(self.problems) >= limits.ERRORS:
            raise GivingUp.past_error_limit(self.problems)
        return BAD

    def aside(self) -> Walk:
        """A walk whose findings do not count."""
        return Walk(self.link)


class Shape:
    wanted = "a value"
    mutable = False
    """Whether pydantic makes a dict or a list of it."""

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        """The value, or one holding `BAD`. `name` is what messages call the node."""
        raise NotImplementedError

    def fit(self, node: Node) -> int:
        """How well a node's form suits, from 0 (not at all) to 2 or more (it is this shape's own form)."""
        raise NotImplementedError

    def settled(self, node: Node) -> Shape:
        """The member of a union that a node is meant as."""
        return self

    def refuse(self, node: Node, walk: Walk, name: str) -> Any:
        if isinstance(node, Ready):
            return node.value
        found = quoted(node.text) if isinstance(node, Text) else describe(node)
        advice = "; put a space after the colon" if isinstance(node, Text) and re.match(r"\w+:\S", node.text) else ""
        return walk.fail(node, f"{name}: expected {self.wanted}, not {found}{advice}")


class Single(Shape):
    def __init__(self, wanted: str, convert: Callable[[str], Any]) -> None:
        self.wanted, self.convert = wanted, convert

    def fit(self, node: Node) -> int:
        return 2 if isinstance(node, Text) else 0

    def value(self, node: Text, walk: Walk) -> Any:
        return self.convert(node.text)

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if not isinstance(node, Text):
            return self.refuse(node, walk, name)
        try:
            return self.value(node, walk)
        except (Mismatch, Unlinked) as error:
            return walk.fail(node, f"{name}: {error}")


class NeededText(Single):
    """Text with no default, where a blank is more likely forgotten than meant."""

    def __init__(self) -> None:
        super().__init__("text", str)

    def value(self, node: Text, walk: Walk) -> Any:
        if is_empty(node):
            raise Mismatch(self.wanted, "", "; put text that is empty or starts with # in quotes")
        return node.text


class Many(Shape):
    """A list of any length."""

    wanted = "a list"

    def __init__(self, item: Shape, *, mutable: bool) -> None:
        self.item, self.mutable = item, mutable or item.mutable

    def fit(self, node: Node) -> int:
        return 2 if isinstance(node, List) else min(1, self.item.fit(node))

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if isinstance(node, Ready) or (isinstance(node, Map) and not self.item.fit(node)):
            return self.refuse(node, walk, name)
        build = self.item.build
        return tuple([build(item, walk, name) for item in items_of(node)])


class Row(Shape):
    """A list of a fixed length."""

    def __init__(self, items: Sequence[Shape]) -> None:
        self.items, self.wanted = items, f"a list of {len(items)}"
        self.mutable = any(item.mutable for item in items)

    def fit(self, node: Node) -> int:
        return (3 if len(node.items) == len(self.items) else 1) if isinstance(node, List) else 0

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if not isinstance(node, List):
            return self.refuse(node, walk, name)
        if len(node.items) != len(self.items):
            advice = "; is there a decimal comma? Write a point, as in 1.5" if _has_tight_comma(node) else ""
            return walk.fail(node, f"{name}: expected {len(self.items)} values, not {len(node.items)}{advice}")
        return tuple([shape.build(item, walk, name) for shape, item in zip(self.items, node.items, strict=True)])


def _has_tight_comma(node: List) -> bool:
    texts = [item for item in node.items if isinstance(item, Text)]
    return any(b.text.isdigit() and b.column == a.column + len(a.text) + 1 for a, b in pairwise(texts))


class Keyed(Shape):
    """Anything written as a map, and so merged key by key."""

    wanted = "a map"

    def key(self, key: Text, walk: Walk, name: str) -> Any:
        """The one spelling of a key, or `BAD`."""
        raise NotImplementedError

    def child(self, key: Any) -> Shape:
        raise NotImplementedError

    def default(self, key: Any) -> Any:
        return None

    def pairs(self, node: Node) -> list[Pair] | None:
        """None when the node cannot be taken as a map."""
        return node.pairs if isinstance(node, Map) else [] if is_empty(node) else None

    def entries(self, pairs: list[Pair], walk: Walk, name: str) -> Entries:
        entries: Entries = {}
        for pair in pairs:
            key = self.key(pair[0], walk, name)
            if key in entries:
                walk.fail(pair[0], f"duplicate key {quoted(pair[0].text)}; it is also on line {entries[key][0].line}")
            elif key is not BAD:
                entries[key] = pair
        return entries


class Table(Keyed):
    """A map whose keys are the modder's."""

    mutable = True

    def __init__(self, keys: Shape, values: Shape) -> None:
        self.keys, self.values = keys, values

    def fit(self, node: Node) -> int:
        return 2 if isinstance(node, Map) else 0

    def key(self, key: Text, walk: Walk, name: str) -> Any:
        return self.keys.build(key.as_text(key.text.lower()), walk, name)

    def child(self, key: Any) -> Shape:
        return self.values

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if (pairs := self.pairs(node)) is None:
            return self.refuse(node, walk, name)
        return {
            key: self.values.build(value, walk, written.text)
            for key, (written, value) in self.entries(pairs, walk, name).items()
            if not is_word(value, "unset")
        }


class Either(Shape):
    def __init__(self, members: Sequence[Shape], *, optional: bool) -> None:
        self.members, self.optional = members, optional
        self.wanted = " or ".join(dict.fromkeys(member.wanted for member in members))
        self.mutable = any(member.mutable for member in members)
        self.singles = [member for member in members if isinstance(member, Single)]
        self.keyed = next((member for member in members if isinstance(member, Keyed)), None)
        plain = [member.convert if type(member) is Single else None for member in members]
        self.number_first, self.text_second = plain[0] is number, plain[1:2] == [str]

    def fit(self, node: Node) -> int:
        return max(member.fit(node) for member in self.members)

    def _is_none(self, node: Node) -> bool:
        return self.optional and (is_word(node, "null", "~") or (is_empty(node) and not self.keyed))

    def settled(self, node: Node) -> Shape:
        if self._is_none(node):
            return self
        if len(self.members) == 1:
            return self.members[0].settled(node)
        if self.keyed and is_empty(node):
            return self.keyed
        fits = [member.fit(node) for member in self.members]
        best = max(fits)
        return self.members[fits.index(best)].settled(node) if best else self

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if self.number_first and type(node) is Text:
            # Most of a pack is numbers and arithmetic, and this gives them what the search below would.
            if self.text_second and "$" in node.text:
                return node.text
            try:
                return number(node.text)
            except Mismatch:
                pass
        shape = self.settled(node)
        if shape is self:
            return None if self._is_none(node) else self.refuse(node, walk, name)
        if len(self.members) == 1 or not isinstance(node, Text) or not isinstance(shape, Single):
            return shape.build(node, walk, name)
        errors: list[Exception] = []
        for single in self.singles:
            try:
                return single.value(node, walk)
            except (Mismatch, Unlinked) as error:
                errors.append(error)
        for member in self.members:
            if member.fit(node) == 1:
                member.build(node, trial := walk.aside(), name)
                if not trial.problems:
                    return member.build(node, walk, name)
        unlinked = next((error for error in errors if isinstance(error, Unlinked)), None)
        advice = next((error.advice for error in errors if isinstance(error, Mismatch) and error.advice), "")
        return walk.fail(node, f"{name}: {unlinked or Mismatch(self.wanted, node.text, advice)}")


def locate(shape: Shape, node: Node, path: Sequence[Any], walk: Walk, name: str = "") -> tuple[Node, str]:
    """The node that a path of field names, keys and indexes leads to, or the nearest one written, and its name."""
    for step in path:
        here = shape.settled(node)
        if isinstance(here, Keyed):
            entries = here.entries(here.pairs(node) or [], walk.aside(), name)
            key = step if step in entries else here.key(node.as_text(str(step)), walk.aside(), name)
            if key in entries:
                shape, name, node = here.child(key), entries[key][0].text, entries[key][1]
            elif key is not BAD:
                break
            # Any other step is pydantic's label for a member of a union.
        elif isinstance(here, Many | Row) and isinstance(step, int):
            if not 0 <= step < len(items_of(node)) or (isinstance(here, Row) and step >= len(here.items)):
                break
            shape, node = here.item if isinstance(here, Many) else here.items[step], items_of(node)[step]
    return node, name
