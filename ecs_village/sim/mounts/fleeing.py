"""The chase, as words for a mount's mind."""

import math
from collections.abc import Iterator

from pydantic import Field

from ecs_village.core.geometry import clamp, heading_to, to_world, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import BodyBlock, place_of, start_walk
from ecs_village.sim.bonuses import factor
from ecs_village.sim.mounts.escape import way_out
from ecs_village.sim.mounts.mount import Chase, ChaseBegan, Mount, MountBlock, MountWinded, wind_of
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.plans.running import Act, GiveUp, Running, on_plan_end
from ecs_village.sim.plans.steps import Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.riding.movement import cruising_speed, grade_ahead, surface_under
from ecs_village.sim.riding.rider import Busy, Rider, RiderBlock
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.world import Reason, World

_STRIDE_S = 0.2
"""How often it picks its line and pace."""
_HARD_EFFORT = 1.5
"""Going harder than this winds it no sooner."""
_SPENT_EFFORT = 1.1
"""What an emptied sprint meter counts as while it refills, since it is shorter than a chase."""
_SPURT = 0.8
"""Metres a second faster than its chaser, for each metre of its lead that it has lost."""
_MOST_SPURT, _SLOWEST = 5.0, 2.0
_EASES_M = 12.0
"""Once it has begun to tire, it is down to a walk this far beyond its lead: one tree does not lose a chase."""
_AHEAD = math.radians(65)


def is_after(world: World, chaser: Entity, entity: Entity) -> bool:
    """A mount also runs from one who is only passing by."""
    towards = heading_to(place_of(world, chaser), place_of(world, entity))
    return abs(wrap_angle(towards - world.get(chaser, Position).heading)) < _AHEAD


def tiring_effort(world: World, entity: Entity) -> float:
    """What a chaser must exceed."""
    return block_of(world, entity, MountBlock).chase.tires_above


def pressure_on(world: World, entity: Entity, chaser: Entity) -> float:
    """How hard a chaser is tiring a mount, from 0 for not at all to 1."""
    rider, chase = world.get(chaser, Rider), block_of(world, entity, MountBlock).chase
    effort = clamp(rider.effort, _SPENT_EFFORT * rider.winded, _HARD_EFFORT)
    if effort <= chase.tires_above or is_mounted(world, chaser) or world.has(chaser, Busy):
        return 0.0
    return (effort - chase.tires_above) / (_HARD_EFFORT - chase.tires_above)


def _tire(world: World, entity: Entity, mount: Mount, chase: Chase, chaser: Entity) -> None:
    if not (pressure := pressure_on(world, entity, chaser)):
        return
    before = wind_of(world, entity)
    mount.wind, mount.pressed_at = max(0.0, before - pressure**0.6 * _STRIDE_S / chase.wind), world.tick
    if before and not mount.wind:
        world.emit(MountWinded(chaser, entity))


def _pace(world: World, entity: Entity, chase: Chase, chaser: Entity) -> float:
    at, rider, block = world.get(entity, Position), world.get(chaser, Rider), block_of(world, chaser, RiderBlock)
    wind, (fresh, winded) = wind_of(world, entity), chase.pace
    effort, gear = winded + (fresh - winded) * wind, block.gears[rider.gear]
    # Its pace follows the chaser's gear, so that armour never puts a mount out of reach.
    grade, on_foot = grade_ahead(world, at), block.steady_speed * factor(world, chaser, "speed")
    grade /= factor(world, chaser, "climbing") if grade > 0 else 1.0
    steady = cruising_speed(on_foot, effort, gear, grade, surface_under(world, at).speed)
    # Winded, it runs just ahead, which leaves time to answer the prompt.
    lead = chase.reach + 0.5 + max(0.0, chase.lead - chase.reach) * wind if wind else chase.reach * 0.6
    spare_m = math.dist((at.x, at.z), place_of(world, chaser)) - lead
    eased = steady * min(1.0, 1 - spare_m / _EASES_M) if wind < 1 else steady
    return max(eased, rider.speed + min(-spare_m * _SPURT, _MOST_SPURT), _SLOWEST)


class Bolt(Verb):
    """A mount runs directly away, round whatever is in the way, until a rule breaks it off.

    From a player, its pace and its wind follow the `chase` of its `mount` block.
    """

    key, short = "bolt", "threat"

    threat: Name = Field(alias="from")

    def run(self, act: Act) -> Outcome:
        world, entity, threat = act.world, act.actor, act[self.threat]
        if (mount := world.find(entity, Mount)) is None or mount.rider is not None:
            raise GiveUp(Reason("cannot"))
        stand_still(world, entity)
        at, chase = world.get(entity, Position), block_of(world, entity, MountBlock).chase
        at.heading, clear_m = way_out(world, entity, place_of(world, threat))
        speed = block_of(world, entity, BodyBlock).runs
        if world.has(threat, Rider):
            if mount.chaser != threat:
                mount.chaser = threat
                world.emit(ChaseBegan(threat, entity))
            _tire(world, entity, mount, chase, threat)
            speed = _pace(world, entity, chase, threat)
        if clear_m:
            start_walk(world, entity, to_world((at.x, at.z), at.heading, (0.0, clear_m)), speed)
        return act.wait(_STRIDE_S)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.threat)


@on_plan_end
def _end_chase(world: World, entity: Entity, running: Running, why: Reason | None) -> None:
    if mount := world.find(entity, Mount):
        mount.chaser = None


class Ridden(Condition):
    """A mount has a rider."""

    key = "ridden"

    name: Name | None = Field(None, alias="by")
    """A variable to set to them."""

    def holds(self, act: Act) -> bool:
        mount = act.world.find(act.actor, Mount)
        if mount is None or mount.rider is None:
            return False
        if self.name:
            act[self.name] = mount.rider
        return True

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.sets(self.name)
