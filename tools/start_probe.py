"""Runs the game's own command line, plays one errand in its window, and prints the times. For bench_start.py.

It imports nothing of the game ahead of the game itself, so that a start costs what it costs a player.
"""

import json
import sys
import time
from itertools import pairwise

import pyglet.clock

PATIENCE_S = 300


def until(condition):
    """Each `yield` lets one frame be drawn and presented."""
    give_up = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError("the game never got there")
        yield


def stopwatch():
    clock, cpu = time.monotonic(), time.process_time()
    return lambda: {"s": time.monotonic() - clock, "cpu_s": time.process_time() - cpu}


def title(app, launched):
    figures = {"s": time.monotonic() - launched, "cpu_s": time.process_time()}
    screen, row = app.ui.top, app.ui.top.row
    app.controls.tap("key:down")
    yield
    if type(screen).__name__ != "TitleScreen" or screen.row == row:
        raise RuntimeError("the first frame was not of a title that takes input")
    frames = [time.monotonic()]
    for _ in until(lambda: app.ui.over_scene):
        yield
        frames.append(time.monotonic())
    worst = max(later - earlier for earlier, later in pairwise(frames))
    return figures | {"backdrop_s": frames[-1] - launched, "longest_frame_s": worst}


def into_play(app):
    """Confirms what is chosen. The bar's error is how far it strays from the share of the wait that has passed."""
    elapsed, bar = stopwatch(), [(0.0, 0.0)]
    app.controls.tap("key:enter")
    for _ in until(lambda: app.session and type(app.ui.top).__name__ == "RidingScreen"):
        yield
        if hasattr(app.ui.top, "progress"):
            bar.append((elapsed()["s"], app.ui.top.progress()))
    figures = elapsed()
    bar.append((figures["s"], 1.0))
    moves = [bar[0], *(after for before, after in pairwise(bar[:-1]) if after[1] != before[1]), bar[-1]]
    return figures | {
        "bar_still_s": max(later - earlier for (earlier, _), (later, _) in pairwise(moves)),
        "bar_error": max(
            abs(at / figures["s"] - share) for (start, share), (end, _) in pairwise(moves) for at in (start, end)
        ),
    }


def new_world(app, _launched):
    from ecs_village.ui import menus

    menus.random.seed(1)  # the dialog offers the same valley in every run
    app.ui.open(menus.new_game_dialog(app.ui))
    yield
    return (yield from into_play(app))


def load(app, _launched):
    """Continue is the title's first choice."""
    return (yield from into_play(app))


def main():
    errand, launched, patient = globals()[sys.argv[1]], float(sys.argv[2]), "patient" in sys.argv
    schedule = pyglet.clock.schedule_interval

    def play(app):
        if patient:
            yield from until(lambda: app.ui.over_scene)
            for _ in range(10):
                yield
        print(json.dumps((yield from errand(app, launched))))
        app.running = False

    def schedule_with_errand(frame, interval):
        pyglet.clock.schedule_interval = schedule
        steps = play(frame.__self__.app)
        schedule(lambda dt: (frame(dt), next(steps, None)), interval)

    pyglet.clock.schedule_interval, sys.argv[1:] = schedule_with_errand, []
    from ecs_village.__main__ import main as run_game

    run_game()


if __name__ == "__main__":
    main()
