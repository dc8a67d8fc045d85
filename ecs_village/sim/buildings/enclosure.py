"""Whether a new building would seal a door or shut someone in.

Open ground round the spot is drawn on a grid and split into connected regions, with and without the building.
A region that reaches the grid's edge might still be a large pen, so the grid grows until the answer is certain.
"""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.numerics import ndimage
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import bodies_near, gives_way
from ecs_village.sim.harvest import is_dug_out_by, lasting
from ecs_village.sim.obstacles import obstacles_near
from ecs_village.sim.terrain import Terrain, clearance_at, fields_at
from ecs_village.sim.things import Identity, Position, Thing, definition
from ecs_village.sim.world import Reason, World

_CELL_M = 0.4
_MARGINS_M = (8.0, 20.0, 48.0, 150.0)
"""A space wider than the last of these is open country, whatever bounds it."""


class _Grid:
    """True where a body could stand."""

    def __init__(self, centre: Point, half_m: float, body_radius: float) -> None:
        self.radius = body_radius
        cells = math.ceil(half_m / _CELL_M)
        # Tied to the world's own axes, so that a gap is judged the same wherever the ghost is.
        self.x, self.z = ((np.arange(-cells, cells + 1) + round(middle / _CELL_M)) * _CELL_M for middle in centre)
        self.open = np.ones((len(self.z), len(self.x)), bool)

    def _window(self, x: float, z: float, reach: float) -> tuple[slice, slice]:
        rows, columns = np.searchsorted(self.z, (z - reach, z + reach)), np.searchsorted(self.x, (x - reach, x + reach))
        return slice(*rows), slice(*columns)

    def distances(self, shape: Shape, margin: float) -> tuple[tuple[slice, slice], Array]:
        rows, columns = self._window(shape.x, shape.z, shape.reach + margin)
        dx, dz = self.x[None, columns] - shape.x, self.z[rows, None] - shape.z
        sin, cos = math.sin(shape.heading), math.cos(shape.heading)
        across = np.maximum(np.abs(dx * cos - dz * sin) - shape.half_width, 0)
        along = np.maximum(np.abs(dx * sin + dz * cos) - shape.half_depth, 0)
        return (rows, columns), np.hypot(across, along) - shape.radius

    def fill(self, shape: Shape, value: bool = False) -> None:
        window, distance = self.distances(shape, self.radius)
        self.open[window][distance < self.radius] = value

    def region_at(self, regions: Array, place: Point) -> int:
        """The region of the nearest open cell within a short step, or 0."""
        window, distance = self.distances(Shape(*place), 0.6)
        labels = regions[window]
        distance = np.where(labels > 0, distance, np.inf)
        return int(labels.flat[distance.argmin()]) if distance.size and distance.min() <= 0.6 else 0


@dataclass(frozen=True, slots=True)
class _Way:
    """A place that must stay connected to the outside, and the reason to give if it would not."""

    place: Point
    reason: Reason
    new: bool = False


def _reaching_edge(regions: Array) -> set[int]:
    return set(np.concatenate((regions[0], regions[-1], regions[:, 0], regions[:, -1])).tolist()) - {0}


def check_enclosure(world: World, player: Entity, thing: Thing, place: Point, heading: float) -> Reason | None:
    at = world.get(player, Position)
    area, radius = at.area, definition(world, player).radius
    terrain, outline, solids = world.get(area, Terrain), thing.outline(place, heading), thing.solids(place, heading)
    ways = []
    if doorstep := thing.doorstep(place, heading):
        near = (
            solid for each in lasting(world, obstacles_near(world, area, *doorstep, radius)) for solid in each.solids
        )
        if min([clearance_at(terrain, *doorstep), *(solid.distance(*doorstep) for solid in near)]) < radius:
            return Reason("own_door")
        ways.append(_Way(doorstep, Reason("own_door"), new=True))

    for margin in _MARGINS_M:
        half = outline.reach + margin
        grid = _Grid(place, half, radius)
        grid.open &= fields_at(terrain, terrain.clearance, *np.meshgrid(grid.x, grid.z)) >= radius
        for deck in terrain.decks:
            grid.fill(deck.shape, True)
        doors = []
        for obstacle in obstacles_near(world, area, *place, half * math.sqrt(2)):
            if not is_dug_out_by(world, obstacle.entity, outline):
                for solid in obstacle.solids:
                    grid.fill(solid)
            if obstacle.doorstep:
                doors.append(_Way(obstacle.doorstep, Reason("seals_door", {"thing": obstacle.thing})))
        for door in doors:
            if any(solid.distance(*door.place) < radius for solid in solids):
                return door.reason

        before, _ = ndimage.label(grid.open)
        for solid in solids:
            grid.fill(solid)
        after, _ = ndimage.label(grid.open)
        was_outside, outside = _reaching_edge(before), _reaching_edge(after)
        bodies = (
            _Way(there, Reason("shuts_you_in"))
            if body == player
            else _Way(there, Reason("shuts_in", {"thing": world.get(body, Identity).thing}))
            for body, there in bodies_near(world, area, *place, half * math.sqrt(2))
            if not gives_way(world, body)
        )
        for way in (*doors, *ways, *bodies):
            if max(abs(way.place[0] - place[0]), abs(way.place[1] - place[1])) < half - 1:
                was_free = way.new or grid.region_at(before, way.place) in was_outside
                if was_free and grid.region_at(after, way.place) not in outside:
                    return way.reason

        window, distance = grid.distances(outline, 1.5)
        beside = set(after[window][distance < 1.5].tolist()) & outside
        # A new door could still lie in a pen that was closed already, unless it joins the player's own ground.
        door_is_sure = not doorstep or grid.region_at(after, doorstep) == grid.region_at(after, (at.x, at.z))
        if len(beside) <= 1 and door_is_sure:
            return None
    return None
