"""Makes a cave in the real window's level editor: `python -m tests.window.builder [PICTURES]`.

It looks at the screen between frames, and acts only through X11's mouse and keys. It waits for the result of each
act, so no frame rate is too slow. With a folder for pictures, the window is full size and it also rides the level.
"""

import sys
from pathlib import Path

import pyglet

from ecs_village.app import reloader
from ecs_village.sim.riding.rider import Rider
from ecs_village.workbench.level import model
from ecs_village.workbench.level.preview_rays import CAVE_FLOOR_Y
from tests.window.driving import drive, xdotool
from tests.window.player import Keys, Player


class Builder(Player):
    pictures = None

    @property
    def bench(self):
        return self.app.benching.bench

    @property
    def editor(self):
        return self.bench.editor

    def count(self, kind):
        return sum(each.part.kind == kind for each in model.parts(self.editor.level))

    def towards(self, pixel):
        return "mousemove", "--window", self.window._window, *map(round, pixel)

    def click_box(self, box):
        xdotool(*self.towards((box.middle_x * self.app.ui.scale, box.middle_y * self.app.ui.scale)), "click", 1)

    def pick_row(self, text):
        yield from self.until(lambda: any(each.text == text for each in self.app.ui.labels) and self.is_at_rest())
        top = self.app.ui.top
        self.click_box(next(each.box for each in self.app.ui.labels if each.text == text))
        yield from self.until(lambda: self.app.ui.top is not top)

    def is_at_rest(self):
        """A dialog slides in."""
        return self.app.ui.top.age_s > 0.25

    def press_widget(self, key):
        yield from self.until(lambda: key in self.editor.gui.spots)
        self.click_box(self.editor.gui.spots[key].box)

    def take(self, tool):
        yield from self.press_widget(f"tool_{tool}")
        yield from self.until(lambda: self.editor.tool.name == tool)

    def floor(self, x, z):
        return self.towards(self.editor.pixel_of((x, CAVE_FLOOR_Y, z)))

    def carve(self, tool, kind, middle, rim):
        yield from self.take(tool)
        before = self.count(kind)
        xdotool(*self.floor(*middle), "mousedown", 1, *self.floor(*rim))
        yield from self.until(lambda: self.sees("m across"))
        self.picture(tool)
        xdotool("mouseup", 1)
        yield from self.until(lambda: self.count(kind) > before)

    def put(self, name, thing, at):
        before, gui = self.count("thing"), self.editor.gui
        yield from self.press_widget("things search")
        yield from self.until(lambda: gui.typing)
        xdotool("type", name)
        yield from self.until(lambda: gui.typing.text == name)
        xdotool("key", "Return")
        yield from self.until(lambda: not gui.typing)
        xdotool(*self.floor(*at), "click", 1)
        yield from self.until(lambda: self.count("thing") > before)
        assert model.piece(self.editor.level, model.last(self.editor.level, "thing")).what == thing

    def picture(self, name):
        if self.pictures:
            pyglet.image.get_buffer_manager().get_color_buffer().save(str(self.pictures / f"{name}.png"))

    def build(self):
        for row in ("Levels", "New pack", "New cave"):
            yield from self.pick_row(row)
        xdotool("type", "Wolf den")
        xdotool("key", "Return")
        yield from self.until(lambda: self.editor and self.editor.shown)
        yield from self.carve("rooms", "room", (-30, 4), (-42, 4))
        yield from self.carve("pools", "pool", (5, 11), (-1, 11))
        yield from self.take("place")
        yield from self.put("wolf", "base:wolf", (-7, -6))
        yield from self.put("chest", "base:chest", (-38, 6))
        xdotool("key", "ctrl+s")
        yield from self.until(lambda: self.sees("Saved") and not self.editor.history.dirty)
        assert not self.editor.unreached
        print(self.editor.level.id)
        if self.pictures:
            yield from self.ride()
        self.app.running = False

    def ride(self):
        yield from self.until(lambda: not self.bench.busy)
        self.picture("saved")
        xdotool("key", "F5")
        yield from self.until(lambda: self.bench.playing)
        self.hands.move(0, 1)
        for metres in (4, 14, 22):
            yield from self.until(lambda metres=metres: self.world.get(self.me, Rider).distance_m > metres)
            self.picture(f"ridden-{metres}")
        self.hands.move(0, 0)


def build(pictures=None):
    def script(game_window):
        builder = Builder(game_window, Keys())
        builder.pictures = pictures and Path(pictures)
        return builder.build()

    reloader.prepare_models = lambda *_: None  # the few in view are made as they are drawn
    drive(script, "workbench", "--size", "1280x720" if pictures else "480x270", "--quality", "low", frame_s=0.1)


if __name__ == "__main__":
    build(*sys.argv[1:])
