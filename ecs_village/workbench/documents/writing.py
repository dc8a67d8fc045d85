"""Plain data as YAML in the base pack's style: what is small stays on one line, and quotes are rare."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ecs_village.workbench.documents.values import UNSET, Verbatim, is_list, spelt

WIDTH = 120
STEP = 2
_MOST_IN_A_LINE = 3
"""Maps and lists inside each other."""
_NOT_PLAIN = re.compile(r"""^$|^[?:,\[\]{}#&*!|>'"%@`<=~]|^-(\s|$)|^(---|\.\.\.)|: |:$| #""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?]")
_LOOKS_OTHERWISE = re.compile(r"null|true|false|yes|no|on|off|[-+]?[\d._]*\d[\d._]*(e[-+]?\d+)?|\d+:\d+", re.IGNORECASE)
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


@dataclass(frozen=True, slots=True)
class Writer:
    encoding: str = "utf-8"
    """A letter that it lacks is written as an escape."""

    def flow(self, value: Any, *, in_brackets: bool = False) -> str:
        """On one line."""
        if isinstance(value, Mapping):
            return "{" + ", ".join(self.pair(key, inner) for key, inner in value.items()) + "}"
        if is_list(value):
            return "[" + ", ".join(self.flow(item, in_brackets=True) for item in value) + "]"
        text = spelt(value)
        if not isinstance(value, str):
            return text
        awkward = _NOT_PLAIN.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text))
        mistakable = _LOOKS_OTHERWISE.fullmatch(text) or (isinstance(value, Verbatim) and text.lower() == UNSET)
        if awkward or mistakable or not self._can_stand(text):
            return '"' + "".join(map(self._escaped, text)) + '"'
        return text

    def key(self, key: object) -> str:
        text = spelt(key)
        return (
            text if re.fullmatch(r"\w+|\d+\.\d+", text) and self._can_stand(text) else self.flow(text, in_brackets=True)
        )

    def pair(self, key: object, value: Any) -> str:
        return f"{self.key(key)}: {self.flow(value, in_brackets=True)}"

    def entry(self, lead: str, value: Any, column: int) -> str:
        """`lead` is a key with its colon, or a dash, and stands at `column`. The first line is not indented."""
        if isinstance(value, Mapping) and not value and lead != "-":
            return lead
        if not (value and (isinstance(value, Mapping) or is_list(value))):
            return f"{lead} {self.flow(value)}"
        if self._suits_a_line(lead, value, column) and column + len(line := f"{lead} {self.flow(value)}") <= WIDTH:
            return line
        inner = column + STEP
        margin = "\n" + " " * inner
        if isinstance(value, Mapping):
            lines = [self.entry(f"{self.key(key)}:", each, inner) for key, each in value.items()]
        elif len(value) > 8 and _depth(value) == 1:
            return f"{lead} {self._wrapped(value, column + len(lead) + 2)}"
        else:
            lines = [self.entry("-", item, inner) for item in value]
        return lead + (" " if lead == "-" else margin) + margin.join(lines)

    def _suits_a_line(self, lead: str, value: Any, column: int) -> bool:
        if lead == "-":
            return _depth(value) <= _MOST_IN_A_LINE
        if is_list(value):
            return not any(isinstance(item, Mapping) for item in value) and _depth(value) < _MOST_IN_A_LINE
        return column > 0 and _depth(value) < _MOST_IN_A_LINE

    def _wrapped(self, items: Any, column: int) -> str:
        lines = [""]
        for item in items:
            text = self.flow(item, in_brackets=True) + ", "
            if lines[-1] and column + len(lines[-1]) + len(text) > WIDTH:
                lines.append("")
            lines[-1] += text
        return "[" + ("\n" + " " * column).join(line.rstrip() for line in lines).removesuffix(",") + "]"

    def _can_stand(self, text: str) -> bool:
        return text.isprintable() and text.encode(self.encoding, "replace").decode(self.encoding) == text

    def _escaped(self, letter: str) -> str:
        if letter in _ESCAPES or self._can_stand(letter):
            return _ESCAPES.get(letter, letter)
        return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def _depth(value: Any) -> int:
    if isinstance(value, Mapping):
        return 1 + max(map(_depth, value.values()), default=0)
    return 1 + max(map(_depth, value), default=0) if is_list(value) else 0
