"""Missiles in flight."""

import math

from ecs_village.art.assets import Assets
from ecs_village.core.geometry import clamp, heading_to
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.blows import Shot
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import definition
from ecs_village.sim.world import World
from ecs_village.view.frame import Batch, instances

_LEAVES_AT, _ARRIVES_AT = 0.7, 0.6
"""Shares of the height of whoever lets it go, and of its target."""
_FALLS = 9.0
_HIGHEST_ARC_M = 2.5


def missiles(assets: Assets, world: World, area: Entity, tick: float) -> list[Batch]:
    return [_in_flight(assets, world, shot, tick) for _, shot in world.each(Shot) if shot.area == area]


def height_of(assets: Assets, world: World, body: Entity) -> float:
    return float(assets.mesh(definition(world, body).model).high[1]) if world.exists(body) else 1.0


def _in_flight(assets: Assets, world: World, shot: Shot, tick: float) -> Batch:
    terrain, flight = world.get(shot.area, Terrain), shot.lands_at - shot.since
    share = clamp((tick - shot.since) / flight, 0.0, 1.0)
    first_y = ground_at(terrain, *shot.start) + height_of(assets, world, shot.by) * _LEAVES_AT
    rise = ground_at(terrain, *shot.end) + height_of(assets, world, shot.target) * _ARRIVES_AT - first_y
    arc_m = min(_HIGHEST_ARC_M, _FALLS * (flight * TICK_S) ** 2 / 8)
    x, z = (start + (end - start) * share for start, end in zip(shot.start, shot.end, strict=True))
    dip = -math.atan2(rise + 4 * arc_m * (1 - 2 * share), math.dist(shot.start, shot.end)) / 2
    turn = heading_to(shot.start, shot.end) / 2
    row = instances(1)
    row["position"] = x, first_y + rise * share + 4 * arc_m * share * (1 - share), z
    row["rotation"] = (
        math.cos(turn) * math.sin(dip),
        math.sin(turn) * math.cos(dip),
        -math.sin(turn) * math.sin(dip),
        math.cos(turn) * math.cos(dip),
    )
    return Batch(shot.model, row)
