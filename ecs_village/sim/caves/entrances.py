"""Going in and coming out. A cave is worked out as a rider nears it, and becomes an area when they go in."""

import math
from dataclasses import dataclass, replace

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, Shape, to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, transport
from ecs_village.sim.bodies import BodyBlock, bodies_near, stand_at
from ecs_village.sim.caves.cave import Cave, Entrance, EntranceBlock
from ecs_village.sim.caves.checking import ARRIVAL_M, CaveKind
from ecs_village.sim.caves.dressing import Cavern, make_cavern
from ecs_village.sim.caves.refilling import refill
from ecs_village.sim.exploring import Landmark
from ecs_village.sim.loot.treasure import fill_spot, set_amount
from ecs_village.sim.minds.thinking import startle
from ecs_village.sim.mounts.catching import Dismount
from ecs_village.sim.mounts.luring import settle
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.riding.rider import Busy, Rider
from ecs_village.sim.riding.saddle import Mounted, girth_of
from ecs_village.sim.things import Position, Thing, block_of, definition, spawn
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.world import System, World

_NEARING_M = 150.0
_SETTLES_S = 3.0
_DOORWAY_M, _THRESHOLD_M, _BACK_M = 3.0, 0.5, -3.0
"""Half its width, and where it begins and ends, ahead of its middle."""
_TETHER = (6.0, 7.0)
"""Where a mount is left: to the left of the entrance, and ahead of it."""


@dataclass(frozen=True, slots=True)
class CaveEntered(Event):
    player: Entity
    name: str


@dataclass(frozen=True, slots=True)
class CaveLeft(Event):
    player: Entity


class _Digging:
    """It follows from the seed alone, so how far it has got decides nothing."""

    def __init__(self, world: World, mouth: Entity) -> None:
        kind = world.content.get(CaveKind, block_of(world, mouth, EntranceBlock).cave)
        self._steps = make_cavern(world.content, kind, world.get(mouth, Entrance).seed)
        self._cavern: Cavern | None = None

    def step(self) -> Cavern | None:
        try:
            if self._cavern is None:
                next(self._steps)
        except StopIteration as done:
            self._cavern = done.value
        return self._cavern


def _digging(world: World, mouth: Entity) -> _Digging:
    return world.derived((_Digging, mouth), world.get(mouth, Entrance).seed, lambda: _Digging(world, mouth))


def dig_now(world: World, mouth: Entity) -> Cavern:
    while (cavern := _digging(world, mouth).step()) is None:
        pass
    return cavern


def before(world: World, doorway: Entity, ahead_m: float = ARRIVAL_M) -> Point:
    at = world.get(doorway, Position)
    return to_world((at.x, at.z), at.heading, (0.0, ahead_m))


def open_cave(world: World, mouth: Entity) -> Entity:
    """The area behind an entrance, made if it is not there yet."""
    entrance = world.get(mouth, Entrance)
    if entrance.area:
        return entrance.area
    cavern = dig_now(world, mouth)
    world.forget(mouth)
    kind_id, landmark = block_of(world, mouth, EntranceBlock).cave, world.find(mouth, Landmark)
    name = landmark.name if landmark else world.content.get(CaveKind, kind_id).name
    hollow, above = cavern.hollow, world.get(mouth, Position).area
    below = Underground(above, before(world, mouth), cavern.layout.start, hollow.roof_y, hollow.heading)
    cave = Cave(kind_id, name, mouth, stirs_until=world.tick + ticks(_SETTLES_S))
    area = entrance.area = world.create(hollow.terrain, replace(cavern.scenery), below, cave)
    lay_trails(world, area, tuple(path.points.astype("float32") for path in hollow.paths))
    creatures = {each for each in cavern.fixtures if world.content.get(Thing, each.thing).block(BodyBlock)}
    amounts = {index: each.amount for index, each in enumerate(cavern.layout.things, 1)}
    for index, each in sorted(enumerate(cavern.fixtures), key=lambda pair: pair[1] in creatures):
        entity = spawn(world, each.thing, Position(area, each.x, each.y, each.z, each.heading))
        set_amount(world, entity, amounts.get(index, 1))
    for each in cavern.treasure:
        fill_spot(world, each.thing, Position(area, each.x, each.y, each.z, each.heading))
    return area


def go_in(world: World, player: Entity, mouth: Entity) -> None:
    """A mount stays outside."""
    area, rider = open_cave(world, mouth), world.get(player, Rider)
    if mounted := world.find(player, Mounted):
        Dismount(player).apply(world)
        at, radius = world.get(mouth, Position), definition(world, mounted.mount).radius
        if place := free_spot(world, at.area, to_world((at.x, at.z), at.heading, _TETHER), radius + 0.1):
            stand_at(world, mounted.mount, place, at.heading)
    below = world.get(area, Underground)
    _come_out(world, player, area, to_world(below.way_out, below.heading, (0.0, ARRIVAL_M)), below.heading)
    rider.rising = None
    world.emit(CaveEntered(player, world.get(area, Cave).name))


def go_out(world: World, player: Entity) -> None:
    """A mount that was found inside comes too."""
    area = world.get(player, Position).area
    below, mouth = world.get(area, Underground), world.find(world.get(area, Cave).entrance, Position)
    heading = mouth.heading if mouth else 0.0
    place = _come_out(world, player, below.above, below.mouth, heading)
    if mounted := world.find(player, Mounted):
        transport(world, mounted.mount, below.above, place, heading)
        settle(world, mounted.mount, place)
    world.emit(CaveLeft(player))


def _come_out(world: World, player: Entity, area: Entity, near: Point, heading: float) -> Point:
    place = free_spot(world, area, near, girth_of(world, player) + 0.05) or near
    transport(world, player, area, place, heading)
    rider = world.get(player, Rider)
    rider.speed, rider.turning = abs(rider.speed), 0.0
    for body, _ in bodies_near(world, area, *place, _NEARING_M):  # with nobody about, they were thinking slowly
        startle(world, body)
    return place


def _is_in_doorway(at: Position, middle: Point, heading: float) -> bool:
    left, ahead = Shape(*middle, heading).local(at.x, at.z)
    return abs(left) < _DOORWAY_M and _BACK_M < ahead < _THRESHOLD_M


class EntranceSystem(System):
    """Runs after the riders and their mounts have moved."""

    def process(self, world: World) -> None:
        for player, _ in world.each(Rider) if world.count(Entrance) or world.count(Cave) else ():
            if not world.has(player, Busy):
                _pass_through(world, player)
        for mouth, entrance in world.due(Entrance):
            refill(world, mouth, entrance)


def _pass_through(world: World, player: Entity) -> None:
    at = world.get(player, Position)
    below = world.get(at.area, Underground) if world.has(at.area, Cave) else None
    if below and _is_in_doorway(at, below.way_out, below.heading):
        go_out(world, player)
        return
    for mouth, entrance in world.each(Entrance):
        there = world.get(mouth, Position)
        if there.area == at.area and math.dist((at.x, at.z), (there.x, there.z)) < _NEARING_M:
            if _is_in_doorway(at, (there.x, there.z), there.heading):
                go_in(world, player, mouth)
                return
            if not entrance.area:
                _digging(world, mouth).step()
