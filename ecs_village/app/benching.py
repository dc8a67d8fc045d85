"""Joins the workbench to the application. See Workshop in workbench/bench.py."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ecs_village.app.backdrop import Backdrop
from ecs_village.app.job import Job
from ecs_village.app.new_pack import id_for, write_manifest
from ecs_village.app.preparing import Progress
from ecs_village.app.waiting import Waiting
from ecs_village.art.assets import Assets
from ecs_village.audio.soundscape import Soundscape
from ecs_village.packs.loader import Loaded
from ecs_village.sim.game import Game
from ecs_village.ui.screen import Screen
from ecs_village.view.frame import Scene
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.editor import Editor
from ecs_village.workbench.playing import TrialScreen

if TYPE_CHECKING:
    from ecs_village.app.application import Application

_T = TypeVar("_T")


class Benching:
    def __init__(self, app: "Application", sound: Soundscape, waiting: Waiting) -> None:
        self.sound, self._app, self._waiting = sound, app, waiting
        self.bench = Bench(app.ui, self)
        self._set_aside: list[Screen] = []
        """The workbench's screens, while a level is being played."""
        self._owes_backdrop = False

    def open(self, folder: Path | None = None) -> None:
        """On that pack, or else on the only one that it could be."""
        from ecs_village.workbench.home import home_screen  # it brings every editor, which the title need not wait for

        bench = self.bench
        self._app.ui.open(home_screen(bench))
        running = [pack.path for pack in bench.packs if pack.loaded]
        if chosen := folder or (running[0] if len(running) == 1 and not bench.pack else None):
            bench.work_on(chosen)

    def scene(self, dt: float) -> Scene | None:
        """The title's village is dropped while an editor is open, or every save would have to carry it over."""
        app, editing = self._app, self.bench.editor is not None or self.playing
        if editing and app.backdrop:
            app.backdrop.close()
            app.backdrop, self._owes_backdrop = None, True
        elif self._owes_backdrop and not editing:
            self._owes_backdrop = False
            app.backdrop = app.backdrop or (None if app.session else Backdrop(app.ui.assets))
        return self.bench.scene(dt)

    @property
    def editor(self) -> Editor[Any] | None:
        """Even while its level is being played."""
        return next((screen for screen in self._set_aside if isinstance(screen, Editor)), self.bench.editor)

    @property
    def loaded(self) -> Loaded:
        return self._app.reloader.loaded

    @property
    def busy(self) -> bool:
        return self._app.reloader.busy

    @property
    def progress(self) -> float:
        return self._app.reloader.progress

    def reload_quietly(self) -> None:
        self._app.live.take_up_own([self.bench.folder] if self.bench.pack else [])

    def make_pack(self, name: str) -> Path:
        shelf, taken = self._app.shelf, {pack.id for pack in self._app.shelving.listed}
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        name = next(
            each for each in names if id_for(each, ()) not in taken and not (shelf.folder / id_for(each, ())).exists()
        )
        folder = shelf.folder / id_for(name, ())
        write_manifest(folder, folder.name, name, self._app.ui.words("bench_made_here"))
        if self._app.settings.packs.get(folder.name) is False:  # left from a pack of that name that is gone
            self._app.shelving.switch({folder.name: True})
        return folder

    def wait(self, work: Callable[[Progress], _T], then: Callable[[_T], None], text: str) -> None:
        self._waiting.begin(Job(work, then), text)

    @property
    def playing(self) -> bool:
        return bool(self._set_aside)

    def play(self, game: Game) -> None:
        app, ui = self._app, self._app.ui
        self.stop()
        self.scene(0.0)
        editor = self.bench.editor
        # Whatever lies over the editor, such as the meter that led here, is over by the time the player is back.
        self._set_aside = ui.screens[: ui.screens.index(editor) + 1] if editor else list(ui.screens)
        if game.world.content is not ui.content:
            self._use(ui.assets.following(game.world.content))
        app.enter(game)
        assert app.session
        app.session.kept = False
        ui.notices.clear()
        ui.show_only(TrialScreen(ui, app.session.play, self.stop))

    def stop(self) -> None:
        app = self._app
        if self.playing:
            app.end_session()
            if app.ui.assets is not app.reloader.assets:
                self._use(app.reloader.assets)
            app.ui.notices.clear()
            app.ui.screens, self._set_aside = self._set_aside, []

    def _use(self, assets: Assets) -> None:
        self._app.ui.show_only(Screen(self._app.ui))  # so that no screen is renewed for content that will not last
        self._app.swap(assets)
