"""Loot tables: what a pack writes in `loot/`, and drawing from one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Ref, Schema
from ecs_village.sim.gear.making import by_weight, dice
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Thing, ThingId
from ecs_village.sim.world import World

LootId = Annotated[str, Ref("loot")]
_Whole = Annotated[int, Field(ge=0, le=10_000)]
Span = _Whole | tuple[_Whole, _Whole]
Boost = Annotated[float, Field(ge=-0.9, le=20)]

MOST_FINDS = 60
"""From one draw. A heap of one good counts once."""
_DEEPEST = 12


def _ends(span: Span) -> tuple[int, int]:
    return span if isinstance(span, tuple) else (span, span)


def _check_order(name: str, span: Span) -> None:
    if _ends(span)[0] > _ends(span)[1]:
        raise ValueError(f'"{name}" gives the least first, and then the most')


class Entry(Schema):
    """A thing of any kind, or another table. With neither, it is a chance of nothing."""

    short = "thing"

    thing: ThingId | None = None
    table: LootId | None = None
    """Another table, to draw from in place of a `thing`."""
    count: Span = 1
    """How many of the thing, or how many draws from the table: one number, or the least and the most."""
    weight: Positive = 1.0
    """Its chance, against the other `entries`."""
    boost: Boost = 0.0
    """Makes gear rarer. Boosts add up through nested tables."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.thing and self.table:
            raise ValueError('give a "thing" or a "table", not both')
        _check_order("count", self.count)
        return self

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.thing and content.get(Thing, self.thing).block(RiderBlock):
            yield Fault(("thing",), 'a thing with a "rider" block is a player, and cannot be found')


Entries = Annotated[tuple[Entry, ...], Field(max_length=200)]


class LootTable(Schema):
    """What a chest, a foe or a trader has, drawn by chance."""

    always: Entries = ()
    """Each of these is given."""
    entries: Entries = ()
    """One of these is drawn for each roll."""
    rolls: Span = 1
    """How many draws are made: one number, or the least and the most."""
    boost: Boost = 0.0
    """Added to that of every entry."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        _check_order("rolls", self.rolls)
        return self

    def faults(self, content: Content) -> Iterator[Fault]:
        if not self.always and not self.entries:
            yield Fault((), 'a loot table needs "entries", "always" or both')
        for key in ("always", "entries"):
            for index, entry in enumerate(getattr(self, key)):
                if entry.table and (way := _way_back(content, self, entry.table)):
                    yield Fault((key, index, "table"), f"this table would hold itself: {' > '.join([way[-1], *way])}")
                    return
        yield from _size_faults((), _Sizes(content).of_table(self, 0))


def _way_back(content: Content, home: LootTable, first: str) -> list[str] | None:
    ways, seen = [[first]], {first}
    for way in ways:
        if (table := content.get(LootTable, way[-1])) is home:
            return way
        for entry in (*table.always, *table.entries):
            if entry.table and entry.table not in seen:
                seen.add(entry.table)
                ways.append([*way, entry.table])
    return None


class _Sizes:
    """The most finds that a draw can give. A chance of nothing counts, since drawing it takes as long."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._known: dict[str, int] = {}

    def of_table(self, table: LootTable, depth: int) -> int:
        drawn = max((self.of_entry(entry, depth) for entry in table.entries), default=0)
        return sum(self.of_entry(entry, depth) for entry in table.always) + drawn * _ends(table.rolls)[1]

    def of_entry(self, entry: Entry, depth: int) -> int:
        if not entry.table:
            is_one = not entry.thing or self._content.get(Thing, entry.thing).block(GoodBlock)
            return 1 if is_one else _ends(entry.count)[1]
        if entry.table not in self._known:
            self._known[entry.table] = 0  # a table that holds itself has its own fault
            table = self._content.get(LootTable, entry.table)
            self._known[entry.table] = self.of_table(table, depth + 1) if depth < _DEEPEST else MOST_FINDS + 1
        return max(1, self._known[entry.table]) * _ends(entry.count)[1]


def _size_faults(path: tuple[str, ...], most: int) -> Iterator[Fault]:
    if most > MOST_FINDS:
        yield Fault(path, f"this could give over {MOST_FINDS} things at once, or nests over {_DEEPEST} tables deep")


def entries_faults(content: Content, key: str, entries: Iterable[Entry]) -> Iterator[Fault]:
    sizes = _Sizes(content)
    return _size_faults((key,), sum(sizes.of_entry(entry, 0) for entry in entries))


@dataclass(frozen=True, slots=True)
class Find:
    thing: str
    count: int = 1
    boost: float = 0.0


def _roll(world: World, span: Span) -> int:
    least, most = _ends(span)
    return int(dice(world).integers(least, most + 1))


def draw(world: World, table_id: str, boost: float = 0.0, luck: float = 0.0) -> list[Find]:
    """Luck is a boost that also makes nothing less likely."""
    table = world.content.get(LootTable, table_id)
    weights = [entry.weight / (1 if entry.thing or entry.table else max(0.1, 1 + luck)) for entry in table.entries]
    drawn = [table.entries[by_weight(world, weights)] for _ in range(_roll(world, table.rolls) if weights else 0)]
    return draw_each(world, (*table.always, *drawn), boost + table.boost, luck)


def draw_each(world: World, entries: Iterable[Entry], boost: float = 0.0, luck: float = 0.0) -> list[Find]:
    finds = []
    for entry in entries:
        count = _roll(world, entry.count)
        if entry.table:
            finds += [find for _ in range(count) for find in draw(world, entry.table, boost + entry.boost, luck)]
        elif entry.thing and count:
            finds.append(Find(entry.thing, count, boost + entry.boost + luck))
    return finds
