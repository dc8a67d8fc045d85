"""The full map's sheet: the part of the land in view, with all that is drawn on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.exploring import chart_of
from ecs_village.sim.terrain import Terrain, half_size
from ecs_village.sim.things import Position, outline_of
from ecs_village.sim.trailways import Trails
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.maps.parchment import SIGNS, Parchment
from ecs_village.ui.maps.pins import ROOF, Pin, draw_pin
from ecs_village.ui.maps.ways import strokes
from ecs_village.ui.play import Play

_TRAIL = 0.5, 0.29, 0.15, 0.95
_VERGE = 0.93, 0.86, 0.68, 1.0
_OUTLINE = 0.29, 0.24, 0.16, 0.9
_STAMP = 15.0
"""About how far apart trees are drawn."""
_PIN_REACH = 13.0


@dataclass(frozen=True, slots=True)
class Sheet:
    """North is up."""

    box: Box
    centre: Point
    per_m: float

    def spot(self, place: Point) -> Point:
        x, y = self.spots(np.array(place)).tolist()
        return x, y

    def spots(self, places: Array) -> Array:
        spots: Array = (places - self.centre) * self.per_m + (self.box.middle_x, self.box.middle_y)
        return spots

    def place(self, spot: Point) -> Point:
        (x, z), box = self.centre, self.box
        return x + (spot[0] - box.middle_x) / self.per_m, z + (spot[1] - box.middle_y) / self.per_m

    def shows(self, spots: Array, margin: float | Array = 0.0) -> Array:
        box = self.box
        across, down = abs(spots - (box.middle_x, box.middle_y)).T
        inside: Array = (across < box.width / 2 - margin) & (down < box.height / 2 - margin)
        return inside

    def draw_land(self, canvas: Canvas, play: Play, parchment: Parchment) -> None:
        world, chart = play.world, chart_of(play.world, play.player)
        area = world.get(play.player, Position).area
        half = half_size(world.get(area, Terrain))
        corners = *self.place((self.box.x, self.box.y)), *self.place((self.box.right, self.box.bottom))
        west, north, east, south = (0.5 + each / (2 * half) for each in corners)
        picture = parchment.picture(chart)
        canvas.map(self.box, picture, (west, north, east, south), 0.0, radius=6)

        def known(places: Array) -> Array:
            columns, rows = np.clip(((places + half) / (2 * half) * len(chart)).astype(int), 0, len(chart) - 1).T
            seen: Array = chart[rows, columns]
            return seen

        def draw() -> None:
            apart_m = 2 ** (round(2 * math.log2(_STAMP / self.per_m)) / 2)
            rows = parchment.stamps(apart_m)
            self._draw_stamps(canvas, rows[known(rows[:, :2])], apart_m)
            every = max(2, round(4.5 / self.per_m))
            for line in trails.lines if (trails := world.find(area, Trails)) else ():
                stops = self.spots(line[::every])
                shown = (known(line[::every]) & self.shows(stops))[:-1]
                canvas.tiles(strokes(stops[:-1][shown], stops[1:][shown], 7, _VERGE))
                ends = line[every // 2 :: every]
                starts = line[::every][: len(ends)]
                shown = known(starts) & self.shows(self.spots(starts))
                canvas.tiles(strokes(self.spots(starts[shown]), self.spots(ends[shown]), 2.6, _TRAIL))
            roofs = world.derived((Sheet, area), world.revision(Building), lambda: _roofs(play)).copy()
            roofs[:, :2], roofs[:, 2:4] = self.spots(roofs[:, :2]), roofs[:, 2:4] * self.per_m + 1.5
            canvas.tiles(roofs[self.shows(roofs[:, :2])])

        canvas.kept("map", (self, picture, world.revision(Building)), draw)

    def _draw_stamps(self, canvas: Canvas, rows: Array, apart_m: float) -> None:
        spots, sides = self.spots(rows[:, :2]), rows[:, 2] * apart_m * self.per_m
        stamps = np.column_stack([spots, sides, rows[:, 3:], np.ones(len(rows))])[self.shows(spots, sides / 2 - 10)]
        both = np.repeat(stamps, 2, axis=0)
        both[::2, 2] += 3
        both[::2, 4:] = _OUTLINE
        canvas.stamps(SIGNS, 40, both[(both[:, 3] != SIGNS.index("peak_light")) | (both[:, 7] == 1)])

    def draw_way(self, canvas: Canvas, points: Array, color: theme.Rgba) -> None:
        spots = self.spots(points)
        shown = self.shows(spots[:-1]) & self.shows(spots[1:])
        for width, ink in ((7, theme.INK), (4, color)):
            canvas.tiles(strokes(spots[:-1][shown], spots[1:][shown], width, ink))

    def draw_pins(self, canvas: Canvas, pins: Sequence[Pin], side: float) -> None:
        for pin in pins:
            if self.box.holds(spot := self.spot(pin.place)):
                draw_pin(canvas, pin.look, *spot, side)

    def draw_names(self, canvas: Canvas, pins: Sequence[Pin], also_clear: Sequence[Point]) -> None:
        """Each goes on a side of its pin that is free, or is left out. A village's takes the freest, under the pins."""
        taken: list[Box] = []
        spots = [self.spot(place) for place in (*(pin.place for pin in pins), *also_clear)]

        def covered(box: Box) -> int:
            return sum(box.grown(_PIN_REACH).holds(spot) for spot in spots)

        def fits(box: Box) -> bool:
            inside = self.box.holds((box.x, box.y)) and self.box.holds((box.right, box.bottom))
            return inside and not any(
                abs(box.middle_x - each.middle_x) < (box.width + each.width) / 2 and abs(box.y - each.y) < 24
                for each in taken
            )

        for pin in (each for each in pins if each.name and self.box.holds(self.spot(each.place))):
            (x, y), bold = self.spot(pin.place), pin.look == "village"
            width = canvas.measure(pin.name, theme.SMALL, bold) + 14
            aside = width / 2 + 17
            sides = (0, 27), (0, -27), (aside, 0), (-aside, 0), *(((0, 50), (0, -50)) if bold else ())
            boxes = (around(x + across, y + down, width, 23) for across, down in sides)
            box = min(filter(fits, boxes), key=covered, default=None)
            if box and (bold or not covered(box)):
                taken.append(box)
                canvas.panel(box.grown(1), theme.faded(theme.INK, 0.55), 7)
                canvas.panel(box, theme.CREAM, 6)
                canvas.text(pin.name, box.middle_x, box.middle_y, theme.SMALL, theme.INK, bold=bold, align="centre")


def _roofs(play: Play) -> Array:
    world, area = play.world, play.world.get(play.player, Position).area
    shapes = (outline_of(world, each) for each, _ in world.each(Building) if world.get(each, Position).area == area)
    rows = [(s.x, s.z, 2 * s.half_width, 2 * s.half_depth, -s.heading, *ROOF) for s in shapes if s.half_depth >= 1]
    return np.array(rows, float).reshape(-1, 9)
