import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from ecs_village.packs import limits
from ecs_village.packs.sources import find_sources, holds_no_pack

HUT = {"buildings/a.yaml": "hut:\n  name: Hut\n"}
WISHING_WELL = Path(__file__).resolve().parents[3] / "shared" / "packs" / "wishing_well"


def zipped(folder, inside="", extra=()):
    """Replaces a pack's folder with a zip of it."""
    path = folder.with_suffix(".ZIP")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*.yaml"):
            archive.writestr(inside + file.relative_to(folder).as_posix(), file.read_text().replace("\n", "\r\n"))
        for entry, data in extra:
            archive.writestr(entry, data)
    shutil.rmtree(folder)
    return path


def order(loaded):
    return [pack.id for pack in loaded.content.packs]


@pytest.mark.outside
@pytest.mark.skipif(not WISHING_WELL.is_dir(), reason="needs the shared folder")
def test_the_wishing_well_loads_unchanged(shelf):
    loaded = shelf.load(WISHING_WELL, shelf.folder)
    assert (loaded.errors, loaded.warnings) == ((), ())
    things = loaded.content.all(shelf.schemas.Thing)
    assert things["wishing_well:grand_wishing_well"].buildable.cost == {"base:wood": 4, "base:stone": 30}
    assert "wishing well" in things["base:cabin"].description


@pytest.mark.parametrize(
    "path", ["buildings/a.yml", "Buildings/A.YAML", "été/buildings/très jolis/é.yaml", "buildings/models/a.yaml"]
)
def test_the_outermost_folder_that_names_a_kind_counts(shelf, path):
    assert "mod:hut" in shelf.good({path: "hut: {name: Hut}"}).kinds["buildings"]


@pytest.mark.parametrize("path", ["bildings/a.yaml", "buildings.yaml"])
def test_a_file_in_no_kinds_folder_is_an_error(shelf, path):
    assert shelf.error({path: "hut: {name: Hut}"}) == (
        f'mod/{path}:1:1: this file is in no folder that names a kind; did you mean "buildings"?'
    )


def test_litter_is_ignored(shelf):
    litter = ["README.md", ".DS_Store", "__MACOSX/buildings/a.yaml", ".github/ci.yml", "buildings/._a.yaml"]
    litter += ["buildings/a.yaml~", "buildings/a.yaml.bak", "buildings/.#a.yaml", "buildings/#a.yaml#"]
    (shelf.folder / "README.txt").write_text("Packs go here.")
    assert "mod:hut" in shelf.things(HUT | dict.fromkeys(litter, b"\x00\x81"))


def test_a_file_that_notepad_renamed_gets_a_warning(shelf):
    shelf.write("mod", {"buildings/a.yaml.txt": "hut:"})
    assert [(warning.file, warning.pack) for warning in shelf.load().warnings] == [("mod/buildings/a.yaml.txt", "mod")]


@pytest.mark.parametrize("inside", ["", "mod/", "mod-main/mod/", "mod\\"])
def test_a_zip_is_the_same_pack_as_its_folder(shelf, inside):
    plain = shelf.good(HUT)
    zipped(shelf.folder / "mod", inside, [("__MACOSX/mod/pack.yaml", b"\x00")])
    content = shelf.good()
    assert (content.packs, content.tables) == (plain.packs, plain.tables)


def test_a_pack_may_be_one_folder_too_deep(shelf):
    (shelf.folder / "download").mkdir()
    shelf.write("mod", HUT).rename(shelf.folder / "download" / "mod")
    assert "mod:hut" in shelf.things()


def test_the_digest_follows_the_files(shelf):
    before, after = shelf.good(HUT), shelf.good({"buildings/a.yaml": "hut: {name: Shed}"})
    assert [a.digest == b.digest for a, b in zip(before.packs, after.packs, strict=True)] == [True, False]


def test_the_same_pack_twice_is_harmless(shelf):
    shutil.copytree(shelf.folder / "base", shelf.folder / "copy")
    loaded = shelf.load(shelf.folder / "base", shelf.folder, shelf.folder / "base" / ".." / "base")
    assert (order(loaded), loaded.errors) == (["base"], ())


def test_the_later_of_two_packs_with_one_id_is_switched_off(shelf, tmp_path):
    other = shutil.copytree(shelf.folder / "base", tmp_path / "base")
    (other / "goods" / "more.yaml").write_text("clay: {name: Clay}")
    loaded = shelf.load(shelf.folder, other)
    assert (order(loaded), list(loaded.disabled)) == (["base"], ["base (2)"])
    assert "already has the id" in loaded.errors[0].message
    assert "base:clay" not in loaded.content.all(shelf.schemas.Thing)


def test_what_is_no_pack_is_reported(shelf, tmp_path):
    (shelf.write("bare", HUT) / "pack.yaml").unlink()
    (shelf.folder / "torn.zip").write_bytes(b"PK\x03\x04")
    (tmp_path / "empty").mkdir()
    loaded = shelf.load(shelf.folder, tmp_path / "gone", tmp_path / "empty")
    assert order(loaded) == ["base"]
    assert loaded.disabled == {
        "bare": "bare: this folder has no pack.yaml",
        "torn.zip": "torn.zip: this is neither a pack's folder nor a readable zip",
        "gone": f"gone: there is no folder or zip at {tmp_path / 'gone'}",
    }


def test_a_manifest_stands_for_its_pack_and_any_other_part_points_to_the_whole(shelf):
    mod = shelf.write("mod", HUT)
    assert order(shelf.load(shelf.folder / "base", mod / "pack.yaml")) == ["base", "mod"]
    for part in ("buildings", "buildings/a.yaml"):
        (error,) = shelf.load(shelf.folder / "base", mod / part).errors
        assert error.message == f"this is only a part of a pack: give its whole folder, {mod.resolve()}"
        assert all(map(holds_no_pack, find_sources([mod / part])))


def test_a_definition_written_in_place_of_an_id_is_told_where_to_go(shelf):
    shelf.write("mod", {"buildings/a.yaml": "hut:\n  name: Hut\n  model: {file: hut.glb, height: 2}\n"})
    (error,) = shelf.load(shelf.folder).errors
    assert error.line == 3 and error.message.endswith("a definition of its own, and write its id here")


def test_no_damage_to_a_zip_raises(shelf):
    path = zipped(shelf.write("mod", HUT, ""))
    whole = path.read_bytes()
    outcomes = set()
    for index in range(len(whole)):
        path.write_bytes(whole[:index] + bytes([whole[index] ^ 0xFF]) + whole[index + 1 :])
        loaded = shelf.load(path)
        outcomes.add((len(loaded.content.packs), len(loaded.disabled)))
    assert outcomes == {(1, 0), (0, 1)}


def _link_entry():
    entry = zipfile.ZipInfo("buildings/link.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ([("../a.yaml", "")], "leads out"),
        ([("goods\\..\\..\\a.yaml", "")], "leads out"),
        ([("/a.yaml", "")], "leads out"),
        ([("C:/a.yaml", "")], "leads out"),
        ([(_link_entry(), "../../a.yaml")], "is a link"),
        ([("goods/a.yaml", " " * limits.PACK_BYTES)], "expands past"),
        ([(f"{number}.txt", "") for number in range(limits.PACK_ENTRIES)], "files and folders"),
        ([("a/" * 20 + "a.yaml", "")], "nested past"),
    ],
)
def test_a_zip_past_the_bounds_is_refused(shelf, extra, cause):
    zipped(shelf.write("mod", HUT), extra=extra)
    loaded = shelf.load()
    assert order(loaded) == ["base"]
    assert cause in loaded.disabled["mod.ZIP"]


@pytest.mark.parametrize(
    ("link", "target", "cause"),
    [
        ("buildings/b.yaml", "base/goods/goods.yaml", "leads out of the pack"),
        ("goods", "base/goods", "leads out of the pack"),
        ("buildings/again", "mod/buildings", "nested past"),
        ("buildings/b.yaml", "mod/gone.yaml", "not an ordinary file"),
    ],
)
def test_a_bad_link_is_refused(shelf, link, target, cause):
    (shelf.write("mod", HUT) / link).symlink_to(shelf.folder / target)
    assert cause in shelf.error()


@pytest.mark.parametrize(("limit", "cause"), [("PACK_ENTRIES", "files and folders"), ("PACK_BYTES", "larger than")])
def test_a_folder_past_the_limits_is_refused(shelf, limit, cause):
    count, text = (limits.PACK_ENTRIES, "") if limit == "PACK_ENTRIES" else (9, "#" * limits.FILE_BYTES)
    assert cause in shelf.error({f"goods/{number}.yaml": text for number in range(count)})


def test_load_order_follows_dependencies_then_id(shelf):
    shelf.write("a", {}, "requires: {c: '>=1, <2'}")
    shelf.write("b", {}, "optional: [d, absent]")
    shelf.write("c", {})
    shelf.write("d", {}, "optional: {e: '*'}")
    shelf.write("e", {}, "requires: base")
    assert order(shelf.load()) == ["base", "c", "a", "e", "d", "b"]


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("requires: {bse: 1}", '5:17: needs the pack "bse", which is not installed; did you mean "base"?'),
        ("requires: {base: '>=1.10'}", '5:18: needs the pack "base" >=1.10, and the version here is 1.0.0'),
        ("requires: {base: new}", "not a range of versions"),
        ("requires:\n  base: >=0.1", 'put ">=0.1" in quotes'),
        ("requires:\n  base: >1", '"base" >1, and the version here is 1.0.0'),
        ("requires: [mod]", "circle: mod -> mod"),
        ("conflicts: {base: <2}", 'conflicts with the pack "base"'),
        ("require: [base]", 'did you mean "requires"?'),
        ("renamed: {shed: hot}", 'did you mean "hut"?'),
        ("renamed: {hut: hut}", "still defined"),
    ],
)
def test_a_manifests_faults(shelf, manifest, cause):
    shelf.write("mod", HUT, manifest)
    assert cause in shelf.error()


def test_a_pack_for_a_newer_game_says_so(shelf):
    assert "newer game" in shelf.error({"pack.yaml": "{id: mod, name: Mod, version: 1.10, format: 2}"})


def test_packs_in_a_circle_are_all_switched_off(shelf):
    shelf.write("a", {}, "requires: [b]")
    shelf.write("b", {}, "requires: [a]")
    shelf.write("c", {}, "requires: [a]")
    loaded = shelf.load()
    assert order(loaded) == ["base"]
    assert ["circle" in loaded.disabled[name] for name in "abc"] == [True, True, False]


def test_a_broken_pack_takes_only_those_that_need_it(shelf):
    shelf.write("broken", {"goods/a.yaml": "clay: {name: Clay}\nsand: {}", "patches/a.yaml": "wood: {set: {name: X}}"})
    shelf.write("needy", {"goods/a.yaml": "pot: {name: Pot, model: pot}"}, "requires: [broken]")
    shelf.write("casual", {"patches/a.yaml": "broken:clay: {optional: true, delete: true}"}, "optional: [broken]")
    shelf.write("rival", {}, "conflicts: [broken]")
    loaded = shelf.load()
    assert order(loaded) == ["base", "casual", "rival"]
    assert loaded.content.get(shelf.schemas.Thing, "base:wood").name == "Wood"
    assert [error.file for error in loaded.errors] == ["broken/goods/a.yaml", "needy/pack.yaml", "needy/goods/a.yaml"]
    assert 'needs the pack "broken", which is switched off' in loaded.disabled["needy"]


def test_only_required_packs_can_be_named(shelf):
    shelf.write("mod", {"buildings/a.yaml": "hut: {name: Hut, model: base:cabin}"}, "")
    assert "list it under requires" in shelf.error()


def test_an_optional_pack_of_the_wrong_version_is_not_used(shelf):
    shelf.write("mod", {"patches/a.yaml": "cabin: {optional: true, delete: true}"}, "optional: {base: '>=2'}")
    assert "base:cabin" in shelf.things()
    assert "out of range" in shelf.load().warnings[0].message


def test_renamed_ids_are_given_in_full(shelf):
    shelf.write("mod", HUT, "requires: [base]\nrenamed: {Shed: Hut, old_mod:house: cabin}")
    assert shelf.good().packs[1].renamed == {"mod:shed": "mod:hut", "old_mod:house": "base:cabin"}
