"""Dens: each lets out its pack at dusk, says where it is to go, and has it back by day."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, to_world
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Seconds, Share, TimeOfDay
from ecs_village.sim.areas import area_of, on_ground
from ecs_village.sim.bodies import bodies_near, place_of
from ecs_village.sim.daylight import hour, is_between, on_skip, seconds_until
from ecs_village.sim.enemies.enemy import EnemyBlock, is_enemy
from ecs_village.sim.enemies.shooing import vanish
from ecs_village.sim.enemies.wards import ward_over
from ecs_village.sim.minds.thinking import MindBlock, Thinking
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import free_spot, room_at
from ecs_village.sim.plans.steps import HOME
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Block, Position, Thing, ThingId, block_of, spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import nearest_village
from ecs_village.sim.world import System, World

_LOOKS_EVERY_S = 10.0
_MOVES_ON_EVERY = 5
"""Looks."""
_HUNTING_GROUND_M = 60.0
AT_HAND_M = 9.0
_UNSEEN_M = 45.0
_STRAGGLES_H = 1.0


class DenBlock(Block):
    """Sends out a pack of creatures by night."""

    key = "den"

    of: ThingId
    """The creature that lives in it."""
    count: Annotated[int, Field(ge=1, le=8)] = 2
    hours: tuple[TimeOfDay, TimeOfDay] = (19.0, 4.5)
    """A pack takes an hour or two to reach a village, and sleepers are not frightened."""
    range: Annotated[float, Field(gt=0, le=1000)] = 220.0
    """The pack comes out only for a player or a village that is this near."""
    visits: Share = 0.5
    """The share of nights on which it comes to such a village."""
    spares_for: Seconds = 1260.0
    """From the start of a game, it attacks no player who leaves it alone."""

    def faults(self, content: Content) -> Iterator[Fault]:
        thing = content.get(Thing, self.of)
        if not (thing.block(EnemyBlock) and thing.block(MindBlock)):
            yield Fault(("of",), 'a den holds something with an "enemy" and a "mind"')
        if self.hours[0] == self.hours[1]:
            yield Fault(("hours",), "a pack has to go home some time: give two different hours")

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Den(place_of(world, entity)))
        world.wake(entity, Den, world.tick + 1 + entity * 7 % 90)


@component
@dataclass(slots=True)
class Den:
    goal: Point
    """Where the pack is making for."""
    pack: list[Entity] = field(default_factory=list)
    looks: int = 0
    """Since the pack came out, and 0 until it has."""
    visiting: bool = False


def den_of(world: World, creature: Entity) -> Entity | None:
    thinking = world.find(creature, Thinking)
    return thinking.variables[HOME] if thinking and world.has(thinking.variables[HOME], Den) else None


def _is_watched(world: World, entity: Entity, within_m: float) -> bool:
    area, place = area_of(world, entity), place_of(world, entity)
    return any(
        area_of(world, each) == area and math.dist(place_of(world, each), place) <= within_m for each in players(world)
    )


def _let_out(world: World, entity: Entity, den: Den, block: DenBlock) -> None:
    at, radius = world.get(entity, Position), world.content.get(Thing, block.of).radius
    den.visiting = bool(world.random["prowling"].random() < block.visits)
    for index in range(block.count):
        near = to_world((at.x, at.z), at.heading + index * math.tau / block.count, (0.0, 2 + 2 * radius))
        if place := free_spot(world, at.area, near, radius + 0.1):
            den.pack.append(spawn(world, block.of, on_ground(world, at.area, place, at.heading)))
            world.get(den.pack[-1], Thinking).variables[HOME] = entity


def _choose_goal(world: World, entity: Entity, den: Den, middle: Point, within_m: float) -> None:
    """On a visit, somewhere near one of the people if it can be."""
    area, random = area_of(world, entity), world.random["prowling"]
    about = bodies_near(world, area, *middle, within_m) if den.visiting else []
    people = [place for each, place in about if world.has(each, Villager)]
    for attempt in range(8):
        near, metres = middle, within_m * math.sqrt(random.random())
        if people and attempt < 4:
            near, metres = people[int(random.integers(len(people)))], AT_HAND_M
        goal = to_world(near, random.random() * math.tau, (0.0, metres))
        roomy = room_at(world, area, *goal, 2.0) >= 1.0 and not ward_over(world, area, goal)
        if roomy and can_reach(world, area, place_of(world, den.pack[0]), goal):
            den.goal = goal
            return


def _by_night(world: World, entity: Entity, den: Den, block: DenBlock) -> None:
    place = place_of(world, entity)
    village = nearest_village(world, area_of(world, entity), place)
    limits = village[1] if village and village[1].distance(*place) <= block.range else None
    if not den.looks:
        # No pack comes out in the middle of a village that has grown up round its den.
        if (limits and limits.distance(*place) < 0) or not (limits or _is_watched(world, entity, block.range)):
            return
        _let_out(world, entity, den, block)
    if den.pack and den.looks % _MOVES_ON_EVERY == 0:
        ground = (limits.centre, limits.radius) if limits and den.visiting else (place, _HUNTING_GROUND_M)
        _choose_goal(world, entity, den, *ground)
    den.looks += 1


@on_skip
def _stir_dens(world: World, _skipped: int) -> None:
    for entity, _ in world.each(Den):
        world.wake(entity, Den, world.tick)


class DenSystem(System):
    def process(self, world: World) -> None:
        for entity, den in world.due(Den):
            block, wait_s = block_of(world, entity, DenBlock), _LOOKS_EVERY_S
            den.pack = [each for each in den.pack if is_enemy(world, each)]
            if is_between(hour(world), block.hours):
                _by_night(world, entity, den, block)
            elif not den.pack:
                den.looks, wait_s = 0, seconds_until(world, block.hours[0]) + entity % 20 + 0.5
            elif (hour(world) - block.hours[1]) % 24 >= _STRAGGLES_H:
                for straggler in [each for each in den.pack if not _is_watched(world, each, _UNSEEN_M)]:
                    vanish(world, straggler)
            world.wake(entity, Den, world.tick + ticks(wait_s))
