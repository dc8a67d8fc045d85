"""Turns a list of packs into Content: inherit, patch, validate, link and freeze."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ecs_village.packs.bringing import Bringing
from ecs_village.packs.content import Content, PackInfo
from ecs_village.packs.drafts import Draft, Drafting
from ecs_village.packs.findings import Findings
from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.ids import Ids
from ecs_village.packs.manifest import NAME
from ecs_village.packs.memory import Passes, mark_of
from ecs_village.packs.nodes import Node
from ecs_village.packs.pack import Built, Definition, Links, Pack
from ecs_village.packs.problems import GivingUp, quoted
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import Fault, Kind, Schema
from ecs_village.packs.shapes import BAD, Walk, locate
from ecs_village.packs.translating import Translating
from ecs_village.packs.written import Written


class Assembly:
    """One attempt, with exactly these packs in this order."""

    def __init__(self, packs: Sequence[Pack], kinds: Sequence[Kind], passes: Passes | None = None) -> None:
        self.findings = Findings()
        self._kinds, self._passes = kinds, passes
        self._ids = Ids(packs, kinds)
        self.content, self.written = Content((), {}, {}), Written(packs, kinds, {}, Walk())
        try:
            self._assemble(packs)
        except GivingUp as stop:
            self.findings.give_up(stop)
        self.errors = self.findings.errors

    def _assemble(self, packs: Sequence[Pack]) -> None:
        self.findings.add(problem for pack in packs for problem in pack.errors)
        drafting = Drafting(self._ids, self._kinds, self.findings)
        drafts = drafting.drafts(packs)
        self.written = Written(packs, self._kinds, drafts, Walk(self._ids.link))
        bringing = Bringing(self._ids, {kind.name: kind for kind in self._kinds}, self.findings)
        first = {each: self._build(each, drafts[each]) for each in drafts if each.kind.brings and not each.implied}
        for each in (each for each in drafts if each.kind.brings):
            bringing.ask(each, drafts[each], first[each][0] if each in first else None)
        built = {each: first.get(each) or self._build(each, drafts[each]) for each in drafts if not each.implied}
        if implied := [each for each in drafts if each.implied]:
            named = {name for each in built if each.built for _, name in each.built.links.values()}
            built |= {each: self._build(each, drafts[each]) for each in implied if named & bringing.ids_from(each)}
        good = {each: value for each, (value, _) in built.items() if value is not BAD}
        brought = bringing.values(good)
        self.content = self._content(packs, good, brought)
        whole = not self.findings.errors
        marks = self._marks(packs, drafting.patched_kinds())
        passed = {group for group, mark in marks.items() if self._passes and mark in self._passes}
        for each in good:
            if (each.pack, each.kind.name) not in passed:
                self._check(each, built[each][1], drafts[each].authors, whole, brought.get(each))
        if self._passes and not self.findings.errors:
            self.written.passed = tuple(marks.values())
            self._passes.note(marks.values())
        if any(pack.translations for pack in packs):
            words = Translating(self._ids, self._kinds, self.written, self.findings).translated(good | brought)
            self.content = replace(self._content(packs, good, brought | words), original=self.content)

    def _marks(self, packs: Sequence[Pack], patched: set[str]) -> dict[tuple[str, str], bytes]:
        """For each pack and each kind that is slow to check, a hash of all that can change the outcome."""
        by_id, marks = {pack.id: pack for pack in packs}, {}
        for kind in self._kinds:
            if self._passes and (rests_on := kind.schema.rests_on):
                for pack in packs:
                    used = [by_id[each] for each in self._ids.reach[pack.id]]
                    grounds = [(each.id, [each.contents.get(name) for name in rests_on]) for each in used]
                    everything = [] if patched.isdisjoint(rests_on) else [each.digest for each in packs]
                    marks[pack.id, kind.name] = mark_of(kind.name, grounds, everything)
        return marks

    def _build(self, definition: Definition, draft: Draft) -> tuple[Schema, Walk]:
        ids = self._ids
        if definition in ids.deleted:
            return BAD, Walk()
        built = definition.built
        if built is None or built.node is not draft.node or not ids.agree_with(built.links):
            links: Links = {}
            walk = Walk(ids.noting(links), partial=definition.abstract)
            value = record_of(definition.kind.schema).build(draft.node, walk, definition.name)
            # What is kept must not hold on to this attempt's ids.
            built = Built(value, Walk(problems=walk.problems, to_check=walk.to_check), draft.node, links)
            definition.built = built
        value, walk = built.value, built.walk
        if walk.problems:
            deleters = [
                key for problem in walk.problems for key in ids.deleted.values() if problem.message.endswith(key.place)
            ]
            self.findings.add(walk.problems, (*draft.authors, *deleters))
        self.findings.stop_if_full()
        return value, walk

    def _check(
        self, definition: Definition, walk: Walk, authors: Sequence[Node], whole: bool, completed: Schema | None
    ) -> None:
        for written, shape, node in walk.to_check:
            instance = completed if completed and definition.built and written is definition.built.value else written
            try:
                faults = list(instance.faults(self.content))
            except Exception as error:
                # With a definition already missing, tripping over the gap is no news.
                faults = [Fault((), f"{definition.name} could not be checked: {error!r}")] if whole else []
            for fault in faults:
                at = locate(shape, node, fault.path, self.written.walk.aside())[0]
                if fault.warning:
                    self.findings.warnings.append(at.problem(fault.message))
                else:
                    self.findings.fail(at, fault.message, authors)
                    if fault.past_limit:
                        raise GivingUp([])

    def _content(
        self, packs: Sequence[Pack], good: dict[Definition, Schema], brought: dict[Definition, Schema]
    ) -> Content:
        known = good | brought
        tables: dict[type[Schema], dict[str, Schema]] = defaultdict(dict)
        for schema, table in self._ids.tables.items():
            values = {full_id: known[each] for full_id, each in table.items() if each in known}
            for base in schema.__mro__:
                if base is schema or (issubclass(base, Schema) and base is not Schema and base not in self._ids.tables):
                    tables[base].update(values)
        return Content(
            tuple(
                PackInfo(p.id, p.manifest.name, p.manifest.version, p.digest, self._renamed(p), p.only_words)
                for p in packs
            ),
            FrozenDict({schema: FrozenDict(table) for schema, table in tables.items()}),
            FrozenDict({kind.name: tuple(each.id for each in good if each.kind is kind) for kind in self._kinds}),
        )

    def _renamed(self, pack: Pack) -> FrozenDict:
        renamed: dict[str, str] = {}
        tables = self._ids.tables.values() if pack.manifest.renamed else ()
        concrete = {key: each for table in tables for key, each in table.items() if not each.abstract}
        for old, new in pack.manifest.renamed.items():
            at = pack.at("renamed", old)
            old_id = old if ":" in old else f"{pack.id}:{old}"
            if (target := self._ids.find(concrete, at.as_text(new))) is None:
                self.findings.fail(at, "renamed: " + self._ids.missing(concrete, at.as_text(new), "any kind"))
            elif not all(NAME.fullmatch(part) for part in old_id.split(":", 1)):
                self.findings.fail(at, f"renamed: {quoted(old)} cannot have been an id")
            elif still := self._ids.tables[target.kind.schema].get(old_id):
                self.findings.fail(at, f"renamed: {quoted(old)} is still defined, at {still.key.place}")
            else:
                renamed[old_id] = target.id
        return FrozenDict(renamed)
