"""Prowling: a den lets out its pack at dusk, leads it about, and has it back by day."""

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
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import BodyBlock, bodies_near, place_of
from ecs_village.sim.daylight import hour, is_between, on_skip, seconds_until
from ecs_village.sim.enemies.enemy import EnemyBlock, is_enemy
from ecs_village.sim.enemies.shooing import vanish
from ecs_village.sim.enemies.wards import ward_over
from ecs_village.sim.minds.thinking import MindBlock, Thinking
from ecs_village.sim.navigation.travel import can_reach, set_off
from ecs_village.sim.obstacles import free_spot, room_at
from ecs_village.sim.plans.going import step_outside
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HOME, Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.riding.rider import players
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Block, Position, Thing, ThingId, block_of, spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import nearest_village
from ecs_village.sim.world import Reason, System, World

_LOOKS_EVERY_S = 10.0
_MOVES_ON_EVERY = 5
"""Looks."""
_HUNTING_GROUND_M = 60.0
_AT_HAND_M = 9.0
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
            y = ground_at(world.get(at.area, Terrain), *place)
            den.pack.append(spawn(world, block.of, Position(at.area, place[0], y, place[1], at.heading)))
            world.get(den.pack[-1], Thinking).variables[HOME] = entity


def _choose_goal(world: World, entity: Entity, den: Den, middle: Point, within_m: float) -> None:
    """On a visit, somewhere near one of the people if it can be."""
    area, random = area_of(world, entity), world.random["prowling"]
    about = bodies_near(world, area, *middle, within_m) if den.visiting else []
    people = [place for each, place in about if world.has(each, Villager)]
    for attempt in range(8):
        near, metres = middle, within_m * math.sqrt(random.random())
        if people and attempt < 4:
            near, metres = people[int(random.integers(len(people)))], _AT_HAND_M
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


def _trot(act: Act, goal: Point, speed: float | None, within_m: float) -> Outcome:
    world, actor = act.world, act.actor
    if not act.phase and step_outside(act) and math.dist(place_of(world, actor), goal) > within_m:
        if not set_off(world, actor, goal, speed or block_of(world, actor, BodyBlock).walks, within_m):
            raise GiveUp(Reason("no_way"))
        act.phase = 1
        return Outcome.WAIT
    act.running.leg = 0
    return Outcome.DONE


class PackMovesOn(Condition):
    """It came out of a den, and is not where its pack is making for."""

    key = "pack_moves_on"

    def holds(self, act: Act) -> bool:
        world, den = act.world, den_of(act.world, act.actor)
        return den is not None and math.dist(place_of(world, act.actor), world.get(den, Den).goal) > 2 * _AT_HAND_M


class Prowl(Verb):
    """Goes where its pack is making for, which becomes its haunt."""

    key, short = "prowl", "speed"

    speed: Annotated[float, Field(gt=0, le=30)] | None = None

    def run(self, act: Act) -> Outcome:
        if (den := den_of(act.world, act.actor)) is None:
            raise GiveUp(Reason("cannot"))
        goal = act.world.get(act.actor, Thinking).haunt = act.world.get(den, Den).goal
        return _trot(act, goal, self.speed, 2.0 + act.actor % 3 * 1.5)


class NightIsOver(Condition):
    """It came out of a den, whose hours have ended."""

    key = "night_is_over"

    def holds(self, act: Act) -> bool:
        den = den_of(act.world, act.actor)
        return den is not None and not is_between(hour(act.world), block_of(act.world, den, DenBlock).hours)


class GoHome(Verb):
    """Goes back to where it was put. Once the night is over, one that has a den goes there, and is gone."""

    key, short = "go_home", "speed"

    speed: Annotated[float, Field(gt=0, le=30)] | None = None
    """Metres a second, in place of the body's `walks`."""

    def run(self, act: Act) -> Outcome:
        world, thinking = act.world, act.world.find(act.actor, Thinking)
        if thinking is None:
            raise GiveUp(Reason("cannot"))
        if not NightIsOver().holds(act):
            return _trot(act, thinking.haunt, self.speed, 1.5 + act.actor % 3)
        den = place_of(world, thinking.variables[HOME])
        outcome = _trot(act, den, self.speed, _AT_HAND_M / 2)
        if math.dist(place_of(world, act.actor), den) <= _AT_HAND_M:
            vanish(world, act.actor)
        return outcome


class InLight(Condition):
    """It came out of a den, and is within a `ward`."""

    key = "in_light"

    name: Name | None = Field(None, alias="of")
    """A variable to set to the lamp or fire."""

    def holds(self, act: Act) -> bool:
        world, actor = act.world, act.actor
        ward = den_of(world, actor) and ward_over(world, area_of(world, actor), place_of(world, actor))
        if ward and self.name:
            act[self.name] = ward
        return bool(ward)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.sets(self.name)
