"""Wear: paths appear where people walk, and grow over where they no longer do.

Only the tiles that have been walked on exist. They take turns, so that no tick pays for the whole valley.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground
from ecs_village.sim.bodies import Walk, places
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.world import System, World

WEAR_CELL_M = 0.8
TILE_CELLS = 80
TILE_M = TILE_CELLS * WEAR_CELL_M
BARE = 12_000
"""The wear at which no grass is left."""

_MOST = BARE * 3 // 2
_BEATEN = BARE * 2 // 5
_A_METRE = 420
"""The wear from one metre's walking, shared among the cells under it."""
_TURN_TICKS, _TURNS = 10, 9
"""Every 3 s a tile is worn by the stretch that each walker on it is covering."""
_STRIDE = np.linspace(-0.4, 0.4, 5)[:, None] * _TURN_TICKS * _TURNS * TICK_S
_HEALS_EVERY = ticks(60)
_HEALS = 60
"""Each minute wear falls by this, and by a sixty-fourth: an unused path is gone in four game days."""
_NOTICED_EVERY = ticks(24 * 60)
"""Routes take to new paths this seldom, and all in one minute, because that spoils the routes cached there."""
_TILES_A_ROW = 1 << 10


@component
@dataclass(slots=True, eq=False)
class Wear:
    """On an area. Both tables are replaced when they change, as their arrays are."""

    tiles: dict[int, Array] = field(default_factory=dict)
    """uint16 [z, x], by a number that `corner_of` reads."""
    beaten: dict[int, Array] = field(default_factory=dict)
    """bool: the paths that routes prefer."""


def _tile_at(column: Array, row: Array) -> Array:
    half = _TILES_A_ROW // 2
    tile: Array = (row // TILE_CELLS + half) * _TILES_A_ROW + column // TILE_CELLS + half
    return tile


def corner_of(tile: int) -> Point:
    """Its west and north edges."""
    row, column = divmod(tile, _TILES_A_ROW)
    return (column - _TILES_A_ROW // 2) * TILE_M, (row - _TILES_A_ROW // 2) * TILE_M


def _cells(along: Array) -> Array:
    return np.floor(along / WEAR_CELL_M + 1e-6).astype(np.intp)


def worn_tiles(world: World, area: Entity) -> Mapping[int, Array]:
    wear = world.find(area, Wear)
    return wear.tiles if wear else {}


def beaten_at(beaten: Mapping[int, Array], x: Array, z: Array) -> Array | bool:
    """For every pair of z and x, all of which lie in one tile."""
    columns, rows = _cells(x), _cells(z)
    tile = beaten.get(int(_tile_at(columns[0], rows[0])))
    return False if tile is None else tile[rows % TILE_CELLS][:, columns % TILE_CELLS]


class WearSystem(System):
    def process(self, world: World) -> None:
        if world.tick % _TURN_TICKS == 0:
            for area, _ in world.each(Terrain) if world.count(Walk) else ():
                if not world.has(area, Underground):
                    _tread(world, area)
        elif world.tick % _TURN_TICKS == _TURN_TICKS // 2:
            for _, wear in world.each(Wear):
                _age(wear, world.tick // _TURN_TICKS)


def _tread(world: World, area: Entity) -> None:
    now = places(world, area, world.tick)
    ours = _tile_at(_cells(now.x), _cells(now.z)) % _TURNS == world.tick // _TURN_TICKS % _TURNS
    walking = np.flatnonzero(ours & (now.speed > 0))
    if not len(walking):
        return
    x, z, heading, speed = (column[walking] for column in now[1:])
    across = (x + _STRIDE * speed * np.sin(heading)).ravel() / WEAR_CELL_M - 0.5
    down = (z + _STRIDE * speed * np.cos(heading)).ravel() / WEAR_CELL_M - 0.5
    # Each footfall is shared among the four cells round it, or a slanting path would be a staircase.
    columns = np.floor(across).astype(np.intp) + np.array([[0], [1], [0], [1]])
    rows = np.floor(down).astype(np.intp) + np.array([[0], [0], [1], [1]])
    metres = np.tile(speed, len(_STRIDE)) * (_TURN_TICKS * _TURNS * TICK_S / len(_STRIDE))
    amounts = np.rint((1 - np.abs(across - columns)) * (1 - np.abs(down - rows)) * metres * _A_METRE)
    tiles, cells = _tile_at(columns, rows), rows % TILE_CELLS * TILE_CELLS + columns % TILE_CELLS
    wear = world.find(area, Wear) or world.add(area, Wear())
    wear.tiles = dict(wear.tiles)
    for tile in np.unique(tiles).tolist():
        here = tiles == tile
        added = np.bincount(cells[here], amounts[here], TILE_CELLS**2).reshape(TILE_CELLS, TILE_CELLS)
        wear.tiles[tile] = frozen(np.minimum(added + wear.tiles.get(tile, 0), _MOST).astype(np.uint16))


def _age(wear: Wear, turn: int) -> None:
    for tile in [tile for tile in wear.tiles if (tile * 31 + turn) % (_HEALS_EVERY // _TURN_TICKS) == 0]:
        left = wear.tiles[tile] - wear.tiles[tile] // 64
        left -= np.minimum(left, _HEALS)
        wear.tiles = {**wear.tiles, tile: frozen(left)}
        gone = not left.any()
        if gone:
            del wear.tiles[tile]
        if gone or turn * _TURN_TICKS % _NOTICED_EVERY < _HEALS_EVERY:
            _notice(wear, tile, left >= _BEATEN)


def _notice(wear: Wear, tile: int, beaten: Array) -> None:
    if (beaten != wear.beaten.get(tile, False)).any():
        wear.beaten = {**wear.beaten, tile: frozen(beaten)}
        if not beaten.any():
            del wear.beaten[tile]
