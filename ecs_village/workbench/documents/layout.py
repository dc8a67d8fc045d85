"""Where in a file's text each of its values stands."""

from __future__ import annotations

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from ecs_village.packs.nodes import List, Map, Node, Origin, Text, is_empty
from ecs_village.packs.problems import Problem
from ecs_village.packs.reading import LOADER, read, regular

_BREAK = re.compile("\r\n|[\r\n\u2028\u2029]")
_NEXT_DASH = re.compile(r"[\r\n][^\S\r\n]*-")
_REST_OF_LINE = re.compile(r"[^\r\n\x1a]*")


class Unreadable(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))


@dataclass(slots=True, eq=False)
class Span:
    start: int
    """With its anchor, if it has one."""
    inner: int
    """After the anchor: a bracket, the first key or dash, or the text."""
    end: int
    """For a map or list without brackets, the end of its last line."""
    style: str
    """`text`, `alias`, `flow` or `block`."""
    entries: list[Entry] = field(default_factory=list)
    is_map: bool = False
    stands_for: Span | None = None
    node: Node = field(init=False)
    """What the loader makes of it."""

    def within(self) -> Iterator[Span]:
        yield self
        for entry in self.entries:
            yield from [entry.key] if entry.key else []
            yield from entry.value.within()


@dataclass(slots=True, eq=False)
class Entry:
    start: int
    key: Span | None
    value: Span
    name: str = ""
    """Its key in lower case."""


class Layout:
    def __init__(self, data: bytes, name: str = "") -> None:
        """Raises `Unreadable` for whatever the loader would refuse."""
        reading = read(data, Origin(name, ""))
        if reading.problems:
            raise Unreadable(reading.problems[0])
        self.encoding = _encoding_of(data)
        self.text = text = data.decode(self.encoding)
        self.newline = next(iter(Counter(re.findall(r"\r\n|[\r\n]", text)).most_common(1)), ("\n",))[0]
        self._lines = [0, *(found.end() for found in _BREAK.finditer(text))]
        shadow = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
        self.documents = list(self._spans(LOADER(regular(shadow))))
        for span, node in zip(self.documents, reading.documents, strict=False):
            self._join(span, node)
        if len(self.documents) != len(reading.documents) or not all(span.is_map for span in self.documents):
            raise Unreadable(Problem(name, 0, 0, "this file does not map ids to definitions"))

    def line_end(self, index: int) -> int:
        found = _REST_OF_LINE.match(self.text, index)
        return found.end() if found else index

    def margin(self, index: int) -> str:
        """What stands on the line before this place."""
        start = max(self.text.rfind("\n", 0, index), self.text.rfind("\r", 0, index)) + 1
        return self.text[start:index].replace("\ufeff", "")

    def _index(self, mark: Any) -> int:
        if mark.line >= len(self._lines):
            return len(self.text.rstrip("\x1a"))
        index = self._lines[int(mark.line)]
        while self.text.startswith("\ufeff", index):
            index += 1
        return index + int(mark.column)

    def _spans(self, parser: Any) -> Iterator[Span]:
        anchors: dict[str, Span] = {}
        stack: list[tuple[Span, list[Span], str | None]] = []
        for event in iter(parser.get_event, None):
            start, end = self._index(event.start_mark), self._index(event.end_mark)
            if isinstance(event, yaml.CollectionStartEvent):
                is_map = isinstance(event, yaml.MappingStartEvent)
                opener = "{" if is_map and event.flow_style else "[" if event.flow_style else "" if is_map else "-"
                inner = end - 1 if opener and end > start and self.text[end - 1] == opener else end
                stack.append(
                    (Span(start, inner, end, "flow" if event.flow_style else "block", [], is_map), [], event.anchor)
                )
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                span, children, anchor = stack.pop()
                self._close(span, children, end)
            elif isinstance(event, yaml.ScalarEvent):
                end = start + len(self.text[start:end].rstrip())
                span, anchor = Span(start, start, end, "text"), event.anchor
                if not stack and not event.value and not event.style:
                    continue
            elif isinstance(event, yaml.AliasEvent):
                span, anchor = Span(start, start, end, "alias", stands_for=anchors[str(event.anchor)]), None
            else:
                continue
            if anchor:
                anchors[anchor] = span
            if stack:
                stack[-1][1].append(span)
            else:
                yield span

    def _close(self, span: Span, children: list[Span], end: int) -> None:
        if span.is_map:
            span.entries = [
                Entry(key.start, key, value) for key, value in zip(children[::2], children[1::2], strict=True)
            ]
        for value in [] if span.is_map else children:
            start = value.start if span.style == "flow" else span.inner
            if span.style == "block" and span.entries:
                found = _NEXT_DASH.search(self.text, span.entries[-1].value.end)
                start = found.end() - 1 if found else value.start
            span.entries.append(Entry(start, None, value))
        span.end = end if span.style == "flow" else self.line_end(children[-1].end)

    def _join(self, span: Span, node: Node) -> None:
        span.node = node
        if isinstance(node, Text) and span.start == span.end and not is_empty(node):
            # A colour without quotes, which YAML took for a comment.
            span.start = span.inner = self.text.index(node.text, span.start)
            span.end = span.start + len(node.text)
        elif isinstance(node, List):
            for entry, item in zip(span.entries, node.items, strict=False):
                self._join(entry.value, item)
        elif isinstance(node, Map):
            pairs = iter(node.pairs)
            for entry in span.entries:
                assert entry.key
                if self.text[entry.key.start : entry.key.end].strip("\"'") == "<<":
                    entry.name = "<<"
                    continue
                entry.key.node, value = next(pairs)
                entry.name = str(getattr(entry.key.node, "text", "")).lower()
                self._join(entry.value, value)


def _encoding_of(data: bytes) -> str:
    """One that keeps a BOM as a letter, so that it is written back."""
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16-le" if data[:2] == codecs.BOM_UTF16_LE else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
