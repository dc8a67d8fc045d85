"""Edits to a cave's rooms, passages and pools."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ecs_village.core.geometry import Point, Shape, clamp, heading_to, to_world
from ecs_village.sim.caves.layout import MOST_OF_EACH, MOST_PLACES, PASSAGE_M, POOL_M, ROOM_M, Layout
from ecs_village.sim.caves.paths import MEETS_M, way_in
from ecs_village.workbench.level.model.pieces import LISTS, Part, entry, long_form, piece, written_place
from ecs_village.workbench.level.model.state import Level, as_point

_PORCH_M = 16.0
"""Passages keep this far from the way out, which stands across its own."""


def passages_of(level: Level) -> list[list[Point]]:
    return [[as_point(at) for at in long_form(each)["through"]] for each in level.listed("passages")]


def if_sound(after: Level, before: Level) -> Level:
    """A cave with no way in would not load."""
    passages = [{"through": each} for each in passages_of(after)]
    layout = passages and Layout.model_validate({"start": after.in_layout("start"), "passages": passages})
    return after if layout and way_in(layout) is not None else before


def carve_room(level: Level, at: Point, radius: float = 13.0, joined: bool = True) -> Level:
    if not level.cave or len(rooms := level.listed("rooms")) >= MOST_OF_EACH:
        return level
    room = {"at": (middle := written_place(level, at)), "radius": round(clamp(radius, *ROOM_M), 1)}
    after = level.with_list("rooms", [*rooms, room])
    return add_passage(after, _way_to(level, as_point(middle))) if joined else after


def _way_to(level: Level, goal: Point) -> list[Point]:
    """From the nearest place that a passage is written to pass, so that it comes along when a room there is moved."""
    door = piece(level, Part("start"))
    assert door
    known = [at for through in passages_of(level) for at in through]
    away = [at for at in known if math.dist(at, door.at) >= _PORCH_M] or [
        max(known, key=lambda at: math.dist(at, door.at))
    ]
    begin = min(away, key=lambda at: math.dist(at, goal))
    if math.dist(begin, goal) < MEETS_M:
        return []
    middle, length = ((begin[0] + goal[0]) / 2, (begin[1] + goal[1]) / 2), math.dist(begin, goal)
    line = Shape(*middle, heading_to(begin, goal), 0.0, length / 2)
    if line.distance(*door.at) >= _PORCH_M - 2:
        return [begin, goal]
    side = -1.0 if line.local(*door.at)[0] > 0 else 1.0
    return [begin, to_world(door.at, line.heading, (side * (_PORCH_M + 4), 0.0)), goal]


def add_passage(level: Level, through: Sequence[Point], width: float = 9.0) -> Level:
    if not level.cave or len(passages := level.listed("passages")) >= MOST_OF_EACH:
        return level
    places = [written_place(level, at) for at in through[:MOST_PLACES]]
    places = places[:1] + [at for before, at in pairwise(places) if at != before]
    if len(places) < 2:
        return level
    width = round(clamp(width, *PASSAGE_M), 1)
    return level.with_list("passages", [*passages, places if width == 9 else {"through": places, "width": width}])


def add_pool(level: Level, at: Point, radius: float = 6.0) -> Level:
    if not level.cave or len(pools := level.listed("pools")) >= MOST_OF_EACH:
        return level
    return level.with_list(
        "pools", [*pools, {"at": written_place(level, at), "radius": round(clamp(radius, *POOL_M), 1)}]
    )


def resize(level: Level, part: Part, radius: float) -> Level:
    sizes = {"room": ("radius", 1, ROOM_M), "pool": ("radius", 1, POOL_M), "passage": ("width", 2, PASSAGE_M)}
    if part.kind not in sizes or not (written := entry(level, part)):
        return level
    (key, times, limits), entries = sizes[part.kind], level.listed(LISTS[part.kind])
    entries[part.index] = written | {key: round(clamp(radius * times, *limits), 1)}
    return level.with_list(LISTS[part.kind], entries)


def with_passages(level: Level, wanted: Sequence[Sequence[Point]]) -> Level:
    """One for each that there is. Those with too few places go, and those that are the same stay as written."""
    entries = []
    for written, was, through in zip(level.listed("passages"), passages_of(level), wanted, strict=True):
        places = [written_place(level, at) for at in through]
        if list(through) == was:
            entries.append(written)
        elif len(places) > 1:
            entries.append(written | {"through": places} if isinstance(written, dict) else places)
    return level.with_list("passages", entries)


def with_junction_moved(level: Level, was: Point, to: Point) -> Level:
    """Every passage that passes there comes along."""
    moved = [[to if math.dist(at, was) <= MEETS_M else at for at in each] for each in passages_of(level)]
    return with_passages(level, moved)


def move_start(level: Level, to: Point) -> Level:
    place = written_place(level, to)
    after = with_junction_moved(level, as_point(level.in_layout("start")), as_point(place))
    return if_sound(after.with_layout(start=place), level)


def move_passage(level: Level, part: Part, was: Point, to: Point) -> Level:
    passages, start = passages_of(level), as_point(level.in_layout("start"))
    if part.point is not None:
        if math.dist(was, start) <= MEETS_M:
            return move_start(level, to)
        passages[part.index][part.point] = to
    else:
        passages[part.index] = [(x + to[0] - was[0], z + to[1] - was[1]) for x, z in passages[part.index]]
    return if_sound(with_passages(level, passages), level)


def bend_passage(level: Level, part: Part, through: Point) -> Level:
    """Adds a place, which takes the number of the part's."""
    passages = passages_of(level)
    if part.point is None or len(passages[part.index]) >= MOST_PLACES:
        return level
    passages[part.index].insert(part.point, through)
    return if_sound(with_passages(level, passages), level)


def delete_passage(level: Level, part: Part) -> Level:
    passages = passages_of(level)
    kept = [at for index, at in enumerate(passages[part.index]) if part.point not in (None, index)]
    passages[part.index] = kept
    return if_sound(with_passages(level, passages), level)


def without_dead_end(level: Level, room: Point) -> Level:
    """Takes away the passage to a room that has gone, if it is the only one there."""
    passages = passages_of(level)
    there = [each for each in passages if any(math.dist(at, room) <= MEETS_M for at in each)]
    if len(there) != 1 or sum(math.dist(there[0][end], room) <= MEETS_M for end in (0, -1)) != 1:
        return level
    others = [at for each in passages if each is not there[0] for at in (each[0], each[-1])]
    if any(math.dist(at, other) <= MEETS_M for at in there[0][1:-1] for other in others):
        return level
    return if_sound(with_passages(level, [[] if each is there[0] else each for each in passages]), level)
