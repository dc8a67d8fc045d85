"""The edge of a village, where newcomers appear and leavers are last seen."""

import math

from ecs_village.core.geometry import Point, to_world
from ecs_village.core.world import Entity
from ecs_village.sim.economy.market import village_of
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.plans.going import approach, go_to_place, is_setting_out
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Outcome, Verb
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.world import World

_DIRECTIONS = 16
_ROOM_M = 1.0


def outskirts(world: World, village: Entity) -> Point | None:
    """A place just beyond its limits with a way in, or nearer where the land is too small for that."""
    at, limits = world.get(village, Position), block_of(world, village, VillageBlock).limits
    first, way_in = world.random["outskirts"].random() * math.tau, approach(world, village)
    for share in (1.05, 0.7, 0.4, 0.2):
        for step in range(_DIRECTIONS):
            place = to_world((at.x, at.z), first + step * math.tau / _DIRECTIONS, (0.0, limits * share))
            if room_at(world, at.area, *place, 2 * _ROOM_M) >= _ROOM_M and can_reach(world, at.area, place, *way_in):
                return place
    return None


class WalkAway(Verb):
    """Walks out of one's village."""

    key = "walk_away"

    def run(self, act: Act) -> Outcome:
        village = village_of(act.world, act.actor)
        goal = outskirts(act.world, village) if village and is_setting_out(act) else None
        return Outcome.DONE if go_to_place(act, goal) else Outcome.WAIT
