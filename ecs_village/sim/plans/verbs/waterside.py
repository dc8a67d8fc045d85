"""Finding the water's edge."""

import math
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.geometry import Point, heading_to
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import place_of
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.plans.going import face, go_to_place, is_setting_out, setting_out_from
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HERE, Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.terrain import Terrain, heights_at
from ecs_village.sim.things import Position
from ecs_village.sim.world import Reason

_ANGLES = np.linspace(0, math.tau, 32, endpoint=False)
_STEP_M = 1.5
_Reach = Annotated[float, Field(ge=3, le=200)]


def _banks(act: Act, near: str, within: float) -> list[Point]:
    """The last dry ground in each direction that meets water, nearest first."""
    world = act.world
    (x, z), terrain = place_of(world, act[near]), world.get(world.get(act.actor, Position).area, Terrain)
    metres = np.arange(0, within, _STEP_M)
    xs, zs = x + np.outer(np.sin(_ANGLES), metres), z + np.outer(np.cos(_ANGLES), metres)
    first_wet = (heights_at(terrain, xs, zs) < terrain.water_level).argmax(axis=1)
    ways = sorted((step, way) for way, step in enumerate(first_wet.tolist()) if step)
    return [(xs.item(way, step - 1), zs.item(way, step - 1)) for step, way in ways]


class WaterNear(Condition):
    """There is a bank to stand on nearby."""

    key, short = "water", "within"

    within: _Reach = 60.0
    """Metres."""
    near: Name = HERE
    """The variable from which that is measured."""

    def holds(self, act: Act) -> bool:
        return bool(_banks(act, self.near, self.within))

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.near, "near")


class WalkToWater(Verb):
    """To one of the nearest few places on a bank, facing out."""

    key, short = "walk_to_water", "within"

    within: _Reach = 60.0
    """How far to look, in metres."""
    near: Name = HERE
    """The variable from which that is measured."""

    def run(self, act: Act) -> Outcome:
        world, goal = act.world, None
        if is_setting_out(act):
            area, start = world.get(act.actor, Position).area, setting_out_from(world, act.actor)
            banks = [bank for bank in _banks(act, self.near, self.within)[:6] if can_reach(world, area, start, bank, 1)]
            if not banks:
                raise GiveUp(Reason("no_way"))
            goal = banks[int(world.random["plans"].integers(len(banks)))]
        if not go_to_place(act, goal, 1.0):
            return Outcome.WAIT
        face(world, act.actor, heading_to(place_of(world, act[self.near]), place_of(world, act.actor)))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.near, "near")
