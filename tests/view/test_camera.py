import math
import random

import numpy as np
import pytest

from ecs_village.core.geometry import wrap_angle
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position, definition
from ecs_village.view.lens import ground_under, pixel_of
from ecs_village.view.render_system import Pointers, RenderSystem
from tests.sandbox import Sandbox


def frames(game, view, count):
    for _ in range(count):
        view.before_tick()
        game.step()
        yield view.scene(1 / 30, 1.0, Pointers()).camera


def test_the_camera_never_enters_ground_water_or_walls(content, shared_assets):
    game = Sandbox.flat(
        content, height=lambda x, z: 2 + 0.7 * np.maximum(x - 14, 0) - 0.3 * np.maximum(z - 14, 0), size_m=64
    )
    spots = {"town_house": (-6, 2), "windmill": (6, -6), "cabin": (-6, -5), "tavern": (5, 8)}
    houses = [game.put(name, at) for name, at in spots.items()]
    view, luck = RenderSystem(shared_assets, game.world, game.player), random.Random(1)
    terrain, closest = game.world.get(game.area, Terrain), math.inf
    for _ in range(90):
        game.do(Ride, 1.0, luck.uniform(-1, 1))
        view.camera.swing(luck.uniform(-3, 3), luck.uniform(-0.3, 0.6))
        view.camera.overhead = (luck.uniform(-9, 9), luck.uniform(-9, 9)) if luck.random() < 0.2 else None
        if math.hypot(game.at.x, game.at.z) > 22:
            game.stand(0, 0, luck.uniform(0, 6))
        for camera in frames(game, view, 25):
            x, y, z = camera.eye
            assert y > max(ground_at(terrain, x, z), 0) + 0.4
            for house in houses:
                at, thing = game.world.get(house, Position), definition(game.world, house)
                if y < at.y + shared_assets.mesh(thing.model).high[1]:
                    closest = min(closest, *(wall.distance(x, z) for wall in thing.solids((at.x, at.z), at.heading)))
    assert 0.25 < closest < 0.6


def test_the_camera_follows_smoothly_and_comes_back_round_after_a_swing(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    view.camera.swing(2.0, 0)
    list(frames(game, view, 90))
    assert view.camera.yaw == pytest.approx(-2.0)
    game.do(Ride, 0.75)
    eyes = np.array([camera.eye for camera in frames(game, view, 120)])
    assert abs(wrap_angle(view.camera.yaw - game.at.heading)) < 0.01
    assert np.linalg.norm(np.diff(eyes, axis=0), axis=1).max() < 1.7


def test_the_picture_lies_between_the_last_two_ticks(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    game.ride(3)
    before = game.at.z
    view.before_tick()
    game.step()
    assert view.scene(0.01, 0.25, Pointers()).camera.target[2] == pytest.approx(before + (game.at.z - before) / 4)


def test_a_pixel_leads_back_to_the_ground_that_it_shows(game, shared_assets):
    camera = RenderSystem(shared_assets, game.world, game.player).scene(0, 1, Pointers()).camera
    pixel = pixel_of(camera, (800, 600), (-3, 2, 9))
    assert pixel[0] > 400  # facing south, west is on the right
    assert ground_under(camera, (800, 600), pixel, game.world.get(game.area, Terrain)) == pytest.approx(
        (-3, 9), abs=0.15
    )
    assert pixel_of(camera, (800, 600), (0, 2, -30)) is None


def test_a_rider_is_left_out_when_a_wall_presses_the_camera_into_their_head(game, shared_assets):
    game.put("cabin", (0, -2.95))
    view = RenderSystem(shared_assets, game.world, game.player)
    assert view.scene(0.1, 1, Pointers()).moving == []
    game.ride(2)
    assert [batch.model for batch in view.scene(2, 1, Pointers()).moving] == ["base:rider"]
