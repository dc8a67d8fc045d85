"""Measures the time from saving a file to the first picture that shows it, in the showcase.

It works on copies of the base pack and the shaders. CPU time counts every thread but those of software GL, whose
drawing would otherwise hide the reload; on a busy machine it says more than the clock does.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from ecs_village.app.application import Application
from ecs_village.app.home import Home
from ecs_village.app.machine import Machine
from ecs_village.app.preparing import prepare_models
from ecs_village.app.reloader import Reloader
from ecs_village.app.start import Start, load_content
from ecs_village.art.assets import Assets
from ecs_village.core import paths
from ecs_village.render.context import headless_context
from ecs_village.render.renderer import GLRenderer

FRAME_S = 1 / 30
GIVE_UP_S = 60
HUT = """hut:
  parts: [{shape: box, size: [3, 2.0, 3], at: [0, 1, 0], color: timber}]
"""


def edits(folder: Path) -> dict[str, tuple[Path, str, Callable[[int], str]]]:
    """For each case: a file, some text in it, and what that becomes in each round."""
    base, shaders = folder / "content" / "base", folder / "shaders"
    cottage = next(path for path in (base / "models").rglob("*.yaml") if "\ncottage:\n" in "\n" + path.read_text())
    palette = next(path for path in (base / "colors").rglob("*.yaml") if "\ntimber: " in path.read_text())
    timber = next(line for line in palette.read_text().splitlines() if line.startswith("timber: "))
    return {
        "small_pack": (folder / "home/packs/huts/models/hut.yaml", "2.0", lambda n: f"2.{n + 1}"),
        "base_text": (base / "text/reloading.yaml", "Mended", lambda n: f"Mended {n}"),
        "base_model": (cottage, "cottage:\n  ", lambda n: f"cottage:\n  seed: {n + 1}\n  "),
        "base_colour": (palette, timber, lambda n: f'timber: "#80402{n}"'),
        "shader": (shaders / "sky.frag", "MOON_RADIUS = 0.05", lambda n: f"MOON_RADIUS = 0.05 + {time.time() % 1e-2}"),
        "shader_include": (shaders / "include/world.glsl", "layout", lambda _: f"// {time.time()}\nlayout"),
    }


def lay_out(folder: Path) -> Home:
    shutil.copytree(paths.shipped("content") / "base", folder / "content" / "base")
    shutil.copytree(paths.shipped("shaders"), folder / "shaders")
    pack = folder / "home" / "packs" / "huts"
    for name, text in {
        "pack.yaml": "{id: huts, name: Huts, version: 1.0.0, format: 1, requires: [base]}",
        "models/hut.yaml": HUT,
        "patches/hut.yaml": "cabin: {set: {model: 'huts:hut'}}",
    }.items():
        (pack / name).parent.mkdir(parents=True, exist_ok=True)
        (pack / name).write_text(text)
    return Home(folder / "home")


def measure(folder: Path, home: Home, options: argparse.Namespace) -> dict[str, dict[str, float]]:
    loaded, ctx, size = load_content(home, ()), headless_context(), tuple(map(int, options.size.split("x")))
    assert not loaded.errors, loaded.errors
    assets = Assets(loaded.content)
    prepare_models(assets, lambda _: None)
    app = Application(loaded, assets, home, Machine(GLRenderer(ctx, assets, "low", offscreen=True)), options.quality)
    app.enter(*Start(scenario="showcase").open(loaded.content))
    app.watch_files().ready.wait()
    cues, loading_s, attempt = [], [], Reloader._attempt
    app.cue = cues.append

    def timed_attempt(*arguments):
        started = time.thread_time()
        try:
            return attempt(*arguments)
        finally:
            loading_s.append(time.thread_time() - started)

    def frame() -> tuple[float, float]:
        started, cpu = time.perf_counter(), time.thread_time()
        app.frame(FRAME_S, size)
        ctx.finish()
        took = time.perf_counter() - started, time.thread_time() - cpu
        time.sleep(max(0.0, FRAME_S - took[0]))
        return took

    def save(path: Path, text: str) -> tuple[float, ...]:
        for _ in range(15):
            frame()
        cues.clear()
        loading_s.clear()
        started = time.perf_counter()
        path.write_text(text)
        while "reloaded" not in cues:
            wall_s, cpu_s = frame()
            assert not app.live.mistakes.shown and time.perf_counter() - started < GIVE_UP_S, app.live.mistakes.shown
        return time.perf_counter() - started, sum(loading_s) + cpu_s, sum(loading_s), cpu_s, wall_s

    figures = {}
    names = "save_to_picture_s", "cpu_s", "loading_cpu_s", "last_frame_cpu_s", "last_frame_s"
    try:
        with patch.object(Reloader, "_attempt", timed_attempt):
            for case, (path, old, new) in edits(folder).items():
                if case in (options.cases or [case]):
                    text = path.read_text()
                    rounds = [save(path, text.replace(old, new(number), 1)) for number in range(options.rounds)]
                    medians = (round(statistics.median(column), 2) for column in zip(*rounds, strict=True))
                    figures[case] = dict(zip(names, medians, strict=True))
    finally:
        app.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--quality", default="low")
    parser.add_argument("--size", default="640x360")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        home = lay_out(folder)
        with patch.object(paths, "_PACKAGE", folder / "ecs_village"):
            for case, figures in measure(folder, home, options).items():
                print(json.dumps({"case": case, **figures}))


if __name__ == "__main__":
    main()
