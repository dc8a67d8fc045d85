import math
import random

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.riding.rider import Bumped, Jump, Landed, Ride, Shift
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import WADING_DEPTH_M, Terrain
from tests.sandbox import EAST, NORTH, Sandbox


def settled_speed(content, *, effort=0.75, grade=0.0, shift=0, **world):
    game = Sandbox.flat(content, height=lambda x, z: 60 + grade * z, **world)
    game.do(Shift, shift)
    game.ride(6, effort)
    before = game.at.z
    game.run(1)
    return game.at.z - before


def test_a_steady_effort_is_six_metres_a_second_on_the_flat(content):
    assert settled_speed(content) == pytest.approx(6, abs=0.05)


def test_every_bit_of_effort_adds_speed(content):
    speeds = [settled_speed(content, effort=effort) for effort in (0, 0.05, 0.4, 0.75, 0.76, 1.5)]
    assert speeds[0] == 0
    assert all(np.diff(speeds) > 0)


def test_slope_and_surface_change_the_speed(content):
    assert settled_speed(content, grade=0.1) < 5 < 7 < settled_speed(content, grade=-0.1)
    assert settled_speed(content, surface="base:sand") < 5.9 < 6.3 < settled_speed(content, surface="base:trail")


def test_a_high_gear_wins_on_the_flat_and_a_low_one_on_a_climb(content):
    assert settled_speed(content, shift=2) > settled_speed(content, shift=-2)
    assert settled_speed(content, shift=2, grade=0.2) < settled_speed(content, shift=-2, grade=0.2)


def test_the_gears_have_ends(game):
    assert [game.do(Shift, 1) for _ in range(3)] == [None, None, "highest_gear"]
    assert game.do(Shift, -5) == "lowest_gear"


def test_steering_right_turns_to_the_riders_right(game):
    game.stand(0, 0, NORTH)
    game.ride(1, steer=1)
    assert game.at.x > 0.5


def test_the_brake_stops_a_rider_who_is_still_pedalling(game):
    game.ride(4)
    game.ride(0.4, brake=True)
    stopped = game.at.z
    game.run(2)
    assert (game.rider.speed, game.at.z) == (0, stopped)


def test_the_brake_alone_backs_up(game):
    game.ride(2, effort=0, brake=True)
    assert game.at.z < -1


def test_a_sprint_drains_the_meter_and_ends_until_it_has_refilled_some_way(game):
    game.stand(0, -120)
    game.ride(6, sprint=True)
    assert game.rider.speed > 8.5
    assert game.rider.meter == pytest.approx(0.5, abs=0.01)
    game.run(9)
    assert game.rider.winded
    assert game.rider.speed == pytest.approx(6, abs=0.1)
    game.ride(17, effort=0)
    assert game.rider.meter == 1


def test_real_hard_pedalling_needs_no_meter(game):
    game.ride(5, effort=1.6)
    assert (game.rider.meter, game.rider.effort) == (1, 1.6)


def test_a_jump_reaches_its_height_and_cannot_be_doubled(game):
    heights = []
    while not game.seen(Landed):
        game.do(Jump)
        heights.append(game.at.y - 2)
    assert max(heights) == pytest.approx(0.9, abs=0.02)
    assert heights[-1] == 0


def test_nonsense_is_refused_and_so_is_a_command_from_nobody(game):
    assert game.do(Ride, math.nan) == "cannot"
    assert game.step(Ride(999, 1.0)) == "cannot"
    assert game.rider.speed == 0


@pytest.mark.parametrize("name", ["oak", "boulder"])
@pytest.mark.parametrize("offset", [0, 0.01, -0.3])
def test_a_rider_goes_round_a_tree_or_rock_even_when_hitting_it_dead_centre(content, name, offset):
    game = Sandbox.flat(content, scenery=[(name, offset, 10)])
    game.do(Ride, 0.75)
    for _ in range(150):
        game.step()
        assert room_at(game.world, game.area, game.at.x, game.at.z, 1) > 0.399
    assert game.at.z > 15
    assert game.seen(Bumped)


def test_nobody_is_fast_enough_to_pass_through_a_fence(game):
    for x in range(-60, 61, 4):
        game.put("fence", (x, 40))
    game.do(Shift, 2)
    game.do(Ride, 3.0)
    for _ in range(150):
        game.do(Jump) if game.at.z > 33 else game.step()
        assert game.at.z < 40
    assert game.at.z > 38


def test_a_wall_turns_a_rider_along_it_and_they_get_past(game):
    game.put("farmhouse", (0, 15))
    game.ride(8)
    assert math.hypot(game.at.x, game.at.z - 15) > 15


def test_a_rider_can_wade_but_not_go_into_deep_water(content):
    game = Sandbox.flat(content, height=lambda x, z: 2 - 0.15 * x)
    game.stand(0, 0, EAST)
    game.do(Ride, 2.0)
    depths = []
    for _ in range(300):
        game.step()
        depths.append(-game.at.y)
    assert 0.3 < max(depths) < WADING_DEPTH_M + 0.15
    assert abs(game.at.z) > 15


def test_wild_riding_through_a_crowded_wood_never_enters_anything_or_sticks(content):
    luck = random.Random(3)
    grid = [(x, z) for x in range(-28, 29, 4) for z in range(-28, 29, 4) if max(abs(x), abs(z)) > 8]
    wood = [(luck.choice(["pine", "rock"]), x + luck.uniform(-0.3, 0.3), z + luck.uniform(-0.3, 0.3)) for x, z in grid]
    game = Sandbox.flat(content, scenery=wood, size_m=72)
    game.put("cabin", (4, 5), 0.4)
    game.put("fence", (-0.5, 5), 0.2)
    for _ in range(60):
        before = game.rider.distance_m
        game.do(Ride, luck.uniform(0.75, 3), luck.choice([-1, -0.3, 0.3, 1]))
        for _ in range(90):
            game.step()
            assert room_at(game.world, game.area, game.at.x, game.at.z, 1) > 0.399
        assert game.rider.distance_m - before > 0.5


def test_every_bridge_of_a_real_valley_can_be_ridden_over_dry(content):
    game = Sandbox(begin(content, prepare(content, "base:new", 7)))
    decks = game.world.get(game.area, Terrain).decks
    assert len(decks) >= 2
    for deck in decks:
        shape = deck.shape
        game.stand(shape.x - 18 * math.sin(shape.heading), shape.z - 18 * math.cos(shape.heading), shape.heading)
        game.do(Ride, 0.75)
        for _ in range(260):
            game.step()
            assert game.at.y > 0.3
        assert shape.local(game.at.x, game.at.z)[1] > 16
    assert problems(game.world) == []
