import json

import pytest

from ecs_village.app.home import Home, write_settings
from ecs_village.app.pack_commands import list_packs
from ecs_village.app.shelf import Shelf
from ecs_village.app.start import load_content
from ecs_village.core.errors import BadInput
from ecs_village.ui.settings import Settings
from tests.pack_folders import JAM, running, write_pack, zipped


@pytest.fixture
def shelf(home, tmp_path):
    write_pack(tmp_path / "examples" / "sample")
    return Shelf(Home(home), shipped_folder=tmp_path / "examples")


def states(shelf):
    return [(pack.id, pack.provenance, pack.state) for pack in shelf.listed[1:]]


def test_installed_packs_start_on_and_examples_off(shelf):
    write_pack(shelf.folder / "orchard")
    assert running(shelf.load({}).content) == ["orchard"]
    assert running(shelf.load({"orchard": False, "sample": True, "base": False}).content) == ["sample"]
    assert states(shelf) == [("orchard", "installed", "off"), ("sample", "example", "on")]


def test_an_example_comes_on_for_a_pack_that_needs_it_unless_it_was_switched_off(shelf):
    write_pack(shelf.folder / "orchard", requires=["sample"])
    assert running(shelf.load({}).content) == ["sample", "orchard"]
    assert 'needs the pack "sample", which is switched off' in shelf.load({"sample": False}).disabled["orchard"]


def test_one_of_two_packs_in_a_zip_can_be_off(shelf):
    for name in ("one", "two"):
        write_pack(shelf.folder / "both" / name)
    zipped(shelf.folder / "both")
    assert running(shelf.load({"one": False}).content) == ["two"]


def test_a_pack_named_on_the_command_line_is_always_on_and_listed_once(shelf, tmp_path):
    write_pack(shelf.folder / "orchard")
    shelf.asked_for = write_pack(tmp_path / "orchard"), write_pack(tmp_path / "sample", version="2")
    shelf.load({"orchard": False, "sample": False})
    assert states(shelf) == [("orchard", "asked", "on"), ("sample", "asked", "on")]


def test_each_error_is_laid_at_its_own_packs_door(shelf):
    write_pack(shelf.folder / "a", pack_id="twin")
    write_pack(shelf.folder / "b", pack_id="twin", version="2")
    write_pack(shelf.folder / "twin", more="colour: red")
    write_pack(shelf.folder / "typo", goods=JAM.replace("name", "nmae"))
    shelf.load({})
    found = [(pack.state, {error.file for error in pack.errors}) for pack in shelf.listed[1:5]]
    broken = ("b/pack.yaml", "twin/pack.yaml", "typo/goods/all.yaml")
    assert found == [("on", set()), *(("broken", {file}) for file in broken)]


def test_the_command_line_heeds_the_switches_and_lists_them(home, tmp_path, capsys):
    write_pack(home / "packs" / "orchard", more="author: Ann")
    write_settings(Home(home).settings, Settings(packs={"orchard": False}))
    assert running(load_content(Home(home), ()).content) == []
    typo = write_pack(tmp_path / "typo", goods=JAM.replace("name", "nmae"))
    list_packs([typo], as_json=True)
    packs = {pack["id"]: pack for pack in json.loads(capsys.readouterr().out)}
    assert [packs[each]["state"] for each in ("base", "orchard", "typo")] == ["on", "off", "broken"]
    assert (packs["typo"]["source"], packs["typo"]["errors"][0]["line"]) == ("asked", 1)
    list_packs([typo], as_json=False)
    out = capsys.readouterr().out
    assert "orchard 1.0: off (installed)\n    Orchard, by Ann" in out
    assert "typo/goods/all.yaml:1:" in out
    with pytest.raises(BadInput, match="no pack or folder"):
        list_packs([tmp_path / "absent"])
