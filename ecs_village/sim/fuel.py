"""Fuel: a fire burns what it is brought, during its hours, and goes out without."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Seconds, TimeOfDay
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.daylight import hour, is_between
from ecs_village.sim.goods import GoodId, contents, use_up
from ecs_village.sim.states import enter_state, is_in_state, states_of
from ecs_village.sim.things import Block, block_of, definition
from ecs_village.sim.wants import Wants
from ecs_village.sim.world import System, World

_LOOKS_EVERY_S = 5.0


class FuelBlock(Block):
    """Makes it burn a good. The thing is in its first state while out, and in its second while it burns."""

    key = "fuel"
    needs = ("states",)

    good: GoodId
    """What it burns."""
    holds: Annotated[int, Field(ge=1, le=1000)] = 4
    """How many of them it wants to have."""
    burns_for: Annotated[Seconds, Field(gt=0)] = 60.0
    """Each piece."""
    hours: tuple[TimeOfDay, TimeOfDay] | None = None
    """When it is lit: from and until."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Fuelled())
        world.wake(entity, Fuelled, world.tick + 1)


@component
@dataclass(slots=True)
class Fuelled:
    pass


class FuelSystem(System):
    def process(self, world: World) -> None:
        for fire, _ in world.due(Fuelled):
            block, burns = block_of(world, fire, FuelBlock), False
            if not world.find(fire, ConstructionStage):
                if not world.find(fire, Wants):
                    world.add(fire, Wants({block.good: block.holds}))
                burns = block.good in contents(world, fire) and is_between(hour(world), block.hours)
            if burns:
                use_up(world, fire, {block.good: 1})
            state = list(states_of(definition(world, fire)))[:2][-1 if burns else 0]
            if not is_in_state(world, fire, (state,)):
                enter_state(world, fire, state)
            world.wake(fire, Fuelled, world.tick + ticks(block.burns_for if burns else _LOOKS_EVERY_S))
