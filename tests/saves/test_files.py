import errno
import io
import json
import os
import random
import zipfile

import numpy as np
import pytest

from ecs_village.core.errors import BadInput
from ecs_village.saves import migrations
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.saves.savefile import Save, capture, read_save, resume, write_save
from ecs_village.saves.slots import SaveFolder
from ecs_village.saves.snapshot import Snapshot, array_name
from ecs_village.sim.buildings.commands import Building
from tests.sandbox import Sandbox


@pytest.fixture
def path(game, tmp_path):
    game.found()
    game.ride(1)
    write_save(tmp_path / "one.village", capture(game.world, "ab"))
    return tmp_path / "one.village"


@pytest.fixture
def folder(tmp_path):
    folder = SaveFolder(tmp_path / "saves")
    yield folder
    folder.close()


def opened(path, content):
    return Sandbox(resume(path, read_save(path), content))


def test_a_save_is_one_versioned_zip_of_json_and_npy_that_opens_whole(game, path, content):
    assert opened(path, content).digest == game.digest
    with zipfile.ZipFile(path) as archive:
        assert {name.rpartition(".")[2] for name in archive.namelist()} == {"json", "npy"}
        header = json.loads(archive.read("save.json"))
    assert (header["format"], [pack["id"] for pack in header["packs"]]) == (1, ["base"])


def test_damage_anywhere_is_either_harmless_or_one_plain_sentence(game, path, content):
    whole, luck, refused = path.read_bytes(), random.Random(1), 0
    for attempt in range(150):
        at = luck.randrange(len(whole))
        path.write_bytes(whole[:at] if attempt % 5 == 0 else whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert opened(path, content).digest == game.digest
        except BadInput as trouble:
            refused += 1
            assert str(trouble).startswith("one.village is damaged")
    assert refused > 80


def test_an_edited_save_is_noticed(path):
    chunks = read_zip(path)
    write_zip(path, {**chunks, "world.json": chunks["world.json"].replace(b'"tick":30', b'"tick":31')})
    with pytest.raises(BadInput, match="damaged"):
        read_save(path)


def test_a_pickled_array_is_never_loaded(game, path, content):
    save, buffer = read_save(path), io.BytesIO()
    np.save(buffer, np.array([{}], object))
    old, new = next(name for name in save.snapshot.chunks if name.endswith(".npy")), array_name(buffer.getvalue())
    chunks = {name: data.replace(old.encode(), new.encode()) for name, data in save.snapshot.chunks.items()}
    snapshot = Snapshot({**chunks, new: buffer.getvalue()})
    write_save(path, Save(save.header.model_copy(update={"digest": snapshot.digest}), snapshot))
    with pytest.raises(BadInput, match="damaged"):
        opened(path, content)


def test_a_save_from_a_newer_version_says_so(path):
    write_zip(path, {"save.json": b'{"format": 99}'})
    with pytest.raises(BadInput, match="newer version"):
        read_save(path)


def test_older_saves_go_through_each_later_migration_in_order(monkeypatch):
    steps = tuple(lambda chunks, mark=mark: {"log": chunks["log"] + mark} for mark in (b"2", b"3"))
    monkeypatch.setattr(migrations, "STEPS", steps)
    assert [migrations.migrate({"log": b""}, saved)["log"] for saved in (1, 2, 3)] == [b"23", b"3", b""]


def test_a_save_opens_without_a_pack_unless_it_uses_it(with_pack, content, tmp_path):
    game, path = Sandbox.flat(with_pack(buildings="hut: {extends: cabin}").content), tmp_path / "mod.village"
    write_save(path, capture(game.world, "ab"))
    assert opened(path, content).digest == game.digest
    game.put("hut", (10, 0))
    write_save(path, capture(game.world, "ab"))
    before = path.read_bytes()
    assert not opened(path, content).world.count(Building)
    assert path.read_bytes() == before


def test_a_failed_write_leaves_the_old_save_and_no_litter(game, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    game.ride(1)
    with pytest.raises(OSError, match="No space"):
        write_save(path, capture(game.world, "ab"))
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_autosaves_rotate_and_leave_other_games_alone(game, folder):
    folder.write(capture(game.world, "0f", "auto")).result()
    days = []
    for _ in range(5):
        game.run(1)
        save = capture(game.world, "ab", "auto")
        days.append(save.header.days)
        folder.write(save).result()
    assert [slot.header.days for slot in folder.slots() if slot.header.lineage == "ab"] == days[:1:-1]
    assert len(folder.slots()) == 4


def test_any_name_is_a_safe_slot_of_its_own(game, folder):
    names = ["../up", "up", "CON", "quick", "a/b", "a:b", "?", "!", "Ærø", "山" * 28]
    for name in names * 2:
        assert folder.write(capture(game.world, "ab", "named", name)).result().parent == folder.folder
    assert sorted(slot.header.name for slot in folder.slots()) == sorted(names)


@pytest.mark.parametrize("occasion", ["quick", "auto", "quit", "named"])
def test_a_damaged_file_is_never_overwritten(game, folder, occasion):
    damaged = folder.write(capture(game.world, "ab", occasion)).result()
    damaged.write_bytes(remains := damaged.read_bytes()[:-200])
    written = {folder.write(capture(game.world, "ab", occasion)).result() for _ in range(5)}
    assert damaged.read_bytes() == remains
    assert len(written) == (3 if occasion == "auto" else 1)
    assert "damaged" in folder.slots()[-1].trouble
