from concurrent.futures import CancelledError

import pytest

from ecs_village.input.controls import Typed
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.sim.buildings.commands import Building
from ecs_village.ui.menus import TitleScreen
from ecs_village.ui.riding import RidingScreen
from tests.sandbox import Sandbox


def names(home):
    return sorted(path.stem.split("-")[0] for path in (home / "saves").iterdir())


def test_quitting_saves_and_continue_brings_it_back(sit, game, home):
    game.found()
    seat = sit(game)
    seat.hold("w", 1)
    seat.keys("escape", "up", "enter")
    assert (seat.app.running, names(home)) == (False, ["quit"])
    later = sit()
    later.keys("enter")
    later.app.finish_waiting()
    world = later.app.session.world
    assert len(world.each(Building)) == 1
    assert Sandbox(later.app.session.game).rider.distance_m >= game.rider.distance_m > 3


def test_f5_writes_the_quick_save(sit, game, home):
    seat = sit(game)
    seat.keys("f5")
    seat.settle()
    assert (home / "saves" / "quick.village").is_file()
    assert "Saved" in seat.texts


def test_autosaves_come_by_themselves(sit, game, home):
    seat = sit(game)
    seat.app.change_settings(seat.app.settings.model_copy(update={"autosave_minutes": 1}))
    game.run(59)
    seat.settle()
    assert not (home / "saves").exists()
    seat.wait(1)
    seat.settle()
    assert names(home) == ["auto"]


def test_a_named_save_is_replaced_only_after_asking_and_loading_keeps_the_game_it_leaves(sit, game, home):
    seat = sit(game)

    def save_as_home():
        seat.click("Save")
        seat.keys("enter")
        seat.app.controls.post(Typed("Home"))
        seat.keys("enter")
        seat.settle()

    seat.keys("escape")
    save_as_home()
    game.found()
    save_as_home()
    assert "Replace this save?" in seat.texts
    seat.keys("enter", "escape")
    seat.click("Load")
    seat.click("Home")
    seat.settle()
    assert isinstance(seat.top, RidingScreen)
    assert seat.app.session.world.each(Building) == []
    assert [(slot.header.occasion, slot.header.buildings) for slot in seat.app.slots()] == [("auto", 1), ("named", 0)]


def test_continue_passes_over_a_damaged_save_and_says_so(sit, game, home):
    seat = sit(game)
    seat.app.save_as("Good")
    seat.keys("f5")
    seat.settle()
    damaged = home / "saves" / "quick.village"
    damaged.write_bytes(b"PK nonsense")
    later = sit()
    assert "quick.village cannot be opened" in later.said
    later.keys("enter")
    later.settle()
    later.keys("f5")
    later.settle()
    assert "Saved as quick-2.village" in later.said
    assert damaged.read_bytes() == b"PK nonsense"


def test_damage_that_only_shows_on_opening_gets_a_sentence_and_the_title_stays(sit, game, home):
    seat = sit(game)
    seat.keys("f5")
    seat.settle()
    path = home / "saves" / "quick.village"
    write_zip(path, {**read_zip(path), "world.json": b"{}"})
    later = sit()
    later.keys("enter")
    later.settle()
    assert "quick.village is damaged" in later.said
    later.keys("enter")
    assert isinstance(later.top, TitleScreen)


def test_when_saving_fails_quitting_asks_first(sit, game, home):
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    seat = sit(game)
    seat.keys("f5")
    seat.settle()
    assert "could not be saved" in seat.said
    seat.keys("escape", "up", "enter")
    assert seat.app.running
    seat.click("Leave without saving")
    assert not seat.app.running


def test_closing_the_window_again_and_again_on_a_bad_disk_asks_once(sit, game, home):
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    seat = sit(game)
    for _ in range(3):
        seat.app.quit(at_once=True)
    seat.keys("enter")
    assert seat.app.running and isinstance(seat.top, RidingScreen)


def test_settings_apply_at_once_and_are_kept(sit):
    seat = sit()
    seat.click("Settings")
    seat.keys("right")
    assert seat.machine.renderer.quality == "low"
    assert sit().machine.renderer.quality == "low"


@pytest.mark.parametrize("damage", [b"volume: [", b"volume: 900", b"\0\xff\xfe junk", b"format: 0"])
def test_damaged_settings_give_way_to_the_defaults_and_are_never_overwritten(sit, home, damage):
    home.mkdir()
    (home / "settings.yaml").write_bytes(damage)
    seat = sit()
    assert "Your settings could not be read" in seat.texts
    assert (home / "settings.yaml").read_bytes() == damage
    seat.keys("enter")
    seat.click("Settings")
    seat.keys("right")
    assert (home / "settings-damaged-1.yaml").read_bytes() == damage
    assert sit().app.settings.quality == "low"


def test_a_broken_pack_is_switched_off_and_the_title_says_why(sit, with_pack):
    seat = sit(loaded=with_pack(buildings="hut: {extends: cabin, buildable: {cots: {wood: 1}}}"))
    assert 'unknown field "cots" in buildable; did you mean "cost"?' in seat.said
    seat.keys("enter")
    assert seat.top.title == "Packs"
    seat.keys("escape")
    assert isinstance(seat.top, TitleScreen)


def test_closing_stops_the_valley_that_is_being_made_behind_the_title(sit):
    seat = sit()
    seat.app.show_title()
    seat.frame()
    assert seat.app.backdrop.job is None, "the title's first frame goes first"
    seat.frame()
    job = seat.app.backdrop.job
    seat.app.close()
    with pytest.raises(CancelledError):
        job.finish()
