"""The real window and its loop."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import pyglet

from ecs_village.app.application import Application
from ecs_village.app.caches import mesh_cache
from ecs_village.app.cycling import real_buses
from ecs_village.app.guard import Guard
from ecs_village.app.home import Home
from ecs_village.app.log import keep_a_log
from ecs_village.app.machine import Machine
from ecs_village.app.opening import show_folder
from ecs_village.app.picture import Setting
from ecs_village.app.stopping import stop
from ecs_village.app.x11_drops import mend_drops
from ecs_village.app.x11_text import mend_text
from ecs_village.art.assets import Assets
from ecs_village.audio.output import open_output
from ecs_village.core.errors import BadInput
from ecs_village.input.pads import system_pads
from ecs_village.packs.loader import Loaded
from ecs_village.render.context import NoGraphics, is_software, window_context
from ecs_village.render.renderer import GLRenderer
from ecs_village.ui.text import Words
from ecs_village.view.renderer import Quality

# These must be set before pyglet.window is first imported.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.dpi_scaling = "scaled"  # a window of the usual size on a dense display, drawn at its real pixels

_SHORTEST_FRAME_S = 1 / 240
"""For drivers that do not wait for the display."""
_NO_DISPLAY = (
    "There is no display to open the game on: start it from a desktop, or use the screenshot or simulate command."
)


def _open_window(size: tuple[int, int], caption: str) -> Any:
    try:
        # By their full names: `from pyglet import` gives stand-ins, which put off the import and so its error.
        display, gl, windows = (import_module(f"pyglet.{name}") for name in ("display", "gl", "window"))
    except ImportError as error:  # pyglet loads the system's libraries as it is imported
        raise BadInput(
            f"A system library is missing ({error}): install your system's OpenGL and X11 packages."
        ) from None
    try:
        display.get_display()
    except Exception:  # each platform has its own class for this
        raise BadInput(_NO_DISPLAY) from None
    try:
        config = gl.Config(major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, depth_size=0)
        window = windows.Window(*size, caption=caption, resizable=True, file_drops=True, config=config)
    except (windows.WindowException, gl.ContextException, gl.ConfigException, gl.GLException) as error:
        raise NoGraphics from error
    window.set_minimum_size(320, 200)
    return window


class GameWindow:
    def __init__(self, loaded: Loaded, home: Home, size: tuple[int, int], quality: Setting | None) -> None:
        self.window = _open_window(size, Words(loaded.content)("game_title"))
        keep_a_log(home.log)
        self._ctx, self._pads, self._home, self._quality = window_context(), system_pads(), home, quality
        assets = Assets(loaded.content, mesh_cache(home.cache, loaded.content))
        self.guard = Guard(self._start(loaded, assets), home.folder, self._start_again)
        self._asked_to_close = self._signalled = False
        self._ended_by: Exception | None = None
        self._fullscreen = False
        self._last = time.perf_counter()
        self.window.push_handlers(on_close=self._close_soon, on_file_drop=self._dropped)
        mend_drops(self.window)
        mend_text(self.window)

    @property
    def app(self) -> Application:
        return self.guard.app

    def _start(self, loaded: Loaded, assets: Assets) -> Application:
        from ecs_village.input.desk import Desk  # it imports pyglet.window, which needs the options above

        auto: Quality = "low" if is_software(self._ctx) else "high"
        self.renderer = GLRenderer(self._ctx, assets, auto)
        buses = real_buses(loaded.content, self._home)
        machine = Machine(self.renderer, auto, open_output(), self._pads, buses, show_folder)
        app = Application(loaded, assets, self._home, machine, self._quality)
        app.logbook.recover()
        self._desk = Desk(self.window, app.controls)
        return app

    def _start_again(self) -> Application:
        failed = self.app
        self.window.remove_handlers(self._desk)
        with suppress(Exception):  # it may be what failed
            self.renderer.release()
        app = self._start(failed.reloader.loaded, failed.reloader.assets)
        app.shelf.asked_for = failed.shelf.asked_for
        if failed.cycling.asked_for:
            app.cycling.seek(failed.cycling.asked_for)
        app.watch_files()
        return app

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Round putting up the first screen."""
        try:
            with self.guard.watching():
                yield
        except BaseException:
            self._close()
            raise

    def _dropped(self, x: int, y: int, paths: list[str]) -> None:
        self.app.shelving.drop([Path(path) for path in paths])

    def _close_soon(self) -> bool:
        self._asked_to_close = True
        return True

    def _stop_soon(self, *_: object) -> None:
        """Not at once: a signal can arrive in the middle of a tick."""
        self._signalled = True

    def run(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):  # no system has all four
            number = getattr(signal, name, None)
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # as under nohup
                signal.signal(number, self._stop_soon)
        pyglet.clock.schedule_interval(self._frame, _SHORTEST_FRAME_S)
        try:
            while True:
                with self.guard.watching():  # for what pads and the system send between frames
                    pyglet.app.run(None)
                    break
            if self._ended_by:
                raise self._ended_by
        finally:
            self._close()

    def _close(self) -> None:
        try:
            self.guard.close()
        finally:
            with suppress(Exception):  # everything has been kept by now
                self.renderer.release()
            self.window.close()

    def _frame(self, _: float) -> None:
        """On some Macs this is called from the system's own loop, which would swallow an exception."""
        if self._ended_by is None:
            try:
                with self.guard.watching():
                    self._draw()
            except Exception as error:
                self._ended_by = error
                pyglet.app.exit()

    def _draw(self) -> None:
        app, window, now = self.app, self.window, time.perf_counter()
        dt, self._last = now - self._last, now
        if self._signalled and app.running:
            stop(app, self._home.folder)
        elif self._asked_to_close:
            app.quit(at_once=True)
            self._asked_to_close = False
        if not app.running:
            pyglet.app.exit()
            return
        if app.settings.fullscreen != self._fullscreen:
            self._fullscreen = app.settings.fullscreen
            window.set_fullscreen(self._fullscreen)
        window.switch_to()
        window.dispatch_events()
        app.frame(dt, window.get_framebuffer_size())
        window.flip()
        app.make_way(time.perf_counter() - now)
