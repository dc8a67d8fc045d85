"""Placing, moving, turning, copying and deleting the parts of a level."""

import math
from collections.abc import Mapping
from typing import Any

from ecs_village.core.geometry import Point, to_world
from ecs_village.packs.content import Content
from ecs_village.sim.caves.layout import MOST_THINGS
from ecs_village.sim.loot.treasure import MOST_SPOTS
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.scenarios.placed import MOST_PLACED
from ecs_village.sim.things import Thing
from ecs_village.workbench.level.model import digging
from ecs_village.workbench.level.model.heirs import OWN, original, without_orphan
from ecs_village.workbench.level.model.pieces import (
    LISTS,
    Part,
    PartKind,
    entry,
    parts,
    piece,
    spots_of,
    written_facing,
    written_place,
)
from ecs_village.workbench.level.model.state import Entry, Level, as_point

_BESIDE_M = 1.5


def placeable(content: Content) -> list[str]:
    """A rider would be a second player."""
    return [each for each, thing in content.all(Thing).items() if OWN not in each and not thing.block(RiderBlock)]


def place(level: Level, thing_id: str, at: Point, heading: float | None = None) -> Level:
    facing = written_facing(level, heading) if heading is not None else 0.0
    # In a cave, one with no facing would turn whenever a path moved.
    turned = {"facing": facing} if facing or level.cave else {}
    return _added(level, "thing", {"thing": thing_id, "at": written_place(level, at), **turned})


def add_treasure(level: Level, table_id: str, at: Point) -> Level:
    turned = {"facing": 0.0} if level.cave else {}
    return _added(level, "treasure", {"table": table_id, "at": written_place(level, at), **turned})


def _added(level: Level, kind: PartKind, written: Entry) -> Level:
    entries = [*level.listed(LISTS[kind]), written]
    most = MOST_SPOTS if kind == "treasure" else MOST_THINGS if level.cave else MOST_PLACED
    if sum(each.get("count", 1) * (1 + each.get("residents", 0)) for each in entries) > most:
        return level
    return level.with_list(LISTS[kind], entries) if _is_on_the_map(level, written) else level


def _is_on_the_map(level: Level, written: Entry) -> bool:
    """The far end of a row may not be."""
    return bool(level.cave) or all(math.hypot(*each) <= level.landscape.size_m / 2 for each in spots_of(written))


def set_entry(level: Level, part: Part, written: Mapping[str, Any]) -> Level:
    if not entry(level, part) or written == entry(level, part):
        return level
    if part.kind == "start":
        return level.with_settings(player=dict(written))
    entries = level.listed(LISTS[part.kind])
    entries[part.index] = dict(written)
    return level.with_list(LISTS[part.kind], entries)


def move(level: Level, part: Part, to: Point) -> Level:
    if not (found := piece(level, part)):
        return level
    if part.kind == "passage":
        return digging.move_passage(level, part, found.at, to)
    if part.kind == "start" and level.cave:
        return digging.move_start(level, to)
    written = entry(level, part) | {"at": written_place(level, to)}
    after = set_entry(level, part, written) if _is_on_the_map(level, written) else level
    if part.kind == "room":
        return digging.if_sound(digging.with_junction_moved(after, found.at, as_point(written["at"])), level)
    return _not_at_a_cave(after) if part.kind == "start" else after


def _not_at_a_cave(level: Level) -> Level:
    return level.with_settings(starts_at=None, inside=False) if level.setting("starts_at") else level


def rotate(level: Level, part: Part, heading: float) -> Level:
    """A cave's way out always faces along its passage."""
    if part.kind not in ("thing", "treasure") and (part.kind != "start" or level.cave):
        return level
    return set_entry(level, part, entry(level, part) | {"facing": written_facing(level, heading)})


def set_start(level: Level, at: Point, heading: float | None = None) -> Level:
    moved = move(level, Part("start"), at)
    return moved if heading is None else rotate(moved, Part("start"), heading)


def duplicate(level: Level, part: Part, to: Point | None = None) -> Level:
    """With no place given, the copy stands beside it."""
    if part.kind == "start" or not (found := piece(level, part)):
        return level
    thing = level.content.all(Thing).get(original(level, part)) if part.kind == "thing" else None
    half_m = (thing.footprint[0] / 2 if thing.footprint else thing.radius) if thing else found.radius
    to = to or to_world(found.at, found.heading, (-2 * half_m - _BESIDE_M, 0.0))
    if part.kind == "room":
        return digging.carve_room(level, to, found.radius)
    if part.kind == "pool":
        return digging.add_pool(level, to, found.radius)
    if part.kind == "passage":
        through = [(x + to[0] - found.at[0], z + to[1] - found.at[1]) for x, z in found.through]
        return digging.add_passage(level, through, 2 * found.radius)
    return _added(level, part.kind, entry(level, part) | {"at": written_place(level, to)})


def delete(level: Level, part: Part) -> Level:
    if part.kind == "start" or not (found := piece(level, part)):
        return level
    if part.kind == "passage":
        return digging.delete_passage(level, part)
    entries = level.listed(LISTS[part.kind])
    del entries[part.index]
    after = level.with_list(LISTS[part.kind], entries)
    if part.kind == "room":
        return digging.without_dead_end(after, found.at)
    was_the_start = not level.cave and level.full_id(Thing, level.setting("starts_at") or "") == found.what
    if was_the_start and all(each.what != found.what for each in parts(after)):
        after = _not_at_a_cave(after)
    return without_orphan(after, found.what) if part.kind == "thing" else after
