import errno
import os
import subprocess
import sys
import time
from datetime import UTC, date, datetime, timedelta

import fitdecode
import pytest

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides import writing
from ecs_village.bike.rides.history import weeks
from ecs_village.bike.rides.logbook import Logbook

WEDNESDAY = datetime(2026, 3, 4, 18, 30, tzinfo=UTC)

GAME = """
import sys
from pathlib import Path
from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.logbook import Logbook
journal = Logbook(Path(sys.argv[1])).begin(Cyclist(), ["Bike"], False)
journal.built("base:cabin")
for second in range(30):
    journal.record(1, Live(100 + second), 5, 0, resting=False)
input()
"""


@pytest.fixture
def logbook(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "_EVERY_S", 0.01)
    logbook = Logbook(tmp_path / "rides", lambda: WEDNESDAY)
    yield logbook
    logbook.close()


def pedal(logbook, seconds=20, *, journal=None, simulated=False, **cyclist):
    journal = journal or logbook.begin(Cyclist(**cyclist), ["Bike"], simulated)
    for _ in range(seconds):
        journal.record(1, Live(150, 80, effort=1), 5, 0, resting=False)
    return journal


def until(true):
    for _ in range(3000):
        if found := true():
            return found
        time.sleep(0.01)
    pytest.fail("it never happened")


def powers(path):
    with fitdecode.FitReader(path, check_crc=fitdecode.CrcCheck.RAISE) as reader:
        records = (each for each in reader if isinstance(each, fitdecode.FitDataMessage) and each.name == "record")
        return [record.get_value("power") for record in records]


def test_a_ride_comes_back_as_it_was_ridden(logbook):
    journal = pedal(logbook, id=4, name="../Zoë: 2")
    for index in range(900):
        journal.gained(f"pack:good_{index}", 2)
    journal.built("base:cabin")
    journal.banked(2.5)
    ride = logbook.finish(journal)
    logbook.close()
    later = Logbook(logbook.folder)
    (listed,) = later.history().result().of(4)
    again = later.read(listed).result()
    assert (again.heading, tuple(again.samples), again.totals) == (ride.heading, ride.samples, ride.totals)
    assert (listed.totals.built, listed.totals.banked_s) == ({"base:cabin": 1}, 2.5)
    assert ride.fit_path.name.startswith("2026-03-04-1830-Zoë-2-")
    assert powers(logbook.folder / ride.fit_path.name) == [150] * 20


def test_a_few_seconds_leave_nothing(logbook):
    journal = pedal(logbook, 4)
    until(journal.path.exists)
    assert logbook.finish(journal) is None
    logbook.close()
    assert list(logbook.folder.iterdir()) == []


def test_a_killed_games_ride_is_recovered_but_a_running_ones_is_left_alone(logbook):
    with subprocess.Popen([sys.executable, "-c", GAME, logbook.folder], stdin=subprocess.PIPE) as game:
        try:
            (path,) = until(lambda: [each for each in logbook.folder.glob("*") if b"129.0" in each.read_bytes()])
            assert logbook.recover().result().rides == ()
            assert list(logbook.folder.iterdir()) == [path]
        finally:
            game.kill()
    (listed,) = logbook.recover().result().rides
    assert (listed.totals.ride_s, listed.totals.built) == (30, {"base:cabin": 1})
    assert powers(path.with_suffix(".fit")) == list(range(100, 130))


def test_torn_and_garbled_lines_cost_only_their_own_seconds(logbook):
    path = pedal(logbook).path
    logbook.close()
    lines = path.read_bytes().splitlines(keepends=True)
    lines[5], lines[6], lines[-1] = b"\xff\0\0\n", b'{"second":[6,NaN,1,1,1,1,1,1,1]}\n', lines[-1][:20]
    path.write_bytes(b"".join(lines))
    (listed,) = logbook.recover().result().rides
    assert listed.totals.ride_s == len(powers(path.with_suffix(".fit"))) == 17
    assert path.read_bytes().startswith(b"".join(lines))


def test_damaged_files_are_named_and_kept(logbook):
    ride = logbook.finish(pedal(logbook))
    logbook.close()
    files = {"bad.ride": b"\xff" * 99, "new.ride": ride.path.read_bytes().replace(b'"format":1', b'"format":2')}
    for name, data in files.items():
        (logbook.folder / name).write_bytes(data)
    history = logbook.recover().result()
    assert history.skipped == {"bad.ride": "is damaged", "new.ride": "is from a newer version of the game"}
    assert {name: (logbook.folder / name).read_bytes() for name in files} == files
    ride.path.unlink()
    assert logbook.read(history.rides[0]).result() is None
    assert ride.path.name in logbook.take_troubles()[0]


def test_a_folder_that_cannot_be_made_is_told_once_and_tried_again(logbook):
    logbook.folder.touch()
    ride = logbook.finish(pedal(logbook))
    until(lambda: logbook.state(ride) == "failing")
    assert logbook.read(logbook.history().result().rides[0]).result() is ride
    logbook.folder.unlink()
    until(lambda: logbook.state(ride) == "written")
    assert powers(ride.fit_path) == [150] * 20
    assert len(logbook.take_troubles()) == 1


def test_a_disk_that_fills_during_a_ride_loses_nothing_once_there_is_room(logbook, monkeypatch):
    def full(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 9)
        raise OSError(errno.ENOSPC, "No space left on device")

    journal = pedal(logbook)
    until(lambda: journal.path.exists() and journal.path.read_bytes() == b"".join(journal.lines))
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        pedal(logbook, journal=journal)
        assert "No space left" in until(logbook.take_troubles)[0]
    logbook.finish(pedal(logbook, journal=journal))
    logbook.close()
    assert len(logbook.read(logbook.history().result().rides[0]).result().samples) == 60


def test_weeks_begin_on_monday_and_leave_out_simulated_rides_and_other_riders(logbook):
    for days_ago, how in [(0, {}), (2, {"name": "Renamed"}), (3, {}), (1, {"simulated": True}), (0, {"id": 2})]:
        logbook.now = lambda days_ago=days_ago: WEDNESDAY - timedelta(days=days_ago)
        logbook.finish(pedal(logbook, **how))
    logbook.close()
    rides = logbook.history().result().of(1)
    assert [each.heading.started.day for each in rides] == [4, 3, 2, 1]
    found = [(week.monday.day, week.rides, week.ride_s, week.distance_m) for week in weeks(rides, date(2026, 3, 9), 3)]
    assert found == [(23, 1, 20, 100), (2, 2, 40, 200), (9, 0, 0, 0)]
    assert sorted(each.suffix for each in logbook.folder.glob("*simulated*")) == [".fit", ".ride"]
    assert b'"simulated":true' in rides[1].path.read_bytes()
