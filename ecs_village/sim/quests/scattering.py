"""Scattering: places out in the country that a rider can get to, and what a quest has put there."""

import math
from collections.abc import Sequence

import numpy as np

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.areas import on_ground
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import fixed_index, room_at
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.quest import Quest, area_of_quest
from ecs_village.sim.quests.templates import luck
from ecs_village.sim.terrain import Terrain, ground_at, half_size
from ecs_village.sim.things import spawn
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import World

WALLS_WITHIN_M = 40.0
_ROOM_M, _APART_M, _NEIGHBOURS_M = 1.8, 14.0, 110.0
_BY_TRAIL, _VERGE_M, _AFIELD_M = 0.8, 4.0, 22.0
_BY_WALL_M = 1.2
_TRIES, _TRIES_AFIELD = 28, 4
_DETOUR = 1.6
"""How much further it may be by trail than the most asked for, so that nothing lies just across the lake."""


def is_open(world: World, quest: Quest, place: Point, room_m: float = _ROOM_M) -> bool:
    area = area_of_quest(world, quest)
    terrain = world.get(area, Terrain)
    if max(map(abs, place)) > half_size(terrain) - 4 or ground_at(terrain, *place) < terrain.water_level + 0.1:
        return False
    return room_at(world, area, *place, room_m + 0.1) >= room_m and not is_shut_off(world, quest, place)


def is_shut_off(world: World, quest: Quest, place: Point) -> bool:
    """By buildings. The terrain knows which other ground is cut off, so out in the country nothing is searched."""
    area = area_of_quest(world, quest)
    if not _is_built_near(world, area, place, WALLS_WITHIN_M):
        return False
    home = meeting_place(world, quest.village)
    return _is_built_near(world, area, place, _BY_WALL_M) or not can_reach(world, area, home, place, _BY_WALL_M)


def _is_built_near(world: World, area: Entity, place: Point, metres: float) -> bool:
    near = fixed_index(world, area).near(*place, metres)
    return any(world.has(each, Building) and obstacle.outline.distance(*place) <= metres for each, obstacle in near)


def scatter(world: World, quest: Quest, count: int, metres: tuple[float, float]) -> list[Point]:
    """So many places on one side of the village, nearest first; closer in if the land is too small, or else fewer."""
    found: list[Point] = []
    for share in (1.0, 0.4, 0.15):
        _scatter(world, quest, found, count, metres[0] * share, max(metres[1] * share, 2 * _APART_M))
        if len(found) == count:
            break
    home = place_of(world, quest.village)
    return sorted(found, key=lambda place: math.dist(place, home))


def _scatter(world: World, quest: Quest, found: list[Point], count: int, least: float, most: float) -> None:
    home, dice, network = place_of(world, quest.village), luck(world), network_of(world, area_of_quest(world, quest))
    trail = np.zeros((0, 2))
    if network:
        away = np.hypot(*(network.points - home).T)
        along = network.metres_from(network.nearest(home)) + away.min()
        trail = network.points[(away >= least) & (away <= most) & (along <= most * _DETOUR)]
    area, near, stale = area_of_quest(world, quest), trail, bool(found)
    for tried in range(_TRIES * count):
        if len(found) == count:
            return
        if stale:
            near, stale = trail[np.hypot(*(trail - found[0]).T) < _NEIGHBOURS_M], False
        if len(near):
            origin, out = near[dice.integers(len(near))], (0.0, _VERGE_M if dice.random() < _BY_TRAIL else _AFIELD_M)
        else:
            origin, out = (found[0], (_APART_M, min(most, _NEIGHBOURS_M))) if found else (home, (least, most))
        angle, radius = dice.uniform(0, math.tau), dice.uniform(*out)
        place = float(origin[0] + radius * math.sin(angle)), float(origin[1] + radius * math.cos(angle))
        spaced = least <= math.dist(place, home) <= most and all(math.dist(place, each) > _APART_M for each in found)
        # Out in the country is the better ride, and needs no search.
        if spaced and tried < _TRIES_AFIELD * count and _is_built_near(world, area, place, WALLS_WITHIN_M):
            continue
        if spaced and is_open(world, quest, place):
            found.append(place)
            stale = len(found) == 1


def open_place_near(world: World, quest: Quest, near: Point, room_m: float = _ROOM_M) -> Point:
    """Failing all else, the village's own doorstep."""
    for ring in range(20):
        for step in range(8 if ring else 1):
            angle = math.tau * (step + ring / 2) / 8
            place = near[0] + 3 * ring * math.sin(angle), near[1] + 3 * ring * math.cos(angle)
            if is_open(world, quest, place, room_m):
                return place
    return meeting_place(world, quest.village)


def put_out(world: World, entity: Entity, thing: str, place: Point, heading: float, *, ready: bool = True) -> None:
    area = area_of_quest(world, world.get(entity, Quest))
    at = on_ground(world, area, place, heading)
    world.add(spawn(world, thing, at), Collectible(entity, ready))


def laid_out(world: World, entity: Entity) -> list[Entity]:
    """What a quest has lying about, oldest first."""
    return [each for each, collectible in world.each(Collectible) if collectible.owner == entity]


def take_in(world: World, things: Sequence[Entity]) -> None:
    for each in things:
        world.delete(each)
