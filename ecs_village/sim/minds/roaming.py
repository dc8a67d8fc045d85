"""How creatures get about: in a straight line where that is clear, which needs no route."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, heading_to, to_world
from ecs_village.core.ticks import ticks
from ecs_village.packs.schema import Fault, Seconds
from ecs_village.sim.bodies import BodyBlock, bodies_near, place_of, start_walk
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.navigation.travel import set_off, stand_still
from ecs_village.sim.obstacles import is_clear, room_at
from ecs_village.sim.plans.going import setting_out_from, step_outside
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import Name, Outcome, Scope, Verb
from ecs_village.sim.things import Length, Position, block_of, definition
from ecs_village.sim.world import Reason

_Speed = Annotated[float, Field(gt=0, le=30)]
_DASH_M = 12.0
_MOST_DASHES = 30
_SWERVES = tuple(math.radians(side * turn) for turn in (25, 50, 75, 100, 125, 150) for side in (1, -1))
_WIDEST_DETOUR = math.radians(51)


def _go_straight(act: Act, goal: Point, speed: float) -> bool:
    world, actor = act.world, act.actor
    if not is_clear(world, world.get(actor, Position).area, place_of(world, actor), goal, _radius(act)):
        return False
    start_walk(world, actor, goal, speed)
    return True


def _go_round(act: Act, goal: Point, speed: float) -> bool:
    """A route would squeeze a large body up to a goal that is hard against a wall."""
    world, radius = act.world, _radius(act)
    roomy = room_at(world, world.get(act.actor, Position).area, *goal, radius) >= radius
    return roomy and set_off(world, act.actor, goal, speed)


def _radius(act: Act) -> float:
    return definition(act.world, act.actor).radius


class Roam(Verb):
    """Ambles to a free place within this distance of where it, or its herd, was put. From further off it heads back."""

    key, short = "roam", "within"

    within: Length = 12.0
    """Metres."""
    speed: _Speed | None = None
    """Metres a second, in place of the body's `walks`."""

    def run(self, act: Act) -> Outcome:
        if not act.phase and not step_outside(act):
            return Outcome.WAIT
        if not act.phase and self._set_out(act):
            act.phase = 1
            return Outcome.WAIT
        act.running.leg = 0
        return Outcome.DONE

    def _set_out(self, act: Act) -> bool:
        world, random, here = act.world, act.world.random["minds"], place_of(act.world, act.actor)
        thinking, area = world.find(act.actor, Thinking), world.get(act.actor, Position).area
        haunt, speed = thinking.haunt if thinking else here, self.speed or block_of(world, act.actor, BodyBlock).walks
        for _ in range(3):
            goal = to_world(haunt, random.random() * math.tau, (0.0, self.within * math.sqrt(random.random())))
            goal = to_world(here, heading_to(here, goal), (0.0, min(_DASH_M, math.dist(here, goal))))
            if not bodies_near(world, area, *goal, 3 * _radius(act)) and _go_straight(act, goal, speed):
                return True
        return math.dist(here, haunt) > self.within and set_off(world, act.actor, haunt, speed, self.within / 2)


class Flee(Verb):
    """Runs directly away, swerving or going round whatever is in the way. Cornered, it breaks out past the threat."""

    key, short = "flee", "threat"

    threat: Name = Field(alias="from")
    """The variable that holds what it runs from."""
    until: Annotated[float, Field(gt=0, le=500)] = 30.0
    """Metres between them."""
    speed: _Speed | None = None
    """Metres a second, in place of the body's `runs`."""

    def run(self, act: Act) -> Outcome:
        if not step_outside(act):
            return Outcome.WAIT
        world, threat, here = act.world, act.find(self.threat), place_of(act.world, act.actor)
        there = place_of(world, threat) if threat else None
        if there is None or math.dist(here, there) >= self.until or act.phase == _MOST_DASHES:
            act.running.leg = 0
            return Outcome.DONE
        act.phase += 1
        away, speed = heading_to(there, here), self.speed or block_of(world, act.actor, BodyBlock).runs
        # Swerves go first to the side that it already faces, so that it does not dither along a wall.
        side = math.copysign(1, math.sin(world.get(act.actor, Position).heading - away))
        for metres in (_DASH_M, _DASH_M / 3):
            for swerve in (0.0, *_SWERVES, math.pi):
                goal = to_world(here, away + side * swerve, (0.0, metres))
                if _go_straight(act, goal, speed):
                    return Outcome.WAIT
                if abs(swerve) < _WIDEST_DETOUR and metres == _DASH_M and _go_round(act, goal, speed):
                    return Outcome.WAIT
        raise GiveUp(Reason("no_way"))

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.threat)


class Follow(Verb):
    """Keeps close to someone, running when it falls behind. With no `for`, it ends on catching up."""

    key, short = "follow", "who"

    who: Name
    """The variable that holds them."""
    within: Length = 3.0
    """How close, in metres."""
    time: Seconds | None = Field(None, alias="for")
    """How long it keeps on."""

    def run(self, act: Act) -> Outcome:
        if not step_outside(act):
            return Outcome.WAIT
        world, actor = act.world, act.actor
        act.phase = act.phase or world.tick + ticks(self.time or 60.0)
        here, there = place_of(world, actor), setting_out_from(world, act[self.who])
        gap = math.dist(here, there) - self.within
        if world.tick >= act.phase or (gap <= 0 and self.time is None):
            stand_still(world, actor)
            act.running.leg = 0
            if gap > 0 and self.time is None:
                raise GiveUp(Reason("got_away"))
            return Outcome.DONE
        if gap > 0:
            body = block_of(world, actor, BodyBlock)
            speed = body.runs if gap > self.within else body.walks
            goal = to_world(there, heading_to(there, here), (0.0, self.within * 0.8))
            stand_still(world, actor)
            straight = gap < 2 * _DASH_M and _go_straight(act, goal, speed)
            if not (straight or set_off(world, actor, there, speed, self.within * 0.8)):
                raise GiveUp(Reason("no_way"))
        return act.wait(0.5 + max(0.0, gap) / 20)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)
