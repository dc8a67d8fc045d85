"""Exploring: the chart that riding uncovers, and the landmarks that are found by riding up to them."""

import math
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Ref
from ecs_village.sim.areas import Underground
from ecs_village.sim.goods import Goods, award
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Terrain, fields_at, half_size
from ecs_village.sim.things import Block, Position, block_of, definition
from ecs_village.sim.world import System, World

SQUARE_M = 16.0
SIGHT_M = 110.0
"""How far round a rider the chart is uncovered."""
_SQUARE_BELOW_M, _SIGHT_BELOW_M = 4.0, 30.0
_EVERY_TICKS = 6


class LandmarkBlock(Block):
    """A sight that is found by riding near, which names it on the map."""

    key = "landmark"

    names: tuple[Annotated[str, Field(min_length=1, max_length=28), Prose()], ...] = ()
    """Each one takes a name that no other has. When they run out, it takes the thing's."""
    reach: Annotated[float, Field(ge=4, le=40)] = 14.0
    """How near to its middle a rider must come."""
    gives: Goods = Field(default_factory=dict)
    """The goods that its finder gets."""
    view_m: Annotated[float, Field(ge=0, le=2000)] = 0.0
    """Makes it a viewpoint: finding it uncovers the map this far round."""
    treasure: Annotated[str, Ref("loot")] | None = None
    """A loot table, for what a new valley has standing beside it."""

    def attach(self, world: World, entity: Entity) -> None:
        taken = {landmark.name for _, landmark in landmarks(world)}
        free = [name for name in self.names if name not in taken] or [definition(world, entity).name]
        world.add(entity, Landmark(free[int(world.random["landmarks"].integers(len(free)))]))


@component
@dataclass(slots=True)
class Landmark:
    name: str
    found_by: list[Entity] = field(default_factory=list)


@component
@dataclass(slots=True)
class Charts:
    """On a player."""

    areas: dict[Entity, Array] = field(default_factory=dict)
    """bool [z, x]: the squares that are uncovered."""


@dataclass(frozen=True, slots=True)
class LandmarkFound(Event):
    player: Entity
    landmark: Entity
    name: str
    viewpoint: bool
    at: Position


def landmarks(world: World) -> list[tuple[Entity, Landmark]]:
    return world.each(Landmark)


def is_found(world: World, player: Entity, landmark: Entity) -> bool:
    return player in world.get(landmark, Landmark).found_by


def found(world: World, player: Entity) -> list[Entity]:
    return [entity for entity, landmark in landmarks(world) if player in landmark.found_by]


def is_viewpoint(world: World, landmark: Entity) -> bool:
    return block_of(world, landmark, LandmarkBlock).view_m > 0


def _middles(world: World, area: Entity) -> Array:
    """Of the chart's squares, along either axis."""
    half = half_size(world.get(area, Terrain))
    count = math.ceil(2 * half / (_SQUARE_BELOW_M if world.has(area, Underground) else SQUARE_M))
    middles: Array = (np.arange(count) + 0.5) * (2 * half / count) - half
    return middles


def chart_of(world: World, player: Entity) -> Array:
    """Of the area that the player is in. It is the same array until more is uncovered."""
    area, charts = world.get(player, Position).area, world.find(player, Charts)
    if charts and area in charts.areas:
        return charts.areas[area]
    terrain = world.get(area, Terrain)
    return world.derived((Charts, area), terrain, lambda: frozen(np.zeros((len(_middles(world, area)),) * 2, bool)))


def is_charted(world: World, player: Entity, place: Point) -> bool:
    chart, half = chart_of(world, player), half_size(world.get(world.get(player, Position).area, Terrain))
    column, row = (min(max(int((each + half) / (2 * half) * len(chart)), 0), len(chart) - 1) for each in place)
    return bool(chart[row, column])


def explored_share(world: World, player: Entity) -> float:
    """Of the ground that can be ridden on."""
    area = world.get(player, Position).area
    terrain = world.get(area, Terrain)

    def rideable() -> Array:
        x, z = np.meshgrid(_middles(world, area), _middles(world, area))
        return fields_at(terrain, terrain.clearance, x, z) > 0

    ground = world.derived((explored_share, area), terrain, rideable)
    return int((chart_of(world, player) & ground).sum()) / max(1, int(ground.sum()))


def uncover(world: World, player: Entity, place: Point, radius_m: float) -> None:
    area, chart = world.get(player, Position).area, chart_of(world, player)
    middles = _middles(world, area)
    seen = (middles - place[0]) ** 2 < radius_m**2 - (middles[:, None] - place[1]) ** 2
    if (seen > chart).any():
        (world.find(player, Charts) or world.add(player, Charts())).areas[area] = frozen(seen | chart)


def forget_charts(world: World, area: Entity) -> None:
    for _, charts in world.each(Charts):
        charts.areas.pop(area, None)


class ExploreSystem(System):
    def process(self, world: World) -> None:
        for player, _ in world.each(Rider) if world.tick % _EVERY_TICKS == 0 else ():
            at = world.get(player, Position)
            uncover(world, player, (at.x, at.z), _SIGHT_BELOW_M if world.has(at.area, Underground) else SIGHT_M)
            for entity, landmark in landmarks(world):
                there = world.get(entity, Position)
                metres = math.dist((at.x, at.z), (there.x, there.z))
                if metres > SIGHT_M or there.area != at.area or player in landmark.found_by:
                    continue
                if metres <= (block := block_of(world, entity, LandmarkBlock)).reach:
                    landmark.found_by.append(player)
                    award(world, player, block.gives)
                    uncover(world, player, (there.x, there.z), block.view_m)
                    world.emit(LandmarkFound(player, entity, landmark.name, block.view_m > 0, there))
