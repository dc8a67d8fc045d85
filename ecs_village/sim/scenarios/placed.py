"""What a scenario sets down: things and lanes."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point
from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Schema
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.goods import GoodId, Goods, StorageBlock
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.loot.tables import LootId
from ecs_village.sim.loot.treasure import Amount
from ecs_village.sim.plans.steps import Name
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Length, Thing, ThingId
from ecs_village.sim.villages import VillageBlock

MOST_PLACED = 5_000
_Metres = Annotated[float, Field(ge=-2000, le=2000)]
Spot = tuple[_Metres, _Metres]


class Placed(Schema):
    """A thing, and where it is put."""

    thing: ThingId
    at: Spot
    """Metres to the right of the landscape's start, and ahead of it."""
    facing: float = 0.0
    """Degrees to the right of straight ahead."""
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    step: Spot = (0.0, 0.0)
    """From one of the `count` to the next."""
    amount: Amount = 1
    """For a good: how much of it lies there."""
    stage: Annotated[int, Field(ge=1)] | None = None
    """Leaves a building unfinished, at the start of this stage."""
    holds: Goods = Field(default_factory=dict)
    """The goods that it starts with."""
    wears: Annotated[tuple[ThingId, ...], Field(max_length=30)] = ()
    """For a rider: items of the commonest rarity. Those with no free slot go into the bag."""
    state: Name | None = None
    """One of the thing's `states`, in place of its first."""
    residents: Annotated[int, Field(ge=0, le=1000)] = 0
    """For a home: how many of the scenario's `villager` live there, and start at its door."""
    targets: dict[GoodId, Annotated[int, Field(ge=0, le=1_000_000)]] = Field(default_factory=dict)
    """For a village's centre: its stock targets."""

    def spots(self) -> list[Point]:
        return [(self.at[0] + self.step[0] * copy, self.at[1] + self.step[1] * copy) for copy in range(self.count)]

    def faults(self, content: Content) -> Iterator[Fault]:
        thing = content.get(Thing, self.thing)
        construction = thing.block(ConstructionBlock) if thing.block(BuildableBlock) else None
        if self.stage and self.stage > (stages := len(construction.stages) if construction else 0):
            yield Fault(("stage",), f'"{self.thing}" is built in {stages} stages')
        if self.holds and not (thing.block(StorageBlock) or thing.block(BodyBlock)):
            yield Fault(("holds",), f'"{self.thing}" has no "storage" block, so nobody could use what it holds')
        if self.wears and not thing.block(RiderBlock):
            yield Fault(("wears",), f'"{self.thing}" has no "rider" block, so it has no bag')
        for index, item in enumerate(self.wears):
            if not content.get(Thing, item).block(ItemBlock):
                yield Fault(("wears", index), f'"{item}" has no "item" block')
        if self.state and self.state not in (states := states_of(thing)):
            yield Fault(("state",), f'"{self.thing}" has no state "{self.state}"{suggestion(self.state, states)}')
        if self.residents > (beds := 0 if self.stage else beds_in(content, self.thing)):
            yield Fault(("residents",), f'"{self.thing}" has {beds} beds')
        if self.targets and not thing.block(VillageBlock):
            yield Fault(("targets",), f'"{self.thing}" is not the centre of a village')


def crowding_faults(things: tuple[Placed, ...]) -> Iterator[Fault]:
    if (count := sum(each.count * (1 + each.residents) for each in things)) > MOST_PLACED:
        message = f"this sets down {count:,} things and people, and the limit is {MOST_PLACED:,}"
        yield Fault(("things",), message, past_limit=True)


def beds_in(content: Content, thing: str) -> int:
    block = content.get(Thing, thing).block(HomeBlock)
    return block.beds if block else 0


class Treasure(Schema):
    """A spot where each new game has whatever a loot table draws."""

    table: LootId
    """The first thing that it draws is on the spot, and the rest stand round it."""
    at: Spot
    """Metres to the right of the landscape's start, and ahead of it."""
    facing: float = 0.0
    """Degrees to the right of straight ahead."""


class Lane(Schema):
    """A path on the ground."""

    short = "through"

    through: Annotated[tuple[Spot, ...], Field(min_length=2)]
    """The places that it passes, in order."""
    width: Length = 2.4
