"""The parts of a level that can be selected, and where they are in the world."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from ecs_village.core.geometry import Point, clamp
from ecs_village.packs.schema import Schema
from ecs_village.sim.caves.layout import HALF_M, CaveTreasure, Furnishing, Passage, Pool, Room
from ecs_village.sim.caves.paths import MEETS_M
from ecs_village.sim.loot.tables import LootTable
from ecs_village.sim.scenarios.placed import Placed, Treasure
from ecs_village.sim.things import Thing
from ecs_village.workbench.documents.values import UNSET
from ecs_village.workbench.level.model.state import Entry, Level, as_point, rounded

PartKind = Literal["start", "thing", "treasure", "room", "pool", "passage"]
LISTS = {"thing": "things", "treasure": "treasure", "room": "rooms", "pool": "pools", "passage": "passages"}
_IN_A_VALLEY: dict[str, type[Schema]] = {"thing": Placed, "treasure": Treasure}
_IN_A_CAVE: dict[str, type[Schema]] = {
    "thing": Furnishing,
    "treasure": CaveTreasure,
    "room": Room,
    "pool": Pool,
    "passage": Passage,
}


@dataclass(frozen=True, slots=True)
class Part:
    kind: PartKind
    index: int = 0
    point: int | None = None
    """One of a passage's places; None for all of it."""


@dataclass(frozen=True, slots=True)
class Piece:
    part: Part
    at: Point
    heading: float = 0.0
    what: str = ""
    """The id of its thing or loot table."""
    radius: float = 0.0
    """Of a room or a pool, or half a passage's width."""
    through: tuple[Point, ...] = ()
    """A passage's places, or those of every copy of a thing."""


def kinds_in(level: Level) -> dict[str, type[Schema]]:
    return _IN_A_CAVE if level.cave else _IN_A_VALLEY


def entry_schema(level: Level, part: Part) -> type[Schema]:
    return Placed if part.kind == "start" else kinds_in(level)[part.kind]


def entry(level: Level, part: Part) -> Entry:
    """Its line as written, in the long form; empty if there is no such part. The start's is the player's."""
    if part.kind == "start":
        return {**level.under["player"], **level.scenario.get("player", {})}
    entries = level.listed(LISTS[part.kind]) if part.kind in kinds_in(level) else []
    return long_form(entries[part.index]) if 0 <= part.index < len(entries) else {}


def long_form(written: Any) -> Entry:
    return dict(written) if isinstance(written, dict) else {"through": written}


def last(level: Level, kind: PartKind) -> Part:
    return Part(kind, len(level.listed(LISTS[kind])) - 1) if kind in LISTS else Part(kind)


def parts(level: Level) -> list[Piece]:
    found = [_start(level)]
    for kind in kinds_in(level):
        entries = enumerate(level.listed(LISTS[kind]))
        found += [_piece(level, Part(kind, index), long_form(each)) for index, each in entries]  # type: ignore[arg-type]
    return found


def piece(level: Level, part: Part) -> Piece | None:
    if part.kind == "start":
        return _start(level)
    written = entry(level, part)
    if not written or (part.kind == "passage" and not 0 <= (part.point or 0) < len(written["through"])):
        return None
    return _piece(level, part, written)


def _start(level: Level) -> Piece:
    player = _piece(level, Part("start"), entry(level, Part("start")))
    if not level.cave:
        return player
    at, heading = as_point(level.in_layout("start")), 0.0
    for passage in level.listed("passages")[::-1]:
        through = [as_point(each) for each in long_form(passage)["through"]]
        for end, following in ((through[-1], through[-2]), (through[0], through[1])):
            if math.dist(end, at) <= MEETS_M:
                heading = math.atan2(following[0] - end[0], following[1] - end[1])
    return Piece(player.part, at, heading, player.what, through=(at,))


def _piece(level: Level, part: Part, written: Entry) -> Piece:
    written = {key: each for key, each in written.items() if each != UNSET}

    def value(key: str) -> Any:
        return written.get(key, entry_schema(level, part).model_fields[key].default)

    if part.kind == "passage":
        through = tuple(map(as_point, written["through"]))
        at = through[len(through) // 2 if part.point is None else part.point]
        return Piece(part, at, radius=float(value("width")) / 2, through=through)
    if part.kind in ("room", "pool"):
        return Piece(part, as_point(written["at"]), radius=float(value("radius")))
    what = level.full_id(*((LootTable, written["table"]) if part.kind == "treasure" else (Thing, written["thing"])))
    facing = float(written.get("facing") or 0.0)
    if level.cave:
        return Piece(part, at := as_point(written["at"]), math.radians(facing), what, through=(at,))
    through = tuple(map(level.origin.place, spots_of(written)))
    return Piece(part, through[0], level.origin.heading(facing), what, through=through)


def spots_of(written: Entry) -> list[Point]:
    (x, y), (dx, dy) = as_point(written["at"]), as_point(written.get("step", (0, 0)))
    return [(x + dx * copy, y + dy * copy) for copy in range(int(clamp(written.get("count", 1), 1, 1000)))]


def written_place(level: Level, at: Point) -> list[float]:
    """The nearest that is on the map."""
    if level.cave:
        return rounded((clamp(at[0], -HALF_M, HALF_M), clamp(at[1], -HALF_M, HALF_M)))
    right, ahead = level.origin.spot(at)
    share = min(1.0, (min(level.landscape.size_m / 2, 2000) - 0.1) / max(math.hypot(right, ahead), 1e-9))
    return rounded((right * share, ahead * share))


def written_facing(level: Level, heading: float) -> float:
    return round((math.degrees(heading) if level.cave else level.origin.facing(heading)) % 360, 1)
