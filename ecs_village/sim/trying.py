"""The console's commands. They cheat, but by the book: goods are entered in the ledger, and all is replayed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, forward, heading_to
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of, is_underground, place_above, transport, valley_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.caves.entrances import go_out
from ecs_village.sim.daylight import skip_to
from ecs_village.sim.gear.bag import check_room, has_room, put_in_bag
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.goods import GoodBlock, award
from ecs_village.sim.health import Fallen
from ecs_village.sim.loot.bringing import bring_forth, has_place, in_place_of, stand
from ecs_village.sim.loot.tables import Find
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import free_spot, room_at
from ecs_village.sim.riding.rider import Busy, Rider
from ecs_village.sim.riding.saddle import Mounted, girth_of
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, clearance_at, half_size
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.sim.weather import Weather, begin_weather
from ecs_village.sim.world import Command, Reason, World, command

MOST_GOODS, MOST_THINGS = 100_000, 30
_AHEAD_M = 3.0
_ASIDE = math.radians(35)
"""To the right, where the rider does not hide it."""
_STAND_BACK_M = 3.0
_OPEN_M = 1.5
_WAYS, _RINGS, _RING_M = 8, 5, 2.0


@dataclass(frozen=True, slots=True)
class Conjured(Event):
    """`count` is less than was asked for if the room ran out."""

    player: Entity
    thing: str
    count: int


def _check_count(world: World, thing_id: str, count: int) -> Reason | None:
    if (thing := world.content.all(Thing).get(thing_id)) is None:
        return Reason("cannot")
    most = MOST_GOODS if thing.block(GoodBlock) and not thing.block(ItemBlock) else MOST_THINGS
    return None if 1 <= count <= most else Reason("count_range", {"most": most})


def _lies_loose(thing: Thing) -> bool:
    return bool(thing.block(GoodBlock) or thing.block(ItemBlock))


def can_be_given(thing: Thing) -> bool:
    return _lies_loose(thing) or thing.block(BuildableBlock) is not None


@command
@dataclass(frozen=True, slots=True)
class Spawn(Command):
    """Ahead of the player. A building comes finished."""

    thing: str
    count: int = 1

    def _source(self, world: World) -> Position:
        at = world.get(self.player, Position)
        dx, dz = forward(at.heading)
        ahead = replace(at, x=at.x + dx * _AHEAD_M, z=at.z + dz * _AHEAD_M)
        return ahead if room_at(world, at.area, ahead.x, ahead.z, 1.0) > 0.5 else replace(at)

    def check(self, world: World) -> Reason | None:
        if reason := _check_count(world, self.thing, self.count):
            return reason
        thing, at = world.content.get(Thing, self.thing), world.get(self.player, Position)
        if thing.block(BuildableBlock) and is_underground(world, self.player):
            return Reason("underground")
        if _lies_loose(thing) or has_place(world, thing, self._source(world), at, at.heading - _ASIDE):
            return None
        return Reason("no_place", {"thing": self.thing})

    def apply(self, world: World) -> None:
        thing, at = world.content.get(Thing, self.thing), world.get(self.player, Position)
        source, made = self._source(world), 0
        if _lies_loose(thing):
            bring_forth(world, [Find(self.thing, self.count)], source, at)
            made = self.count
        while made < self.count and has_place(world, thing, source, at, at.heading - _ASIDE):
            stand(world, self.thing, source, at, at.heading - _ASIDE)
            made += 1
        world.emit(Conjured(self.player, self.thing, made))


@command
@dataclass(frozen=True, slots=True)
class Give(Command):
    """Goods into the stock and items into the bag. For a building, its cost and any permit."""

    thing: str
    count: int = 1

    def check(self, world: World) -> Reason | None:
        if reason := _check_count(world, self.thing, self.count):
            return reason
        thing = world.content.get(Thing, self.thing)
        if not can_be_given(thing):
            return Reason("not_carried", {"thing": self.thing})
        return check_room(world, self.player) if thing.block(ItemBlock) else None

    def apply(self, world: World) -> None:
        thing, given = world.content.get(Thing, self.thing), self.count
        if thing.block(ItemBlock):
            given = 0
            while given < self.count and has_room(world, self.player):
                given += put_in_bag(world, self.player, make_item(world, self.thing))
        elif thing.block(GoodBlock):
            award(world, self.player, {self.thing: self.count})
        else:
            for _ in range(self.count):
                award(world, self.player, {find.thing: find.count for find in in_place_of(world, self.thing)})
        world.emit(Conjured(self.player, self.thing, given))


def _check_free(world: World, player: Entity) -> Reason | None:
    return Reason("busy") if world.has(player, Busy) or world.has(player, Fallen) else None


def _open_ground(terrain: Terrain, place: Point) -> Point:
    """The place itself, or the nearest that is out of the water and off the cliffs."""
    if clearance_at(terrain, *place) >= _OPEN_M:
        return place
    rows, columns = np.nonzero(terrain.clearance >= min(_OPEN_M * FIELD_STEPS_PER_M, terrain.clearance.max()))
    xs, zs = columns * terrain.cell_m - half_size(terrain), rows * terrain.cell_m - half_size(terrain)
    nearest = int(np.argmin(np.hypot(xs - place[0], zs - place[1])))
    return float(xs[nearest]), float(zs[nearest])


def _round_about(place: Point) -> Iterator[Point]:
    yield place
    for ring in range(1, _RINGS + 1):
        for way in range(_WAYS):
            dx, dz = forward(way * math.tau / _WAYS)
            yield place[0] + dx * ring * _RING_M, place[1] + dz * ring * _RING_M


def _leap(world: World, player: Entity, near: Point, sight: Point | None = None) -> None:
    """Within the player's area, and never into a pen or a thicket if there is other ground close by."""
    at, radius = world.get(player, Position), girth_of(world, player) + 0.1
    area, start = at.area, (at.x, at.z)
    near = _open_ground(world.get(area, Terrain), near)
    free = (each for each in _round_about(near) if room_at(world, area, *each, radius + 1) >= radius)
    place = next((each for each in free if can_reach(world, area, start, each)), None)
    place = place or free_spot(world, area, near, radius) or start
    heading = heading_to(place, sight) if sight else at.heading
    transport(world, player, area, place, heading)
    if mounted := world.find(player, Mounted):
        transport(world, mounted.mount, area, place, heading)
    rider = world.get(player, Rider)
    rider.speed, rider.turning, rider.rising = 0.0, 0.0, None


@command
@dataclass(frozen=True, slots=True)
class Teleport(Command):
    """To safe ground near a place in the valley or cave that the player is in."""

    x: float
    z: float

    def check(self, world: World) -> Reason | None:
        half = half_size(world.get(area_of(world, self.player), Terrain))
        if not (abs(self.x) <= half and abs(self.z) <= half):
            return Reason("off_the_map", {"most": int(half)})
        return _check_free(world, self.player)

    def apply(self, world: World) -> None:
        _leap(world, self.player, (self.x, self.z))


def _others(world: World, player: Entity, area: Entity) -> Iterator[tuple[Entity, str]]:
    mounted = world.find(player, Mounted)
    for entity, identity in world.each(Identity):
        at = world.find(entity, Position)
        if at and at.area == area and entity != player and not (mounted and entity == mounted.mount):
            yield entity, identity.thing


def _areas(world: World, player: Entity) -> list[Entity]:
    return list(dict.fromkeys((area_of(world, player), valley_of(world, player))))


def destinations(world: World, player: Entity) -> set[str]:
    """Every kind of thing that there is one of to go to."""
    found: set[str] = set()
    for area in _areas(world, player):
        scenery = world.get(area, Scenery)
        found |= {scenery.kinds[kind] for kind in np.unique(scenery.kind[scenery.standing])}
        found |= {thing for _, thing in _others(world, player, area)}
    return found


def _nearest(world: World, player: Entity, thing_id: str) -> Position | None:
    """One in the player's own cave comes before any in the valley."""
    for area in _areas(world, player):
        start = place_of(world, player) if area == area_of(world, player) else place_above(world, player)
        found = []
        for entity, thing in _others(world, player, area):
            if thing == thing_id:
                x, z = place_of(world, entity)
                found.append(replace(world.get(entity, Position), x=x, z=z))
        scenery = world.get(area, Scenery)
        if thing_id in scenery.kinds:
            rows = np.flatnonzero(scenery.standing & (scenery.kind == scenery.kinds.index(thing_id)))
            if len(rows):
                row = rows[np.argmin(np.hypot(*(scenery.position[rows][:, ::2] - start).T))]
                x, y, z = scenery.position[row].tolist()
                found.append(Position(area, x, y, z, heading_to((x, z), start), scenery.scale.item(row)))
        if found:
            return min(found, key=lambda at: math.dist(start, (at.x, at.z)))
    return None


@command
@dataclass(frozen=True, slots=True)
class TeleportTo(Command):
    """To the front of the nearest thing of a kind, facing it."""

    thing: str

    def check(self, world: World) -> Reason | None:
        if self.thing not in world.content.all(Thing):
            return Reason("cannot")
        if _nearest(world, self.player, self.thing) is None:
            return Reason("none_about", {"thing": self.thing})
        return _check_free(world, self.player)

    def apply(self, world: World) -> None:
        if there := _nearest(world, self.player, self.thing):
            if there.area != area_of(world, self.player):
                go_out(world, self.player)
            away_m = world.content.get(Thing, self.thing).outline((0, 0), 0, there.scale).reach + _STAND_BACK_M
            dx, dz = forward(there.heading)
            _leap(world, self.player, (there.x + dx * away_m, there.z + dz * away_m), (there.x, there.z))


@command
@dataclass(frozen=True, slots=True)
class SetTime(Command):
    """The clock moves on to when it next shows this hour."""

    hour: float

    def check(self, world: World) -> Reason | None:
        return None if 0 <= self.hour < 24 else Reason("no_such_hour")

    def apply(self, world: World) -> None:
        skip_to(world, self.hour)


@command
@dataclass(frozen=True, slots=True)
class SetWeather(Command):
    weather: str

    def check(self, world: World) -> Reason | None:
        return None if self.weather in world.content.all(Weather) else Reason("cannot")

    def apply(self, world: World) -> None:
        begin_weather(world, valley_of(world, self.player), self.weather, at_once=True)
