"""A player's defeat: they fall, and wake at home with all that they had."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, to_world, wrap_angle
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of, transport
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import CancelPlacing
from ecs_village.sim.fighting.fighter import Fighter, change_stamina, most_stamina
from ecs_village.sim.health import Fallen, Health, HealthBlock, revive
from ecs_village.sim.mounts.catching import Dismount
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.posing import Pose, strike_pose
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.things import Position, Thing, block_of, definition, on_spawn
from ecs_village.sim.villages import Village
from ecs_village.sim.work import stop_work
from ecs_village.sim.world import System, World

_SPARED_S = 45.0


@component
@dataclass(slots=True)
class Waking:
    """Where a player wakes while there is no village."""

    area: Entity
    place: Point
    spared_until: Tick = 0
    wakes_at: Tick | None = None
    """While they lie defeated."""


@dataclass(frozen=True, slots=True)
class Defeated(Event):
    player: Entity
    by: Entity


@dataclass(frozen=True, slots=True)
class WokeUp(Event):
    player: Entity


def _waking_here(world: World, player: Entity) -> Waking:
    area = area_of(world, player)
    cave = world.find(area, Underground)
    return Waking(cave.above, cave.mouth) if cave and cave.above else Waking(area, place_of(world, player))


@on_spawn
def _note_the_start(world: World, entity: Entity, thing: Thing) -> None:
    if world.has(entity, Rider):
        world.add(entity, _waking_here(world, entity))


def wake_here(world: World, player: Entity) -> None:
    world.add(player, _waking_here(world, player))


def is_just_awake(world: World, player: Entity) -> bool:
    waking = world.find(player, Waking)
    return waking is not None and world.tick < waking.spared_until


def _home(world: World, waking: Waking, otherwise: float) -> tuple[Point, float]:
    """Before the village centre nearest to where they began, and side-on, so the view is clear both ways."""
    centres = [each for each, _ in world.each(Village) if area_of(world, each) == waking.area]
    if not centres:
        return waking.place, otherwise
    centre = min(centres, key=lambda each: math.dist(place_of(world, each), waking.place))
    at, thing = world.get(centre, Position), definition(world, centre)
    place = to_world((at.x, at.z), at.heading, (0.0, thing.outline((0, 0), 0).reach + 1.5))
    return place, wrap_angle(at.heading + math.pi / 2)


def _wake(world: World, player: Entity, rider: Rider, waking: Waking) -> None:
    place, heading = _home(world, waking, world.get(player, Position).heading)
    place = free_spot(world, waking.area, place, definition(world, player).radius + 0.3) or waking.place
    revive(world, player)
    strike_pose(world, player, Pose())
    if world.has(player, Fighter):
        change_stamina(world, player, most_stamina(world, player))
    rider.speed, rider.rising = 0.0, None
    waking.wakes_at, waking.spared_until = None, world.tick + ticks(_SPARED_S)
    transport(world, player, waking.area, place, heading)
    world.emit(WokeUp(player))


class DefeatSystem(System):
    def process(self, world: World) -> None:
        for player, rider in world.each(Rider):
            if not world.has(player, Fallen):
                continue
            # In every tick, since their buttons still work while they lie there.
            CancelPlacing(player).apply(world)
            stop_work(world, player)
            if is_mounted(world, player):
                Dismount(player).apply(world)
            waking = world.find(player, Waking)
            if waking is None or not world.exists(waking.area):
                waking = world.add(player, _waking_here(world, player))
            if waking.wakes_at is None:
                waking.wakes_at = world.tick + ticks(block_of(world, player, HealthBlock).lies_for)
                world.emit(Defeated(player, world.get(player, Health).hurt_by))
            elif world.tick >= waking.wakes_at:
                _wake(world, player, rider, waking)
