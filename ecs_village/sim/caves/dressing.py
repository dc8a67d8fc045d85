"""What stands in a hollowed cave: the layout's things, torches along the walls, and decoration."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.core.numerics import KDTree
from ecs_village.core.randomness import generator
from ecs_village.packs.content import Content
from ecs_village.sim.caves.hollowing import CELL_M, PATH_WIDTH_M, Hollow, hollow_out
from ecs_village.sim.caves.kind import CaveRules, pick
from ecs_village.sim.caves.layout import Layout
from ecs_village.sim.caves.paths import Depths, facing_of, gaps_m
from ecs_village.sim.caves.planning import plan
from ecs_village.sim.caves.steps import Steps
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, height_at, heights_at, towards_open_ground
from ecs_village.sim.things import Thing
from ecs_village.sim.valley.generator import Fixture
from ecs_village.sim.valley.grid import grid_under

_ROUND_THE_EXIT_M, _ROUND_A_THING_M = 9.0, 4.5
_SCALES = 0.7, 1.4


@dataclass(frozen=True, slots=True, eq=False)
class Cavern:
    """All that a cave's area is made from. It touches no world."""

    layout: Layout
    hollow: Hollow
    scenery: Scenery
    fixtures: tuple[Fixture, ...]
    """The way out comes first, and then the layout's things."""
    treasure: tuple[Fixture, ...] = ()
    """Each has a loot table for its `thing`."""


def make_cavern(content: Content, rules: CaveRules, seed: int) -> Steps[Cavern]:
    layout = yield from plan(rules, seed)
    seed = seed if layout.seed is None else layout.seed
    yield
    hollow = yield from hollow_out(rules, layout, seed)
    yield
    rng, ridden = generator(seed, "cave dressing"), np.concatenate([path.points for path in hollow.paths])

    def stand(thing: str, at: Point, heading: float) -> Fixture:
        return Fixture(thing, at[0], height_at(hollow.terrain, *at), at[1], heading)

    fixtures = [stand(rules.exit, layout.start, hollow.heading)]
    fixtures += [stand(each.thing, each.at, facing_of(ridden, each.at, each.facing)) for each in layout.things]
    treasure = [stand(each.table, each.at, facing_of(ridden, each.at, each.facing)) for each in layout.treasure]
    if rules.torch:
        by_walls = _free(
            hollow, (hollow.rock_m > -1.6) & (hollow.terrain.clearance > 0), fixtures + treasure, rng, 1500
        )
        yield
        for at in by_walls[(yield from _spaced(by_walls, rules.torch_every_m))].tolist():
            fixtures.append(stand(rules.torch, at, math.atan2(*towards_open_ground(hollow.terrain, *at))))
    yield
    scenery = yield from _decorate(content, rules, hollow, fixtures + treasure, rng)
    return Cavern(layout, hollow, scenery, tuple(fixtures), tuple(treasure))


def _free(hollow: Hollow, where: Array, taken: list[Fixture], rng: np.random.Generator, count: int) -> Array:
    """Up to so many dry corners, in no order, that are clear of the paths and of what is there already."""
    terrain = hollow.terrain
    rows, columns = np.nonzero(where & (terrain.heights > terrain.water_level + 0.2) & (hollow.path_m > PATH_WIDTH_M))
    chosen, axis = rng.permutation(len(rows))[:count], grid_under(terrain).axis
    places = np.stack([axis[columns[chosen]], axis[rows[chosen]]], axis=1).astype(float)
    others = np.array([(each.x, each.z) for each in taken])
    free: Array = places[(gaps_m(places, others) > _ROUND_A_THING_M) & (gaps_m(places, others[:1]) > _ROUND_THE_EXIT_M)]
    return free


def _spaced(places: Array, apart_m: float) -> Steps[list[int]]:
    """Takes places in order, unless one is too close to an earlier one."""
    tree, crowded, kept = KDTree(places), np.zeros(len(places), bool), list[int]()
    for index in range(len(places)):
        if not crowded[index]:
            kept.append(index)
            crowded[tree.query_ball_point(places[index], apart_m)] = True
            if len(kept) % 50 == 0:
                yield
    return kept


def _decorate(
    content: Content, rules: CaveRules, hollow: Hollow, taken: list[Fixture], rng: np.random.Generator
) -> Steps[Scenery]:
    terrain = hollow.terrain
    floor = terrain.clearance > 0
    count = round(floor.sum() * CELL_M**2 / 10_000 * rules.decoration_per_hectare)
    # Tight against a wall or a shore, so that nobody is caught between it and a stalagmite.
    places = _free(hollow, floor & (terrain.clearance < 1.3 * FIELD_STEPS_PER_M), taken, rng, count)
    places += rng.uniform(-0.3, 0.3, places.shape)
    yield
    places = places[(yield from _spaced(places, 1.6))]
    yield
    depths = Depths(hollow.paths, (taken[0].x, taken[0].z))
    yield
    kinds = tuple(dict.fromkeys(each.thing for each in rules.decoration))
    scales, rows = rng.uniform(*_SCALES, len(places)), list[tuple[int, int]]()
    path_m = grid_under(terrain).sample(hollow.path_m, places)
    for index, (depth, luck) in enumerate(zip(depths.of(places), rng.random(len(places)).tolist(), strict=True)):
        if (drawn := pick(rules.decoration, depth, luck)) and (
            path_m[index] - content.get(Thing, drawn.thing).radius * scales[index] > PATH_WIDTH_M
        ):
            rows.append((index, kinds.index(drawn.thing)))
    kept, kind = np.array(rows, np.intp).reshape(-1, 2).T
    x, z = places[kept].T
    return Scenery(
        kinds=kinds,
        kind=frozen(kind.astype(np.uint16)),
        position=frozen(np.stack([x, heights_at(terrain, x, z), z], axis=1).astype(np.float32)),
        heading=frozen(rng.uniform(-math.pi, math.pi, len(kept)).astype(np.float32)),
        scale=frozen(scales[kept].astype(np.float32)),
        standing=frozen(np.ones(len(kept), bool)),
    )
