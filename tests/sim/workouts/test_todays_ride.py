import math
import runpy
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.objectives import objectives
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.workouts.course import rows_at_ends
from ecs_village.sim.workouts.intervals import Interval, Remark, Workout, length_s, stretched
from ecs_village.sim.workouts.ride import (
    EndWorkout,
    IntervalBegan,
    IntervalNears,
    Remarked,
    StartWorkout,
    TodaysRide,
    WorkoutFinished,
)
from ecs_village.sim.workouts.stretches import HEIGHT
from tests.ring_road import ring_road
from tests.sandbox import Sandbox

BENCH = runpy.run_path(str(Path(__file__).parents[3] / "tools" / "bench_rides.py"))
Follower, ride_out = BENCH["Follower"], BENCH["ride_out"]


def even(part, seconds, effort, *remarks):
    return Interval(part, seconds, effort, effort, remarks)


@pytest.fixture
def road(content):
    return ring_road(content)


def start(game, *intervals, pedals=True):
    assert game.do(StartWorkout, "Test", intervals, pedals) is None
    game.run(1)
    return game.world.get(game.player, TodaysRide)


def follow(game, follower, seconds):
    for _ in range(seconds * 5):
        game.step(*follower.commands(game.world, game.player))
        game.run(5 / 30)


def leg(game):
    return next(each for each in objectives(game.world, game.player) if each.sort == "ride")


def test_every_workout_stretches_to_every_length(content):
    for workout in content.all(Workout).values():
        for minutes in range(10, 61):
            intervals = stretched(workout, minutes)
            assert length_s(intervals) == minutes * 60
            assert (intervals[0].part, intervals[-1].part) == ("warm_up", "cool_down")
            assert min(each.seconds for each in intervals) >= 40
            assert {each.seconds for each in intervals if each.part == "chase"} <= {45}


@pytest.mark.parametrize("watts", [60, 250])
def test_a_rider_far_slower_or_faster_than_expected_is_home_on_time(road, watts):
    start(road, even("warm_up", 50, 0.5), even("climb", 40, 1.0), even("recover", 80, 0.6), even("cool_down", 70, 0.5))
    outcome = ride_out(road.game, Follower(watts, calibrated=False))
    assert outcome.finished.at_home
    assert outcome.seconds == pytest.approx(240, abs=30)
    assert outcome.courses > 1
    assert outcome.finished.ride.tally.finds > 0
    assert not road.world.count(Collectible)
    assert problems(road.world) == []


def test_the_way_out_of_a_village_and_back_goes_round_water_and_houses(content):
    game = Sandbox.flat(content, height=lambda x, z: np.where(np.hypot(x - 22, z) < 11, -2.0, 2.0), size_m=320)
    turn = np.linspace(0, 2 * np.pi, 190)
    lay_trails(game.world, game.area, (np.column_stack([60 * np.cos(turn) - 60, 60 * np.sin(turn)]),))
    game.found((80, 0))
    for z in (-12, 0, 12):
        game.put("cabin", (52, z))
    game.stand(90, 0)
    ride = start(game, even("steady", 100, 0.75), even("cool_down", 30, 0.75), pedals=False)
    game.run(1)
    way = [tuple(point) for point in ride.course[:, :2].tolist()]
    assert math.dist(way[0], (90, 0)) < 1
    assert math.dist(way[-1], (80, 0)) < 12
    assert all(is_clear(game.world, game.area, *step, 0.4) for step in pairwise(way))
    outcome = ride_out(game.game, Follower(None))
    assert outcome.finished.at_home
    assert outcome.seconds == pytest.approx(130, abs=30)


def test_the_warm_up_is_level_and_the_hard_part_climbs(road):
    ride = start(road, even("warm_up", 68, 0.75), even("climb", 35, 1.0), even("recover", 100, 0.75))
    warm, top, _ = rows_at_ends(road.world, road.player, ride, ride.course)
    assert np.ptp(ride.course[:warm, HEIGHT]) < 3
    assert ride.course[top, HEIGHT] - ride.course[warm, HEIGHT] > 10


def test_the_clock_waits_for_a_resting_rider_and_counts_down_to_each_interval(road):
    ride = start(road, even("warm_up", 5, 0.5), even("steady", 200, 0.7, Remark(1, "Smile")))
    assert ride.tick == 0
    road.ride(7, pedals=True)
    road.ride(3, 0.0, pedals=True)
    assert ride.tick == 7 * 30
    called = [each for each in road.events if isinstance(each, IntervalNears | IntervalBegan | Remarked)]
    player = road.player
    assert called == [*(IntervalNears(player, n) for n in (3, 2, 1)), IntervalBegan(player), Remarked(player, "Smile")]


def test_the_zone_earns_more_and_other_riding_still_earns(content):
    earned = []
    for effort in (0.7, 0.5, 0.9):
        ride = start(game := ring_road(content), even("warm_up", 300, 0.7))
        game.ride(16, effort, brake=True, pedals=True)
        ride.purse += 0.55
        game.run(1)
        earned.append((game.stock.total(), ride.purse > 0.6))
    assert earned == [(3, False), (0, True), (0, True)]


def test_by_hand_bursts_keep_a_hard_zone_and_neither_cruising_nor_holding_sprint_does(content):
    def share(ride_it):
        ride = start(game := ring_road(content), even("climb", 300, 1.0), pedals=False)
        ride_it(game)
        return ride.tally.zone_ticks[0] / ride.tick

    assert share(lambda game: follow(game, Follower(None), 25)) > 0.95
    assert share(lambda game: game.ride(3)) == 0
    assert share(lambda game: game.ride(25, steer=0.5, sprint=True)) < 0.85


def test_a_rider_who_goes_their_own_way_gets_a_way_from_there(road):
    ride = start(road, even("steady", 300, 0.7))
    road.stand(-70, -110)
    road.run(6)
    assert math.dist(leg(road).way[0], (-70, -110)) < 10
    assert math.dist(ride.course[-1, :2], (0, 0)) < 2


def test_a_chase_is_after_a_mount_and_a_catch_lengthens_the_loop(road):
    horse = road.spawn("horse", (0, 30))
    ride = start(road, even("chase", 60, 1.4), even("recover", 200, 0.5), even("cool_down", 60, 0.5))
    before = len(ride.course)
    follow(road, Follower(120), 2)
    assert leg(road).target == horse
    follow(road, Follower(120), 55)
    assert ride.tally.catches == 1
    assert len(ride.course) > 1.2 * before


def test_after_a_mount_gets_away_the_next_chase_is_for_a_gate(road):
    horse = road.spawn("horse", (0, 60))
    ride = start(road, even("chase", 4, 1.4), even("recover", 18, 0.5), even("chase", 30, 1.4), even("free", 200, 0.5))
    road.ride(3, 0.5, brake=True, pedals=True)
    assert ride.quarry == horse
    road.run(23)
    assert leg(road).title.text == "leg_dash"


def test_it_ends_early_at_the_village_it_began_near_and_leaves_nothing_behind(road):
    road.found((-30, 0))
    ride = start(road, even("steady", 300, 0.7))
    road.run(1)
    assert math.dist(ride.course[-1, :2], (-30, 0)) < 12
    assert road.world.count(Collectible)
    assert road.do(StartWorkout, "Again", ride.intervals) == "ride_under_way"
    road.do(EndWorkout)
    assert road.seen(WorkoutFinished)
    assert not road.world.count(Collectible)
    assert not road.world.count(TodaysRide)


def test_it_needs_trails_and_sound_intervals(game, road):
    assert game.do(StartWorkout, "Test", (even("steady", 60, 0.7),)) == "no_trails"
    for intervals in ((), (even("steady", 0, 0.7),), (even("steady", 60, math.nan),)):
        assert road.do(StartWorkout, "Test", intervals) == "cannot"


def test_reloading_changes_nothing_even_while_a_course_is_being_drafted(content):
    games = steady, reloaded = ring_road(content), ring_road(content)
    for game in games:
        game.step(StartWorkout(game.player, "Test", (even("steady", 900, 0.7),)), Ride(game.player, 0.9, pedals=True))
    assert steady.world.get(steady.player, TodaysRide).draft
    for _ in range(70):
        reloaded.reload()
        for game in games:
            game.step()
    assert steady.world.get(steady.player, TodaysRide).laid
    assert reloaded.digest == steady.digest


def test_a_find_that_is_built_on_is_taken_up(road):
    ride = start(road, even("steady", 300, 0.7))
    road.run(3)
    find = next(iter(ride.laid))
    road.put("cabin", place_of(road.world, find))
    road.run(1)
    assert not road.world.exists(find)
