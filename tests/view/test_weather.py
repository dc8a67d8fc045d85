import math

import numpy as np
import pytest

from ecs_village.sim.weather import Conditions, LightningStruck
from ecs_village.view.weather import Flashes, Gusts

HERE, ELSEWHERE = 1, 2
FRAME_S = 1 / 60


def test_the_air_goes_the_way_of_the_wind_and_faster_in_a_gale():
    breeze, gale = (Gusts().blow(Conditions(wind=wind, wind_heading=math.pi / 2), 1.0) for wind in (0.2, 1.0))
    assert gale[0] > 3 * breeze[0] > 0
    assert gale[1] == pytest.approx(0)


def test_a_change_of_wind_after_an_hour_moves_the_air_no_more_than_a_step():
    gusts = Gusts()
    before = gusts.blow(Conditions(wind=0.1), 3600)
    assert 0 < math.dist(before, gusts.blow(Conditions(wind=1, wind_heading=4), FRAME_S)) < 0.3


def flashes_over(seconds, strikes_at):
    flashes, seen = Flashes(), []
    for frame in range(round(seconds / FRAME_S)):
        flashes.notice([LightningStruck(HERE, 1.0, 300.0)] if strikes_at(frame) else [], HERE)
        lightning = flashes.show(FRAME_S)
        seen.append(lightning.flash if lightning else 0.0)
    return np.array(seen)


def pulses(seen):
    return int(((seen[1:-1] > seen[:-2]) & (seen[1:-1] >= seen[2:])).sum())


def test_a_strike_pulses_twice_and_fades_away():
    seen = flashes_over(3, lambda frame: frame == 5)
    assert pulses(seen) == 2
    assert seen.max() > 0.7
    assert np.diff(seen).min() > -0.05
    assert not seen[100:].any()


def test_however_often_lightning_strikes_the_sky_pulses_less_than_twice_a_second():
    assert 5 < pulses(flashes_over(10, lambda _: True)) < 20


def test_lightning_in_another_area_is_not_seen():
    flashes = Flashes()
    flashes.notice([LightningStruck(ELSEWHERE, 1.0, 300.0)], HERE)
    assert flashes.show(0.1) is None
