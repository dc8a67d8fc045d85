"""A placed thing with values of its own is a small heir of its definition, made for it alone."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from ecs_village.packs.content import Content
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.kinds import KINDS
from ecs_village.sim.things import Thing
from ecs_village.workbench.documents import Key
from ecs_village.workbench.level.model.pieces import Part, entry, parts, piece
from ecs_village.workbench.level.model.state import Entry, Level

OWN = "--"
"""Between a level's id and the rest of the id of a thing that was made for it."""
_OFF_THE_MENU = {"quantity": 0, "prize": False}


def key_of(content: Content, thing_id: str) -> Key:
    folders = (kind.name for kind in KINDS if kind.table == "things")
    return next(folder for folder in folders if thing_id in content.kinds[folder]), thing_id


def _heir(level: Level, thing_id: str) -> tuple[Key, Entry] | None:
    made = (each for each in level.draft.items() if each[0][1] == thing_id and thing_id.startswith(level.id + OWN))
    return next(((key, dict(value)) for key, value in made if value and "extends" in value), None)


def original(level: Level, part: Part) -> str:
    """The definition that a thing's own values lie over."""
    what = found.what if (found := piece(level, part)) else ""
    heir = _heir(level, what)
    return level.full_id(Thing, heir[1]["extends"]) if heir else what


def own_fields(level: Level, part: Part) -> Entry:
    found = piece(level, part)
    fields = heir[1] if found and (heir := _heir(level, found.what)) else {}
    return {
        key: value
        for key, value in fields.items()
        if (key, value) != (BuildableBlock.key, _OFF_THE_MENU) and key != "extends"
    }


def set_own_fields(level: Level, part: Part, fields: Mapping[str, Any]) -> Level:
    found, parent = piece(level, part), original(level, part)
    if part.kind != "thing" or not found or parent not in level.content.all(Thing):
        return level
    if fields == own_fields(level, part):
        return level
    after, thing_id = level, parent
    if fields:
        is_alone = _heir(level, found.what) and sum(each.what == found.what for each in parts(level)) == 1
        thing_id = found.what if is_alone else _free_id(level, parent)
        is_building = level.content.get(Thing, parent).block(BuildableBlock)
        heir = {"extends": parent, **({BuildableBlock.key: _OFF_THE_MENU} if is_building else {}), **fields}
        after = level.with_definition((key_of(level.content, parent)[0], thing_id), heir)
    things = level.listed("things")
    things[part.index] = entry(level, part) | {"thing": thing_id}
    after = after.with_list("things", things)
    if not level.cave and level.full_id(Thing, level.setting("starts_at") or "") == found.what:
        after = after.with_settings(starts_at=thing_id)
    return without_orphan(after, found.what)


def _free_id(level: Level, parent: str) -> str:
    taken = {full_id for _, full_id in level.draft} | level.content.all(Thing).keys()
    names = (f"{level.id}{OWN}{parent.partition(':')[2].rpartition(OWN)[2]}_{number}" for number in count(1))
    return next(each for each in names if each not in taken)


def without_orphan(level: Level, thing_id: str) -> Level:
    """An heir goes with the last thing that is one."""
    if (heir := _heir(level, thing_id)) and all(each.what != thing_id for each in parts(level)):
        if thing_id in level.content.all(Thing):  # it is on disk, and a draft has to say that it is to go
            return level.with_definition(heir[0], None)
        return replace(level, draft={key: value for key, value in level.draft.items() if key != heir[0]})
    return level
