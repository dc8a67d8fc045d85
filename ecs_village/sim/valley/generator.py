"""The steps from a landscape and a seed to a valley."""

import dataclasses
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.packs.content import Content
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Deck, Terrain, ground_at
from ecs_village.sim.valley.country import paint, paint_again, survey
from ecs_village.sim.valley.earthworks import grade_trails
from ecs_village.sim.valley.ground import make_terrain, packed
from ecs_village.sim.valley.landscape import Landscape
from ecs_village.sim.valley.mouths import Mouth, find_mouths, with_thresholds, without_clearings
from ecs_village.sim.valley.planting import plant
from ecs_village.sim.valley.relief import outcrops, raise_land
from ecs_village.sim.valley.sights import Sight, find_sights
from ecs_village.sim.valley.site import choose_site, choose_start
from ecs_village.sim.valley.trails import lay_trails
from ecs_village.sim.valley.waters import Waters, lay_waters
from ecs_village.sim.valley.wildlife import find_haunts


@dataclass(frozen=True, slots=True)
class Fixture:
    """A thing that is part of the land, such as a bridge."""

    thing: str
    x: float
    y: float
    z: float
    heading: float


@dataclass(frozen=True, slots=True, eq=False)
class Valley:
    terrain: Terrain
    scenery: Scenery
    start: tuple[float, float, float]
    """x, z and heading."""
    fixtures: tuple[Fixture, ...]
    trails: tuple[Array, ...]
    """float32 (n, 2) of x and z, about 2 m apart. The first is the lap of the lake, from the start and back to it."""
    wildlife: tuple[Fixture, ...] = ()
    sights: tuple[Sight, ...] = ()
    mouths: tuple[Mouth, ...] = ()
    repaint: Callable[[Terrain], Array] | None = None
    """The `surface` that the landscape's rules give the same valley with other heights or water."""


def _generators(seed: int) -> Iterator[np.random.Generator]:
    """Each step has its own, so that a pack which changes the trees leaves the hills where they were."""
    return iter(np.random.default_rng([int(seed < 0), abs(seed)]).spawn(10))


def start_of(landscape: Landscape, seed: int) -> tuple[float, float, float]:
    """A valley's `start`, without the wait."""
    start = choose_start(landscape, next(_generators(seed)))
    return start.x, start.z, start.heading


def generate(
    content: Content, land: str | Landscape, seed: int, progress: Callable[[float], None] | None = None
) -> Valley:
    """`progress` hears the share of the work that is done, up to 1."""
    landscape = content.get(Landscape, land) if isinstance(land, str) else land
    report = progress or (lambda share: None)
    rngs = _generators(seed)

    site = choose_site(landscape, next(rngs))
    waters = lay_waters(site, next(rngs))
    report(0.1)
    relief = raise_land(site, waters, next(rngs))
    report(0.24)
    trails = lay_trails(site, waters, relief, next(rngs))
    report(0.47)
    heights, trail_m = grade_trails(site, waters, relief.heights, trails)
    heights += outcrops(site, relief.crags, trail_m, next(rngs))
    report(0.6)

    bridges = _bridges(landscape, waters)
    terrain = make_terrain(
        heights + landscape.water_level,
        cell_m=landscape.cell_m,
        water_level=landscape.water_level,
        surface_id=landscape.ground[0].surface,
        trail_surface=landscape.trails.surface,
        start=site.start.centre,
        decks=[deck for _, deck in bridges],
    )
    report(0.7)
    country = survey(site, relief, heights, waters.shore_m, trail_m, next(rngs))
    painting = next(rngs)
    surfaces, surface = paint(country, deepcopy(painting))
    trail = packed(landscape.trails.width_m / 2 - trail_m)
    terrain = dataclasses.replace(terrain, surfaces=surfaces, surface=frozen(surface), trail=trail)
    report(0.76)
    scenery = plant(content, country, terrain, next(rngs))
    report(0.88)
    haunts = find_haunts(country, terrain, next(rngs))
    ridden = np.concatenate([trail.points for trail in trails])
    sights = find_sights(country, terrain, ridden, next(rngs))
    mouths = find_mouths(country, terrain, ridden, sights)
    terrain, scenery = with_thresholds(terrain, mouths), without_clearings(scenery, mouths)
    report(1.0)
    return Valley(
        terrain=terrain,
        scenery=scenery,
        start=(site.start.x, site.start.z, site.start.heading),
        fixtures=tuple(fixture for fixture, _ in bridges),
        trails=tuple(frozen(trail.points.astype(np.float32)) for trail in trails),
        sights=tuple(sights),
        mouths=tuple(mouths),
        repaint=partial(paint_again, country, painting),
        wildlife=tuple(Fixture(thing, x, ground_at(terrain, x, z), z, 0.0) for thing, (x, z) in haunts),
    )


def _bridges(landscape: Landscape, waters: Waters) -> list[tuple[Fixture, Deck]]:
    if landscape.river is None:
        return []
    bridge = landscape.river.bridge
    y = landscape.water_level + bridge.height_m
    shapes = [
        dataclasses.replace(crossing.shape, half_width=bridge.half_width_m, half_depth=bridge.half_depth_m)
        for crossing in waters.crossings
        if crossing.bridged
    ]
    return [
        (Fixture(bridge.thing, shape.x, y, shape.z, shape.heading), Deck(shape, y, bridge.rise_m, bridge.surface))
        for shape in shapes
    ]
