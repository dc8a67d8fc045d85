"""Villagers: the people who count towards the population."""

from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.things import Block
from ecs_village.sim.world import World


class VillagerBlock(Block):
    key = "villager"
    needs = ("body",)

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Villager())


@component
@dataclass(slots=True)
class Villager:
    pass


def population(world: World) -> int:
    return len(world.each(Villager))
