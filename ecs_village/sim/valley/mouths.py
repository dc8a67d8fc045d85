"""Where caves open: at the foot of rising ground, with a clear ride to a trail."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point, Shape, heading_to, to_world
from ecs_village.core.numerics import KDTree
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, fields_at, height_at, heights_at
from ecs_village.sim.valley.country import Country
from ecs_village.sim.valley.grid import grid_under, outside, ramp
from ecs_village.sim.valley.ground import with_paths
from ecs_village.sim.valley.sights import Sight

_STRIDE = 4
_ROOM_M, _OFF_THE_MEADOW_M = 9.0, 25.0
_OFF_TRAIL_M = 22.0, 70.0
_FROM_A_SIGHT_M, _APART_M = 60.0, 90.0
_FORECOURT_M, _LANE_M, _VERGE_M = 16.0, 2.5, 2.0
_LEVEL_M, _BLENDED_M = 3.5, 12.0


@dataclass(frozen=True, slots=True)
class Mouth:
    thing: str
    at: Point
    heading: float
    """Out of the hill, towards the trail."""
    clearings: tuple[Shape, ...]
    """Round it, and all the way to the trail."""


def find_mouths(country: Country, terrain: Terrain, trails: Array, sights: list[Sight]) -> list[Mouth]:
    site, mouths = country.site, list[Mouth]()
    if not site.landscape.caves:
        return mouths
    some = np.s_[::_STRIDE, ::_STRIDE]
    fit = (terrain.clearance[some] >= _ROOM_M * FIELD_STEPS_PER_M) & (country.measures["shore_m"][some] > _ROOM_M)
    fit &= site.meadow_m[some] > _OFF_THE_MEADOW_M
    fit &= country.measures["trail_m"][some] > _OFF_TRAIL_M[0]
    places = np.stack([axis[fit] for axis in np.meshgrid(*[site.grid.axis[::_STRIDE]] * 2)], axis=1).astype(float)
    trail_m, nearest = KDTree(trails).query(places, distance_upper_bound=_OFF_TRAIL_M[1])
    near = np.isfinite(trail_m)
    places, trail_m, joins = places[near], trail_m[near], trails[nearest[near]]
    out = (joins - places) / trail_m[:, None]

    def rise(ahead_m: float, aside_m: float = 0.0) -> Array:
        there = places + out * ahead_m + out[:, ::-1] * (aside_m, -aside_m)
        return heights_at(terrain, *there.T) - heights_at(terrain, *places.T)

    hill = np.minimum(rise(-14), 4) + np.minimum(rise(-45), 14) / 2
    merit = hill - 2 * np.abs(rise(10)) - 3 * np.abs(rise(0, 6) - rise(0, -6)) - trail_m / 30
    lanes = places[:, None] + (joins - places)[:, None] * np.linspace(0, 1, 24)[:, None]
    free = fields_at(terrain, terrain.clearance, *lanes.T).min(axis=0, initial=np.inf) > _LANE_M
    for sight in sights:
        free &= np.hypot(*(lanes - sight.clearing.centre).T).min(axis=0, initial=np.inf) > _FROM_A_SIGHT_M / 3
        free &= np.hypot(*(places - sight.clearing.centre).T) > _FROM_A_SIGHT_M
    start_m = np.hypot(*(places - site.start.centre).T)
    for each in site.landscape.caves:
        if not free.any():
            break
        amiss_m = np.maximum(min(each.from_start_m) - start_m, 0) + np.maximum(start_m - max(each.from_start_m), 0)
        best = np.argmax(np.where(free, merit - amiss_m / 15, -np.inf))
        at, join = (places.item(best, 0), places.item(best, 1)), (joins.item(best, 0), joins.item(best, 1))
        heading, length = heading_to(at, join), math.dist(at, join)
        lane = Shape(*to_world(at, heading, (0.0, length / 2)), heading, _LANE_M, length / 2)
        mouths.append(
            Mouth(each.thing, at, heading, (Shape(*to_world(at, heading, (0, 4)), radius=_FORECOURT_M), lane))
        )
        free &= np.hypot(*(places - at).T) > _APART_M
    return mouths


def with_thresholds(terrain: Terrain, mouths: list[Mouth]) -> Terrain:
    """Levels the ground under each, and wears a short path to it. Only ground that is cleared of scenery is moved."""
    grid, heights = grid_under(terrain), terrain.heights.copy()
    for mouth in mouths:
        window, x, z = grid.around(mouth.at, _BLENDED_M)
        share = ramp(np.hypot(x - mouth.at[0], z - mouth.at[1]), _BLENDED_M, _LEVEL_M)
        heights[window] += (height_at(terrain, *mouth.at) - heights[window]) * share
    paths = [[mouth.at, to_world(mouth.at, mouth.heading, (0.0, _BLENDED_M))] for mouth in mouths]
    return with_paths(replace(terrain, heights=frozen(heights)), paths, 2 * _LANE_M)


def without_clearings(scenery: Scenery, mouths: list[Mouth]) -> Scenery:
    x, _, z = scenery.position.T
    kept = np.ones(len(x), bool)
    for clearing in (each for mouth in mouths for each in mouth.clearings):
        kept &= outside(clearing, x, z) > clearing.radius + _VERGE_M
    columns = scenery.kind, scenery.position, scenery.heading, scenery.scale, scenery.standing
    return Scenery(scenery.kinds, *(frozen(column[kept]) for column in columns))
