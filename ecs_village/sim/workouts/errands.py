"""What lies along the course, and the leg that the rider is on."""

import math
from collections.abc import Iterator

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, heading_to
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.collecting import Collected, Collectible, CollectibleBlock
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.luring import lure
from ecs_village.sim.mounts.mount import MountCaught, free_mounts, is_mounted
from ecs_village.sim.objectives import Objective, guides
from ecs_village.sim.obstacles import fixed_near, room_at
from ecs_village.sim.things import Identity, Position, Thing, spawn
from ecs_village.sim.workouts.course import forecast, next_turn, rows_at_ends, seconds_left
from ecs_village.sim.workouts.intervals import HARD
from ecs_village.sim.workouts.ride import TodaysRide, errands_of, profile_of, second_of
from ecs_village.sim.workouts.stretches import HEIGHT, STEP_M, STRETCH, WORK
from ecs_village.sim.workouts.zone import count_earned, pay
from ecs_village.sim.world import Reason, World

_SIGHT_ROWS, _NEAREST_ROWS, _BEHIND_ROWS = 40, 6, 12
_GATHERING = ("steady", "recover", "free")
_LURE_AHEAD_S, _LURE_STAYS_S = 100, 200.0
_LURE_BEYOND_ROWS = 7
_QUARRY_M, _LOST_M = 110.0, 160.0
_ONE_MORE_TRY_S = 15
"""A chase may run this far into the next interval, so that the bell takes no mount from under a rider's hand."""
_LAST_CHASE_S = 150
_A_CLIMB_M = 5
_LEAST_WAY_ROWS = 20


def _point(course: Array, row: int) -> Point:
    return float(course[row, 0]), float(course[row, 1])


def _lay(world: World, player: Entity, ride: TodaysRide, course: Array, row: int, thing: str) -> None:
    area, place = world.get(player, Position).area, _point(course, row)
    if course[row, STRETCH] >= 0 and room_at(world, area, *place, 2.0) > 1.5:
        heading = heading_to(_point(course, max(0, row - 1)), place)
        entity = spawn(world, thing, Position(area, place[0], float(course[row, HEIGHT]), place[1], heading))
        world.add(entity, Collectible(owner=player))
        ride.laid[entity] = row


def lay_errands(world: World, player: Entity, ride: TodaysRide, course: Array) -> None:
    """Things are put out only as they come into sight, since the course beyond may yet change."""
    errands, profile = errands_of(world, player), profile_of(world, player, ride)
    second = second_of(ride, profile)
    for entity, row in list(ride.laid.items()):
        if row < ride.at - _BEHIND_ROWS or not world.exists(entity) or _is_built_over(world, entity):
            _take_up(world, ride, entity)
    sight = min(ride.at + _SIGHT_ROWS, len(course) - 1)
    row = max(ride.laid_to + round(errands.apart / STEP_M), ride.at + _NEAREST_ROWS)
    if errands.finds and row < sight:
        ride.laid_to = row
        then = second + int(np.searchsorted(forecast(world, player, ride), course[row, WORK] - course[ride.at, WORK]))
        if then < profile.seconds and profile.parts[then] in _GATHERING:
            _lay(world, player, ride, course, row, errands.finds[world.random["rides"].integers(len(errands.finds))])
    index = int(profile.index[second])
    if errands.gate and profile.hard[second] and ride.gated < index and not ride.quarry:
        end = rows_at_ends(world, player, ride, course)[0]
        if ride.at + _NEAREST_ROWS < end < sight:
            ride.gated = index
            _lay(world, player, ride, course, end, errands.gate)


def _is_built_over(world: World, entity: Entity) -> bool:
    at = world.get(entity, Position)
    return any(world.has(each, Building) for each in fixed_near(world, at.area, at.x, at.z, 0.5))


def _take_up(world: World, ride: TodaysRide, entity: Entity) -> None:
    del ride.laid[entity]
    if world.exists(entity):
        world.delete(entity)


def drop_course(world: World, ride: TodaysRide) -> None:
    for entity in list(ride.laid):
        _take_up(world, ride, entity)
    ride.course, ride.draft, ride.quarry, ride.at = None, None, None, 0


def move_errands(world: World, ride: TodaysRide, course: Array) -> None:
    """To a new course: what lies on it stays."""
    for entity in list(ride.laid):
        place = place_of(world, entity) if world.exists(entity) else (math.inf, math.inf)
        metres = np.hypot(*(course[: _SIGHT_ROWS + _BEHIND_ROWS, :2] - place).T)
        if metres.min() < STEP_M:
            ride.laid[entity] = int(metres.argmin())
        else:
            _take_up(world, ride, entity)
    ride.laid_to = max(ride.laid.values(), default=0)


def count_errands(world: World, player: Entity, ride: TodaysRide) -> None:
    for event in list(world.events):
        if isinstance(event, Collected) and ride.laid.pop(event.collected, None) is not None:
            if event.thing == errands_of(world, player).gate:
                ride.tally.gates += 1
                pay(world, player, ride)
            elif block := world.content.get(Thing, event.thing).block(CollectibleBlock):
                ride.tally.finds += 1
                count_earned(ride, dict(block.gives))
        elif isinstance(event, MountCaught) and event.player == player:
            ride.tally.catches += 1
            ride.quarry = None


def arrange_chases(world: World, player: Entity, ride: TodaysRide, course: Array) -> None:
    """A chase with no mount at hand, or for a rider who has one, is a dash for a gate."""
    profile, at = profile_of(world, player, ride), world.get(player, Position)
    second = second_of(ride, profile)
    index = int(profile.index[second])
    if ride.quarry:
        over = "chase" not in (profile.parts[second], profile.parts[max(0, second - _ONE_MORE_TRY_S)])
        if over or ride.quarry not in free_mounts(world, at.area, (at.x, at.z), _LOST_M):
            chases = (each for each in range(index + 1, len(ride.intervals)) if ride.intervals[each].part == "chase")
            ride.quarry, ride.respite = None, next(chases, -1)
    if is_mounted(world, player) or seconds_left(world, player, ride) < _LAST_CHASE_S:
        return
    if profile.parts[second] == "chase" and not ride.quarry and ride.gated < index and index != ride.respite:
        ride.quarry = next(iter(free_mounts(world, at.area, (at.x, at.z), _QUARRY_M)), None)
    for later in range(max(index, ride.lured) + 1, len(ride.intervals)):
        if profile.ends[later - 1] - second > _LURE_AHEAD_S:
            break
        if ride.intervals[later].part == "chase" and later != ride.respite:
            row = rows_at_ends(world, player, ride, course)[later - 1 - index] + _LURE_BEYOND_ROWS
            lure(world, at.area, _point(course, min(row, len(course) - 1)), _LURE_STAYS_S)
            ride.lured = later
            break


@guides
def leg_in_hand(world: World, player: Entity) -> Iterator[Objective]:
    ride = world.find(player, TodaysRide)
    if ride and (below := world.find(area_of(world, player), Underground)):
        yield Objective("ride", Reason("leg_underground"), Reason("leg_underground_line"), place=below.way_out)
    if ride is None or (course := ride.course) is None:
        return
    profile = profile_of(world, player, ride)
    index = int(profile.index[second_of(ride, profile)])
    interval = ride.intervals[index]
    share = min(1.0, 1 - (profile.ends[index] - ride.tick // TICKS_PER_S) / interval.seconds)
    end, *later = rows_at_ends(world, player, ride, course)
    others = tuple(_point(course, row) for row in (*later[:-1][:5], *later[-1:]))
    if ride.quarry and (identity := world.find(ride.quarry, Identity)):
        line, place = Reason("leg_chase_line", {"thing": identity.thing}), place_of(world, ride.quarry)
        catch = Catch(player, ride.quarry)
        yield Objective("ride", Reason("leg_chase"), line, share, place, others, target=ride.quarry, command=catch)
        return

    gate = errands_of(world, player).gate
    ahead = [(row, entity) for entity, row in ride.laid.items() if row >= ride.at and world.exists(entity)]
    hard = interval.part in HARD
    row, target = min(
        (each for each in ahead if (world.get(each[1], Identity).thing == gate) == hard), default=(0, None)
    )
    if not later:
        title, line, target = "leg_home", Reason("leg_home_line" if share < 1 else "leg_overtime_line"), None
    elif hard:
        end = row if target else end
        rise = round(float(np.maximum(np.diff(course[ride.at : end + 1, HEIGHT]), 0).sum()))
        title = "leg_climb" if interval.part == "climb" else "leg_dash"
        line = Reason("leg_climb_line", {"count": rise}) if rise >= _A_CLIMB_M else Reason("leg_dash_line")
    elif target:
        title, line, end = "leg_gather", Reason("leg_gather_line", {"thing": world.get(target, Identity).thing}), row
    elif interval.part in _GATHERING:
        title, line = "leg_gather", Reason("leg_search_line")
    else:
        title, line = f"leg_{interval.part}", Reason("leg_spin_line")
    turn = next_turn(world, player, ride, course)
    if turn < end:
        end, target = turn, None
        line = Reason("leg_turn_line") if turn - ride.at < _SIGHT_ROWS else line
    # The way runs on past a near goal, so that a fork just after it comes as no surprise.
    rows = course[min(ride.at + 1, turn) : min(turn, max(end, ride.at + _LEAST_WAY_ROWS)) + 1, :2]
    way = tuple((x, z) for x, z in rows.tolist())
    yield Objective("ride", Reason(title), line, share, _point(course, end), others, way, target)
