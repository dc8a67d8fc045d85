"""Fright: villagers who are out of doors run from an enemy. None is ever hurt."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ecs_village.core.events import Event
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import area_of, is_underground
from ecs_village.sim.bodies import Walk, bodies_near, place_of
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import village_of
from ecs_village.sim.enemies.enemy import Enemy, EnemyBlock
from ecs_village.sim.enemies.wards import ward_over
from ecs_village.sim.fighting.danger import difficulty_of
from ecs_village.sim.life.errands import Errand, OnErrand, send
from ecs_village.sim.plans.steps import HERE, HOME, ME, Scope
from ecs_village.sim.posing import Inside
from ecs_village.sim.things import Block, Identity, Thing, block_of, definition
from ecs_village.sim.villagers import Villager, population
from ecs_village.sim.world import System, World

THREAT = "threat"
_LOOKS_EVERY_S = 1.0
_MOST_AT_ONCE = 4
"""Each of them needs a route."""


class FrightBlock(Block, Errand):
    """What a villager does with an enemy near. In its steps, `threat` is the enemy."""

    key = "fright"
    needs = ("villager",)

    def faults(self, content: Content) -> Iterator[Fault]:
        return Scope(content, {ME, HERE, HOME, THREAT}).steps(self.steps, "steps")


@dataclass(frozen=True, slots=True)
class Frightened(Event):
    entity: Entity
    by: Entity


def _is_exposed(world: World, who: Entity) -> bool:
    """Sleepers sleep on, and nobody is afraid by a lamp."""
    if not world.has(who, Villager) or world.has(who, Inside) or world.has(who, OnErrand):
        return False
    job = world.find(who, Job)
    if job and catalogue(world).offers[job.offer].deep and not world.has(who, Walk):
        return False
    return not ward_over(world, area_of(world, who), place_of(world, who))


def _frighten(world: World, enemy: Entity) -> None:
    within_m = block_of(world, enemy, EnemyBlock).frightens
    near = bodies_near(world, area_of(world, enemy), *place_of(world, enemy), within_m)
    for who in islice((each for each, _ in near if _is_exposed(world, each)), _MOST_AT_ONCE):
        if block := definition(world, who).block(FrightBlock):
            address = Thing.__name__, world.get(who, Identity).thing, block.key
            send(world, who, block, address, village_of(world, who) or who, threat=enemy)
            world.emit(Frightened(who, enemy))


class FrightSystem(System):
    def process(self, world: World) -> None:
        for enemy, _ in world.due(Enemy):
            if is_underground(world, enemy):
                continue
            if population(world) and not difficulty_of(world).peaceful:
                _frighten(world, enemy)
            world.wake(enemy, Enemy, world.tick + ticks(_LOOKS_EVERY_S))
