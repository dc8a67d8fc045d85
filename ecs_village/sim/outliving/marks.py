"""Marks: what a save notes of the definitions that it rests on, to tell later whether they have changed."""

import hashlib
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from ecs_village.packs.content import Content
from ecs_village.sim.plans.running import Running
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.ranking import Rank, Renown
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.things import Identity, Thing
from ecs_village.sim.world import World

Marks = Mapping[str, str]
"""By the name of a schema and an id, with a space between."""

_worked_out: WeakKeyDictionary[Content, dict[str, str]] = WeakKeyDictionary()


def key_of(schema: type | str | int, full_id: str | int) -> str:
    return f"{schema.__name__ if isinstance(schema, type) else schema} {full_id}"


def _mark(content: Content, key: str) -> str:
    name, _, full_id = key.partition(" ")
    found = next((table.get(full_id) for schema, table in content.tables.items() if schema.__name__ == name), None)
    if isinstance(found, QuestTemplate):  # all else about a quest is settled when it is offered
        return found.mission.key
    if isinstance(found, Rank):
        return str(found.order)
    return hashlib.sha256(repr(found).encode()).hexdigest()[:12] if found else ""


def mark(content: Content, key: str) -> str:
    """Empty for what is not defined."""
    known = _worked_out.setdefault(content, {})
    if key not in known:
        known[key] = _mark(content.as_written, key)
    return known[key]


def marks_of(world: World) -> dict[str, str]:
    things = {identity.thing for _, identity in world.each(Identity)}
    things.update(kind for _, scenery in world.each(Scenery) for kind in scenery.kinds)
    plans = {frame.address[:2] for _, running in world.each(Running) for frame in running.frames}
    keys = {
        *(key_of(Thing, thing) for thing in things),
        *(key_of(*plan) for plan in plans),
        *(key_of(QuestTemplate, quest.template) for _, quest in world.each(Quest)),
        *(key_of(Rank, renown.rank) for _, renown in world.each(Renown)),
    }
    return {key: mark(world.content, key) for key in sorted(keys)}
