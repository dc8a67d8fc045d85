"""The viewer: a list of everything on the left, and how to show it on the right."""

from collections.abc import Callable
from dataclasses import replace

from ecs_village.art.mesh import LEVELS
from ecs_village.art.models.model import Model
from ecs_village.core.times import time_of_day
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.spots import spots_of
from ecs_village.sim.states import states_of
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.viewer import lists
from ecs_village.workbench.viewer.loose import Loose, loose_files, offer_to_name
from ecs_village.workbench.viewer.show import Show, of_model, of_thing, stages_of
from ecs_village.workbench.viewer.theatre import Theatre
from ecs_village.workbench.widgets import (
    Gui,
    Item,
    Option,
    Picker,
    Rows,
    button,
    button_width,
    dropdown,
    heading,
    labelled,
    panel,
    paragraph,
    scroll,
    slider,
    strip,
    toggle,
)

_LIST, _SETTINGS = 280.0, 300.0
_SWITCH = 26
_LIKELY_M = 0.05, 60.0
"""A file of any other size was probably not drawn in metres."""

EditEvents = Callable[[Bench, Show], None]


def open_viewer(bench: Bench, edit_events: EditEvents | None = None) -> None:
    content = bench.ui.content
    things = content.all(Thing)
    first = next((name for name, thing in things.items() if thing.block(RiderBlock)), None) or next(iter(things))
    bench.open(lambda: Viewer(bench, of_thing(content, first), edit_events))


class Viewer(Theatre[None]):
    edits = False

    def __init__(self, bench: Bench, show: Show, edit_events: EditEvents | None = None) -> None:
        super().__init__(bench, bench.ui.words("bench_tool_viewer"), None, show)
        self._edit_events, self._awaited = edit_events, ""
        self._loose: dict[str, Loose] = {}
        self._picker = Picker(self._listed(), self._look_at, key="subjects")

    def _listed(self) -> list[Item]:
        self._loose = {f"{each.pack.id}/{each.name}": each for each in loose_files(self.bench)}
        group = self.ui.words("viewer_loose")
        files = [Item(key, key.rpartition("/")[2], sign="plus", group=group) for key in self._loose]
        return files + lists.subjects(self.ui)

    def reloaded(self) -> None:
        super().reloaded()
        self._picker.items, awaited, self._awaited = self._listed(), self._awaited, ""
        if awaited in self.ui.content.all(Model):
            self.present(self.show.instead(of_model(self.ui.content, awaited)))

    def _look_at(self, item_id: str) -> None:
        if file := self._loose.get(item_id):
            offer_to_name(self.bench, file, self._await)
        else:
            self.present(self.show.instead(lists.chosen(self.ui.content, item_id)))

    def _await(self, model_id: str) -> None:
        self._awaited, self._picker.query = model_id, ""

    def draw_bar(self, gui: Gui, box: Box) -> None:
        label, edit = self.ui.words("viewer_edit_events"), self._edit_events
        if edit and (seen := self.seen) and seen.clip:
            width = min(box.width, button_width(gui, label, "star"))
            place = replace(box, x=box.right - width, width=width)
            button(gui, place, label, lambda: self.bench.with_pack(lambda: edit(self.bench, self.show)), sign="star")

    def draw_sides(self, gui: Gui, area: Box) -> tuple[float, float]:
        self._picker.draw(gui, panel(gui, replace(area, width=_LIST)), lists.item_of(self.show))
        seen, box = self.seen, replace(area, x=area.right - _SETTINGS, width=_SETTINGS)
        thing = self.ui.content.all(Thing).get(self.show.thing)
        with scroll(gui, "settings", panel(gui, box, thing.name if thing else lists.short(self.show.subject))) as rows:
            if seen:
                self._measures(gui, rows, seen)
            self._light(gui, rows)
            if seen:
                self._forms(gui, rows, seen, thing)
                self._switches(gui, rows, seen, thing)
        return _LIST, _SETTINGS

    def _measures(self, gui: Gui, rows: Rows, seen: Show) -> None:
        words, props = self.ui.words, self.stage.props(seen)
        low, high = self.stage.bounds(seen)
        wide, tall, deep = (words.figure(side, 2 if max(high - low) < 3 else 1) for side in (high - low).tolist())
        count = sum(self.ui.assets.mesh(prop.model, seen.level).triangles for prop in props)
        lines = (
            words("viewer_triangles", count=words.figure(count), model=lists.short(props[0].model)),
            words("viewer_size", wide=wide, tall=tall, deep=deep),
        )
        paragraph(gui, rows, "\n".join(lines), theme.INK)
        if self.ui.content.get(Model, props[0].model).file and not _LIKELY_M[0] < max(high - low) < _LIKELY_M[1]:
            paragraph(gui, rows, words("viewer_odd_size"), theme.RED)
        levels = [Option(str(level), words(f"viewer_level_{level}")) for level in range(LEVELS)]
        box = labelled(gui, rows.next(), words("viewer_detail"), 0.25, tip=words("viewer_detail_about"))
        strip(gui, box, levels, str(seen.level), lambda level: self.adjust(level=int(level)))

    def _light(self, gui: Gui, rows: Rows) -> None:
        box = labelled(gui, rows.next(), self.ui.words("viewer_hour"))
        slider(
            gui, box, "hour", self.show.hour, 0, 24, lambda hour: self.adjust(hour=hour), step=0.25, show=time_of_day
        )

    def _forms(self, gui: Gui, rows: Rows, seen: Show, thing: Thing | None) -> None:
        """The other ways that it can look."""
        ui, words = self.ui, self.ui.words
        if last := len(stages_of(thing)):

            def built(stage: float) -> str:
                return words("viewer_finished") if stage == last else words("viewer_stage", at=int(stage) + 1, of=last)

            def build(stage: float) -> None:
                self.adjust(stage=None if stage == last else int(stage))

            box = labelled(gui, rows.next(), words("viewer_built"))
            slider(gui, box, "stage", last if seen.stage is None else seen.stage, 0, last, build, step=1, show=built)
        if thing and not seen.clip and len(states := states_of(thing)) > 1:
            items = [Item(name, name, each.model or thing.model, each.name) for name, each in states.items()]
            self._choice(gui, rows, "state", items, seen.state or items[0].id)
        if seen.clip:
            self.body_rows(gui, rows)
        if thing and (body := thing.block(BodyBlock)) and (body.models or any(len(dye) > 1 for dye in body.dyes)):
            button(gui, rows.next(), words("viewer_another"), lambda: self.adjust(looks=seen.looks + 1))
        if (ground := self.stage.field.trail_surface) in ui.content.all(Surface):
            self._choice(gui, rows, "ground", lists.grounds(ui), ground)

    def _choice(self, gui: Gui, rows: Rows, field: str, items: list[Item], chosen: str) -> None:
        title = self.ui.words(f"viewer_{field}")

        def open_list() -> None:
            self.ask(title, items, chosen, lambda item_id: self.adjust(**{field: item_id}))

        shown = next(item.label for item in items if item.id == chosen)
        dropdown(gui, labelled(gui, rows.next(), title), field, shown, open_list)

    def _switches(self, gui: Gui, rows: Rows, seen: Show, thing: Thing | None) -> None:
        """Only those that would show something."""
        words = self.ui.words
        offered = {
            "footprint": thing and (thing.footprint or thing.radius or thing.solid or thing.door),
            "spots": thing and spots_of(thing),
            "bones": self.rig,
            "rider": True,
        }
        heading(gui, rows, words("viewer_show"))
        for name in filter(offered.get, offered):

            def switch(on: bool, name: str = name) -> None:
                self.adjust(**{name: on})

            label, tip = words(f"viewer_{name}"), words(f"viewer_{name}_about")
            toggle(gui, rows.next(_SWITCH), label, getattr(seen, name), switch, tip=tip)
            if name == "spots" and thing and seen.spots and len(names := spots_of(thing)) > 1:
                items = [Item(lists.NOTHING, words("viewer_all_spots")), *(Item(each, each) for each in names)]
                self._choice(gui, rows, "spot", items, seen.spot or lists.NOTHING)
