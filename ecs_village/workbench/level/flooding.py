"""The level of the water."""

import math
from dataclasses import replace

from ecs_village.ui.canvas import Box
from ecs_village.workbench.level import model
from ecs_village.workbench.level.preview_rays import on_ground
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Rows, Shortcut, button, labelled, paragraph, scroll, slider

_STEP_M, _DRAG_M = 0.1, 0.02
"""For a key, and for each unit that the mouse is dragged."""


def _metres(desk: Desk, metres: float) -> str:
    return desk.ui.words("ground_metres", metres=desk.ui.words.figure(metres, 1))


def water_slider(desk: Desk, gui: Gui, rows: Rows) -> None:
    def change(metres: float) -> None:
        desk.edit(model.set_water(desk.level, metres), "water")

    track, level = labelled(gui, rows.next(), desk.ui.words("ground_water")), desk.level
    slider(gui, track, "water", level.water_level, *level.water_range, change, show=lambda each: _metres(desk, each))


class Water(Tool):
    """A cave's is with its pools."""

    name, sign = "water", "waves"
    caves = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pressed_m = 0.0

    def _set(self, metres: float) -> None:
        self.desk.edit(model.set_water(self.level, round(metres / _STEP_M) * _STEP_M), "water")

    def _ground_m(self) -> float | None:
        """Under the mouse, through any water."""
        desk = self.desk
        dry = replace(desk.preview.terrain, water_level=-math.inf)
        ground = on_ground(dry, *desk.ray(desk.pointer.pixel)) if desk.spot else None
        return ground[1] if ground else None

    def press(self, pointer: Pointer) -> bool:
        self._pressed_m = self.level.water_level
        return True

    def drag(self, pointer: Pointer) -> None:
        if pointer.dragged:
            self._set(self._pressed_m + (pointer.start[1] - pointer.pixel[1]) / pointer.scale * _DRAG_M)

    def release(self, pointer: Pointer) -> None:
        if not pointer.dragged and (metres := self._ground_m()) is not None:
            if not self._is_allowed(metres):
                self.desk.refuse(self._limits())
                return
            self._set(metres)
        if self.level.water_level != self._pressed_m:
            self.desk.ui.host.cue("flood")

    def _is_allowed(self, metres: float) -> bool:
        return self.level.water_range[0] <= metres <= self.level.water_range[1]

    def _limits(self) -> str:
        least, most = (_metres(self.desk, each) for each in self.level.water_range)
        return self.words("ground_water_limits", least=least, most=most)

    def status(self) -> tuple[str, bool] | None:
        if self.desk.pointer.down:
            return self.words("ground_water_at", height=_metres(self.desk, self.level.water_level)), True
        if (metres := self._ground_m()) is None:
            return None
        if not self._is_allowed(metres):
            return self._limits(), False
        return self.words("ground_shore_here", height=_metres(self.desk, metres)), True

    def panel(self, gui: Gui, box: Box) -> None:
        usual = self.level.landscape.water_level

        def reset() -> None:
            self.desk.edit(model.set_water(self.level, usual))

        with scroll(gui, self.name, box) as rows:
            water_slider(self.desk, gui, rows)
            label, is_changed = self.words("ground_usual_water"), self.level.water_level != usual
            button(gui, rows.next(), label, reset, sign="undo", enabled=is_changed, key="usual water")
            paragraph(gui, rows, self.words("ground_help_water"))

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("mouse:left", self.words("ground_hint_water")),
            Shortcut("bracketleft+bracketright", self.words("ground_water")),
            Shortcut("bracketleft", do=lambda: self._set(self.level.water_level - _STEP_M), repeats=True),
            Shortcut("bracketright", do=lambda: self._set(self.level.water_level + _STEP_M), repeats=True),
        ]
