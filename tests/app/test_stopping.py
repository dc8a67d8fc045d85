"""A signal ends the game without a question, and loses nothing."""

import tempfile

import pytest

from ecs_village.app.stopping import stop
from ecs_village.saves.savefile import read_save
from tests.fake_bike import on_a_bike
from tests.workbench.level.level_seat import new_level, put


@pytest.fixture
def spare(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path / "spare"))
    return folder


def block_saves(home):
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")


def test_it_saves_as_quitting_does(sit, game, home, capsys):
    stop((seat := sit(game)).app, home)
    assert not seat.app.running
    assert [slot.header.occasion for slot in seat.app.slots()] == ["quit"]
    assert capsys.readouterr().err == ""


def test_a_save_that_the_home_refuses_goes_among_the_temporary_files(sit, game, home, spare, capsys):
    block_saves(home)
    spare.mkdir()
    stop((seat := sit(game)).app, home)
    (path,) = spare.glob("*/*.village")
    assert not seat.app.running
    assert read_save(path).header.digest == game.digest
    assert str(path) in capsys.readouterr().err


def test_it_ends_even_with_nowhere_to_write(sit, game, home, spare, capsys):
    block_saves(home)
    stop((seat := sit(game)).app, home)
    assert not seat.app.running
    assert "Nor could it be saved" in capsys.readouterr().err


def test_the_trainer_is_released(sit, game, home):
    seat, bike = on_a_bike(sit, game, trainer=True, power_w=150)
    seat.wait(1)
    assert bike.load is not None
    stop(seat.app, home)
    assert (bike.load, bike.is_open) == (None, False)


def test_unsaved_edits_are_copied_and_not_asked_about(bench, home, capsys):
    new_level(bench, "cave")
    put(bench, "wolf", (5, 2))
    stop(bench.app, home)
    (copy,) = (home / "rescued").iterdir()
    assert not bench.app.running
    assert any(b"wolf" in path.read_bytes() for path in copy.rglob("*.yaml"))
    assert str(copy) in capsys.readouterr().err
