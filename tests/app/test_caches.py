"""What one start leaves for the next: it saves work, and never changes what comes out."""

import os
import pickle
import subprocess
import sys
import threading
import zlib
from concurrent.futures import CancelledError

import numpy as np
import pytest

from ecs_village.app import backdrop, caches, preparing
from ecs_village.app.caches import as_last_loaded, mesh_cache
from ecs_village.app.content import KINDS
from ecs_village.app.home import Home
from ecs_village.app.job import Job
from ecs_village.app.shelf import Shelf
from ecs_village.art import assets as assets_module
from ecs_village.art.assets import Assets
from ecs_village.art.mesh import LEVELS
from ecs_village.core.numerics import not_yet_imported
from ecs_village.packs.loader import load_packs
from ecs_village.packs.sources import find_sources
from ecs_village.saves.cache import CacheFile
from ecs_village.sim.things import Thing
from tests.conftest import CHECKOUT

MODELS = """
post: {params: {tall: 2}, parts: [{shape: box, size: [1, $tall, 1], color: paint}]}
gate: {parts: [{model: post, with: {tall: 3}}, {shape: box, size: 1, light: {color: flame}, spin: {rpm: 3}}]}
stone: {parts: [{shape: box, size: 1, color: "#808080"}]}
"""
COLORS = '{paint: "#102030", flame: "#ffaa00"}'
IDS = ["yard:post", "yard:gate", "yard:stone"]


@pytest.fixture
def yard(tmp_path):
    """A pack that needs no base."""
    folder = tmp_path / "yard"
    for name, text in {"models/all.yaml": MODELS, "colors/all.yaml": COLORS}.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text)
    (folder / "pack.yaml").write_text("{id: yard, name: Yard, version: 1.0.0, format: 1}")
    assert not load_packs([folder], KINDS).errors
    return folder


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def start(folder, cache, left_out=()):
    """What is loaded, and a list that grows whenever the files are really read."""
    sources, reads = list(find_sources([folder])), []
    return as_last_loaded(cache, sources, left_out, lambda: reads.append(1) or load_packs(sources, KINDS)), reads


def prepared(folder, cache):
    content = start(folder, cache)[0].content
    assets = Assets(content, mesh_cache(cache, content))
    assets.prepare(IDS)
    return assets


def test_a_second_start_has_the_same_base_without_reading_it(loaded, home, monkeypatch):
    monkeypatch.setattr("ecs_village.app.content._load", lambda *_: loaded)
    Shelf(Home(home)).load_at_start()
    monkeypatch.setattr("ecs_village.app.content._load", lambda *_: pytest.fail("it was read again"))
    again = Shelf(Home(home)).load_at_start().content
    assert (again.packs, again.kinds, again.tables) == (
        loaded.content.packs,
        loaded.content.kinds,
        loaded.content.tables,
    )
    assert repr(again.all(Thing)) == repr(loaded.content.all(Thing)), "a save's marks are hashes of this"


def test_cached_content_finds_where_it_was_written_when_asked_even_if_the_files_have_changed(yard, tmp_path):
    start(yard, tmp_path)
    cached, reads = start(yard, tmp_path)
    edit(yard / "pack.yaml", "Yard", "Garden")
    assert not reads
    assert [pack.manifest.name for pack in cached.written.packs] == ["Yard"]
    assert cached.written.kinds == KINDS
    assert len(reads) == 1


def test_a_broken_pack_is_reported_again(yard, tmp_path):
    edit(yard / "models/all.yaml", "color: paint", "color: pant")
    (first, _), (second, reads) = start(yard, tmp_path), start(yard, tmp_path)
    assert not reads
    assert second.errors
    assert (second.errors, second.disabled) == (first.errors, first.disabled)


@pytest.mark.parametrize("change", ["file", "name", "code", "switch", "recording"])
def test_any_change_is_loaded_afresh(yard, tmp_path, monkeypatch, change):
    if change == "recording":
        (yard / "hum.wav").write_bytes(b"")
    start(yard, tmp_path)
    if change == "file":
        edit(yard / "colors/all.yaml", "#102030", "#102031")
    if change == "name":
        (yard / "colors/all.yaml").rename(yard / "colors/ALL.yaml")
    if change == "code":
        monkeypatch.setattr(caches, "code_digest", lambda: "newer")
    assert start(yard, tmp_path, ["other"] * (change == "switch"))[1]


def test_meshes_come_back_as_they_were_built(yard, tmp_path, monkeypatch):
    built = prepared(yard, tmp_path)
    monkeypatch.setattr(assets_module, "build_mesh", lambda *_: pytest.fail("it was built again"))
    recalled = prepared(yard, tmp_path)
    assert built.mesh("yard:gate").lamps and built.mesh("yard:gate").spins
    for old, new in ((built.mesh(each, at), recalled.mesh(each, at)) for each in IDS for at in range(LEVELS)):
        assert np.array_equal(new.vertices, old.vertices)
        assert not new.vertices.flags.writeable
        assert (new.low, new.high, new.spins, new.lamps) == (old.low, old.high, old.spins, old.lamps)


def test_a_changed_pack_gets_new_meshes_and_the_cache_does_not_grow(yard, tmp_path):
    for tall in 3, 4, 5:
        (yard / "models/all.yaml").write_text(MODELS.replace("tall: 3", f"tall: {tall}"))
        gate = prepared(yard, tmp_path / "cache").mesh("yard:gate")
        assert gate.high[1] - gate.low[1] == pytest.approx(tall)
    assert sorted(file.name for file in (tmp_path / "cache").iterdir()) == ["content.cache", "meshes.cache"]


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("pack.yaml", "Yard", "Garden", []),
        ("colors/all.yaml", "#ffaa00", "#ffaa01", ["yard:gate"]),
        ("colors/all.yaml", "#102030", "#102031", ["yard:post", "yard:gate"]),
        ("models/all.yaml", "[1, $tall, 1]", "[2, $tall, 1]", ["yard:post", "yard:gate"]),
        ("models/all.yaml", "#808080", "#808081", ["yard:stone"]),
    ],
)
def test_a_reload_after_a_cached_start_builds_only_what_has_changed(yard, tmp_path, file, old, new, stale):
    prepared(yard, tmp_path)
    recalled = prepared(yard, tmp_path)
    edit(yard / file, old, new)
    assert recalled.following(load_packs([yard], KINDS).content).unbuilt(IDS) == stale


def test_a_cache_that_is_cut_short_or_altered_anywhere_is_passed_over(tmp_path):
    cache = CacheFile(tmp_path / "some.cache", b"key")
    cache.write({"mill": (1.5, "flour")})
    whole = cache.path.read_bytes()
    assert cache.read() == {"mill": (1.5, "flour")}
    for at in range(len(whole)):
        for damaged in whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]:
            cache.path.write_bytes(damaged)
            assert cache.read() is None


@pytest.mark.parametrize("value", [os.getcwd, threading.Event, Shelf, caches.code_digest])
def test_a_cache_holds_only_data(tmp_path, value):
    cache = CacheFile(tmp_path / "some.cache", b"key")
    for held, read in ((value, None), (7, 7)):
        data = pickle.dumps(held)
        cache.path.write_bytes(b"key" + zlib.crc32(data).to_bytes(4) + data)
        assert cache.read() == read


@pytest.mark.parametrize("in_the_way", ["cache", "cache/meshes.cache/file", "cache/content.part/file"])
def test_a_cache_that_cannot_be_written_changes_nothing(yard, tmp_path, in_the_way):
    (tmp_path / in_the_way).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / in_the_way).write_text("")
    assert [prepared(yard, tmp_path / "cache").mesh("yard:stone").triangles for _ in range(2)] == [12, 12]


def test_copies_that_share_a_cache_get_their_own_value_or_none(tmp_path):
    def use(letter):
        cache = CacheFile(tmp_path / "some.cache", letter)
        return {cache.write(letter * 200_000) or cache.read() for _ in range(30)} <= {None, letter * 200_000}

    shared = []
    for job in [Job(lambda _, letter=letter: use(letter), shared.append) for letter in (b"a", b"b", b"c")]:
        job.finish()
    assert shared == [True] * 3


def test_the_bar_of_a_new_world_only_rises_and_is_shared_by_the_work_that_is_left(shared_assets, monkeypatch):
    monkeypatch.setattr(preparing, "prepare", lambda *arguments: arguments[-1](0.5) or halfway.append(bar[-1]))
    preparing.prepare_play(shared_assets, lambda _: None)
    assert not not_yet_imported(), "or the first use of one would stall play"
    uncached, halfway = shared_assets.following(shared_assets.content), []
    monkeypatch.setattr(uncached, "unbuilt", lambda models: list(dict.fromkeys(models)))
    for assets in shared_assets, uncached:
        bar = []
        preparing.prepare_game(assets, "base:new", 1, bar.append)
        assert bar == sorted(bar)
        assert 0.7 < bar[-1] < 1
    assert halfway == pytest.approx([0.35, 0.2], abs=0.05)


def test_the_village_behind_the_title_gives_way_to_a_game_and_comes_back_if_that_fails(sit, monkeypatch):
    def endless(*arguments):
        while not threading.Event().wait(0.001):
            arguments[-1](0.5)

    monkeypatch.setattr(backdrop, "prepare_game", endless)
    seat, over = sit(), threading.Event()
    seat.app.show_title()
    seat.wait(0.1)
    first = seat.app.backdrop.job
    seat.app.benching.wait(lambda _: over.wait(10), lambda _: None, "shaping")
    seat.frame()
    with pytest.raises(CancelledError):
        first.finish()
    assert seat.app.backdrop.job is None
    over.set()
    seat.app.finish_waiting()
    seat.frame()
    assert seat.app.backdrop.job


_TO_THE_TITLE = """
import sys
import ecs_village.app.cli, ecs_village.app.window
from ecs_village.app.application import Application, Machine
from ecs_village.app.cycling import real_buses
from ecs_village.app.home import Home
from ecs_village.app.start import load_content
from ecs_village.art.assets import Assets

home = Home.of_user()
loaded = load_content(home, (), cached=True)
app = Application(loaded, Assets(loaded.content), home, Machine(buses=real_buses(loaded.content, home)))
app.show_title()
app.report_trouble()
app.frame(0.02, (1280, 720))
print(*sys.modules)
app.close()
"""


def test_a_second_start_reaches_the_title_without_the_slow_libraries(loaded, home, monkeypatch):
    monkeypatch.setattr("ecs_village.app.content._load", lambda *_: loaded)
    Shelf(Home(home)).load_at_start()
    ran = subprocess.run([sys.executable, "-c", _TO_THE_TITLE], cwd=CHECKOUT, capture_output=True, text=True)
    assert "pydantic" in ran.stdout.split(), ran.stderr
    later = {"scipy", "tcod", "bleak", "rich", "ecs_village.bot", "ecs_village.workbench.level"}
    assert later.isdisjoint(ran.stdout.split())
