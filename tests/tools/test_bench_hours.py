import pytest

from ecs_village.app.session import Session
from ecs_village.saves.replay import read_replay
from ecs_village.saves.snapshot import take
from ecs_village.sim.riding.rider import Ride
from tests.sandbox import Sandbox
from tools.bench_hours import MOST_RISE, Seated, play, still_rising


@pytest.mark.parametrize(
    ("figures", "rising"),
    [([300, 340, 360, 370, 372, 373, 374, 374], False), ([300, 320, 340, 360, 380, 400, 420, 440], True)],
)
def test_a_steady_leak_does_not_count_as_levelling_off(figures, rising):
    rows = [dict.fromkeys(MOST_RISE, 100) | {"rss_mb": each} for each in figures]
    assert still_rising(rows) == ["rss_mb"] * rising


def test_the_bot_plays_in_the_application_on_the_simulated_bike(loaded, shared_assets, home, tmp_path):
    game = Sandbox.flat(loaded.content, scenery=[("pine", 4, 8), ("boulder", -9, 8)], size_m=128)
    player = Seated(game.game, loaded, shared_assets, home)
    report = play(player, 0.2, tmp_path, samples=2)
    player.app.close()
    assert (report["problems"], player.bot.aim is not None, report["rows"][-1]["ride_lines"] > 5) == ([], True, True)


@pytest.mark.parametrize("asked_for", [False, True])
def test_a_long_recording_is_cut_to_its_last_minutes_unless_it_was_asked_for(
    sit, game, tmp_path, monkeypatch, asked_for
):
    monkeypatch.setattr(Session, "MOST_RECORDED", 40)
    for leg in ("_SHORTEST_LEG", "_LONGEST_LEG"):
        monkeypatch.setattr(f"ecs_village.saves.lifeline.{leg}", 10)
    app = sit().app
    app.replay_path = tmp_path / "mine.replay" if asked_for else app.replay_path
    app.enter(game.game)
    session = app.session
    for tick in range(60):
        session._tick([Ride(game.player, 0.5, tick % 7 / 7)])
    assert session.recorder.count == 60 if asked_for else session.recorder.count <= 40
    app.end_session()
    replay = read_replay(app.replay_path, game.world.content)
    for _ in range(replay.ticks):
        replay.game.step(replay.commands.get(replay.game.world.tick, ()))
    assert take(replay.game.world).digest == game.digest
