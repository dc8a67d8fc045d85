"""A made-up format 2 of each kind of file: frozen files go through its step, and files of format 3 are refused."""

import shutil

import pytest

import ecs_village
from ecs_village.app.home import read_household, read_settings, write_settings
from ecs_village.bike.household import Household
from ecs_village.bike.rides import ride
from ecs_village.bike.rides.logbook import Logbook
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.packs.editions import PACK_FORMATS
from ecs_village.packs.nodes import Map, items_of
from ecs_village.packs.single import read_yaml
from ecs_village.saves import migrations
from ecs_village.sim.weather import Weather
from ecs_village.ui.settings import Settings
from tools.freeze import FROZEN

OLD = FROZEN / "format_1"


def renaming(old, new):
    def renamed(node):
        if isinstance(node, Map):
            return node.as_map(
                [(key.as_text(new) if key.text == old else key, renamed(each)) for key, each in node.pairs]
            )
        return node.as_list(list(map(renamed, node.items))) if items_of(node) not in ([], [node]) else node

    return (lambda document: document._replace(top=renamed(document.top)),)


def test_saves(monkeypatch, content):
    def step(chunks):
        name = "components/Inventory.json"
        return {**chunks, name: chunks[name].replace(b'"base:berries"', b'"base:fish"')}

    monkeypatch.setattr(migrations, "STEPS", (step,))
    assert ecs_village.load_game(content, OLD / "home/saves/quick.village").report()["stock"]["base:fish"] == 7


def test_settings_go_through_a_step_once_and_are_written_as_the_new_format(monkeypatch, tmp_path):
    monkeypatch.setattr(Settings.formats, "steps", renaming("loudness", "volume"))
    (path := tmp_path / "settings.yaml").write_text("loudness: 35")
    settings, trouble = read_settings(path)
    assert (settings.volume, trouble) == (35, None)
    write_settings(path, settings)
    assert path.read_text().startswith("format: 2\n")
    assert read_settings(path)[0].volume == 35
    path.write_text("format: 2\nloudness: 35")
    assert "loudness" in read_settings(path)[1]


def test_bikes(monkeypatch, tmp_path):
    monkeypatch.setattr(Household.formats, "steps", renaming("ftp", "threshold_w"))
    written = (OLD / "home/bikes.yaml").read_bytes().replace(b"threshold_w", b"ftp")
    (path := tmp_path / "bikes.yaml").write_bytes(written)
    assert [each.threshold_w for each in read_household(path)[0].riders] == [210, 145]


@pytest.mark.parametrize("schema", [Settings, Household])
def test_newer_settings_are_called_that_and_not_full_of_mistakes(tmp_path, schema):
    (path := tmp_path / "any.yaml").write_text("{smell: roses, format: 2}")
    found, (problem,) = read_yaml(path, schema)
    assert (found, problem.message) == (None, "this needs a newer game: this one reads format 1")


def test_rides(monkeypatch, tmp_path):
    def step(line):
        return {**line, "rider": line["rider"].upper()} if "rider" in line else {**line, "built": "base:camp"}

    monkeypatch.setattr(ride.FORMATS, "steps", (step,))
    folder = shutil.copytree(OLD / "home/rides", tmp_path / "rides")
    written = (folder / "finished.ride").read_bytes()
    for number in (2, 3):
        (folder / f"{number}.ride").write_bytes(written.replace(b'"format":1', b'"format":%d' % number))
    history = Logbook(folder).recover().result()
    riders = {each.path.stem: each.heading.rider for each in history.rides}
    assert riders == {"finished": "ZOË", "interrupted": "ZOË", "2": "Zoë"}
    assert history.skipped == {"3.ride": "is from a newer version of the game"}
    assert (folder / "finished.ride").read_bytes() == written


def pack_of_format(folder, number, weather):
    (folder / "weather").mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(f"{{id: mod, name: Mod, version: '1', format: {number}, requires: [base]}}")
    (folder / "weather" / "all.yaml").write_text(weather)
    return [folder]


def test_packs(monkeypatch, tmp_path):
    monkeypatch.setattr(PACK_FORMATS, "steps", renaming("murk", "fog"))
    content = ecs_village.load_content(pack_of_format(tmp_path, 1, "haar: {extends: fog, murk: 0.45}"))
    assert content.get(Weather, "mod:haar").fog == 0.45
    with pytest.raises(ecs_village.BadInput, match=r'all\.yaml:1:22: unknown field "murk"'):
        ecs_village.load_content(pack_of_format(tmp_path, 2, "haar: {extends: fog, murk: 0.45}"))
    with pytest.raises(ecs_village.BadInput, match="needs a newer game: this one reads format 2"):
        ecs_village.load_content(pack_of_format(tmp_path, 3, ""))


def test_learned_devices_follow_the_format_of_packs(monkeypatch, tmp_path, content):
    monkeypatch.setattr(PACK_FORMATS, "steps", renaming("place", "byte"))
    profile = "{vendor: f00d, signal: key, bit: 1, %s: 4}"
    (tmp_path / "a.yaml").write_text(f"old: {profile % 'place'}")
    (tmp_path / "b.yaml").write_text(f"format: 2\nnew: {profile.replace('f00d', 'beef') % 'byte'}")
    (tmp_path / "c.yaml").write_text(f"format: 3\nnewer: {profile % 'spot'}")
    (shelf := Shelf(content, tmp_path)).load()
    assert [shelf.find(f"usb:{vendor}:0001").byte for vendor in ("f00d", "beef")] == [4, 4]
    assert [each.message for each in shelf.problems] == ["this needs a newer game: this one reads format 2"]
