"""Each tick of a ride: its clock, the count to each interval, and the course kept up."""

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.sim.areas import is_underground
from ecs_village.sim.riding.rider import Controls, Rider
from ecs_village.sim.workouts.course import (
    LOOK_EVERY,
    draft_from_here,
    follow,
    is_on_last_stretch,
    needs_redrafting,
    seconds_left,
    spare_work,
)
from ecs_village.sim.workouts.drafting import advance, course_of
from ecs_village.sim.workouts.errands import arrange_chases, count_errands, drop_course, lay_errands, move_errands
from ecs_village.sim.workouts.homeway import is_surveying, survey
from ecs_village.sim.workouts.intervals import Profile
from ecs_village.sim.workouts.ride import (
    IntervalBegan,
    IntervalNears,
    Remarked,
    TodaysRide,
    finish,
    is_home,
    profile_of,
    stretches_to,
)
from ecs_village.sim.workouts.stretches import STRETCH
from ecs_village.sim.workouts.zone import judge
from ecs_village.sim.world import System, World

COUNT_FROM_S = 3
_STEPS_A_TICK = 2
_EARLY_S, _OVERTIME_S = 20, 300


def is_resting(world: World, player: Entity) -> bool:
    return not world.get(player, Rider).effort


class WorkoutSystem(System):
    def process(self, world: World) -> None:
        for player, ride in world.each(TodaysRide):
            profile, resting = profile_of(world, player, ride), is_resting(world, player)
            count_errands(world, player, ride)
            ride.in_zone = False
            if not resting:
                ride.pedals = world.get(player, Controls).pedals
                if ride.tick < profile.seconds * TICKS_PER_S:
                    _call_out(world, player, ride, profile)
                    judge(world, player, ride, profile)
                ride.tick += 1
            if is_underground(world, player):
                drop_course(world, ride)
            else:
                _keep_course(world, player, ride, resting)
            left_s = seconds_left(world, player, ride)
            early_s = _EARLY_S if ride.intervals[-1].part == "cool_down" else 0
            if left_s <= -_OVERTIME_S or (left_s <= early_s and is_home(world, player, ride)):
                finish(world, player, ride)


def _call_out(world: World, player: Entity, ride: TodaysRide, profile: Profile) -> None:
    second, within = divmod(ride.tick, TICKS_PER_S)
    if within:
        return
    index = int(profile.index[second])
    interval, left_s = ride.intervals[index], profile.ends[index] - second
    if index and left_s == interval.seconds:
        world.emit(IntervalBegan(player))
    elif left_s <= COUNT_FROM_S and index + 1 < len(ride.intervals):
        world.emit(IntervalNears(player, left_s))
    for remark in interval.remarks:
        if remark.after_s == interval.seconds - left_s:
            world.emit(Remarked(player, remark.text))


def _keep_course(world: World, player: Entity, ride: TodaysRide, resting: bool) -> None:
    if ride.course is not None and world.tick % LOOK_EVERY == 0:
        follow(world, player, ride, ride.course, resting=resting)
    if not ride.draft and survey(world, player, ride) and not is_on_last_stretch(ride):
        # Off the trails, nothing of the old course is worth keeping.
        ride.astray |= ride.course is not None and bool(ride.course[ride.at, STRETCH] < 0)
        ride.draft = draft_from_here(world, player, ride)
    elif draft := ride.draft:
        net = stretches_to(world, player, ride.home)
        if draft.tours:
            for _ in range(_STEPS_A_TICK):
                advance(draft, net)
            return
        course = ride.course = course_of(draft, net)
        ride.draft, ride.at, ride.astray, ride.drafted_at = None, 0, False, world.tick
        ride.misfit = spare_work(world, player, ride, course)
        move_errands(world, ride, course)
    elif ride.course is None or world.tick % TICKS_PER_S == 1:
        if is_surveying(world, player, ride):
            return
        if needs_redrafting(world, player, ride):
            ride.draft = draft_from_here(world, player, ride)
        elif ride.course is not None:
            arrange_chases(world, player, ride, ride.course)
            lay_errands(world, player, ride, ride.course)
