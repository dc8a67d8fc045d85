"""Newcomers, who are drawn by free beds, food and happiness."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import heading_to
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Seconds, Share
from ecs_village.sim.areas import on_ground
from ecs_village.sim.economy.market import join, people_of
from ecs_village.sim.life.beds import lodge, spare_beds, vacancies
from ecs_village.sim.life.errands import Errand, send
from ecs_village.sim.life.larder import meals_in
from ecs_village.sim.life.mood import mean_happiness
from ecs_village.sim.life.outskirts import outskirts
from ecs_village.sim.plans.steps import HERE, HOME, ME, Scope
from ecs_village.sim.things import Block, Identity, Position, Thing, ThingId, block_of, spawn
from ecs_village.sim.villagers import Villager, VillagerBlock
from ecs_village.sim.world import Reason, System, World

_LOOK_EVERY_S = 10.0


class NewcomersBlock(Block):
    """Brings new villagers to a village's centre."""

    key = "newcomers"
    needs = ("village",)

    thing: ThingId
    """What they are."""
    every: tuple[Seconds, Seconds] = (60.0, 120.0)
    """The least and the most time between two, while things are good."""
    founders: Annotated[int, Field(ge=0, le=1000)] = 2
    """Until it has this many people, a bed is all that they ask for."""
    founders_every: Seconds = 25.0
    """The time between two, until it has its `founders`."""
    meals_each: Annotated[float, Field(ge=0, le=100)] = 0.5
    """The food that must be in stock, for each who lives there."""
    happiness: Share = 0.45
    """The least that the village's average may be."""
    arriving: Errand = Errand()

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Welcome())
        world.wake(entity, Welcome, world.tick + ticks(_LOOK_EVERY_S) + entity % ticks(_LOOK_EVERY_S))

    def faults(self, content: Content) -> Iterator[Fault]:
        if not content.get(Thing, self.thing).block(VillagerBlock):
            yield Fault(("thing",), 'a newcomer needs a "villager" block')
        yield from Scope(content, {ME, HERE, HOME}).steps(self.arriving.steps, "arriving", "steps")


@component
@dataclass(slots=True)
class Welcome:
    """On the centre of a village that takes newcomers."""

    next_at: Tick = 0
    """Nobody comes before this."""
    cut_off: bool = False
    """The last who tried found no way in."""


@dataclass(frozen=True, slots=True)
class NewcomerComing(Event):
    entity: Entity
    name: str
    village: Entity


def _deterrent(world: World, village: Entity) -> Reason | None:
    block, people = block_of(world, village, NewcomersBlock), people_of(world, village)
    if not spare_beds(world, village):
        return Reason("no_free_bed")
    if len(people) < block.founders:
        return None
    if (short := round(block.meals_each * len(people)) - meals_in(world, village)) > 0:
        return Reason("too_little_food", {"count": short})
    return Reason("too_unhappy") if mean_happiness(world, village) < block.happiness else None


def newcomer_outlook(world: World, village: Entity) -> Reason | None:
    """Why nobody is coming, or None if somebody soon will."""
    welcome = world.find(village, Welcome)
    if welcome is None:
        return Reason("no_newcomers")
    return _deterrent(world, village) or (Reason("no_way_in") if welcome.cut_off else None)


def _bring_newcomer(world: World, village: Entity, welcome: Welcome) -> None:
    block, at, place = block_of(world, village, NewcomersBlock), world.get(village, Position), outskirts(world, village)
    welcome.cut_off = place is None
    if place is None:
        return
    who = spawn(world, block.thing, on_ground(world, at.area, place, heading_to(place, (at.x, at.z))))
    join(world, who, village)
    lodge(world, who, vacancies(world, village))
    address = (Thing.__name__, world.get(village, Identity).thing, block.key, "arriving")
    send(world, who, block.arriving, address, village)
    world.emit(NewcomerComing(who, world.get(who, Villager).name, village))
    founding, (least, most) = len(people_of(world, village)) < block.founders, block.every
    wait_s = block.founders_every if founding else least + (most - least) * world.random["newcomers"].random()
    welcome.next_at = world.tick + ticks(wait_s)


class NewcomerSystem(System):
    def process(self, world: World) -> None:
        for village, welcome in world.due(Welcome):
            if _deterrent(world, village) is None:
                _bring_newcomer(world, village, welcome)
            world.wake(village, Welcome, max(welcome.next_at, world.tick + ticks(_LOOK_EVERY_S)))
            break
