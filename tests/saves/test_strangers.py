"""Files whose digests are right and whose contents are absurd. `python -m tools.forge_saves` tries thousands more."""

import json
import os
import struct
import tracemalloc
import zipfile

import numpy as np
import pytest

from ecs_village.core.errors import BadInput
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.saves.replay import Recorder, check_recordable, read_replay
from ecs_village.saves.savefile import Damaged, capture, read_header, read_save, resume, write_save
from ecs_village.sim.obstacles import fixed_near
from ecs_village.sim.riding.rider import Ride
from tests.busy_world import PACK
from tests.disks import posix_only
from tests.forging import npy, signed, with_array
from tests.sandbox import Sandbox
from tools.forge_saves import Forger


@pytest.fixture(scope="module")
def save(content):
    game = Sandbox.flat(content, scenery=[("birch", 5, 5)], size_m=64)
    game.found()
    game.settle(2)
    game.run(2)
    return capture(game.world, "ab")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "gift.village"


def refused_in_little_room(read):
    tracemalloc.start()
    try:
        with pytest.raises(Damaged, match=r"^gift.village is damaged[^\n]*$"):
            read()
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


@pytest.fixture
def refuses(save, path, content):
    def check(chunks):
        write_save(path, signed(save, chunks))
        refused_in_little_room(lambda: resume(path, read_save(path), content))

    return check


def edited(save, name, *keys, to):
    holder = value = json.loads(save.snapshot.chunks[name])
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = to
    return {**save.snapshot.chunks, name: json.dumps(value).encode()}


def test_a_search_of_absurd_reach_ends(game):
    green = game.found()
    assert fixed_near(game.world, game.area, 0, 0, 1e9) == [green]


def test_a_forgery_that_makes_sense_opens(save, path, content):
    write_save(path, signed(save, edited(save, "components/Village.json", 0, 1, "name", to="Gift")))
    assert capture(resume(path, read_save(path), content).world, "ab").header.village == "Gift"


@pytest.mark.parametrize(
    ("component", "field", "value"),
    [
        ("Position", "x", float("nan")),
        ("Position", "x", "NaN"),
        ("Position", "heading", float("inf")),
        ("Position", "z", 1e11),
        ("Position", "scale", 1e4),
        ("Position", "area", 0),
        ("Rider", "speed", 1e308),
        ("Rider", "gear", 10**400),
        ("Rider", "gear", 50),
        ("Identity", "thing", "base:nothing"),
        ("Village", "name", "x" * 100_000),
        ("Villager", "home", 999_999),
        ("Market", "people", [-4]),
        ("Calendar", "first_hour", 9e11),
        ("Terrain", "cell_m", 0),
        ("Terrain", "surfaces", []),
        ("Terrain", "heights", "world.json"),
        ("Scenery", "kinds", []),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_absurd_field_is_refused(save, refuses, component, field, value):
    refuses(edited(save, f"components/{component}.json", 0, 1, field, to=value))


@pytest.mark.parametrize(
    ("field", "value"),
    [("tick", 10**30), ("tick", -1), ("next_entity", 2), ("next_entity", 10**30), ("timers", {"Rider": [[77, 1]]})],
)
def test_an_absurd_world_is_refused(save, refuses, field, value):
    refuses(edited(save, "world.json", field, to=value))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("components/Rider.json", b"[" * 100_000 + b"]" * 100_000),
        ("components/Fixed.json", b"[" + b"0," * 3_000_000 + b"0]"),
        ("components/Fixed.json", b"[" + b"0," * 1_000_000 + b"0]"),
        ("components/Nothing.json", b"[]"),
        ("components/Identity.json", b"[]"),
        ("components/Bag.json", b"[]"),
        ("../../escape.json", b"[]"),
        ("run.py", b"print()"),
    ],
    ids=lambda value: str(value)[:26],
)
def test_an_absurd_member_is_refused(save, refuses, name, data):
    refuses({**save.snapshot.chunks, name: data})


@pytest.mark.parametrize(
    "data",
    [
        npy(np.zeros((2, 2), np.float32)).replace(b"(2, 2), }        ", b"(99999, 99999), }"),
        npy(np.zeros((2, 2), np.float32)).replace(b"(2, 2)", b"(-1,2)"),
        b"\x93NUMPY\x02\x00\xff\xff\xff\x7f{",
        npy(np.array([{}], object)),
        npy(np.zeros((33, 33), "U2")),
        npy(np.zeros((33, 33), [("a", "f4")])),
        npy(np.zeros((33, 5), np.float32)),
        npy(np.zeros((0, 0), np.float32)),
        npy(np.full((33, 33), np.nan, np.float32)),
    ],
    ids=range(9),
)
def test_an_absurd_array_is_refused(save, refuses, data):
    heights = json.loads(save.snapshot.chunks["components/Terrain.json"])[0][1]["heights"]
    refuses(with_array(save.snapshot.chunks, heights, data))


def test_an_array_that_is_named_many_times_is_made_once(save, refuses):
    chunks = edited(save, "components/Terrain.json", 0, 1, "surfaces", to=[])
    chunks["components/Trails.json"] = json.dumps([[1, {"lines": ["big"] * 500}]]).encode()
    refuses(with_array(chunks, "big", npy(np.zeros(1 << 20, np.uint8))))


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2], ids=["deflated", "bzip2"])
@pytest.mark.parametrize("stated", [100, 40 << 20, 1 << 31])
def test_a_zip_that_unpacks_to_far_more_is_not_unpacked(path, method, stated, bombs={}):  # noqa: B006
    if method not in bombs:
        with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
            archive.writestr("save.json", bytes(40 << 20))
        bombs[method] = path.read_bytes()
    path.write_bytes(bombs[method].replace(struct.pack("<I", 40 << 20), struct.pack("<I", stated)))
    refused_in_little_room(lambda: read_header(path))


def test_a_zip_with_a_vast_list_of_members_is_not_listed(path):
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(100):
            archive.writestr(f"{number:60000}", b"")
    with pytest.raises(ValueError, match=r"^$"):
        read_zip(path)


@posix_only
def test_a_pipe_is_not_waited_for(path):
    os.mkfifo(path)
    refused_in_little_room(lambda: read_save(path))


@pytest.fixture
def replay_with(game, path):
    recorder = Recorder(capture(game.world, "ab"), game.world.tick)
    recorder.note(game.world.tick, [Ride(game.player, 1.0, 0.0)])
    game.step()
    recorder.write(path, game.world)
    chunks = read_zip(path)

    def write(old, new):
        assert old in chunks["replay.json"]
        write_zip(path, {**chunks, "replay.json": chunks["replay.json"].replace(old, new)})

    return write


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"Ride"', b'"Explode"'),
        (b'"effort":1.0', b'"effort":NaN'),
        (b'"steer":0.0', b'"steer":1e300'),
        (b'"effort":1.0', b'"effort":' + b"[" * 5000 + b"]" * 5000),
        (b'"ticks":1', b'"ticks":-1'),
        (b'"commands":[', b'"commands":[' + b"0," * 1_000_000),
        (b'"commands":[', b'"commands":[' + b'[0,"Jump",{"player":2}],' * 5000),
    ],
    ids=range(7),
)
def test_an_absurd_replay_is_refused(replay_with, path, content, old, new):
    replay_with(old, new)
    refused_in_little_room(lambda: read_replay(path, content))


def test_a_replay_that_would_run_for_weeks_is_refused(replay_with, path, content):
    replay_with(b'"ticks":1', b'"ticks":1000000000000')
    with pytest.raises(BadInput, match="too long"):
        read_replay(path, content)


def test_a_newer_versions_replay_is_not_recorded_over(path):
    write_zip(path, {"save.json": b'{"format": 99}', "replay.json": b"{}"})
    with pytest.raises(BadInput, match="newer version"):
        check_recordable(path)


def test_random_forgeries_are_refused_or_play(with_pack, tmp_path):
    forger = Forger(with_pack(**PACK), tmp_path, ticks=100)
    assert {forger.attempt(seed, ticks=5) for seed in range(8)} == {"refused", "played"}
