"""Shooing: how an enemy is defeated when nobody fights."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import heading_to, to_world
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import WIDEST_BODY_M, BodyBlock, bodies_near, place_of, start_walk
from ecs_village.sim.enemies.enemy import Enemy, defeat_enemy, is_enemy
from ecs_village.sim.fighting.danger import difficulty_of, gap_between
from ecs_village.sim.fighting.stances import free
from ecs_village.sim.health import Health
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.riding.rider import Busy
from ecs_village.sim.things import Position, block_of, definition
from ecs_village.sim.world import Command, Reason, System, World, command

SHOO_M = 5.0
"""Far enough for a rider to do it in passing."""
_LATE_M = 3.0
"""A prompt is answered a moment after it is drawn."""
_RUNS_FOR_S = 2.5
_SWERVES = tuple(math.radians(turn) for turn in (0, 40, -40, 80, -80, 120, -120))


@component
@dataclass(slots=True)
class RunningOff:
    """Its timer takes it out of the world."""


@dataclass(frozen=True, slots=True)
class Shooed(Event):
    entity: Entity
    by: Entity


@dataclass(frozen=True, slots=True)
class Vanished(Event):
    at: Position


@command
@dataclass(frozen=True, slots=True)
class Shoo(Command):
    enemy: Entity

    def check(self, world: World) -> Reason | None:
        if not difficulty_of(world).peaceful:
            return Reason("cannot")
        if not is_enemy(world, self.enemy):
            return Reason("gone")
        if world.has(self.player, Busy):
            return Reason("busy")
        apart = area_of(world, self.enemy) != area_of(world, self.player)
        return Reason("too_far") if apart or gap_between(world, self.player, self.enemy) > SHOO_M + _LATE_M else None

    def apply(self, world: World) -> None:
        enemy = self.enemy
        world.remove(enemy, Thinking)
        end_plan(world, enemy)
        stand_still(world, enemy)
        free(world, enemy)
        world.emit(Shooed(enemy, self.player))
        defeat_enemy(world, enemy, self.player)
        world.remove(enemy, Health)  # or it could be defeated again, after a change of difficulty
        world.add(enemy, RunningOff())
        world.wake(enemy, RunningOff, world.tick + ticks(_RUNS_FOR_S))
        _run_from(world, enemy, self.player)


def _run_from(world: World, enemy: Entity, player: Entity) -> None:
    here, radius, runs = place_of(world, enemy), definition(world, enemy).radius, block_of(world, enemy, BodyBlock).runs
    away = heading_to(place_of(world, player), here)
    for metres in (runs * _RUNS_FOR_S, runs):
        for swerve in _SWERVES:
            goal = to_world(here, away + swerve, (0.0, metres))
            if is_clear(world, area_of(world, enemy), here, goal, radius):
                world.wake(enemy, RunningOff, start_walk(world, enemy, goal, runs))
                return


def shoo_for(world: World, player: Entity) -> Shoo | None:
    """The nearest enemy that a player could send off."""
    if not (world.count(Enemy) and difficulty_of(world).peaceful):
        return None
    near = bodies_near(world, area_of(world, player), *place_of(world, player), SHOO_M + WIDEST_BODY_M)
    gaps = [(gap_between(world, player, each), each) for each, _ in near if is_enemy(world, each)]
    return Shoo(player, min(gaps)[1]) if gaps and min(gaps)[0] <= SHOO_M else None


def vanish(world: World, creature: Entity) -> None:
    stand_still(world, creature)
    world.emit(Vanished(world.get(creature, Position)))
    remove_thing(world, creature)


class ShooSystem(System):
    def process(self, world: World) -> None:
        for creature, _ in world.due(RunningOff):
            vanish(world, creature)
