"""Drops: what bursts out of anything that is defeated."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.enemies.enemy import EnemyDefeated
from ecs_village.sim.health import Slain
from ecs_village.sim.loot.bringing import bring_forth
from ecs_village.sim.loot.tables import LootId, draw
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.things import Block, Position, block_of
from ecs_village.sim.world import System, World

_WITNESS_M = 40.0


class DropsBlock(Block):
    """Loot, drawn once when it is slain or shooed with a player near."""

    key, short = "drops", "table"
    needs = ("health",)

    table: LootId

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Drops())


@component
@dataclass(slots=True)
class Drops:
    pass


@dataclass(frozen=True, slots=True)
class LootDropped(Event):
    entity: Entity


class DropSystem(System):
    def process(self, world: World) -> None:
        defeats: list[Slain | EnemyDefeated] = []
        if world.count(Drops):
            defeats = [*world.happened(Slain), *world.happened(EnemyDefeated)]
        for event in defeats:
            if world.has(event.entity, Drops):
                world.remove(event.entity, Drops)
                _drop(world, event.entity, event.by)


def _drop(world: World, entity: Entity, by: Entity) -> None:
    """What villagers bring down far from any player would otherwise litter the valley for good."""
    area, place = world.get(entity, Position).area, place_of(world, entity)
    here = (each for each in players(world) if world.get(each, Position).area == area)
    near = [each for each in here if math.dist(place, place_of(world, each)) <= _WITNESS_M]
    player = (
        by if world.has(by, Rider) else min(near, key=lambda each: math.dist(place, place_of(world, each)), default=0)
    )
    if player and (finds := draw(world, block_of(world, entity, DropsBlock).table, luck=bonus(world, player, "luck"))):
        finder = world.get(player, Position)
        source = Position(area, place[0], 0.0, place[1])
        bring_forth(world, finds, source, finder if finder.area == area else source)
        world.emit(LootDropped(entity))
