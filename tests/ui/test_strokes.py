"""Pedalling that gets a rider nowhere is banked, and they are told what is wrong."""

import math

import pytest

from ecs_village.sim.banking import banked
from ecs_village.sim.bodies import place_of
from ecs_village.sim.fighting.fighter import change_stamina
from ecs_village.sim.health import Fallen, damage
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.riding.rider import Footwork
from ecs_village.sim.strokes import is_stuck
from ecs_village.ui import coaching
from tests.fake_bike import on_a_bike
from tests.sandbox import Sandbox

STEADY_W = 90


def bank(game):
    return banked(game.world, game.player)


def test_riding_freely_banks_nothing_even_past_a_tree(sit, content):
    game = Sandbox.flat(content, scenery=[("oak", 0.2, 4)])
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    seat.wait(3)
    assert (bank(game), game.at.z > 8) == (0, True)
    assert "No way through" not in seat.said


def test_a_rider_who_is_wedged_banks_every_stroke_and_is_told_how_to_get_out(sit, content):
    game = Sandbox.flat(content, scenery=[("oak", -0.6, 2), ("oak", 0.6, 2)])
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    seat.wait(1.5)
    before = bank(game)
    seat.wait(2)
    assert bank(game) - before == pytest.approx(2, abs=0.1)
    assert "No way through" in seat.said
    seat.hold("d", 1.2)
    seat.wait(1)
    assert abs(game.at.x) > 2 or game.at.z < -1


def test_following_trails_frees_a_wedged_rider_with_no_hand(sit, content):
    game = Sandbox.flat(content, scenery=[("oak", -0.6, 2), ("oak", 0.6, 2)])
    game.ride(2)
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    assert is_stuck(game.world, game.player)
    seat.app.change_settings(seat.app.settings.model_copy(update={"follow_trail": True}))
    seat.wait(4)
    assert math.dist((game.at.x, game.at.z), (0, 2)) > 6


def test_pedalling_while_knocked_out_is_banked(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    damage(game.world, game.player, 1000, game.player)
    seat.wait(1.5)
    assert game.world.has(game.player, Fallen)
    assert bank(game) == pytest.approx(1.5, abs=0.15)


def test_in_a_fight_the_pedals_fill_stamina_first_and_then_the_bank(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    game.spawn("wolf", (0, 11))
    seat.wait(0.4)
    change_stamina(game.world, game.player, -60)
    seat.keys("r")
    seat.wait(0.3)
    assert (game.world.has(game.player, Footwork), bank(game)) == (True, 0)
    assert not any(text.startswith("Gear") for text in seat.texts)
    for _ in range(15):
        change_stamina(game.world, game.player, 1000)
        seat.frame()
    assert bank(game) == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("calibrated", [False, True])
def test_a_rider_too_weak_for_a_chase_is_told_the_watts_and_about_calibrating(sit, game, monkeypatch, calibrated):
    monkeypatch.setattr(coaching, "_OUTRUN_S", 1.0)
    seat, bike = on_a_bike(sit, game, power_w=STEADY_W)
    seat.app.bikes.change(seat.app.bikes.household.with_cyclist(calibrated=calibrated))
    game.spawn("horse", (0, 10))
    seat.wait(2.2)
    assert "Horse: push 110 W to tire it" in seat.texts
    assert ("calibrate under Bike" in seat.said) != calibrated
    bike.pedal(power_w=110)
    seat.wait(0.3)
    assert "Horse: it is tiring!" in seat.texts


def test_a_mount_that_bolts_from_a_passer_by_does_not_take_the_prompt(sit, content):
    game = Sandbox.flat(content, scenery=[("oak", 0.9, 7)])
    horse = game.spawn("horse", (-7, -2))
    seat, _ = on_a_bike(sit, game, power_w=140)
    said = set()
    for _ in range(40):
        seat.frame()
        said.update(seat.texts)
    assert place_of(game.world, horse)[0] < -10
    assert "Chop oak" in said
    assert not any(text.startswith("Horse") for text in said)


def test_the_tracker_makes_way_for_a_duel(sit, game):
    game.world.add(game.player, Learning())
    seat = sit(game)
    game.spawn("wolf", (0, 11))
    seat.wait(0.4)
    assert "Set off" in seat.texts
    seat.keys("r")
    assert "Set off" not in seat.texts


def test_the_banks_chip_is_clear_of_a_dialog(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=STEADY_W)
    seat.keys("b")
    seat.wait(1.2)
    chip, stock = seat.label("Banked 0:01").box, seat.label("0").box
    assert chip.bottom < seat.label("Build").box.y - 25
    assert chip.x > stock.right + 200
