"""The tracker: a card for each of the most pressing objectives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.core.easing import ease
from ecs_village.core.geometry import Point, heading_to
from ecs_village.sim.objectives import Objective
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, Hotspot
from ecs_village.ui.directions import distance_words
from ecs_village.ui.maps.pins import LOOKS, Pin
from ecs_village.ui.screen import Screen
from ecs_village.ui.widgets import draw_glyph, draw_meter, glyph_width

MOST = 3
LEFT, TOP, WIDTH = 20, 74, 340
_ABOVE_FOOT = 240
"""The room that the ride panel, its chips and a prompt over it may need."""
_GAP, _LINE, _PULSE_S = 6, 22, 0.7


@dataclass(slots=True)
class _Card:
    objective: Objective
    meter: float
    """Follows the objective's share."""
    age_s: float = 0.0
    pulse: float = 0.0
    """1 on progress, and fading."""


class Tracker:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._cards: dict[tuple[str, str, int], _Card] = {}

    def show(self, objectives: Sequence[Objective]) -> None:
        known, self._cards = self._cards, {}
        for objective in objectives[:MOST]:
            title = self._screen.ui.words.reason(objective.title)
            key = objective.sort, title, sum(each[1] == title for each in self._cards)
            card = self._cards[key] = known.get(key) or _Card(objective, objective.share or 0.0)
            # A share that creeps up with time or distance is no news.
            if (objective.share or 0.0) > (card.objective.share or 0.0) + 0.015:
                card.pulse = 1.0
            card.objective = objective

    def update(self, dt: float) -> None:
        for card in self._cards.values():
            card.age_s, card.pulse = card.age_s + dt, max(0.0, card.pulse - dt / _PULSE_S)
            card.meter += ((card.objective.share or 0.0) - card.meter) * ease(dt, 7)

    def draw(self, canvas: Canvas, here: Point, yaw: float, pins: Sequence[Pin | None]) -> Box:
        """Returns the room that it took. Cards that do not fit are left out."""
        ui, y = self._screen.ui, float(TOP)
        for index, (((_, title, _), card), pin) in enumerate(zip(self._cards.items(), pins, strict=False)):
            objective = card.objective
            x = LEFT - round(60 * canvas.motion * max(0.0, 1 - card.age_s * 4) ** 2)
            far = distance_words(ui.words, math.dist(here, pin.place) + pin.beyond_m) if pin else ""
            stamp = title, objective.sort, objective.line, objective.action, objective.share is None, far, x, y
            draw = partial(self._draw_card, canvas, objective, title, far, (x, y), first=index == 0)
            box = canvas.kept(f"tracker {index}", (stamp, self._screen, ui.inputs.device, ui.inputs.bindings), draw)
            if box is None:
                break
            color = LOOKS[objective.sort][1]
            if pin:
                canvas.sign("arrow", box.right - 23, box.y + 22, 19, color, yaw - heading_to(here, pin.place))
            if objective.share is not None:
                thick = 9 if index == 0 else 5
                meter = Box(box.x + 16, box.bottom - 11 - thick, WIDTH - 32, thick)
                draw_meter(canvas, meter.grown(2 * card.pulse * canvas.motion), round(card.meter, 3), color)
            if card.pulse:
                canvas.panel(box, theme.faded(color, card.pulse), 12, border=3)
                canvas.panel(box, theme.faded(color, 0.2 * card.pulse * canvas.motion), 12)
            y = box.bottom + _GAP
        return Box(LEFT, TOP, WIDTH, y - TOP)

    def _draw_card(
        self, canvas: Canvas, objective: Objective, title: str, far: str, corner: Point, *, first: bool
    ) -> Box | None:
        ui, (sign, color) = self._screen.ui, LOOKS[objective.sort]
        actions = [each for name in (objective.action or "").split() for each in Action if each == name]
        glyphs = {glyph: each for each in actions if (glyph := ui.inputs.glyph(self._screen.context, each))}
        indent = sum(glyph_width(ui, canvas, glyph) + 4 for glyph in glyphs) + 5 if glyphs else 0
        size = theme.SMALL + first
        lines = canvas.wrapped(ui.words.reason(objective.line), size, WIDTH - 32 - indent, 3 if first else 2)
        text_height = max(len(lines) * _LINE, 32 if glyphs else 0)
        head = 38 if first else 34
        box = Box(*corner, WIDTH, head + text_height + (9 if objective.share is None else 26 if first else 20))
        if box.bottom > canvas.height - _ABOVE_FOOT:
            return None
        canvas.panel(box, theme.PANEL, 12)
        canvas.sign(sign, box.x + 24, box.y + 22, 19 if first else 16, color)
        room = WIDTH - 54.0
        if far:
            room -= 32 + canvas.text(far, box.right - 38, box.y + 22, theme.SMALL, theme.CREAM, align="right")
        heading = next(
            (each for each in range(21 if first else 18, 17, -1) if canvas.measure(title, each, True) <= room), 17
        )
        canvas.text(title, box.x + 40, box.y + 22, heading, color, bold=True, width=room)
        middle = box.y + head + text_height / 2
        x = box.x + 16
        for glyph, action in glyphs.items():
            x += draw_glyph(ui, canvas, glyph, x, middle) + 4
            canvas.hotspots.append(Hotspot(box, partial(ui.inputs.perform, action)))
        for index, line in enumerate(lines):
            canvas.text(line, box.x + 16 + indent, middle + (index - (len(lines) - 1) / 2) * _LINE, size, theme.CREAM)
        return box
