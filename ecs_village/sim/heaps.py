"""Heaps: goods with nowhere else to go lie on the ground, where anyone can take them."""

import math
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.areas import on_ground
from ecs_village.sim.bodies import Body, place_of
from ecs_village.sim.goods import contents, hand_over, unpack_belongings
from ecs_village.sim.obstacles import fixed_near, free_spot
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Block, Position, Thing, spawn
from ecs_village.sim.world import World

_GATHERS_M = 6.0


class HeapBlock(Block):
    """The first thing with this block is what goods on the ground look like."""

    key = "heap"

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Heap())


@component
@dataclass(slots=True)
class Heap:
    pass


def put_down(world: World, holder: Entity) -> None:
    """Everything that it carries joins a heap nearby, or makes a new one."""
    if not contents(world, holder):
        return
    area, place = world.get(holder, Position).area, place_of(world, holder)
    near = (each for each in fixed_near(world, area, *place, _GATHERS_M) if each != holder and world.has(each, Heap))
    heap = next((each for each in near if math.dist(place, place_of(world, each)) <= _GATHERS_M), None)
    if heap is None:
        thing = next((each for each, thing in world.content.all(Thing).items() if thing.block(HeapBlock)), None)
        place = free_spot(world, area, place, 0.8 if world.find(holder, Body) else 1.2) or place
        heap = spawn(world, thing, on_ground(world, area, place)) if thing else players(world)[0]
    hand_over(world, holder, heap)


def spill(world: World, holder: Entity) -> None:
    """For something that is about to go."""
    unpack_belongings(world, holder)
    put_down(world, holder)


def clear_if_empty(world: World, holder: Entity) -> None:
    if world.find(holder, Heap) and not contents(world, holder):
        world.delete(holder)
