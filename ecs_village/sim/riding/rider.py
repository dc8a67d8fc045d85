"""A rider's definition, state and commands."""

import math
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, clamp
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Positive, Seconds
from ecs_village.sim.bodies import steered
from ecs_village.sim.riding.saddle import handling_of
from ecs_village.sim.things import Block, block_of
from ecs_village.sim.world import Command, Reason, World, command

STEADY_EFFORT = 0.75
"""Effort is a share of the rider's threshold power. This much is a pace that can be kept up."""
MOST_EFFORT = 3.0


class RiderBlock(Block):
    """Makes a thing something that a player rides."""

    key = "rider"
    needs = ("body",)

    steady_speed: Annotated[float, Field(gt=0, le=30)] = 6.0
    """Metres a second on flat ground at a steady effort, in the gear nearest 1."""
    gears: Annotated[tuple[Annotated[float, Field(ge=0.25, le=2)], ...], Field(min_length=1, max_length=12)] = (1.0,)
    """Higher gears are faster on the flat, and slower to pull away and to climb."""
    turn: Positive = 130.0
    """Degrees a second at full lock."""
    jump: Annotated[float, Field(ge=0, le=10)] = 0.9
    """Height in metres."""
    sprint_effort: Annotated[float, Field(gt=0, le=MOST_EFFORT)] = 1.5
    """The effort that a sprint button stands for."""
    sprint_time: Annotated[Seconds, Field(gt=0)] = 12.0
    """How long a full sprint meter lasts."""
    recovery_time: Annotated[Seconds, Field(gt=0)] = 16.0
    """How long an empty one takes to fill."""

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Controls())
        world.add(entity, Rider(gear=min(range(len(self.gears)), key=lambda gear: abs(self.gears[gear] - 1))))


@component
@dataclass(slots=True)
class Controls:
    """What the player is asking for. It holds until the next Ride."""

    effort: float = 0.0
    steer: float = 0.0
    brake: bool = False
    sprint: bool = False
    pedals: bool = False


@steered
@component
@dataclass(slots=True)
class Rider:
    gear: int
    speed: float = 0.0
    """Metres a second; negative while backing up."""
    turning: float = 0.0
    """The steering, eased."""
    effort: float = 0.0
    """What is really being put in, after the sprint meter."""
    meter: float = 1.0
    winded: bool = False
    """The meter ran out, and must refill some way before the next sprint."""
    rising: float | None = None
    """Upward speed while in the air."""
    distance_m: float = 0.0


@component
@dataclass(slots=True)
class Busy:
    """The rider's effort goes into something other than travel."""

    at: Point | None = None
    """A place to step up to and face."""


@component
@dataclass(frozen=True, slots=True)
class Footwork:
    """The rider faces a foe and keeps their distance, and steering takes them round it. With none, they stand."""

    foe_at: Point | None = None
    apart_m: float = 0.0
    pace: float = 1.0
    step: Literal["close", "hold", "back", "turn_tail"] = "close"


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    player: Entity


@dataclass(frozen=True, slots=True)
class Landed(Event):
    player: Entity


@dataclass(frozen=True, slots=True)
class Bumped(Event):
    player: Entity
    speed: float


@dataclass(frozen=True, slots=True)
class GearShifted(Event):
    player: Entity


def players(world: World) -> list[Entity]:
    return [player for player, _ in world.each(Rider)]


def halt(world: World, player: Entity, at: Point | None = None) -> None:
    world.add(player, Busy(at))


def ride_on(world: World, player: Entity) -> None:
    world.remove(player, Busy)


@command
@dataclass(frozen=True, slots=True)
class Ride(Command):
    """Sets the controls. Steering is -1 for full left to 1 for full right."""

    effort: float = 0.0
    steer: float = 0.0
    brake: bool = False
    sprint: bool = False
    """For keys and pads: stands for a hard effort while the meter lasts."""
    pedals: bool = False
    """Whether the effort comes from a bike."""

    def check(self, world: World) -> Reason | None:
        return None if math.isfinite(self.effort + self.steer) else Reason("cannot")

    def apply(self, world: World) -> None:
        controls = world.get(self.player, Controls)
        controls.effort = clamp(float(self.effort), 0.0, MOST_EFFORT)
        controls.steer = clamp(float(self.steer), -1.0, 1.0)
        controls.brake, controls.sprint, controls.pedals = self.brake, self.sprint, self.pedals


@command
@dataclass(frozen=True, slots=True)
class Shift(Command):
    by: int

    def check(self, world: World) -> Reason | None:
        gear = world.get(self.player, Rider).gear + self.by
        if gear < 0:
            return Reason("lowest_gear")
        return Reason("highest_gear") if gear >= len(block_of(world, self.player, RiderBlock).gears) else None

    def apply(self, world: World) -> None:
        world.get(self.player, Rider).gear += self.by
        world.emit(GearShifted(self.player))


GRAVITY = 16.0  # stronger than the real thing, which feels floaty from behind


@command
@dataclass(frozen=True, slots=True)
class Jump(Command):
    def apply(self, world: World) -> None:
        rider = world.get(self.player, Rider)
        if rider.rising is None and not world.has(self.player, Busy) and not world.has(self.player, Footwork):
            height = block_of(world, self.player, RiderBlock).jump * handling_of(world, self.player).jump
            rider.rising = math.sqrt(2 * GRAVITY * height)
            world.emit(Jumped(self.player))


def mend_gears(world: World) -> None:
    for player, rider in world.each(Rider):
        rider.gear = min(rider.gear, len(block_of(world, player, RiderBlock).gears) - 1)
