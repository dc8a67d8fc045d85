"""The walking grid of an area: the room and the cost at each cell, drawn chunk by chunk when first needed."""

import math
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.world import Entity
from ecs_village.sim.navigation.regions import CHUNK, Chunk, Regions, window_of
from ecs_village.sim.navigation.search import Cell, Window
from ecs_village.sim.navigation.wear import TILE_M, Wear, beaten_at, corner_of
from ecs_village.sim.obstacles import fixed_index, obstacles_near
from ecs_village.sim.scenery import Scenery, shape_of
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, half_size
from ecs_village.sim.world import World

CELL_M = 0.4
"""As in the check for enclosures, so that every door which that keeps open is open here too."""
CHUNK_M = CHUNK * CELL_M
OPEN_CM = 35
"""The room that makes a cell open. Even a wall of no thickness then closes a band too wide to step over."""
AMPLE_CM = 250
"""Room is not measured beyond this."""

_GROUND_COST, _PATH_COST = 0.7, 0.58
"""Below 1, which makes the search greedy: several times quicker, for routes a few per cent longer.
So a route keeps to a path that is going its way, but does not seek one out."""
_BY_ROOM = np.interp(np.arange(256), (OPEN_CM - 1, OPEN_CM, 80, 130), (0, 2.4, 1.7, 1)).astype(np.float32)
"""Multiplies the cost, to keep routes off walls."""


class Grid:
    def __init__(self, world: World, area: Entity) -> None:
        self.world: World = weakref.proxy(world)  # the world keeps the grid
        self.area, self._terrain = area, world.get(area, Terrain)
        self._chunks = 2 * math.ceil(half_size(self._terrain) / CHUNK_M)
        self.size = self._chunks * CHUNK
        self.middle = self.size // 2
        # Zeroed pages take no memory until they are written.
        self.room: Array = np.zeros((self.size, self.size), np.uint8)
        """Centimetres to the nearest solid or forbidden ground."""
        self.costs: Array = np.zeros((self.size, self.size), np.float32)
        self.flat_room, self.flat_costs = self.room.ravel().data, self.costs.ravel().data
        """The same memory, far quicker to read one cell at a time."""
        self.revision = 1
        self._revisions = np.zeros((self._chunks, self._chunks), np.int64)
        """When each chunk last changed; 0 for one not yet drawn."""
        self.regions = Regions(self._chunks, self._open_in)
        self.notes: defaultdict[tuple[float, float], dict[Any, Any]] = defaultdict(dict)
        """Facts about places, by z and x in whole chunks. They go when the room changes there or next door."""
        self._solids: Counter[Shape] = Counter()
        self._index = fixed_index(world, area)
        self._index.tallies.append(self._solids)
        self._scenery = world.get(area, Scenery)
        self._standing = self._scenery.standing
        self._beaten: dict[int, Array] = {}
        self.catch_up(world)

    def cell_at(self, place: Point) -> Cell:
        row, column = round(place[1] / CELL_M) + self.middle, round(place[0] / CELL_M) + self.middle
        if 0 <= row < self.size and 0 <= column < self.size:
            return row, column
        return min(max(row, 0), self.size - 1), min(max(column, 0), self.size - 1)

    def place_of(self, cell: Cell) -> Point:
        return (cell[1] - self.middle) * CELL_M, (cell[0] - self.middle) * CELL_M

    def around(self, place: Point, reach: float) -> Window:
        top, left = self.cell_at((place[0] - reach, place[1] - reach))
        bottom, right = self.cell_at((place[0] + reach, place[1] + reach))
        return np.s_[top : bottom + 1, left : right + 1]

    def axes(self, window: Window) -> tuple[Array, Array]:
        """The x of each column and the z of each row."""
        z, x = ((np.arange(span.start, span.stop) - self.middle) * CELL_M for span in window)
        return x, z

    def draw(self, window: Window) -> None:
        """Makes sure of `room` and `costs` in a window."""
        chunks = chunks_under(window)
        if not self._revisions[chunks].all():
            for row, column in (np.argwhere(self._revisions[chunks] == 0) + [span.start for span in chunks]).tolist():
                self._draw((row, column), window_of((row, column)))

    def changed_since(self, chunks: tuple[int, int, int, int], revision: int) -> bool:
        top, bottom, left, right = chunks
        return revision != self.revision and bool(self._revisions[top:bottom, left:right].max() > revision)

    def catch_up(self, world: World) -> None:
        self._index.catch_up(world)
        if self._scenery.standing is not self._standing:
            before, self._standing = self._standing, self._scenery.standing
            for row in np.flatnonzero(before != self._standing).tolist():
                if (shape := shape_of(world, self._scenery, row)).radius:
                    self._solids[shape] += 1 if self._standing[row] else -1
        if self._solids:
            # A tree and the entity that stands in for it cancel out.
            spans = (self.around(s.centre, s.reach + AMPLE_CM / 100) for s, count in self._solids.items() if count)
            parts: defaultdict[Chunk, list[Window]] = defaultdict(list)
            for span in spans:
                for chunk, part in parts_of(span):
                    parts[chunk].append(part)
            self._solids.clear()
            for chunk, windows in parts.items():
                self._redraw(chunk, windows if len(windows) < 4 else [window_of(chunk)])
        if (wear := world.find(self.area, Wear)) and wear.beaten is not self._beaten:
            earlier, self._beaten = self._beaten, wear.beaten
            for tile in earlier.keys() | self._beaten.keys():
                if earlier.get(tile) is not self._beaten.get(tile):
                    self._reprice(tile)

    def _reprice(self, tile: int) -> None:
        west, north = corner_of(tile)
        self.revision += 1
        for chunk, _ in parts_of(self.around((west + TILE_M / 2, north + TILE_M / 2), TILE_M / 2 - 1)):
            if self._revisions[chunk]:
                self._price(chunk, window_of(chunk))

    def _redraw(self, chunk: Chunk, windows: list[Window]) -> None:
        if self._revisions[chunk]:
            self.revision += 1
            for window in windows:
                self._draw(chunk, window)
            self.regions.redraw(chunk)
        for down, across in product((-1, 0, 1), repeat=2):
            self.notes.pop((chunk[0] - self._chunks // 2 + down, chunk[1] - self._chunks // 2 + across), None)

    def _open_in(self, chunk: Chunk) -> Array:
        if not self._revisions[chunk]:
            self._draw(chunk, window_of(chunk))
        return self.room[window_of(chunk)] >= OPEN_CM

    def _draw(self, chunk: Chunk, window: Window) -> None:
        """Any part of a chunk comes out as it would with the whole."""
        terrain = self._terrain
        x, z = self.axes(window)
        room = _sample(terrain, terrain.clearance, x, z)
        centre, reach = (float(x.mean()), float(z.mean())), math.hypot(len(x), len(z)) * CELL_M / 2 + AMPLE_CM / 100
        for deck in terrain.decks:
            if deck.shape.distance(*centre) < reach:
                shape = deck.shape  # its ends lie on land, so only its sides take room away
                across, along = _local(shape, x, z)
                room = np.where(along <= shape.half_depth, np.maximum(room, shape.half_width - across), room)
        room[np.abs(z) > half_size(terrain)] = room[:, np.abs(x) > half_size(terrain)] = 0
        west, north = x.item(0), z.item(0)
        for obstacle in obstacles_near(self.world, self.area, *centre, reach):
            for solid in obstacle.solids:
                far = solid.reach + AMPLE_CM / 100
                rows, columns = _span(solid.z - north, far), _span(solid.x - west, far)
                if (part := room[rows, columns]).size:
                    np.minimum(part, _distances(solid, x[columns], z[rows]), out=part)
        self.room[window] = np.clip(room * 100 + 1e-6, 0, AMPLE_CM)
        self._price(chunk, window)

    def _price(self, chunk: Chunk, window: Window) -> None:
        x, z = self.axes(window)
        path = (_sample(self._terrain, self._terrain.trail, x, z) > 0) | beaten_at(self._beaten, x, z)
        costs = _BY_ROOM[self.room[window]] * np.where(path, _PATH_COST, _GROUND_COST)
        self.costs[window] = costs
        self._revisions[chunk] = self.revision


def parts_of(window: Window) -> Iterator[tuple[Chunk, Window]]:
    """Each chunk under a window, and what they share."""
    down, across = chunks_under(window)
    for chunk in product(range(down.start, down.stop), range(across.start, across.stop)):
        rows, columns = (
            slice(max(ours.start, its.start), min(ours.stop, its.stop))
            for ours, its in zip(window, window_of(chunk), strict=True)
        )
        yield chunk, (rows, columns)


def chunks_under(window: Window) -> Window:
    rows, columns = window
    return (
        slice(rows.start // CHUNK, (rows.stop - 1) // CHUNK + 1),
        slice(columns.start // CHUNK, (columns.stop - 1) // CHUNK + 1),
    )


def _span(middle: float, reach: float) -> slice:
    return slice(max(math.ceil((middle - reach) / CELL_M), 0), max(math.ceil((middle + reach) / CELL_M), 0))


def _local(shape: Shape, x: Array, z: Array) -> tuple[Array, Array]:
    dx, dz, sin, cos = x - shape.x, z[:, None] - shape.z, math.sin(shape.heading), math.cos(shape.heading)
    return np.abs(dx * cos - dz * sin), np.abs(dx * sin + dz * cos)


def _distances(shape: Shape, x: Array, z: Array) -> Array:
    if shape.half_width or shape.half_depth:
        across, along = _local(shape, x, z)
        across, along = np.maximum(across - shape.half_width, 0), np.maximum(along - shape.half_depth, 0)
    else:
        across, along = x - shape.x, z[:, None] - shape.z
    distances: Array = np.sqrt(across * across + along * along) - shape.radius
    return distances


def _sample(terrain: Terrain, field: Array, x: Array, z: Array) -> Array:
    """As `fields_at` for every pair of x and z, one axis at a time."""
    cells = len(field) - 1
    across, down = (np.minimum(np.maximum(axis / terrain.cell_m + cells / 2, 0), cells - 1e-9) for axis in (x, z))
    columns, rows = across.astype(np.intp), down.astype(np.intp)
    band, u, v = field[rows[0] : rows[-1] + 2], across - columns, (down - rows)[:, None]
    lines = (band[:, columns] * (1 - u) + band[:, columns + 1] * u) / FIELD_STEPS_PER_M
    sampled: Array = lines[rows - rows[0]] * (1 - v) + lines[rows - rows[0] + 1] * v
    return sampled


def grid_of(world: World, area: Entity) -> Grid:
    grid = world.derived((Grid, area), None, lambda: Grid(world, area))
    grid.catch_up(world)
    return grid
