"""Handles and outlines drawn over a cave. They lie at the height of its floor, and show through the rock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, to_world
from ecs_village.sim.caves.paths import curve
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.workbench.level.model import Part, Piece
from ecs_village.workbench.level.preview_rays import CAVE_FLOOR_Y
from ecs_village.workbench.level.tool import Desk

Role = Literal["move", "resize", "bend", "delete"]
_SIGNS = {"move": "move", "resize": "resize", "bend": "plus", "delete": "bin"}
_RADIUS, _SMALL_RADIUS, _SLACK = 13, 9, 3
_CLEAR_OF_THE_MIDDLE = 34
"""On the canvas. The handles of a small pool, seen from afar, would otherwise lie on one another."""


@dataclass(frozen=True, slots=True)
class Handle:
    role: Role
    part: Part
    """For `bend`, the point is the number that the new place will have."""
    at: Point
    place: Point
    """On the canvas."""

    @property
    def radius(self) -> float:
        return _SMALL_RADIUS if self.role == "bend" else _RADIUS


def on_canvas(desk: Desk, at: Point) -> Point | None:
    return desk.place_of((at[0], CAVE_FLOOR_Y, at[1]))


def handle(desk: Desk, role: Role, part: Part, at: Point, clear_of: Point | None = None) -> list[Handle]:
    """None if it is behind the camera."""
    place, middle = on_canvas(desk, at), on_canvas(desk, clear_of) if clear_of else None
    if place and middle and 0 < (gap := math.dist(place, middle)) < _CLEAR_OF_THE_MIDDLE:
        share = _CLEAR_OF_THE_MIDDLE / gap
        place = middle[0] + (place[0] - middle[0]) * share, middle[1] + (place[1] - middle[1]) * share
    return [Handle(role, part, at, place)] if place else []


def handle_under(handles: Sequence[Handle], place: Point) -> Handle | None:
    near = (each for each in handles if math.dist(each.place, place) <= each.radius + _SLACK)
    return min(near, key=lambda each: math.dist(each.place, place), default=None)


def draw_handle(canvas: Canvas, shown: Handle, *, lit: bool, chosen: bool) -> None:
    (x, y), radius, deletes = shown.place, shown.radius + lit, shown.role == "delete"
    usual = theme.GOLD if chosen and shown.role in ("move", "resize") else theme.CREAM
    canvas.panel(around(x, y, 2 * radius + 4), theme.faded(theme.INK, 0.75), radius + 2)
    canvas.panel(around(x, y, 2 * radius), (theme.RED if deletes else theme.WHITE) if lit else usual, radius)
    color = (theme.WHITE if lit else theme.RED) if deletes else theme.INK
    canvas.sign(_SIGNS[shown.role], x, y, radius * 1.35, color)


def rim_of(piece: Piece) -> list[Point]:
    """A closed line."""
    line = curve(piece.through) if piece.through else np.array([piece.at])
    if not piece.through or not np.ptp(line, axis=0).any():
        return [to_world(piece.at, turn, (0.0, piece.radius)) for turn in np.linspace(0, math.tau, 49).tolist()]
    rim = np.concatenate([_side(line, piece.radius), _side(line[::-1], piece.radius)])
    return [(x, z) for x, z in (*rim.tolist(), rim[0].tolist())]


def _side(line: Array, half_m: float) -> Array:
    """Along one wall, and round the far end."""
    headings = np.arctan2(*np.gradient(line, axis=0).T) + math.pi / 2
    turns = np.concatenate([headings, headings[-1] - np.linspace(0, math.pi, 10)[1:-1]])
    middles = np.concatenate([line, line[[-1] * 8]])
    side: Array = middles + half_m * np.column_stack([np.sin(turns), np.cos(turns)])
    return side


def draw_rim(canvas: Canvas, desk: Desk, piece: Piece, color: theme.Rgba) -> None:
    places = np.array([on_canvas(desk, at) or (math.nan, math.nan) for at in rim_of(piece)])
    steps, middles = np.diff(places, axis=0), (places[1:] + places[:-1]) / 2
    lengths, turns = np.hypot(*steps.T), np.arctan2(steps[:, 1], steps[:, 0])
    for width, paint in ((5.5, theme.faded(theme.INK, 0.45)), (3.0, color)):
        rows = np.column_stack(
            [middles, lengths + 1, np.full(len(steps), width), turns, np.tile(paint, (len(steps), 1))]
        )
        canvas.tiles(rows[lengths < canvas.width])
