"""Measures what a frame costs. docs/performance.md gives the method and the current figures."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import moderngl
import numpy as np
from crowd_scenes import our_crowd, panda3d_crowd

from ecs_village.app.application import Application, Machine
from ecs_village.app.content import load_with_base, playable
from ecs_village.app.home import Home
from ecs_village.app.start import Start
from ecs_village.art.assets import Assets
from ecs_village.render.context import headless_context
from ecs_village.render.presets import PRESETS
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.things import Position

RIDE_S = 12.0
WARM_UP_S = 1.0
Figures = dict[str, float | str]


def ride(app: Application, weather: str | None = None) -> Callable[[], float]:
    """Starts a run up the showcase's street. Call the result each frame: it steers, and gives the seconds run."""
    app.enter(*Start(scenario="showcase", weather=weather).open(app.ui.content))
    world = app.session.world
    at = world.get(app.session.player, Position)
    street = at.heading - math.radians(11)

    def steer() -> float:
        seconds = world.tick / 30 - WARM_UP_S
        weave = street + 0.12 * math.sin(seconds * 2)  # so that the camera turns as well as moves
        app.controls.tilt("left", max(-0.6, min(0.6, (at.heading - weave) * 5)), float(seconds > 0))
        return seconds

    return steer


def offscreen(quality: str, home: Home) -> tuple[Application, moderngl.Context]:
    loaded, ctx = playable(load_with_base()), headless_context()
    assets = Assets(loaded.content)
    return Application(loaded, assets, home, Machine(GLRenderer(ctx, assets, quality, offscreen=True)), quality), ctx


@contextmanager
def drawing_nothing(ctx: moderngl.Context) -> Iterator[list[int]]:
    """The same calls with no vertices. Clears and copies cover one pixel, since they too are drawing.

    Draws are counted into the last entry of the list.
    """
    calls = [0]
    render, clear = moderngl.VertexArray.render, moderngl.Framebuffer.clear
    copy, specks = ctx.copy_framebuffer, [ctx.simple_framebuffer((1, 1)) for _ in range(2)]

    def render_nothing(array, mode=None, vertices=-1, first=0, instances=-1):
        calls[-1] += 1
        render(array, mode, 0, first, instances)

    def clear_little(target, *color, **options):
        clear(target, *color, **{**options, "viewport": (0, 0, 1, 1)})

    with (
        patch.object(moderngl.VertexArray, "render", render_nothing),
        patch.object(moderngl.Framebuffer, "clear", clear_little),
        patch.object(moderngl.Context, "copy_framebuffer", lambda *_: copy(*specks)),
    ):
        yield calls


def frame_cpu(home: Home, weather: str | None) -> Figures:
    app, ctx = offscreen("high", home)
    steer, costs = ride(app, weather), []
    with drawing_nothing(ctx) as calls:
        while (seconds := steer()) < RIDE_S:
            calls.append(0)
            started = time.perf_counter()
            app.frame(1 / 60, (1280, 720))
            costs += [(time.perf_counter() - started) * 1000] if seconds > 0 else []
    return {"frame_cpu_ms": np.mean(costs), "frame_cpu_p99_ms": np.percentile(costs, 99), "draw_calls": max(calls)}


def whole_frames(home: Home, weather: str | None) -> Figures:
    """For a real graphics card: `high` at 1920 x 1080, waiting for each frame to finish."""
    app, ctx = offscreen("high", home)
    steer, costs = ride(app, weather), []
    while (seconds := steer()) < RIDE_S:
        started = time.perf_counter()
        app.frame(1 / 60, (1920, 1080))
        ctx.finish()
        costs += [(time.perf_counter() - started) * 1000] if seconds > 0 else []
    return {
        "high_1080p_ms": np.mean(costs),
        "high_1080p_p99_ms": np.percentile(costs, 99),
        "card": ctx.info["GL_RENDERER"],
    }


def low(home: Home, weather: str | None) -> Figures:
    from ecs_village.app.window import GameWindow

    window = GameWindow(playable(load_with_base()), home, (1280, 720), "low")
    steer, frame, times = ride(window.app, weather), window.app.frame, []

    def timed_frame(dt: float, size: tuple[int, int]) -> None:
        seconds = steer()
        times.extend([time.perf_counter()] if seconds > 0 else [])
        window.app.running = seconds < RIDE_S
        frame(dt, size)

    window.app.frame = timed_frame
    window.guard.start_again = None
    window.run()
    return {"low_fps": (len(times) - 1) / (times[-1] - times[0])}


def crowd(_home: Home, _weather: str | None) -> Figures:
    """At this distance `low` draws a creature as a sprite. The second figure is with that switched off."""
    sprites = our_crowd()
    with patch.dict(PRESETS, low=replace(PRESETS["low"], crowd_m=math.inf)):
        return {"crowd_ms": sprites, "crowd_meshes_ms": our_crowd()}


def panda3d(_home: Home, _weather: str | None) -> Figures:
    return {"panda3d_crowd_ms": panda3d_crowd()}


PARTS = {part.__name__: part for part in (frame_cpu, low, crowd, panda3d, whole_frames)}


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    try:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    except FileNotFoundError:
        sys.exit("This benchmark needs Xvfb.")
    with server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def run_all(weather: str | None) -> Figures:
    """Each part has a process of its own, since they need different kinds of GL context."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    figures: Figures = {}
    with virtual_display() as display:
        environment = {**os.environ, "DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "2"}
        for part in ("frame_cpu", "low", "crowd", "panda3d"):
            command = [sys.executable, __file__, "--json", "--only", part, *(["--weather", weather] if weather else [])]
            figures |= json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=PARTS, help="one part, in this process and on this display")
    parser.add_argument("--weather", metavar="ID")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        figures = PARTS[options.only](Home(Path(home)), options.weather) if options.only else run_all(options.weather)
    figures = {name: round(value, 2) if isinstance(value, float) else value for name, value in figures.items()}
    print(json.dumps(figures) if options.json else "\n".join(f"{name:<20}{value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
