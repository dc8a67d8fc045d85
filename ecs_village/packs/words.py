"""The shape of a `Word`: a map with one key, which chooses the schema of its value."""

from collections.abc import Callable
from typing import Any

from ecs_village.packs.nodes import Map, Node, Pair, Text, is_empty
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import Schema, Word
from ecs_village.packs.shapes import BAD, Keyed, Shape, Walk


class OneWord(Keyed):
    def __init__(self, family: type[Word], shape_of: Callable[[type[Schema]], Shape]) -> None:
        self.family, self._shape_of = family, shape_of
        self.wanted = f"a {family.called}"

    def fit(self, node: Node) -> int:
        return 2 if isinstance(node, Map | Text) else 0

    def pairs(self, node: Node) -> list[Pair] | None:
        if isinstance(node, Text) and not is_empty(node) and ":" not in node.text:
            return [(node, node.as_map([]))]
        return node.pairs if isinstance(node, Map) else None

    def key(self, key: Text, walk: Walk, name: str) -> Any:
        words, folded = self.family.words, key.text.lower().replace(" ", "_").replace("-", "_")
        if folded in words:
            return folded
        advice = suggestion(folded, sorted(words), or_list=True)
        return walk.fail(key, f"unknown {self.family.called} {quoted(key.text)} in {name}{advice}")

    def child(self, key: Any) -> Shape:
        return self._shape_of(self.family.words[key])

    def build(self, node: Node, walk: Walk, name: str) -> Any:
        if not (pairs := self.pairs(node)):
            return self.refuse(node, walk, name)
        if len(pairs) > 1:
            first, second = pairs[0][0].text, pairs[1][0]
            advice = f'start it with "- ", or indent it further if it belongs to {quoted(first)}'
            return walk.fail(second, f"{quoted(second.text)} shares an entry with {quoted(first)}: {advice}")
        written, value = pairs[0]
        if (key := self.key(written, walk, name)) is BAD:
            return BAD
        word = self.child(key).build(value, walk, key)
        if isinstance(word, Word):
            word.note_place(written.origin.file, written.line)
        return word
