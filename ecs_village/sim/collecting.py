"""Collectibles: things that are picked up, or passed through, by riding over them."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.goods import Goods, award
from ecs_village.sim.obstacles import fixed_index
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Block, Identity, Position, block_of
from ecs_village.sim.work import finish_work_on
from ecs_village.sim.world import System, World

_LONGEST_REACH_M = 8.0


class CollectibleBlock(Block):
    """A rider picks it up by passing near."""

    key = "collectible"

    reach: Annotated[float, Field(ge=0.5, le=_LONGEST_REACH_M)] = 2.5
    """How near a rider must pass."""
    floats: bool = True
    """Whether it bobs and turns in the air."""
    gives: Goods = Field(default_factory=dict)
    """The goods that the rider gets."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Collectible())


@component
@dataclass(slots=True)
class Collectible:
    owner: Entity = 0
    """The quest or ride that put it there."""
    ready: bool = True
    """False for one whose turn has not come, such as a later gate."""


@dataclass(frozen=True, slots=True)
class Collected(Event):
    player: Entity
    collected: Entity
    """It is gone by now."""
    thing: str
    at: Position
    owner: Entity


class CollectSystem(System):
    def process(self, world: World) -> None:
        for player, _ in world.each(Rider) if world.count(Collectible) else ():
            at = world.get(player, Position)
            for entity, _ in fixed_index(world, at.area).near(at.x, at.z, _LONGEST_REACH_M):
                if (collectible := world.find(entity, Collectible)) and collectible.ready:
                    there, block = world.get(entity, Position), block_of(world, entity, CollectibleBlock)
                    if math.dist((at.x, at.z), (there.x, there.z)) <= block.reach:
                        thing = world.get(entity, Identity).thing
                        award(world, player, block.gives)
                        finish_work_on(world, entity)
                        world.delete(entity)
                        world.emit(Collected(player, entity, thing, there, collectible.owner))
