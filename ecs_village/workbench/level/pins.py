"""Badges over the view: for the start, for treasure, for things too small to make out, and for what is out of reach."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.workbench.level import checking, model, naming
from ecs_village.workbench.level.model import Part
from ecs_village.workbench.level.tool import Desk

_RADIUS, _LIFT, _MOST = 15, 24, 40
_SMALL = 1 / 32
"""A thing gets a badge once its size is less than this share of its distance."""
_COLORS = {"start": theme.GREEN, "treasure": theme.GOLD}


@dataclass(frozen=True, slots=True)
class Pin:
    part: Part | None
    place: Point
    color: theme.Rgba
    sign: str = ""
    model: str = ""


class Pins:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._shown: list[Pin] = []

    def under(self, place: Point) -> Part | None:
        return next((pin.part for pin in reversed(self._shown) if math.dist(pin.place, place) <= _RADIUS), None)

    def _above(self, at: Point, tall_m: float) -> Point | None:
        place = self._desk.place_of((at[0], self._desk.preview.height(at) + tall_m, at[1]))
        return (place[0], place[1] - _LIFT) if place else None

    def _lay_out(self, canvas: Canvas) -> list[Pin]:
        desk, pins = self._desk, list[Pin]()
        pieces = [each for each in desk.pieces if each.part.kind in (*_COLORS, "thing")]
        lost = {part: each for each in desk.unreached[:_MOST] if (part := checking.part_of(each))}
        for piece in sorted(pieces, key=lambda each: math.dist(each.at, desk.middle))[:_MOST]:
            kind, thing = piece.part.kind, naming.pictured(desk.ui, naming.thing_of(desk.preview.content, piece))
            mesh = desk.ui.assets.mesh(thing.model) if thing else None
            size_m = max(high - low for low, high in zip(mesh.low, mesh.high, strict=True)) if mesh else 0.0
            is_small = size_m < _SMALL * desk.camera.distance and len(pieces) <= _MOST
            if piece.part not in lost and (place := self._above(piece.at, mesh.high[1] if mesh else 1.0)):
                if kind in _COLORS:
                    pins.append(Pin(piece.part, place, _COLORS[kind], naming.SIGNS[kind]))
                elif thing and is_small:
                    pins.append(Pin(piece.part, place, theme.CREAM, model=thing.pictured_by))
        for each in desk.unreached[:_MOST]:
            if place := self._above(each.at, 1.5):
                pins.append(Pin(checking.part_of(each), place, theme.RED, "warning"))
        return [pin for pin in pins if 0 < pin.place[0] < canvas.width and 0 < pin.place[1] < canvas.height]

    def draw(self, canvas: Canvas) -> None:
        desk, self._shown = self._desk, self._lay_out(canvas)
        for pin in self._shown:
            (x, y), lit = pin.place, pin.part is not None and pin.part in (desk.selected, desk.hovered)
            rim = theme.WHITE if lit else theme.faded(theme.INK, 0.75)
            canvas.sign("triangle", x, y + _RADIUS + 3, 13, rim, math.pi)
            canvas.panel(around(x, y, 2 * _RADIUS + 4), rim, _RADIUS + 2)
            canvas.panel(around(x, y, 2 * _RADIUS), pin.color, _RADIUS)
            if pin.model:
                canvas.sticker(pin.model, x, y, 26)
            else:
                canvas.sign(pin.sign, x, y, 18, theme.INK if pin.color == theme.GOLD else theme.WHITE)

    def draw_name(self, canvas: Canvas, part: Part) -> None:
        """Beside the mouse, with what is wrong with it."""
        desk = self._desk
        if not (piece := model.piece(desk.level, part)):
            return
        text = naming.name_of(desk.ui, desk.preview.content, piece)
        if lost := next((each for each in desk.unreached if checking.part_of(each) == part), None):
            text = f"{text} · {checking.why(desk, lost)}"
        (x, y), width = desk.pointer.place, canvas.measure(text, theme.SMALL, True) + 20
        box = around(min(x + 18 + width / 2, canvas.width - width / 2), y + 30, width, 28)
        canvas.panel(box, theme.PANEL, 8)
        canvas.text(text, box.middle_x, box.middle_y, theme.SMALL, theme.CREAM, bold=True, align="centre")
