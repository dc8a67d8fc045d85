"""Works each definition's parents and patches into it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ecs_village.packs import limits
from ecs_village.packs.findings import Findings
from ecs_village.packs.ids import Ids
from ecs_village.packs.merging import Edit, merge
from ecs_village.packs.nodes import Node, Text, items_of, size_of
from ecs_village.packs.pack import Definition, Links, Pack, Patch
from ecs_village.packs.problems import GivingUp, quoted, suggestion
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Kind
from ecs_village.packs.shapes import Walk


@dataclass(frozen=True, slots=True)
class Draft:
    node: Node
    authors: tuple[Node, ...]
    """The keys of the definitions and patches that made it, in order."""
    generations: int


class Drafting:
    def __init__(self, ids: Ids, kinds: Sequence[Kind], findings: Findings) -> None:
        self._ids, self._kinds, self._findings = ids, kinds, findings
        self._patches: dict[Definition, list[Patch]] = defaultdict(list)
        self._tag_hits: dict[Patch, int] = {}
        self._heritage: dict[Definition, Draft | None] = {}
        self._copied: Counter[str] = Counter()
        self._size_of_parent = cache(size_of)

    def drafts(self, packs: Sequence[Pack]) -> dict[Definition, Draft]:
        """Also tells `Ids` which definitions are deleted."""
        for pack in packs:
            for patch in pack.patches:
                self._aim(patch)
        drafts = {each: self._draft(each, (), final=True) for pack in packs for each in pack.definitions.values()}
        for patch, hits in self._tag_hits.items():
            if patch.tag and not hits and not patch.optional and all(drafts.values()):
                message = f'nothing has the tag {quoted(patch.tag)}; add "optional: true" to allow that'
                self._findings.fail(patch.key, message)
        self._keep_what_is_needed(packs)
        return {each: draft for each, draft in drafts.items() if draft}

    def _keep_what_is_needed(self, packs: Sequence[Pack]) -> None:
        deleted = self._ids.deleted
        for kind in (each for each in self._kinds if each.needed):
            gone = [each for each in deleted if each.kind is kind and not each.abstract]
            for each in gone if kind.needed == "each" else ():
                if each.pack == packs[0].id:
                    message = f'the game asks for {quoted(each.id)} by name, so it cannot be deleted; use "set"'
                    self._findings.fail(deleted[each], message)
            left = (each for each in self._ids.tables[kind.schema].values() if not (each.abstract or each in deleted))
            if kind.needed == "one" and gone and not any(left):
                message = f"this deletes the last of the {kind.name}, and the game needs one; define another"
                self._findings.fail(deleted[gone[-1]], message)

    def patched_kinds(self) -> set[str]:
        return {definition.kind.name for definition in self._patches}

    def _copy(self, values: int, at: Node) -> None:
        self._copied[at.origin.pack] += values
        if self._copied[at.origin.pack] > limits.COPIED_VALUES:
            raise GivingUp([at.problem(f"extends and patches copy past the limit of {limits.COPIED_VALUES:,} values")])

    def _aim(self, patch: Patch) -> None:
        ids = self._ids
        spellings = {spelling: kind.name for kind in self._kinds for spelling in kind.also}
        group = spellings.get(patch.kind.text, patch.kind.text) if patch.kind else PATCHED_BY_DEFAULT
        if group not in ids.groups:
            self._findings.fail(
                patch.kind or patch.key, f"unknown kind {quoted(group)}{suggestion(group, ids.groups, or_list=True)}"
            )
        elif patch.tag:
            self._tag_hits[patch] = 0
            self._copy(len(ids.groups[group]), patch.key)
            for definition in ids.groups[group].values():
                self._patches[definition].append(patch)
        elif target := ids.find(ids.groups[group], patch.key):
            self._patches[target].append(patch)
        else:
            message = "the patch has no target: " + ids.missing(ids.groups[group], patch.key, group)
            if not patch.optional:
                self._findings.fail(
                    patch.key, message + (', so give its "kind"' if "there is one in" in message else "")
                )
            elif patch.key.text.lower() in ids.groups[group]:
                message = "this patch is skipped because its target's pack is not listed under optional in pack.yaml"
                self._findings.warnings.append(patch.key.problem(message))

    def _draft(self, definition: Definition, heirs: tuple[Definition, ...], *, final: bool) -> Draft | None:
        """A definition with its parents and patches worked in, or None after an error.

        Patches by tag are left out of what is inherited, or an heir, which has the tag too, would get them twice.
        """
        if definition.body is None:
            return None
        if not definition.extends and definition not in self._patches:
            self._findings.stop_if_full()
            return Draft(definition.body, (definition.key,), 1)
        shape, walk = record_of(definition.kind.schema), Walk(self._ids.link)
        node, generations = definition.body, 1
        authors: list[Node] = [definition.key]
        if definition.extends:
            if (parent := self._parent(definition, definition.extends, heirs)) is None:
                return None
            kept = definition.inherited
            if kept and kept[0] is parent.node and self._ids.agree_with(kept[1]):
                node = kept[2]
            else:
                links: Links = {}
                merging = Walk(self._ids.noting(links), problems=walk.problems)
                node = merge(shape, parent.node, node, merging, definition.name)
                definition.inherited = None if walk.problems else (parent.node, links, node)
            authors = [*parent.authors, *authors]
            self._copy(self._size_of_parent(parent.node), definition.extends)
            generations += parent.generations
        for patch in self._patches.get(definition, ()):
            if patch.tag:
                if not final or definition.abstract or patch.tag not in _tags(definition, node):
                    continue
                self._tag_hits[patch] += 1
            if patch.delete:
                self._ids.deleted.setdefault(definition, patch.key)
            self._copy(size_of(node) + sum(map(size_of, patch.edits.values())), patch.key)
            node = _patched(definition, node, patch, walk)
            authors.append(patch.key)
        self._findings.add(walk.problems, authors)
        self._findings.stop_if_full()
        return Draft(node, tuple(authors), generations)

    def _parent(self, definition: Definition, name: Text, heirs: tuple[Definition, ...]) -> Draft | None:
        table = self._ids.tables[definition.kind.schema]
        parent = self._ids.find(table, name, but=definition) or self._ids.find(table, name)
        chain = (*heirs, definition)
        if parent is None:
            self._findings.fail(
                name, "extends: " + self._ids.missing(table, name, definition.kind.table or definition.kind.name)
            )
            return None
        if parent in chain and parent not in self._heritage:
            members = chain[chain.index(parent) :]
            self._heritage.update(dict.fromkeys(members))
            circle = " -> ".join(each.name for each in (*members, parent))
            self._findings.fail(name, f"inheritance goes in a circle: {circle}; remove one extends")
            return None
        if len(chain) < limits.INHERITANCE and parent not in self._heritage:
            self._heritage[parent] = self._draft(parent, chain, final=False)
        draft = self._heritage.get(parent)
        if parent not in self._heritage or (draft and draft.generations >= limits.INHERITANCE):
            self._findings.fail(name, f"the chain of extends is longer than the limit of {limits.INHERITANCE}")
            return None
        return draft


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
