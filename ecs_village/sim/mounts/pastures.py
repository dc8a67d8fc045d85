"""Where a new valley's mounts are put: on open ground in sight of the trails."""

import math
from collections.abc import Collection, Mapping
from itertools import zip_longest

import numpy as np

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, on_ground, place_above
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.obstacles import free_spot, solids_near
from ecs_village.sim.riding.rider import players
from ecs_village.sim.terrain import Terrain, fields_at, heights_at
from ecs_village.sim.things import Identity, Thing, spawn
from ecs_village.sim.trailways import Trails
from ecs_village.sim.valley import Landscape
from ecs_village.sim.world import World

_TRIED = 160
_OFF_THE_TRAIL_M = 20.0
_NEAR_START_M = 60.0, 190.0
_NEAR_START = 3
"""How many are put within a short ride of the start."""
_APART_M, _OPEN_M = 160.0, 14.0


def turn_out(world: World, area: Entity, counts: Mapping[str, int], start: Point) -> None:
    """The kinds take turns, so that those near the start differ."""
    trails, terrain, random = world.find(area, Trails), world.get(area, Terrain), world.random["mounts"]
    if not (trails and counts):
        return
    points = np.concatenate(trails.lines).astype(float)
    handy = points[np.hypot(*(points - start).T) < _NEAR_START_M[1]]
    beside = np.concatenate([random.choice(each, _TRIED // 2) for each in (handy, points) if len(each)])
    turns = random.random(len(beside)) * math.tau
    x, z = beside[:, 0] + _OFF_THE_TRAIL_M * np.sin(turns), beside[:, 1] + _OFF_THE_TRAIL_M * np.cos(turns)
    places: list[Point] = list(zip(x.tolist(), z.tolist(), strict=True))
    crowding = np.array([len(solids_near(world, area, *place, _OPEN_M)) for place in places])
    clearance, from_start = fields_at(terrain, terrain.clearance, x, z), np.hypot(x - start[0], z - start[1])
    unfit = (clearance < 2) | (heights_at(terrain, x, z) < terrain.water_level) | (from_start < _NEAR_START_M[0])
    worth = np.minimum(clearance, _OPEN_M) / _OPEN_M - np.minimum(crowding / 6, 2) - 100 * unfit
    apart = np.full(len(places), _APART_M)
    in_turn = zip_longest(*([thing] * count for thing, count in counts.items()))
    for index, thing in enumerate(thing for turn in in_turn for thing in turn if thing):
        misplaced = (from_start > _NEAR_START_M[1]) == (index < _NEAR_START)
        near = places[int((worth + 3 * apart / _APART_M - 10 * misplaced).argmax())]
        at_x, at_z = free_spot(world, area, near, world.content.get(Thing, thing).radius + 0.1) or start
        spawn(world, thing, on_ground(world, area, (at_x, at_z), random.random() * math.tau))
        apart = np.minimum(apart, np.hypot(x - at_x, z - at_z))


def turn_out_new_kinds(world: World, elsewhere: Collection[str]) -> None:
    """Those that a pack has added since the valley was made. Its landscape is known by the mounts that it has."""
    roaming = {world.get(each, Identity).thing for each, _ in world.each(Mount)}
    present = {*elsewhere, *(identity.thing for _, identity in world.each(Identity))}
    landscapes = world.content.all(Landscape).values()
    landscape = max(landscapes, key=lambda each: len(roaming.intersection(each.mounts)), default=None)
    if landscape and roaming.intersection(landscape.mounts):
        new = {thing: count for thing, count in landscape.mounts.items() if thing not in present}
        for area, _ in world.each(Trails):
            if not world.has(area, Underground):
                turn_out(world, area, new, place_above(world, players(world)[0]))
