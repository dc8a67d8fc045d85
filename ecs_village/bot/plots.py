"""Plots: sensible spots for a building or a new village, best first. The game has the last word on each."""

import math
from collections.abc import Iterator

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.world import Entity
from ecs_village.sim.harvest import HarvestBlock, lasting
from ecs_village.sim.obstacles import Obstacle, obstacles_near
from ecs_village.sim.terrain import Terrain, fields_at, heights_at
from ecs_village.sim.things import Position, Thing, block_of
from ecs_village.sim.villages import VillageBlock, limits_in
from ecs_village.sim.world import World

_FIRST_STREET_M, _BETWEEN_STREETS_M = 13.5, 12.0
_SMALL_M = 2.0
"""What reaches no further than this from its middle stands in the street, between the rings of houses."""
_GAP_M = 2.0
_MOST_RISE_M = 1.3


def _level_and_open(terrain: Terrain, x: Array, z: Array, reach: float) -> Array:
    """For each place: dry, off the trails, and nearly flat as far as `reach`."""
    angles = np.linspace(0, math.tau, 8, endpoint=False)
    xs, zs = x[..., None] + np.append(reach * np.sin(angles), 0), z[..., None] + np.append(reach * np.cos(angles), 0)
    good: Array = (
        (fields_at(terrain, terrain.clearance, xs, zs).min(-1) > 1)
        & (fields_at(terrain, terrain.trail, xs, zs).max(-1) < -0.5)
        & (np.ptp(heights_at(terrain, xs, zs), axis=-1) < _MOST_RISE_M)
    )
    return good


def in_the_way(world: World, area: Entity, outline: Shape, gap: float = 0.5) -> list[Obstacle]:
    roomy = Shape(outline.x, outline.z, outline.heading, outline.half_width + gap, outline.half_depth + gap)
    near = lasting(world, obstacles_near(world, area, *outline.centre, roomy.reach))
    return [
        each
        for each in near
        if math.dist(each.outline.centre, roomy.centre) < each.outline.reach + roomy.reach
        and roomy.overlaps(each.outline)
    ]


def _can_be_cleared(world: World, area: Entity, outline: Shape) -> bool:
    return all(
        each.row is not None and world.content.get(Thing, each.thing).block(HarvestBlock)
        for each in in_the_way(world, area, outline, _GAP_M)
    )


def plots_in(world: World, village: Entity, thing: Thing) -> Iterator[Shape]:
    """In rings round the centre, facing it, with a lane between neighbours."""
    at, limits = world.get(village, Position), block_of(world, village, VillageBlock).limits
    terrain, size = world.get(at.area, Terrain), thing.outline((0, 0), 0)
    first = _FIRST_STREET_M - (_BETWEEN_STREETS_M / 2 if size.reach <= _SMALL_M else 0)
    for radius in np.arange(first, limits - size.half_depth - 0.5, _BETWEEN_STREETS_M).tolist():
        angles = np.arange(0, math.tau, 2.5 / radius)
        x, z = at.x + radius * np.sin(angles), at.z + radius * np.cos(angles)
        for index in np.flatnonzero(_level_and_open(terrain, x, z, size.reach * 0.85)).tolist():
            outline = thing.outline((round(x.item(index), 2), round(z.item(index), 2)), angles.item(index) - math.pi)
            if _can_be_cleared(world, at.area, outline):
                yield outline


def village_sites(world: World, area: Entity, near: Point, thing: Thing) -> Iterator[Shape]:
    """Where there is most ground to build on for the least ride, clear of other villages."""
    terrain, block, size = world.get(area, Terrain), thing.block(VillageBlock), thing.outline((0, 0), 0)
    limits, others = block.limits if block else 0.0, [shape for _, shape in limits_in(world, area)]
    steps = np.arange(-20, 21) * (16.0 if others else 5.0)
    x, z = (axis.ravel() for axis in np.meshgrid(near[0] + steps, near[1] + steps))
    free = _level_and_open(terrain, x, z, size.reach + 2)
    for other in others:
        free &= np.hypot(x - other.x, z - other.z) > other.radius + limits
    x, z = x[free], z[free]
    spiral = np.arange(1, 41)
    radii, angles = limits * np.sqrt(spiral / 45), spiral * 2.4
    room = _level_and_open(terrain, x[:, None] + radii * np.sin(angles), z[:, None] + radii * np.cos(angles), 5.0)
    scores = room.mean(axis=1) - np.hypot(x - near[0], z - near[1]) / (900 if others else 300)
    for index in np.argsort(-scores, kind="stable").tolist():
        outline = thing.outline((round(x.item(index), 2), round(z.item(index), 2)), 0.0)
        if _can_be_cleared(world, area, outline):
            yield outline
