"""Long journeys: to where a mount is wanted, and home again. It goes on its own feet all the way."""

import math
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import BodyBlock, follow, place_of
from ecs_village.sim.minds.thinking import Thinking, startle
from ecs_village.sim.mounts.mount import Mount, free_mounts
from ecs_village.sim.navigation.travel import set_off
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.plans.going import step_outside
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import Condition, Outcome, Verb
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Position, block_of, definition
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import Reason, System, World

_FEWEST_POINTS, _TRAIL_POINTS_A_LEG = 6, 25
"""It plans this much of a trail at a time, so that no search is a long one."""
_NEAR_ENOUGH_M, _OVERLAND_M = 6.0, 30.0
_WATCHED_M = 150.0
_MOST_LEGS = 80


def lure(world: World, area: Entity, place: Point, stay_s: float = 300.0) -> Entity | None:
    """Sends the nearest free mount to graze at a place for a time. Allow it two minutes a kilometre."""
    for entity in free_mounts(world, area, place):
        if thinking := world.find(entity, Thinking):
            thinking.haunt = float(place[0]), float(place[1])
            world.wake(entity, Mount, world.tick + ticks(stay_s))
            startle(world, entity)
            return entity
    return None


def settle(world: World, entity: Entity, place: Point) -> None:
    """Gives a mount a new home."""
    world.get(entity, Mount).home = place
    if thinking := world.find(entity, Thinking):
        thinking.haunt = place


class HomingSystem(System):
    def process(self, world: World) -> None:
        for entity, mount in world.due(Mount):
            if thinking := world.find(entity, Thinking):
                thinking.haunt = mount.home


class Strayed(Condition):
    """It is further than this from where it was put, or has been lured to."""

    key, short = "strayed", "beyond"

    beyond: Annotated[float, Field(gt=0, le=10_000)]

    def holds(self, act: Act) -> bool:
        thinking = act.world.find(act.actor, Thinking)
        return thinking is not None and math.dist(thinking.haunt, place_of(act.world, act.actor)) > self.beyond


class HeadBack(Verb):
    """Runs to where it was put, or has been lured to, by the trails if that is far."""

    key, short = "head_back", "unwatched"

    unwatched: Annotated[float, Field(gt=0, le=30)] = 16.0
    """Metres a second while no player is within 150 m, in place of the body's `runs`."""

    def run(self, act: Act) -> Outcome:
        if not step_outside(act):
            return Outcome.WAIT
        world, here, thinking = act.world, place_of(act.world, act.actor), act.world.find(act.actor, Thinking)
        goal = thinking.haunt if thinking else here
        if math.dist(here, goal) <= 2 * _NEAR_ENOUGH_M or act.phase == _MOST_LEGS:
            act.running.leg = 0
            return Outcome.DONE
        act.phase += 1
        about = (player for player in players(world) if area_of(world, player) == area_of(world, act.actor))
        watched = any(math.dist(here, place_of(world, player)) < _WATCHED_M for player in about)
        speed = block_of(world, act.actor, BodyBlock).runs if watched else self.unwatched
        area, radius = world.get(act.actor, Position).area, definition(world, act.actor).radius
        network = network_of(world, area)
        way = network.way(here, goal) if network else []
        by_trail = len(way) > _FEWEST_POINTS and math.dist(here, goal) > _OVERLAND_M
        leg = way[1 : _TRAIL_POINTS_A_LEG + 1] if by_trail else [goal]
        # An open way needs no search, which would have to map the ground that it crosses.
        if all(is_clear(world, area, start, end, radius) for start, end in pairwise((here, *leg))):
            follow(world, act.actor, leg, speed)
        elif not set_off(world, act.actor, leg[-1], speed, _NEAR_ENOUGH_M):
            raise GiveUp(Reason("no_way"))
        return Outcome.WAIT
