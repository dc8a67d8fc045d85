"""The HUD's clock."""

from ecs_village.sim.daylight import NIGHT, clock, days, is_between
from ecs_village.sim.things import Position
from ecs_village.sim.weather import Spell, Weather
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.ui.directions import clock_words
from ecs_village.ui.play import Play
from ecs_village.ui.text import Words


def draw_clock(canvas: Canvas, words: Words, play: Play, x: float, y: float) -> None:
    world, now = play.world, days(play.world)
    sign, color = ("moon", theme.CREAM) if is_between(now % 1 * 24, NIGHT) else ("sun", theme.GOLD)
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
