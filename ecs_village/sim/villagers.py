"""Villagers: who they are, what they are good at and where they sleep."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Ref, Schema
from ecs_village.sim.bodies import Body, BodyBlock, model_of
from ecs_village.sim.desires import awaken
from ecs_village.sim.things import Block, ModelId, definition
from ecs_village.sim.world import World

TradeId = Annotated[str, Ref("trades")]
_Names = tuple[Annotated[str, Field(min_length=1, max_length=24)], ...]
_LEARNING = 0.02
"""The share of what is left to learn that one job teaches."""


class Trade(Schema):
    """A kind of work that a villager can take up."""

    short = "name"

    name: Annotated[str, Prose()]
    """Of one who does it, such as "Baker"."""
    apprenticed: bool = False
    """Only those who have taken it up can do its work. The village appoints one when it needs to."""


class VillagerBlock(Block):
    """Gives it desires and a name."""

    key = "villager"
    needs = ("body",)

    names: _Names = ()
    """Each villager is given one of these."""
    names_for: dict[ModelId, _Names] = Field(default_factory=dict)
    """In place of `names`, for those who are drawn with this model."""

    def attach(self, world: World, entity: Entity) -> None:
        thing, random = definition(world, entity), world.random["villagers"]
        model = model_of(thing, thing.block(BodyBlock) or BodyBlock(), world.get(entity, Body).looks)
        names = self.names_for.get(model) or self.names or (thing.name,)
        taken = {villager.name for _, villager in world.each(Villager)} if population(world) < 200 else set()
        free = [name for name in names if name not in taken] or names
        trades = [each for each, trade in world.content.all(Trade).items() if not trade.apprenticed]
        talents = {trades[int(random.integers(len(trades)))]: 0.3} if trades else {}
        world.add(entity, Villager(free[int(random.integers(len(free)))], talents))
        awaken(world, entity)


@component
@dataclass(slots=True)
class Villager:
    name: str
    skills: dict[TradeId, float] = field(default_factory=dict)
    """From 0 to 1."""
    trade: TradeId | None = None
    """What they have been appointed or assigned to. Without one they turn their hand to anything."""
    assigned: bool = False
    """Whether a player chose the trade."""
    home: Entity | None = None
    work_rate: float = 1.0
    """What happiness makes of their pace."""


def population(world: World) -> int:
    return world.count(Villager)


def calling(villager: Villager) -> str | None:
    """The trade that they are known by."""
    return villager.trade or max(villager.skills, key=villager.skills.__getitem__, default=None)


def practise(villager: Villager, trade: str) -> None:
    skill = villager.skills.get(trade, 0.0)
    villager.skills[trade] = skill + (1 - skill) * _LEARNING
