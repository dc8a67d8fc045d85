"""Definitions that nobody writes, because another brings them: a model's file holds a rig and clips."""

from collections.abc import Mapping

from ecs_village.packs.drafts import Draft
from ecs_village.packs.findings import Findings
from ecs_village.packs.ids import Ids
from ecs_village.packs.pack import Definition
from ecs_village.packs.problems import quoted
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.shapes import BAD, Walk


class Bringing:
    """It gives them ids before anything is linked, so that any definition can name them."""

    def __init__(self, ids: Ids, kinds: Mapping[str, Kind], findings: Findings) -> None:
        self._ids, self._kinds, self._findings = ids, kinds, findings
        self._brought: dict[Definition, dict[Definition, Schema]] = {}
        """By who brings them. Each holds itself too, as it is once it has."""

    def ask(self, owner: Definition, draft: Draft, value: Schema | None = None) -> None:
        """A file that may never be named has no `value` yet, and is read here without complaint."""
        if value is None:
            value = record_of(owner.kind.schema).build(draft.node, Walk(self._ids.link), owner.name)
        if value is BAD or owner.abstract or not owner.kind.brings:
            return
        for (kind_name, full_id), other in owner.kind.brings(owner.id, value).items():
            kind = self._kinds[kind_name]
            each = self._ids.tables[kind.schema].setdefault(full_id, made := Definition(full_id, kind, owner.key, None))
            if each is made:
                self._ids.groups[kind_name][full_id] = made
            elif each is not owner:
                clash = f"{quoted(owner.name)} brings {quoted(made.name)} to {kind_name}, and so does {each.key.place}"
                self._findings.fail(owner.key, f"{clash}; give one of them another id")
                continue
            self._brought.setdefault(owner, {})[each] = other

    def ids_from(self, owner: Definition) -> set[str]:
        return {owner.id, *(each.id for each in self._brought.get(owner, ()))}

    def values(self, good: Mapping[Definition, Schema]) -> dict[Definition, Schema]:
        """All that the good ones bring."""
        brought = (each for owner, each in self._brought.items() if owner in good)
        return {definition: value for each in brought for definition, value in each.items()}
