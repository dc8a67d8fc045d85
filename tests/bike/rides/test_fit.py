from datetime import UTC, datetime, timedelta, timezone

import fitdecode
import pytest

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.fit import write_fit
from ecs_village.bike.rides.journal import Journal

STARTED = datetime(2026, 3, 4, 18, 30, tzinfo=timezone(timedelta(hours=2)))


@pytest.fixture
def export(tmp_path):
    """Rides a second of each Live, or rests for a number of seconds, and reads the file back."""

    def ride(*seconds, simulated=False):
        journal = Journal.in_memory(Cyclist(), ["Bike"], simulated, STARTED)
        for each in seconds:
            resting = not isinstance(each, Live)
            journal.record(each if resting else 1, Live() if resting else each, 5.0, 30.0, resting=resting)
        write_fit(journal.ride(), tmp_path / "ride.fit")
        strictly = {"check_crc": fitdecode.CrcCheck.RAISE, "error_handling": fitdecode.ErrorHandling.RAISE}
        with fitdecode.FitReader(tmp_path / "ride.fit", **strictly) as reader:
            frames = [frame for frame in reader if isinstance(frame, fitdecode.FitDataMessage)]
        return [(frame.name, {field.name: field.value for field in frame.fields}) for frame in frames]

    return ride


def named(messages, name):
    return [fields for each, fields in messages if each == name]


def test_the_values_that_were_sent_are_found(export):
    sent = [(100 + 7 * second, 80 + second, 18.0 + 1.8 * second, 120 + second) for second in range(21)]
    messages = export(*(Live(*values, effort=1) for values in sent))
    assert [name for name, _ in messages] == [
        "file_id",
        "event",
        *["record"] * 21,
        "event",
        "lap",
        "session",
        "activity",
    ]
    records = named(messages, "record")
    assert [(r["power"], r["cadence"], pytest.approx(r["speed"] * 3.6), r["heart_rate"]) for r in records] == sent
    assert [r["timestamp"] for r in records] == [STARTED + timedelta(seconds=second + 1) for second in range(21)]
    assert records[-1]["distance"] == 210
    assert messages[0][1].items() >= {"type": "activity", "manufacturer": "development"}.items()
    expected = {"avg_power": 170, "max_power": 240, "avg_heart_rate": 130, "max_heart_rate": 140, "avg_cadence": 90}
    expected |= {"max_cadence": 100, "avg_speed": 10, "max_speed": 15, "total_distance": 210, "total_work": 3570}
    expected |= {"sport": "cycling", "sub_sport": "virtual_activity", "total_timer_time": 21, "start_time": STARTED}
    for name in ("lap", "session"):
        assert {key: named(messages, name)[0][key] for key in expected} == expected
    assert messages[-1][1]["local_timestamp"] == datetime(2026, 3, 4, 18, 30, 21, tzinfo=UTC)


def test_the_timer_stops_for_a_rest(export):
    messages = export(*[Live(150, effort=1)] * 3, 60, *[Live(90, effort=1)] * 2, 500)
    events = [(each["event_type"], (each["timestamp"] - STARTED).seconds) for each in named(messages, "event")]
    assert events == [("start", 0), ("stop_all", 3), ("start", 63), ("stop_all", 65)]
    session = named(messages, "session")[0]
    assert (session["total_timer_time"], session["total_elapsed_time"]) == (5, 65)


def test_estimates_and_the_valley_stay_out(export):
    messages = export(*[Live(cadence_rpm=70, estimated_w=99, effort=0.8)] * 3)
    assert [set(record) for record in named(messages, "record")] == [{"timestamp", "cadence"}] * 3
    assert not {"avg_power", "total_work", "total_distance", "total_ascent"} & set(named(messages, "session")[0])


def test_a_strap_may_come_and_go_and_a_wild_value_stays_a_value(export):
    records = named(export(Live(100), Live(1e6, hr_bpm=300), Live(0)), "record")
    assert [(each["power"], each.get("heart_rate")) for each in records] == [(100, None), (65534, 254), (0, None)]


def test_a_ride_with_no_samples_is_still_a_whole_file(export):
    assert [name for name, _ in export()] == ["file_id", "event", "event", "lap", "session", "activity"]


@pytest.mark.parametrize("simulated", [True, False])
def test_a_simulated_ride_says_so(export, simulated):
    assert ("simulated" in export(Live(100), simulated=simulated)[0][1]["product_name"]) == simulated
