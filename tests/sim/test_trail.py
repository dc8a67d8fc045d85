import dataclasses

import numpy as np
import pytest

from ecs_village.sim.riding.rider import Bumped, Ride
from ecs_village.sim.riding.trail import trail_steer
from ecs_village.sim.terrain import Terrain, field_at
from ecs_village.sim.valley.ground import packed
from ecs_village.ui.settings import Settings
from tests.sandbox import Sandbox


def with_trails(content, *lines):
    """Each line gives a trail's x for each z."""
    game = Sandbox.flat(content)
    x, z = np.meshgrid(*[np.arange(-128, 129, 2.0)] * 2)
    along = np.arange(-10, 128, 0.5)
    away = np.min([np.hypot(x[..., None] - line(along), z[..., None] - along).min(axis=2) for line in lines], axis=0)
    game.world.add(game.area, dataclasses.replace(game.world.get(game.area, Terrain), trail=packed(1.6 - away)))
    return game


def hands_off(game, seconds, lean=0.0):
    """How far inside the trail's edge the rider was at each tick."""
    terrain, inside = game.world.get(game.area, Terrain), []
    for _ in range(seconds * 30):
        game.do(Ride, 1.5, trail_steer(game.world, game.player, lean) or 0.0)
        inside.append(field_at(terrain, terrain.trail, game.at.x, game.at.z))
    return inside


def test_it_keeps_to_a_winding_trail_at_a_sprint(content):
    game = with_trails(content, lambda z: 8 * (1 - np.cos(z / 11)))
    assert min(hands_off(game, 10)) > 0
    assert game.at.z > 70


@pytest.mark.parametrize("lean", [-1, 1])
def test_a_lean_takes_that_side_of_a_fork(content, lean):
    game = with_trails(content, lambda z: 0 * z, lambda z: -lean * np.maximum(z - 25, 0) * 0.8)
    hands_off(game, 6, lean)
    assert -lean * game.at.x > 10  # facing south, the right is west
    game.stand(0, 0)
    hands_off(game, 6)
    assert abs(game.at.x) < 2


def test_off_a_trail_it_goes_straight_and_round_trees(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 30), ("oak", 3, 45), ("oak", -3, 45)])
    hands_off(game, 2)
    assert game.at.x == 0
    hands_off(game, 5)
    assert game.at.z > 48
    assert not game.seen(Bumped)


def test_real_steering_wins_at_once(sit, content):
    game = with_trails(content, lambda z: 0 * z)
    seat = sit(game)
    seat.app.change_settings(Settings(follow_trail=True, cruise_control=True))
    game.stand(0, 0, 0.4)
    seat.hold("w", 2)
    assert abs(game.at.x) < 1.6
    seat.hold("d", 0.2)
    assert game.rider.turning == 1


def test_a_tap_before_a_fork_takes_it(sit, content):
    game = with_trails(content, lambda z: 0 * z, lambda z: -np.maximum(z - 25, 0) * 0.8)
    seat = sit(game, size=(0, 0))
    seat.app.change_settings(Settings(follow_trail=True, cruise_control=True))
    seat.hold("w", 2.5)
    seat.hold("d", 0.1)
    seat.wait(5)
    assert game.at.x < -8
