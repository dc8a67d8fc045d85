"""A mount's definition and state, and what others ask about it."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, Tick
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref, Schema, Seconds, Share
from ecs_village.sim.bodies import place_of
from ecs_village.sim.clips import ClipId
from ecs_village.sim.health import Fallen
from ecs_village.sim.riding.saddle import Mounted as Mounted
from ecs_village.sim.riding.saddle import is_mounted as is_mounted
from ecs_village.sim.things import Block, Length, ModelId, Position, block_of
from ecs_village.sim.world import World

_Factor = Annotated[float, Field(ge=0.1, le=4)]
_Effort = Annotated[float, Field(gt=0, le=3)]
_Time = Annotated[Seconds, Field(ge=1)]
_BLOWN_S = 10.0
"""How long after it was last pressed its wind begins to come back. It outlasts the refilling of a sprint meter."""
_LET_GO_S = 15.0


class Chase(Schema):
    """Efforts are shares of the chaser's own threshold, so a chase is as hard for one rider as for another."""

    pace: tuple[_Effort, _Effort] = (1.0, 0.45)
    """Fresh and winded, it runs as fast as its chaser would at this effort, in their gear and on its ground."""
    lead: Length = 13.0
    """Fresh, it spurts to stay this many metres ahead. The lead shrinks with its wind."""
    tires_above: Annotated[float, Field(ge=0, le=1.4)] = 0.9
    """An easier effort than this never winds it."""
    wind: _Time = 21.0
    """How long it holds out against an effort of 1.5."""
    recovers_in: _Time = 60.0
    """How long a winded creature takes to get all its breath back."""
    reach: Length = 4.0
    """How close one must be to catch it, once it is winded."""


class MountBlock(Block):
    """Makes a creature something that a player can run down and ride."""

    key = "mount"
    needs = ("body", "mind")

    chase: Chase = Chase()
    speed: _Factor = 2.0
    """Multiplies the rider's speed."""
    slow_on: dict[Annotated[str, Ref("surfaces")], Annotated[float, Field(ge=0.1, le=1)]] = Field(default_factory=dict)
    """The share of that which is left on each kind of ground."""
    slope: Annotated[float, Field(ge=0, le=4)] = 1.0
    """Multiplies the steepness of a climb."""
    jump: _Factor = 1.0
    """Multiplies the height of the rider's jump."""
    stamina: _Time = 240.0
    """How long it carries a rider before it throws them."""
    restless_below: Share = 0.35
    """With less of its stamina left than this, it grows harder to steer."""
    turn: tuple[_Factor, _Factor] = (1.15, 0.7)
    """Multiplies the rider's rate of turning: until it is restless, and at the very end."""
    weaves: Share = 0.3
    """How hard it pulls from side to side at the very end, as a share of full lock."""
    seats: Annotated[dict[ClipId, Annotated[float, Field(ge=0)]], Field(min_length=1)]
    """The rider's clips, each with the metres a second from which it is played."""
    reins: ModelId | None = None
    """What the rider holds."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Mount(place_of(world, entity)))


@component
@dataclass(slots=True)
class Mount:
    """Its timer sends it home from wherever it was lured to."""

    home: Point
    rider: Entity | None = None
    wind: float = 1.0
    """As it was at `pressed_at`. Ask `wind_of`."""
    pressed_at: Tick = 0
    chaser: Entity | None = None
    """Whom it is running from."""
    let_go_at: Tick | None = None


@dataclass(frozen=True, slots=True)
class ChaseBegan(Event):
    player: Entity
    mount: Entity


@dataclass(frozen=True, slots=True)
class MountWinded(Event):
    player: Entity
    mount: Entity


@dataclass(frozen=True, slots=True)
class MountCaught(Event):
    player: Entity
    mount: Entity


@dataclass(frozen=True, slots=True)
class MountRestless(Event):
    player: Entity
    mount: Entity


@dataclass(frozen=True, slots=True)
class Dismounted(Event):
    player: Entity
    mount: Entity
    thrown: bool


def wind_of(world: World, entity: Entity) -> float:
    """From 1 when it is fresh to 0 when it can be caught."""
    mount = world.get(entity, Mount)
    rested_s = max(0.0, (world.tick - mount.pressed_at) * TICK_S - _BLOWN_S)
    return min(1.0, mount.wind + rested_s / block_of(world, entity, MountBlock).chase.recovers_in)


def is_just_let_go(world: World, entity: Entity) -> bool:
    """It is bolting from a rider who has got off, and not from one who wants it."""
    since = world.get(entity, Mount).let_go_at
    return since is not None and (world.tick - since) * TICK_S < _LET_GO_S


def free_mounts(world: World, area: Entity, place: Point, within: float = math.inf) -> list[Entity]:
    """Those that nobody is riding, nearest first."""
    found = (
        (math.dist(place, place_of(world, entity)), entity)
        for entity, mount in world.each(Mount)
        if mount.rider is None and not world.has(entity, Fallen) and world.get(entity, Position).area == area
    )
    return [entity for metres, entity in sorted(found) if metres <= within]


def quarry_of(world: World, player: Entity) -> Entity | None:
    """Of the mounts that are running from a player, the most tired, and then the nearest."""
    place = place_of(world, player)
    fleeing = (entity for entity, mount in world.each(Mount) if mount.chaser == player)
    return min(fleeing, key=lambda each: (wind_of(world, each), math.dist(place, place_of(world, each))), default=None)


def is_restless(world: World, mounted: Mounted) -> bool:
    return mounted.stamina < block_of(world, mounted.mount, MountBlock).restless_below
