"""What objects desire: a site its logs, a fire its fuel, a workshop its next inputs."""

from collections.abc import Mapping
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.goods import GoodId, contents, move
from ecs_village.sim.world import World


@component
@dataclass(slots=True)
class Wants:
    goods: dict[GoodId, int]
    """How many it would like to hold."""
    keeps: bool = True
    """Whether what it has been given is beyond everyone else's reach. A workshop gives way to a real need."""


@dataclass(frozen=True, slots=True)
class Supplied(Event):
    entity: Entity


def lacking(world: World, entity: Entity) -> dict[str, int]:
    wants, held = world.find(entity, Wants), contents(world, entity)
    pairs = wants.goods.items() if wants else ()
    return {good: count - held.get(good, 0) for good, count in pairs if count > held.get(good, 0)}


def supply(world: World, giver: Entity, receiver: Entity, goods: Mapping[str, int]) -> None:
    for good, count in goods.items():
        move(world, giver, receiver, good, count)
    if goods and world.has(receiver, Wants):
        world.emit(Supplied(receiver))
