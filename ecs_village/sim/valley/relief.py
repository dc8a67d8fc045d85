"""The lie of the land: banks, swells, hills, crags and mountains. Heights here are metres over the water."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Shape
from ecs_village.sim.valley.grid import between, local, ramp
from ecs_village.sim.valley.site import Site

BANK_M = 20.0
DEEPEST_M = 6.0


@dataclass(frozen=True, slots=True, eq=False)
class Relief:
    heights: Array
    crags: Array
    """How rocky each corner is, from 0 to 1."""
    summits: tuple[Shape, ...]


def raise_land(site: Site, shore_m: Array, rng: np.random.Generator) -> Relief:
    grid, landscape = site.grid, site.landscape
    width_m = landscape.mountains.width_m
    hills, crags, summits = _hills(site, shore_m, rng)
    swells = grid.noise(rng, 150, octaves=3)
    land = landscape.hills.rolling_m * 0.45 * np.log1p(np.exp(1.5 * swells + 1)) + hills
    land += landscape.mountains.foothills_m * np.clip(site.rim_m / (0.8 * width_m) + 1, 0, 1.4) ** 2
    # High ground stands back from the water and the meadow, the more so the higher it is.
    land *= ramp(shore_m, 0, 45 + 2.2 * land) * ramp(site.meadow_m, 3, 45 + 2.2 * land)

    ripples = grid.noise(rng, 28) * (0.04 + 0.22 * ramp(site.meadow_m, 0, 40)) * ramp(shore_m, 4, 30)
    bank = landscape.start.meadow_height_m * (1 - (1 - np.clip(shore_m / BANK_M, 0, 1)) ** 2)
    offshore = np.maximum(-shore_m, 0)
    bed = DEEPEST_M * np.tanh(offshore * (0.17 + 0.025 * offshore) / DEEPEST_M)
    return Relief(_with_mountains(site, land + ripples + bank - bed, rng), crags, summits)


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


def _with_mountains(site: Site, floor: Array, rng: np.random.Generator) -> Array:
    grid, plan = site.grid, site.landscape.mountains
    width_m, (lowest, highest) = plan.width_m, sorted(plan.peaks_m)
    into = site.rim_m / width_m
    base = 2 * plan.foothills_m

    rock = (0.62 * lowest - base) * ramp(into, 0, 0.8)
    warp_x, warp_z = (grid.noise(rng, width_m / 4, octaves=2) * width_m * 0.025 for _ in range(2))
    count = round(7 * grid.half_m / (0.8 * width_m))
    for number in range(count):
        angle = (number + rng.uniform(-0.3, 0.3)) * math.tau / count
        sin, cos = math.sin(angle), math.cos(angle)
        tall = rng.uniform(0.55, 1) if number % 2 else rng.uniform(0, 0.55)
        distance = (site.floor_m + width_m * (0.5 + 0.3 * tall)) / (sin**4 + cos**4) ** 0.25
        height_m, reach_m = lowest + (highest - lowest) * tall - base, width_m * (0.72 + 0.3 * tall)
        window, x, z = grid.around((sin * distance, cos * distance), reach_m * 1.2)
        dx, dz = x - sin * distance + warp_x[window], z - cos * distance + warp_z[window]
        # A pyramid of five uneven faces has ridges that catch the light.
        faces = (np.arange(5) + rng.uniform(-0.25, 0.25, 5) + rng.random()) * math.tau / 5
        out = np.max([dx * math.sin(face) + dz * math.cos(face) for face in faces], axis=0) / (reach_m * 0.85)
        rock[window] = np.maximum(rock[window], height_m * np.maximum(1 - out, 0) ** 1.15)

    gullies = abs(grid.noise(rng, width_m / 3.5, octaves=2)) + 0.4 * abs(grid.noise(rng, width_m / 10))
    rock *= (1.03 - 0.085 * gullies) * ramp(into, -0.12, 0.3)
    # An unbroken band of cliff, so that no pass leads out to the edge.
    wall = ramp(into, 0.3, 0.3 + 14 / width_m) * ramp(into, 0.9, 0.4) * 16
    heights: Array = floor + np.maximum(rock, 0) + wall
    return heights
