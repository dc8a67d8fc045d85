"""Harvest: trees and rocks give goods blow by blow, fall, and grow back."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, Shape, heading_to
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Ref, Seconds
from ecs_village.sim.areas import place_above, valley_of
from ecs_village.sim.bodies import WIDEST_BODY_M, bodies_near
from ecs_village.sim.bonuses import factor
from ecs_village.sim.goods import Goods, award
from ecs_village.sim.obstacles import Obstacle
from ecs_village.sim.scenery import Scenery, bring_to_life, put_back, thing_in
from ecs_village.sim.things import (
    Appeared,
    Block,
    Identity,
    ModelId,
    Position,
    Thing,
    block_of,
    definition,
    outline_of,
    set_in_the_way,
)
from ecs_village.sim.work import Blow, check_work, finish_work_on, start_work
from ecs_village.sim.world import Command, Reason, System, World, command

_ROOM_TO_REGROW_M = 2.0
"""A stump this near a new building is dug out, so that what grows back can never close a gap."""


class HarvestBlock(Block):
    """Lets players and villagers work it for goods."""

    key = "harvest"

    task: Annotated[str, Ref("tasks")]
    """How it is worked."""
    blows: Annotated[int, Field(ge=1, le=1000)] = 4
    """How many it takes."""
    yields: Goods
    """Shared out over the blows."""
    falls: bool = False
    """Whether it topples, as opposed to crumbling."""
    leaves: ModelId | None = None
    """What is seen until it grows back."""
    returns_after: Seconds | None = None
    """Leave it out for a thing that is gone for good."""
    grows_for: Seconds = 60.0
    """How long it takes to come back, once it has started to."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Harvestable())


class UnworkableBlock(Block):
    """For a thing that looks as if it could be harvested. A player who tries is told what it takes."""

    key, short = "unworkable", "until"

    until: Annotated[str, Field(min_length=1, max_length=40), Prose()]
    """Follows "must be", as in "blasted"."""


def _refusal(thing: Thing, otherwise: str) -> Reason:
    block = thing.block(UnworkableBlock)
    return Reason("unworkable", {"name": thing.name, "until": block.until}) if block else Reason(otherwise)


@component
@dataclass(slots=True)
class Harvestable:
    blows: int = 0


@component
@dataclass(slots=True)
class Felled:
    at: Tick
    towards: float
    leaves: ModelId | None = None
    """In place of what its block says."""


@component
@dataclass(slots=True)
class Regrowing:
    starts_at: Tick
    ends_at: Tick


@dataclass(frozen=True, slots=True)
class Harvested(Event):
    player: Entity
    source: Entity


@command
@dataclass(frozen=True, slots=True)
class Harvest(Command):
    """Names a row of the scenery in the player's area, or an entity."""

    row: int | None = None
    entity: Entity | None = None

    def check(self, world: World) -> Reason | None:
        if self.entity is not None:
            if world.find(self.entity, Regrowing):
                return Reason("still_growing", {"thing": world.get(self.entity, Identity).thing})
            if not world.find(self.entity, Harvestable):
                known = world.find(self.entity, Identity)
                return _refusal(definition(world, self.entity), "gone") if known else Reason("gone")
            return check_work(world, self.player, world.get(self.entity, Position).area, outline_of(world, self.entity))
        area = world.get(self.player, Position).area
        scenery = world.get(area, Scenery)
        if self.row is None or not 0 <= self.row < len(scenery.kind) or not scenery.standing[self.row]:
            return Reason("gone")
        thing = world.content.get(Thing, thing_in(scenery, self.row))
        if not thing.block(HarvestBlock):
            return _refusal(thing, "cannot")
        x, _, z = scenery.position[self.row].tolist()
        return check_work(world, self.player, area, thing.outline((x, z), 0, scenery.scale.item(self.row)))

    def apply(self, world: World) -> None:
        source = self.entity or bring_to_life(world, world.get(self.player, Position).area, self.row or 0)
        start_work(world, self.player, source, block_of(world, source, HarvestBlock).task)


def lasting(world: World, obstacles: Iterable[Obstacle]) -> list[Obstacle]:
    """All but the stumps, which a builder digs out."""
    return [obstacle for obstacle in obstacles if not (obstacle.entity and world.find(obstacle.entity, Felled))]


def harvest_progress(world: World, source: Entity) -> float:
    return world.get(source, Harvestable).blows / block_of(world, source, HarvestBlock).blows


def nearest_source(world: World, player: Entity, good: str) -> tuple[str, Point] | None:
    """The closest thing in the open air that can be harvested for a good now, and where it is."""
    x, z = place_above(world, player)
    at = Position(valley_of(world, player), x, 0.0, z)
    scenery = world.get(at.area, Scenery)

    def gives(thing: str) -> bool:
        block = world.content.get(Thing, thing).block(HarvestBlock)
        return bool(block and block.yields.get(good))

    found = [
        (world.get(source, Identity).thing, (there.x, there.z))
        for source, _ in world.each(Harvestable)
        if (there := world.get(source, Position)).area == at.area and gives(world.get(source, Identity).thing)
    ]
    rows = np.flatnonzero(np.array([gives(kind) for kind in scenery.kinds], bool)[scenery.kind] & scenery.standing)
    if len(rows):
        row = rows[np.hypot(scenery.position[rows, 0] - at.x, scenery.position[rows, 2] - at.z).argmin()]
        found.append((thing_in(scenery, row), (scenery.position.item(row, 0), scenery.position.item(row, 2))))
    return min(found, key=lambda source: math.dist(source[1], (at.x, at.z)), default=None)


class HarvestSystem(System):
    def process(self, world: World) -> None:
        for blow in world.happened(Blow):
            source = world.find(blow.target, Harvestable)
            if source and blow.task == block_of(world, blow.target, HarvestBlock).task:
                _take_blow(world, blow, source)
        for appeared in world.happened(Appeared):
            if world.exists(appeared.entity) and definition(world, appeared.entity).footprint:
                _dig_out_stumps(world, appeared.entity)
        for stump, _ in world.due(Felled):
            _sprout(world, stump)
        for sapling, _ in world.due(Regrowing):
            world.remove(sapling, Regrowing)
            world.add(sapling, Harvestable())
            put_back(world, sapling)


def _take_blow(world: World, blow: Blow, source: Harvestable) -> None:
    block = block_of(world, blow.target, HarvestBlock)
    source.blows += 1
    share = {
        good: total * source.blows // block.blows - total * (source.blows - 1) // block.blows
        for good, total in block.yields.items()
    }
    if (more := factor(world, blow.worker, "harvest")) != 1:  # a part of a good is a chance of a whole one
        share = {good: math.floor(count * more + world.random["harvest"].random()) for good, count in share.items()}
    award(world, blow.worker, share)
    if source.blows >= block.blows:
        worker, at = world.get(blow.worker, Position), world.get(blow.target, Position)
        fell(world, blow.target, heading_to((worker.x, worker.z), (at.x, at.z)))
        world.emit(Harvested(blow.worker, blow.target))


def fell(world: World, source: Entity, towards: float, leaves: str | None = None) -> None:
    block = block_of(world, source, HarvestBlock)
    finish_work_on(world, source)
    world.remove(source, Harvestable)
    if not (block.falls and block.leaves):  # a stump is in the way; rubble is not
        set_in_the_way(world, source, False)
    world.add(source, Felled(world.tick, towards, leaves))
    if block.returns_after is not None:
        world.wake(source, Felled, world.tick + ticks(block.returns_after))


def is_dug_out_by(world: World, entity: Entity | None, building: Shape) -> bool:
    if not (entity and world.find(entity, Felled)):
        return False
    stump = outline_of(world, entity)
    return building.distance(*stump.centre) - stump.reach < _ROOM_TO_REGROW_M


def _dig_out_stumps(world: World, building: Entity) -> None:
    area, outline = world.get(building, Position).area, outline_of(world, building)
    for stump, _ in world.each(Felled):
        if world.get(stump, Position).area == area and is_dug_out_by(world, stump, outline):
            world.delete(stump)


def _sprout(world: World, stump: Entity) -> None:
    outline = outline_of(world, stump)
    bodies = bodies_near(world, world.get(stump, Position).area, *outline.centre, outline.reach + WIDEST_BODY_M)
    if any(outline.distance(*place) < definition(world, body).radius + 0.2 for body, place in bodies):
        world.wake(stump, Felled, world.tick + ticks(5))
        return
    world.remove(stump, Felled)
    set_in_the_way(world, stump, True)
    ends_at = world.tick + ticks(block_of(world, stump, HarvestBlock).grows_for)
    world.add(stump, Regrowing(world.tick, ends_at))
    world.wake(stump, Regrowing, ends_at)
