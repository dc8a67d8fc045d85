"""Placing scenery so that every piece can be reached and ridden round."""

import math
from collections.abc import Mapping

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.numerics import KDTree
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
    landscape = country.site.landscape
    wanted: list[Clump | Scatter] = [*landscape.start.clumps, *landscape.scenery]
    first, last = [each for each in wanted if not each.in_gaps], [each for each in wanted if each.in_gaps]
    kinds = tuple(dict.fromkeys(thing for each in first + last for thing in each.things))

    early, late = _candidates(country, kinds, first, rng), _candidates(country, kinds, last, rng.spawn(1)[0])
    points, kind, scale, sizes = (np.concatenate(both) for both in zip(early, late, strict=True))
    group = np.repeat(np.arange(len(sizes)), sizes)
    radius = np.array([content.get(Thing, thing).radius for thing in kinds])[kind] * scale

    kept = np.flatnonzero(_has_footing(terrain, points, radius, landscape.gap_m))
    counts = [each.count if isinstance(each, Clump) else len(points) for each in first + last]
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


def _candidates(
    country: Country, kinds: tuple[str, ...], groups: list[Clump | Scatter], rng: np.random.Generator
) -> tuple[Array, Array, Array, Array]:
    """The place, kind and scale of every piece to try, and how many of them each group has."""
    site = country.site
    spots = [_in_clump(site, each, rng) if isinstance(each, Clump) else _strewn(country, each, rng) for each in groups]
    sizes = np.array([len(each) for each in spots], int)
    chosen = [_choose(kinds, each.things, size, rng) for each, size in zip(groups, sizes.tolist(), strict=True)]
    points = np.concatenate([np.empty((0, 2)), *spots]).astype(np.float32)
    scale = rng.uniform(min(site.landscape.scale), max(site.landscape.scale), len(points)).astype(np.float32)
    return points, np.concatenate([np.empty(0, int), *chosen]), scale, sizes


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
