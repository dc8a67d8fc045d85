"""The ring of mountains: summits near the edge of the map, whose skirts reach down into the valley."""

import math
from collections.abc import Iterator

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, heading_to
from ecs_village.sim.valley.grid import ramp
from ecs_village.sim.valley.site import Site

_WALL_M = 18.0


def mountains(site: Site, shore_m: Array, rng: np.random.Generator) -> Array:
    """Height to add to the floor and its foothills."""
    grid, plan = site.grid, site.landscape.mountains
    width_m, (lowest, highest) = plan.width_m, sorted(plan.peaks_m)
    into = site.rim_m / width_m
    base_m = 2 * plan.foothills_m

    rock = (0.6 * lowest - base_m) * ramp(into, 0.1, 0.95)
    warp_x, warp_z = (grid.noise(rng, width_m / 4, octaves=2) * width_m * 0.025 for _ in range(2))
    for centre, tall in _summits(site, rng):
        # The range is lowest across the first lake, which leaves the start a wide sky and a late sunset.
        tall *= 1 - 0.85 * max(math.cos(heading_to((0, 0), centre) - site.start.heading - 0.6), 0) ** 0.7
        height_m, reach_m = lowest + (highest - lowest) * tall - base_m, width_m * (1 + 0.45 * tall)
        window, x, z = grid.around(centre, reach_m * 1.3)
        dx, dz = x - centre[0] + warp_x[window], z - centre[1] + warp_z[window]
        # A pyramid of five uneven faces has ridges that catch the light.
        faces = (np.arange(5) + rng.uniform(-0.2, 0.2, 5) + rng.random()) * math.tau / 5
        out = np.max([dx * math.sin(face) + dz * math.cos(face) for face in faces], axis=0) / reach_m
        rock[window] = np.maximum(rock[window], height_m * np.maximum(1 - out, 0) ** 1.6)

    gullies = abs(grid.noise(rng, width_m / 3.2, octaves=2)) + 0.35 * abs(grid.noise(rng, width_m / 9))
    rock += np.minimum(rock, 0.5 * lowest) * 0.15 * (0.8 - gullies) * ramp(into, -0.1, 0.5)
    rock *= ramp(into, -0.6, 0.2) * ramp(shore_m, 10, width_m / 2) * ramp(site.meadow_m, 5, width_m / 2)
    # An unbroken band of cliff, so that no pass leads out to the edge.
    wall = ramp(grid.distance_inside(into > 0.42), 0, _WALL_M / 2) * ramp(into, 1.4, 0.6) * _WALL_M
    lift: Array = np.maximum(rock, 0) + wall
    return lift


def _summits(site: Site, rng: np.random.Generator) -> Iterator[tuple[Point, float]]:
    """Where each stands, and how tall it is from 0 to 1. The tallest fill the corners, where there is most room."""
    width_m, half_m = site.landscape.mountains.width_m, site.grid.half_m
    count = round(7.5 * half_m / width_m)
    for number in range(count):
        angle = (number + rng.uniform(-0.35, 0.35)) * math.tau / count
        sin, cos = math.sin(angle), math.cos(angle)
        tall = 0.8 * rng.random() ** 1.5
        distance_m = (site.floor_m + width_m * (0.66 + 0.28 * tall)) / (sin**4 + cos**4) ** 0.25
        yield (sin * distance_m, cos * distance_m), tall
    for east, south in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        x, z = (half_m - width_m * rng.uniform(0.2, 0.5, 2)).tolist()
        yield (east * x, south * z), rng.uniform(0.8, 1)
