from itertools import pairwise

import pytest

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.resistance import GRADE_PER_S, WATTS_PER_S, Resistance, Road, wanted_load

RIDING = Live(power_w=120, cadence_rpm=85, effort=1)


def test_a_hill_is_halved_by_default_and_a_descent_halved_again():
    assert wanted_load(Road(0.08), Cyclist()).grade == pytest.approx(0.04)
    assert wanted_load(Road(-0.08), Cyclist()).grade == pytest.approx(-0.02)
    assert wanted_load(Road(0.06), Cyclist(difficulty=100)).grade == pytest.approx(0.06)
    assert wanted_load(Road(0.06, surface=0.6), Cyclist(difficulty=0)) == wanted_load(Road(), Cyclist(difficulty=0))


def test_gears_and_soft_ground_are_felt():
    grades = [wanted_load(Road(0.04, gear), Cyclist()).grade for gear in (0.8, 1.0, 1.15)]
    assert grades[0] < grades[1] < grades[2]
    assert wanted_load(Road(surface=0.8), Cyclist()).rolling > wanted_load(Road(surface=1.12), Cyclist()).rolling


def follow(resistance, seconds, road, live=RIDING, watts=None):
    for _ in range(seconds * 10):
        resistance.follow(0.1, road, Cyclist(steepest=6), live, watts)
        yield resistance.load


def test_a_wall_arrives_gradually_and_stops_at_the_cap_even_after_a_release():
    resistance = Resistance()
    for _ in range(2):
        grades = [0, *(load.grade for load in follow(resistance, 8, Road(0.8, 1.15)))]
        assert max(after - before for before, after in pairwise(grades)) <= GRADE_PER_S / 10 + 1e-9
        assert grades[-1] == pytest.approx(0.06)
        resistance.release()


def test_a_held_power_builds_up_and_lets_go_of_a_rider_who_is_stalling():
    resistance = Resistance()
    powers = [load.watts for load in follow(resistance, 10, Road(), watts=200)]
    assert max(after - before for before, after in pairwise(powers)) <= WATTS_PER_S / 10 + 1e-9
    assert powers[0] < 50
    assert powers[-1] == 200
    assert next(follow(resistance, 1, Road(), Live(200, 35, effort=1.6), 200)).watts < 50
