"""The brush that paints a valley's ground, and its swatches."""

from collections.abc import Sequence
from functools import partial

from ecs_village.core.arrays import Vec3
from ecs_village.sim.scenarios.strokes import Brush
from ecs_village.sim.terrain import Surface, surface_at
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, around
from ecs_village.view.frame import Mark
from ecs_village.workbench.level.brushes import Brushing
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Shortcut, Spot, paragraph, scroll, split

_SWATCHES_A_ROW, _SWATCH = 5, 44


class Paint(Brushing):
    name, sign, usual_radius = "paint", "brush", 3.0

    @property
    def brush(self) -> Brush:
        return "paint"

    def enter(self) -> None:
        """A reload may have taken its surface away."""
        if self.surface not in self.desk.ui.content.all(Surface):
            self.surface = self.desk.preview.terrain.trail_surface

    def update(self, dt: float) -> None:
        self.enter()
        super().update(dt)

    def choose(self, surface: str) -> None:
        self.surface = surface
        self.desk.ui.host.cue("choose")

    def press(self, pointer: Pointer) -> bool:
        if pointer.shift and (spot := self.desk.spot):
            self.choose(surface_at(self.desk.preview.terrain, *spot))
            return False
        return super().press(pointer)

    def _colors(self, surface: str) -> list[Vec3]:
        found = self.desk.ui.content.all(Surface).get(surface)
        return [self.desk.ui.assets.color(each) for each in found.colors] if found else [(1.0, 1.0, 1.0)]

    def marks(self) -> Sequence[Mark]:
        return self.rings(self._colors(self.surface)[-1], 0.0 if self.stroke else 0.55)

    def panel(self, gui: Gui, box: Box) -> None:
        words, surfaces, terrain = self.words, self.desk.ui.content.all(Surface), self.desk.preview.terrain
        native = {terrain.trail_surface, *(layer.surface for layer in self.level.landscape.ground)}
        listed = sorted(surfaces, key=lambda each: (each != terrain.trail_surface, each not in native))
        with scroll(gui, self.name, box) as rows:
            self.size_slider(gui, rows)
            title = rows.next(24)
            if named := surfaces.get(gui.hovered.removeprefix("swatch ")) or surfaces.get(self.surface):
                gui.canvas.text(
                    named.name, title.x + 3, title.middle_y, theme.BODY, theme.INK, bold=True, width=title.width
                )
            for first in range(0, len(listed), _SWATCHES_A_ROW):
                if rows.shows(row := rows.next(_SWATCH)):
                    for each, place in zip(listed[first:], split(row, _SWATCHES_A_ROW), strict=False):
                        self._swatch(gui, place, each, surfaces[each])
            paragraph(
                gui, rows, words("ground_help_trail" if self.surface == terrain.trail_surface else "ground_help_paint")
            )

    def _swatch(self, gui: Gui, box: Box, surface_id: str, surface: Surface) -> None:
        """Its colours, and the rarest of what grows on it, which is what tells one meadow from another."""
        canvas, colors, chosen = gui.canvas, self._colors(surface_id), surface_id == self.surface
        look = gui.add(Spot(f"swatch {surface_id}", box, click=partial(self.choose, surface_id), tip=surface.name))
        inner = box.grown(-4 if chosen else 0)
        if chosen:
            canvas.panel(box, theme.INK, 10, border=2.5)
        canvas.panel(inner, (*colors[0], 1.0), 8)
        with canvas.clipped(Box(inner.x, inner.middle_y, inner.width, inner.height)):
            canvas.panel(inner, (*colors[-1], 1.0), 8)
        if surface.cover:
            canvas.sticker(self._emblem(surface), box.middle_x, box.middle_y, 30)
        canvas.panel(inner, theme.faded(theme.INK, 0.8 if look.hovered else 0.2), 8, border=1.5)
        if chosen:
            canvas.panel(badge := around(box.right - 7, box.y + 7, 16), theme.INK, 8)
            canvas.sign("tick", badge.middle_x, badge.middle_y, 10, theme.CREAM)

    def _emblem(self, surface: Surface) -> str:
        every = self.desk.ui.content.all(Surface).values()
        return max(
            surface.cover, key=lambda name: surface.cover[name] / (sum(each.cover.get(name, 0) for each in every) or 1)
        )

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts(), Shortcut("shift+mouse:left", self.words("ground_take_surface"))]
