"""YAML as it was written: raw text that remembers its file, line and column."""

from __future__ import annotations

from dataclasses import dataclass

from ecs_village.packs import limits
from ecs_village.packs.files import Files
from ecs_village.packs.problems import Problem


@dataclass(slots=True, eq=False)
class Origin:
    file: str
    pack: str
    files: Files | None = None
    folder: str = ""
    """Inside the pack."""


@dataclass(slots=True, eq=False)
class Node:
    origin: Origin
    line: int
    column: int

    @property
    def place(self) -> str:
        return self.problem("").place

    def problem(self, message: str) -> Problem:
        return Problem(self.origin.file, self.line, self.column, message, self.origin.pack)

    def as_text(self, text: str) -> Text:
        return Text(self.origin, self.line, self.column, text, True)

    def as_list(self, items: list[Node]) -> List:
        return List(self.origin, self.line, self.column, items)

    def as_map(self, pairs: list[Pair]) -> Map:
        return Map(self.origin, self.line, self.column, pairs)

    def as_ready(self, value: object) -> Ready:
        return Ready(self.origin, self.line, self.column, value)


@dataclass(slots=True, eq=False)
class Text(Node):
    text: str
    plain: bool
    """Written without quotes."""


@dataclass(slots=True, eq=False)
class List(Node):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Map(Node):
    pairs: list[Pair]


@dataclass(slots=True, eq=False)
class Ready(Node):
    """A value that a patch worked out, and that needs no converting."""

    value: object


Pair = tuple[Text, Node]


def is_word(node: Node, *words: str) -> bool:
    return isinstance(node, Text) and node.plain and node.text.lower() in words


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and node.plain and not node.text


def items_of(node: Node) -> list[Node]:
    """A lone value stands for a list of one."""
    if isinstance(node, List):
        return node.items
    return [] if is_empty(node) else [node]


def size_of(node: Node) -> int:
    """In keys and values."""
    if isinstance(node, Text):
        return 1 + len(node.text) // limits.LETTERS_A_VALUE
    if isinstance(node, Map):
        return 1 + sum(1 + size_of(value) for _, value in node.pairs)
    return 1 + sum(map(size_of, node.items)) if isinstance(node, List) else 1


def describe(node: Node) -> str:
    return "a map" if isinstance(node, Map) else "a list" if isinstance(node, List) else "a single value"
