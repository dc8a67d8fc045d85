"""What all brushes share, and those that shape a valley's ground."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point, Shape, clamp
from ecs_village.sim.scenarios.strokes import Brush
from ecs_village.sim.terrain import Terrain, height_at
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Mark
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Level
from ecs_village.workbench.level.model.brushing import deepen_stroke
from ecs_village.workbench.level.preview_rays import on_ground
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Rows, Shortcut, button, labelled, paragraph, scroll, slider, split

_SHAPES: dict[Brush, tuple[str, Vec3]] = {
    "raise": ("up", (1.0, 0.84, 0.35)),
    "lower": ("down", (0.5, 0.8, 1.0)),
    "smooth": ("mound", (1.0, 1.0, 1.0)),
    "flatten": ("flat", (1.0, 0.65, 0.5)),
}
_LEAST_STRENGTH, _STRENGTH_STEP, _SIZE_STEP = 0.05, 0.05, 1.15
_BUILDS_AFTER_S, _DABS_PER_S, _LONGEST_FRAME_S = 0.35, 2.0, 0.1
_RESTS_S = 0.6
_FEW_LEFT = 50


@dataclass(slots=True)
class _Stroke:
    terrain: Terrain
    """As it was at the press. Aimed at the rising ground, the brush would creep towards the camera."""
    brush: Brush
    height: float
    at: Point
    kept_at: Point
    """The last place that the stroke took."""
    held_s: float = 0.0


class Brushing(Tool, ABC):
    caves = False
    usual_radius: float

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.radius, self.strength, self.surface = self.usual_radius, 0.4, ""
        self.stroke: _Stroke | None = None
        self._unsettled: list[Level] = []
        """After each stroke since the mouse last rested, so that undoing those is as quick as making them."""
        self._rest_s, self._pixel = 0.0, (-1.0, -1.0)
        self._sized_s = math.inf

    @property
    @abstractmethod
    def brush(self) -> Brush: ...

    def _edit(self, level: Level) -> None:
        self.desk.edit(level, "stroke")

    def _begin(self, stroke: _Stroke) -> None:
        surface, height = self.surface or None, stroke.height
        self._edit(model.begin_stroke(self.level, stroke.brush, stroke.at, self.radius, self.strength, surface, height))

    def press(self, pointer: Pointer) -> bool:
        if not (spot := self.desk.spot):
            return False
        if not model.strokes_left(self.level):
            self.desk.refuse(self.words("ground_no_strokes"))
            return False
        terrain = self.desk.preview.terrain
        self.stroke = _Stroke(terrain, self.brush, height_at(terrain, *spot), spot, spot)
        self._begin(self.stroke)
        self.desk.ui.host.cue("paint" if self.stroke.brush == "paint" else "dig")
        return True

    def drag(self, pointer: Pointer) -> None:
        if not (stroke := self.stroke) or not (ground := on_ground(stroke.terrain, *self.desk.ray(pointer.pixel))):
            return
        stroke.at = ground[0], ground[2]
        if (longer := model.extend_stroke(self.level, stroke.at)) is not self.level:
            self._edit(longer)
        elif math.dist(stroke.at, stroke.kept_at) < self.radius:
            return
        else:  # it is as long as a stroke may be, so another carries on
            self._begin(stroke)
        stroke.kept_at = stroke.at

    def release(self, pointer: Pointer) -> None:
        self.stroke, self._rest_s = None, 0.0
        self._unsettled.append(self.level)

    def cancel(self) -> bool:
        stroke, self.stroke = self.stroke, None
        return stroke is not None

    def leave(self) -> None:
        self.stroke, self._unsettled = None, []

    def update(self, dt: float) -> None:
        pointer, step_s = self.desk.pointer, min(dt, _LONGEST_FRAME_S)  # one slow frame is not a long press
        self._rest_s = self._rest_s + step_s if pointer.pixel == self._pixel and not pointer.down else 0.0
        self._pixel, self._sized_s = pointer.pixel, self._sized_s + dt
        if self._rest_s > _RESTS_S or not (self.is_busy or self.stroke):
            self._unsettled = []
        if (stroke := self.stroke) and not pointer.dragged:
            stroke.held_s += step_s
            if stroke.held_s > _BUILDS_AFTER_S:
                self._edit(deepen_stroke(self.level, self.strength * _DABS_PER_S * step_s))

    @property
    def is_busy(self) -> bool:
        return any(each is self.level for each in self._unsettled)

    def set_width(self, metres: float) -> None:
        self.radius, self._sized_s = clamp(metres / 2, *model.RADIUS_M), 0.0

    def grow(self, steps: float) -> None:
        width = 2 * self.radius
        self.set_width(round(width + math.copysign(max(1.0, abs(width * _SIZE_STEP**steps - width)), steps)))

    def wheel(self, notches: int, pointer: Pointer) -> bool:
        if pointer.ctrl:
            self.grow(notches)
        return pointer.ctrl

    def rings(self, color: Vec3, fill: float, core: float = 0.0) -> list[Mark]:
        """While its size is set from the panel, it shows in the middle of the view."""
        desk = self.desk
        at = self.stroke.at if self.stroke else desk.spot or (desk.middle if self._sized_s < 1 else None)
        if not at:
            return []
        line_m, radius = desk.camera.distance / 150, self.radius
        rim = Shape(*at, radius=radius)
        marks = [Mark(rim, (0.16, 0.13, 0.1), line_m * 1.35), Mark(rim, color, line_m, fill)]
        marks += [Mark(Shape(*at, radius=radius * core), color, line_m / 3, fill)] if core else []
        return [*marks, Mark(Shape(*at, radius=line_m * 0.7), color, 0.0, 0.9)]

    def size_slider(self, gui: Gui, rows: Rows) -> None:
        """Each part of the track multiplies it as much, since small brushes need the finer control."""
        least, most = (math.log(2 * each) for each in model.RADIUS_M)

        def change(power: float) -> None:
            was = self.radius
            self.set_width(round(math.exp(power)))
            if self.radius == was and not gui.pointer.down:
                self.grow(math.copysign(0.01, power - math.log(2 * was)))

        text = self.words("ground_metres", metres=self.words.figure(2 * self.radius))
        track, power = labelled(gui, rows.next(), self.words("ground_size")), math.log(2 * self.radius)
        slider(gui, track, "size", power, least, most, change, step=0.001, show=lambda _: text)

    def status(self) -> tuple[str, bool] | None:
        if (left := model.strokes_left(self.level)) < _FEW_LEFT:
            return self.words("ground_strokes_left", count=left), False
        return None

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("mouse:left", self.words(f"ground_{self.brush}")),
            Shortcut("bracketleft+bracketright", self.words("ground_size")),
            Shortcut("bracketleft", do=partial(self.grow, -1), repeats=True),
            Shortcut("bracketright", do=partial(self.grow, 1), repeats=True),
        ]


class Sculpt(Brushing):
    name, sign, usual_radius = "shape", "peak", 10.0
    chosen: Brush = "raise"

    @property
    def brush(self) -> Brush:
        pointer = self.desk.pointer
        if self.stroke:
            return self.stroke.brush
        if pointer.shift and self.chosen in ("raise", "lower"):
            return "lower" if self.chosen == "raise" else "raise"
        return self.chosen

    def choose(self, brush: Brush) -> None:
        self.chosen = brush

    def _choose_next(self) -> None:
        brushes = list(_SHAPES)
        self.choose(brushes[(brushes.index(self.chosen) + 1) % len(brushes)])
        self.desk.ui.host.cue("move")

    def set_strength(self, share: float) -> None:
        self.strength = round(clamp(share, _LEAST_STRENGTH, 1.0), 2)

    def _strengthen(self, steps: float) -> None:
        self.set_strength(self.strength + steps * _STRENGTH_STEP)

    def wheel(self, notches: int, pointer: Pointer) -> bool:
        if pointer.shift:
            self._strengthen(notches)
        return pointer.shift or super().wheel(notches, pointer)

    def marks(self) -> Sequence[Mark]:
        return self.rings(_SHAPES[self.brush][1], 0.03 if self.stroke else 0.04 + 0.16 * self.strength, 0.5)

    def status(self) -> tuple[str, bool] | None:
        if (warning := super().status()) or not (at := self.stroke.at if self.stroke else self.desk.spot):
            return warning
        metres = height_at(self.desk.preview.terrain, *at) - self.level.water_level
        return self.words(
            "ground_above" if metres >= 0 else "ground_below", metres=self.words.figure(abs(metres), 1)
        ), True

    def panel(self, gui: Gui, box: Box) -> None:
        words = self.words

        def percent(share: float) -> str:
            return words("ground_percent", share=round(share * 100))

        with scroll(gui, self.name, box) as rows:
            places = (*split(rows.next(38), 2), *split(rows.next(38), 2))
            for (brush, (sign, _)), place in zip(_SHAPES.items(), places, strict=True):
                label, choose = words(f"ground_{brush}"), partial(self.choose, brush)
                button(gui, place, label, choose, sign=sign, chosen=brush == self.brush, key=brush)
            self.size_slider(gui, rows)
            track = labelled(gui, rows.next(), words("ground_strength"))
            slider(
                gui, track, "strength", self.strength, _LEAST_STRENGTH, 1, self.set_strength, step=0.05, show=percent
            )
            paragraph(gui, rows, words(f"ground_help_{self.chosen}"))

    def shortcuts(self) -> list[Shortcut]:
        return [
            *super().shortcuts(),
            Shortcut("minus+equal", self.words("ground_strength")),
            Shortcut("minus", do=partial(self._strengthen, -1), repeats=True),
            Shortcut("equal", do=partial(self._strengthen, 1), repeats=True),
            Shortcut("b", self.words("ground_next_brush"), self._choose_next),
        ]
