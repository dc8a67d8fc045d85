"""Construction: a placed building passes through its stages, then opens."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, TICKS_PER_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Ref, Schema, Seconds
from ecs_village.sim.banking import banked, withdraw
from ecs_village.sim.things import Block, Identity, ModelId, Position, block_of, definition, outline_of
from ecs_village.sim.work import Blow, Task, check_reach, finish_work_on, start_work
from ecs_village.sim.world import Command, Reason, System, World, command


class Stage(Schema):
    short = "model"

    model: ModelId
    time: Seconds | None = None
    """In place of `stage_time`."""


class ConstructionBlock(Block):
    key = "construction"

    stages: Annotated[tuple[Stage, ...], Field(max_length=100)] = ()
    stage_time: Seconds = 10.0
    task: Annotated[str, Ref("tasks")] | None = None
    """How a player helps. Left out, it is the first task that has `builds`."""


@component
@dataclass(slots=True)
class ConstructionStage:
    """Present only while a building is unfinished."""

    index: int
    ends_at: Tick


@dataclass(frozen=True, slots=True)
class StageBegun(Event):
    site: Entity
    index: int


@dataclass(frozen=True, slots=True)
class BuildingFinished(Event):
    building: Entity
    thing: str


@dataclass(frozen=True, slots=True)
class HeadStart(Event):
    player: Entity
    seconds: float


def _lengths(block: ConstructionBlock) -> list[Tick]:
    return [ticks(block.stage_time if stage.time is None else stage.time) for stage in block.stages]


def building_task(content: Content, block: ConstructionBlock) -> str | None:
    return block.task or next((task_id for task_id, task in content.all(Task).items() if task.builds), None)


def begin_stage(world: World, site: Entity, index: int, since: Tick | None = None) -> None:
    """Starts a stage, or opens the building if it has no more."""
    block = definition(world, site).block(ConstructionBlock)
    if block and index < len(block.stages):
        stage = ConstructionStage(index, (world.tick if since is None else since) + _lengths(block)[index])
        world.add(site, stage)
        world.wake(site, ConstructionStage, stage.ends_at)
        world.emit(StageBegun(site, index))
    else:
        finish_work_on(world, site)
        world.remove(site, ConstructionStage)
        world.emit(BuildingFinished(site, world.get(site, Identity).thing))


def break_ground(world: World, player: Entity, site: Entity) -> None:
    """Begins a site. Each second of banked effort saves a second of it, up to half."""
    block = definition(world, site).block(ConstructionBlock)
    saved = min(int(banked(world, player)) * TICKS_PER_S, sum(_lengths(block)) // 2) if block else 0
    if saved:
        world.emit(HeadStart(player, withdraw(world, player, saved * TICK_S)))
    begin_stage(world, site, 0, since=world.tick - saved)


def construction_progress(world: World, site: Entity) -> float:
    stage, lengths = world.get(site, ConstructionStage), _lengths(block_of(world, site, ConstructionBlock))
    return 1 - (stage.ends_at - world.tick + sum(lengths[stage.index + 1 :])) / sum(lengths)


@command
@dataclass(frozen=True, slots=True)
class HelpBuild(Command):
    site: Entity

    def check(self, world: World) -> Reason | None:
        if not world.find(self.site, ConstructionStage):
            return Reason("gone")
        if not building_task(world.content, block_of(world, self.site, ConstructionBlock)):
            return Reason("cannot")
        return check_reach(world, self.player, world.get(self.site, Position).area, outline_of(world, self.site))

    def apply(self, world: World) -> None:
        if task := building_task(world.content, block_of(world, self.site, ConstructionBlock)):
            start_work(world, self.player, self.site, task)


class ConstructionSystem(System):
    def process(self, world: World) -> None:
        for blow in world.happened(Blow):
            if stage := world.find(blow.target, ConstructionStage):
                stage.ends_at -= ticks(world.content.get(Task, blow.task).builds)
                world.wake(blow.target, ConstructionStage, stage.ends_at)
        for site, stage in world.due(ConstructionStage):
            # The next stage counts from when this one was due, so no part of a blow is wasted.
            begin_stage(world, site, stage.index + 1, since=stage.ends_at)
