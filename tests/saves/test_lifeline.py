import pytest

from ecs_village.core.ticks import ticks
from ecs_village.saves import lifeline as lifelines
from ecs_village.saves.lifeline import Lifeline
from ecs_village.saves.replay import read_replay
from ecs_village.saves.savefile import capture
from ecs_village.saves.snapshot import restore
from ecs_village.sim.banking import BankEffort, banked
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.things import Position
from ecs_village.sim.weather import WeatherSystem
from tests.busy_world import PACK, busy_world, commands


def play_until_it_fails(game, monkeypatch, fails, script):
    """The fault is in a system, so it comes without being asked for."""
    process, lifeline = WeatherSystem.process, Lifeline(game.game, capture(game.world, "ab"))

    def faulty(self, world):
        assert not fails(world)
        process(self, world)

    monkeypatch.setattr(WeatherSystem, "process", faulty)
    with pytest.raises(AssertionError):
        while True:
            lifeline.note(asked := list(script(game.world)))
            game.step(*asked)
    return lifeline


def test_a_busy_world_is_made_again_to_the_last_whole_tick_across_snapshots(with_pack, monkeypatch, tmp_path):
    monkeypatch.setattr(lifelines, "_SHORTEST_LEG", 40)
    monkeypatch.setattr(lifelines, "_LONGEST_LEG", 40)
    game, digests = busy_world(content := with_pack(**PACK).content), []

    def script(world):
        if world.tick == 129:
            digests.append(game.digest)
        return commands(world)

    lifeline = play_until_it_fails(game, monkeypatch, lambda world: world is game.world and world.tick == 130, script)
    salvage = lifeline.salvage()
    assert salvage.save.header.occasion == "emergency"
    assert (salvage.ticks_lost, salvage.plays_on) == (0, True)
    assert [salvage.save.snapshot.digest] == digests

    lifeline.write_replay(tmp_path / "fault.replay", "Boom")
    replay = read_replay(tmp_path / "fault.replay", content)
    assert (replay.game.world.tick, replay.ticks, replay.fault) == (80, 50, "Boom"), "older snapshots are let go"


def test_a_world_that_is_bound_to_fail_again_is_wound_back_with_its_strokes_banked(game, monkeypatch):
    def script(world):
        return {0: [BankEffort(game.player, 2)], 200: [Ride(game.player, 1.0), BankEffort(game.player, 3)]}.get(
            world.tick, []
        )

    lifeline = play_until_it_fails(game, monkeypatch, lambda world: world.get(game.player, Position).z > 5, script)
    salvage = lifeline.salvage([BankEffort(game.player, 4)])
    world = restore(salvage.save.snapshot, game.world.content).world
    assert (salvage.ticks_lost, salvage.plays_on, world.tick) == (ticks(5), True, game.world.tick - 1 - ticks(5))
    assert banked(world, game.player) == 9


def test_when_no_world_plays_on_the_latest_is_kept_for_a_mended_game(game, monkeypatch):
    salvage = play_until_it_fails(game, monkeypatch, lambda world: world.tick == 200, lambda _: ()).salvage()
    assert (salvage.plays_on, restore(salvage.save.snapshot, game.world.content).world.tick) == (False, 199)


def test_a_fault_that_strikes_every_world_keeps_the_last_save_and_the_strokes_since(game, monkeypatch):
    lifeline = Lifeline(game.game, capture(game.world, "ab"))
    for _ in range(20):
        game.step()
    lifeline.offer(capture(game.world, "ab", "named", "Mine"))
    lifeline.note(asked := [BankEffort(game.player, 3)])
    game.step(*asked)
    monkeypatch.setattr(WeatherSystem, "process", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.step()

    salvage = lifeline.salvage([BankEffort(game.player, 4)])
    world, header = restore(salvage.save.snapshot, game.world.content).world, salvage.save.header
    assert (world.tick, salvage.ticks_lost, salvage.plays_on, banked(world, game.player)) == (20, 1, False, 7)
    assert (header.occasion, header.name) == ("emergency", "")
