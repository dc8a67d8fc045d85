"""Scenery: an area's trees and rocks, kept as arrays. A piece becomes an entity only while it is in use."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, changed
from ecs_village.core.geometry import Shape
from ecs_village.core.registry import component
from ecs_village.core.spatial import PointGrid
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.things import Position, Thing, ThingId, spawn
from ecs_village.sim.world import World


@component
@dataclass(slots=True, eq=False)
class Scenery:
    """One row for each piece. Only `standing` ever changes."""

    kinds: tuple[ThingId, ...]
    kind: Array
    """uint16 index into `kinds`."""
    position: Array
    """float32 (n, 3)."""
    heading: Array
    """float32."""
    scale: Array
    """float32. Multiplies the thing's model and its `radius`."""
    standing: Array
    """bool. False once a piece is cleared, and while an entity stands in for it."""


@component
@dataclass(slots=True)
class StandsIn:
    """On an entity that has taken the place of a row of its area's scenery."""

    row: int
    since: Tick = 0


@dataclass(frozen=True, slots=True)
class Piece:
    row: int
    thing: str
    shape: Shape


def thing_in(scenery: Scenery, row: int) -> str:
    return scenery.kinds[int(scenery.kind[row])]


def pieces_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[Piece]:
    """The standing pieces whose edge is within `reach`."""
    scenery = world.get(area, Scenery)

    def index() -> tuple[PointGrid, Array, float]:
        radii = (
            np.array([world.content.get(Thing, kind).radius for kind in scenery.kinds])[scenery.kind] * scenery.scale
        )
        return PointGrid(scenery.position[:, 0], scenery.position[:, 2]), radii, float(radii.max(initial=0))

    grid, radii, widest = world.derived((Scenery, area), scenery, index)
    found = []
    for row in grid.near(x, z, reach + widest):
        px, pz, radius = scenery.position.item(row, 0), scenery.position.item(row, 2), radii.item(row)
        if (px - x) ** 2 + (pz - z) ** 2 <= (reach + radius) ** 2 and scenery.standing[row]:
            found.append(Piece(row, thing_in(scenery, row), Shape(px, pz, radius=radius)))
    return found


def shape_of(world: World, scenery: Scenery, row: int) -> Shape:
    radius = world.content.get(Thing, thing_in(scenery, row)).radius * scenery.scale.item(row)
    return Shape(scenery.position.item(row, 0), scenery.position.item(row, 2), radius=radius)


def clear_round(world: World, area: Entity, shape: Shape, margin: float) -> None:
    """Removes for good the pieces within `margin` of a shape."""
    near = pieces_near(world, area, shape.x, shape.z, shape.reach + margin)
    _set_standing(
        world, area, [p.row for p in near if shape.distance(*p.shape.centre) - p.shape.radius < margin], False
    )


def clear_undergrowth(world: World, area: Entity, shape: Shape) -> None:
    """Removes the pieces under a shape that nobody could bump into, such as bushes."""
    near = pieces_near(world, area, shape.x, shape.z, shape.reach + 1)
    _set_standing(
        world, area, [p.row for p in near if not p.shape.radius and shape.distance(*p.shape.centre) < 1], False
    )


def bring_to_life(world: World, area: Entity, row: int) -> Entity:
    scenery = world.get(area, Scenery)
    x, y, z = scenery.position[row].tolist()
    position = Position(area, x, y, z, scenery.heading.item(row), scenery.scale.item(row))
    entity = spawn(world, thing_in(scenery, row), position)
    world.add(entity, StandsIn(row, world.tick))
    _set_standing(world, area, [row], False)
    return entity


def put_back(world: World, entity: Entity) -> None:
    """Returns a piece to the arrays. A thing that never came from them stays an entity."""
    if stands_in := world.find(entity, StandsIn):
        _set_standing(world, world.get(entity, Position).area, [stands_in.row], True)
        world.delete(entity)


def _set_standing(world: World, area: Entity, rows: list[int], standing: bool) -> None:
    if rows:
        scenery = world.get(area, Scenery)
        scenery.standing = changed(scenery.standing, rows, standing)
