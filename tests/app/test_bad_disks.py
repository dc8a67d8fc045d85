"""A full disk and a read-only folder, both real: nothing kept is lost, play goes on, and one notice says so."""

import logging
import time

import pytest

from ecs_village.app.home import Home
from ecs_village.app.log import SharedLog
from ecs_village.bike.rides import writing
from ecs_village.packs.memory import Passes, mark_of
from ecs_village.saves.savefile import read_save
from tests.disks import full, posix_only, read_only, tmp_path  # noqa: F401
from tests.fake_bike import on_a_bike

pytestmark = posix_only


@pytest.fixture(params=[full, read_only])
def refusing(request, home, capsys):
    home.mkdir()
    return lambda: request.param(home.parent)


def on_disk(folder):
    """An empty file is all that a full disk lets a ride leave, and the start of a line all that a limit does."""
    return {path: data for path in folder.rglob("*") if path.is_file() and len(data := path.read_bytes()) > 16}


def complaints(seat):
    """Fills with each notice of bad news, however often it is posted."""
    posted, post = [], seat.app.ui.notices.post

    def noting(text, *, good=True, **more):
        posted.extend([] if good else [text])
        post(text, good=good, **more)

    seat.app.ui.notices.post = noting
    return posted


def write_everything(seat, number):
    app = seat.app
    app.change_settings(app.settings.model_copy(update={"volume": number}))
    app.bikes.change(app.bikes.household.with_cyclist(threshold_w=100 + number))
    app.session.autosaved_at = -(10**6)
    seat.frame()
    app._saving.keep_replay(app.session, app.replay_path, asked_for=False)
    seat.settle()


def test_what_is_written_unasked_is_complained_of_once_and_kept_when_it_can_be(sit, game, home, refusing):
    seat = sit(game)
    write_everything(seat, 1)
    before, told, tick = on_disk(home), complaints(seat), game.world.tick
    with refusing():
        for number in range(2, 6):
            write_everything(seat, number)
        assert "could not be saved" in seat.said
    assert game.world.tick > tick + 20
    assert len(told) == 4
    for what in ("The settings could", "The bike set-up could", "The game could", "the replay could"):
        assert any(what in text for text in told)
    assert on_disk(home) == before
    assert not list(home.rglob("*.part"))

    write_everything(seat, 5)
    assert "Saved" in seat.texts
    assert sit().app.settings.volume == 5


def test_what_is_asked_for_is_answered_each_time_and_the_last_good_save_opens(sit, game, home, refusing):
    def ask():
        seat.app.save_as("Mine")
        seat.app.quick_save()
        seat.app.take_photo()
        seat.frame()
        seat.app._photos._writer.submit(lambda: None).result()
        seat.settle()

    seat, digest = sit(game, size=(320, 200)), game.digest
    ask()
    before, told = on_disk(home), complaints(seat)
    with refusing():
        ask()
        assert len(told) == 3
        assert "the photo could not be saved" in " ".join(told)
        seat.app.quit()
        assert seat.app.running
        assert seat.top.title == "The game could not be saved"
        assert read_save(home / "saves" / "quick.village").header.digest == digest
    assert on_disk(home) == before


def test_a_ride_is_complained_of_once_and_written_whole_later(sit, game, home, refusing, monkeypatch):
    monkeypatch.setattr(writing, "_EVERY_S", 0.002)
    seat, _ = on_a_bike(sit, game, every_s=1.0, power_w=90)
    told = complaints(seat)
    with refusing():
        for _ in range(12):
            seat.app.frame(1.0, (0, 0))
            time.sleep(0.005)
        for _ in range(1000):
            if told:
                break
            seat.frame()
            time.sleep(0.005)
    seconds = len(seat.app.journal.samples)
    seat.app.cycling.close()
    assert ["The ride could not be written" in text for text in told] == [True]
    (listed,) = seat.app.logbook.history().result().rides
    assert len(seat.app.logbook.read(listed).result().samples) == seconds >= 12
    assert listed.path.with_suffix(".fit").stat().st_size


@pytest.mark.parametrize("used_before", [False, True])
def test_the_game_starts_and_plays_in_such_a_home(sit, game, home, refusing, used_before):
    first = sit(game)
    first.app.quit()
    first.app.close()
    if not used_before:
        home.rename(home.with_name("elsewhere"))
    before = on_disk(home)
    with refusing():
        seat = sit()
        told = complaints(seat)
        assert seat.app.logbook.recover().result().skipped == {}
        if used_before:
            seat.keys("enter")
            seat.settle()
        else:
            seat.app.enter(game.game)
        seat.hold("w", 0.5)
        assert seat.app.session.world.tick >= 15
        assert told == []
        seat.app.close()
    assert on_disk(home) == before


def test_the_log_goes_to_the_terminal_with_no_traceback(home, refusing, capsys):
    log = SharedLog(Home(home).log)
    log.handle(logging.makeLogRecord({"msg": "x" * 4095}))
    with refusing():
        log.handle(logging.makeLogRecord({"msg": "second"}))
    assert capsys.readouterr().err == "second\n"
    assert Home(home).log.read_text() == "x" * 4095 + "\n"


def test_a_cache_that_cannot_be_written_costs_only_time(home, refusing):
    file, mark = Home(home).cache / "checked.txt", mark_of(1)
    with refusing():
        (passes := Passes(file)).note([mark])
    assert mark in passes
    assert mark not in Passes(file)
