"""Turns a list of packs into Content: inherit, patch, validate, link and freeze."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ecs_village.packs import limits
from ecs_village.packs.content import Content, PackInfo
from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.ids import Ids
from ecs_village.packs.manifest import NAME
from ecs_village.packs.merging import Edit, merge
from ecs_village.packs.nodes import Node, Text, items_of
from ecs_village.packs.pack import Definition, Pack, Patch
from ecs_village.packs.problems import Problem, quoted, suggestion
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Kind, Schema
from ecs_village.packs.shapes import BAD, Walk, locate


@dataclass(frozen=True, slots=True)
class _Draft:
    node: Node
    authors: tuple[Node, ...]
    """The keys of the definitions and patches that made it, in order."""
    generations: int


class Assembly:
    """One attempt, with exactly these packs in this order."""

    def __init__(self, packs: Sequence[Pack], kinds: Sequence[Kind]) -> None:
        self.warnings: list[Problem] = []
        self._found: list[tuple[Problem, tuple[Node, ...]]] = []
        self._kinds = kinds
        self._ids = Ids(packs, kinds)
        self._patches: dict[Definition, list[Patch]] = defaultdict(list)
        self._tag_hits: dict[Patch, int] = {}
        self._heritage: dict[Definition, _Draft | None] = {}
        for pack in packs:
            self._found += [(problem, ()) for problem in pack.errors]
            for patch in pack.patches:
                self._aim(patch)
        # All drafts come first, because one may be deleted by its tag and another refer to it.
        drafts = {each: self._draft(each, (), final=True) for pack in packs for each in pack.definitions.values()}
        for patch, hits in self._tag_hits.items():
            if not hits and not patch.optional and all(drafts.values()):
                self._fail(
                    patch.key, f'nothing has the tag {quoted(patch.tag or "")}; add "optional: true" to allow that'
                )
        built = {each: self._build(each, draft) for each, draft in drafts.items() if draft}
        good = {each: value for each, (value, _) in built.items() if value is not BAD}
        self.content = self._content(packs, good)
        whole = not self._found
        for each in good:
            self._check(each, built[each][1], drafts[each], whole)

    @property
    def errors(self) -> list[Problem]:
        return list(dict.fromkeys(problem for problem, _ in self._found))

    def errors_blaming(self, pack: str) -> list[Problem]:
        """Every error as the doing of one pack. One that shows in another's file moves to the line that led to it."""
        errors = []
        for problem, authors in self._found:
            if problem.pack != pack:
                cause = next((key for key in reversed(authors) if key.origin.pack == pack), None)
                if cause:
                    problem = cause.problem(f"this breaks {problem.place}: {problem.message}")
                else:
                    problem = replace(problem, pack=pack, message=f"{problem.message} (caused by the pack {pack})")
            errors.append(problem)
        return list(dict.fromkeys(errors))

    def _fail(self, at: Node, message: str) -> None:
        self._found.append((at.problem(message), ()))

    def _aim(self, patch: Patch) -> None:
        ids = self._ids
        spellings = {spelling: kind.name for kind in self._kinds for spelling in kind.also}
        group = spellings.get(patch.kind.text, patch.kind.text) if patch.kind else PATCHED_BY_DEFAULT
        if group not in ids.groups:
            self._fail(
                patch.kind or patch.key, f"unknown kind {quoted(group)}{suggestion(group, ids.groups, or_list=True)}"
            )
        elif patch.tag:
            self._tag_hits[patch] = 0
            for definition in ids.groups[group].values():
                self._patches[definition].append(patch)
        elif target := ids.find(ids.groups[group], patch.key):
            self._patches[target].append(patch)
        else:
            message = "the patch has no target: " + ids.missing(ids.groups[group], patch.key, group)
            if not patch.optional:
                self._fail(patch.key, message + (', so give its "kind"' if "there is one in" in message else ""))
            elif patch.key.text.lower() in ids.groups[group]:
                message = "this patch is skipped because its target's pack is not listed under optional in pack.yaml"
                self.warnings.append(patch.key.problem(message))

    def _draft(self, definition: Definition, heirs: tuple[Definition, ...], *, final: bool) -> _Draft | None:
        """A definition with its parents and patches worked in, or None after an error.

        Patches by tag are left out of what is inherited, or an heir, which has the tag too, would get them twice.
        """
        if definition.body is None:
            return None
        shape, walk = record_of(definition.kind.schema), Walk(self._ids.link)
        node, generations = definition.body, 1
        authors: list[Node] = [definition.key]
        if definition.extends:
            if (parent := self._parent(definition, definition.extends, heirs)) is None:
                return None
            node, authors = merge(shape, parent.node, node, walk, definition.name), [*parent.authors, *authors]
            generations += parent.generations
        for patch in self._patches.get(definition, ()):
            if patch.tag:
                if not final or definition.abstract or patch.tag not in _tags(definition, node):
                    continue
                self._tag_hits[patch] += 1
            if patch.delete:
                self._ids.deleted.setdefault(definition, patch.key)
            node = _patched(definition, node, patch, walk)
            authors.append(patch.key)
        self._found += [(problem, tuple(authors)) for problem in walk.problems]
        return _Draft(node, tuple(authors), generations)

    def _parent(self, definition: Definition, name: Text, heirs: tuple[Definition, ...]) -> _Draft | None:
        table = self._ids.tables[definition.kind.schema]
        parent = self._ids.find(table, name, but=definition) or self._ids.find(table, name)
        chain = (*heirs, definition)
        if parent is None:
            self._fail(
                name, "extends: " + self._ids.missing(table, name, definition.kind.table or definition.kind.name)
            )
            return None
        if parent in chain:
            circle = " -> ".join(each.name for each in (*chain[chain.index(parent) :], parent))
            self._fail(name, f"inheritance goes in a circle: {circle}; remove one extends")
            return None
        if len(chain) < limits.INHERITANCE and parent not in self._heritage:
            self._heritage[parent] = self._draft(parent, chain, final=False)
        draft = self._heritage.get(parent)
        if parent not in self._heritage or (draft and draft.generations >= limits.INHERITANCE):
            self._fail(name, f"the chain of extends is longer than the limit of {limits.INHERITANCE}")
            return None
        return draft

    def _build(self, definition: Definition, draft: _Draft) -> tuple[Schema, Walk]:
        ids = self._ids
        if definition in ids.deleted:
            return BAD, Walk()
        grounds = draft.node, ids.reach[definition.pack], tuple(ids.deleted)
        if definition.built is None or definition.built[0] != grounds:
            walk = Walk(ids.link, partial=definition.abstract)
            definition.built = grounds, record_of(definition.kind.schema).build(draft.node, walk, definition.name), walk
        _, value, walk = definition.built
        for problem in walk.problems:
            deleters = [key for key in ids.deleted.values() if key.place in problem.message]
            self._found.append((problem, (*draft.authors, *deleters)))
        return value, walk

    def _check(self, definition: Definition, walk: Walk, draft: _Draft | None, whole: bool) -> None:
        authors = draft.authors if draft else ()
        for instance, shape, node in walk.to_check:
            try:
                for fault in instance.faults(self.content):
                    self._found.append((locate(shape, node, fault.path, walk)[0].problem(fault.message), authors))
            except Exception as error:
                # With a definition already missing, tripping over the gap is no news.
                if whole:
                    self._found.append((node.problem(f"{definition.name} could not be checked: {error!r}"), authors))

    def _content(self, packs: Sequence[Pack], good: dict[Definition, Schema]) -> Content:
        tables: dict[type[Schema], dict[str, Schema]] = defaultdict(dict)
        for schema, table in self._ids.tables.items():
            values = {full_id: good[each] for full_id, each in table.items() if each in good}
            for base in schema.__mro__:
                if base is schema or (issubclass(base, Schema) and base is not Schema and base not in self._ids.tables):
                    tables[base].update(values)
        return Content(
            tuple(PackInfo(p.id, p.manifest.name, p.manifest.version, p.digest, self._renamed(p)) for p in packs),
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
                self._fail(at, "renamed: " + self._ids.missing(concrete, at.as_text(new), "any kind"))
            elif not all(NAME.fullmatch(part) for part in old_id.split(":", 1)):
                self._fail(at, f"renamed: {quoted(old)} cannot have been an id")
            elif still := self._ids.tables[target.kind.schema].get(old_id):
                self._fail(at, f"renamed: {quoted(old)} is still defined, at {still.key.place}")
            else:
                renamed[old_id] = target.id
        return FrozenDict(renamed)


def _tags(definition: Definition, node: Node) -> list[str]:
    pairs = record_of(definition.kind.schema).pairs(node) or []
    tags = [tag for key, value in pairs if key.text.lower() == "tags" for tag in items_of(value)]
    return [tag.text.lower() for tag in tags if isinstance(tag, Text)]


def _patched(definition: Definition, node: Node, patch: Patch, walk: Walk) -> Node:
    shape, name = record_of(definition.kind.schema), definition.name
    edit = Edit(walk, lenient=patch.optional or patch.tag is not None)
    for verb, change in patch.edits.items():
        if verb == "set":
            node = merge(shape, node, change, walk, name)
        elif verb == "unset":
            node = merge(shape, node, change.as_map([(change.as_text(verb), change)]), walk, name)
        else:
            node = {"append": edit.append, "remove": edit.remove, "multiply": edit.multiply}[verb](
                shape, node, change, name
            )
    return node
