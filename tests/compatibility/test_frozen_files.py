"""Files that earlier versions wrote. If one fails here, mend the game or add a migration: the files never change."""

import json
import shutil

import fitdecode
import pytest

import ecs_village
from ecs_village.app.content import KINDS
from ecs_village.app.home import Home, read_household, read_settings
from ecs_village.app.report import run
from ecs_village.art.assets import Assets
from ecs_village.art.sounds.sound import Sound
from ecs_village.bike.rides.logbook import Logbook
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.saves.differences import open_save
from ecs_village.saves.savefile import read_save
from ecs_village.saves.snapshot import restore, take
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.clips import Clip
from ecs_village.sim.riding.rider import Ride, players
from ecs_village.sim.things import Thing
from ecs_village.sim.weather import Weather
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.text import Words
from tests.fake_bike import FakeBus
from tools.freeze import FROZEN, sums_noted, sums_now, unfrozen_components

HEIRLOOM = FROZEN / "format_1" / "packs" / "heirloom"
BUSY = sorted(FROZEN.glob("*/home/saves/busy-*.village"))


@pytest.fixture(scope="module")
def heirloom():
    return ecs_village.load_content([HEIRLOOM])


@pytest.fixture(scope="module")
def content_for():
    known = {}
    return lambda save: (
        known.get(pack := save.parents[2] / "packs" / "extra")
        or known.setdefault(pack, ecs_village.load_content([pack]))
    )


@pytest.fixture(params=["before_fighting", "format_1"])
def old_home(request, home):
    return Home(shutil.copytree(FROZEN / request.param / "home", home))


def test_no_frozen_file_has_changed():
    assert sums_now() == sums_noted(), "never change one; after adding one, run python -m tools.freeze"


def test_the_frozen_saves_have_every_component_between_them():
    assert unfrozen_components() == set(), "run python -m tools.freeze"


def rows_of(snapshot):
    chunks = {name: data for name, data in snapshot.chunks.items() if name.startswith("components/")}
    return {(name, entity): fields for name, data in chunks.items() for entity, fields in json.loads(data)}


def holds(now, before):
    """Later versions may add fields."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


@pytest.mark.parametrize("path", BUSY, ids=lambda path: f"{path.parts[-4]} {path.stem}")
def test_a_busy_save_keeps_every_field_opens_whole_and_plays_on(path, content_for):
    save, content = read_save(path), content_for(path)
    as_saved = restore(save.snapshot, content)
    rows = rows_of(take(as_saved.world))
    assert [key for key, fields in rows_of(save.snapshot).items() if not holds(rows.get(key, {}), fields)] == []

    game, differences = open_save(path, save, content)
    before, opened = run(as_saved, 0), run(game, 0)
    assert (bool(differences), dict(game.world.dormant)) == (False, {})
    for key in ("tick", "population", "buildings", "sites"):
        assert opened[key] == before[key]
    assert all(opened["stock"][good] >= count for good, count in before["stock"].items())
    assert run(game, 90, lambda _: [Ride(each, 0.5, 0.3) for each in players(game.world)])["problems"] == []


@pytest.mark.parametrize(
    ("name", "population", "wood", "huts", "x"),
    [("before_fighting/home/saves/busy-886", 8, 216, 0, -2.718), ("format_1/home/saves/busy-319", 9, 181, 1, 0.151)],
)
def test_a_busy_save_is_the_world_that_was_saved(content_for, name, population, wood, huts, x):
    path = FROZEN / f"{name}.village"
    report = run(restore(read_save(path).snapshot, content_for(path)), 0)
    assert (report["population"], report["stock"]["base:wood"]) == (population, wood)
    assert (report["buildings"].get("extra:hut", 0), round(report["player"]["position"][0], 3)) == (huts, x)


def test_the_game_opens_an_old_home_without_a_word_and_continues(sit, old_home):
    for path in old_home.saves.iterdir():
        if path.name != "quick.village":
            path.unlink()
    seat = sit(buses=[FakeBus("ble"), FakeBus("usb")])
    assert len(seat.app.ui.screens) == 1
    seat.click("Continue")
    seat.settle()
    assert isinstance(seat.app.ui.screens[0], RidingScreen)
    report = run(seat.app.session.game, 0)
    assert (report["buildings"], report["population"]) == ({"base:cabin": 1, "base:village_green": 1}, 2)
    assert report["stock"] == {"base:berries": 7, "base:stone": 12, "base:wood": 33}
    assert report["player"]["position"] == pytest.approx([47.05, 2.0, -35.18], abs=4), "it coasts as it opens"
    assert run(seat.app.session.game, 300)["problems"] == []


def test_settings(old_home, content):
    settings, trouble = read_settings(old_home.settings, content)
    assert (trouble, settings.quality, settings.volume, settings.music_volume) == (None, "medium", 55, 10)
    assert (settings.look_speed, settings.invert_look, settings.autosave_minutes) == (140, True, 7)
    written = settings.model_dump(mode="json")
    assert [written[key] for key in ("preset", "keys", "pad", "mouse")] == [
        "base:left_hand",
        {"riding": {"jump": ["x"]}},
        {"riding": {"jump": ["y"]}},
        {"riding": {"sprint": ["middle"]}},
    ]


def test_riders_bikes_and_a_learned_device(old_home, content):
    household, trouble = read_household(old_home.household)
    assert [(each.name, each.threshold_w) for each in household.riders] == [("Ana", 210), ("Zoë", 145)]
    assert (trouble, household.cyclist.max_hr_bpm, household.cyclist.steepest) == (None, 172, 6)
    assert [(each.key, each.sort) for each in household.devices] == [("usb:f00d:0001", "learned"), ("ble:0", "bike")]
    (shelf := Shelf(content, old_home.devices)).load()
    profile = shelf.find("usb:f00d:0001")
    assert (profile.signal, profile.byte, profile.bit, profile.per_turn, profile.mutes) == ("pulse", 2, 5, 1, ("pad",))


def test_a_finished_ride_is_listed_and_an_interrupted_one_is_finished_and_exported(old_home):
    logbook = Logbook(old_home.rides)
    history = logbook.recover().result()
    interrupted, finished = (logbook.read(each).result() for each in history.rides)
    assert (history.skipped, finished.heading.rider, finished.heading.devices) == ({}, "Zoë", ("Shed trainer",))
    assert (finished.totals.ride_s, finished.totals.distance_m, finished.totals.work_kj) == (14, 101.31, 2.42)
    assert (finished.totals.gained, finished.totals.built) == ({"base:wood": 4}, {"base:cabin": 1})
    assert [each.power_w for each in finished.samples] == [150] * 6 + [190] * 8
    assert (interrupted.totals.ride_s, interrupted.totals.distance_m, interrupted.totals.mean_w) == (12, 69.49, 100)
    with fitdecode.FitReader(interrupted.fit_path) as fit:
        records = [each for each in fit if isinstance(each, fitdecode.FitDataMessage) and each.name == "record"]
    assert {each.get_value("heart_rate") for each in records} == {132}


def test_a_pack_with_every_kind_of_definition_means_what_it_did(heirloom):
    kinds = [kind for kind in KINDS if (HEIRLOOM / kind.name).is_dir()]
    assert len(kinds) == 42
    for kind in kinds:
        assert any(each.startswith("heirloom:") for each in heirloom.all(kind.schema)), kind.name
    assert buildable_block(heirloom, "heirloom:jam_kitchen").cost == {"base:wood": 7, "base:stone": 3}
    fence = heirloom.get(Thing, "base:fence")
    assert (fence.description, "sticky" in fence.tags) == ("Patched by an heirloom.", True)
    assert heirloom.get(Weather, "heirloom:drizzle").rain == 0.3
    assert heirloom.get(Sound, "heirloom:bubble").volume == 0.35
    (event,) = heirloom.get(Clip, "heirloom:rattle").events
    assert (event.at, event.bone, event.sound, event.effect) == (0.5, "lid", "heirloom:plop", "heirloom:steam")
    words = Words(heirloom)
    assert (words("jam_greeting", count=2), words.name("base:berries")) == ("Have 2 jars", "Brambles")
    assert len(Assets(heirloom).mesh("heirloom:board").vertices) >= 4


def test_its_scenario_is_played_and_its_kitchen_makes_jam(heirloom):
    report = ecs_village.new_game(heirloom, "jam_making").run(minutes=2)
    assert (report["buildings"]["heirloom:jam_kitchen"], report["problems"]) == (1, [])
    assert report["stock"]["heirloom:jam"] > 0


@pytest.mark.parametrize("name", ["heirloom", "asleep"])
def test_a_save_made_with_that_pack_opens_with_it_even_after_sleeping_without(heirloom, name):
    game = ecs_village.load_game(heirloom, FROZEN / "format_1" / "home" / "saves" / f"{name}.village")
    report = game.report()
    assert (report["tick"], report["buildings"]["heirloom:jam_kitchen"]) == (600, 1)
    assert report["stock"] == {"base:berries": 17, "base:wood": 30, "heirloom:jam": 4}
    assert game.run(seconds=10)["problems"] == []
