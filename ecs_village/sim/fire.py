"""Fire: a tree catches, burns down to a stump and grows back. Each fire can be passed on only so many times."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref, Seconds, Share
from ecs_village.sim.harvest import Harvestable, fell
from ecs_village.sim.posing import Staged
from ecs_village.sim.scenery import bring_to_life, pieces_near, put_back
from ecs_village.sim.things import Block, Length, ModelId, Position, Thing, block_of
from ecs_village.sim.weather import conditions
from ecs_village.sim.work import finish_work_on
from ecs_village.sim.world import System, World

_FLARES_S = 3.0
_DOUSING_RAIN = 0.2


class FlammableBlock(Block):
    """Lets it catch fire."""

    key = "flammable"
    needs = ("harvest",)

    burns_for: Seconds = 30.0
    """From catching to going out."""
    flames: ModelId | None = None
    """Drawn on it meanwhile, with whatever effects and lights the model has."""
    sound: Annotated[str, Ref("sounds")] | None = None
    """Heard every few seconds."""
    leaves: ModelId | None = None
    """In place of what harvesting leaves. It comes back as if it had been harvested."""
    spreads: Share = 0.3
    """The chance that it sets one neighbour alight."""
    reach: Length = 3.5
    """How near a neighbour must be to catch, in metres."""
    passes_on: Annotated[int, Field(ge=0, le=20)] = 2
    """The most neighbours that a fire which began here can take, one after another."""


@component
@dataclass(slots=True)
class Burning:
    ends_at: Tick
    passes_on: int
    blows: int
    """Those that it had taken before."""


@dataclass(frozen=True, slots=True)
class CaughtFire(Event):
    entity: Entity


def is_too_wet(world: World, area: Entity) -> bool:
    weather = conditions(world, area)
    return max(weather.rain, weather.snow) > _DOUSING_RAIN


def ignite(world: World, entity: Entity, passes_on: int | None = None) -> None:
    """It must be flammable, and ready to harvest."""
    block, blows = block_of(world, entity, FlammableBlock), world.get(entity, Harvestable).blows
    finish_work_on(world, entity)
    world.remove(entity, Harvestable)
    passes_on = block.passes_on if passes_on is None else passes_on
    world.add(entity, Burning(world.tick + ticks(block.burns_for), passes_on, blows))
    world.wake(entity, Burning, world.tick + 1)
    world.emit(CaughtFire(entity))


def _spread(world: World, at: Position, block: FlammableBlock, passes_on: int) -> None:
    place: Point = at.x, at.z
    near = pieces_near(world, at.area, *place, block.reach)
    dry = [piece for piece in near if world.content.get(Thing, piece.thing).block(FlammableBlock)]
    if dry and world.random["fire"].random() < block.spreads:
        nearest = min(dry, key=lambda piece: (math.dist(piece.shape.centre, place), piece.row))
        ignite(world, bring_to_life(world, at.area, nearest.row), passes_on - 1)


class FireSystem(System):
    def process(self, world: World) -> None:
        for entity, burning in world.due(Burning):
            block, at = block_of(world, entity, FlammableBlock), world.get(entity, Position)
            if world.tick >= burning.ends_at:
                world.remove(entity, Burning)
                fell(world, entity, at.heading, block.leaves)
            elif is_too_wet(world, at.area):
                world.remove(entity, Burning)
                world.add(entity, Harvestable(burning.blows))
                if not burning.blows:
                    put_back(world, entity)
            else:
                if burning.passes_on and burning.ends_at - world.tick <= ticks(block.burns_for / 2):
                    _spread(world, at, block, burning.passes_on)
                    burning.passes_on = 0
                world.emit(Staged(replace(at), sound=block.sound))
                world.wake(entity, Burning, min(burning.ends_at, world.tick + ticks(_FLARES_S)))
