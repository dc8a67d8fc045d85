"""Prowling, as words for the mind of a creature that has come out of a den."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import BodyBlock, place_of
from ecs_village.sim.daylight import hour, is_between
from ecs_village.sim.enemies.dens import AT_HAND_M, Den, DenBlock, den_of
from ecs_village.sim.enemies.shooing import vanish
from ecs_village.sim.enemies.wards import ward_over
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.navigation.travel import set_off
from ecs_village.sim.plans.going import step_outside
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HOME, Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.things import block_of
from ecs_village.sim.world import Reason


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
        return den is not None and math.dist(place_of(world, act.actor), world.get(den, Den).goal) > 2 * AT_HAND_M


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
        outcome = _trot(act, den, self.speed, AT_HAND_M / 2)
        if math.dist(place_of(world, act.actor), den) <= AT_HAND_M:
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
