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
from ecs_village.sim.goods import Goods, use_up
from ecs_village.sim.things import Block, Identity, ModelId, Position, block_of, definition, outline_of
from ecs_village.sim.wants import Supplied, Wants, lacking
from ecs_village.sim.work import Blow, Task, check_work, finish_work_on, start_work
from ecs_village.sim.world import Command, Reason, System, World, command


class Stage(Schema):
    short = "model"

    model: ModelId
    time: Seconds | None = None
    """In place of `stage_time`."""
    needs: Goods = Field(default_factory=dict)
    """Must be brought to the site before this stage's time starts to run, on top of the building's cost."""


class ConstructionBlock(Block):
    """How it goes up once it is placed."""

    key = "construction"

    stages: Annotated[tuple[Stage, ...], Field(max_length=100)] = ()
    """What is seen meanwhile, in order. A model with `fits` is stretched to the footprint."""
    stage_time: Seconds = 10.0
    """How long each stage takes."""
    task: Annotated[str, Ref("tasks")] | None = None
    """How a player helps. Left out, it is the first task that has `builds`."""


@component
@dataclass(slots=True)
class ConstructionStage:
    """Present only while a building is unfinished."""

    index: int
    ends_at: Tick
    left: Tick | None = None
    """While it waits for what it needs: the ticks that the stage will then take."""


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
        if needs := {good: count for good, count in block.stages[index].needs.items() if count}:
            stage.left = stage.ends_at - world.tick
            world.add(site, Wants(needs))
            _start_if_supplied(world, site, stage)
        else:
            world.wake(site, ConstructionStage, stage.ends_at)
        world.emit(StageBegun(site, index))
    else:
        finish_work_on(world, site)
        world.remove(site, ConstructionStage)
        world.emit(BuildingFinished(site, world.get(site, Identity).thing))


def _start_if_supplied(world: World, site: Entity, stage: ConstructionStage) -> None:
    if stage.left is None:
        return
    if lacking(world, site):
        finish_work_on(world, site)
        return
    use_up(world, site, world.get(site, Wants).goods)
    world.remove(site, Wants)
    stage.ends_at, stage.left = world.tick + stage.left, None
    world.wake(site, ConstructionStage, stage.ends_at)


def mend_site(world: World, site: Entity) -> None:
    """For one whose definition has changed. If its stage is gone, it is finished."""
    if (stage := world.find(site, ConstructionStage)) is None:
        return
    block = definition(world, site).block(ConstructionBlock)
    if block and stage.index < len(block.stages) and stage.left is None:
        stage.ends_at = max(world.tick, min(stage.ends_at, world.tick + _lengths(block)[stage.index]))
        world.wake(site, ConstructionStage, stage.ends_at)
    else:
        world.remove(site, Wants)
        begin_stage(world, site, stage.index)


def is_being_built(world: World, site: Entity) -> bool:
    """As opposed to finished, or waiting for goods."""
    stage = world.find(site, ConstructionStage)
    return stage is not None and stage.left is None


def break_ground(world: World, player: Entity, site: Entity) -> None:
    """Begins a site. Each second of banked effort saves a second of it, up to half."""
    block = definition(world, site).block(ConstructionBlock)
    saved = min(int(banked(world, player)) * TICKS_PER_S, sum(_lengths(block)) // 2) if block else 0
    if saved:
        world.emit(HeadStart(player, withdraw(world, player, saved * TICK_S)))
    begin_stage(world, site, 0, since=world.tick - saved)


def construction_progress(world: World, site: Entity) -> float:
    stage, lengths = world.get(site, ConstructionStage), _lengths(block_of(world, site, ConstructionBlock))
    left = stage.ends_at - world.tick if stage.left is None else stage.left
    return 1 - (left + sum(lengths[stage.index + 1 :])) / sum(lengths)


@command
@dataclass(frozen=True, slots=True)
class HelpBuild(Command):
    site: Entity

    def check(self, world: World) -> Reason | None:
        if not world.find(self.site, ConstructionStage):
            return Reason("gone")
        if not building_task(world.content, block_of(world, self.site, ConstructionBlock)):
            return Reason("cannot")
        for good, count in lacking(world, self.site).items():
            return Reason("needs_input", {"good": good, "count": count})
        return check_work(world, self.player, world.get(self.site, Position).area, outline_of(world, self.site))

    def apply(self, world: World) -> None:
        if task := building_task(world.content, block_of(world, self.site, ConstructionBlock)):
            start_work(world, self.player, self.site, task)


class ConstructionSystem(System):
    def process(self, world: World) -> None:
        for supplied in world.happened(Supplied):
            if stage := world.find(supplied.entity, ConstructionStage):
                _start_if_supplied(world, supplied.entity, stage)
        for blow in world.happened(Blow):
            if (stage := world.find(blow.target, ConstructionStage)) and stage.left is None:
                stage.ends_at -= ticks(world.content.get(Task, blow.task).builds)
                world.wake(blow.target, ConstructionStage, stage.ends_at)
        for site, stage in world.due(ConstructionStage):
            # The next stage counts from when this one was due, so no part of a blow is wasted.
            begin_stage(world, site, stage.index + 1, since=stage.ends_at)
