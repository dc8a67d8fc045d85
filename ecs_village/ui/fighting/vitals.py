"""The player's health and stamina, shown in a fight and until both are whole again."""

import math
from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.sim.fighting.fighter import Fighter, stamina_share, stance_of
from ecs_village.sim.health import Health, Hurt, health_of, most_health
from ecs_village.sim.riding.rider import STEADY_EFFORT, Rider
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.fighting.gauges import HEALTH, STAMINA, Gauge, shout
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface

_WIDEST, _NARROWEST, _HEIGHT, _ABOVE_PANEL = 400, 260, 70, 170
_LOW, _STAYS_S, _WOUND_S = 0.25, 1.5, 0.45


class Vitals:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._health, self._stamina = Gauge(1.0), Gauge(1.0)
        self._shown_s = self._wound_s = self._flow = 0.0

    def notice(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Hurt) and event.entity == self._play.player for event in events):
            self._wound_s = _WOUND_S

    def update(self, dt: float, *, fighting: bool) -> None:
        world, player = self._play.world, self._play.player
        if world.has(player, Fighter) and world.has(player, Health):
            self._health.update(dt, health_of(world, player))
            self._stamina.update(dt, stamina_share(world, player))
            matters = fighting or min(self._health.share, self._stamina.share) < 1
            self._shown_s, self._wound_s = _STAYS_S if matters else self._shown_s - dt, self._wound_s - dt
            self._flow += dt * 2 * self._pedalling

    @property
    def _pedalling(self) -> float:
        return self._play.world.get(self._play.player, Rider).effort / STEADY_EFFORT

    def draw_wound(self, canvas: Canvas) -> None:
        """A red rim to the picture."""
        if (strength := self._wound_s / _WOUND_S * canvas.motion) > 0:
            whole = Box(0, 0, canvas.width, canvas.height)
            for border in range(8, 72, 8):
                canvas.panel(whole, theme.faded(theme.RED, 0.09 * strength), 0, border=border)

    def draw(self, canvas: Canvas, left: float, right: float) -> Box | None:
        """Returns where they are, if that is at the foot of the picture."""
        if self._shown_s <= 0:
            return None
        bottom, cramped = canvas.height - 20, right - left < _NARROWEST
        if cramped:  # above the ride panel, and clear of the fighters
            left, right, bottom = 20, 40 + _NARROWEST, bottom - _ABOVE_PANEL
        world, player, width = self._play.world, self._play.player, min(_WIDEST, right - left)
        box = Box(clamp((canvas.width - width) / 2, left, right - width), bottom - _HEIGHT, width, _HEIGHT)
        canvas.opacity = min(1.0, self._shown_s * 3)
        canvas.panel(box, theme.PANEL, 12)
        health, stamina = (Box(box.x + 44, box.y + y, width - 104, tall) for y, tall in ((12, 20), (42, 16)))
        for gauge, bar, sign, color in (
            (self._health, health, "heart", HEALTH),
            (self._stamina, stamina, "bolt", STAMINA),
        ):
            throb = 4 * math.sin(world.tick * 0.4) * canvas.motion * (gauge.share < _LOW)
            canvas.sign(sign, box.x + 23, bar.middle_y, 24 + round(throb / 2) * 2, color)
            gauge.draw(canvas, bar, color)
        points = str(math.ceil(self._health.share * most_health(world, player) - 1e-6))
        canvas.text(points, box.right - 30, health.middle_y, theme.ROW_TEXT, theme.CREAM, bold=True, align="centre")
        self._draw_flow(canvas, stamina)
        if (stance := stance_of(world, player)) == "exhausted":
            cry = self._ui.words("fight_spent" if self._ui.host.bikes.has_pedals else "fight_spent_on_foot")
            shout(canvas, cry, box.middle_x, box.y - 22, theme.HEADING, theme.CORAL)
        elif stance == "staggered":
            shout(canvas, self._ui.words("fight_staggered"), box.middle_x, box.y - 22, theme.HEADING, theme.CORAL)
        canvas.opacity = 1.0
        return None if cramped else box

    def _draw_flow(self, canvas: Canvas, bar: Box) -> None:
        """Arrows run along the bar as fast as the pedals fill it, and up to three beside it light with the effort."""
        pedalling, filled = self._pedalling, bar.width * self._stamina.share
        for index, needs in enumerate((0.2, 0.9, 1.4)):
            color = theme.GOLD if pedalling > needs else theme.TRACK
            canvas.sign("triangle", bar.right + 16 + index * 14, bar.middle_y, 16, color, math.pi / 2)
        if pedalling and self._stamina.share < 1:
            first = self._flow * canvas.motion % 1 * 36 + 8
            for x in (first + step for step in range(0, int(filled - first - 6), 36)):
                canvas.sign("triangle", bar.x + x, bar.middle_y, 12, theme.faded(theme.INK, 0.55), math.pi / 2)
