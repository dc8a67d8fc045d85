"""One real frame, with no window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from ecs_village.app.application import Application
from ecs_village.app.bench_shots import BENCH_SHOTS, show_workbench
from ecs_village.app.home import Home
from ecs_village.app.machine import Machine
from ecs_village.app.screenshot import SHOTS
from ecs_village.art.assets import Assets
from ecs_village.bike.demo import DemoBus
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.render.context import headless_context
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.daylight import Calendar, days
from ecs_village.sim.game import Game
from ecs_village.view.renderer import Quality

_SETTLE_FRAMES, _FRAME_S = 12, 0.1


def check_screen(name: str) -> str:
    if name.lower() not in (names := [*SHOTS, *BENCH_SHOTS]):
        raise BadInput(f"There is no screen {quoted(name)}{suggestion(name, names, or_list=True)}")
    return name.lower()


class Studio:
    """Takes any number of pictures on one context."""

    def __init__(self, loaded: Loaded, home: Home, asked_for: Sequence[Path] = ()) -> None:
        self._asked_for = tuple(asked_for)
        assets = Assets(loaded.content)
        self._renderer = GLRenderer(headless_context(), assets, "high", offscreen=True)
        self._application = partial(Application, loaded, assets, home, Machine(self._renderer, buses=(DemoBus(),)))

    def shoot(
        self, game: Game, screen: str, size: tuple[int, int], quality: Quality, hour: float | None = None
    ) -> Image.Image:
        """The game runs for about a second first, so that the camera and the interface have settled."""
        app = self._application(quality)
        app.shelf.asked_for = self._asked_for
        if screen in BENCH_SHOTS:
            show_workbench(app, screen, size)
        else:
            app.enter(game)
            assert app.session
            SHOTS[screen](app.ui, app.session.play)
        for _ in range(_SETTLE_FRAMES):
            app.compose(_FRAME_S, size)
        if hour is not None:
            game.world.only(Calendar).first_hour += hour + 1e-3 - days(game.world) % 1 * 24
        frame = app.compose(0.0, size)
        frame.overlay = None if screen == "none" else frame.overlay
        self._renderer.set_quality(quality)
        self._renderer.draw(frame)
        return self._renderer.read()
