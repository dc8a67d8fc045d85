import shutil
import zipfile

import pytest

from ecs_village.app import installing
from ecs_village.app.home import Home
from ecs_village.app.installing import NotInstalled, install, unwrap
from ecs_village.app.shelf import Shelf
from ecs_village.core.paths import shipped
from ecs_village.packs import limits
from tests.pack_folders import JAM, write_pack, zipped


@pytest.fixture
def shelf(home, tmp_path):
    return Shelf(Home(home), shipped_folder=tmp_path / "examples")


def drop(shelf, *paths):
    parcel = unwrap(shelf, {}, paths)
    assert [each.pack.errors for each in parcel.arrivals] == [()] * len(parcel.arrivals)
    return install(shelf, parcel, lambda _: None)


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("wrap", [lambda folder: folder, zipped, lambda folder: folder / "pack.yaml"])
def test_all_but_litter_is_copied_under_the_packs_id(shelf, tmp_path, wrap):
    folder = write_pack(tmp_path / "Ann’s pack (1)", pack_id="orchard", goods=JAM)
    (folder / "LICENSE").write_text("Free")
    wanted = tree(folder)
    (folder / ".DS_Store").write_text("")
    assert drop(shelf, wrap(folder)) == []
    assert [path.name for path in shelf.folder.iterdir()] == ["orchard"]
    assert tree(shelf.folder / "orchard") == wanted


def test_packs_that_need_each_other_come_together(shelf, tmp_path):
    write_pack(tmp_path / "both" / "one", requires=["two"])
    write_pack(tmp_path / "both" / "two")
    assert not unwrap(shelf, {}, [tmp_path / "both" / "one"]).arrivals[0].pack.loaded
    drop(shelf, zipped(tmp_path / "both"))
    assert sorted(path.name for path in shelf.folder.iterdir()) == ["one", "two"]


def test_the_replaced_version_is_kept_and_can_be_dropped_again(shelf, tmp_path):
    zipped(write_pack(shelf.folder / "old", pack_id="orchard"))
    (kept,) = drop(shelf, write_pack(tmp_path / "orchard", version="2.0"))
    assert (kept.name, [path.name for path in shelf.folder.iterdir()]) == ("orchard-1.0.zip", ["orchard"])
    assert [path.name for path in drop(shelf, kept)] == ["orchard-2.0"]
    assert "version: 1.0" in (shelf.folder / "orchard" / "pack.yaml").read_text()
    assert unwrap(shelf, {}, [kept]).arrivals[0].known


def test_replacing_a_linked_pack_moves_only_the_link(shelf, tmp_path):
    shelf.folder.mkdir(parents=True)
    (shelf.folder / "orchard").symlink_to(work := write_pack(tmp_path / "work" / "orchard"))
    before = tree(work)
    drop(shelf, write_pack(tmp_path / "orchard", version="2.0"))
    assert tree(work) == before


def test_an_update_that_breaks_another_pack_is_found_out_first(shelf, tmp_path):
    write_pack(shelf.folder / "orchard", goods=JAM)
    write_pack(shelf.folder / "pies", requires=["orchard"], goods="pie: {extends: jam}")
    parcel = unwrap(shelf, {}, [write_pack(tmp_path / "orchard", version="2")], ["base", "orchard", "pies"])
    assert [each.id for each in parcel.upsets] == ["pies"]


@pytest.mark.parametrize("why", ["failed", "changed", "too_large"])
def test_whatever_goes_wrong_the_old_version_stays(shelf, tmp_path, monkeypatch, why):
    before = tree(write_pack(shelf.folder / "orchard").parent)
    parcel = unwrap(shelf, {}, [new := write_pack(tmp_path / "orchard", version="2.0")])
    move = shutil.move

    def move_until_the_last(source, target):
        if source.parent.name.startswith("."):
            raise OSError(28, "No space left on device")
        move(source, target)

    if why == "failed":
        monkeypatch.setattr(installing.shutil, "move", move_until_the_last)
    elif why == "changed":
        (new / "goods" / "all.yaml").write_text("not: checked")
    else:
        monkeypatch.setattr(limits, "UNZIPPED_BYTES", 20)
    with pytest.raises(NotInstalled) as refusal:
        install(shelf, parcel, lambda _: None)
    assert refusal.value.text == f"install_{why}"
    assert (tree(shelf.folder), len(list(shelf.folder.iterdir()))) == (before, 1)


def test_what_cannot_be_replaced(shelf, tmp_path):
    for name in ("one", "two"):
        write_pack(shelf.folder / "both" / name)
    zipped(shelf.folder / "both")
    shelf.asked_for = (write_pack(tmp_path / "named" / "mine"),)
    for name, why in (("base", "is_base"), ("mine", "is_asked"), ("one", "entangled")):
        with pytest.raises(NotInstalled) as refusal:
            drop(shelf, write_pack(tmp_path / name, version="9"))
        assert refusal.value.text == f"install_{why}"
    with pytest.raises(NotInstalled):
        drop(shelf, shipped("content") / "base")


def test_a_zip_that_leads_out_is_a_broken_pack_and_other_files_are_none(shelf, tmp_path):
    with zipfile.ZipFile(archive := zipped(write_pack(tmp_path / "orchard")), "a") as opened:
        opened.writestr("orchard/../../out.txt", "")
    assert "leads out of the pack" in unwrap(shelf, {}, [archive]).arrivals[0].pack.errors[0].message
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "cat.png").write_text("")
    strays = tmp_path / "absent", tmp_path / "photos" / "cat.png", zipped(tmp_path / "photos")
    assert unwrap(shelf, {}, strays) == installing.Parcel((), strays)
    assert not shelf.folder.exists()
