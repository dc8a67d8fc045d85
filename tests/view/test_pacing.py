import pytest

from ecs_village.view.pacing import Pacer

COST = {"low": 1, "medium": 6, "high": 12}


def play(pacer, seconds, low_ms, hitch_every=0):
    """A machine that takes `low_ms` for a frame of `low`, on a 60 Hz display. Returns each rung that it came to."""
    rungs, frames = [pacer.rung], 0
    while seconds > 0:
        frames += 1
        dt = max(1 / 60, low_ms / 1000 * COST[pacer.rung.quality] * pacer.rung.resolution**2)
        dt = 0.3 if hitch_every and frames % hitch_every == 0 else dt
        pacer.watch(dt)
        seconds -= dt
        rungs += [pacer.rung] if pacer.rung != rungs[-1] else []
    return [(rung.quality, rung.resolution) for rung in rungs]


def test_a_fast_machine_stays_on_high_through_hitches():
    assert play(Pacer("high"), 120, 1, hitch_every=40) == [("high", 1)]


@pytest.mark.parametrize(
    ("low_ms", "settles_on"), [(2.9, ("high", 0.75)), (6.5, ("medium", 0.7)), (60, ("low", 1)), (120, ("low", 0.7))]
)
def test_a_slower_machine_soon_finds_what_it_can_hold(low_ms, settles_on):
    assert play(Pacer("high"), 16, low_ms)[-1] == settles_on


def test_it_climbs_again_when_there_is_time_to_spare():
    assert play(Pacer("low"), 40, 1)[-1] == ("high", 1)


def test_it_does_not_keep_trying_what_is_too_slow():
    assert len(play(Pacer("high"), 3600, 2.2)) <= 8
