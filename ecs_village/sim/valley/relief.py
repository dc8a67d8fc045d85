"""The lie of the land: banks, swells, hills and crags. Heights here are metres over the water."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Shape
from ecs_village.sim.valley.grid import between, local, ramp
from ecs_village.sim.valley.mountains import mountains
from ecs_village.sim.valley.site import Site
from ecs_village.sim.valley.waters import Waters

BANK_M = 20.0
DEEPEST_M = 6.0


@dataclass(frozen=True, slots=True, eq=False)
class Relief:
    heights: Array
    crags: Array
    """How rocky each corner is, from 0 to 1."""
    summits: tuple[Shape, ...]


def raise_land(site: Site, waters: Waters, rng: np.random.Generator) -> Relief:
    grid, landscape, shore_m = site.grid, site.landscape, waters.shore_m
    width_m = landscape.mountains.width_m
    hills, crags, summits = _hills(site, shore_m, rng)
    swells = grid.noise(rng, 150, octaves=3)
    land = landscape.hills.rolling_m * 0.45 * np.log1p(np.exp(1.5 * swells + 1)) + hills
    land += landscape.mountains.foothills_m * np.clip(site.rim_m / (0.8 * width_m) + 1, 0, 1.4) ** 2
    # High ground stands back from the water and the meadow, the more so the higher it is.
    land *= ramp(shore_m, 0, 45 + 2.2 * land) * ramp(site.meadow_m, 3, 45 + 2.2 * land)
    for crossing in waters.crossings:
        window, x, z = grid.around(crossing.shape.centre, 160)
        land[window] *= ramp(np.hypot(x - crossing.shape.x, z - crossing.shape.z), 0, 160)

    ripples = grid.noise(rng, 28) * (0.04 + 0.22 * ramp(site.meadow_m, 0, 40)) * ramp(shore_m, 4, 30)
    bank = landscape.start.meadow_height_m * (1 - (1 - np.clip(shore_m / BANK_M, 0, 1)) ** 2)
    offshore = np.maximum(-shore_m, 0)
    bed = DEEPEST_M * np.tanh(offshore * (0.17 + 0.025 * offshore) / DEEPEST_M)
    return Relief(land + ripples + bank - bed + mountains(site, shore_m, rng), crags, summits)


def outcrops(site: Site, crags: Array, room_m: Array, rng: np.random.Generator) -> Array:
    """Height to add for the rock that breaks out of rocky hills, given each corner's distance from a trail."""
    grain = site.grid.noise(rng, 26, octaves=2)
    rock = grain + 2.2 * crags - 2.3 - 4 * ramp(room_m, 28, 6)
    ledges = 0.55 * ramp(rock, 0, 0.35) + 0.45 * ramp(rock, 0.75, 1.1) + 0.25 * np.maximum(rock, 0)
    lift: Array = site.landscape.hills.crag_m * ledges * ramp(crags, 0, 0.25)
    return lift


def _hills(site: Site, shore_m: Array, rng: np.random.Generator) -> tuple[Array, Array, tuple[Shape, ...]]:
    grid, plan = site.grid, site.landscape.hills
    hills = [
        (Shape(*site.at(knoll.left_m, knoll.ahead_m), radius=knoll.radius_m), knoll.height_m, False)
        for knoll in site.landscape.start.hills
    ]
    for number in range(plan.count):
        spots = rng.uniform(-site.floor_m, site.floor_m, (80, 2))
        room = [grid.sample(shore_m, spots) * 1.4, grid.sample(site.meadow_m, spots) - 60]
        room += [-grid.sample(site.rim_m, spots) * 1.4]
        room += [np.linalg.norm(spots - hill.centre, axis=1) * 0.8 for hill, _, _ in hills]
        x, z = spots[np.argmax(np.min(room, axis=0))].tolist()
        hill = Shape(x, z, rng.uniform(0, math.pi), radius=between(rng, plan.radius_m))
        rocky = math.ceil((number + 1) * plan.rocky) > math.ceil(number * plan.rocky)
        hills.append((hill, between(rng, plan.height_m), rocky))

    squares, crags = grid.full(0), grid.full(0)
    lobes = 1 + 0.16 * np.tanh(grid.noise(rng, 110, octaves=2))
    for hill, height_m, rocky in hills:
        window, xs, zs = grid.around(hill.centre, hill.radius * 1.4)
        across, along = local(hill, xs, zs)
        out = np.hypot(across * 1.15, along / 1.15) * lobes[window] / hill.radius
        # Adding squares joins neighbours by a saddle without piling one on the other.
        squares[window] += (height_m * ramp(out, 1, 0)) ** 2
        if rocky:
            crags[window] = np.maximum(crags[window], ramp(out, 0.85, 0.25))
    crags *= ramp(shore_m, 15, 50) * ramp(site.meadow_m, 30, 70)
    return np.sqrt(squares), crags, tuple(hill for hill, _, _ in hills)
