"""Changes one definition in a file's text, and leaves every byte that need not change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from ecs_village.packs.nodes import Map
from ecs_village.workbench.documents.layout import Entry, Layout, Span, Unreadable
from ecs_village.workbench.documents.values import is_list, plain, says, spelt
from ecs_village.workbench.documents.writing import WIDTH, Writer

_AS_IT_IS: Any = object()
_LINE = re.compile(r"(?:\r\n|[\r\n])[^\r\n]*")
"""With the break before it."""


class Unwritable(Exception):
    """The file would not have read back as was meant."""


@dataclass(frozen=True, slots=True)
class _Wanted:
    """One entry of a map or list as it is to be."""

    old: Entry | None
    key: Any
    value: Any


def rewritten(data: bytes, name: str, value: Any, *, nth: int = 0, file: str = "") -> bytes:
    """None removes it. `nth` chooses among documents that repeat the name. Raises `Unreadable` or `Unwritable`."""
    layout = Layout(data, file)
    expected = [(entry.name, plain(entry.value.node)) for _, entry in _top(layout)]
    places = [index for index, (each, _) in enumerate(expected) if each == name.lower()]
    place = places[nth] if nth < len(places) else len(expected)
    expected[place : place + 1] = [] if value is None else [(name.lower(), value)]
    failure = "it would not read back the same"
    for whole in (False, True):
        try:
            after = _attempt(layout, place, name, value, whole=whole)
            found = _top(Layout(after, file)) if after != data else _top(layout)
        except (Unreadable, UnicodeEncodeError) as error:
            failure = str(error)
            continue
        if [entry.name for _, entry in found] == [each for each, _ in expected] and all(
            says(entry.value.node, meant) for (_, entry), (_, meant) in zip(found, expected, strict=True)
        ):
            return after
    raise Unwritable(failure)


def _top(layout: Layout) -> list[tuple[Span, Entry]]:
    return [(span, entry) for span in layout.documents for entry in span.entries if entry.name != "<<"]


def _attempt(layout: Layout, place: int, name: str, value: Any, *, whole: bool) -> bytes:
    """An alias of something that changes is first spelt out, so that its owner goes on meaning the same."""
    while True:
        splicer = _Splicer(layout, whole=whole)
        text = splicer.file(place, name, value)
        aliases = [span for document in layout.documents for span in document.within() if span.stands_for]
        stale = [span for span in aliases if span.stands_for in splicer.lost and span not in splicer.lost]
        if not stale:
            return text.encode(layout.encoding)
        text = layout.text
        for span in reversed(stale):
            assert span.stands_for
            spelt_out = splicer.writer.flow(plain(span.stands_for.node), in_brackets=True)
            text = text[: span.start] + spelt_out + text[span.end :]
        layout = Layout(text.encode(layout.encoding))


class _Splicer:
    def __init__(self, layout: Layout, *, whole: bool) -> None:
        """`whole` writes the definition anew, for a layout too odd to be edited in parts."""
        self.layout, self.text, self.whole = layout, layout.text, whole
        self.writer = Writer(layout.encoding)
        self.lost: set[Span] = set()
        """Those that are changed or gone."""

    def file(self, place: int, name: str, value: Any) -> str:
        top, documents, text = _top(self.layout), self.layout.documents, self.text
        span, old = top[place] if place < len(top) else (documents[-1] if documents else None, None)
        if old is None and value is None:
            return text
        if span is None:
            return self._first(name, value)
        wanted = [_Wanted(entry, None, value if entry is old else _AS_IT_IS) for entry in span.entries]
        wanted = [each for each in wanted if each.value is not None] + [_Wanted(None, name, value)] * (old is None)
        if span.style == "flow":
            return text[: span.inner] + self._flow(span, wanted) + text[span.end :]
        body, end = self._block(span, wanted, is_top=True)
        return text[: span.inner] + body + (text[end:] if wanted else text[end:].lstrip("\r\n"))

    def _first(self, name: str, value: Any) -> str:
        text = self.text.rstrip("\x1a")
        ended = "\n" * (not text.endswith(("\r", "\n")) and bool(text.strip("\ufeff")))
        opening = "---\n" * bool(re.search(r"(^|[\r\n])\.\.\.", text))
        return text + self._breaks(ended + opening + self.writer.entry(f"{self.writer.key(name)}:", value, 0) + "\n")

    def _breaks(self, text: str) -> str:
        return text.replace("\n", self.layout.newline)

    def _plan(self, span: Span, value: Any) -> list[_Wanted]:
        return self._plan_map(span, value) if span.is_map else self._plan_list(span, value)

    def _plan_map(self, span: Span, value: Mapping[Any, Any]) -> list[_Wanted]:
        """What is there keeps its order, and a new key follows the one that it follows in the value."""
        assert isinstance(span.node, Map)
        keys = {spelt(key).lower(): key for key in value}
        own = {entry.name: entry for entry in reversed(span.entries)}
        shared = {key.text.lower(): node for key, node in span.node.pairs if key.text.lower() not in own}
        still_shares = shared.keys() <= keys.keys()
        plan = [
            _Wanted(entry, None, _AS_IT_IS if entry.name == "<<" else value[keys[entry.name]])
            for entry in span.entries
            if (still_shares if entry.name == "<<" else entry.name in keys and own[entry.name] is entry)
        ]
        at = next((index + 1 for index, each in enumerate(plan) if each.value is _AS_IT_IS), 0)
        for name, key in keys.items():
            if name in own:
                at = max(at, next(index + 1 for index, each in enumerate(plan) if each.old is own[name]))
            elif not (still_shares and name in shared and says(shared[name], value[key])):
                plan.insert(at, _Wanted(None, key, value[key]))
                at += 1
        return plan

    def _plan_list(self, span: Span, items: Any) -> list[_Wanted]:
        """An item keeps its line, and its comment, when others come and go."""
        before = [self.writer.flow(plain(entry.value.node)) for entry in span.entries]
        after = [self.writer.flow(item) for item in items]
        if len(before) == len(after) and sum(map(str.__ne__, before, after)) < 2:
            return [_Wanted(entry, None, item) for entry, item in zip(span.entries, items, strict=True)]
        plan = []
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            for index in range(new_start, new_end):
                spare = (end - start) - (new_end - index)
                if 0 < spare < 20:
                    likeness = [
                        SequenceMatcher(None, old[:200], after[index][:200]).ratio() for old in before[start:end]
                    ]
                    start += max(range(spare + 1), key=likeness.__getitem__)
                plan.append(_Wanted(span.entries[start] if start < end else None, None, items[index]))
                start += 1
        return plan

    def _edited(self, span: Span, value: Any) -> str | None:
        """From `inner` on, or None if it has to be written anew."""
        suits = isinstance(value, Mapping) if span.is_map else is_list(value)
        bracketed = span.style == "flow" and self.text[span.inner] in "[{"
        if self.whole or not (suits and value and span.entries and (bracketed or span.style == "block")):
            return None
        self.lost.add(span)
        plan = self._plan(span, value)
        return self._flow(span, plan) if bracketed else self._block(span, plan)[0]

    def _drop(self, span: Span, plan: list[_Wanted]) -> None:
        kept = {each.old for each in plan}
        for entry in (entry for entry in span.entries if entry not in kept):
            self.lost.update(entry.value.within(), [entry.key] if entry.key else [])

    def _flow(self, span: Span, plan: list[_Wanted]) -> str:
        text, entries = self.text, span.entries
        self._drop(span, plan)
        gaps = {one: text[one.value.end : other.start] for one, other in pairwise(entries)}
        broken = bool(gaps) and all(_LINE.search(gap) for gap in gaps.values())
        usual = self._breaks(",\n") + " " * len(self.layout.margin(entries[-1].start)) if broken else ", "
        closing = text[entries[-1].value.end if entries else span.end - 1 : span.end]
        parts = [text[span.inner : entries[0].start if entries else span.end - 1]]
        for each in plan:
            gap = gaps.get(each.old, usual) if each.old else usual
            parts += [self._flow_entry(each, is_map=span.is_map), gap]
        if not plan or "#" in parts[-1]:
            return "".join(parts) + closing.lstrip(", ")
        return "".join(parts[:-1]) + closing

    def _flow_entry(self, wanted: _Wanted, *, is_map: bool) -> str:
        entry, value = wanted.old, wanted.value
        if entry is None:
            return self.writer.pair(wanted.key, value) if is_map else self.writer.flow(value, in_brackets=True)
        old = entry.value
        if value is _AS_IT_IS or says(old.node, value):
            return self.text[entry.start : old.end]
        if (edited := self._edited(old, value)) is not None:
            return self.text[entry.start : old.inner] + edited
        self.lost.update(old.within())
        bare = entry.key and old.start == old.end
        lead = (
            self.text[entry.start : entry.key.end] + ": " if entry.key and bare else self.text[entry.start : old.start]
        )
        return lead + self.writer.flow(value, in_brackets=True)

    def _block(self, span: Span, plan: list[_Wanted], *, is_top: bool = False) -> tuple[str, int]:
        """With where in the old text it ends. Comments between entries stay, even above one that goes."""
        self._drop(span, plan)
        text, entries, newline = self.text, span.entries, self.layout.newline
        column = len(self.layout.margin(span.inner))
        margin = newline + " " * column
        ends = [self._entry_end(entry, column, span.end if not is_top else len(text)) for entry in entries]
        leads = [margin, *(text[end : entry.start] for end, entry in zip(ends, entries[1:], strict=False))]
        numbers = {entry: number for number, entry in enumerate(entries)}
        out, passed = "", 0
        for each in [*plan, None]:
            number = len(entries) if each is None else numbers[each.old] if each.old else passed
            left = "".join("".join(_LINE.findall(lead)[:-1]) for lead in leads[passed:number])
            out += left if left.strip() else ""
            passed = number
            if each and each.old:
                end = self.layout.line_end(each.old.value.end)
                out += leads[number] + self._block_entry(each.old, each.value, column) + text[end : ends[number]]
                passed += 1
            elif each:
                lead = f"{self.writer.key(each.key)}:" if span.is_map else "-"
                new = self._breaks(self.writer.entry(lead, each.value, column))
                out += newline * (is_top and (newline in new or len(_LINE.findall(leads[-1])) > 1)) + margin + new
        return out.lstrip(), ends[-1]

    def _entry_end(self, entry: Entry, column: int, limit: int) -> int:
        """Comments that are indented under it are its own."""
        end = self.layout.line_end(entry.value.end)
        while end < limit and (line := _LINE.match(self.text, end)):
            words = line[0].lstrip("\r\n")
            if not words.lstrip().startswith("#") or words.index("#") <= column:
                break
            end = line.end()
        return end

    def _block_entry(self, entry: Entry, value: Any, column: int) -> str:
        text, old = self.text, entry.value
        rest = text[old.end : self.layout.line_end(old.end)]
        if value is _AS_IT_IS or says(old.node, value):
            return text[entry.start : old.end] + rest
        if (edited := self._edited(old, value)) is not None:
            line = text[entry.start : old.inner] + edited
            outgrown = column + len(line) > WIDTH >= column + old.end - entry.start and len(value) > len(old.entries)
            if not (outgrown and old.style == "flow" and not _LINE.search(line)):
                return line + rest
        self.lost.update(old.within())
        after_lead = text.index(":", entry.key.end) + 1 if entry.key else entry.start + 1
        first, _, more = self.writer.entry(text[entry.start : after_lead], value, column).partition("\n")
        between = text[after_lead : old.start]
        if not more and between.isspace() and not _LINE.search(between) and first[after_lead - entry.start :]:
            first = text[entry.start : old.start] + first[after_lead - entry.start + 1 :]  # it may be lined up
        if found := re.match(r"[^\S\r\n]+#[^\r\n]*", between):
            rest = found[0]
        return first + rest + self._breaks(f"\n{more}" if more else "")
