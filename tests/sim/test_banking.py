import pytest

from ecs_village.sim.banking import BankEffort, banked
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.riding.rider import Ride
from tests.sandbox import Sandbox


def seconds_to_fell(content, bank):
    game = Sandbox.flat(content, scenery=[("pine", 0, 2)])
    if bank:
        game.do(BankEffort, bank)
    game.step(game.prompt.command, Ride(game.player, 0.75))
    return game.until(Harvested), banked(game.world, game.player)


def test_the_bank_speeds_up_the_next_harvest_and_keeps_what_is_left(content):
    (plain, _), (boosted, left) = seconds_to_fell(content, 0), seconds_to_fell(content, 60)
    assert boosted < plain * 0.55
    assert left == pytest.approx(60 - 2 * boosted, abs=0.2)


@pytest.mark.parametrize("bank", [4, 1000])
def test_the_bank_takes_up_to_half_off_the_next_building(game, bank):
    game.found()
    game.place("cabin", (10, 0))
    plain = game.until(BuildingFinished)
    game.do(BankEffort, bank)
    game.place("cabin", (0, 12))
    saved = min(bank, plain / 2)
    assert game.until(BuildingFinished) == pytest.approx(plain - saved, abs=0.1)
    assert banked(game.world, game.player) == pytest.approx(bank - saved, abs=0.1)


@pytest.mark.parametrize("seconds", [-1.0, float("nan"), float("inf")])
def test_only_real_effort_is_banked(game, seconds):
    assert game.do(BankEffort, seconds) == "cannot"
