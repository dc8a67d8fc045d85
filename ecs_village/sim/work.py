"""Work: a player swings a tool at something, as fast as their effort allows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from ecs_village.core.events import Event
from ecs_village.core.geometry import Shape
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Ref, Schema, Seconds
from ecs_village.sim.banking import withdraw
from ecs_village.sim.bonuses import factor
from ecs_village.sim.clips import Clip, ClipId, hits
from ecs_village.sim.riding.rider import STEADY_EFFORT, Busy, Rider, halt, ride_on
from ecs_village.sim.riding.saddle import check_on_foot
from ecs_village.sim.things import ModelId, Position, TextId, outline_of
from ecs_village.sim.world import Command, Reason, System, World, command

REACH_M = 3.5
"""How far from a thing's edge its prompt appears."""
_IDLE_PACE = 0.45
_BOOST = 2.0
"""Seconds of banked effort spent in each second of work."""


class Task(Schema):
    """A way of working: what the prompt says and what the worker is seen to do."""

    prompt: TextId
    """May hold {thing}."""
    clip: ClipId
    """Repeats while the work goes on. Each of its hit events is a blow."""
    tool: ModelId | None = None
    """What the worker holds."""
    builds: Seconds = 0.0
    """How much of a construction site's time each blow saves."""
    uses_bank: bool = True
    """Whether banked effort speeds it up."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if not hits(content.get(Clip, self.clip)):
            yield Fault(("clip",), "this clip has no event with hit: true, so the work would never get done")


@component
@dataclass(slots=True)
class Working:
    target: Entity
    task: Annotated[str, Ref("tasks")]
    phase: float = 0.0
    """How far through the task's clip."""


@dataclass(frozen=True, slots=True)
class Blow(Event):
    worker: Entity
    target: Entity
    task: str


def pace(effort: float) -> float:
    """1 at a steady effort. Work never stops altogether, since resting is not punished."""
    return _IDLE_PACE + (1 - _IDLE_PACE) * effort / STEADY_EFFORT


def check_reach(world: World, player: Entity, area: Entity, outline: Shape) -> Reason | None:
    at = world.get(player, Position)
    if world.find(player, Busy):
        return Reason("busy")
    # A prompt is answered a moment after it is drawn, by which time the rider has moved on.
    if at.area != area or outline.distance(at.x, at.z) > REACH_M + 2.5:
        return Reason("too_far")
    return None


def check_work(world: World, player: Entity, area: Entity, outline: Shape) -> Reason | None:
    return check_on_foot(world, player) or check_reach(world, player, area, outline)


def start_work(world: World, player: Entity, target: Entity, task: str) -> None:
    at, outline = world.get(player, Position), outline_of(world, target)
    gap, (nx, nz) = outline.distance(at.x, at.z), outline.outward(at.x, at.z)
    halt(world, player, (at.x - nx * gap, at.z - nz * gap) if gap > 0 else outline.centre)
    world.add(player, Working(target, task))


def stop_work(world: World, player: Entity) -> None:
    if world.find(player, Working):
        world.remove(player, Working)
        ride_on(world, player)


def workers_on(world: World, target: Entity) -> list[Entity]:
    return [worker for worker, working in world.each(Working) if working.target == target]


def finish_work_on(world: World, target: Entity) -> None:
    for worker in workers_on(world, target):
        stop_work(world, worker)


@command
@dataclass(frozen=True, slots=True)
class StopWork(Command):
    def apply(self, world: World) -> None:
        stop_work(world, self.player)


class WorkSystem(System):
    def process(self, world: World) -> None:
        for worker, working in world.each(Working):
            task = world.content.get(Task, working.task)
            clip = world.content.get(Clip, task.clip)
            boost = withdraw(world, worker, _BOOST * TICK_S * task.uses_bank) / TICK_S * STEADY_EFFORT
            rate = pace(world.get(worker, Rider).effort + boost) * factor(world, worker, "work_pace")
            phase = working.phase + rate * TICK_S / clip.length
            for hit in hits(clip):
                for _ in range(math.floor(phase - hit) - math.floor(working.phase - hit)):
                    world.emit(Blow(worker, working.target, working.task))
            working.phase = phase % 1
