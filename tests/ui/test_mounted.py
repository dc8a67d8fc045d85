import math

import numpy as np

from ecs_village.bike.resistance import road_under
from ecs_village.sim.bodies import place_of
from ecs_village.sim.mounts.mount import is_mounted, quarry_of
from tests.chasing import mount_up, winded
from tests.sandbox import Sandbox


def test_one_button_catches_and_dismounts_and_the_prompt_and_menu_say_what_cannot_be_done(sit, content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 5.5)])
    seat = sit(game)
    winded(game, at=(0, 3))
    seat.wait(0.1)
    assert "Catch the horse" in seat.texts
    seat.keys("e")
    seat.wait(0.2)
    assert {"Dismount", "Dismount first to build, gather or fight"} <= set(seat.texts)
    assert "base:mount_caught" in [shot.sound for shot in seat.heard]
    seat.keys("b")
    assert "dismount first" in seat.said
    seat.keys("escape", "e")
    assert not is_mounted(game.world, game.player)


def test_a_chase_is_offered_but_not_of_the_mount_just_left(sit, game):
    mount = mount_up(game)
    seat = sit(game)
    seat.keys("e")
    seat.wait(1)
    assert quarry_of(game.world, game.player) == mount
    assert "sprint to tire it" not in seat.said
    game.run(15)
    x, z = place_of(game.world, mount)
    game.stand(x, z - 8)
    seat.wait(0.7)
    assert "Horse: sprint to tire it" in seat.texts


def test_the_rider_is_drawn_in_the_saddle_at_a_gallop_with_hoofbeats(sit, game):
    mount_up(game)
    seat = sit(game)
    seat.hold("w", 2)
    seat.app.controls.press("key:w")
    heights = []
    for _ in range(15):
        seat.frame()
        scene = seat.picture.scene
        (horse,), (rider,) = (
            np.concatenate([batch.instances for batch in scene.moving if batch.model == model])
            for model in ("base:saddled_horse", "base:rider")
        )
        saddle = horse["position"] + scene.bones[int(horse["pose"])] @ (0, 1.49, 0.05, 1)
        hips = rider["position"] + scene.bones[int(rider["pose"])] @ (0, 0.85, 0, 1)
        assert math.dist(saddle, hips) < 0.3
        heights.append(hips[1])
    assert np.ptp(heights) > 0.08
    assert "base:hoofbeat" in [shot.sound for shot in seat.heard]


def test_a_trainer_feels_the_same_hill_from_the_saddle(content):
    game = Sandbox.flat(content, height=lambda x, z: 30 + 0.1 * z)
    on_foot = road_under(game.world, game.player)
    mount_up(game)
    assert road_under(game.world, game.player) == on_foot
    assert on_foot.grade > 0.09
