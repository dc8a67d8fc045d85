"""The finished land as a landscape's rules see it, and the surfaces that they paint on it."""

from copy import deepcopy
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.valley.grid import ramp
from ecs_village.sim.valley.landscape import Where
from ecs_village.sim.valley.relief import Relief
from ecs_village.sim.valley.site import Site


@dataclass(frozen=True, slots=True, eq=False)
class Country:
    site: Site
    measures: dict[str, Array]
    """A field for each span of `Where`, by its name."""
    fray: Array

    def matches(self, where: Where, rng: np.random.Generator) -> Array:
        found = np.ones(self.fray.shape, bool)
        for name, measure in self.measures.items():
            if span := getattr(where, name):
                value = measure + self.fray * span.fray if span.fray else measure
                if span.above is not None:
                    found &= value > span.above
                if span.below is not None:
                    found &= value < span.below
        if where.patches:
            found &= self.site.grid.noise(rng, where.patches.size_m) > NormalDist().inv_cdf(1 - where.patches.share)
        return found


def survey(
    site: Site, relief: Relief, heights: Array, shore_m: Array, trail_m: Array, rng: np.random.Generator
) -> Country:
    measures = {
        "height_m": heights,
        "grade": site.grid.grade(heights),
        "shore_m": shore_m,
        "trail_m": trail_m,
        "woods": _woods(site, relief, shore_m, rng),
        "crags": relief.crags,
    }
    return Country(site, measures, np.tanh(site.grid.noise(rng, 16, octaves=2)))


def paint(country: Country, rng: np.random.Generator) -> tuple[tuple[str, ...], Array]:
    """The surfaces used, and an index into them for each corner."""
    layers = country.site.landscape.ground
    surfaces = tuple(dict.fromkeys(layer.surface for layer in layers))
    surface = np.zeros(country.fray.shape, np.uint8)
    for layer in layers[1:]:
        surface[country.matches(layer.where, rng)] = surfaces.index(layer.surface)
    return surfaces, surface


def paint_again(country: Country, rng: np.random.Generator, terrain: Terrain) -> Array:
    """For ground or water that has moved. With the generator as `paint` was given it, the patches lie as they did."""
    grid, heights = country.site.grid, terrain.heights - terrain.water_level
    now = {"height_m": heights, "grade": grid.grade(heights), "shore_m": grid.distance_inside(heights > 0)}
    return paint(replace(country, measures=country.measures | now), deepcopy(rng))[1]


def _woods(site: Site, relief: Relief, shore_m: Array, rng: np.random.Generator) -> Array:
    grid, plan = site.grid, site.landscape.woods
    depth = grid.noise(rng, plan.size_m, octaves=4) - NormalDist().inv_cdf(1 - plan.share)
    depth += 0.9 * ramp(site.rim_m, -0.6 * site.landscape.mountains.width_m, 0) - 0.9 * relief.crags
    for spot in site.landscape.start.woods:
        centre = site.at(spot.left_m, spot.ahead_m)
        window, x, z = grid.around(centre, spot.radius_m * 1.5)
        share = ramp(np.hypot(x - centre[0], z - centre[1]), spot.radius_m * 1.4, spot.radius_m * 0.7)
        depth[window] += np.maximum(1 - depth[window], 0) * share
    # Hilltops are bare, for the view; those that frame the start keep their trees.
    for summit in relief.summits[len(site.landscape.start.hills) :]:
        window, x, z = grid.around(summit.centre, 90)
        depth[window] -= 3.5 * ramp(np.hypot(x - summit.x, z - summit.z), 90, 25)
    clearing_m = site.meadow_m - min(site.floor_m / 40, 18) * (1 + np.tanh(grid.noise(rng, 40)))
    woods: Array = ramp(depth, -0.5, 0.5) * ramp(clearing_m, 2, 20) * ramp(shore_m, 2, 14)
    return woods
