"""Flags: a player marks a resource, and villagers come and harvest round it until the spot is worked out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import check_in_the_open, on_ground
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import nearest_centre, people_of, survey_soon, village_of
from ecs_village.sim.goods import GoodId
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.plans.finding import Query, look_for, sightings, take_sighting
from ecs_village.sim.plans.going import setting_out_from
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HERE, Name, Outcome, Scope, Verb
from ecs_village.sim.things import Block, Position, Thing, block_of, spawn
from ecs_village.sim.world import Command, Reason, System, World, command

_LOOKS_EVERY_S = 5.0
_SENT_FROM_M = 10.0
"""How near a player must be to what they point out."""
_BESIDE_M = 1.6


class FlagBlock(Block):
    """The first thing with this block is what a player plants to send villagers. Give it an offer that is `ordered`."""

    key = "flag"

    within: Annotated[float, Field(ge=_SENT_FROM_M + _BESIDE_M + 1, le=200)] = 18.0
    """How far round it they harvest."""


@component
@dataclass(slots=True)
class Flag:
    good: GoodId


@dataclass(frozen=True, slots=True)
class FlagPlanted(Event):
    player: Entity
    good: str


@dataclass(frozen=True, slots=True)
class WorkedOut(Event):
    good: str


def sought_at(world: World, flag: Entity) -> Query:
    return Query(yields=world.get(flag, Flag).good, within=block_of(world, flag, FlagBlock).within)


def flag_over(world: World, area: Entity, place: Point, good: str) -> Entity | None:
    """One that already sends villagers for this good here."""
    for entity, flag in world.each(Flag):
        at = world.get(entity, Position)
        near = math.dist(place, (at.x, at.z)) <= block_of(world, entity, FlagBlock).within
        if near and at.area == area and flag.good == good:
            return entity
    return None


def _flag_thing(world: World) -> str | None:
    things = world.content.all(Thing).items()
    return world.derived(FlagBlock, None, lambda: next((each for each, it in things if it.block(FlagBlock)), None))


@command
@dataclass(frozen=True, slots=True)
class SendVillagers(Command):
    good: str
    """Something close to the player must yield it."""

    def check(self, world: World) -> Reason | None:
        at = world.get(self.player, Position)
        if reason := check_in_the_open(world, self.player):
            return reason
        if not _flag_thing(world) or self.good not in catalogue(world).goods:
            return Reason("cannot")
        if not next(sightings(world, at.area, Query(yields=self.good, within=_SENT_FROM_M), (at.x, at.z)), None):
            return Reason("too_far")
        if not (village := nearest_centre(world, self.player)):
            return Reason("no_village")
        if not (people := people_of(world, village)):
            return Reason("nobody_to_send")
        if flag_over(world, at.area, (at.x, at.z), self.good):
            return Reason("already_flagged")
        if not any(can_reach(world, at.area, setting_out_from(world, who), (at.x, at.z), 2.0) for who in people[:8]):
            return Reason("no_way_here")
        return None

    def apply(self, world: World) -> None:
        at = world.get(self.player, Position)
        beside = at.x + _BESIDE_M * math.cos(at.heading), at.z - _BESIDE_M * math.sin(at.heading)
        place = beside if free_spot(world, at.area, beside, 0.5) == beside else (at.x, at.z)
        flag = spawn(world, _flag_thing(world) or "", on_ground(world, at.area, place))
        world.add(flag, Flag(self.good))
        world.wake(flag, Flag, world.tick + ticks(_LOOKS_EVERY_S))
        survey_soon(world, village_of(world, flag))
        world.emit(FlagPlanted(self.player, self.good))


@command
@dataclass(frozen=True, slots=True)
class TakeDownFlag(Command):
    flag: Entity

    def check(self, world: World) -> Reason | None:
        return None if world.find(self.flag, Flag) else Reason("gone")

    def apply(self, world: World) -> None:
        _take_down(world, self.flag)


def _take_down(world: World, flag: Entity) -> None:
    survey_soon(world, village_of(world, flag))
    remove_thing(world, flag)


class FindFlagged(Verb):
    """At a flag, claims the nearest thing that yields what it was planted for, and sets a variable."""

    key, short = "find_flagged", "name"

    name: Name = Field("it", alias="as")

    def run(self, act: Act) -> Outcome:
        world, flag = act.world, act[HERE]
        if not world.find(flag, Flag):
            raise GiveUp(Reason("cannot"))
        found = look_for(world, act.actor, query := sought_at(world, flag), place_of(world, flag))
        if isinstance(found, Reason):
            raise GiveUp(found)
        act[self.name] = take_sighting(act, query, found)
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.sets(self.name)


class FlagSystem(System):
    def process(self, world: World) -> None:
        for entity, flag in world.due(Flag):
            claims = world.find(entity, Claims)
            if (claims and claims.counts) or not isinstance(
                look_for(world, entity, sought_at(world, entity), place_of(world, entity)), Reason
            ):
                world.wake(entity, Flag, world.tick + ticks(_LOOKS_EVERY_S))
            else:
                _take_down(world, entity)
                world.emit(WorkedOut(flag.good))
