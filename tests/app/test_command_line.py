import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import fitdecode
import numpy as np
import pytest
from PIL import Image

from ecs_village.app import content as packs
from ecs_village.app.cli import main
from ecs_village.app.rescue import untold
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.saves.savefile import read_save, resume
from ecs_village.sim.goods import stock
from ecs_village.sim.riding.rider import Ride, players
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.villagers import Villager

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def run(capsys, monkeypatch, loaded, tmp_path):
    """Runs the command line in this process, where the base pack is loaded already."""
    load = packs.load_packs
    monkeypatch.setattr(
        packs, "load_packs", lambda sources, kinds, **kept: load(sources, kinds, **kept) if sources[1:] else loaded
    )
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ecs-village", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_simulate_reports_saves_and_records(run, loaded):
    status, out, _ = run(
        "simulate", "--scenario", "showcase", "--minutes", 1, "--json", "--record", "a.replay", "--save", "b.village"
    )
    whole = json.loads(out)
    assert (status, whole["tick"], whole["problems"]) == (0, 1800, [])
    world = resume(Path("b.village"), read_save(Path("b.village")), loaded.content).world
    assert whole["population"] == world.count(Villager) >= 30
    assert whole["events"]["building_finished"] == 1
    assert whole["stock"] == stock(world, players(world)[0]) and whole["stock"]["base:wood"] > 50
    assert whole["buildings"]["base:cabin"] == [each.thing for _, each in world.each(Identity)].count("base:cabin") > 0
    assert "base:cabin" in whole["buildable"]

    run("simulate", "--scenario", "showcase", "--minutes", 0.25, "--save", "a.village")
    assert (
        json.loads(run("simulate", "--load", "a.village", "--minutes", 0.75, "--json")[1])["digest"] == whole["digest"]
    )

    status, out, _ = run("replay", "a.replay", "--json")
    assert (status, json.loads(out)["digest"]) == (0, whole["digest"])
    chunks = read_zip(Path("a.replay"))
    write_zip(Path("b.replay"), {**chunks, "replay.json": chunks["replay.json"].replace(b"1800", b"1799", 1)})
    status, out, _ = run("replay", "b.replay", "--json")
    assert (status, json.loads(out)["matches"]) == (1, False)


def test_the_simulated_rider_rides_leaves_a_ride_file_and_can_be_replayed(run):
    status, out, _ = run(
        "simulate", "--minutes", 1, "--bike", "demo", "--fit", "a.fit", "--record", "a.replay", "--json"
    )
    assert status == 0
    assert json.loads(out)["player"]["distance_m"] > 250
    with fitdecode.FitReader("a.fit", check_crc=fitdecode.CrcCheck.RAISE) as frames:
        powers = [
            frame.get_value("power")
            for frame in frames
            if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record"
        ]
    assert len(powers) in (59, 60) and 60 < np.mean(powers) < 200
    assert b"imulated" in Path("a.fit").read_bytes()
    assert run("replay", "a.replay")[0] == 0


def test_the_bot_steers_for_the_simulated_rider_the_same_way_every_time_and_can_be_replayed(run):
    playing = "simulate", "--minutes", 0.8, "--bot", "--bike", "demo", "--json"
    report = json.loads(run(*playing, "--record", "a.replay")[1])
    assert (report["buildings"], report["problems"]) == ({"base:village_green": 1}, [])
    assert json.loads(run(*playing)[1])["digest"] == report["digest"]
    assert run("replay", "a.replay")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        ("simulate --minutes 0 --scenario showcas", 1, 'did you mean "showcase"?'),
        ("simulate --minutes 0 --load missing.village", 1, "There is no file"),
        ("simulate --minutes 0 --load junk", 1, "junk is damaged"),
        ("simulate --minutes 0 --load .", 1, "cannot be read"),
        ("simulate --minutes 0 --save junk", 1, "choose another name"),
        ("simulate --minutes 0 --packs nowhere", 1, "There is no pack"),
        ("simulate --minutes 0 --record junk", 1, "choose another name"),
        ("play --record junk", 1, "choose another name"),
        ("screenshot --out a.png --weather hail", 1, "There is no weather"),
        ("pack check .", 1, "there is no pack here"),
        ("play --load junk", 1, "junk is damaged"),
        ("replay junk", 1, "junk is damaged"),
        ("screenshot --out a.txt", 1, ".png"),
        ("screenshot --out a.png --screen hood", 1, "There is no screen"),
        ("screenshot --out a.png --time 25:00", 2, "06:30"),
        ("screenshot --out a.png --size 0x0", 2, "1280x720"),
        ("simulate --minutes -1", 2, "--minutes"),
        ("simulate --minutes nan", 2, "--minutes"),
        ("simulate --minutes 0 --load junk --seed 1", 2, "leave out --seed"),
    ],
)
def test_bad_input_gets_a_plain_message(run, arguments, status, says):
    Path("junk").write_text("junk")
    code, out, err = run(*arguments.split())
    assert (code, out) == (status, "")
    assert says in err
    assert Path("junk").read_text() == "junk"


@pytest.mark.outside
def test_pack_check_passes_a_good_pack_and_locates_a_mistake(run, wishing_well):
    status, out, _ = run("pack", "check", wishing_well, "--json")
    assert (status, json.loads(out)) == (0, {"errors": [], "warnings": []})
    file = (
        Path(shutil.copytree(wishing_well, "wishing_well", copy_function=shutil.copyfile)) / "buildings" / "well.yaml"
    )
    file.write_text(file.read_text().replace("cost: {wood", "cots: {wood"))
    status, out, _ = run("pack", "check", "wishing_well", "--json")
    message = 'unknown field "cots" in buildable; did you mean "cost"?'
    assert status == 1
    assert json.loads(out)["errors"] == [
        {"file": "wishing_well/buildings/well.yaml", "line": 9, "column": 5, "message": message}
    ]


def elsewhere(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | variables
    command = [sys.executable, "-m", "ecs_village", *map(str, arguments)]
    return subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_one_sentence():
    result = elsewhere()
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no display" in result.stderr


@pytest.mark.gl
@pytest.mark.skipif(sys.platform != "linux", reason="only Mesa can be told to offer less")
def test_an_old_opengl_is_one_sentence(graphics, tmp_path):
    result = elsewhere(
        "screenshot", "--out", tmp_path / "a.png", MESA_GL_VERSION_OVERRIDE="2.1", LIBGL_ALWAYS_SOFTWARE="1"
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "needs OpenGL 3.3" in result.stderr


@pytest.mark.gl
def test_a_wheel_built_from_the_sdist_takes_a_screenshot_outside_the_checkout(graphics, tmp_path):
    def python(*arguments, **options):
        subprocess.run([sys.executable, *map(str, arguments)], check=True, cwd=tmp_path, timeout=600, **options)

    python("-m", "build", "--no-isolation", "--outdir", "dist", CHECKOUT)  # builds the sdist, then the wheel from it
    python(
        "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--target", "site", *tmp_path.glob("dist/*.whl")
    )
    # -S leaves out the link to the checkout; the dependencies are named instead.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    arguments = "screenshot --scenario showcase --quality low --size 320x180 --out shot.png"
    python("-S", "-m", "ecs_village", *arguments.split(), env={**os.environ, "PYTHONPATH": path})
    pixels = np.asarray(Image.open(tmp_path / "shot.png"))
    assert pixels.shape == (180, 320, 3)
    assert len(np.unique(pixels.reshape(-1, 3), axis=0)) > 2000


def test_a_fault_in_a_simulation_leaves_a_save_that_plays_on_and_a_replay_that_repeats_it(run, home, monkeypatch):
    def apply(self, world):
        world.get(self.player, Position).x = 1 / (world.tick < 20)

    with monkeypatch.context() as patch:
        patch.setattr(Ride, "apply", apply)
        status, out, err = run(
            "simulate", "--scenario", "cave", "--bot", "--minutes", 1, "--json", "--save", "a.village"
        )
        (save,), (replay,), (log,) = (list((home / each).iterdir()) for each in ("saves", "replays", "logs"))
        assert (status, out, Path("a.village").exists()) == (3, "", False)
        assert all(str(path) in err for path in (save, replay, log))
        assert "Traceback" in log.read_text(encoding="utf-8")
        assert "Traceback" not in err

        status, _, err = run("replay", replay)
        assert (status, "ZeroDivisionError" in err) == (3, True)
    status, _, err = run("replay", replay)
    assert (status, "did not happen this time: ZeroDivisionError" in err) == (1, True)
    status, out, _ = run("simulate", "--load", save, "--bot", "--minutes", 0.05, "--json")
    assert (status, json.loads(out)["problems"]) == (0, [])
    assert json.loads(out)["tick"] >= 19 + 90


@pytest.mark.parametrize(("arguments", "on_screen"), [([], True), (["workbench"], True), (["pack", "list"], False)])
def test_a_fault_while_starting_leaves_a_log_and_word_for_the_next_window(run, home, monkeypatch, arguments, on_screen):
    monkeypatch.setattr(packs, "load_packs", lambda *_, **__: 1 / 0)
    status, _, err = run(*arguments)
    (log,) = (home / "logs").glob("fault-*.log")
    assert (status, str(log) in err, untold(home) is not None) == (3, True, on_screen)
