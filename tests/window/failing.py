"""A fault in the real window: `python -m tests.window.failing tick|renderer|between|told [PICTURE]`."""

import subprocess
import sys

import pyglet

from ecs_village.app import window
from ecs_village.app.application import Application
from ecs_village.app.cli import main
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.riding.rider import Jump
from ecs_village.ui.riding import RidingScreen
from tests.sharing import share_valleys
from tests.window.player import Pad, Player


def fail(*_):
    raise ZeroDivisionError("on purpose")


def script(game_window, pad, where, picture=None):
    def player():  # the application is another one after the fault
        return Player(game_window, pad)

    def until(condition):
        yield from player().until(condition)
        for _ in range(8):
            yield

    def riding():
        return isinstance(game_window.app.ui.top, RidingScreen)

    if where != "told":
        yield from until(riding)
        if where == "tick":
            Jump.apply = fail
            pad.pad.tap("x")
        elif where == "renderer":
            GLRenderer.draw = fail
        else:
            pyglet.clock.schedule_once(fail, 0)
    yield from until(lambda: player().sees("Something went wrong"))
    yield from until(lambda: game_window.app.ui.top.age_s > 0.5)
    if picture:
        subprocess.run(["import", "-window", str(game_window.window._window), picture], check=True)
    pad.tap("confirm")
    yield from until(riding)
    print(game_window.app.session.world.tick)
    game_window.app.quit(at_once=True)


def play(where, picture=None):
    pad, run, frame = Pad(), window.GameWindow.run, Application.frame

    def run_with_script(game_window):
        steps = script(game_window, pad, where, picture)

        def frame_then_act(app, dt, size):
            frame(app, dt, size)
            try:
                next(steps, None)
            except AssertionError as error:
                sys.exit(str(error))

        Application.frame = frame_then_act
        run(game_window)

    share_valleys()
    window.GameWindow.run = run_with_script
    start = [] if where == "told" else ["play", "--scenario", "cave"]
    sys.argv = ["ecs-village", *start, "--size", "1280x720" if picture else "320x200", "--quality", "low"]
    main()


if __name__ == "__main__":
    play(*sys.argv[1:])
