"""A ride under way: its state, the commands that begin and end it, and its events."""

import math
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.arrays import Array
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Seconds, Share
from ecs_village.sim.areas import check_in_the_open, is_underground
from ecs_village.sim.goods import GoodId, Goods
from ecs_village.sim.riding.rider import MOST_EFFORT, Rider, RiderBlock
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.things import Block, Position, ThingId, block_of, definition
from ecs_village.sim.trailways import Trails
from ecs_village.sim.villages import nearest_village
from ecs_village.sim.workouts.drafting import Draft
from ecs_village.sim.workouts.intervals import LEAST_EFFORT, LONGEST_S, MOST_INTERVALS, Interval, Profile, length_s
from ecs_village.sim.workouts.stretches import Stretches
from ecs_village.sim.world import Command, Reason, World, command


class ErrandsBlock(Block):
    """What a rider finds and earns on today's ride."""

    key = "errands"
    needs = ("rider",)

    finds: tuple[ThingId, ...] = ()
    """Collectibles that lie along the easy parts. Name one twice to make it twice as common."""
    apart: Annotated[float, Field(ge=20, le=1000)] = 130.0
    """Metres between them."""
    gate: ThingId | None = None
    """A collectible that stands where a hard part should end."""
    earns: tuple[Goods, ...] = ()
    """Paid in turn, and once for each gate."""
    every: Annotated[Seconds, Field(ge=1)] = 30.0
    """The time in the target zone that earns each."""
    out_of_zone: Share = 0.25
    """What other riding counts for."""


@dataclass(slots=True)
class Tally:
    zone_ticks: list[int]
    """For each interval."""
    earned: dict[GoodId, int] = field(default_factory=dict)
    payments: int = 0
    finds: int = 0
    gates: int = 0
    catches: int = 0
    metres: float = 0.0


@component
@dataclass(slots=True, eq=False)
class TodaysRide:
    name: str
    intervals: tuple[Interval, ...]
    home: Point
    pedals: bool
    hold: bool
    tally: Tally
    odometer_m: float
    tick: int = 0
    """Of its own clock, which stops while the rider rests."""
    effort: float = 0.0
    """Smoothed."""
    in_zone: bool = False
    purse: float = 0.0
    """How near the next payment is, up to 1."""

    homeway: tuple[Point, ...] = ()
    """From the trail to home. With none, it is a straight line."""
    surveyed: int = 0
    """Ticks."""
    course: Array | None = None
    at: int = 0
    """The row of the course that the rider has reached."""
    astray: bool = False
    draft: Draft | None = None
    drafted_at: int = 0
    misfit: float = 0.0
    """The work that the course had to spare when it was laid."""
    ridden: tuple[int, ...] = ()
    done: float = 20.0
    due: float = 20.0
    """Work lately done, and what the workout expected. They begin equal, as a first guess."""

    laid: dict[Entity, int] = field(default_factory=dict)
    """What lies on the course, and at which row."""
    laid_to: int = 0
    gated: int = -1
    lured: int = -1
    """The last intervals that a gate was put up and a mount was lured for."""
    quarry: Entity | None = None
    respite: int = -1
    """The chase after one that failed. It is a dash instead, so that every rider has something to win."""


@dataclass(frozen=True, slots=True)
class RideBegun(Event):
    player: Entity


@dataclass(frozen=True, slots=True)
class IntervalNears(Event):
    player: Entity
    seconds: int


@dataclass(frozen=True, slots=True)
class IntervalBegan(Event):
    player: Entity


@dataclass(frozen=True, slots=True)
class Remarked(Event):
    player: Entity
    text: str


@dataclass(frozen=True, slots=True)
class RideEarned(Event):
    player: Entity
    goods: dict[str, int]


@dataclass(frozen=True, slots=True)
class WorkoutFinished(Event):
    player: Entity
    ride: TodaysRide = field(compare=False)
    at_home: bool


def profile_of(world: World, player: Entity, ride: TodaysRide) -> Profile:
    return world.derived((Profile, player), ride.intervals, lambda: Profile(ride.intervals))


def second_of(ride: TodaysRide, profile: Profile) -> int:
    """A rider who is still out when the time is up stays in the last second."""
    return min(ride.tick // TICKS_PER_S, profile.seconds - 1)


def target_effort(world: World, player: Entity) -> float | None:
    """None with no ride, and where any effort or the greatest is asked for."""
    if not (ride := world.find(player, TodaysRide)):
        return None
    profile = profile_of(world, player, ride)
    second = second_of(ride, profile)
    return None if profile.parts[second] in ("free", "all_out") else float(profile.effort[second])


def _home_from_here(world: World, player: Entity) -> Point:
    at = world.get(player, Position)
    village = nearest_village(world, at.area, (at.x, at.z))
    return village[1].centre if village else (at.x, at.z)


def stretches_to(world: World, player: Entity, home: Point) -> Stretches:
    area = world.get(player, Position).area
    trails, terrain = world.get(area, Trails), world.get(area, Terrain)
    speed = block_of(world, player, RiderBlock).steady_speed * world.content.get(Surface, terrain.trail_surface).speed
    return world.derived((Stretches, player), (trails, terrain, home), lambda: Stretches(trails, terrain, home, speed))


def errands_of(world: World, player: Entity) -> ErrandsBlock:
    return definition(world, player).block(ErrandsBlock) or ErrandsBlock()


def _is_sound(interval: Interval) -> bool:
    return interval.seconds >= 1 and all(LEAST_EFFORT <= each <= MOST_EFFORT for each in (interval.effort, interval.to))


@command
@dataclass(frozen=True, slots=True)
class StartWorkout(Command):
    """It carries the whole workout, so that saves and replays need no file."""

    name: str
    intervals: tuple[Interval, ...]
    pedals: bool = False
    hold: bool = False
    """Asks a trainer to hold the target power."""

    def check(self, world: World) -> Reason | None:
        if world.find(self.player, TodaysRide):
            return Reason("ride_under_way")
        if reason := check_in_the_open(world, self.player):
            return reason
        intervals = self.intervals
        if not (0 < len(intervals) <= MOST_INTERVALS and length_s(intervals) <= LONGEST_S):
            return Reason("cannot")
        if not all(map(_is_sound, intervals)):
            return Reason("cannot")
        has_trails = world.find(world.get(self.player, Position).area, Trails)
        if not has_trails or not stretches_to(world, self.player, _home_from_here(world, self.player)).lead_home:
            return Reason("no_trails")
        return None

    def planned(self, world: World) -> TodaysRide:
        tally, odometer_m = Tally([0] * len(self.intervals)), world.get(self.player, Rider).distance_m
        home = _home_from_here(world, self.player)
        return TodaysRide(self.name, self.intervals, home, self.pedals, self.hold, tally, odometer_m)

    def apply(self, world: World) -> None:
        world.add(self.player, self.planned(world))
        world.emit(RideBegun(self.player))


@command
@dataclass(frozen=True, slots=True)
class EndWorkout(Command):
    def check(self, world: World) -> Reason | None:
        return None if world.find(self.player, TodaysRide) else Reason("cannot")

    def apply(self, world: World) -> None:
        finish(world, self.player, world.get(self.player, TodaysRide))


_HOME_M = 25.0


def is_home(world: World, player: Entity, ride: TodaysRide) -> bool:
    at = world.get(player, Position)
    return math.dist((at.x, at.z), ride.home) <= _HOME_M and not is_underground(world, player)


def finish(world: World, player: Entity, ride: TodaysRide) -> None:
    for entity in filter(world.exists, ride.laid):
        world.delete(entity)
    ride.tally.metres = world.get(player, Rider).distance_m - ride.odometer_m
    world.remove(player, TodaysRide)
    world.emit(WorkoutFinished(player, ride, is_home(world, player, ride)))
