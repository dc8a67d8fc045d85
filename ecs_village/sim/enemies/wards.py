"""Wards: the lamps and fires that creatures of the night keep away from."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.obstacles import fixed_index
from ecs_village.sim.plans.steps import Name
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Block, block_of
from ecs_village.sim.world import World

_WIDEST_M = 20.0


class WardBlock(Block):
    """Whatever comes out of a `den` stays away, and leaves alone whoever is this near."""

    key, short = "ward", "within"

    within: Annotated[float, Field(gt=0, le=_WIDEST_M)] = 10.0
    """Metres."""
    state: tuple[Name, ...] = ()
    """Only in one of these `states`."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Ward())


@component
@dataclass(slots=True)
class Ward:
    pass


def ward_over(world: World, area: Entity, place: Point) -> Entity | None:
    for entity, _ in fixed_index(world, area).near(*place, _WIDEST_M):
        if world.has(entity, Ward) and not world.has(entity, ConstructionStage):
            block = block_of(world, entity, WardBlock)
            lit = not block.state or is_in_state(world, entity, block.state)
            if lit and math.dist(place, place_of(world, entity)) <= block.within:
                return entity
    return None
