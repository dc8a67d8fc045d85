"""A small editor that uses every widget, and keeps its state in one file."""

import json

from ecs_village.sim.things import Thing
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Scene
from ecs_village.workbench import widgets as w
from ecs_village.workbench.editor import Editor
from ecs_village.workbench.level.preview_rays import on_ground

START = {"on": False, "size": 2.0, "count": 3, "name": "Dell", "tool": "a", "thing": "", "at": None}


class Sampler(Editor):
    def __init__(self, bench, land=None):
        super().__init__(bench, "Sampler", START)
        self.land, self.reloads, self.nudges, self.pressed_rows = land, 0, 0, []
        things = self.ui.content.all(Thing).items()
        self.items = [w.Item(each, thing.name, thing.model or "") for each, thing in things]
        self.picker = w.Picker(self.items, self.setter("thing"), key="things")

    def setter(self, name):
        return lambda value: self.edit({**self.state, name: value}, merge=name)

    def scene(self, dt):
        return Scene(self.camera.view(self.land[0]), 0.45, 0.0, *self.land) if self.land else None

    def save(self, *, force=False):
        (self.bench.folder / "colors").mkdir(exist_ok=True)
        (self.bench.folder / "colors" / "made.yaml").write_text(f"# {json.dumps(self.state)}\nmade: '#102030'\n")

    def reloaded(self):
        self.reloads += 1

    def shortcuts(self):
        def nudge():
            self.nudges += 1

        return [w.Shortcut("n", "Nudge", nudge, repeats=True), w.Shortcut("p", "Pick", self.pop_up)]

    def pop_up(self):
        w.pick(self.ui, "Which?", self.items, self.setter("thing"), self.state["thing"])

    def view_press(self, pointer):
        return self.state["tool"] == "b"

    def view_drag(self, pointer):
        ground = on_ground(self.shown.terrain, *self.ray(pointer.pixel))
        self.setter("at")(ground and ground[::2])

    def draw_panels(self, gui, area):
        state, setter = self.state, self.setter
        self.picker.draw(gui, w.panel(gui, Box(area.x, area.y, 280, area.height), "Things"), state["thing"])
        with w.scroll(gui, "form", w.panel(gui, Box(area.right - 320, area.y, 320, area.height))) as rows:
            tools = [w.Option("a", "Look", "search"), w.Option("b", "Drag", "pin"), w.Option("c", "Erase", "bin")]
            w.strip(gui, rows.next(54), tools, state["tool"], setter("tool"))
            w.toggle(gui, rows.next(), "On", state["on"], setter("on"), tip="Whether it is on.")
            w.slider(gui, w.labelled(gui, rows.next(), "Size"), "size", state["size"], 0, 10, setter("size"), unit="m")
            w.number(gui, w.labelled(gui, rows.next(), "Count"), "count", state["count"], setter("count"), high=20)
            if rows.shows(box := rows.next()):
                w.text_field(gui, w.labelled(gui, box, "Name"), "name", state["name"], setter("name"))
            w.dropdown(gui, w.labelled(gui, rows.next(), "Thing"), "thing", state["thing"], self.pop_up)
            w.heading(gui, rows, "Rows")
            for row in range(30):
                if rows.shows(box := rows.next()):
                    w.button(gui, box, f"Row {row}", lambda row=row: self.pressed_rows.append(row), sign="copy")
