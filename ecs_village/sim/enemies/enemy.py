"""An enemy, and its defeat."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.health import Fallen, Slain
from ecs_village.sim.things import Block, Identity, Position
from ecs_village.sim.world import System, World


class EnemyBlock(Block):
    """Makes a fighter count as an enemy: one that is defeated for loot and points, or shooed off in peace."""

    key = "enemy"
    needs = ("fighter", "health")

    frightens: Annotated[float, Field(ge=0, le=40)] = 14.0
    """Villagers this near run indoors."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Enemy())
        if self.frightens:
            world.wake(entity, Enemy, world.tick + 1 + entity % 15)


@component
@dataclass(slots=True)
class Enemy:
    """Its timer looks for villagers to frighten."""


@dataclass(frozen=True, slots=True)
class EnemyDefeated(Event):
    """Slain or shooed. The entity is still there in this tick."""

    entity: Entity
    by: Entity
    thing: str
    at: Position


def is_enemy(world: World, entity: Entity) -> bool:
    """And not yet defeated."""
    return world.has(entity, Enemy) and not world.has(entity, Fallen)


def defeat_enemy(world: World, enemy: Entity, by: Entity) -> None:
    world.remove(enemy, Enemy)
    world.emit(EnemyDefeated(enemy, by, world.get(enemy, Identity).thing, replace(world.get(enemy, Position))))


class EnemySystem(System):
    def process(self, world: World) -> None:
        for slain in world.happened(Slain) if world.count(Enemy) else ():
            if world.has(slain.entity, Enemy):
                defeat_enemy(world, slain.entity, slain.by)
