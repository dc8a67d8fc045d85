"""Single values that name something: one of a few options, a definition, or a file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ecs_village.packs.files import NoSuchFile, PackFile, Takes
from ecs_village.packs.nodes import Map, Node, Text
from ecs_village.packs.problems import suggestion
from ecs_village.packs.scalars import Mismatch
from ecs_village.packs.schema import Ref
from ecs_village.packs.shapes import Single, Unlinked, Walk


class Choice(Single):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = {word.lower(): value for word, value in options.items()}
        super().__init__(("one of " if len(options) > 1 else "") + ", ".join(self.options), self._choose)

    def _choose(self, text: str) -> Any:
        if text.lower() not in self.options:
            raise Mismatch(self.wanted, text, suggestion(text.lower(), self.options))
        return self.options[text.lower()]


class Link(Single):
    def __init__(self, ref: Ref) -> None:
        super().__init__(f"an id from {ref.kind}", str)
        self.kind, self.literal = ref.kind, re.compile(ref.literal) if ref.literal else None

    def refuse(self, node: Node, walk: Walk, name: str) -> Any:
        if isinstance(node, Map):
            advice = "give this a definition of its own, and write its id here"
            return walk.fail(node, f"{name}: expected {self.wanted}, not a map; {advice}")
        return super().refuse(node, walk, name)

    def value(self, node: Text, walk: Walk) -> Any:
        if self.literal and self.literal.fullmatch(node.text):
            return node.text
        if self.literal and node.text.startswith("#") and self.literal.fullmatch("#000000"):
            raise Mismatch('six digits, as in "#b5503c"', node.text)
        if not node.text:
            raise Mismatch(self.wanted, "")
        return walk.link(self.kind, node)


class File(Single):
    def __init__(self, takes: Takes) -> None:
        super().__init__(takes.wanted, str)
        self.endings = takes.endings

    def value(self, node: Text, walk: Walk) -> Any:
        if not node.text.lower().endswith(self.endings):
            raise Mismatch(self.wanted, node.text)
        return file_named(node)


def file_named(node: Text) -> PackFile:
    if node.origin.files is None:
        raise Unlinked("only a pack can bring files")
    try:
        return node.origin.files.find(node.text, node.origin.folder)
    except NoSuchFile as error:
        raise Unlinked(str(error)) from None
