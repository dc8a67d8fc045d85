"""Bodies: things that get about, and where they are at any moment."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Color, Ref
from ecs_village.sim.clips import ClipId
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Block, Position
from ecs_village.sim.world import System, World


class BodyBlock(Block):
    """Makes a thing a creature, which moves and is never built over."""

    key = "body"
    moves = True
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

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Body(looks=int(world.random["looks"].integers(1 << 30))))


@component
@dataclass(slots=True)
class Body:
    looks: int
    """Seeds the choice of model and dyes."""


@component
@dataclass(slots=True)
class Walk:
    """A straight walk from the entity's Position, which is not touched again until it ends."""

    to: Point
    starts_at: Tick
    ends_at: Tick


def place_of(world: World, entity: Entity) -> Point:
    at = world.get(entity, Position)
    walk = world.find(entity, Walk)
    if walk is None:
        return at.x, at.z
    done = min(1.0, (world.tick - walk.starts_at) / (walk.ends_at - walk.starts_at))
    return at.x + (walk.to[0] - at.x) * done, at.z + (walk.to[1] - at.z) * done


def bodies_in(world: World, area: Entity) -> list[tuple[Entity, Point]]:
    return [(body, place_of(world, body)) for body, _ in world.each(Body) if world.get(body, Position).area == area]


def start_walk(world: World, entity: Entity, to: Point, speed: float) -> Tick:
    """Returns when it will arrive."""
    stop_walk(world, entity)
    at = world.get(entity, Position)
    at.heading = heading_to((at.x, at.z), to)
    walk = world.add(entity, Walk(to, world.tick, world.tick + ticks(math.dist((at.x, at.z), to) / speed)))
    world.wake(entity, Walk, walk.ends_at)
    return walk.ends_at


def stop_walk(world: World, entity: Entity) -> None:
    at = world.get(entity, Position)
    at.x, at.z = place_of(world, entity)
    at.y = ground_at(world.get(at.area, Terrain), at.x, at.z)
    world.remove(entity, Walk)


class WalkSystem(System):
    def process(self, world: World) -> None:
        for walker, _ in world.due(Walk):
            stop_walk(world, walker)
