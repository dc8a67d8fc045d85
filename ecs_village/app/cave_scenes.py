"""Standing a player at a telling spot in or before a cave, for a picture."""

import math
from collections.abc import Callable

import numpy as np

from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of, is_underground, transport
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.caves.entrances import before, go_in
from ecs_village.sim.chests.chest import Chest
from ecs_village.sim.enemies.enemy import Enemy
from ecs_village.sim.exploring import Landmark, uncover
from ecs_village.sim.health import most_health
from ecs_village.sim.terrain import Terrain, fields_at, half_size
from ecs_village.sim.trailways import Trails
from ecs_village.sim.world import World

_ASIDE = 0.22
"""Radians, so that the rider does not hide the sight."""


def _mouth(world: World, player: Entity) -> Entity:
    if not world.count(Entrance):
        raise BadInput("There is no cave: try --scenario cave.")
    place = place_of(world, player)
    return min((math.dist(place, place_of(world, each)), each) for each, _ in world.each(Entrance))[1]


def at_the_mouth(world: World, player: Entity) -> None:
    mouth = _mouth(world, player)
    if (landmark := world.find(mouth, Landmark)) and player not in landmark.found_by:
        landmark.found_by.append(player)
    place = before(world, mouth, 19.0)
    transport(world, player, area_of(world, mouth), place, heading_to(place, place_of(world, mouth)))


def _inside(world: World, player: Entity) -> Entity:
    if not is_underground(world, player):
        go_in(world, player, _mouth(world, player))
    return area_of(world, player)


def _look_at(world: World, player: Entity, sight: Point, from_m: float) -> None:
    """From a path, with the chart uncovered as if the player had explored that far."""
    area = area_of(world, player)
    way_out, paths = world.get(area, Underground).way_out, np.concatenate(world.get(area, Trails).lines)
    gaps_m, depths_m = np.hypot(*(paths - sight).T), np.hypot(*(paths - way_out).T)
    x, z = paths[(abs(gaps_m - from_m) + 0.05 * depths_m).argmin()].tolist()
    transport(world, player, area, (x, z), heading_to((x, z), sight) + _ASIDE)
    uncover(world, player, way_out, math.dist(way_out, (x, z)) + 20)


def _best(world: World, player: Entity, kind: type, worth: Callable[[Entity], float]) -> Point:
    area = _inside(world, player)
    here = [each for each, _ in world.each(kind) if area_of(world, each) == area]
    return place_of(world, max(here, key=worth, default=player))


def at_the_exit(world: World, player: Entity) -> None:
    _look_at(world, player, world.get(_inside(world, player), Underground).way_out, 14.0)


def in_a_passage(world: World, player: Entity) -> None:
    area = _inside(world, player)
    terrain, longest = world.get(area, Terrain), max(world.get(area, Trails).lines, key=len)
    widths = np.convolve(fields_at(terrain, terrain.clearance, *longest.T), np.ones(len(longest) // 20 + 1), "same")
    middle = slice(len(longest) // 10, -len(longest) // 10)
    x, z = longest[middle][widths[middle].argmin()].tolist()
    _look_at(world, player, (x, z), 10.0)


def by_a_pool(world: World, player: Entity) -> None:
    terrain = world.get(_inside(world, player), Terrain)
    z, x = divmod(int((terrain.clearance * (terrain.heights < terrain.water_level)).argmin()), len(terrain.heights))
    _look_at(world, player, (x * terrain.cell_m - half_size(terrain), z * terrain.cell_m - half_size(terrain)), 8.0)


def by_the_treasure(world: World, player: Entity) -> None:
    _look_at(world, player, _best(world, player, Chest, lambda each: -each), 9.0)


def before_the_guardian(world: World, player: Entity) -> None:
    _look_at(world, player, _best(world, player, Enemy, lambda each: most_health(world, each)), 17.0)


CAVE_SCENES: dict[str, Callable[[World, Entity], None]] = {
    "mouth": at_the_mouth,
    "exit": at_the_exit,
    "passage": in_a_passage,
    "pool": by_a_pool,
    "treasure": by_the_treasure,
    "hall": before_the_guardian,
}
