"""Bodies: things that get about, and where they are at any moment."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, NamedTuple, TypeVar

import numpy as np
from pydantic import Field

from ecs_village.core.arrays import Array
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICKS_PER_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Color, Ref
from ecs_village.sim.clips import ClipId
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Block, Position, Thing, block_of
from ecs_village.sim.world import System, World

_T = TypeVar("_T", bound=type)

WIDEST_BODY_M = 4.0
"""How far round a shape to look for bodies that might touch it."""


class BodyBlock(Block):
    """Makes a thing a creature, which moves and is never built over."""

    key = "body"
    mobile = True
    needs = ("radius",)

    gaits: tuple[ClipId, ...] = ()
    """Clips for standing and for each pace, chosen by ground speed."""
    jump: ClipId | None = None
    """Played once from the moment it leaves the ground."""
    carries: tuple[ClipId, ...] = ()
    """Ways of holding things on the move. The first clip whose `holds` names the model is used, or else the first."""
    dyes: Annotated[tuple[tuple[Color, ...], ...], Field(max_length=4)] = ()
    """For each of the model's dyes in turn (skin, hair, shirt, trousers), the colours to pick from."""
    models: tuple[Annotated[str, Ref("models")], ...] = ()
    """Other models to pick from, beside the thing's own."""
    walks: Annotated[float, Field(gt=0, le=30)] = 1.9
    """Metres a second, in a plan."""
    runs: Annotated[float, Field(gt=0, le=30)] = 4.2
    """The same, when it hurries."""
    gives_way: bool = False
    """Buildings can be put where it stands. It is for a companion, which gets itself out."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Body(looks=int(world.random["looks"].integers(1 << 30))))


@component
@dataclass(slots=True)
class Body:
    looks: int
    """Seeds the choice of model and dyes."""


def model_of(thing: Thing, block: BodyBlock, looks: int) -> str:
    return (thing.model, *block.models)[looks % (len(block.models) + 1)]


@dataclass(frozen=True, slots=True)
class Aim:
    """What a route was asked for with, so that another can be found."""

    goal: Point
    speed: float
    within: float


@component
@dataclass(slots=True)
class Walk:
    """A route at a steady pace. It begins at the entity's Position, which is not touched again until it ends."""

    points: tuple[Point, ...]
    passes_at: tuple[float, ...]
    """The tick, with its fraction, at which each point is passed."""
    starts_at: Tick
    ends_at: Tick
    aim: Aim | None = None
    """None for a straight walk, which is never re-routed."""


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    walker: Entity


def leg_at(walk: Walk, tick: float) -> int:
    """The index of the point last passed, short of the final one."""
    return bisect_right(walk.passes_at, tick, 1, len(walk.points) - 1) - 1


def _place_on(walk: Walk, tick: float) -> Point:
    if tick >= walk.ends_at:
        return walk.points[-1]
    leg = leg_at(walk, tick)
    (x, z), (to_x, to_z), begins = walk.points[leg], walk.points[leg + 1], walk.passes_at[leg]
    done = (tick - begins) / (walk.passes_at[leg + 1] - begins)
    return x + (to_x - x) * done, z + (to_z - z) * done


def place_of(world: World, entity: Entity) -> Point:
    if walk := world.find(entity, Walk):
        return _place_on(walk, world.tick)
    at = world.get(entity, Position)
    return at.x, at.z


def start_walk(world: World, entity: Entity, to: Point, speed: float) -> Tick:
    """Straight there, through anything. Returns when it will arrive."""
    return follow(world, entity, [(float(to[0]), float(to[1]))], speed)


def follow(world: World, entity: Entity, route: Sequence[Point], speed: float, aim: Aim | None = None) -> Tick:
    """Walks from where it is through each point in turn. Returns when it will arrive."""
    stop_walk(world, entity)
    at, now = world.get(entity, Position), world.tick
    points = ((at.x, at.z), *route)
    metres = list(accumulate(map(math.dist, points, route)))
    duration = ticks(metres[-1] / speed)
    pace = duration / (metres[-1] or 1.0)
    passes_at = (float(now), *[now + pace * each for each in metres[:-1]], float(now + duration))
    if points[0] != points[1]:
        at.heading = heading_to(points[0], points[1])
    world.add(entity, Walk(points, passes_at, now, now + duration, aim))
    world.wake(entity, Walk, now + duration)
    return now + duration


def stop_walk(world: World, entity: Entity) -> None:
    if walk := world.find(entity, Walk):
        at, leg = world.get(entity, Position), leg_at(walk, world.tick)
        at.x, at.z = _place_on(walk, world.tick)
        at.y = ground_at(world.get(at.area, Terrain), at.x, at.z)
        if walk.points[leg] != walk.points[leg + 1]:
            at.heading = heading_to(walk.points[leg], walk.points[leg + 1])
        world.remove(entity, Walk)


def stand_at(world: World, entity: Entity, place: Point, heading: float) -> None:
    """Moves or turns a body at once. Writing to its Position instead would go unseen by `places` and `bodies_near`."""
    world.remove(entity, Walk)
    at = world.get(entity, Position)
    at.x, at.z, at.heading = float(place[0]), float(place[1]), heading
    at.y = ground_at(world.get(at.area, Terrain), at.x, at.z)
    world.add(entity, at)


def gives_way(world: World, body: Entity) -> bool:
    return block_of(world, body, BodyBlock).gives_way


class WalkSystem(System):
    def process(self, world: World) -> None:
        for walker, _ in world.due(Walk):
            stop_walk(world, walker)
            world.emit(Arrived(walker))


_STEERED: list[type] = []


def steered(kind: _T) -> _T:
    """Marks a component whose few owners write to their own Position every tick, as riders do."""
    _STEERED.append(kind)
    return kind


class Places(NamedTuple):
    """One row for each body in an area, riders included, in no set order."""

    entities: Array
    """The same array, with the same rows, until a body comes or goes."""
    x: Array
    z: Array
    heading: Array
    """Along the present leg of a walk, so it turns in steps."""
    speed: Array
    """Metres a second; 0 for whoever has no Walk."""


class _Legs:
    """The straight stretch that each body of an area is on. Python touches a body only when that changes."""

    def __init__(self, world: World, area: Entity) -> None:
        self._area = area
        self._watched = [world.watch(kind, area) for kind in (Body, Walk, Position)]
        self._watched[0].update(body for body, _ in world.each(Body))
        self._rows: dict[Entity, int] = {}
        self._bodies: list[Entity] = []
        self._entities: Array | None = None
        self._legs: Array = np.zeros((9, 64))
        """x and z at a tick, that tick, x and z per tick, the ticks that it holds from and until, heading, speed."""
        self._now: tuple[Tick, Array, Array] | None = None

    def _load(self, world: World, body: Entity, tick: float) -> None:
        row, walk = self._rows[body], world.find(body, Walk)
        if walk is None or tick >= walk.ends_at or walk.points[0] == walk.points[1] == walk.points[-1]:
            at = world.get(body, Position)
            (x, z), heading, since = (at.x, at.z), at.heading, -math.inf
            if walk and tick >= walk.ends_at and walk.points[-2] != walk.points[-1]:
                (x, z), heading, since = walk.points[-1], heading_to(*walk.points[-2:]), walk.ends_at
            self._legs[:, row] = x, z, 0, 0, 0, since, math.inf, heading, 0
            return
        leg = leg_at(walk, tick)
        (x, z), (to_x, to_z), (begins, ends) = *walk.points[leg : leg + 2], walk.passes_at[leg : leg + 2]
        dx, dz = (to_x - x) / (ends - begins or 1), (to_z - z) / (ends - begins or 1)
        self._legs[:, row] = x, z, begins, dx, dz, begins, ends, math.atan2(dx, dz), math.hypot(dx, dz) * TICKS_PER_S

    def _catch_up(self, world: World) -> None:
        changed = {body for kind in _STEERED for body, _ in world.each(kind)}.union(*self._watched)
        for watched in self._watched:
            watched.clear()
        for body in changed:
            if world.find(body, Body) and world.get(body, Position).area == self._area:
                if body not in self._rows:
                    self._enter(body)
                self._load(world, body, world.tick)
                if self._now and self._now[0] == world.tick:
                    self._now[1][self._rows[body]], self._now[2][self._rows[body]] = place_of(world, body)
            elif body in self._rows:
                self._leave(body)

    def _enter(self, body: Entity) -> None:
        if len(self._bodies) == self._legs.shape[1]:
            self._legs = np.hstack([self._legs, self._legs])
        self._rows[body] = len(self._bodies)
        self._bodies.append(body)
        self._entities = self._now = None

    def _leave(self, body: Entity) -> None:
        row, last = self._rows.pop(body), self._bodies.pop()
        if last != body:
            self._rows[last], self._bodies[row] = row, last
            self._legs[:, row] = self._legs[:, len(self._bodies)]
        self._entities = self._now = None

    def places(self, world: World, tick: float) -> Places:
        self._catch_up(world)
        x, z, then, dx, dz, since, until, heading, speed = self._legs[:, : len(self._bodies)]
        for row in np.flatnonzero((tick < since) | (tick >= until)).tolist():
            self._load(world, self._bodies[row], tick)
        if self._entities is None:
            self._entities = np.array(self._bodies, np.int64)
        gone = np.maximum(tick - then, 0)
        return Places(self._entities, x + dx * gone, z + dz * gone, heading.copy(), speed.copy())

    def in_square(self, world: World, x: float, z: float, half: float) -> list[Entity]:
        self._catch_up(world)
        if self._now is None or self._now[0] != world.tick:
            now = self.places(world, world.tick)
            self._now = world.tick, now.x, now.z
        _, xs, zs = self._now
        rows = (np.abs(xs - x) <= half).nonzero()[0]
        return sorted(self._bodies[row] for row in rows[np.abs(zs[rows] - z) <= half].tolist())


def _legs(world: World, area: Entity) -> _Legs:
    return world.derived((_Legs, area), None, lambda: _Legs(world, area))


def places(world: World, area: Entity, tick: float) -> Places:
    """Where every body is, in bulk, for drawing and the like. `tick` may have a fraction, and lie a little either
    side of `world.tick`; before a walk began, the walker is shown at its start."""
    return _legs(world, area).places(world, tick)


def bodies_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[tuple[Entity, Point]]:
    """Those whose middle is within `reach`, riders included, in id order."""
    found = ((body, place_of(world, body)) for body in _legs(world, area).in_square(world, x, z, reach + 0.01))
    return [(body, place) for body, place in found if math.dist(place, (x, z)) <= reach]
