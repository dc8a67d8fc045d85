"""Homes: beds, and who sleeps in them."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.things import Block, block_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import World


class HomeBlock(Block):
    """Villagers live in it."""

    key, short = "home", "beds"

    beds: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many can."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Home())


@component
@dataclass(slots=True)
class Home:
    residents: list[Entity] = field(default_factory=list)


def residents(world: World, building: Entity) -> list[Entity]:
    home = world.find(building, Home)
    return [each for each in home.residents if home_of(world, each) == building] if home else []


def home_of(world: World, entity: Entity) -> Entity | None:
    villager = world.find(entity, Villager)
    return villager.home if villager and villager.home and world.exists(villager.home) else None


def beds(world: World, building: Entity) -> int:
    ready = world.find(building, Home) and not world.find(building, ConstructionStage)
    return block_of(world, building, HomeBlock).beds if ready else 0


def free_beds(world: World, building: Entity) -> int:
    return beds(world, building) - len(residents(world, building))


def move_in(world: World, entity: Entity, building: Entity) -> None:
    world.get(building, Home).residents = [*(each for each in residents(world, building) if each != entity), entity]
    world.get(entity, Villager).home = building


def mend_homes(world: World, returned: set[Entity]) -> None:
    """A home that has been away has its residents back. Whoever there is no bed for is left to find another."""
    for building, home in world.each(Home):
        for who in home.residents if building in returned else ():
            if villager := world.find(who, Villager):
                villager.home = building
    for who, villager in world.each(Villager):
        if not world.has(villager.home or 0, Home):
            villager.home = None
        elif villager.home and who not in residents(world, villager.home):
            move_in(world, who, villager.home)
    for building, _ in world.each(Home):
        for who in residents(world, building)[beds(world, building) :]:
            world.get(who, Villager).home = None
