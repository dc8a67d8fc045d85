"""A district: the plan of one village of a town, and what is built of it for so many people."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema
from ecs_village.sim.goods import Goods, StorageBlock
from ecs_village.sim.scenarios.placed import Lane, Placed, Spot, beds_in, crowding_faults
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Length, Thing, ThingId
from ecs_village.sim.valley.landscape import Mix
from ecs_village.sim.villages import VillageBlock

_SETBACK_M = 3.3
"""From the middle of a street to the fronts of its buildings."""
_NARROWEST_GAP_M, _WIDEST_GAP_M = 1.9, 3.2
_ASKEW_DEG = 3.0
_Side = Annotated[float, Field(ge=40, le=300)]


class Row(Schema):
    """One side of a street. Its buildings face the street, in a different order in each district."""

    short = "lots"

    lots: tuple[ThingId, ...] = ()
    """Its buildings. With fewer people, those listed first are kept."""
    after_m: Annotated[float, Field(ge=0, le=300)] = 0.0
    """How far along the street it starts."""


class Street(Schema):
    """A straight lane with buildings along its sides."""

    start: Spot = Field(alias="from")
    """Where it begins."""
    to: Spot
    """Where it ends."""
    left: Row = Row()
    right: Row = Row()

    def faults(self, content: Content) -> Iterator[Fault]:
        for name, row in (("left", self.left), ("right", self.right)):
            needed = row.after_m + sum(_size(content, lot)[0] + _NARROWEST_GAP_M for lot in row.lots)
            if needed >= (length := math.dist(self.start, self.to)):
                yield Fault((name,), f"this row needs more than {needed:.0f} m, and the street is {length:.0f} m long")


class Pond(Schema):
    """A round patch of water."""

    at: Spot
    """Its middle."""
    radius: Length


class Grove(Pond):
    """Trees, rocks or bushes."""

    things: Mix
    """What to choose from, each with a weight."""
    count: Annotated[int, Field(ge=1, le=40)]


class District(Schema):
    """Places are metres to the right of its middle, and ahead of it. Put its centre in the middle."""

    people: Annotated[int, Field(ge=2, le=1000)]
    """The most who live in one, and the town's population unless another is asked for."""
    size: tuple[_Side, _Side]
    """Its metres across and along."""
    things: tuple[Placed, ...]
    """What stands in it besides the streets. One must be a village's centre."""
    streets: tuple[Street, ...]
    lamp: ThingId | None = None
    """Stands along the streets."""
    lanes: tuple[Lane, ...] = ()
    groves: tuple[Grove, ...] = ()
    ponds: tuple[Pond, ...] = ()
    stock: Goods = Field(default_factory=dict)
    """Shared between its stores. This, and the centre's targets, shrink with the population."""
    only_with: dict[ThingId, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    """The fewest people for whom a thing is built at all."""

    def lots(self) -> list[str]:
        return [lot for street in self.streets for row in (street.left, street.right) for lot in row.lots]

    def faults(self, content: Content) -> Iterator[Fault]:
        yield from crowding_faults(self.things)
        if sum(bool(content.get(Thing, each.thing).block(VillageBlock)) * each.count for each in self.things) != 1:
            yield Fault(("things",), 'a district needs one centre: a thing with a "village" block')
        if (beds := sum(beds_in(content, lot) for lot in self.lots())) < self.people:
            yield Fault(("people",), f"the homes along the streets have only {beds} beds")


def _size(content: Content, thing: str) -> tuple[float, float]:
    outline = content.get(Thing, thing).outline((0.0, 0.0), 0.0)
    return 2 * (outline.half_width + outline.radius), 2 * (outline.half_depth + outline.radius)


def build(content: Content, district: District, people: int, rng: np.random.Generator) -> list[Placed]:
    """Everything that stands in a district of so many people."""
    share = people / district.people
    things = [each for each in district.things if people >= district.only_with.get(each.thing, 1)]
    for (street, side), lots in _choose_lots(content, district, people).items():
        things += _line_up(content, district, district.streets[street], side, lots, rng)
    stores = [each for each in things if content.get(Thing, each.thing).block(StorageBlock)]
    holds = {good: math.ceil(count * share / max(1, len(stores))) for good, count in district.stock.items()}
    homeless = people
    for index, placed in enumerate(things):
        residents = min(homeless, beds_in(content, placed.thing)) if placed.count == 1 else 0
        homeless -= residents
        things[index] = placed.model_copy(
            update={
                "residents": residents,
                "holds": {**holds, **placed.holds} if placed in stores else placed.holds,
                "targets": {good: math.ceil(count * share) for good, count in placed.targets.items()},
            }
        )
    return things


def _choose_lots(content: Content, district: District, people: int) -> dict[tuple[int, int], list[str]]:
    """By street and side. Those listed first are kept: a share of each sort, and homes with no bed to spare."""
    everything = Counter(district.lots())
    homes = sorted((lot for lot in everything if beds_in(content, lot)), key=lambda lot: -beds_in(content, lot))
    smallest = beds_in(content, homes[-1])
    kept, homeless = Counter[str](), people
    rows: dict[tuple[int, int], list[str]] = {}
    for index, street in enumerate(district.streets):
        for side, row in ((-1, street.left), (1, street.right)):
            lots = rows[index, side] = []
            for lot in row.lots:
                if lot not in homes:
                    enough = kept[lot] * district.people >= everything[lot] * people
                    if not enough and people >= district.only_with.get(lot, 1):
                        kept[lot] += 1
                        lots.append(lot)
                elif homeless > 0:
                    choices = (lot, *homes[homes.index(lot) :], *reversed(homes))
                    left = ((home, homeless - beds_in(content, home)) for home in choices)
                    lots.append(next((home for home, rest in left if rest == 0 or rest >= smallest), homes[-1]))
                    homeless -= beds_in(content, lots[-1])
    return rows


def _line_up(
    content: Content, district: District, street: Street, side: int, lots: list[str], rng: np.random.Generator
) -> Iterator[Placed]:
    length = math.dist(street.start, street.to)
    right, ahead = ((end - start) / length for start, end in zip(street.start, street.to, strict=True))
    facing = math.degrees(math.atan2(right, ahead)) - 90 * side

    def at(along_m: float, out_m: float) -> tuple[float, float]:
        out_m *= side
        return street.start[0] + right * along_m + ahead * out_m, street.start[1] + ahead * along_m - right * out_m

    along = (street.left if side < 0 else street.right).after_m
    gap = min(_WIDEST_GAP_M, (length - along - sum(_size(content, lot)[0] for lot in lots)) / max(1, len(lots)))
    for index, pick in enumerate(rng.permutation(len(lots)).tolist()):
        lot, (width, depth) = lots[pick], _size(content, lots[pick])
        if district.lamp and index % 4 == 1 + side:
            yield Placed.model_construct(thing=district.lamp, at=at(along, 1.8))
        # What changes by itself, as a field does, starts anywhere in its round.
        states = states_of(content.get(Thing, lot))
        turning = any(phase.next for phase in states.values())
        yield Placed.model_construct(
            thing=lot,
            at=at(along + (gap + width) / 2, _SETBACK_M + depth / 2 + rng.uniform(0, 0.8)),
            facing=facing + rng.uniform(-_ASKEW_DEG, _ASKEW_DEG),
            state=list(states)[rng.integers(len(states))] if turning else None,
        )
        along += width + gap
