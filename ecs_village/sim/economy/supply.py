"""Where goods can be had: a holder that can spare them, or something close by that can be harvested."""

import math
from dataclasses import dataclass
from functools import cache

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.market import Market
from ecs_village.sim.goods import GoodId, StorageBlock, contents
from ecs_village.sim.plans.claims import claimed
from ecs_village.sim.plans.finding import Query, Sighting, look_for, things_for
from ecs_village.sim.plans.going import can_get_to
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.wants import Wants
from ecs_village.sim.world import Reason, World

_HARVEST_M = 22.0
"""Felling a tree takes about as long as walking this far."""
_HARVEST_WITHIN_M = 60.0
_RELUCTANCE_M = 500.0
_MOST_STOPS = 3


@dataclass(slots=True)
class Pickup:
    source: Entity
    good: GoodId
    count: int
    harvest: bool = False
    """The source is to be felled or broken for it."""


def leaving(good: str) -> str:
    """The claim on goods that someone is coming to take."""
    return f"out {good}"


def coming(good: str) -> str:
    return f"in {good}"


def unclaimed(world: World, holder: Entity, good: str) -> int:
    return contents(world, holder).get(good, 0) - claimed(world, holder, leaving(good))


def spare(world: World, holder: Entity, good: str) -> int:
    """What it is not using itself."""
    wants = world.find(holder, Wants)
    return unclaimed(world, holder, good) - (wants.goods.get(good, 0) if wants else 0)


def room_for(world: World, store: Entity, good: str) -> int:
    held = contents(world, store).get(good, 0) + claimed(world, store, coming(good))
    return block_of(world, store, StorageBlock).room - held


def _detour(world: World, source: Entity, start: Point, end: Point) -> float:
    at = world.get(source, Position)
    return math.dist(start, (at.x, at.z)) + math.dist((at.x, at.z), end)


def pickups_for(
    world: World, villager: Entity, market: Market, here: Entity, good: str, count: int, *, for_use: bool
) -> tuple[list[Pickup], float]:
    """Up to `count`, by the shortest way to `here`, and the metres by the first stop.

    For use, what is already here comes first and another workshop's inputs last. A delivery touches neither.
    """
    start, end, offers = place_of(world, villager), place_of(world, here), []
    if for_use and (has := unclaimed(world, here, good)) >= count:
        return [Pickup(here, good, count)], 0.0
    for holder in market.holders.get(good, ()):
        if (has := unclaimed(world, holder, good)) <= 0 or (holder == here and not for_use):
            continue
        wants, metres = world.find(holder, Wants), 0.0 if holder == here else _detour(world, holder, start, end)
        free = has - wants.goods.get(good, 0) if wants and holder != here else has
        if free > 0 and (free >= count or not (for_use and wants and not wants.keeps)):
            offers.append((metres, holder, free))
        elif for_use and wants and not wants.keeps:
            offers.append((metres + _RELUCTANCE_M, holder, has))
    pickups: list[Pickup] = []
    first_m = math.inf
    for metres, holder, has in sorted(offers):
        if not count or (len(pickups) == _MOST_STOPS and not for_use):
            break
        if can_get_to(world, villager, holder):
            pickups.append(Pickup(holder, good, min(has, count)))
            count, first_m = count - pickups[-1].count, min(first_m, metres)
    return pickups, first_m


@cache
def growing(good: str) -> Query:
    return Query(yields=good, within=_HARVEST_WITHIN_M)


def harvest_for(world: World, villager: Entity, here: Entity, good: str, better_than_m: float) -> Sighting | None:
    """Something that yields the good, if fetching from it is quicker than a walk of that length."""
    if not things_for(world, growing(good)):
        return None
    start, end = place_of(world, villager), place_of(world, here)
    found = look_for(world, villager, growing(good), end)
    if isinstance(found, Reason) or math.dist(start, found.place) + found.metres + _HARVEST_M >= better_than_m:
        return None
    return found


def store_for(world: World, villager: Entity, market: Market, good: str, near: Entity) -> Entity | None:
    """The nearest with any room."""
    place = place_of(world, near)
    roomy = (store for store in market.stores if world.exists(store) and room_for(world, store, good) > 0)
    by_distance = sorted(roomy, key=lambda store: math.dist(place, place_of(world, store)))
    return next((store for store in by_distance if can_get_to(world, villager, store)), None)
