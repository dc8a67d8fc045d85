"""A chest: its block, opening it, and letting out what it holds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICKS_PER_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import place_of
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.chests.conditions import ChestCondition, Effort
from ecs_village.sim.health import Fallen
from ecs_village.sim.loot.bringing import bring_forth
from ecs_village.sim.loot.tables import Entry, draw_each, entries_faults
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.states import enter_state, is_in_state, states_of
from ecs_village.sim.things import Block, Identity, Position, block_of, definition, outline_of
from ecs_village.sim.work import Working, check_work, finish_work_on, start_work, workers_on
from ecs_village.sim.world import Command, Reason, System, World, command

_LID_TICKS = ticks(0.35)
_SEEN_M = 80.0


class ChestBlock(Block):
    """Makes it something to open for loot.

    If the thing has `states`, it is `ready` while its conditions hold, `open` afterwards, and else in its first.
    """

    key = "chest"

    spawn: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=60)]
    """All of these come out: things of any kind, and draws from loot tables."""
    opens: Annotated[tuple[ChestCondition, ...], Field(max_length=8)] = ()
    """All must hold."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Chest())

    def faults(self, content: Content) -> Iterator[Fault]:
        return entries_faults(content, "spawn", self.spawn)

    @property
    def effort(self) -> Effort | None:
        return next((each for each in self.opens if isinstance(each, Effort)), None)


@component
@dataclass(slots=True)
class Chest:
    """Its timer lets the contents out, once the lid is up."""

    opened_at: Tick | None = None
    opened_by: Entity = 0
    meter: float = 0.0


@dataclass(frozen=True, slots=True)
class ChestOpened(Event):
    player: Entity
    entity: Entity


def is_shut(world: World, entity: Entity) -> bool:
    chest = world.find(entity, Chest)
    return chest is not None and chest.opened_at is None


def refusal_of(world: World, chest: Entity) -> Reason | None:
    for condition in block_of(world, chest, ChestBlock).opens:
        if reason := condition.refusal(world, chest):
            return Reason(reason.text, {"thing": world.get(chest, Identity).thing, **reason.values})
    return None


@command
@dataclass(frozen=True, slots=True)
class OpenChest(Command):
    chest: Entity

    def check(self, world: World) -> Reason | None:
        if not is_shut(world, self.chest):
            return Reason("chest_empty" if world.has(self.chest, Chest) else "gone")
        if world.has(self.player, Fallen):
            return Reason("out_cold")
        area, outline = world.get(self.chest, Position).area, outline_of(world, self.chest)
        return refusal_of(world, self.chest) or check_work(world, self.player, area, outline)

    def apply(self, world: World) -> None:
        if effort := block_of(world, self.chest, ChestBlock).effort:
            if not workers_on(world, self.chest):
                world.get(self.chest, Chest).meter = 0.0
            start_work(world, self.player, self.chest, effort.task)
        else:
            _open(world, self.player, self.chest)


def _open(world: World, player: Entity, entity: Entity) -> None:
    chest = world.get(entity, Chest)
    chest.opened_at, chest.opened_by = world.tick, player
    finish_work_on(world, entity)
    _show(world, entity, "open")
    world.wake(entity, Chest, world.tick + _LID_TICKS)
    world.emit(ChestOpened(player, entity))


def _show(world: World, chest: Entity, state: str | None) -> None:
    states = states_of(definition(world, chest))
    state = state or next(iter(states), None)
    if state and state in states and not is_in_state(world, chest, (state,)):
        enter_state(world, chest, state)


class ChestSystem(System):
    def process(self, world: World) -> None:
        for player, working in world.each(Working):
            if is_shut(world, working.target) and (effort := block_of(world, working.target, ChestBlock).effort):
                _heave(world, player, working.target, effort)
        for entity, chest in world.due(Chest):
            finds = draw_each(
                world, block_of(world, entity, ChestBlock).spawn, luck=bonus(world, chest.opened_by, "luck")
            )
            at, opener = world.get(entity, Position), world.find(chest.opened_by, Position)
            bring_forth(world, finds, at, opener if opener and opener.area == at.area else at)
        for player in players(world) if world.tick % TICKS_PER_S == 0 and world.count(Chest) else ():
            _show_readiness(world, player)


def _heave(world: World, player: Entity, entity: Entity, effort: Effort) -> None:
    chest = world.get(entity, Chest)
    chest.meter = min(1.0, max(0.0, chest.meter + effort.gain(world.get(player, Rider).effort)))
    if refusal_of(world, entity):
        finish_work_on(world, entity)
    elif chest.meter >= 1:
        _open(world, player, entity)


def _show_readiness(world: World, player: Entity) -> None:
    area, place = world.get(player, Position).area, place_of(world, player)
    for entity, chest in world.each(Chest):
        at = world.get(entity, Position)
        if chest.opened_at is None and at.area == area and math.dist(place, (at.x, at.z)) < _SEEN_M:
            block = block_of(world, entity, ChestBlock)
            ready = not refusal_of(world, entity) and (not block.effort or workers_on(world, entity))
            _show(world, entity, "ready" if ready else None)
