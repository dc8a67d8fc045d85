"""A village's diary: it announces each occasion, calls the guests, and opens and closes it."""

import math
from dataclasses import dataclass, field
from typing import Literal

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.daylight import TICKS_PER_DAY, days, on_skip, seconds_until
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.offers import PARTNER
from ecs_village.sim.economy.supply import spare
from ecs_village.sim.goods import use_up
from ecs_village.sim.heaps import clear_if_empty
from ecs_village.sim.life.errands import Errand, send
from ecs_village.sim.life.leaving import Leaving
from ecs_village.sim.life.occasions import COUPLE, Gathering, Guest, Occasion, OccasionId
from ecs_village.sim.life.weddings import sweethearts
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.plans.steps import Path
from ecs_village.sim.things import Thing, on_spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.world import System, World

_LOOK_EVERY_S, _WATCH_EVERY_S = 20.0, 3.0
_CALLING_S, _LONGEST_BETWEEN_CALLS_S = 15.0, 0.5
_WAIT_FOR_COUPLE_S = 120.0
_CLOCKS_DIFFER_S = 8.0
"""So that the villages of a town do not all stir in one tick."""


@component
@dataclass(slots=True)
class Diary:
    considered: dict[OccasionId, int] = field(default_factory=dict)
    """The last day that each was thought of for."""


@dataclass(frozen=True, slots=True)
class OccasionNews(Event):
    village: Entity
    occasion: str
    stage: Literal["announced", "beginning", "opened", "over", "called_off"]
    names: tuple[str, ...]
    """Of the couple, or those of them who are left."""


@on_spawn
def _open_diary(world: World, entity: Entity, thing: Thing) -> None:
    if world.find(entity, Village):
        world.add(entity, Diary())
        world.wake(entity, Diary, world.tick + 1 + entity % ticks(_LOOK_EVERY_S))


def _names(world: World, gathering: Gathering) -> tuple[str, ...]:
    return tuple(villager.name for each in gathering.couple if (villager := world.find(each, Villager)))


def _provisions(world: World, village: Entity, good: str, count: int) -> dict[Entity, int]:
    """Up to so many, by where they are kept."""
    found = {}
    for holder in filter(world.exists, world.get(village, Market).things):
        if (some := min(count, spare(world, holder, good))) > 0:
            found[holder], count = some, count - some
    return found


def _lay_the_tables(world: World, village: Entity, occasion: Occasion) -> None:
    """With what is left, if some has gone since the announcement."""
    for good, count in occasion.takes.items():
        for holder, some in _provisions(world, village, good, count).items():
            use_up(world, holder, {good: some})
            clear_if_empty(world, holder)


def announce(world: World, village: Entity, occasion_id: str, in_s: float) -> bool:
    """Unless it has too few people or goods, or lacks a couple."""
    occasion = world.content.get(Occasion, occasion_id)
    if any(sum(_provisions(world, village, good, count).values()) < count for good, count in occasion.takes.items()):
        return False
    couple = sweethearts(world, village, occasion.couple) if occasion.couple else []
    if len(people_of(world, village)) < occasion.least_people or (occasion.couple and not couple):
        return False
    calls_at = world.tick + ticks(in_s)
    gathering = world.add(village, Gathering(occasion_id, calls_at, calls_at + ticks(occasion.gathers_for), couple))
    world.wake(village, Gathering, world.tick + 1)
    world.emit(OccasionNews(village, occasion_id, "announced", _names(world, gathering)))
    return True


def _look_ahead(world: World, village: Entity, diary: Diary) -> None:
    for occasion_id, occasion in world.content.all(Occasion).items():
        in_s = seconds_until(world, occasion.at)
        day = int(days(world) + (ticks(in_s) + 1) / TICKS_PER_DAY) + 1
        if in_s > occasion.notice or diary.considered.get(occasion_id) == day:
            continue
        diary.considered[occasion_id] = day
        is_the_day = day >= occasion.first_day and (day - occasion.first_day) % occasion.every_days == 0
        if is_the_day and announce(world, village, occasion_id, in_s + village * 0.618 % 1 * _CLOCKS_DIFFER_S):
            return


def _call(world: World, village: Entity, gathering: Gathering) -> None:
    """The couple first, then the furthest off. The parts go to the last, who are nearest."""
    occasion, who = world.content.get(Occasion, gathering.occasion), gathering.uncalled.pop()
    if not world.has(who, Villager) or world.has(who, Leaving):
        return
    errand: Errand = occasion
    address: Path = Occasion.__name__, gathering.occasion
    variables = {COUPLE: gathering.couple[0]} if gathering.couple else {}
    if occasion.couple and who in gathering.couple:
        errand, address = occasion.couple, (*address, "couple")
        variables[PARTNER] = next(each for each in gathering.couple if each != who)
    elif (part := len(gathering.uncalled)) < len(occasion.parts):
        errand, address = occasion.parts[part], (*address, "parts", part)
    send(world, who, errand, address, village, **variables)
    world.add(who, Guest(village, gathering.occasion))


def _call_off(world: World, village: Entity, gathering: Gathering) -> None:
    world.remove(village, Gathering)
    for who in people_of(world, village):
        if world.find(who, Guest):
            end_plan(world, who)
    world.emit(OccasionNews(village, gathering.occasion, "called_off", _names(world, gathering)))


def _conduct(world: World, village: Entity, gathering: Gathering) -> Tick | None:
    """Returns when there will next be something to do."""
    occasion, now = world.content.get(Occasion, gathering.occasion), world.tick
    latest = gathering.calls_at + ticks(occasion.gathers_for + _WAIT_FOR_COUPLE_S)
    jilted = any(not world.exists(each) or world.has(each, Leaving) for each in gathering.couple)
    if jilted or (gathering.ends_at is None and now > latest and not gathering.uncalled):
        _call_off(world, village, gathering)
        return None
    if now < gathering.calls_at:
        return gathering.calls_at
    if not gathering.called:
        centre, guests = place_of(world, village), set(people_of(world, village)) - set(gathering.couple)
        gathering.uncalled = sorted(guests, key=lambda each: (math.dist(centre, place_of(world, each)), each))
        gathering.uncalled += gathering.couple
        gathering.called = True
        world.emit(OccasionNews(village, gathering.occasion, "beginning", _names(world, gathering)))
    if gathering.uncalled:
        _call(world, village, gathering)
        return now + ticks(min(_LONGEST_BETWEEN_CALLS_S, _CALLING_S / max(1, len(world.get(village, Market).people))))
    if gathering.ends_at is None and now >= gathering.opens_at:
        if all((guest := world.find(each, Guest)) and guest.ready for each in gathering.couple):
            gathering.ends_at = now + ticks(occasion.lasts)
            _lay_the_tables(world, village, occasion)
            world.emit(OccasionNews(village, gathering.occasion, "opened", _names(world, gathering)))
        else:
            gathering.opens_at = now + ticks(_WATCH_EVERY_S)
    if gathering.ends_at is not None and now >= gathering.ends_at:
        world.remove(village, Gathering)
        world.emit(OccasionNews(village, gathering.occasion, "over", _names(world, gathering)))
        return None
    return gathering.opens_at if gathering.ends_at is None else gathering.ends_at


@on_skip
def _keep_to_the_clock(world: World, skipped: int) -> None:
    """One whose hour has been skipped is called off, unless people are already on their way."""
    for _, gathering in world.each(Gathering):
        if not gathering.called:
            gathering.calls_at -= skipped
            gathering.opens_at -= skipped
    for village, _ in world.each(Diary):
        world.wake(village, Diary, world.tick)


class OccasionSystem(System):
    def process(self, world: World) -> None:
        for village, diary in world.due(Diary):
            world.wake(village, Diary, world.tick + ticks(_LOOK_EVERY_S))
            if not world.find(village, Gathering):
                _look_ahead(world, village, diary)
        for village, gathering in world.due(Gathering):
            if (next_at := _conduct(world, village, gathering)) is not None:
                world.wake(village, Gathering, min(next_at, world.tick + ticks(_WATCH_EVERY_S)))
