"""Where landmarks stand: on level, reachable ground within sight of a trail, and well apart."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Shape, heading_to
from ecs_village.core.numerics import KDTree, ndimage
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain
from ecs_village.sim.valley.country import Country

_STRIDE = 4
"""Only every so many corners are tried."""
_ROOM_M = 10.0
_OFF_THE_MEADOW_M = 60.0
_LEAST_APART_M, _WELL_APART_M = 110.0, 420.0
_SURROUNDINGS_M = 300.0


@dataclass(frozen=True, slots=True)
class Sight:
    thing: str
    clearing: Shape
    """It stands in the middle, and faces the trail."""


def find_sights(country: Country, terrain: Terrain, trails: Array, rng: np.random.Generator) -> list[Sight]:
    site, sights = country.site, list[Sight]()
    if not site.landscape.landmarks:
        return sights
    some = np.s_[::_STRIDE, ::_STRIDE]
    heights, grade = country.measures["height_m"][some], ndimage.maximum_filter(country.measures["grade"], 5)[some]
    fit = (terrain.clearance[some] >= _ROOM_M * FIELD_STEPS_PER_M) & (country.measures["shore_m"][some] > _ROOM_M)
    fit &= (site.meadow_m[some] > _OFF_THE_MEADOW_M) & (grade < 0.3)
    rise = (heights - ndimage.uniform_filter(heights, round(_SURROUNDINGS_M / _STRIDE / site.grid.cell_m)))[fit]
    places = np.stack([axis[fit] for axis in np.meshgrid(*[site.grid.axis[::_STRIDE]] * 2)], axis=1).astype(float)
    trail_m, nearest = KDTree(trails).query(places)
    start_m, apart_m = np.hypot(*(places - site.start.centre).T), np.full(len(places), np.inf)
    woods = country.measures["woods"][some][fit]

    for group in site.landscape.landmarks:
        allowed = country.matches(group.where, rng)[some][fit] & (start_m < (group.within_m or math.inf))
        allowed &= (trail_m >= min(group.off_trail_m)) & (trail_m <= max(group.off_trail_m))
        merit = rise / 8 - 1.5 * woods if group.high else -4 * grade[fit] - 0.6 * woods + 0.2 * rng.random(len(places))
        merit -= trail_m / 150
        for _ in range(group.count):
            free = np.flatnonzero(allowed & (apart_m > _LEAST_APART_M))
            if not len(free):
                break
            best = free[np.argmax((merit + 2.5 * np.minimum(apart_m / _WELL_APART_M, 1))[free])]
            used, (x, z) = [sight.thing for sight in sights], places[best].tolist()
            _, _, thing = min((used.count(each), rng.random(), each) for each in group.things)
            heading = heading_to((x, z), tuple(trails[nearest[best]].tolist()))
            sights.append(Sight(thing, Shape(x, z, heading, radius=group.clearing_m)))
            apart_m = np.minimum(apart_m, np.hypot(*(places - (x, z)).T))
    return sights
