"""Getting on and off, and what the saddle does in between."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point, to_world
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.bonuses import factor
from ecs_village.sim.health import Fallen
from ecs_village.sim.minds.thinking import startle
from ecs_village.sim.mounts.mount import (
    Dismounted,
    Mount,
    MountBlock,
    MountCaught,
    MountRestless,
    free_mounts,
    wind_of,
)
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.obstacles import is_clear, room_at
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.riding.rider import Busy, Rider
from ecs_village.sim.riding.saddle import Handling, Mounted, is_mounted
from ecs_village.sim.terrain import Terrain, ground_at, surface_at
from ecs_village.sim.things import Identity, Position, block_of, definition
from ecs_village.sim.world import Command, Reason, System, World, command

_LATE_M = 1.5
"""A prompt is answered a moment after it is drawn, by which time the mount has moved on."""
_LEAP_M = 0.15
"""The width of the way that a leap into the saddle needs."""
_WAYS_DOWN = tuple(math.radians(turn) for turn in (90, -90, 135, -135, 180, 45, -45, 0))
_HOP_SPEED, _THROWN_SPEED = 2.5, 6.0
_WEAVE_S = 3.4


@command
@dataclass(frozen=True, slots=True)
class Catch(Command):
    mount: Entity

    def check(self, world: World) -> Reason | None:
        mount = world.find(self.mount, Mount)
        if mount is None or mount.rider is not None or world.has(self.mount, Fallen):
            return Reason("gone")
        if world.has(self.player, Busy) or is_mounted(world, self.player):
            return Reason("busy")
        at, there = world.get(self.player, Position), place_of(world, self.mount)
        reach = block_of(world, self.mount, MountBlock).chase.reach + _LATE_M
        if at.area != world.get(self.mount, Position).area or math.dist((at.x, at.z), there) > reach:
            return Reason("too_far")
        if wind_of(world, self.mount) > 0:
            return Reason("too_fresh", {"thing": world.get(self.mount, Identity).thing})
        return None if is_clear(world, at.area, (at.x, at.z), there, _LEAP_M) else Reason("too_far")

    def apply(self, world: World) -> None:
        end_plan(world, self.mount)
        stand_still(world, self.mount)
        at, there = world.get(self.player, Position), world.get(self.mount, Position)
        at.x, at.y, at.z = there.x, there.y, there.z
        world.get(self.player, Rider).rising = None
        world.get(self.mount, Mount).rider = self.player
        world.add(self.player, Mounted(self.mount, _handling(world, self.mount, 1.0)))
        startle(world, self.mount)
        world.emit(MountCaught(self.player, self.mount))


@command
@dataclass(frozen=True, slots=True)
class Dismount(Command):
    def check(self, world: World) -> Reason | None:
        return None if is_mounted(world, self.player) else Reason("cannot")

    def apply(self, world: World) -> None:
        _get_off(world, self.player, thrown=False)


def catch_for(world: World, player: Entity) -> Catch | None:
    """The catch that a player is close enough to make."""
    at = world.get(player, Position)
    for entity in free_mounts(world, at.area, (at.x, at.z)):
        near = math.dist((at.x, at.z), place_of(world, entity)) <= block_of(world, entity, MountBlock).chase.reach
        if near and not Catch(player, entity).check(world):
            return Catch(player, entity)
    return None


def _landing(world: World, player: Entity, mount: Entity) -> Point:
    """Beside the mount, and dry if it can be. Where it stands has room for the rider, if nowhere else has."""
    at, radius = world.get(player, Position), definition(world, player).radius
    terrain, here, apart = world.get(at.area, Terrain), (at.x, at.z), radius + definition(world, mount).radius + 0.2
    round_it = (to_world(here, at.heading + turn, (0.0, apart)) for turn in _WAYS_DOWN)
    safe = [
        place
        for place in round_it
        if is_clear(world, at.area, here, place, radius)
        and room_at(world, at.area, *place, radius + 1) > radius
        and abs(ground_at(terrain, *place) - ground_at(terrain, *here)) < apart
    ]
    return min([*safe, here], key=lambda place: ground_at(terrain, *place) < terrain.water_level)


def _get_off(world: World, player: Entity, *, thrown: bool) -> None:
    at, rider, mounted = world.get(player, Position), world.get(player, Rider), world.get(player, Mounted)
    world.remove(player, Mounted)
    if mount := world.find(mounted.mount, Mount):
        at.x, at.z = _landing(world, player, mounted.mount)
        mount.rider, mount.wind, mount.let_go_at = None, 1.0, world.tick
        startle(world, mounted.mount)
    at.y = max(at.y, ground_at(world.get(at.area, Terrain), at.x, at.z))
    rider.speed /= max(1.0, mounted.handling.speed) * 2
    rider.rising = _THROWN_SPEED if thrown else _HOP_SPEED
    world.emit(Dismounted(player, mounted.mount, thrown))


def slowed_by(world: World, mount: Entity) -> str | None:
    """The surface under a mount, if it is one that it is slow on."""
    surface = surface_at(world.get(world.get(mount, Position).area, Terrain), *place_of(world, mount))
    return surface if surface in block_of(world, mount, MountBlock).slow_on else None


def _handling(world: World, mount: Entity, stamina: float) -> Handling:
    block = block_of(world, mount, MountBlock)
    restless = max(0.0, 1 - stamina / block.restless_below) if block.restless_below else 0.0
    return Handling(
        speed=block.speed * block.slow_on.get(slowed_by(world, mount) or "", 1.0),
        slope=block.slope,
        turn=block.turn[0] + (block.turn[1] - block.turn[0]) * restless,
        jump=block.jump,
        pull=block.weaves * restless * math.sin(world.tick * TICK_S * math.tau / _WEAVE_S),
    )


class SaddleSystem(System):
    """Runs after the riders have moved."""

    def process(self, world: World) -> None:
        for player, rider in world.each(Rider):
            if mounted := world.find(player, Mounted):
                _carry(world, player, rider, mounted)
            elif rider.rising is not None and (catch := catch_for(world, player)):
                catch.apply(world)


def _carry(world: World, player: Entity, rider: Rider, mounted: Mounted) -> None:
    if not world.has(mounted.mount, Mount) or world.has(mounted.mount, Fallen):
        _get_off(world, player, thrown=True)
        return
    at, block, before = world.get(player, Position), block_of(world, mounted.mount, MountBlock), mounted.stamina
    stand_at(world, mounted.mount, (at.x, at.z), at.heading)
    mounted.stamina = max(0.0, before - TICK_S / (block.stamina * factor(world, player, "mount_stamina")))
    mounted.handling = _handling(world, mounted.mount, mounted.stamina)
    if mounted.stamina < block.restless_below <= before:
        world.emit(MountRestless(player, mounted.mount))
    if not mounted.stamina and rider.rising is None:
        _get_off(world, player, thrown=True)
