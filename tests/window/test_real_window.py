import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.pack_folders import JAM, write_pack, zipped
from tests.sharing import caches_of_an_earlier_start

pytestmark = pytest.mark.window


@pytest.fixture
def python(home):
    """Runs Python on a virtual display of its own."""
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"install {' and '.join(missing)} to test in a real window")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = f":{server.stdout.readline().strip()}"

        def run(*arguments, **variables):
            environment = {**os.environ, "DISPLAY": display, **variables}
            options = {"cwd": Path(__file__).parents[2], "capture_output": True, "text": True, "timeout": 900}
            return subprocess.run([sys.executable, *arguments], env=environment, **options)

        with caches_of_an_earlier_start(home):
            yield run
        server.terminate()


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_harvest_found_a_village_build_a_cabin_quit_and_continue(python, home, device):
    first = python("-m", "tests.window.player", device, "first")
    assert first.returncode == 0, first.stderr
    assert set(json.loads(first.stdout)["buildings"]) == {"base:village_green", "base:cabin"}
    assert sorted(path.stem.split("-")[0] for path in (home / "saves").glob("qui*")) == ["quick", "quit"]

    replay = python("-m", "ecs_village", "replay", home / "replays" / "last.replay", "--json")
    assert replay.returncode == 0, replay.stderr
    assert json.loads(replay.stdout)["problems"] == []

    again = python("-m", "tests.window.player", device, "again")
    assert again.returncode == 0, again.stderr
    assert json.loads(again.stdout) == json.loads(first.stdout)


def test_the_mouse_alone_chooses_its_preset_and_plays(python):
    result = python("-m", "tests.window.player", "keys", "mouse")
    assert result.returncode == 0, result.stderr


def test_a_wolf_is_beaten_by_reading_the_hud(python):
    result = python("-m", "tests.window.player", "keys", "fight")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["wolf"] == 0


SET_DPI = """
import ctypes
x = ctypes.CDLL("libX11.so.6")
x.XOpenDisplay.restype = x.XDefaultRootWindow.restype = ctypes.c_void_p
display = ctypes.c_void_p(x.XOpenDisplay(None))
root, resources, string, text = ctypes.c_void_p(x.XDefaultRootWindow(display)), 23, 31, b"Xft.dpi: 192\\n"
x.XChangeProperty(display, root, ctypes.c_ulong(resources), ctypes.c_ulong(string), 8, 0, text, len(text))
x.XCloseDisplay(display)
"""


def test_a_dense_display_resizing_and_full_screen_all_keep_the_mouse_true(python):
    assert python("-c", SET_DPI).returncode == 0
    result = python("-m", "tests.window.player", "keys", "resize")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == [[960, 540], [701, 533], [1024, 600]]


def test_a_display_with_an_old_opengl_is_one_sentence(python):
    result = python("-m", "ecs_village", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert "needs OpenGL 3.3" in result.stderr


def test_a_zip_dragged_on_to_the_window_is_installed_and_its_thing_spawned_from_the_console(python, home, tmp_path):
    (scenarios := write_pack(home / "packs" / "small") / "scenarios").mkdir()
    (scenarios / "glade.yaml").write_text("glade: {name: Glade, landscape: glade, player: {thing: rider, at: [0, 0]}}")
    archive = zipped(write_pack(tmp_path / "my pack é", pack_id="orchard", goods=JAM))
    result = python("-m", "tests.window.dropping", archive, "orchard:jam")
    assert result.returncode == 0, result.stderr
    assert "Spawned: Jam × 1" in result.stdout
    assert (home / "packs" / "orchard" / "pack.yaml").is_file()


def test_a_cave_with_a_pool_a_wolf_and_a_chest_is_made_and_saved_and_the_bot_clears_it(python, home):
    made = python("-m", "tests.window.builder")
    assert made.returncode == 0, made.stderr
    (cave,) = yaml.safe_load(next(home.glob("packs/*/caves/*.yaml")).read_text()).values()
    assert [len(cave["layout"][each]) for each in ("rooms", "pools", "things")] == [2, 1, 2]

    level = made.stdout.strip()
    played = python("-m", "ecs_village", "simulate", "--scenario", level, "--bot", "--minutes", "1.5", "--json")
    assert played.returncode == 0, played.stderr
    report = json.loads(played.stdout)
    assert [report["events"][each] for each in ("enemy_defeated", "chest_opened", "cave_cleared")] == [1, 1, 1]
    assert report["problems"] == []


def test_after_a_fault_in_a_tick_the_window_says_so_and_a_pad_carries_on_from_the_save(python, home):
    result = python("-m", "tests.window.failing", "tick")
    (save,) = (home / "saves").glob("emergency-*")
    assert result.returncode == 0, result.stderr
    assert str(save) in result.stderr
    assert int(result.stdout) > 0


TYPE_AN_ACCENT = """
import subprocess, time, pyglet
from ecs_village.app.x11_text import mend_text
pyglet.options.shadow_window = False
window, typed = pyglet.window.Window(200, 100), []
mend_text(window)
window.push_handlers(on_text=typed.append)
# xdotool lends the letter a key only while it is down, so the window must be reading all the time.
typist = subprocess.Popen(["xdotool", "windowfocus", "--sync", str(window._window), "key", "--delay", "600", "eacute"])
while typist.poll() is None:
    window.dispatch_events()
    time.sleep(0.005)
print(ascii(typed))
"""


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_an_accented_letter_is_typed_in_any_locale(python, locale):
    result = python("-c", TYPE_AN_ACCENT, LC_ALL=locale)
    assert result.stdout.strip() == ascii(["é"]), result.stderr
