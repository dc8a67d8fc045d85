"""A save that is cut short or altered is noticed, and the nearest whole one is offered."""

import json
import os
import time

import pytest

from ecs_village.app.start import Start
from ecs_village.core.errors import BadInput
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.saves.savefile import Damaged, capture, check_replaceable, read_save, write_save
from ecs_village.saves.slots import SaveFolder
from ecs_village.sim.weather import WeatherSystem
from ecs_village.ui.menus import TitleScreen
from tests.fake_pad import FakePad, FakePorts
from tests.forging import signed


@pytest.fixture
def save(game, home):
    """Each is a tick later than the last."""
    folder = SaveFolder(home / "saves")

    def write(occasion, lineage="ab", name=""):
        game.step()
        return folder.write(capture(game.world, lineage, occasion, name)).result()

    yield write
    folder.close()


def edit_header(path, without=(), **changes):
    chunks = read_zip(path)
    header = {key: value for key, value in json.loads(chunks["save.json"]).items() if key not in without}
    write_zip(path, {**chunks, "save.json": json.dumps(header | changes).encode()})


def forge(path):
    whole = read_save(path)
    write_save(path, signed(whole, {**whole.snapshot.chunks, "components/Position.json": b"[]"}))


SPOILERS = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-300]),
    "header edited": lambda path: edit_header(path, days=99.0),
    "world edited": lambda path: write_zip(path, {**read_zip(path), "world.json": b"{}"}),
    "forged": forge,
}


def spoil(path, how=SPOILERS["cut short"]):
    how(path)
    os.utime(path, (time.time() + 5,) * 2)


def press(seat, pad, button):
    pad.tap(button)
    seat.frame()
    seat.settle()


@pytest.mark.parametrize("how", SPOILERS)
def test_continue_offers_the_newest_good_autosave_of_that_game(sit, save, how):
    _, wanted, also_damaged, _, quick = save("auto"), save("auto"), save("auto"), save("auto", "cd"), save("quick")
    SPOILERS["world edited"](also_damaged)
    spoil(quick, SPOILERS[how])
    remains, seat = quick.read_bytes(), sit(pads=FakePorts(pad := FakePad()))
    press(seat, pad, "a")
    assert "quick.village is damaged" in seat.said
    assert [choice.label for choice in seat.top.choices] == ["Autosave", "Cancel"]
    pad.tap("a")
    seat.frame()
    seat.app.finish_waiting()
    assert seat.app.session.recorder._start.header.digest == read_save(wanted).header.digest
    assert quick.read_bytes() == remains


def test_the_load_screen_offers_it_too_with_any_later_save_of_the_players(sit, save):
    damaged, _, _ = save("named", name="Old"), save("auto"), save("named", name="New")
    SPOILERS["cut short"](damaged)
    seat = sit()
    seat.click("Load")
    seat.keys("down", "down")
    assert "Find an autosave" in seat.texts
    seat.keys("enter")
    seat.settle()
    assert [choice.label for choice in seat.top.choices] == ["Autosave", "New", "Cancel"]
    seat.keys("escape", "escape")
    assert isinstance(seat.top, TitleScreen)


def test_when_nothing_is_left_of_a_save_the_newest_of_any_game_is_offered(sit, save):
    _, _, quick = save("auto"), save("quit", "cd"), save("quick")
    spoil(quick, lambda path: path.write_bytes(b""))
    seat = sit()
    seat.keys("enter")
    seat.settle()
    assert "Too little is left" in seat.said
    assert seat.top.choices[0].label == "Where you left off"


def test_two_forged_saves_do_not_offer_each_other_for_ever(sit, save):
    for path in (save("auto"), save("auto")):
        forge(path)
    seat = sit()
    for _ in range(2):
        seat.keys("enter")
        seat.settle()
    assert "No other whole save" in seat.said


def test_continue_forgets_a_damaged_save_once_there_is_a_later_one(sit, save):
    SPOILERS["cut short"](quick := save("quick"))
    os.utime(quick, (1, 1))
    save("quit")
    seat = sit()
    seat.keys("enter")
    seat.settle()
    assert seat.app.session


def test_the_command_line_names_the_autosave_but_not_for_just_any_file(save, content, tmp_path):
    auto, quit = save("auto"), save("quit")
    quit.write_bytes(b"")  # its name still says which game it was
    with pytest.raises(Damaged, match=f"the nearest whole save is .*{auto.name}"):
        Start(load=quit).open(content)
    (other := tmp_path / "notes.village").write_text("Buy milk")
    with pytest.raises(Damaged, match="load another save"):
        Start(load=other).open(content)


@pytest.mark.parametrize("field", ["lineage", "packs", "marks", "village", "occasion"])
def test_an_edited_header_is_noticed(save, field):
    values = {"lineage": "cd", "packs": [], "marks": {}, "village": "Mine", "occasion": "auto"}
    edit_header(path := save("quick"), **{field: values[field]})
    with pytest.raises(Damaged):
        read_save(path)


@pytest.mark.parametrize(
    "absurd",
    [{"days": float("nan")}, {"days": 1e300}, {"saved_at": "0001-01-01T00:00:00+23:00"}, {"buildings": 10**400}],
)
def test_an_absurd_header_upsets_no_screen(sit, save, absurd):
    edit_header(save("quick"), without=["check"], **absurd)
    seat = sit()
    seat.click("Load")
    assert "quick.village is damaged" in seat.said


@pytest.mark.parametrize("newer", [{"format": 2}, {"game_version": "99.0.1"}])
@pytest.mark.parametrize("occasion", ["named", "quick", "auto", "quit"])
def test_a_newer_versions_save_is_refused_and_left_untouched(save, game, home, content, newer, occasion):
    edit_header(path := save(occasion), **newer)
    before, later = path.read_bytes(), SaveFolder(home / "saves")
    for _ in range(4):
        later.write(capture(game.world, "ab", occasion))
    later.close()
    with pytest.raises(BadInput, match="newer version"):
        Start(load=path).open(content)
    with pytest.raises(BadInput, match="choose another name"):
        check_replaceable(path)
    assert "newer version" in later.slots()[-1].trouble
    assert not later.slots()[-1].damaged
    assert path.read_bytes() == before


def test_the_title_stops_telling_of_a_damaged_save_once_there_is_a_later_one(sit, save):
    spoil(save("quick"))
    assert "quick.village cannot be opened" in sit().said
    os.utime(save("auto"), (time.time() + 10,) * 2)
    assert "cannot be opened" not in sit().said


def test_a_whole_save_that_fails_in_play_is_not_simply_blamed(sit, save, monkeypatch):
    save("quick")
    seat = sit()
    monkeypatch.setattr(WeatherSystem, "process", lambda *_: 1 / 0)
    seat.keys("enter")
    seat.settle()
    assert "a fault of the game's own. Keep it" in seat.top.text
