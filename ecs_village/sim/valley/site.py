"""The site: where the start lies in the square, and where the mountains begin."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, to_world
from ecs_village.sim.valley.grid import Grid, between, outside
from ecs_village.sim.valley.landscape import Landscape


@dataclass(frozen=True, slots=True, eq=False)
class Site:
    landscape: Landscape
    grid: Grid
    start: Shape
    floor_m: float
    """From the middle of the map to the mountains' foot, roughly."""
    rim_m: Array
    """How far each corner is into the mountains; negative on the valley's floor."""
    meadow_m: Array
    """How far each corner is from the level ground between the first lake and the meadow's far side."""

    def at(self, left_m: float, ahead_m: float) -> Point:
        return to_world(self.start.centre, self.start.heading, (left_m, ahead_m))


def _grid_of(landscape: Landscape) -> Grid:
    return Grid(round(landscape.size_m / landscape.cell_m), landscape.cell_m)


def choose_start(landscape: Landscape, rng: np.random.Generator) -> Shape:
    plan, floor_m = landscape.start, _grid_of(landscape).half_m - landscape.mountains.width_m
    heading = math.radians(between(rng, plan.bearing)) - math.pi
    middle = (
        (plan.shore_m + max(plan.lake_width_m) + 25 - plan.meadow_right_m) / 2,
        (plan.trail_ahead_m - plan.trail_behind_m) / 2,
    )
    drift_x, drift_z = (rng.uniform(-1, 1, 2) * 0.1 * max(floor_m - 200, 0)).tolist()
    return Shape(*to_world((drift_x, drift_z), heading, (-middle[0], -middle[1])), heading)


def choose_site(landscape: Landscape, rng: np.random.Generator) -> Site:
    grid, start = _grid_of(landscape), choose_start(landscape, rng)
    plan, width_m, heading = landscape.start, landscape.mountains.width_m, start.heading
    floor_m = grid.half_m - width_m

    meadow_centre = (plan.shore_m - plan.meadow_right_m) / 2, (plan.meadow_ahead_m - plan.trail_behind_m) / 2
    meadow = Shape(
        *to_world(start.centre, heading, meadow_centre),
        heading,
        half_width=(plan.shore_m + plan.meadow_right_m) / 2,
        half_depth=(plan.meadow_ahead_m + plan.trail_behind_m) / 2,
    )
    _, x, z = grid.around()
    spurs = np.tanh(grid.noise(rng, width_m * 0.7, octaves=3) * 0.7) * width_m * 0.2
    rim_m = np.sqrt(np.sqrt(x**4 + z**4)) - floor_m + spurs
    return Site(landscape, grid, start, floor_m, rim_m, outside(meadow, x, z))
