"""What the format promises that shows only with the real base, or with several of its tolerances at once."""

import codecs
import unicodedata
import zipfile

import pytest

from ecs_village.art.assets import Assets
from ecs_village.sim.chests.chest import OpenChest
from ecs_village.sim.collecting import Collected
from ecs_village.sim.things import Identity, Thing
from ecs_village.ui.text import Words
from tests.sandbox import Sandbox

SAVED_AS = [
    lambda text: text.encode("utf-8-sig"),
    lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    lambda text: text.replace("\n", "\r\n").encode("cp1252"),
]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("goods", "wood stone"),
        ("buildings", "cabin"),
        ("models", "site_pit site_frame"),
        ("colors", "stone timber roof_red"),
        ("rigs", "villager"),
    ],
)
def test_the_base_has_the_ids_that_packs_count_on(content, kind, names):
    assert {f"base:{name}" for name in names.split()} <= set(content.kinds[kind])


@pytest.fixture(scope="module")
def extra(module_pack):
    loaded = module_pack(
        models="slab: {parts: [{shape: box, size: [2, 4, 6], at: [10, 20, 30], color: stone}]}",
        creatures="woolly_purse: {extends: sheep, unset: mind, storage: }",
        buildings="hut: {extends: cabin}\ntoll: {name: Toll, model: cabin, collectible: {gives: {wood: 3}}}",
        chests="box: {extends: chest, chest: {spawn: [woolly_purse, hut]}}",
        patches="cabin: {set: {name: Hütte}}\nwhy_gone: {kind: text, set: Weg}",
    )
    assert list(map(str, loaded.errors)) == []
    return loaded.content


def test_a_parts_at_is_its_centre_in_metres(extra):
    corners = Assets(extra).mesh("extra:slab").vertices["position"]
    assert [*corners.min(axis=0), *corners.max(axis=0)] == pytest.approx([9, 18, 27, 11, 22, 33])


def test_a_block_works_on_a_thing_from_any_folder(extra):
    game = Sandbox.flat(extra)
    game.spawn("toll", (0, 1))
    game.until(Collected, most_s=1)
    assert game.stock["wood"] == 3


def test_a_chest_may_hold_a_creature_and_a_building(extra):
    game = Sandbox.flat(extra)
    assert game.do(OpenChest, game.spawn("box", (0, 2))) is None
    game.run(5)
    assert {"extra:woolly_purse", "extra:hut"} <= {each.thing for _, each in game.world.each(Identity)}


def test_a_pack_translates_names_and_the_interface_by_id_and_field(extra):
    assert (extra.get(Thing, "base:cabin").name, Words(extra)("why_gone")) == ("Hütte", "Weg")


@pytest.mark.parametrize("saved", SAVED_AS)
def test_an_error_has_the_same_place_however_the_file_was_saved(shelf, saved):
    files = {"buildings/a.yaml": saved("shed: {name: Café}\n---\nhut: {name: Café, cots: 1}\n")}
    assert shelf.error(files).startswith('mod/buildings/a.yaml:3:19: unknown field "cots"')


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("name", ["pack.yml", "Pack.YAML"])
def test_the_manifest_is_read_as_tolerantly(shelf, saved, name):
    (shelf.folder / "mod").mkdir()
    (shelf.folder / "mod" / name).write_bytes(saved('ID: Mod\nName: Café \nversion: 1.10\nformat: "1"\nRequires: BASE'))
    pack = shelf.good().packs[1]
    assert (pack.id, pack.name, pack.version) == ("mod", "Café", "1.10")


def test_accents_in_a_path_are_the_same_however_a_system_spells_them(shelf):
    folder = shelf.write("mod", {"buildings/é.yaml": "hut: {name: Hut}"})
    with zipfile.ZipFile(zipped := shelf.folder.parent / "mod.zip", "w") as archive:
        archive.write(folder / "pack.yaml", "pack.yaml")
        archive.writestr(unicodedata.normalize("NFD", "buildings/é.yaml"), "hut: {name: Hut}")
    assert shelf.load(shelf.folder / "base", zipped).content.packs == shelf.good().packs


def test_editors_backups_are_ignored(shelf):
    names = ["a.yaml.orig", "a.yaml.tmp", ".a.yaml.swp", "~$a.yaml", "Thumbs.db", "desktop.ini"]
    assert "mod:hut" in shelf.things({f"buildings/{name}": "hut: {name: Hut}" for name in ("a.yaml", *names)})


def test_a_value_keeps_its_place_through_extends_and_patches(shelf):
    files = {"buildings/a.yaml": "hut: {extends: cabin}", "patches/a.yaml": "cabin:\n  set: {description: Snug}"}
    shelf.write("mod", files)
    written = shelf.load().written
    places = [written.at(shelf.schemas.Thing, "mod:hut", *path).place for path in (["description"], ["tags", 0])]
    assert places == ["mod/patches/a.yaml:2:22", "base/buildings/homes.yaml:3:10"]
