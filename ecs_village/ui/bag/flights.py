"""Tiles in motion. Nothing tells them to move: they fly whenever they turn up somewhere new."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from ecs_village.core.easing import smooth
from ecs_village.core.geometry import Point, clamp
from ecs_village.ui import theme
from ecs_village.ui.bag.tiles import SIDE, Tile, draw_tile
from ecs_village.ui.canvas import Canvas, around

FLIGHT_S = 0.36
_POP_S, _STAGGER_S = 0.2, 0.008
_WIDEST_SWERVE = 46.0


@dataclass(frozen=True, slots=True)
class Perch:
    """Where a tile belongs in this frame."""

    tile: Tile
    place: Hashable
    at: Point
    opacity: float = 1.0
    size: float = 1.0


@dataclass(slots=True)
class _Flight:
    perch: Perch
    at: Point
    start: Point | None
    """None for a tile that came from nowhere."""
    began_s: float


class Flights:
    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight] | None = None
        self._leaving: list[_Flight] = []

    def position(self, key: Hashable) -> Point | None:
        return self._flights[key].at if self._flights and key in self._flights else None

    def draw(self, canvas: Canvas, perches: Sequence[Perch], now_s: float, cursor: Callable[[], None]) -> None:
        """The cursor is drawn over the tiles that lie flat, and under those that are raised."""
        shown = []
        for flight in self._follow(perches, now_s if canvas.motion else -math.inf):
            perch, since_s = flight.perch, now_s - flight.began_s
            flight.at, size, height = perch.at, perch.size, 0.0
            if flight.start is None:
                size *= clamp(since_s / _POP_S, 0.1, 1.0)
            elif since_s < FLIGHT_S:
                flight.at, height = _along(flight.start, perch.at, max(0.0, since_s / FLIGHT_S))
            shown.append((size + 0.22 * height, max(perch.opacity, height), flight))
        self._leaving = [flight for flight in self._leaving if now_s - flight.began_s < _POP_S]
        shown += [(1 - (now_s - each.began_s) / _POP_S, each.perch.opacity, each) for each in self._leaving]
        shown.sort(key=lambda each: each[0])
        _draw_tiles(canvas, [each for each in shown if each[0] <= 1])
        cursor()
        _draw_tiles(canvas, [each for each in shown if each[0] > 1])

    def _follow(self, perches: Sequence[Perch], now_s: float) -> list[_Flight]:
        before, flights, began_s = self._flights, {}, now_s
        for perch in perches:
            flight = (before or {}).pop(perch.tile.key, None)
            if flight is None:
                flight = _Flight(perch, perch.at, None, -math.inf if before is None else now_s)
            elif flight.perch.place != perch.place:
                lifted = perch.place is None
                flight.start, flight.began_s = flight.at, -math.inf if lifted else began_s
                began_s += _STAGGER_S
            flight.perch, flights[perch.tile.key] = perch, flight
        self._leaving += [_Flight(gone.perch, gone.at, None, now_s) for gone in (before or {}).values()]
        self._flights = flights
        return list(flights.values())


def _draw_tiles(canvas: Canvas, shown: Sequence[tuple[float, float, _Flight]]) -> None:
    """Each with its size and opacity."""
    opacity = canvas.opacity
    for size, showing, flight in (each for each in shown if each[1]):
        canvas.opacity = opacity * showing
        if size > 1.1:
            canvas.panel(around(flight.at[0] + 3, flight.at[1] + 7, SIDE * size), theme.SHADOW, 13)
        draw_tile(canvas, flight.perch.tile, *flight.at, size)
    canvas.opacity = opacity


def _along(start: Point, end: Point, share: float) -> tuple[Point, float]:
    """A point and how high it is. Each keeps to its own left, so two that swap pass side by side."""
    eased = smooth(share)
    dx, dy, height = end[0] - start[0], end[1] - start[1], math.sin(eased * math.pi)
    aside = height * min(0.5, _WIDEST_SWERVE / max(1.0, math.hypot(dx, dy)))
    return (start[0] + dx * eased + dy * aside, start[1] + dy * eased - dx * aside), height
