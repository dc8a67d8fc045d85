"""Terrain: the ground of an area, its water, and where a body may stand."""

import math
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, clamp
from ecs_village.core.registry import component
from ecs_village.packs.schema import Color, Positive, Prose, Ref, Schema, Share

_SurfaceId = Annotated[str, Ref("surfaces")]

WADING_DEPTH_M = 0.8
STEEPEST_GRADE = 0.85
FIELD_STEPS_PER_M = 8
"""Distance fields are int8, in eighths of a metre."""


class Surface(Schema):
    """What the ground is made of."""

    name: Annotated[str, Prose()]
    colors: Annotated[tuple[Color, ...], Field(min_length=1, max_length=2)]
    """One colour, or two that are mixed by noise."""
    speed: Positive = 1.0
    """Multiplies a rider's speed."""
    roughness: Share = 0.0
    """How hard it shakes a pad."""
    step: Annotated[str, Ref("sounds")] | None = None
    """The sound of a footfall on it."""
    cover: dict[Annotated[str, Ref("models")], Annotated[float, Field(ge=0, le=8)]] = Field(default_factory=dict)
    """Tufts and flowers that grow on it: how many of each model per square metre."""


@dataclass(frozen=True, slots=True)
class Deck:
    """Ground laid over water: a rectangle that arches along its depth."""

    shape: Shape
    y: float
    """Its height at both ends."""
    rise: float
    surface: _SurfaceId


@component
@dataclass(frozen=True, slots=True, eq=False)
class Terrain:
    """A square centred on the origin. Arrays are indexed [z, x] and hold a value for each corner of each cell."""

    cell_m: float
    water_level: float
    heights: Array
    """float32 metres. A cell is two triangles, split along the diagonal from its (x, z) to its (x + 1, z + 1)."""
    surface: Array
    """uint8 index into `surfaces`, not counting trails."""
    surfaces: tuple[_SurfaceId, ...]
    trail: Array
    """A distance field: how far inside a trail's edge; negative off it."""
    trail_surface: _SurfaceId
    clearance: Array
    """A distance field: how far from deep water, cliffs and ground that cannot be reached; negative on those."""
    decks: tuple[Deck, ...] = ()


def half_size(terrain: Terrain) -> float:
    return float(terrain.heights.shape[0] - 1) * terrain.cell_m / 2


def _locate(terrain: Terrain, x: float, z: float) -> tuple[int, int, float, float]:
    cells = terrain.heights.shape[0] - 1
    gx, gz = x / terrain.cell_m + cells / 2, z / terrain.cell_m + cells / 2
    if not (0 <= gx < cells and 0 <= gz < cells):
        gx, gz = clamp(gx, 0.0, cells - 1e-9), clamp(gz, 0.0, cells - 1e-9)
    column, row = int(gx), int(gz)
    return column, row, gx - column, gz - row


def _locate_many(terrain: Terrain, x: Array, z: Array) -> tuple[Array, Array, Array, Array]:
    cells = terrain.heights.shape[0] - 1
    gx = np.minimum(np.maximum(np.asarray(x, np.float64) / terrain.cell_m + cells / 2, 0.0), cells - 1e-9)
    gz = np.minimum(np.maximum(np.asarray(z, np.float64) / terrain.cell_m + cells / 2, 0.0), cells - 1e-9)
    column, row = gx.astype(np.intp), gz.astype(np.intp)
    return column, row, gx - column, gz - row


def height_at(terrain: Terrain, x: float, z: float) -> float:
    """The earth's height, exactly on the triangles that are drawn."""
    column, row, u, v = _locate(terrain, x, z)
    at = terrain.heights.item
    near, far = at(row, column), at(row + 1, column + 1)
    side, most, least = (at(row, column + 1), u, v) if u > v else (at(row + 1, column), v, u)
    return float(near + (side - near) * most + (far - side) * least)


def heights_at(terrain: Terrain, x: Array, z: Array) -> Array:
    column, row, u, v = _locate_many(terrain, x, z)
    heights = terrain.heights
    near, far = heights[row, column], heights[row + 1, column + 1]
    side = heights[row + (u <= v), column + (u > v)]
    result: Array = near + (side - near) * np.maximum(u, v) + (far - side) * np.minimum(u, v)
    return result


def field_at(terrain: Terrain, field: Array, x: float, z: float) -> float:
    """A distance field's value in metres."""
    column, row, u, v = _locate(terrain, x, z)
    at = field.item
    north = at(row, column) * (1 - u) + at(row, column + 1) * u
    south = at(row + 1, column) * (1 - u) + at(row + 1, column + 1) * u
    return float(north * (1 - v) + south * v) / FIELD_STEPS_PER_M


def fields_at(terrain: Terrain, field: Array, x: Array, z: Array) -> Array:
    column, row, u, v = _locate_many(terrain, x, z)
    north = field[row, column] * (1 - u) + field[row, column + 1] * u
    south = field[row + 1, column] * (1 - u) + field[row + 1, column + 1] * u
    result: Array = (north * (1 - v) + south * v) / FIELD_STEPS_PER_M
    return result


def deck_at(terrain: Terrain, x: float, z: float) -> Deck | None:
    for deck in terrain.decks:
        shape = deck.shape
        if abs(x - shape.x) + abs(z - shape.z) < 2 * (shape.half_width + shape.half_depth) and shape.distance(x, z) < 0:
            return deck
    return None


def ground_at(terrain: Terrain, x: float, z: float) -> float:
    """The height that feet rest on: the earth, or a deck above it."""
    height = height_at(terrain, x, z)
    if deck := deck_at(terrain, x, z):
        along = deck.shape.local(x, z)[1] / deck.shape.half_depth
        return max(height, deck.y + deck.rise * (1 - along * along))
    return height


def grounds_at(terrain: Terrain, x: Array, z: Array) -> Array:
    heights = heights_at(terrain, x, z)
    if terrain.decks and len(x):
        west, east, north, south = x.min().item(), x.max().item(), z.min().item(), z.max().item()
        for shape in (deck.shape for deck in terrain.decks):
            if (
                west - shape.reach < shape.x < east + shape.reach
                and north - shape.reach < shape.z < south + shape.reach
            ):
                for index in np.flatnonzero(np.hypot(x - shape.x, z - shape.z) < shape.reach).tolist():
                    heights[index] = ground_at(terrain, x.item(index), z.item(index))
    return heights


def surface_at(terrain: Terrain, x: float, z: float) -> str:
    if deck := deck_at(terrain, x, z):
        return deck.surface
    if field_at(terrain, terrain.trail, x, z) > 0 and height_at(terrain, x, z) > terrain.water_level:
        return terrain.trail_surface
    column, row, u, v = _locate(terrain, x, z)
    return terrain.surfaces[int(terrain.surface[row + round(v), column + round(u)])]


def clearance_at(terrain: Terrain, x: float, z: float) -> float:
    """Metres to the nearest ground that nobody may stand on; negative on it."""
    clearance = field_at(terrain, terrain.clearance, x, z)
    return max(clearance, 1.0) if clearance < 1.0 and deck_at(terrain, x, z) else clearance


def towards_open_ground(terrain: Terrain, x: float, z: float) -> Point:
    """The direction in which clearance grows, smoothed over a cell so that bodies slide along shores."""
    step, field = terrain.cell_m / 2, terrain.clearance
    dx = field_at(terrain, field, x + step, z) - field_at(terrain, field, x - step, z)
    dz = field_at(terrain, field, x, z + step) - field_at(terrain, field, x, z - step)
    length = math.hypot(dx, dz) or 1.0
    return dx / length, dz / length
