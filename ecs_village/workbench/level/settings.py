"""The tool for the level as a whole: its name, its hour, its weather and the rest."""

from collections.abc import Hashable
from typing import Any

from ecs_village.core.times import time_of_day
from ecs_village.packs.scalars import clock_time
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.weather import Weather
from ecs_village.ui.canvas import Box
from ecs_village.workbench.forms import Form
from ecs_village.workbench.level import model
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.widgets import Gui, Item, Rows, dropdown, heading, labelled, paragraph, pick, scroll, slider

_FIRST = ("name", "description")
_BY_HAND = (*_FIRST, "time", "weather")
_ABOVE_GROUND = ("seed", "goal", "villager", "quest", "lessons")
_STEP_H = 0.25


class Settings(Tool):
    name, sign = "level", "cog"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._made_for: object = None
        self._forms: dict[str, Form] = {}

    @property
    def _loaded(self) -> Scenario:
        return self.desk.preview.content.get(Scenario, self.level.id)

    @property
    def hours(self) -> float:
        """As written, which in a drag is ahead of what is loaded."""
        try:
            return clock_time(str(self.level.scenario["time"]))
        except (KeyError, ValueError):
            return self._loaded.time

    def _make_forms(self) -> None:
        desk, level = self.desk, self.level

        def change(written: dict[str, Any], merge: Hashable) -> None:
            desk.edit(model.set_settings(desk.level, written), merge)

        def change_cave(written: dict[str, Any], merge: Hashable) -> None:
            desk.edit(model.set_cave_settings(desk.level, written), merge)

        under, hidden = desk.inherited(("scenarios", level.id)), _BY_HAND + (_ABOVE_GROUND if level.cave else ())
        for key, only in (("level", _FIRST), ("more", [each for each in model.SETTINGS if each not in hidden])):
            self._forms[key] = Form(desk.ui, Scenario, {}, change, under, only=only, key=key)
        if level.cave:
            under = desk.inherited(("caves", level.cave))
            self._forms["cave"] = Form(desk.ui, CaveKind, {}, change_cave, under, only=model.CAVE_SETTINGS, key="cave")

    def _draw_form(self, gui: Gui, rows: Rows, name: str) -> None:
        form, level = self._forms[name], self.level
        key = ("caves", level.cave or "") if name == "cave" else ("scenarios", level.id)
        faults = {path: text for path, text in self.desk.faults(key).items() if path and path[0] in form.only}
        form.show(level.draft[key], faults=faults)
        form.draw_rows(gui, rows)

    def panel(self, gui: Gui, box: Box) -> None:
        desk, words = self.desk, self.words
        if self._made_for is not desk.ui.content:
            self._made_for = desk.ui.content
            self._make_forms()
        with scroll(gui, "settings", box) as rows:
            self._draw_form(gui, rows, "level")
            heading(gui, rows, words("level_outside" if self.level.cave else "level_at_first"))
            place = labelled(gui, rows.next(), words("level_time"), 0.32)
            slider(gui, place, "time", self.hours, 0, 24 - _STEP_H, self._set_time, step=_STEP_H, show=time_of_day)
            weathers = desk.ui.content.all(Weather)
            if now := self._loaded.weather or next(iter(weathers), None):
                place = labelled(gui, rows.next(), words("level_weather"), 0.32)
                name = desk.preview.content.get(Weather, now).name
                dropdown(gui, place, "weather", name, lambda: self._ask_for_weather(now))
            heading(gui, rows, words("level_more"))
            self._draw_form(gui, rows, "more")
            if self.level.cave:
                heading(gui, rows, words("level_the_cave"))
                self._draw_form(gui, rows, "cave")
            paragraph(gui, rows, words("level_how_to_start", id=self.level.id))

    def _set_time(self, hours: float) -> None:
        self.desk.edit(model.set_time(self.level, hours), "time")

    def _ask_for_weather(self, now: str) -> None:
        def choose(weather_id: str) -> None:
            self.desk.edit(model.set_weather(self.level, weather_id))

        weathers = self.desk.ui.content.all(Weather).items()
        items = [Item(each, one.name, sign="sun" if one.sign == "clear" else one.sign) for each, one in weathers]
        pick(self.desk.ui, self.words("level_weather"), items, choose, now)
