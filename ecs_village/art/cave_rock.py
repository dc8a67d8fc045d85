"""A cave's rock as triangles: its floor, a shell of walls and roof, and stalactites."""

from dataclasses import dataclass

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.ground import surface_colors
from ecs_village.art.vault import HANGS_M, Vault, vaulted
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import ndimage
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, half_size, heights_at

_FACET_M, _LAYER_M = 1.6, 1.15
_CUT_M = 1.5
"""The most that a layer of wall is cut back."""
_DOME_M = 3.2
"""The most that the roof rises over `roof_y`."""
_STALACTITES_PER_M2 = 0.07
_SIDES = 4


@dataclass(frozen=True, slots=True, eq=False)
class Rock:
    points: Array
    colors: Array
    """Linear. The fourth number is 0 on the floor and 1 on walls and roof."""
    triangles: Array
    """(n, 3) indices, anticlockwise as seen from the open."""


def cave_rock(assets: Assets, vault: Vault) -> Rock:
    terrain, chance = vault.terrain, np.random.default_rng(0)
    palette = np.stack([surface_colors(assets, surface) for surface in terrain.surfaces])
    wall = palette[np.bincount(terrain.surface[vault.rock]).argmax()]
    roof = _roof(vault, chance)
    parts = (
        _floor(vault, palette, surface_colors(assets, terrain.trail_surface), chance),
        _shell(vault, roof, wall, chance),
        _stalactites(vault, roof, wall[1], chance),
    )
    starts = np.cumsum([0, *(len(part.points) for part in parts)])
    return Rock(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.colors for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=False)]),
    )


def _patches(shape: tuple[int, ...], cells: float, chance: np.random.Generator) -> Array:
    """Noise from 0 to 1, in blots about so many cells across."""
    noise = ndimage.gaussian_filter(chance.standard_normal(shape, np.float32), cells / 2, axes=(-2, -1), truncate=2)
    patches: Array = np.clip(0.5 + 0.26 * noise / noise.std(), 0, 1)
    return patches


def _roof(vault: Vault, chance: np.random.Generator) -> Array:
    """Its height at each corner: lumpy, and domed over wide rooms."""
    lumps = _patches(vault.rock.shape, 3 / vault.terrain.cell_m, chance)
    roof: Array = vault.roof_y + _DOME_M * (0.55 * lumps + 0.45 * np.clip((vault.wall_m - 4) / 7, 0, 1))
    return roof


def _floor(vault: Vault, palette: Array, path: Array, chance: np.random.Generator) -> Rock:
    terrain = vault.terrain
    kept = vault.wall_m > -_CUT_M - _FACET_M - terrain.cell_m
    rows, columns = kept.nonzero()
    x, z = (np.stack([columns, rows]) + chance.uniform(-0.3, 0.3, (2, len(rows)))) * terrain.cell_m - half_size(terrain)
    y = np.minimum(heights_at(terrain, x, z), vault.foot_y[kept] + chance.uniform(0, 0.5, len(x)))
    mix = _patches(kept.shape, 5 / terrain.cell_m, chance)[kept][:, None]
    first, second = palette[terrain.surface[kept]].transpose(1, 0, 2)
    trodden = np.clip(terrain.trail[kept] / FIELD_STEPS_PER_M * 0.8 + mix[:, 0], 0, 1) * (y > terrain.water_level)
    colors = first + (second - first) * mix
    colors += (path[0] + (path[1] - path[0]) * mix - colors) * trodden[:, None]
    colors *= np.clip(0.62 + vault.wall_m[kept] * 0.13, 0.62, 1)[:, None]

    index = np.full(kept.shape, -1)
    index[kept] = np.arange(len(rows))
    quads = np.stack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]], axis=-1).reshape(-1, 4)
    return Rock(np.stack([x, y, z], axis=-1), _with(colors, 0.0), _split(quads[quads.min(axis=1) >= 0], chance))


def _shell(vault: Vault, roof: Array, wall: Array, chance: np.random.Generator) -> Rock:
    half = half_size(vault.terrain) + 2 * _FACET_M + _CUT_M
    across = np.arange(-half, half + _FACET_M, _FACET_M, dtype=np.float32)
    up = np.arange(vault.foot_y.min() - 1.5 * _LAYER_M, roof.max() + 2 * _LAYER_M, _LAYER_M, dtype=np.float32)
    wall_m, roof_y = (vault.sampled(field, across, across[:, None]) for field in (vault.wall_m, roof))
    wall_m[[0, 1, -2, -1]] = wall_m[:, [0, 1, -2, -1]] = -2 * _CUT_M
    # Each layer is cut back in its own way, which leaves ledges and overhangs; some cuts run from floor to roof.
    cut = 0.6 * _patches((len(up), *wall_m.shape), 2.4, chance) + 0.4 * _patches(wall_m.shape, 1.2, chance)
    cells, quads = _surface_of(vaulted(wall_m + _CUT_M * np.clip(cut * 2 - 0.5, 0, 1), roof_y - up[:, None, None]))
    cells += (np.floor(cells) + 0.5 - cells) * 0.2 + chance.uniform(-0.08, 0.08, cells.shape)  # no slivers
    y, z, x = (cells * (_LAYER_M, _FACET_M, _FACET_M) + (up[0], -half, -half)).T

    mix = vault.sampled(_patches(roof.shape, 9 / vault.terrain.cell_m, chance), x, z)
    mix = np.clip(mix * 1.4 - 0.2 + 0.35 * np.sin(y * 1.3 + mix * 5), 0, 1)[:, None]
    hollowed = cut[tuple(np.rint(cells).astype(np.intp).clip(0, np.array(cut.shape) - 1).T)]
    colors = (wall[0] + (wall[1] - wall[0]) * mix) * (1.3 - 0.65 * hollowed)[:, None]
    return Rock(np.stack([x, y, z], axis=-1), _with(colors, 1.0), _split(quads, chance))


def _surface_of(room: Array) -> tuple[Array, Array]:
    """Surface nets: a point in each cell of the grid where `room` changes sign, and the quads that join them."""
    is_open, shape = room > 0, np.array(room.shape)
    crossings, around = [], []
    for axis, (step, first, second) in enumerate(np.roll(np.eye(3, dtype=np.intp), -n, axis=0) for n in range(3)):
        starts = np.argwhere(np.diff(is_open, axis=axis))
        starts = starts[((starts >= first + second) & (starts < shape - 1)).all(axis=1)]
        here, there = room[tuple(starts.T)], room[tuple((starts + step).T)]
        crossings.append(starts + step * (here / (here - there))[:, None])
        sides = (first + second, second, 0 * step, first)
        cells = np.stack([np.ravel_multi_index(tuple((starts - side).T), room.shape) for side in sides], axis=-1)
        around.append(np.where(here[:, None] > 0, cells[:, ::-1], cells))
    _, quads, counts = np.unique(np.concatenate(around).ravel(), return_inverse=True, return_counts=True)
    sums = [np.bincount(quads, along.repeat(4)) for along in np.concatenate(crossings).T]
    return np.stack(sums, axis=-1) / counts[:, None], quads.reshape(-1, 4)


def _stalactites(vault: Vault, roof: Array, color: Array, chance: np.random.Generator) -> Rock:
    terrain = vault.terrain
    thickets = _patches(roof.shape, 4 / terrain.cell_m, chance) ** 3 * 5
    rows, columns = (
        (vault.wall_m > 0.5) & (chance.random(roof.shape) < thickets * _STALACTITES_PER_M2 * terrain.cell_m**2)
    ).nonzero()
    count, top = len(rows), roof[rows, columns] + 0.5
    x, z = (np.stack([columns, rows]) + chance.uniform(-0.5, 0.5, (2, count))) * terrain.cell_m - half_size(terrain)
    length = (top - vault.roof_y + HANGS_M) * chance.uniform(0.45, 1, count)
    turns = chance.uniform(0, np.pi, (count, 1)) + np.arange(_SIDES) * 2 * np.pi / _SIDES
    radius = (length * chance.uniform(0.13, 0.2, count))[:, None]
    points = np.empty((count, _SIDES + 1, 3))
    points[:] = np.stack([x, top, z], axis=-1)[:, None]
    points[:, 1:, 0] += radius * np.cos(turns)
    points[:, 1:, 2] += radius * np.sin(turns)
    points[:, 0, 1] -= length
    fan = np.array([(0, side + 1, (side + 1) % _SIDES + 1) for side in range(_SIDES)])
    colors = np.tile(color * np.array([1.9, *[0.9] * _SIDES])[:, None], (count, 1))
    triangles = (np.arange(count)[:, None, None] * (_SIDES + 1) + fan).reshape(-1, 3)
    return Rock(points.reshape(-1, 3), _with(colors, 1.0), triangles)


def _split(quads: Array, chance: np.random.Generator) -> Array:
    """Along either diagonal. The two end on different points, since a triangle takes its tone from its last."""
    quads = np.where(chance.random((len(quads), 1)) < 0.5, quads, np.roll(quads, 1, axis=1))
    triangles: Array = quads[:, [2, 0, 1, 0, 2, 3]].reshape(-1, 3)
    return triangles


def _with(colors: Array, fourth: float) -> Array:
    return np.column_stack([colors, np.full(len(colors), fourth)])
