import math
import random
from datetime import UTC, datetime

import pytest

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.journal import Journal
from ecs_village.bike.rides.lines import read_ride


@pytest.fixture
def journal():
    return Journal.in_memory(Cyclist(max_hr_bpm=200), [], False, datetime(2026, 3, 4, tzinfo=UTC))


def test_a_second_is_averaged_by_time_however_the_frames_fall(journal):
    journal.record(0.75, Live(100, effort=1), 3, 0, resting=False)
    journal.record(1.25, Live(200, hr_bpm=140, effort=2), 10, 0, resting=False)
    found = [(each.at_s, each.power_w, each.hr_bpm, each.cadence_rpm, each.distance_m) for each in journal.samples]
    assert found == [(1, 125, 140, None, 5), (2, 200, 140, None, 13)]


def test_uneven_frames_make_no_false_rests(journal):
    luck = random.Random(1)
    while journal.ride_s < 200:
        journal.record(luck.uniform(0, 0.9), Live(100), 0, 0, resting=False)
    assert [each.at_s for each in journal.samples] == list(range(1, 201))


def test_the_clock_stands_still_for_a_rest_and_for_a_sleeping_computer(journal):
    journal.record(2, Live(100), 10, 0, resting=False)
    journal.record(30, Live(0), 4, 0, resting=True)
    assert (journal.ride_s, journal.distance_m, journal.ride().totals.mean_w) == (2, 10, 100)
    journal.record(3600, Live(100), 0, 0, resting=False)
    assert (journal.ride_s, journal.samples[-1].at_s) == (7, 3632)


def test_totals(journal):
    for watts, beats, height_m in [(50, 100, 10), (100, 130, 12), (150, 190, 11), (300, None, None), (0, None, 90)]:
        journal.record(1, Live(watts, hr_bpm=beats, effort=watts / 150), 6, height_m, resting=False)
    totals = journal.ride().totals
    assert (totals.mean_w, totals.best_w, totals.work_kj, totals.estimated) == (120, 300, 0.6, False)
    assert (totals.distance_m, totals.climb_m, totals.mean_hr_bpm) == (30, 2, 140)
    assert (totals.effort_zones_s, totals.heart_zones_s) == ((2, 1, 0, 1, 1), (1, 1, 0, 0, 1))
    journal.record(1, Live(estimated_w=120), 0, 400, resting=False)
    assert (journal.ride().totals.estimated, journal.ride().totals.climb_m) == (True, 2)


def test_numbers_that_are_not_numbers_never_reach_the_file(journal):
    journal.record(1, Live(math.nan, math.inf, -3, effort=math.nan), math.nan, math.inf, resting=False)
    assert read_ride(b"".join(journal.lines), None).samples == [(1, None, None, 0, None, 0, None, 0, None)]
