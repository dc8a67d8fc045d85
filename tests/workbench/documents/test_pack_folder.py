import errno
import os
from pathlib import Path

import pytest

from ecs_village.app.content import load_with_base
from ecs_village.sim.things import Thing
from ecs_village.workbench.documents import Changed, PackFolder, Refused, inherited, resolved
from tests.disks import posix_only, tmp_path, unprivileged  # noqa: F401

HUTS = "# Mine\nhut:\n  extends: cabin\n  Name: 010  # odd\n\nshed: {extends: cabin, name: Shed}\n"
HUT, SHED, CABIN = ("buildings", "mine:hut"), ("buildings", "mine:shed"), ("buildings", "base:cabin")
RED = ("colors", "mine:red")


@pytest.fixture
def folder(tmp_path):  # noqa: F811
    (tmp_path / "Buildings").mkdir()
    (tmp_path / "pack.yaml").write_text("{id: mine, name: Mine, version: 1.0.0, format: 1, requires: [base]}")
    (tmp_path / "Buildings" / "huts.yml").write_text(HUTS)
    return tmp_path


@pytest.fixture
def files(folder, loaded):
    return PackFolder(folder, loaded)


def on_disk(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_text() for path in folder.rglob("*")}


def hut(name):
    return {"extends": "cabin", "name": name}


def test_values_have_their_fields_types(files, folder):
    (folder / "scenarios").mkdir()
    (folder / "scenarios" / "a.yaml").write_text("a: {name: no, lessons: no, time: 12:30, player: {at: [0.50, 010]}}")
    assert files.read(("scenarios", "mine:a")) == {
        "name": "no",
        "lessons": False,
        "time": "12:30",
        "player": {"at": [0.5, 10]},
    }
    assert (files.read(HUT), files.read(CABIN)) == (hut("010"), None)


def test_a_save_loads_and_saving_without_it_takes_it_back(files, folder):
    before = on_disk(folder)
    draft = {HUT: hut("Hovel"), RED: "#ff0000", CABIN: {"name": "Lodge"}, ("colors", "base:timber"): "#000001"}
    assert len(files.save(draft)) == 4
    assert files.save(draft) == []
    after = on_disk(folder)
    assert after["Buildings/huts.yml"] == HUTS.replace("010", "Hovel")
    assert after["patches/buildings.yaml"] == "base:cabin:\n  set: {name: Lodge}\n"
    loaded = load_with_base([folder])
    assert not loaded.errors
    assert resolved(loaded, CABIN)["name"] == "Lodge"
    assert inherited(loaded, "mine", CABIN, {})["name"] != "Lodge"
    assert inherited(loaded, "mine", HUT, hut("x"))["name"] == "Lodge"
    files.save({})
    texts = {name: text for name, text in on_disk(folder).items() if text}
    assert texts == {"pack.yaml": before["pack.yaml"], "Buildings/huts.yml": HUTS.replace("010", '"010"')}


def test_a_patch_that_is_there_is_edited_and_keeps_its_other_changes(folder, loaded):
    (folder / "patches").mkdir()
    text = "cabin:\n  - {kind: models, optional: true, unset: x}\n  - append: {tags: [cosy]}  # nice\n"
    (folder / "patches" / "old.yaml").write_text(text)
    files = PackFolder(folder, loaded)
    files.save({CABIN: {"name": "Lodge"}})
    assert on_disk(folder)["patches/old.yaml"] == text + "    set: {name: Lodge}\n"
    assert files.read(CABIN) == {"name": "Lodge"}
    files.save({CABIN: {}})
    assert on_disk(folder)["patches/old.yaml"] == text


def test_changes_on_disk_are_kept_or_asked_about(files, folder):
    draft = {HUT: files.read(HUT), SHED: files.read(SHED)}
    (folder / "Buildings/huts.yml").write_text(theirs := HUTS.replace("Shed", "Barn") + "# theirs\n")
    files.save(draft | {HUT: hut("Hovel")})
    assert on_disk(folder)["Buildings/huts.yml"] == theirs.replace("010", "Hovel")
    with pytest.raises(Changed, match="mine:shed"):
        files.save({SHED: hut("Sty")})
    files.save({SHED: hut("Sty")}, force=True)
    assert files.read(SHED) == hut("Sty")


@pytest.mark.parametrize("broken", [HUTS + "oops: [\n", "{hut: [\n"])
def test_a_file_that_no_longer_parses_is_left_alone(files, folder, loaded, broken):
    (folder / "Buildings/huts.yml").write_text(broken)
    before = on_disk(folder)
    with pytest.raises(Refused, match=r"huts\.yml:\d"):
        files.save({RED: "#ff0000", HUT: hut("Hovel")}, force=True)
    assert on_disk(folder) == before
    assert files.trial(loaded, {HUT: hut("Hovel")}).errors


@pytest.mark.parametrize(("owner", "step", "works"), [(os, "fsync", 1), (Path, "replace", 3)])
def test_a_save_that_fails_half_way_changes_nothing(files, folder, monkeypatch, owner, step, works):
    before, real, calls = on_disk(folder), getattr(owner, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == works + 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    draft = {HUT: hut("Hovel"), RED: "#ff0000"}
    monkeypatch.setattr(owner, step, failing)
    with pytest.raises(Refused, match=r"red\.yaml cannot be saved: No space"):
        files.save(draft)
    assert on_disk(folder) == before
    assert len(files.save(draft)) == 2


def test_a_name_that_windows_keeps_for_a_device_gets_another_file(files, folder):
    files.save({("buildings", "mine:aux"): hut("Annex")})
    assert "Buildings/aux_2.yaml" in on_disk(folder)


@posix_only
@pytest.mark.parametrize("locked", ["Buildings", "Buildings/huts.yml"])
def test_read_only_is_respected(files, folder, locked):
    before = on_disk(folder)
    (folder / locked).chmod(0o555)
    with unprivileged(folder), pytest.raises(Refused, match="cannot be saved"):
        files.save({RED: "#ff0000", HUT: hut("Hovel")})
    (folder / locked).chmod(0o755)
    assert on_disk(folder) == before


def test_a_trial_loads_the_draft_and_ties_errors_to_fields(files, folder, loaded):
    before = on_disk(folder)
    good = files.trial(loaded, {HUT: hut("Hovel")})
    assert not good.errors
    assert good.loaded.content.get(Thing, "mine:hut").name == "Hovel"
    bad = files.trial(loaded, {HUT: hut("Hovel") | {"model": "cabn", "buildable": {"cost": {"wood": -1}}}})
    assert set(bad.faults(HUT)) == {("model",), ("buildable", "cost", "wood")}
    assert 'did you mean "cabin"' in bad.faults(HUT)["model",]
    assert on_disk(folder) == before


def test_using_another_packs_thing_makes_this_one_require_it(folder, module_pack):
    loaded = module_pack(buildings="lodge: {extends: cabin}")
    files, draft = PackFolder(folder, loaded), {HUT: {"extends": "extra:lodge"}}
    assert not files.trial(loaded, draft).errors
    files.save(draft)
    assert on_disk(folder)["pack.yaml"].endswith("requires: [base, extra]}")
