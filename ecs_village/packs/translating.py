"""Puts the words of `translations/` folders in place of those that finished definitions were written with.

Only text is swapped, one for one, so no rule or draw can change. An entry that does not fit is left out with a warning,
so that a translation outlasts changes to what it translates.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ecs_village.packs.findings import Findings
from ecs_village.packs.ids import Ids
from ecs_village.packs.nodes import List, Map, Node, Text
from ecs_village.packs.pack import Definition, Pack
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.prose import Phrase, phrases, reworded
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.written import Written

_GAP = re.compile(r"\{(?:(?:[Tt]he|[Oo]ne) )?(\w+)\}")

PACKS, PACK_FIELDS = "packs", ("name", "description")
"""The one section that is no kind, for what the Packs screen shows."""

Entries = dict[Definition, dict[str, Text]]
"""By the path of a phrase."""


def gaps_in(text: str) -> set[str]:
    return {gap.lower() for gap in _GAP.findall(text)}


def shared_as(definition: Definition, phrase: Phrase) -> tuple[object, ...] | None:
    """Heirs repeat their parents' words, so one translation of those serves for all who have none of their own."""
    return (definition.kind.schema, phrase.path, phrase.text) if phrase.text and phrase.path else None


class Translating:
    def __init__(self, ids: Ids, kinds: Sequence[Kind], written: Written, findings: Findings) -> None:
        self._ids, self._written, self._findings = ids, written, findings
        self._groups = {
            name: kind.name if name != kind.table else name
            for kind in kinds
            for name in (kind.name, kind.table, *kind.also)
            if name
        }

    def translated(self, values: Mapping[Definition, Schema]) -> dict[Definition, Schema]:
        """Those that any pack translates. Of two translations of a phrase, the later pack's wins."""
        done: dict[Definition, Schema] = {}
        for pack in self._written.packs:
            for definition, phrase, text in self._matches(pack, values):
                done[definition] = reworded(done.get(definition, values[definition]), phrase.steps, text)
                self._written.translations.setdefault(pack.id, {})[definition, phrase.path] = text
        return done

    def _matches(self, pack: Pack, values: Mapping[Definition, Schema]) -> Iterator[tuple[Definition, Phrase, str]]:
        entries = self._entries(pack)
        schemas = {definition.kind.schema for definition in entries}
        shared: dict[object, str] = {}
        left: list[tuple[Definition, Phrase]] = []
        for definition, value in values.items():
            if definition.kind.schema not in schemas or not (definition in entries or definition.extends):
                continue
            own = entries.get(definition, {})
            found = {phrase.path: phrase for phrase in phrases(value)}
            lists: dict[tuple[object, str], str] = {}
            for path in [path for path in own if path not in found]:
                advice = suggestion(path, found, or_list=True)
                self._warn(own[path], f"{definition.name} has no words at {quoted(path)}{advice}")
            for path, phrase in found.items():
                if path not in own:
                    left += [(definition, phrase)] if definition.extends else []
                elif self._is_known(pack, definition, phrase) and self._fits(own[path], phrase, lists):
                    shared.setdefault(shared_as(definition, phrase), own[path].text)
                    yield definition, phrase, own[path].text
        for definition, phrase in left:
            if (key := shared_as(definition, phrase)) and key in shared:
                yield definition, phrase, shared[key]

    def _is_known(self, pack: Pack, definition: Definition, phrase: Phrase) -> bool:
        """Words that were patched in by a pack which the translator does not use are not the ones translated."""
        reach = self._ids.reach[pack.id]
        if all(author.origin.pack in reach for author in self._written.drafts[definition].authors):
            return True
        return self._written.at(definition.kind.schema, definition.id, *phrase.steps).origin.pack in reach

    def _fits(self, entry: Text, phrase: Phrase, lists: dict[tuple[object, str], str]) -> bool:
        wanted, given, longest = gaps_in(phrase.text), gaps_in(entry.text), phrase.rule.longest
        if extra := sorted(given - wanted):
            there = ", ".join(f"{{{gap}}}" for gap in sorted(wanted)) or "none"
            return self._warn(entry, f"the original has no gap {{{extra[0]}}}; it has {there}")
        if lost := sorted(wanted - given):
            return self._warn(entry, f"the gap {{{lost[0]}}} of the original is missing")
        if longest and len(entry.text) > longest:
            return self._warn(entry, f"this has {len(entry.text)} characters, and there is room for {longest}")
        in_list = isinstance(phrase.steps[-1], int)
        if in_list and lists.setdefault((phrase.steps[:-1], entry.text), phrase.text) != phrase.text:
            return self._warn(entry, f"{quoted(entry.text)} is twice in a list whose originals differ")
        return True

    def _warn(self, at: Node, message: str) -> bool:
        self._findings.warnings.append(at.problem(f"{message} (not translated)"))
        return False

    def _entries(self, pack: Pack) -> Entries:
        entries: Entries = {}
        absent = set(pack.manifest.optional).difference(self._ids.reach[pack.id])
        # An optional pack may patch words into others' definitions, which no id would show to be its own.
        wanted = (each for each in pack.translations if Path(each.origin.file).stem.lower() not in absent)
        for kind, section in (pair for document in wanted for pair in document.pairs):
            if kind.text.lower() == PACKS and isinstance(section, Map):
                self._describe_packs(section)
            elif (group := self._groups.get(kind.text.lower())) is None:
                advice = suggestion(kind.text.lower(), self._groups, or_list=True)
                self._findings.fail(kind, f"a translation starts with a kind, and {quoted(kind.text)} is none{advice}")
            elif isinstance(section, Map):
                for name, body in section.pairs:
                    if definition := self._definition(pack, group, name):
                        self._gather(body, "", entries.setdefault(definition, {}))
            elif not isinstance(section, Text) or section.text:
                self._findings.fail(section, f"{kind.text}: expected ids, each with its words")
        return entries

    def _describe_packs(self, section: Map) -> None:
        for name, body in section.pairs:
            own: dict[str, Text] = {}
            self._gather(body, "", own)
            for path, entry in own.items():
                if path in PACK_FIELDS:
                    self._written.pack_words.setdefault(name.text.lower(), {})[path] = entry.text
                else:
                    self._warn(entry, f"a pack's words are its {' and '.join(PACK_FIELDS)}")

    def _definition(self, pack: Pack, group: str, name: Text) -> Definition | None:
        among, owner = self._ids.groups[group], name.text.lower().rpartition(":")[0]
        found = self._ids.find(among, name)
        if found and found.abstract:
            self._warn(name, f"{quoted(name.text)} is abstract; translate one of its heirs, and the rest follow")
        elif not found and (owner not in pack.manifest.optional or owner in self._ids.reach[pack.id]):
            self._warn(name, self._ids.missing(among, name, group))
        return found

    def _gather(self, node: Node, path: str, into: dict[str, Text]) -> None:
        if isinstance(node, Map):
            for key, child in node.pairs:
                self._gather(child, f"{path}.{key.text.lower()}", into)
        elif isinstance(node, List):
            for place, child in enumerate(node.items, 1):
                self._gather(child, f"{path}.{place}", into)
        elif isinstance(node, Text) and node.text and (first := into.setdefault(path[1:], node)) is not node:
            self._findings.fail(node, f"this is already translated, at {first.place}")
