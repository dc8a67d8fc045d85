import runpy
from pathlib import Path
from statistics import mean

import pytest

BENCH = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "bench_duels.py"))
duel, STYLES = BENCH["duel"], BENCH["STYLES"]


def test_reading_wind_ups_beats_a_wolf_for_less_than_half_the_health_of_mashing(content):
    reader, masher = (
        [duel(content, "wolf", STYLES[style], seed) for seed in range(6)] for style in ("reader", "masher")
    )
    assert all(each.won for each in reader)
    assert mean(each.lost_points for each in reader) < mean(each.lost_points for each in masher) / 2
    assert any(each.errors for each in reader)


@pytest.mark.parametrize("enemy", ["shieldcap", "cave_troll", "spitter", "guardian", "slug"])
def test_the_bot_beats_every_enemy(content, enemy):
    assert duel(content, enemy, STYLES["reader"], 1).won


def test_in_peace_it_shoos(content):
    result = duel(content, "guardian", STYLES["reader"], 1, difficulty="peaceful")
    assert result.won
    assert not result.lost_points
