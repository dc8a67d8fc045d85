"""Where a creature puts itself in a fight: in reach of its foe, and clear of everyone."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, clamp, heading_to, to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import WIDEST_BODY_M, BodyBlock, Walk, bodies_near, place_of, start_walk
from ecs_village.sim.fighting.danger import gap_between
from ecs_village.sim.fighting.stances import drop_guard, is_riding_on
from ecs_village.sim.minds.roaming import Flee
from ecs_village.sim.minds.sparring import MoveName, can_see, fighter_faults, range_of
from ecs_village.sim.navigation.travel import set_off, stand_still
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.plans.going import face
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.things import block_of, definition
from ecs_village.sim.world import Reason, World

_STRIDE_S, _ROUTE_S = 0.25, 0.8
_LONGEST_CHASE_S = 30.0
_STRAIGHT_WITHIN_M = 20.0
_ELBOW_M = 0.3
_STANDS_AT = 0.75
"""The share of a move's range at which it stops."""
_ROUND_THE_FOE = tuple(math.radians(turn) for turn in (0, 35, -35, 70, -70, 110, -110))


def _is_taken(world: World, actor: Entity, place: Point, elbow_m: float = _ELBOW_M) -> bool:
    """Someone stands there, or is about to."""
    radius = definition(world, actor).radius
    for other, stands in bodies_near(world, area_of(world, actor), *place, radius + WIDEST_BODY_M):
        walk = world.find(other, Walk)
        apart_m = math.dist(place, walk.points[-1] if walk else stands)
        if other != actor and apart_m < radius + definition(world, other).radius + elbow_m:
            return True
    return False


def _ring_m(world: World, actor: Entity, foe: Entity, gap_m: float) -> float:
    return max(gap_m, definition(world, actor).radius + _ELBOW_M + 0.05) + definition(world, foe).radius


def _free_place(world: World, actor: Entity, foe: Entity, ring_m: float, turns: tuple[float, ...]) -> Point | None:
    """The first of these places round a foe that is vacant, and can be walked straight to."""
    here, there, radius = place_of(world, actor), place_of(world, foe), definition(world, actor).radius
    round_it = (to_world(there, heading_to(there, here) + turn, (0.0, ring_m)) for turn in turns)
    vacant = (place for place in round_it if not _is_taken(world, actor, place))
    return next((place for place in vacant if is_clear(world, area_of(world, actor), here, place, radius)), None)


class CloseIn(Verb):
    """Runs until a foe is well within the range of a move, to a side of them that nobody else has.

    It keeps at the heels of a player who rides on.
    """

    key, short = "close_in", "on"

    on: Name
    """The variable that holds the foe."""
    move: MoveName = "attack"
    """One of its own `moves`, by name."""

    def run(self, act: Act) -> Outcome:
        world, actor, foe = act.world, act.actor, act[self.on]
        act.phase = act.phase or world.tick + ticks(_LONGEST_CHASE_S)
        if world.tick >= act.phase or area_of(world, foe) != area_of(world, actor):
            raise GiveUp(Reason("got_away"))
        drop_guard(world, actor)
        range_m, gap_m = range_of(world, actor, self.move), gap_between(world, actor, foe)
        here, there, runs = place_of(world, actor), place_of(world, foe), block_of(world, actor, BodyBlock).runs
        ring_m = _ring_m(world, actor, foe, range_m * _STANDS_AT)
        near = gap_m <= range_m and math.dist(here, there) <= ring_m + 0.2
        if near and not is_riding_on(world, foe) and can_see(world, actor, foe):
            stand_still(world, actor)
            face(world, actor, heading_to(here, there))
            return Outcome.DONE
        straight = gap_m < _STRAIGHT_WITHIN_M and can_see(world, actor, foe)
        if straight and (goal := _free_place(world, actor, foe, ring_m, _ROUND_THE_FOE)):
            stand_still(world, actor)
            start_walk(world, actor, goal, clamp(math.dist(here, goal) / _STRIDE_S, 0.1, runs))
            return act.wait(_STRIDE_S)
        if not set_off(world, actor, there, runs, _ring_m(world, actor, foe, 0.0) + 0.3):
            raise GiveUp(Reason("no_way"))
        return act.wait(_ROUTE_S)

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.on)
        yield from fighter_faults(scope, self.move)


class Circle(Verb):
    """Takes a few steps round a foe, either way, and stays within the range of a move."""

    key, short = "circle", "round"

    round: Name
    """The variable that holds the foe."""
    move: MoveName = "attack"
    """One of its own `moves`, by name."""
    speed: Annotated[float, Field(gt=0, le=30)] | None = None
    """Metres a second, in place of the body's `walks`."""

    def run(self, act: Act) -> Outcome:
        world, actor, foe = act.world, act.actor, act[self.round]
        if not act.phase:
            act.phase = 1
            drop_guard(world, actor)
            speed = self.speed or block_of(world, actor, BodyBlock).walks
            gap_m = min(gap_between(world, actor, foe), range_of(world, actor, self.move) * _STANDS_AT)
            ring_m = _ring_m(world, actor, foe, gap_m)
            turn = min(0.8, 1.2 * speed / ring_m) * (1 if world.random["minds"].random() < 0.5 else -1)
            wider = (ring_m + 2 * definition(world, actor).radius + _ELBOW_M, (0.0, turn, -turn))
            goal = _free_place(world, actor, foe, ring_m, (turn, -turn, 1.7 * turn, -1.7 * turn))
            if goal := goal or _free_place(world, actor, foe, *wider):
                stand_still(world, actor)
                return act.wait_until(start_walk(world, actor, goal, speed))
            return act.wait(_ROUTE_S)
        face(world, actor, heading_to(place_of(world, actor), place_of(world, foe)))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.round)
        yield from fighter_faults(scope, self.move)


class Retreat(Flee):
    """As `flee`, with its guard dropped."""

    key = "retreat"

    def run(self, act: Act) -> Outcome:
        drop_guard(act.world, act.actor)
        return super().run(act)


class Crowded(Condition):
    """It stands where someone else does."""

    key = "crowded"

    def holds(self, act: Act) -> bool:
        world, actor = act.world, act.actor
        return not world.has(actor, Walk) and _is_taken(world, actor, place_of(world, actor), 0.0)
