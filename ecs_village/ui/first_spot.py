"""Where a ghost first appears: somewhere close that is allowed, and off the trail if it can be."""

import math

from ecs_village.core.geometry import Point, forward
from ecs_village.sim.buildings.placement import RANGE_M, check_spot
from ecs_village.sim.terrain import Terrain, field_at
from ecs_village.sim.things import Position, Thing
from ecs_village.ui.play import Play

_TURNS = (0.0, -0.9, 0.9, -1.6, 1.6)
_GAPS_M = (2.0, 6.0, 12.0)
_FAR_M, _FAR_WAYS = (15.0, 25.0, 35.0, RANGE_M - 1), 12
"""For a rider who is in a wood or on a hillside."""


def first_spot(play: Play, thing_id: str, heading: float) -> Point:
    world, thing = play.world, play.world.content.get(Thing, thing_id)
    at, reach = world.get(play.player, Position), thing.outline((0, 0), 0).reach
    terrain = world.get(at.area, Terrain)
    ways = [forward(play.camera.yaw + turn) for turn in _TURNS]
    spots = [(at.x + dx * (reach + gap), at.z + dz * (reach + gap)) for gap in _GAPS_M for dx, dz in ways]

    def on_trail(spot: Point) -> bool:
        return field_at(terrain, terrain.trail, *spot) > -min(reach, 12.0)

    spots.sort(key=on_trail)
    round_about = [forward(play.camera.yaw + math.tau * turn / _FAR_WAYS) for turn in range(_FAR_WAYS)]
    spots += sorted(((at.x + dx * far, at.z + dz * far) for far in _FAR_M for dx, dz in round_about), key=on_trail)
    allowed = (spot for spot in spots if not check_spot(world, play.player, thing_id, spot, heading))
    return next(allowed, spots[0])
