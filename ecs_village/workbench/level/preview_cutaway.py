"""A cave with its roof off and its walls cut down, in a slab of dark rock, so that it reads like a plan."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.sim.valley.grid import ramp

CUT_Y = 3.6
_FOOT_Y, _TALLEST_M = 2.3, 7.0
_LEAST_CELLS, _STEP_CELLS = 384, 128
_FLOOR, _ROCK = -0.7, np.array([1.45, 2.3, 3.4], np.float32)
"""Shades. The rock's is warm, or from afar it would pass for water."""


@dataclass(frozen=True, slots=True, eq=False)
class Cutaway:
    terrain: Terrain
    shade: Array


def cut_away(cave: Terrain) -> Cutaway:
    cells = len(cave.heights) - 1
    margin = (max(_LEAST_CELLS, math.ceil(cells / _STEP_CELLS) * _STEP_CELLS) - cells) // 2
    heights = np.pad(np.minimum(cave.heights, CUT_Y), margin, constant_values=CUT_Y)
    surface, trail = (np.pad(each, margin, mode="edge") for each in (cave.surface, cave.trail))
    terrain = replace(cave, heights=heights, surface=surface, trail=trail, clearance=np.zeros_like(trail))
    return Cutaway(terrain, _FLOOR + ramp(heights, _FOOT_Y, CUT_Y)[..., None] * (_ROCK - _FLOOR))


def cut_down(assets: Assets, scenery: Scenery) -> Scenery:
    """What reaches to the roof is shrunk, or it would hide half a room."""
    tall_m = np.array([assets.mesh(assets.content.get(Thing, each).model).high[1] for each in scenery.kinds])
    most = _TALLEST_M / np.maximum(tall_m, 1.0)
    return replace(scenery, scale=np.minimum(scenery.scale, most[scenery.kind]).astype(np.float32))
