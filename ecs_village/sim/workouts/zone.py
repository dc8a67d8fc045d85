"""The target zone, and what riding in it earns.

Keys and pads have no effort to measure, so their zone is a matter of skill: keep to the course without sprinting in the
easy parts, and in the hard parts sprint in bursts, so that the meter neither empties nor fills.
"""

from dataclasses import dataclass

from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.goods import award
from ecs_village.sim.riding.rider import MOST_EFFORT, Controls, Rider
from ecs_village.sim.workouts.intervals import Profile
from ecs_village.sim.workouts.ride import RideEarned, TodaysRide, errands_of, second_of
from ecs_village.sim.world import World

METER_IN_USE = 0.9
_LEAST_SLACK, _SLACK = 0.08, 0.1
_SMOOTHING_S = 1.5
_GRACE_S = 4
"""Legs and trainers take a moment to follow a new interval."""


@dataclass(frozen=True, slots=True)
class Zone:
    low: float
    high: float


def zone_at(profile: Profile, second: int) -> Zone:
    effort, part = float(profile.effort[second]), profile.parts[second]
    slack = max(_LEAST_SLACK, effort * _SLACK)
    if part == "free":
        return Zone(0.0, MOST_EFFORT)
    # A mount is caught by riding as hard as it takes.
    return Zone(effort - slack, MOST_EFFORT if part in ("chase", "all_out") else effort + slack)


def _is_in_zone(ride: TodaysRide, rider: Rider, controls: Controls, profile: Profile, second: int) -> bool:
    if ride.pedals:
        zones = (zone_at(profile, each) for each in (second, max(0, second - _GRACE_S)))
        return any(zone.low <= ride.effort <= zone.high for zone in zones)
    if rider.speed <= 0 and not ride.quarry:
        return False
    if profile.hard[second]:
        return not rider.winded and (controls.sprint or rider.meter < METER_IN_USE)
    return not ride.astray and (not controls.sprint or profile.parts[second] == "free")


def judge(world: World, player: Entity, ride: TodaysRide, profile: Profile) -> None:
    """For one tick of the ride's clock."""
    rider, second = world.get(player, Rider), second_of(ride, profile)
    ride.effort += (rider.effort - ride.effort) * TICK_S / _SMOOTHING_S
    ride.in_zone = _is_in_zone(ride, rider, world.get(player, Controls), profile, second)
    ride.tally.zone_ticks[profile.index[second]] += ride.in_zone
    errands = errands_of(world, player)
    ride.purse += TICK_S / errands.every * (1.0 if ride.in_zone else errands.out_of_zone)
    if ride.purse >= 1:
        ride.purse -= 1
        pay(world, player, ride)


def next_pay(world: World, player: Entity, ride: TodaysRide) -> dict[str, int] | None:
    earns = errands_of(world, player).earns
    return dict(earns[ride.tally.payments % len(earns)]) if earns else None


def pay(world: World, player: Entity, ride: TodaysRide) -> None:
    if (goods := next_pay(world, player, ride)) is not None:
        ride.tally.payments += 1
        award(world, player, goods)
        count_earned(ride, goods)
        world.emit(RideEarned(player, goods))


def count_earned(ride: TodaysRide, goods: dict[str, int]) -> None:
    for good, count in goods.items():
        ride.tally.earned[good] = ride.tally.earned.get(good, 0) + count
