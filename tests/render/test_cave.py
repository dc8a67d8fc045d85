"""Two rooms side by side, with 4 m of rock between them at x = 0. The east one has a pool at its north end."""

from dataclasses import replace

import numpy as np
import pytest

from ecs_village.art.vault import Vault
from ecs_village.view.frame import Below
from ecs_village.view.underground import CAVE_AIR

pytestmark = pytest.mark.gl


@pytest.fixture
def shoot(stage):
    z, x = np.indices((65, 65)) - 32.0
    rock = (abs(x) < 2) | (np.maximum(abs(x), abs(z)) > 24)
    heights = np.where(rock, 11, np.where((x > 2) & (z < -8), -2, 1)).astype(np.float32)
    clearance = np.where(heights == 1, 16, -16).astype(np.int8)
    terrain = replace(stage.land(ground="sand"), cell_m=1.0, heights=heights, clearance=clearance)
    vault = Vault(terrain, 10.0)

    def shoot(eye=(12, 4, 14), target=(8, 1, 0), rider=(-20, 1, 20), flickers=True, **scene):
        below = Below(vault, (), rider, flickers)
        return stage.shoot(eye, target, terrain=terrain, below=below, weather=CAVE_AIR, **scene)

    return shoot


def test_a_cave_is_the_same_at_every_hour_and_has_a_roof(shoot):
    noon, night = (shoot(target=(12, 12, 6), hour=hour) for hour in (12, 0))
    assert (noon.pixels == night.pixels).all()
    assert noon.pixels.mean() < 90
    assert noon.pixels.std(axis=(0, 1)).min() > 2


def test_a_lamp_lights_its_own_room_and_not_the_next_until_it_is_taken_away(stage, shoot):
    dark = shoot()
    here, beyond = (shoot(fixed=(stage.batch("lantern", (x, 1, -3)),)) for x in (4, -2.6))
    assert here.brightness(5, 1, 0) > dark.brightness(5, 1, 0) + 50
    assert beyond.brightness(3.5, 1, 0) < dark.brightness(3.5, 1, 0) + 3
    assert abs(shoot().pixels - dark.pixels).max() <= 1


def test_there_is_light_round_the_rider(shoot):
    assert shoot(rider=(8, 1, 2)).brightness(8, 1, 0) > shoot().brightness(8, 1, 0) + 30


def test_a_pool_mirrors_the_lit_wall_behind_it(stage, shoot):
    view = {"eye": (12, 3, -4), "target": (12, 0, -16)}
    lit, dark = shoot(**view, fixed=(stage.batch("lantern", (12, 2, -25)),)), shoot(**view)
    assert lit.color(13.5, 0, -14)[0] > dark.color(13.5, 0, -14)[0] + 20


def test_a_fade_ends_in_black_and_the_valley_comes_back_as_it_was(stage, shoot):
    before, valley = stage.shoot(), stage.renderer._scene._areas[False]
    assert shoot(fade=1.0).pixels.max() == 0
    assert (stage.shoot().pixels == before.pixels).all()
    assert stage.renderer._scene._areas == {False: valley}
