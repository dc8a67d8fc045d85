from statistics import mean, median

import pytest

from ecs_village.bike.demo import DEMO, DemoBus
from ecs_village.bike.devices import Load


def ride(seconds, load=None, seed=0, dt=1.0):
    rider = DemoBus(seed).open(DEMO)
    rider.set_load(load)
    return [reading for _ in range(round(seconds / dt)) for reading in rider.readings(dt)]


def test_a_ride_depends_on_its_seed_and_not_on_its_frames():
    assert ride(30) == ride(30, dt=1 / 32) != ride(30, seed=1)


@pytest.mark.parametrize("seed", range(3))
def test_the_rider_starts_at_once_sprints_and_later_rests(seed):
    assert all(each.power_w > 50 and 60 < each.cadence_rpm < 120 for each in ride(180, seed=seed))
    readings = ride(600, seed=seed)
    watts = [each.power_w for each in readings]
    assert 90 < median(watts) < 112 and max(watts) > 180
    assert 0.01 < watts.count(0) / len(watts) < 0.08
    assert readings[0].hr_bpm < readings[40].hr_bpm < readings[180].hr_bpm < 150


def test_the_rider_answers_the_load():
    def watts(load):
        return mean(each.power_w for each in ride(40, load)[40:])

    assert watts(Load(-0.03)) < watts(None) < watts(Load(0.05)) - 20
    assert watts(Load(watts=160)) == pytest.approx(160, abs=3)
