"""Getting to a thing or one of its spots: out of wherever one is, along a route, and in."""

import itertools
import math
from dataclasses import replace

from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, BodyBlock, place_of, start_walk
from ecs_village.sim.navigation.travel import can_reach, set_off
from ecs_village.sim.plans.claims import claimed
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.posing import Inside
from ecs_village.sim.spots import Stand, spots_of, stand_for
from ecs_village.sim.things import Position, block_of, definition
from ecs_village.sim.world import Reason, World

_STEPPING_OUT, _ON_THE_WAY, _STEPPING_IN = 1, 2, 3
_ARMS_LENGTH_M = 1.1
_NEAR_ENOUGH_M = 2.5
_MOST_CHASES = 6
_MOST_SKIPPED = 80
_INDOOR_SPEED = 1.4


def setting_out_from(world: World, body: Entity) -> Point:
    inside = world.find(body, Inside)
    return inside.way_out if inside else place_of(world, body)


def approach(world: World, target: Entity) -> tuple[Point, float]:
    """Where to head for to reach a thing, and how near to that is enough."""
    at, thing = world.get(target, Position), definition(world, target)
    if door := thing.doorstep((at.x, at.z), at.heading):
        return door, 0.0
    if world.find(target, Body):
        return setting_out_from(world, target), thing.radius + _ARMS_LENGTH_M
    return (at.x, at.z), thing.outline((at.x, at.z), at.heading, at.scale).reach + _ARMS_LENGTH_M


def can_get_to(world: World, body: Entity, target: Entity) -> bool:
    area = world.get(body, Position).area
    if world.get(target, Position).area != area:
        return False
    return can_reach(world, area, setting_out_from(world, body), *approach(world, target))


def face(world: World, body: Entity, heading: float) -> None:
    at = world.get(body, Position)
    if at.heading != heading:
        world.add(body, replace(at, heading=heading))


def free_place(world: World, target: Entity, spot: str, first: int = 0) -> int | None:
    spots = spots_of(definition(world, target)).get(spot, ())
    count = 10_000 if spots and spots[0].ring else len(spots)
    return next((place for place in range(first, count) if not claimed(world, target, f"spot {spot} {place}")), None)


def take_place(act: Act, target: Entity, spot: str) -> int:
    """Keeps one of a spot's places until the plan ends. With none free, they squeeze in beside one."""
    prefix = f"spot {spot} "
    for entity, key, _ in act.running.claims:
        if entity == target and key.startswith(prefix):
            return int(key[len(prefix) :])
    place = _open_place(act, target, spot)
    act.claim(target, f"{prefix}{place}")
    return place


def _open_place(act: Act, target: Entity, spot: str) -> int:
    """A ring may pass through whatever stands nearby, and those of its places are skipped."""
    world, thing, at = act.world, definition(act.world, target), act.world.get(target, Position)
    if (place := free_place(world, target, spot)) is None:
        return next(extra for extra in itertools.count() if not claimed(world, target, f"spot {spot} {extra}"))
    first = place
    for _ in range(_MOST_SKIPPED if spots_of(thing)[spot][0].ring else 0):
        stand = stand_for(thing, at, spot, place)
        if stand and can_reach(world, at.area, setting_out_from(world, act.actor), stand.place):
            return place
        place = free_place(world, target, spot, place + 1) or 0
    return first


def _step_out(act: Act) -> bool:
    """Begins any walk. Returns whether they are already outside."""
    world, running = act.world, act.running
    if not world.find(act.actor, Body):
        raise GiveUp(Reason("cannot"))
    running.leg, running.beside, running.indoors = _STEPPING_OUT, None, False
    act.show()
    inside = world.find(act.actor, Inside)
    if inside and world.exists(inside.thing):
        start_walk(world, act.actor, inside.way_out, _INDOOR_SPEED)
        return False
    return True


def step_outside(act: Act) -> bool:
    """For a verb that starts its own walks, which then wake it. Call it until it returns True, and wait in between."""
    if not act.running.leg and not _step_out(act):
        return False
    act.world.remove(act.actor, Inside)
    act.running.leg = _ON_THE_WAY
    return True


def _set_off(act: Act, goal: Point, within: float, hurry: bool, *, or_within: float = 0.0) -> bool:
    """Returns whether they are already there."""
    world, actor = act.world, act.actor
    if world.has(actor, Inside):
        world.remove(actor, Inside)
        act.show()
    act.running.leg = _ON_THE_WAY
    if math.dist(place_of(world, actor), goal) <= within + 0.05:
        return True
    body = block_of(world, actor, BodyBlock)
    speed = body.runs if hurry else body.walks
    if set_off(world, actor, goal, speed, within) or (or_within and set_off(world, actor, goal, speed, or_within)):
        return False
    raise GiveUp(Reason("no_way"))


def go_to_place(act: Act, goal: Point | None, within: float = 0.0, *, hurry: bool = False) -> bool:
    """Call it until it returns True, and wait in between. `goal` is only read while `is_setting_out`."""
    running = act.running
    if not running.leg and not _step_out(act):
        return False
    if running.leg == _STEPPING_OUT and goal and not _set_off(act, goal, within, hurry):
        return False
    running.leg = 0
    return True


def is_setting_out(act: Act) -> bool:
    return act.running.leg <= _STEPPING_OUT


def go(act: Act, target: Entity, spot: str = "", *, hurry: bool = False) -> bool:
    """Call it until it returns True, and wait in between. A spot that the thing lacks means beside it."""
    world, actor, running = act.world, act.actor, act.running
    if target == actor or (running.beside == (target, spot) and not running.leg):
        return True
    if not world.exists(target):
        raise GiveUp(Reason("gone"))
    stand = _stand(act, target, spot) if spot else None
    if not running.leg and not (stand and math.dist(stand.place, place_of(world, actor)) < 0.05) and not _step_out(act):
        return False
    if running.leg == _STEPPING_OUT:
        goal, within = (stand.entry or stand.place, 0.0) if stand else approach(world, target)
        if not _set_off(act, goal, within, hurry, or_within=_NEAR_ENOUGH_M if stand and not stand.entry else 0.0):
            return False
    if running.leg == _ON_THE_WAY and stand and stand.entry:
        running.leg = _STEPPING_IN
        world.add(actor, Inside(target, place_of(world, actor), stand.floor_y))
        act.show()
        start_walk(world, actor, stand.place, _INDOOR_SPEED)
        return False
    here, there = place_of(world, actor), place_of(world, target)
    if world.find(target, Body) and not _has_caught_up(act, target, hurry):
        return False
    running.leg, running.beside = 0, (target, spot)
    face(world, actor, stand.heading if stand else heading_to(here, there))
    if stand and stand.indoors:
        running.indoors = True
        act.show()
    return True


def _stand(act: Act, target: Entity, spot: str) -> Stand | None:
    thing = definition(act.world, target)
    place = take_place(act, target, spot) if spot in spots_of(thing) else 0
    return stand_for(thing, act.world.get(target, Position), spot, place)


def _has_caught_up(act: Act, target: Entity, hurry: bool) -> bool:
    """A creature may have moved on meanwhile. Each further try takes the leg one higher."""
    goal, within = approach(act.world, target)
    tries = max(act.running.leg, _STEPPING_IN) + 1
    if math.dist(place_of(act.world, act.actor), goal) <= within + _NEAR_ENOUGH_M / 2:
        return True
    if tries > _STEPPING_IN + _MOST_CHASES:
        raise GiveUp(Reason("got_away"))
    _set_off(act, goal, within, hurry)
    act.running.leg = tries
    return False
