"""Errands: plans that a villager is sent on, and does not choose."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Schema
from ecs_village.sim.homes import home_of
from ecs_village.sim.plans.running import Running, on_plan_end, start_plan
from ecs_village.sim.plans.steps import HERE, HOME, Path, Steps
from ecs_village.sim.world import Reason, World


class Errand(Schema):
    """Something that a villager is sent to do. In its steps, `here` is the centre of the village."""

    doing: Annotated[str, Field(max_length=80), Prose()] = ""
    """Follows "is", as in "moving in"."""
    steps: Steps = ()


@component
@dataclass(slots=True)
class OnErrand:
    doing: str


def send(world: World, who: Entity, errand: Errand, address: Path, village: Entity, **variables: Entity) -> None:
    """`address` is where the errand is written."""
    start_plan(world, who, (*address, "steps"), {HERE: village, HOME: home_of(world, who) or 0, **variables})
    world.add(who, OnErrand(errand.doing))


def errand_of(world: World, who: Entity) -> str | None:
    errand = world.find(who, OnErrand)
    return errand.doing if errand else None


@on_plan_end
def _errand_over(world: World, who: Entity, running: Running, why: Reason | None) -> None:
    world.remove(who, OnErrand)
