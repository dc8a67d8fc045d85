"""Each row of the mount's rule table."""

import math

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Walk, place_of
from ecs_village.sim.minds.thinking import ChangedMind, Thinking
from ecs_village.sim.mounts.catching import Dismount
from ecs_village.sim.mounts.luring import lure
from ecs_village.sim.mounts.mount import ChaseBegan, quarry_of
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.plans.running import Running
from ecs_village.sim.posing import Pose
from ecs_village.sim.trailways import lay_trails
from tests.chasing import gap, mount_up
from tests.sandbox import Sandbox


def state(game, mount):
    return game.world.get(mount, Thinking).state


def test_left_alone_it_walks_to_random_places_and_grazes_between(content):
    game = Sandbox.flat(content)
    horse, goals, clips = game.spawn("horse", (0, 45)), set(), set()
    for _ in range(90):
        game.run(1)
        goals.update(walk.points[-1] for walk in [game.world.find(horse, Walk)] if walk)
        clips.update(pose.clip for pose in [game.world.find(horse, Pose)] if pose)
    assert len(goals) >= 3
    assert all(math.dist(goal, (0, 45)) <= 22 for goal in goals)
    assert clips == {"base:graze"}
    assert not game.seen(ChangedMind)


def test_it_runs_directly_away_from_a_player_and_wanders_again_once_safe(content):
    game = Sandbox.flat(content)
    horse = game.spawn("horse", (6, 8))
    game.until(ChaseBegan, 2)
    game.run(2)
    x, z = place_of(game.world, horse)
    assert (state(game, horse), quarry_of(game.world, game.player)) == ("fleeing", horse)
    assert gap(game, horse) > 22
    assert math.atan2(x, z) == pytest.approx(math.atan2(6, 8), abs=0.1)
    game.until(ChangedMind, 5)
    assert (state(game, horse), quarry_of(game.world, game.player)) == ("wandering", None)
    assert 36 < gap(game, horse) < 41


def test_it_does_not_mind_villagers(content):
    game = Sandbox.flat(content)
    horse = game.spawn("horse", (0, 40))
    game.settle(1, at=(2, 40))
    game.run(3)
    assert state(game, horse) == "wandering"


def test_it_wanders_again_if_its_chaser_is_gone(content):
    game = Sandbox.flat(content)
    other, horse = game.spawn("rider", (0, 30)), game.spawn("horse", (0, 25))
    game.until(ChaseBegan, 2)
    game.world.delete(other)
    game.run(0.5)
    assert game.seen(ChangedMind)[1] == ChangedMind(horse, "wandering")


def test_it_stands_when_caught_and_bolts_when_let_go(content):
    game = Sandbox.flat(content)
    horse = mount_up(game)
    game.run(5)
    assert (state(game, horse), place_of(game.world, horse)) == ("caught", (0, 0))
    assert not game.world.has(horse, Running)
    game.do(Dismount)
    game.run(2)
    assert state(game, horse) == "fleeing"
    assert gap(game, horse) > 12


def test_it_flees_round_buildings_trees_and_villagers(content):
    game = Sandbox.flat(content, scenery=[("oak", x, 24) for x in range(-12, 13, 3)])
    game.put("cabin", (0, 15))
    standing = [game.spawn("rider", (x, 9.5)) for x in (-2, 0, 2)]
    horse = game.spawn("horse", (0, 4))
    for _ in range(240):
        game.step()
        place = place_of(game.world, horse)
        assert room_at(game.world, game.area, *place, 1) > 0.5
        assert min(math.dist(place, place_of(game.world, each)) for each in standing) > 0.9
    assert gap(game, horse) > 30


def test_lured_it_comes_by_the_trail_on_its_own_feet_and_later_goes_home(content):
    game = Sandbox.flat(content)
    lay_trails(game.world, game.area, (np.array([(x, 60) for x in range(-100, 100, 2)], np.float32),))
    game.spawn("horse", (-110, -110))
    horse = game.spawn("horse", (-70, 70))
    assert lure(game.world, game.area, (70, 60), stay_s=35) == horse
    places = [place_of(game.world, horse)]
    for _ in range(34):
        game.run(1)
        places.append(place_of(game.world, horse))
    assert max(map(math.dist, places, places[1:])) < 6.5
    assert math.dist(places[-1], (70, 60)) < 22
    assert [event.state for event in game.seen(ChangedMind)] == ["returning", "wandering"]
    game.run(36)
    assert math.dist(place_of(game.world, horse), (-70, 70)) < 22
    assert not problems(game.world)


def test_on_its_way_back_it_still_runs_from_a_player(content):
    game = Sandbox.flat(content)
    game.spawn("horse", (0, 30))
    lure(game.world, game.area, (0, -40))
    game.until(ChaseBegan, 10)
    assert [event.state for event in game.seen(ChangedMind)] == ["returning", "fleeing"]
