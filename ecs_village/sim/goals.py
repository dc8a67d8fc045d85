"""Goals: a building that a player has pinned, and what is still missing for it."""

from dataclasses import dataclass

from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.buildings.commands import BuildingPlaced
from ecs_village.sim.goods import shortfall
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.things import ThingId
from ecs_village.sim.world import Command, Reason, System, World, command


@component
@dataclass(slots=True)
class Goal:
    thing: ThingId


@command
@dataclass(frozen=True, slots=True)
class PinGoal(Command):
    thing: str | None
    """None unpins."""

    def check(self, world: World) -> Reason | None:
        return None if self.thing is None or buildable_block(world.content, self.thing) else Reason("cannot")

    def apply(self, world: World) -> None:
        if self.thing is None:
            world.remove(self.player, Goal)
        else:
            world.add(self.player, Goal(self.thing))


@dataclass(frozen=True, slots=True)
class Errand:
    """The next thing to fetch towards a building, and the nearest thing that gives it, if any does."""

    good: str
    count: int
    source: str | None
    place: Point | None


def next_errand(world: World, player: Entity, thing_id: str) -> Errand | None:
    """None once the player has all that it costs."""
    block = buildable_block(world.content, thing_id)
    for good, count in shortfall(world, player, block.cost if block else {}).items():
        return Errand(good, count, *(nearest_source(world, player, good) or (None, None)))
    return None


class GoalSystem(System):
    def process(self, world: World) -> None:
        for placed in world.happened(BuildingPlaced):
            if world.find(placed.player, Goal) == Goal(placed.thing):
                world.remove(placed.player, Goal)
