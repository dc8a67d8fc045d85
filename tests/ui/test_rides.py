from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.journal import Journal
from ecs_village.sim.things import Thing
from ecs_village.ui.actions import Action
from ecs_village.ui.charts import round_step, thinned
from ecs_village.ui.rides.history import history_screen
from ecs_village.ui.rides.summary import summary_screen

WEDNESDAY = datetime(2026, 3, 4, 18, 30, tzinfo=UTC)
STEADY = Live(150, 80, hr_bpm=131, effort=0.8)


@pytest.fixture
def seat(sit):
    seat = sit()
    yield seat
    seat.app.logbook.close()


def pedal(journal, seconds=100, live=STEADY):
    for second in range(seconds):
        journal.record(1, live, 12, second / 4, resting=False)
    return journal


def unfiled(**how):
    return pedal(Journal.in_memory(Cyclist(name="Ada"), [], False, WEDNESDAY), **how)


def show(seat, screen):
    seat.app.ui.open(screen)
    settle(seat)


def settle(seat):
    seat.app.logbook.history().result()
    seat.wait(0.3)


def test_the_summary_tells_the_ride_and_where_its_file_is(seat):
    logbook = seat.app.logbook
    journal = pedal(logbook.begin(Cyclist(name="Ada"), [], simulated=True))
    journal.record(1, replace(STEADY, power_w=352), 0, None, resting=False)
    journal.built("base:cabin")
    journal.gained("base:wood", 12)
    journal.gained("gone:amber", 3)
    ride, closed = logbook.finish(journal), []
    logbook.close()
    show(seat, summary_screen(seat.app.ui, ride, lambda: closed.append(seat.top)))
    assert {"Well ridden, Ada!", "Simulated", "1:41", "1.2", "25", "152", "352", "15", "131"} <= set(seat.texts)
    assert "Cabin 1 built Wood 12 gathered Other things 3 gathered" in seat.said
    assert "3 · Brisk" in seat.texts and ride.fit_path.name in seat.said and "≈" not in seat.said
    seat.keys("right", "down")
    assert {"At 0:01", "150 W", "Time in heart zones"} <= set(seat.texts)
    seat.click("Done")
    assert closed == [seat.app.ui.screens[0]]


def test_estimates_are_marked(seat):
    show(seat, summary_screen(seat.app.ui, unfiled(live=Live(cadence_rpm=70, estimated_w=90, effort=0.7)).ride()))
    assert {"≈90", "≈9", "≈ estimated, not measured", "average rpm"} <= set(seat.texts)
    assert not {"90", "Heart rate", "Simulated"} & set(seat.texts)


@pytest.mark.parametrize("seconds", [0, 1])
def test_the_least_of_rides_and_the_most_of_things_fit_the_page(seat, content, seconds):
    journal = unfiled(seconds=seconds)
    for thing in content.all(Thing):
        journal.built(thing)
    show(seat, summary_screen(seat.app.ui, journal.ride()))
    seat.keys("left")
    assert f"+{len(content.all(Thing)) - seat.texts.count('1 built')} more" in seat.texts
    assert max(label.box.right for label in seat.app.ui.labels) < 1210


def test_the_history_adds_up_weeks_opens_rides_and_reaches_other_riders(seat):
    logbook = seat.app.logbook
    for days_ago, rider, simulated in [
        (0, 2, False),
        (1, 1, True),
        *((ago, 1, False) for ago in (7, 6, 5, 4, 3, 2, 0)),
    ]:
        logbook.now = lambda days_ago=days_ago: WEDNESDAY - timedelta(days=days_ago)
        logbook.finish(pedal(logbook.begin(Cyclist(id=rider, name=f"Old name {rider}"), [], simulated), 120))
    logbook.close()
    (logbook.folder / "torn.ride").write_text("{")
    show(seat, history_screen(seat.app.ui))
    assert "This week 2 rides 2.9 km ridden" in seat.said
    assert {"2 min · Simulated", "0:10", "0:04", "Rider"} <= set(seat.texts)
    seat.top.handle(Action.EXTRA)
    seat.keys("down")
    assert "Last week 5 rides 7.2 km ridden" in seat.said
    seat.keys("enter")
    settle(seat)
    assert "Wed 25 Feb 2026 at 18:30" in seat.texts
    seat.keys("escape")
    seat.click("Old name 2")
    assert "This week 1 ride 1.4 km ridden" in seat.said
    seat.click("Skipped")
    assert "torn.ride is damaged" in seat.said


def test_an_empty_history_invites_a_ride(seat):
    show(seat, history_screen(seat.app.ui))
    assert "The road is waiting" in seat.texts


def test_a_thinned_series_keeps_its_means_and_its_gaps():
    np.testing.assert_equal(thinned([1, 3, None, None, None, 8], 3), [2, np.nan, 8])
    assert [round_step(span, 7) for span in (0, 7, 8, 41, 71, 600)] == [1, 1, 2, 10, 20, 100]
