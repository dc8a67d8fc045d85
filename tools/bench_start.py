"""Times the title, a new world, loading a town and an autosave. docs/performance.md gives the method and figures."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from bench_render import drawing_nothing, offscreen, ride, virtual_display

from ecs_village.app.home import Home
from ecs_village.app.preparing import prepare_play
from ecs_village.core.collector import spare_the_collector

PROBE = Path(__file__).with_name("start_probe.py")
TARGETS = {"title": "2 s", "new": "6 s", "load": "3 s", "autosave": "20 ms"}
AUTOSAVES, BETWEEN_AUTOSAVES_S = 8, 20
Figures = dict[str, float]


def in_window(errand: str, *, patient: bool = False) -> Figures:
    """A patient player waits for the village behind the title. Others choose in the title's first frame."""
    command = [sys.executable, str(PROBE), errand, repr(time.monotonic()), *(["patient"] if patient else [])]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def save_a_town(home: Home) -> None:
    town = ["--scenario", "town", "--villagers", "1000", "--minutes", "0.5", "--save", str(home.saves / "town.village")]
    subprocess.run([sys.executable, "-m", "ecs_village", "simulate", *town], stdout=subprocess.DEVNULL, check=True)


def autosave(home: Home) -> Figures:
    """Whole frames of a ride through the showcase at 60 a second, with the drawing left out as for `frame_cpu_ms`.

    Gives the worst from the frame that captures to the one in which the file is there, and the worst of as many others.
    """
    app, ctx = offscreen("high", home)
    spare_the_collector()
    prepare_play(app.ui.assets, lambda _: None)
    steer = ride(app)

    def frame() -> tuple[float, float]:
        clock, cpu = time.perf_counter(), time.process_time()
        steer()
        app.frame(1 / 60, (1280, 720))
        cost = time.perf_counter() - clock, time.process_time() - cpu
        time.sleep(max(0.0, 1 / 60 - cost[0]))
        return cost

    def files() -> set[tuple[Path, int]]:
        return {(path, path.stat().st_mtime_ns) for path in home.saves.glob("auto*.village")}

    saving, others = [], []
    with drawing_nothing(ctx):
        for _ in range(AUTOSAVES):  # more than are kept, so that later ones have an older one to replace
            for _ in range(BETWEEN_AUTOSAVES_S * 3):  # the village moves on, so that each has new state to write
                list(app.session.advance(1 / 3))
            for _ in range(30):
                frame()
            before, costs = files(), []
            app.session.autosaved_at = -(10**9)
            while files() <= before:
                costs.append(frame())
            saving.append(costs)
            others += [frame() for _ in costs]
    app.close()
    return {
        "worst_frame_ms": 1000 * max(clock for costs in saving for clock, _ in costs),
        "capturing_frame_cpu_ms": 1000 * max(costs[0][1] for costs in saving),
        "typical_worst_ms": 1000 * statistics.median(max(clock for clock, _ in costs) for costs in saving),
        "worst_other_frame_ms": 1000 * max(clock for clock, _ in others),
        "frames_until_written": max(map(len, saving)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each figure is the median of so many")
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    options = parser.parse_args()

    def report(label: str, measure: Callable[[], Figures], runs: int = options.runs) -> None:
        results = [measure() for _ in range(runs)]
        medians = (f"{name} {statistics.median(each[name] for each in results):.2f}" for name in results[0])
        print(f"{label:<44}", "  ".join(medians), flush=True)

    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's second start has its bytecode
    with tempfile.TemporaryDirectory() as folder, virtual_display() as display:
        home = Home(Path(folder) / "home")
        os.environ.update(DISPLAY=display, ECS_VILLAGE_HOME=str(home.folder), MESA_SHADER_CACHE_DIR=f"{folder}/mesa")
        os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", LP_NUM_THREADS="2")
        if {"title", "new", "load"} & set(options.only):
            report("title, first start", lambda: in_window("title"), runs=1)
        if "title" in options.only:
            report(f"title, second start (target {TARGETS['title']})", lambda: in_window("title"))
        if "new" in options.only:
            report(f"new world (target {TARGETS['new']})", lambda: in_window("new_world", patient=True))
            report("  chosen in the title's first frame", lambda: in_window("new_world"))
        if "load" in options.only:
            save_a_town(home)
            report(f"loading 1,000 villagers (target {TARGETS['load']})", lambda: in_window("load", patient=True))
            report("  chosen in the title's first frame", lambda: in_window("load"))
        if "autosave" in options.only:
            report(
                f"autosave (target {TARGETS['autosave']})", lambda: autosave(Home(Path(tempfile.mkdtemp(dir=folder))))
            )


if __name__ == "__main__":
    main()
