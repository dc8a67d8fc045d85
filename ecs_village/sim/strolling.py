"""Strolling: creatures that amble about near where they were put."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Positive, Seconds
from ecs_village.sim.bodies import place_of, start_walk, stop_walk
from ecs_village.sim.navigation.crossings import Obstructed
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.things import Block, Length, Position, block_of, definition
from ecs_village.sim.world import System, World


class StrollBlock(Block):
    key = "stroll"
    needs = ("body",)

    range: Length = 10.0
    """How far from its first place it goes."""
    speed: Positive = 1.2
    """Metres a second."""
    rest: Seconds = 4.0
    """The average pause between walks."""

    def attach(self, world: World, entity: Entity) -> None:
        at = world.get(entity, Position)
        world.add(entity, Stroll((at.x, at.z)))
        world.wake(entity, Stroll, world.tick + ticks(self.rest * world.random["strolling"].random()))


@component
@dataclass(slots=True)
class Stroll:
    home: Point


class StrollSystem(System):
    def process(self, world: World) -> None:
        for obstructed in world.happened(Obstructed):
            if world.find(obstructed.walker, Stroll):
                stop_walk(world, obstructed.walker)
        for stroller, stroll in world.due(Stroll):
            block, random = block_of(world, stroller, StrollBlock), world.random["strolling"]
            angle, distance = random.uniform(0, math.tau), block.range * math.sqrt(random.random())
            to = stroll.home[0] + distance * math.sin(angle), stroll.home[1] + distance * math.cos(angle)
            if _can_walk(world, stroller, to):
                wakes_at = start_walk(world, stroller, to, block.speed) + ticks(block.rest * random.uniform(0.3, 1.7))
            else:
                wakes_at = world.tick + ticks(0.5)
            world.wake(stroller, Stroll, wakes_at)


def _can_walk(world: World, walker: Entity, to: Point) -> bool:
    area = world.get(walker, Position).area
    return is_clear(world, area, place_of(world, walker), to, definition(world, walker).radius)
