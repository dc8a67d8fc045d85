"""The workbench on the null renderer, driven by the mouse, the keys and a pad."""

from ecs_village.input.controls import Pointed, Typed
from ecs_village.sim.terrain import height_at
from ecs_village.ui.canvas import Box
from tests.seat import Seat


class BenchSeat(Seat):
    def __init__(self, *arguments, with_pack=True, **options):
        super().__init__(*arguments, **options)
        self.bench, self.controls = self.app.benching.bench, self.app.controls
        self.app.open_workbench()
        if with_pack and not self.bench.pack:
            self.bench.new_pack()
            self.settle()
        self.frame()

    @property
    def editor(self):
        return self.bench.editor

    @property
    def folder(self):
        return self.bench.folder

    def open(self, tool):
        super().click(tool)  # the first text that reads so, since the last is the title of its details
        self.settle()

    def box_of(self, name):
        """In pixels: the widget with this key, or else the last text that reads so. It scrolls there if need be."""
        box, scale = self._find(name), self.app.ui.scale
        return Box(box.x * scale, box.y * scale, box.width * scale, box.height * scale)

    def _seen(self, name):
        gui = getattr(self.top, "gui", None)
        if spot := gui and gui.spots.get(name):
            if spot.within:
                spot.within.reveal(spot.box)
                self.frame()
            return gui.spots[name].box
        return next((label.box for label in reversed(self.app.ui.labels) if label.text == name), None)

    def _find(self, name):
        if box := self._seen(name):
            return box
        gui = getattr(self.top, "gui", None)
        for scrolled in list(gui.scrolls.values()) if gui else ():
            was = scrolled.offset
            for offset in range(0, int(scrolled.length), max(20, int(scrolled.box.height / 2))):
                scrolled.move_to(offset)
                self.frame()
                if box := self._seen(name):
                    return box
            scrolled.move_to(was)
        raise AssertionError(f"there is no {name!r} among {self.texts} or {list(gui.spots) if gui else []}")

    def middle_of(self, name):
        box = self.box_of(name)
        return box.middle_x, box.middle_y

    def pixel_of(self, x, z, above=0.0):
        """Of a place on the ground."""
        return self.editor.pixel_of((x, height_at(self.editor.shown.terrain, x, z) + above, z))

    def move(self, pixel):
        self.controls.post(Pointed(tuple(pixel)))
        self.frame()

    def click(self, name, **options):
        self.click_at(self.middle_of(name), **options)

    def click_at(self, pixel, button="left", holding=()):
        self.drag(pixel, button=button, holding=holding)

    def drag(self, start, *path, button="left", holding=(), steps=3):
        self.move(start)
        for key in holding:
            self.controls.press(f"key:{key}")
        self.controls.press(f"mouse:{button}")
        self.frame()
        for before, after in zip((start, *path), path, strict=False):
            for step in range(1, steps + 1):
                self.move([a + (b - a) * step / steps for a, b in zip(before, after, strict=True)])
        self.controls.release(f"mouse:{button}")
        self.frame()
        for key in holding:
            self.controls.release(f"key:{key}")
        self.frame()

    def wheel(self, notches, pixel=None, holding=()):
        if pixel:
            self.move(pixel)
        for key in holding:
            self.controls.press(f"key:{key}")
        for _ in range(abs(notches)):
            self.controls.tap("mouse:wheel_up" if notches > 0 else "mouse:wheel_down")
        for key in holding:
            self.controls.release(f"key:{key}")
        self.frame()

    def press(self, *chords):
        """As in `ctrl+shift+z`. A lone letter is typed too, as by a real keyboard."""
        for chord in chords:
            keys = chord.split("+")
            for key in keys:
                self.controls.press(f"key:{key}")
            if len(chord) == 1:
                self.controls.post(Typed(chord))
            for key in reversed(keys):
                self.controls.release(f"key:{key}")
            self.frame()
        self.frame()

    def type(self, text):
        for letter in text:
            if letter.isascii() and letter.isalnum():
                self.controls.tap(f"key:{letter.lower()}")
            self.controls.post(Typed(letter))
        self.frame()

    def fill(self, name, text):
        self.click(name)
        self.press("ctrl+a", "backspace")
        self.type(str(text))
        self.press("enter")

    def slide(self, name, share):
        box = self.box_of(name)
        self.drag((box.middle_x, box.middle_y), (box.x + box.width * share, box.middle_y))

    def pick(self, label, picker=None):
        """Searches the picker that is on show, or the one with that key, and clicks the first match."""
        gui = self.top.gui
        picker = picker or next(key for key in gui.spots if key.endswith(" search")).removesuffix(" search")
        self.click(f"{picker} search")
        self.press("ctrl+a", "backspace")
        self.type(label)
        self.wait(0.1)
        rows = [key for key, spot in gui.spots.items() if spot.within is gui.scrolls[picker]]
        assert rows, f"nothing matches {label!r}"
        self.click(rows[0])

    def pad(self, *buttons):
        for button in buttons:
            self.controls.tap(f"pad:{button}")
            self.frame()
        self.frame()
