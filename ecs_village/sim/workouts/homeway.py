"""The way between the trails and home, round water, cliffs and buildings. It is surveyed a little at a time."""

import math

from ecs_village.core.geometry import Point
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.navigation.grid import CELL_M, Grid, grid_of
from ecs_village.sim.navigation.regions import CHUNK, Chunk
from ecs_village.sim.navigation.routes import find_route
from ecs_village.sim.things import Position
from ecs_village.sim.workouts.ride import TodaysRide, stretches_to
from ecs_village.sim.workouts.stretches import STEP_M, Stretches
from ecs_village.sim.world import World

_AGAIN = ticks(60)
"""Something may have been built on it since."""
_WITHIN_M, _ELBOW_ROOM_M, _HOUSES_M = 10.0, 1.2, 45.0


def _chunks_about(grid: Grid, start: Point, end: Point) -> list[Chunk]:
    """Those that a search is likely to look at."""
    steps, across = 1 + int(2 * math.dist(start, end) / (CHUNK * CELL_M)), range(len(grid.costs) // CHUNK)
    found: set[Chunk] = set()
    for step in range(steps + 1):
        x, z = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        row, column = (int(each / CELL_M + grid.middle) // CHUNK for each in (z, x))
        found.update((row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
    return sorted(chunk for chunk in found if chunk[0] in across and chunk[1] in across)


def _chunks_for(world: World, player: Entity, ride: TodaysRide) -> list[Chunk]:
    area, net = world.get(player, Position).area, stretches_to(world, player, ride.home)
    return world.derived((survey, player), net, lambda: _chunks_about(grid_of(world, area), net.door, ride.home))


def survey(world: World, player: Entity, ride: TodaysRide) -> bool:
    """One tick's share: a chunk of ground, and after the last of those the search. True if the way has changed."""
    step, ride.surveyed = ride.surveyed % _AGAIN, ride.surveyed + 1
    area, chunks = world.get(player, Position).area, _chunks_for(world, player, ride)
    if step < len(chunks):
        grid_of(world, area).regions.labels(chunks[step])
    elif step == len(chunks):
        door = stretches_to(world, player, ride.home).door
        was, ride.homeway = ride.homeway, _route(world, area, door, ride.home, _WITHIN_M)
        return ride.homeway != was
    return False


def is_surveyed(world: World, player: Entity, ride: TodaysRide) -> bool:
    """At least once."""
    return ride.surveyed > len(_chunks_for(world, player, ride))


def is_surveying(world: World, player: Entity, ride: TodaysRide) -> bool:
    """For the first time, with the rider among the houses: a course laid now might lead into a wall."""
    at = world.get(player, Position)
    first = not is_surveyed(world, player, ride)
    return first and _is_among_houses(stretches_to(world, player, ride.home), ride.home, (at.x, at.z))


def _is_among_houses(net: Stretches, home: Point, place: Point) -> bool:
    near = math.dist(place, home) < max(_HOUSES_M, math.dist(net.door, home))
    return near and math.dist(place, net.nearest(place)[:2]) >= STEP_M


def way_out(world: World, player: Entity, ride: TodaysRide, start: Point) -> tuple[Point, ...]:
    """To the trails from among the houses, once that ground is surveyed. Anywhere else it is left to the rider."""
    net = stretches_to(world, player, ride.home)
    if not (ride.homeway and _is_among_houses(net, ride.home, start)):
        return ()
    return _route(world, world.get(player, Position).area, start, net.door, STEP_M / 2)


def _route(world: World, area: Entity, start: Point, goal: Point, within: float) -> tuple[Point, ...]:
    route = find_route(world, area, start, goal, within, _ELBOW_ROOM_M) or find_route(world, area, start, goal, within)
    return tuple((float(x), float(z)) for x, z in route or ())
