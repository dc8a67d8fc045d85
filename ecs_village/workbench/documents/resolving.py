"""Loaded definitions as plain data: to copy one, or to show what lies under a draft's value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ecs_village.packs.drafts import Drafting
from ecs_village.packs.explaining import explain
from ecs_village.packs.findings import Findings
from ecs_village.packs.ids import Ids
from ecs_village.packs.loader import Loaded
from ecs_village.packs.pack import Definition
from ecs_village.packs.written import Written
from ecs_village.workbench.documents.places import Key


def resolved(loaded: Loaded, key: Key) -> Any:
    """With its parents and patches worked in. None if there is no such definition."""
    definition = _definition(loaded.written, *key)
    return explain(loaded.written, definition).body.plain() if definition else None


def inherited(loaded: Loaded, pack_id: str, key: Key, value: Any) -> Any:
    """The parent that it extends or, for another pack's definition, that as it is without this pack's patches."""
    written = loaded.written
    if key[1].partition(":")[0] != pack_id:
        if (definition := _definition(written, *key)) is None:
            return None
        if any(author.origin.pack == pack_id for author in written.drafts[definition].authors):
            packs = [replace(pack, patches=[]) if pack.id == pack_id else pack for pack in written.packs]
            drafts = Drafting(Ids(packs, written.kinds), written.kinds, Findings()).drafts(packs)
            written = Written(packs, written.kinds, drafts, written.walk)
        return explain(written, definition).body.plain() if definition in written.drafts else None
    name = str(value.get("extends", "")).lower() if isinstance(value, Mapping) else ""
    owners = [pack_id, *(pack.id for pack in written.packs)]
    for full_id in [name] if ":" in name else [f"{owner}:{name}" for owner in owners]:
        if full_id != key[1] and _definition(written, key[0], full_id):
            return resolved(loaded, (key[0], full_id))
    return None


def _definition(written: Written, kind: str, full_id: str) -> Definition | None:
    schemas = {each.schema for each in written.kinds if kind in (each.name, each.table, *each.also)}
    return next((each for each in written.drafts if each.id == full_id and each.kind.schema in schemas), None)
