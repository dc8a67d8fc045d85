"""Companions: one keeps at its owner's side whatever the pace, and joins in their fights."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, forward, to_world
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import Transported, area_of, transport
from ecs_village.sim.bodies import BodyBlock, place_of, start_walk
from ecs_village.sim.fighting.danger import is_foe
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import Fighter, Stance
from ecs_village.sim.health import Fallen, Health
from ecs_village.sim.obstacles import free_spot, is_clear, room_at
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Condition, Name, Scope
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.riding.saddle import girth_of
from ecs_village.sim.things import Appeared, Block, Length, Position, block_of, definition
from ecs_village.sim.world import System, World

_EVERY = 6
"""Ticks between its changes of course."""
_AHEAD_S = 0.4
_CONTENT_WITHIN_M = 3.5
"""Of an owner who is standing or fighting, so that it does not fuss about them."""
_TRACK_EVERY_M, _LONGEST_TRACK = 1.5, 24


class CompanionBlock(Block):
    """Makes it a pet of the nearest player. It goes as fast as its body `runs`."""

    key = "companion"
    needs = ("body",)

    beside: Length = 1.2
    """The room that it leaves."""
    lost_at: Annotated[float, Field(ge=8, le=200)] = 22.0
    """Left this far behind, it vanishes and appears at their side."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Companion(_nearest_player(world, entity)))
        world.wake(entity, Companion, world.tick + 1)


@component
@dataclass(slots=True)
class Companion:
    owner: Entity = 0
    side: int = 1
    """1 for the owner's left, and -1 for their right."""
    track: tuple[Point, ...] = ()
    """Where the owner has lately been, oldest first. It needs no search to go where they went."""


@dataclass(frozen=True, slots=True)
class Rejoined(Event):
    entity: Entity


def _nearest_player(world: World, entity: Entity) -> Entity:
    area, here = area_of(world, entity), place_of(world, entity)
    return min(
        players(world),
        key=lambda each: (area_of(world, each) != area, math.dist(here, place_of(world, each))),
        default=0,
    )


def companions_of(world: World, player: Entity) -> list[Entity]:
    return [entity for entity, companion in world.each(Companion) if companion.owner == player]


class OwnerFights(Condition):
    """A companion's owner has squared up to a foe, or has just been hurt by one. It starts no fight of its own."""

    key, short = "owner_fights", "name"

    name: Name = Field(alias="as")
    """A variable to set to that foe."""

    def holds(self, act: Act) -> bool:
        world, companion = act.world, act.world.find(act.actor, Companion)
        lock = world.find(companion.owner, Lock) if companion else None
        if not (companion and lock and world.has(act.actor, Fighter) and is_foe(world, act.actor, lock.foe)):
            return False
        health = world.find(companion.owner, Health)
        hurt = health and health.hurt_at is not None and (world.tick - health.hurt_at) * TICK_S < 3
        act[self.name] = lock.foe
        return bool(lock.engaged or hurt)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.sets(self.name)


class CompanionSystem(System):
    """Runs after whatever can move a player to another area, or build on a companion."""

    def process(self, world: World) -> None:
        upset = world.count(Companion) and any(isinstance(event, Appeared | Transported) for event in world.events)
        for entity, _ in world.each(Companion) if upset else ():
            world.wake(entity, Companion, world.tick)
        for entity, companion in world.due(Companion):
            if not world.has(companion.owner, Rider):
                companion.owner = _nearest_player(world, entity)
            if not world.has(entity, Fallen):
                _keep_up(world, entity, companion)
            world.wake(entity, Companion, world.tick + _EVERY)


def _places_by(world: World, entity: Entity, companion: Companion, ahead_s: float) -> Iterator[tuple[int, Point]]:
    """Level with the owner's shoulder, so that it is neither in their path nor in front of the camera."""
    at, speed = world.get(companion.owner, Position), max(0.0, world.get(companion.owner, Rider).speed)
    apart = girth_of(world, companion.owner) + definition(world, entity).radius
    apart += block_of(world, entity, CompanionBlock).beside
    rank = companions_of(world, companion.owner).index(entity)
    dx, dz = forward(at.heading)
    soon = at.x + dx * speed * ahead_s, at.z + dz * speed * ahead_s
    for side in (companion.side, -companion.side):
        yield side, to_world(soon, at.heading, (side * apart, -0.4 - 2.0 * rank))


def _keep_up(world: World, entity: Entity, companion: Companion) -> None:
    at, here, radius = world.get(companion.owner, Position), place_of(world, entity), definition(world, entity).radius
    there = at.x, at.z
    if not companion.track or math.dist(companion.track[-1], there) > _TRACK_EVERY_M:
        companion.track = (*companion.track[-_LONGEST_TRACK:], there)
    gap = math.dist(here, there)
    lost = world.get(entity, Position).area != at.area or gap > block_of(world, entity, CompanionBlock).lost_at
    if lost or room_at(world, at.area, *here, radius) < radius / 2:
        _rejoin(world, entity, companion)
        return
    calm = abs(world.get(companion.owner, Rider).speed) < 0.5 or world.has(companion.owner, Lock)
    if world.has(entity, Stance) or (calm and 2 * radius + 0.4 < gap < _CONTENT_WITHIN_M):
        return
    for side, goal in _places_by(world, entity, companion, _AHEAD_S):
        if is_clear(world, at.area, here, goal, radius) and is_clear(world, at.area, goal, there, 0.05):
            companion.side = side
            _dash(world, entity, goal)
            return
    behind = (each for each in reversed(companion.track) if 1.5 < math.dist(each, there) < gap - 0.2)
    if step := next((each for each in behind if is_clear(world, at.area, here, each, radius * 0.8)), None):
        _dash(world, entity, step)
    elif gap > 2 * _CONTENT_WITHIN_M:
        _rejoin(world, entity, companion)


def _dash(world: World, entity: Entity, goal: Point) -> None:
    body, metres = block_of(world, entity, BodyBlock), math.dist(place_of(world, entity), goal)
    if metres > 0.2:
        start_walk(world, entity, goal, min(body.runs, max(body.walks, metres / _AHEAD_S)))


def _rejoin(world: World, entity: Entity, companion: Companion) -> None:
    at, radius = world.get(companion.owner, Position), definition(world, entity).radius
    beside = (goal for _, goal in _places_by(world, entity, companion, 0.0))
    place = next((goal for goal in beside if is_clear(world, at.area, (at.x, at.z), goal, radius)), None)
    companion.track = ()
    transport(
        world, entity, at.area, place or free_spot(world, at.area, (at.x, at.z), radius) or (at.x, at.z), at.heading
    )
    world.emit(Rejoined(entity))
