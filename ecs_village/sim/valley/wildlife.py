"""Where the herds live: open, gentle, dry ground away from the meadow."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.sim.terrain import Terrain, fields_at
from ecs_village.sim.valley.country import Country
from ecs_village.sim.valley.landscape import Mix

_OFF_THE_MEADOW_M = 14.0
_APART_M = 30.0
_ROOM_M = 3.0


def find_haunts(country: Country, terrain: Terrain, rng: np.random.Generator) -> list[tuple[str, Point]]:
    site, measures, haunts = country.site, country.measures, list[tuple[str, Point]]()
    fit = (site.meadow_m > _OFF_THE_MEADOW_M) & (site.rim_m < 0) & (measures["shore_m"] > 12)
    fit &= measures["grade"] < 0.25

    def settle(things: Mix, rows: Array, columns: Array, count: int) -> None:
        x, z, weights = site.grid.axis[columns], site.grid.axis[rows], np.array(list(things.values()))
        roomy, wanted = fields_at(terrain, terrain.clearance, x, z) >= _ROOM_M, len(haunts) + count
        for place in zip(x[roomy].tolist(), z[roomy].tolist(), strict=True):
            if len(haunts) == wanted:
                return
            if all(math.dist(place, other) > _APART_M for _, other in haunts):
                haunts.append((list(things)[rng.choice(len(things), p=weights / weights.sum())], place))

    for clump in site.landscape.start.wildlife:
        x, z = site.at(clump.left_m, clump.ahead_m)
        rows, columns = np.nonzero(fit & (np.hypot(site.grid.axis - x, site.grid.axis[:, None] - z) < clump.radius_m))
        off_centre = np.hypot(site.grid.axis[columns] - x, site.grid.axis[rows] - z) / clump.radius_m
        order = np.argsort(2 * measures["woods"][rows, columns] + off_centre, kind="stable")
        settle(clump.things, rows[order], columns[order], clump.count)
    for scatter in site.landscape.wildlife:
        rows, columns = np.nonzero(fit & country.matches(scatter.where, rng))
        count = round(len(rows) * site.grid.cell_m**2 / 10_000 * scatter.per_hectare)
        order = rng.integers(0, max(len(rows), 1), count * 5)
        settle(scatter.things, rows[order], columns[order], count)
    return haunts
