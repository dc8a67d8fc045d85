"""Health: what can be hurt, heals slowly, and falls."""

from dataclasses import dataclass

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Positive, Seconds
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.clips import ClipId
from ecs_village.sim.goods import GoodId, Goods
from ecs_village.sim.things import Block, block_of
from ecs_village.sim.world import World


class HealthBlock(Block):
    """Lets it be hurt."""

    key, short = "health", "points"
    needs = ("body",)

    points: Positive = 10.0
    """How much harm it can take."""
    heals_in: Seconds = 300.0
    """From nothing to all of them."""
    falls: ClipId | None = None
    """Played once when it has none left."""
    yields: Goods = Field(default_factory=dict)
    """What `butcher` takes from it then."""
    lies_for: Seconds = 180.0
    """How long it lies once it has fallen."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Health(self.points))


@component
@dataclass(slots=True)
class Health:
    points: float
    """As they were when it was last hurt."""
    hurt_at: Tick | None = None
    hurt_by: Entity = 0


@component
@dataclass(slots=True)
class Fallen:
    """Its timer first lays it down, and then takes it away."""

    left: dict[GoodId, int]
    down: bool = False


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    entity: Entity
    by: Entity
    points: float


@dataclass(frozen=True, slots=True)
class Slain(Event):
    entity: Entity
    by: Entity


def most_health(world: World, entity: Entity) -> float:
    return max(1.0, block_of(world, entity, HealthBlock).points + bonus(world, entity, "health"))


def health_of(world: World, entity: Entity) -> float:
    """From 0 to 1. Healing is worked out from the last wound, so that no system has to visit it."""
    health = world.find(entity, Health)
    if health is None or health.hurt_at is None:
        return 1.0
    if world.find(entity, Fallen):
        return 0.0
    healed = (world.tick - health.hurt_at) / ticks(block_of(world, entity, HealthBlock).heals_in)
    return min(1.0, health.points / most_health(world, entity) + healed)


def heal(world: World, entity: Entity, points: float) -> None:
    if (health := world.find(entity, Health)) and not world.has(entity, Fallen):
        health.points += points


def revive(world: World, entity: Entity) -> None:
    world.remove(entity, Fallen)
    world.add(entity, Health(most_health(world, entity)))


def damage(world: World, entity: Entity, points: float, by: Entity) -> None:
    """Does nothing to what has no health, or has fallen."""
    health = world.find(entity, Health)
    if health is None or points <= 0 or world.has(entity, Fallen):
        return
    block = block_of(world, entity, HealthBlock)
    health.points = max(0.0, health_of(world, entity) * most_health(world, entity) - points)
    health.hurt_at, health.hurt_by = world.tick, by
    world.emit(Hurt(entity, by, points))
    if health.points < 1e-6:
        world.add(entity, Fallen({good: count for good, count in block.yields.items() if count}))
        world.wake(entity, Fallen, world.tick)
        world.emit(Slain(entity, by))
