"""Herds: a place in the wild that keeps up its number of animals."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import GOLDEN_ANGLE, to_world
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Seconds
from ecs_village.sim.areas import on_ground
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.minds.thinking import MindBlock, Thinking
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.plans.steps import HOME
from ecs_village.sim.things import Block, Position, Thing, ThingId, block_of, spawn
from ecs_village.sim.world import System, World


class HerdBlock(Block):
    """Keeps a herd of creatures round it."""

    key = "herd"

    of: ThingId
    """The creature."""
    count: Annotated[int, Field(ge=1, le=50)] = 5
    recovers_every: Annotated[Seconds, Field(ge=1)] = 180.0
    """One that was lost is replaced this often."""

    def faults(self, content: Content) -> Iterator[Fault]:
        thing = content.get(Thing, self.of)
        if not (thing.block(BodyBlock) and thing.block(MindBlock)):
            yield Fault(("of",), 'a herd is made of something with a "body" and a "mind"')

    def attach(self, world: World, entity: Entity) -> None:
        # The animals come a tick later, once whatever else is being put there stands.
        world.add(entity, Herd())
        world.wake(entity, Herd, world.tick + 1)


@component
@dataclass(slots=True)
class Herd:
    members: list[Entity] = field(default_factory=list)
    """It may name some that have fallen or gone."""
    born: int = 0


def herd_of(world: World, entity: Entity) -> list[Entity]:
    """Itself included."""
    thinking = world.find(entity, Thinking)
    herd = world.find(thinking.variables[HOME], Herd) if thinking else None
    return herd.members if herd else [entity]


def _add_one(world: World, entity: Entity, herd: Herd, block: HerdBlock) -> None:
    at, radius = world.get(entity, Position), world.content.get(Thing, block.of).radius
    herd.born += 1
    near = to_world((at.x, at.z), herd.born * GOLDEN_ANGLE, (0.0, 4 * radius * math.sqrt(1 + herd.born % block.count)))
    if place := free_spot(world, at.area, near, radius + 0.1):
        heading = world.random["minds"].random() * math.tau
        animal = spawn(world, block.of, on_ground(world, at.area, place, heading))
        thinking = world.get(animal, Thinking)
        thinking.haunt, thinking.variables[HOME] = (at.x, at.z), entity
        herd.members.append(animal)


class HerdSystem(System):
    def process(self, world: World) -> None:
        for entity, herd in world.due(Herd):
            block = block_of(world, entity, HerdBlock)
            herd.members = [each for each in herd.members if world.find(each, Thinking)]
            for _ in range(min(1, block.count - len(herd.members)) if herd.born else block.count):
                _add_one(world, entity, herd, block)
            world.wake(entity, Herd, world.tick + ticks(block.recovers_every))
