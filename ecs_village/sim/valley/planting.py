"""Placing scenery so that every piece can be reached and ridden round."""

import math
from collections.abc import Mapping

import numpy as np
from scipy.spatial import KDTree

from ecs_village.core.arrays import Array, frozen
from ecs_village.packs.content import Content
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain, fields_at, heights_at
from ecs_village.sim.things import Thing
from ecs_village.sim.valley.country import Country
from ecs_village.sim.valley.grid import outside
from ecs_village.sim.valley.landscape import Clump, Scatter
from ecs_village.sim.valley.site import Site

_VERGE_M = 2.2
_DRY_M = 0.15
_SOFT_ROOM_M = 1.2
"""Kept between the middle of a piece that is not solid and anything else."""
_CLUMP_TRIES = 30


def plant(content: Content, country: Country, terrain: Terrain, rng: np.random.Generator) -> Scenery:
    site = country.site
    landscape, clumps = site.landscape, site.landscape.start.clumps
    groups = [(clump.things, _in_clump(site, clump, rng)) for clump in clumps]
    groups += [(scatter.things, _strewn(country, scatter, rng)) for scatter in landscape.scenery]
    kinds = tuple(dict.fromkeys(thing for things, _ in groups for thing in things))

    points = np.concatenate([np.empty((0, 2)), *(spots for _, spots in groups)]).astype(np.float32)
    kind = np.concatenate([np.empty(0, int), *(_choose(kinds, things, len(spots), rng) for things, spots in groups)])
    group = np.repeat(np.arange(len(groups)), [len(spots) for _, spots in groups])
    scale = rng.uniform(min(landscape.scale), max(landscape.scale), len(points)).astype(np.float32)
    radius = np.array([content.get(Thing, thing).radius for thing in kinds])[kind] * scale

    kept = np.flatnonzero(_has_footing(terrain, points, radius, landscape.gap_m))
    counts = [clump.count for clump in clumps] + [len(points)] * len(landscape.scenery)
    kept = kept[_uncrowded(points[kept], radius[kept], landscape.gap_m, group[kept], counts)]
    x, z = points[kept].T
    return Scenery(
        kinds=kinds,
        kind=frozen(kind[kept].astype(np.uint16)),
        position=frozen(np.stack([x, heights_at(terrain, x, z), z], axis=1).astype(np.float32)),
        heading=frozen(rng.uniform(-math.pi, math.pi, len(kept)).astype(np.float32)),
        scale=frozen(scale[kept]),
        standing=frozen(np.ones(len(kept), bool)),
    )


def _in_clump(site: Site, clump: Clump, rng: np.random.Generator) -> Array:
    angle, share = rng.random((2, clump.count * _CLUMP_TRIES))
    offsets = np.stack([np.sin(angle * math.tau), np.cos(angle * math.tau)], axis=1) * np.sqrt(share)[:, None]
    spots: Array = site.at(clump.left_m, clump.ahead_m) + offsets * clump.radius_m
    return spots


def _strewn(country: Country, scatter: Scatter, rng: np.random.Generator) -> Array:
    grid = country.site.grid
    rows, columns = np.nonzero(country.matches(scatter.where, rng) & (country.site.meadow_m > 3))
    count = round(len(rows) * grid.cell_m**2 / 10_000 * scatter.per_hectare)
    chosen = rng.integers(0, max(len(rows), 1), count)
    corners = np.stack([grid.axis[columns[chosen]], grid.axis[rows[chosen]]], axis=1)
    spots: Array = corners + rng.uniform(-0.5, 0.5, (count, 2)) * grid.cell_m
    return spots


def _choose(kinds: tuple[str, ...], things: Mapping[str, float], count: int, rng: np.random.Generator) -> Array:
    weights = np.array(list(things.values()))
    return rng.choice([kinds.index(thing) for thing in things], count, p=weights / weights.sum())


def _has_footing(terrain: Terrain, points: Array, radius: Array, gap_m: float) -> Array:
    x, z = points.T
    fits: Array = heights_at(terrain, x, z) > terrain.water_level + _DRY_M
    fits &= fields_at(terrain, terrain.clearance, x, z) > np.where(radius > 0, radius + gap_m, _SOFT_ROOM_M)
    fits &= -fields_at(terrain, terrain.trail, x, z) > radius + _VERGE_M
    for deck in terrain.decks:
        fits &= outside(deck.shape, x, z) > radius + gap_m + 1
    return fits


def _uncrowded(points: Array, radius: Array, gap_m: float, group: Array, counts: list[int]) -> Array:
    """Takes pieces in order, unless one is too close to an earlier one or its group is full."""
    reach_m = 2 * radius.max(initial=0) + max(gap_m, _SOFT_ROOM_M)
    earlier, later = KDTree(points).query_pairs(reach_m, output_type="ndarray").T
    gap = np.linalg.norm(points[earlier] - points[later], axis=1) - radius[earlier] - radius[later]
    clash = gap < np.where((radius[earlier] > 0) & (radius[later] > 0), gap_m, _SOFT_ROOM_M)
    crowds: dict[int, list[int]] = {}
    for piece, other in zip(earlier[clash].tolist(), later[clash].tolist(), strict=True):
        crowds.setdefault(piece, []).append(other)

    kept, left = [True] * len(points), list(counts)
    for piece, its_group in enumerate(group.tolist()):
        kept[piece] = kept[piece] and left[its_group] > 0
        if kept[piece]:
            left[its_group] -= 1
            for other in crowds.get(piece, ()):
                kept[other] = False
    return np.array(kept, bool)
