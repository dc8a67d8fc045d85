"""Bytes to nodes, with YAML's own errors put in a modder's words."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

import yaml

from ecs_village.packs import limits
from ecs_village.packs.nodes import List, Map, Node, Origin, Pair, Text, is_empty, items_of
from ecs_village.packs.problems import Problem, quoted

LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_TOO_DEEP = f"maps and lists are nested past the limit of {limits.NESTING}"
_TAB_INDENT = re.compile(r"^ *\t[ \t]*[^\s#]", re.MULTILINE)
_LAYOUT = re.compile(r"^(?:[^\S\n]|-)*(?:[\w:.-]+:[^\S\n]+)?|[{,][^\S\n]*[\w:.-]+:[^\S\n]+", re.MULTILINE)
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f\u3000]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ESCAPED_CONTROL = re.compile(f"{_CONTROL.pattern}|[\r\ud800-\udfff]")
_LITERAL = "remove it, or use single quotes to keep a backslash"
_BARE_COLOR = re.compile(r" +(#[0-9a-fA-F]{3,8})(?: +#.*| *)$")
_BARE_RANGE = re.compile(r">\d")
_TOP_KEY = re.compile(r"^([\w.:-]+) *:", re.MULTILINE)
_CAUSES = [
    (re.compile(pattern), advice)
    for pattern, advice in [
        (r"^(```)", "remove the {} lines, which came from a web page or a chat"),
        (r"[\[{].*[ \[,](#[0-9a-fA-F]{6})\b", '# starts a comment, so put "{}" in quotes'),
        (
            r"(?:^ *|[:,-] +|[\[{] *)([@`%*][^\s,\]}]*|>=?\d[^\]}]*)",
            'YAML reserves its first character, so put "{}" in quotes',
        ),
        (r"^[ -]*(\w+:)[^\s:]+(?: [^:]*)?$", 'put a space after "{}"'),
        (r"^[ -]*[\w:]+: +([^\s\"'\[{][^#]*:(?: .*)?)$", 'text that holds a colon needs quotes: "{}"'),
    ]
]


@dataclass(slots=True)
class Reading:
    documents: list[Node] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    values: int = 0
    lost_keys: list[str] = field(default_factory=list)
    """What a file that could not be read seems to define, so that its users are not reported as well."""


class _Unreadable(Exception):
    def __init__(self, line: int, column: int, message: str) -> None:
        self.line, self.column, self.message = line, column, message


def read(data: bytes, origin: Origin) -> Reading:
    reading = Reading()
    text = ""
    try:
        text = _decode(data)
        _Composer(regular(text), origin, reading).compose()
    except _Unreadable as error:
        reading.problems.append(Problem(origin.file, error.line, error.column, error.message, origin.pack))
        reading.documents.clear()
        reading.lost_keys = _TOP_KEY.findall(text)
    return reading


def _decode(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise _Unreadable(0, 0, f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes")
    for encoding in ["utf-16"] if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Files joined end to end have a BOM in the middle, and old editors end one with Ctrl-Z.
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        return unicodedata.normalize("NFC", text)
    raise _Unreadable(0, 0, "the file is not readable text; save it as UTF-8")


def regular(text: str) -> str:
    """Settles the white space on which PyYAML's two parsers disagree, without moving any column."""
    if found := _CONTROL.search(text):
        message = f"the invisible character U+{ord(found[0]):04X} is not allowed; remove it, and save as UTF-8"
        raise _Unreadable(*_position(text, found.start()), message)
    if _ODD_SPACE.search(text):
        text = _LAYOUT.sub(lambda start: _ODD_SPACE.sub(" ", start[0]), text)
    if "\t" in text and (found := _TAB_INDENT.search(text)):
        raise _Unreadable(*_position(text, text.index("\t", found.start())), "a tab is used to indent; use spaces")
    return text.replace("\t", " ")


def _position(text: str, index: int) -> tuple[int, int]:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


@dataclass(slots=True)
class _Open:
    """A map or list whose end has not been read yet."""

    event: Any
    outer: list[Node]
    values_before: int
    height: int = 1


class _Composer:
    """Works from the event stream, where depth and aliases can be counted before they cost anything."""

    def __init__(self, text: str, origin: Origin, reading: Reading) -> None:
        self.text, self.origin, self.reading = text, origin, reading
        self.lines = text.split("\n")

    def compose(self) -> None:
        try:
            self._follow(LOADER(self.text))
        except yaml.MarkedYAMLError as error:
            raise self._explained(error) from None
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            raise _Unreadable(0, 0, f"this is not valid YAML: {error}") from None
        self.reading.documents[:] = [node for node in self.reading.documents if not is_empty(node)]

    def _follow(self, parser: Any) -> None:
        origin, items, values = self.origin, self.reading.documents, 0
        stack: list[_Open] = []
        anchors: dict[str, tuple[Node, int, int]] = {}
        node: Node
        scalar, letters, most = yaml.ScalarEvent, limits.LETTERS_A_VALUE, limits.FILE_VALUES
        for event in iter(parser.get_event, None):
            kind, size, height = type(event), 1, 0
            if kind is scalar:
                mark, text, plain = event.start_mark, event.value.strip(), not event.style
                node = Text(origin, mark.line + 1, mark.column + 1, text, plain)
                if plain and 0 < len(text) < letters and values < most and not (event.anchor or event.tag):
                    values += 1  # nearly all that a pack holds, and none of what follows applies to it
                    items.append(node)
                    continue
                if not node.text:
                    self._look_again(node)
                elif event.style == '"' and (found := _ESCAPED_CONTROL.search(node.text)):
                    raise _at(event, f"an escape here makes the invisible character U+{ord(found[0]):04X}; {_LITERAL}")
                size += len(node.text) // limits.LETTERS_A_VALUE
                values += size
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                stack.append(_Open(event, items, values))
                items = []
                values += 1
                if len(stack) > limits.NESTING:
                    raise _at(event, _TOO_DEEP)
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                opened = stack.pop()
                event, mark = opened.event, opened.event.start_mark
                if kind is yaml.SequenceEndEvent:
                    node = List(origin, mark.line + 1, mark.column + 1, items)
                else:
                    node = Map(origin, mark.line + 1, mark.column + 1, self._pairs(items, event.flow_style))
                items, size, height = opened.outer, values - opened.values_before, opened.height
            elif kind is yaml.AliasEvent:
                if event.anchor not in anchors:
                    raise _at(event, f"no &{event.anchor} comes before this alias; put text with a * in quotes")
                node, size, height = anchors[event.anchor]
                values += size
                event.anchor = event.tag = None
                if len(stack) + height > limits.NESTING:
                    raise _at(event, _TOO_DEEP)
            else:
                continue
            if values > limits.FILE_VALUES:
                self.reading.values = limits.FILE_VALUES  # so that a pack of such files is soon given up
                raise _at(event, f"the file passes the limit of {limits.FILE_VALUES:,} values, counting aliases")
            if event.anchor:
                anchors[event.anchor] = node, size, height
            if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in ("str", "int", "float", "map", "seq"):
                raise _at(event, "YAML tags are not supported; put text that starts with ! in quotes")
            if height and stack:
                stack[-1].height = max(stack[-1].height, height + 1)
            items.append(node)
        self.reading.values = values

    def _line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def _look_again(self, node: Text) -> None:
        """To YAML, `color: #b5503c` is an empty value and a comment, and `base: >1` an empty paragraph."""
        line = self._line(node.line)
        if found := _BARE_RANGE.match(line, node.column - 1):
            node.text = found[0]
        elif node.plain and (found := _BARE_COLOR.match(line, node.column - 1)):
            digits = found[1][1:]
            if len(digits) == 6 or not digits.isalpha():
                node.text, node.column = found[1], found.start(1) + 1

    def _pairs(self, items: list[Node], flow: bool) -> list[Pair]:
        pairs: list[Pair] = []
        shared: list[Pair] = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                raise _Unreadable(key.line, key.column, "a key must be a name; put text with { or [ in quotes")
            if key.text == "<<":
                for source in items_of(value):
                    if not isinstance(source, Map):
                        raise _Unreadable(key.line, key.column, "<< takes a map, or an alias of one")
                    shared += source.pairs
            elif flow and is_empty(value) and (slip := self._flow_slip(key)):
                raise _Unreadable(key.line, key.column, slip)
            else:
                pairs.append((key, value))
        if shared:
            taken = {key.text.lower() for key, _ in pairs}
            for pair in shared:
                if pair[0].text.lower() not in taken:
                    taken.add(pair[0].text.lower())
                    pairs.append(pair)
        return pairs

    def _flow_slip(self, key: Text) -> str | None:
        """Why a key between braces has no value."""
        if key.plain and ":" in key.text:
            name, _, value = key.text.rpartition(":")
            if name and value:
                return f"put a space after the colon: {quoted(f'{name}: {value}')}"
        if key.text[:1].isdigit() and re.fullmatch(r"\d,", self._line(key.line)[key.column - 3 : key.column - 1]):
            return "this number has a decimal comma; write a point, as in 1.5"
        return None

    def _explained(self, error: yaml.MarkedYAMLError) -> _Unreadable:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        if not marks:
            return _Unreadable(0, 0, f"this is not valid YAML: {error.problem}")
        if "nesting depth" in (error.problem or ""):
            return _Unreadable(marks[0].line + 1, marks[0].column + 1, _TOO_DEEP)
        # A missing space after a colon only shows on the following line.
        for number in [*(mark.line + 1 for mark in marks), marks[0].line]:
            line = re.sub(r'"[^"]*"', lambda text: '"' * len(text[0]), self._line(number)[:400])
            for pattern, advice in _CAUSES:
                if not line.lstrip().startswith("#") and (found := pattern.search(line)):
                    return _Unreadable(number, found.start(1) + 1, advice.format(found[1]))
        mark, context = marks[0], error.context or ""
        if "flow" in context or "quoted" in context:
            mark, advice = marks[-1], "check that the bracket or quote that opens here is closed, and its commas"
        elif "simple key" in context:
            mark, advice = marks[-1], "this line needs a colon and a space after its key"
        else:
            advice = "check the indentation and the colons here"
        return _Unreadable(mark.line + 1, mark.column + 1, f"{advice} (YAML: {error.problem})")


def _at(event: Any, message: str) -> _Unreadable:
    return _Unreadable(event.start_mark.line + 1, event.start_mark.column + 1, message)
