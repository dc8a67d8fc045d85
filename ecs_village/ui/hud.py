"""The HUD's clock and ride panel."""

import math
from bisect import bisect_right
from functools import partial

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.riding.rider import Rider, RiderBlock
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.weather import Spell, Weather
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.directions import clock_words, distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.text import Words
from ecs_village.ui.widgets import draw_meter
from ecs_village.view.camera import ease

_ZONE_EDGES = (0.0, 0.4, 0.62, 0.9, 1.2, 1.7)
"""Efforts at which the five bands of the bar begin and end."""
_DAYTIME = (6 / 24, 19 / 24)


def draw_clock(canvas: Canvas, words: Words, play: Play, x: float, y: float) -> None:
    world, now = play.world, days(play.world)
    sign, color = ("sun", theme.GOLD) if _DAYTIME[0] <= now % 1 < _DAYTIME[1] else ("moon", theme.CREAM)
    spell = world.find(world.get(play.player, Position).area, Spell)
    if spell and (weather := world.content.get(Weather, spell.weather)).sign != "clear":
        sign, color = weather.sign, theme.CREAM

    def draw() -> None:
        text = clock_words(words, now)
        box = around(x, y, max(170.0, canvas.measure(text, theme.SMALL + 1, True) + 52), 32)
        canvas.panel(box, theme.PANEL, 12)
        canvas.sign(sign, box.x + 21, y, 22, color)
        canvas.text(text, box.x + 37, y, theme.SMALL + 1, theme.CREAM, bold=True)

    canvas.kept("clock", (clock(now), sign), draw)


class RidePanel:
    def __init__(self, words: Words, play: Play) -> None:
        self._words, self._play = words, play
        self._effort = play.world.get(play.player, Rider).effort

    def update(self, dt: float) -> None:
        self._effort += (self._play.world.get(self._play.player, Rider).effort - self._effort) * ease(dt, 8)

    def draw(self, canvas: Canvas) -> Box:
        world, words = self._play.world, self._words
        rider, gears = world.get(self._play.player, Rider), len(block_of(world, self._play.player, RiderBlock).gears)
        box = Box(20, canvas.height - 136, 460, 116)
        minutes, seconds = divmod(world.tick // TICKS_PER_S, 60)
        time = (
            f"{minutes}:{seconds:02}"
            if minutes < 100
            else words("hours", hours=minutes // 60, minutes=f"{minutes % 60:02}")
        )
        columns = (
            (58, f"{abs(rider.speed) * 3.6:.0f}", words("km_h"), theme.CREAM),
            (168, f"{self._effort * 100:.0f}", words("effort"), theme.GOLD),
            (270, str(rider.gear + 1), words("gear_of", count=gears), theme.CREAM),
            (384, time, distance_words(words, rider.distance_m), theme.CREAM),
        )
        band = (box.width - 34) / len(theme.ZONES)

        def draw_column(x: float, figure: str, caption: str, color: theme.Rgba) -> None:
            canvas.text(figure, box.x + x, box.y + 34, theme.FIGURE, color, bold=True, align="centre")
            canvas.text(caption, box.x + x, box.y + 69, theme.SMALL, theme.CREAM, align="centre")

        def draw_panel() -> None:
            canvas.panel(box, theme.PANEL, 14)
            for index, color in enumerate(theme.ZONES):
                canvas.panel(Box(box.x + 18 + index * band, box.y + 95, band - 3, 9), color, 5)

        canvas.kept("ride", None, draw_panel)
        for column in columns:
            canvas.kept(f"ride {column[0]}", column, partial(draw_column, *column))
        zone = min(bisect_right(_ZONE_EDGES, self._effort), len(theme.ZONES)) - 1
        along = zone + min(1.0, (self._effort - _ZONE_EDGES[zone]) / (_ZONE_EDGES[zone + 1] - _ZONE_EDGES[zone]))
        canvas.sign("triangle", box.x + 22 + along * (band - 2), box.y + 88, 16, theme.WHITE, math.pi)

        if rider.meter < 1:
            meter = Box(box.x, box.y - 44, 280, 36)
            color = theme.CORAL if rider.winded else theme.GOLD
            canvas.panel(meter, theme.PANEL, 12)
            canvas.sign("bolt", meter.x + 22, meter.middle_y, 20, color)
            canvas.text(
                words("winded" if rider.winded else "sprint"), meter.x + 38, meter.middle_y, theme.SMALL, theme.CREAM
            )
            draw_meter(canvas, Box(meter.x + 112, meter.middle_y - 5, 152, 10), rider.meter, color)
        return box
