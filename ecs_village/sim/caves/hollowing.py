"""From a layout to ground: a gently uneven floor between walls of rock, with pits for the pools."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point, to_world
from ecs_village.core.numerics import ndimage
from ecs_village.core.randomness import generator
from ecs_village.sim.caves.kind import CaveRules
from ecs_village.sim.caves.layout import Layout, Pool
from ecs_village.sim.caves.paths import Path, paths_of, way_in
from ecs_village.sim.caves.planning import MARGIN_M
from ecs_village.sim.caves.steps import Steps
from ecs_village.sim.terrain import WADING_DEPTH_M, Terrain
from ecs_village.sim.valley.curves import resampled
from ecs_village.sim.valley.grid import Grid, ramp
from ecs_village.sim.valley.ground import FIELD_REACH_M, packed

CELL_M = 1.0
PATH_WIDTH_M = 3.2
_FLOOR_Y, _RELIEF_M, _BED_Y = 1.2, 0.7, -2.5
_WALL_DEPTH_M = 4.5
"""From the foot of a wall to its top."""
_BEHIND_THE_EXIT_M = 2.0
_BAND, _MOST_CELLS = 32, 544


@dataclass(frozen=True, slots=True, eq=False)
class Hollow:
    terrain: Terrain
    paths: list[Path]
    heading: float
    """From the start into the cave."""
    roof_y: float
    path_m: Array
    """For each corner, metres to the middle of a path."""
    rock_m: Array
    """For each corner, metres into the wall; negative in the open."""


def hollow_out(rules: CaveRules, layout: Layout, seed: int, *, bare: bool = False) -> Steps[Hollow]:
    """`bare` leaves out the bays in the walls, which gives the ground that is open with every seed."""
    paths = yield from paths_of(layout)
    rng, heading = generator(seed, "cave rock"), way_in(layout) or 0.0
    rounds = [(each.at, each.radius) for each in layout.rooms] + [(each.at, each.radius) for each in layout.pools]
    reach_m = max(float(np.abs(path.points).max()) + path.width_m / 2 for path in paths)
    reach_m = max([reach_m, *(max(map(abs, at)) + radius for at, radius in rounds)])
    grid = Grid(math.ceil((reach_m + MARGIN_M) / 8 / CELL_M) * 16, CELL_M)
    yield
    path_m, passage_m = grid.full(FIELD_REACH_M * 2), grid.full(FIELD_REACH_M)
    for path in paths:
        line = resampled(path.points, 1.0).astype(np.float32)
        for first in range(0, len(line), 12):
            part = line[first : first + 12]
            window, x, z = grid.around(tuple(part[len(part) // 2].tolist()), 14 + path.width_m / 2)
            metres = np.sqrt(((x - part[:, :1, None]) ** 2 + (z - part[:, 1:, None]) ** 2).min(axis=0))
            np.minimum(path_m[window], metres, out=path_m[window])
            np.minimum(passage_m[window], metres - path.width_m / 2, out=passage_m[window])
            if first % 180 == 168:
                yield
        yield
    room_m = _outside(grid, [(each.at, each.radius) for each in layout.rooms])
    pool_m = _outside(grid, [each for pool in layout.pools for each in _lobes(pool, rng, bare=bare)])
    yield
    porch_m = _outside(grid, [(to_world(layout.start, heading, (0.0, -_BEHIND_THE_EXIT_M)), 5.0)])
    yield

    def noise(size_m: float) -> Array:
        if layout.seed is None:
            return grid.noise(rng, size_m)
        # Cut from the middle of one large field, so that digging in one place leaves the walls elsewhere as they were.
        whole = Grid(max(grid.cells, _MOST_CELLS), CELL_M)
        margin, field = (whole.cells - grid.cells) // 2, whole.noise(generator(seed, f"cave rock {size_m}"), size_m)
        return field[margin : margin + grid.cells + 1, margin : margin + grid.cells + 1]

    bays = grid.full(0) if bare else (1 + np.tanh(noise(13))) / 2
    yield
    crags = grid.full(-1) if bare else np.tanh(noise(5))
    yield
    swell = np.tanh(noise(34) * 0.7)
    yield
    # Noise only ever widens, so that whatever the layout calls open is open.
    pool_m = pool_m + 0.5 * (1 + crags) * bays
    rock_m = np.minimum.reduce([passage_m - 2.0 * bays, room_m - 5.0 * bays, pool_m - 0.5, porch_m])
    rock_m -= 0.9 + 0.45 * crags
    yield
    pit = ramp(pool_m, 1.8, -3.8) * ramp(path_m, PATH_WIDTH_M / 2 + 1.2, PATH_WIDTH_M / 2 + 5)
    yield
    floor = _FLOOR_Y + _RELIEF_M * swell * ramp(porch_m, 2, 16) + 0.25 * ramp(rock_m, -2.5, 0)
    floor += (_BED_Y - floor) * pit
    yield
    roof_y = _FLOOR_Y + rules.roof_m
    rise = np.clip(rock_m / _WALL_DEPTH_M, 0, 1)
    heights = floor + (roof_y + 1 - floor) * (rise * (1.6 - 0.6 * rise)) * (1 + 0.3 * crags * (1 - rise))
    yield
    regions, _ = ndimage.label((rock_m < -0.3) & (heights >= layout.water_level - WADING_DEPTH_M / 2))
    footing = (regions == regions[grid.nearest(np.array(layout.start))]) & (regions > 0)
    yield
    ground, clearance = rules.ground, (yield from _clearance(grid, footing))
    layers = (
        (ground.patches or ground.floor, (pool_m < 3 + 1.5 * crags) | (rock_m > -4 * swell - 0.5 - crags)),
        (ground.bed, heights < layout.water_level + 0.1),
        (ground.wall, rock_m > -0.2),
    )
    surfaces = tuple(dict.fromkeys((ground.floor, *(each for each, _ in layers))))
    surface = np.zeros(heights.shape, np.uint8)
    for each, where in layers:
        surface[where] = surfaces.index(each)
    trail, heights = packed(PATH_WIDTH_M / 2 - path_m), frozen(heights.astype(np.float32))
    terrain = Terrain(CELL_M, layout.water_level, heights, frozen(surface), surfaces, trail, ground.path, clearance)
    return Hollow(terrain, paths, heading, roof_y, path_m, rock_m)


def _clearance(grid: Grid, footing: Array) -> Steps[Array]:
    """A band at a time. The field reaches only so far, so each needs only so much of its neighbours."""
    metres, overlap = grid.full(0), math.ceil(FIELD_REACH_M / CELL_M) + 3
    for first in range(0, len(footing), _BAND):
        top, rows = max(0, first - overlap), min(_BAND, len(footing) - first)
        band = grid.distance_inside(footing[top : first + _BAND + overlap])
        metres[first : first + rows] = band[first - top :][:rows]
        yield
    return packed(metres)


def _lobes(pool: Pool, rng: np.random.Generator, *, bare: bool) -> list[tuple[Point, float]]:
    """Circles that overlap inside its own, so that it is not round."""
    first = rng.uniform(0, math.tau)
    turns, shares = first + np.array([0, 2.5, 3.9]) + rng.uniform(-0.3, 0.3, 3), (0.74, 0.62, 0.45)
    lobes = [
        (to_world(pool.at, turn, (0.0, pool.radius * (1 - share))), pool.radius * share)
        for turn, share in zip(turns.tolist(), shares, strict=True)
    ]
    return [(pool.at, pool.radius)] if bare else lobes


def _outside(grid: Grid, circles: list[tuple[Point, float]]) -> Array:
    metres = grid.full(FIELD_REACH_M)
    for at, radius in circles:
        window, x, z = grid.around(at, radius + FIELD_REACH_M)
        np.minimum(metres[window], np.hypot(x - at[0], z - at[1]) - radius, out=metres[window])
    return metres
