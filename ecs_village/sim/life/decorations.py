"""Decorations: things that people are glad to live beside."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.obstacles import fixed_near
from ecs_village.sim.things import Block, Position, block_of
from ecs_village.sim.world import World


class DecorationBlock(Block):
    """Makes villagers happier."""

    key, short = "decoration", "charm"

    charm: Annotated[float, Field(ge=0, le=100)] = 1.0
    """For those who live near it. A flower bed has 1."""
    pride: Annotated[float, Field(ge=0, le=100)] = 0.0
    """The same for everyone in the village."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Decoration())


@component
@dataclass(slots=True)
class Decoration:
    pass


def _finished(world: World, things: list[Entity]) -> list[DecorationBlock]:
    shown = (each for each in things if world.find(each, Decoration) and not world.find(each, ConstructionStage))
    return [block_of(world, each, DecorationBlock) for each in shown]


def charm_round(world: World, home: Entity, within_m: float) -> float:
    def add_up() -> float:
        at = world.get(home, Position)
        return sum(each.charm for each in _finished(world, fixed_near(world, at.area, at.x, at.z, within_m)))

    stamp = world.revision(Decoration), world.revision(ConstructionStage)
    return world.derived((Decoration, home, within_m), stamp, add_up)


def pride_in(world: World, things: list[Entity]) -> float:
    return sum((each.pride for each in _finished(world, things)), 0.0)
