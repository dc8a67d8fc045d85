"""Starts the game by its ordinary command line, with a script that takes a step after each frame."""

import subprocess
import sys

from ecs_village.app import window
from ecs_village.app.cli import main
from tests.sharing import share_valleys


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def drive(script, *arguments, frame_s=None):
    """`script` makes a generator from the window. It may quit the game, and must not outlive it.

    With `frame_s`, each frame stands for so long whatever it took, and nobody waits for a minute of play to pass.
    """
    run = window.GameWindow.run

    def run_with_script(game_window):
        xdotool("windowfocus", "--sync", game_window.window._window)
        steps, frame = script(game_window), game_window.app.frame

        def frame_then_act(dt, size):
            frame(frame_s or dt, size)
            next(steps, None)

        game_window.app.frame = frame_then_act
        game_window.guard.start_again = None
        run(game_window)

    share_valleys()
    window.GameWindow.run = run_with_script
    sys.argv = ["ecs-village", *arguments]
    main()
