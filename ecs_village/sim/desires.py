"""Desires. Each is a level, a rate and the tick it was set, so that wanting costs nothing until it becomes urgent."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Positive, Prose, Ref, Schema, Seconds, Share, TimeOfDay
from ecs_village.sim.things import ModelId
from ecs_village.sim.world import System, World

NeedId = Annotated[str, Ref("desires")]
URGENT = 0.9


class Need(Schema):
    """Something that villagers want. Its level runs from 0, content, to 1, desperate."""

    name: Annotated[str, Prose()]
    """Follows "wants", as in "a white house"."""
    label: Annotated[str, Prose()] = ""
    """Beside its meter. Left out, its name."""
    thought: Annotated[str, Prose()] = ""
    """For a bubble."""
    icon: ModelId | None = None
    """The model whose picture stands for it."""
    rises_in: Annotated[Seconds, Field(gt=0)] | None = None
    """From 0 to 1. Every villager has each desire that gives this."""
    wish_every: Annotated[Seconds, Field(gt=0)] | None = None
    """Makes it a personal wish, which comes to a villager about this often and stays until an offer `grants` it."""
    weight: Positive = 1.0
    """How much it matters, against other desires at the same level."""
    hours: dict[TimeOfDay, Annotated[float, Field(ge=0, le=100)]] = Field(default_factory=dict)
    """Multiplies the weight, sliding from one time of day to the next."""
    least: Share = 0.0
    """It always pulls as if it were at least this high."""
    work: bool = False
    """Whether any useful work satisfies it."""
    vital: bool = False
    """When it becomes urgent they break off what they are doing, and going without it is misery."""


@dataclass(slots=True)
class Urge:
    level: float
    rate: float
    """For each tick."""
    since: Tick


@component
@dataclass(slots=True)
class Desire:
    table: dict[NeedId, Urge]


@dataclass(frozen=True, slots=True)
class Craving(Event):
    """A vital desire has become urgent."""

    entity: Entity
    need: str


@dataclass(frozen=True, slots=True)
class Satisfied(Event):
    entity: Entity
    need: str


def level(urge: Urge, tick: Tick) -> float:
    return min(1.0, urge.level + urge.rate * (tick - urge.since))


def levels(world: World, entity: Entity) -> dict[str, float]:
    return {need: level(urge, world.tick) for need, urge in world.get(entity, Desire).table.items()}


def cravings(world: World, entity: Entity) -> list[str]:
    """The vital desires that have become urgent."""
    needs = world.content.all(Need)
    return [need for need, level in levels(world, entity).items() if level >= URGENT and needs[need].vital]


def wishes(world: World, entity: Entity) -> list[str]:
    desire = world.find(entity, Desire)
    return [need for need, urge in desire.table.items() if not urge.rate] if desire else []


def awaken(world: World, entity: Entity) -> None:
    """Gives a newcomer the desires that everyone has, each a little different."""
    random, table = world.random["desires"], {}
    for need_id, need in world.content.all(Need).items():
        if need.rises_in:
            table[need_id] = Urge(
                random.uniform(0.05, 0.5), random.uniform(0.9, 1.1) / ticks(need.rises_in), world.tick
            )
    _set_timer(world, entity, world.add(entity, Desire(table)))


def wish_for(world: World, entity: Entity, need: str) -> None:
    world.get(entity, Desire).table.setdefault(need, Urge(1.0, 0.0, world.tick))


def satisfy(world: World, entity: Entity, amounts: Iterable[tuple[str, float]]) -> None:
    """Any amount ends a wish."""
    desire = world.find(entity, Desire)
    if desire is None:
        return
    for need, amount in amounts:
        if urge := desire.table.get(need):
            urge.level, urge.since = max(0.0, level(urge, world.tick) - amount), world.tick
            if not urge.rate:
                del desire.table[need]
            world.emit(Satisfied(entity, need))
    _set_timer(world, entity, desire)


def _crossings(world: World, desire: Desire) -> list[tuple[Tick, str]]:
    needs = world.content.all(Need)
    return [
        (urge.since + math.ceil((URGENT - urge.level) / urge.rate), need)
        for need, urge in desire.table.items()
        if urge.rate and needs[need].vital
    ]


def _set_timer(world: World, entity: Entity, desire: Desire) -> None:
    if coming := [tick for tick, _ in _crossings(world, desire) if tick > world.tick]:
        world.wake(entity, Desire, min(coming))


def mend_desires(world: World) -> None:
    """Everyone has those that rise, at the rate that they now have."""
    needs = world.content.all(Need)
    for entity, desire in world.each(Desire):
        for need_id, need in needs.items():
            urge, rate = desire.table.get(need_id), 1 / ticks(need.rises_in) if need.rises_in else 0.0
            if urge and urge.rate and not rate:
                del desire.table[need_id]
            elif rate and not (urge and 0.89 < urge.rate / rate < 1.11):
                now = level(urge, world.tick) if urge else world.random["desires"].uniform(0.05, 0.5)
                desire.table[need_id] = Urge(now, world.random["desires"].uniform(0.9, 1.1) * rate, world.tick)
        _set_timer(world, entity, desire)


class DesireSystem(System):
    def process(self, world: World) -> None:
        for entity, desire in world.due(Desire):
            for tick, need in _crossings(world, desire):
                if tick == world.tick:
                    world.emit(Craving(entity, need))
            _set_timer(world, entity, desire)
