"""Keeping the course true to the rider: where they are on it, how fast they prove, and when to lay it anew."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import forward
from ecs_village.core.ticks import TICK_S, TICKS_PER_S, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import factor
from ecs_village.sim.mounts.mount import MountBlock, Mounted
from ecs_village.sim.riding.rider import STEADY_EFFORT, Busy
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.workouts.drafting import DOWNHILL, LEVEL, SLOT, UPHILL, Draft, begin_draft, turns_back
from ecs_village.sim.workouts.homeway import way_out
from ecs_village.sim.workouts.ride import TodaysRide, profile_of, second_of, stretches_to
from ecs_village.sim.workouts.stretches import STRETCH, WORK, straight, through
from ecs_village.sim.world import World

LOOK_EVERY = 6
"""Ticks between looks at where the rider is."""

_EXPONENT = 0.6
"""Speed grows as this power of effort."""
_BURSTS = 1.05
"""The effort that a sprint meter can keep up."""
_MEMORY_S = 100.0
_SLOWEST, _FASTEST = 0.25, 4.0
_ASTRAY_M, _AT_TURN_M = 26.0, 9.0
_ROWS_AHEAD, _ROWS_KEPT = 25, 12
_LEAST_DRIFT, _DRIFT = 20.0, 0.12
_SETTLING = ticks(4)
_REMEMBERED = 40


def _rates(world: World, player: Entity, ride: TodaysRide) -> Array:
    """The work expected of each second on foot."""

    def rates() -> Array:
        profile = profile_of(world, player, ride)
        efforts = profile.effort if ride.pedals else np.where(profile.hard, _BURSTS, STEADY_EFFORT)
        found: Array = (efforts / STEADY_EFFORT) ** _EXPONENT
        return found

    return world.derived((_rates, player), (ride.intervals, ride.pedals), rates)


def _mount(world: World, player: Entity) -> tuple[float, int]:
    """How much faster than a bare rider it is, and for how many seconds more. On foot, that is the gear's doing."""
    if not (mounted := world.find(player, Mounted)):
        return factor(world, player, "speed"), 0
    block = block_of(world, mounted.mount, MountBlock)
    return block.speed, round(mounted.stamina * block.stamina * factor(world, player, "mount_stamina"))


def forecast(world: World, player: Entity, ride: TodaysRide) -> Array:
    """The work that the rider will have done from now, by the end of each second that is left."""
    second = second_of(ride, profile_of(world, player, ride))
    rates = _rates(world, player, ride)[second:] * min(_FASTEST, max(_SLOWEST, ride.done / ride.due))
    faster, seconds = _mount(world, player)
    rates[:seconds] *= faster
    rates[seconds:] *= factor(world, player, "speed")
    return np.cumsum(rates)


def rows_at_ends(world: World, player: Entity, ride: TodaysRide, course: Array) -> list[int]:
    """Where each interval that is left will end. The last ends at home."""
    profile = profile_of(world, player, ride)
    second = second_of(ride, profile)
    works = forecast(world, player, ride)[np.array(profile.ends[profile.index[second] : -1], int) - second - 1]
    rows = np.searchsorted(course[:, WORK], course[ride.at, WORK] + works)
    return [*np.minimum(rows, len(course) - 1).tolist(), len(course) - 1]


def next_turn(world: World, player: Entity, ride: TodaysRide, course: Array) -> int:
    """The row at which the course next doubles back, or else its last."""
    _, turns = world.derived((turns_back, player), id(course), lambda: (course, turns_back(course)))
    return next((row for row in turns if row > ride.at), len(course) - 1)


def follow(world: World, player: Entity, ride: TodaysRide, course: Array, *, resting: bool) -> None:
    at, turn = world.get(player, Position), next_turn(world, player, ride, course)
    ahead = course[ride.at : min(turn, ride.at + _ROWS_AHEAD) + 1]
    metres = np.hypot(ahead[:, 0] - at.x, ahead[:, 1] - at.z)
    ride.astray = bool(metres.min() > _ASTRAY_M)
    if ride.astray:
        return
    rounded = turn < ride.at + len(ahead) and metres[-1] < _AT_TURN_M
    reached = turn if rounded else ride.at + int(metres.argmin())
    if not (resting or ride.quarry or world.find(player, Busy)):
        seconds = LOOK_EVERY * TICK_S
        due = _rates(world, player, ride)[second_of(ride, profile_of(world, player, ride))] * seconds
        done = (course[reached, WORK] - course[ride.at, WORK]) / _mount(world, player)[0]
        keep = 1 - seconds / _MEMORY_S
        ride.done, ride.due = float(ride.done * keep + done), float(ride.due * keep + due)
    ride.at, stretch = reached, int(course[reached, STRETCH])
    if stretch >= 0 and ride.ridden[-1:] != (stretch,):
        ride.ridden = (*ride.ridden[-_REMEMBERED:], stretch)


def spare_work(world: World, player: Entity, ride: TodaysRide, course: Array) -> float:
    return float(forecast(world, player, ride)[-1] - (course[-1, WORK] - course[ride.at, WORK]))


def is_on_last_stretch(ride: TodaysRide) -> bool:
    """Past the end of the trails, where a new course would only send the rider back to them."""
    return ride.course is not None and bool((ride.course[ride.at + 1 :, STRETCH] < 0).all())


def needs_redrafting(world: World, player: Entity, ride: TodaysRide) -> bool:
    if (course := ride.course) is None:
        return True
    if ride.quarry or world.tick - ride.drafted_at < _SETTLING:
        return False
    left, spare = course[-1, WORK] - course[ride.at, WORK], spare_work(world, player, ride, course)
    if is_on_last_stretch(ride):
        return spare > _LEAST_DRIFT and (ride.astray or ride.at == len(course) - 1)
    if ride.astray:
        return True
    return bool(min(abs(spare), abs(spare - ride.misfit)) > max(_LEAST_DRIFT, _DRIFT * left))


def draft_from_here(world: World, player: Entity, ride: TodaysRide) -> Draft:
    """A rider who is on course keeps the next few seconds of it, so that no fork changes under their wheels."""
    at, net = world.get(player, Position), stretches_to(world, player, ride.home)
    lead, facing = straight(net.terrain, (at.x, at.z), (at.x, at.z)), forward(at.heading)
    if (course := ride.course) is not None and not ride.astray:
        kept = course[ride.at : min(next_turn(world, player, ride, course), ride.at + _ROWS_KEPT) + 1]
        if len(kept) > 1:
            dx, dz = (kept[-1, :2] - kept[-2, :2]).tolist()
            lead, facing = kept, (dx / math.hypot(dx, dz), dz / math.hypot(dx, dz))
    end = lead.item(-1, 0), lead.item(-1, 1)
    lead = np.concatenate([lead, through(net.terrain, end, way_out(world, player, ride, end))])
    profile, works = profile_of(world, player, ride), forecast(world, player, ride)
    seconds = second_of(ride, profile) + np.searchsorted(works, np.arange(0, works[-1], SLOT))
    wants = np.where(profile.hard[seconds], UPHILL, np.where(profile.gentle[seconds], LEVEL, DOWNHILL))
    return begin_draft(net, lead, facing, ride.homeway or [ride.home], float(works[-1]), wants, ride.ridden)


def seconds_left(world: World, player: Entity, ride: TodaysRide) -> float:
    return profile_of(world, player, ride).seconds - ride.tick / TICKS_PER_S
