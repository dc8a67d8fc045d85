"""The HUD's ride panel: four figures over the zones, and a row of chips above them."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from ecs_village.bike.devices import Sort
from ecs_village.bike.live import Live
from ecs_village.bike.zones import EFFORT_EDGES, ZONES, effort_zone, heart_zone
from ecs_village.core.easing import ease
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.banking import banked
from ecs_village.sim.riding.movement import grade_ahead
from ecs_village.sim.riding.rider import Rider, RiderBlock
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.work import Working
from ecs_village.ui import theme
from ecs_village.ui.actions import Context
from ecs_village.ui.bike.devices import name_of
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.directions import distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.quick_menu import QuickMenu
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words
from ecs_village.ui.widgets import draw_meter

_WIDTH, _HEIGHT = 500, 116
_COLUMNS = (62, 176, 296, 424)
_CHIP, _WIDEST_TEXT = 36, 360

_Column = tuple[str, str, theme.Rgba]


@dataclass(frozen=True, slots=True)
class _Chip:
    sign: str
    text: str
    color: theme.Rgba = theme.CREAM
    turn: float = 0.0
    meter: float | None = None


def _time(words: Words, seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else words("hours", hours=minutes // 60, minutes=f"{minutes % 60:02}")


class RidePanel:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._words, self._play = ui, ui.words, play
        self._effort = self._rider.effort
        self._grade = 0.0

    @property
    def _rider(self) -> Rider:
        return self._play.world.get(self._play.player, Rider)

    def update(self, dt: float) -> None:
        bikes, world = self._ui.host.bikes, self._play.world
        self._effort += ((bikes.live.effort if bikes.has_pedals else self._rider.effort) - self._effort) * ease(dt, 8)
        if bikes.has_pedals:
            self._grade += (grade_ahead(world, world.get(self._play.player, Position)) - self._grade) * ease(dt, 3)

    def draw(self, canvas: Canvas) -> Box:
        box = Box(20, canvas.height - 20 - _HEIGHT, _WIDTH, _HEIGHT)
        band = (box.width - 34) / ZONES

        def draw_column(x: float, figure: str, caption: str, color: theme.Rgba) -> None:
            canvas.text(figure, box.x + x, box.y + 34, theme.FIGURE, color, bold=True, align="centre")
            canvas.text(caption, box.x + x, box.y + 69, theme.SMALL, theme.CREAM, align="centre")

        def draw_panel() -> None:
            canvas.panel(box, theme.PANEL, 14)
            for index, color in enumerate(theme.ZONES):
                canvas.panel(Box(box.x + 18 + index * band, box.y + 95, band - 3, 9), color, 5)

        canvas.kept("ride", box, draw_panel)
        for x, column in zip(_COLUMNS, self._columns(), strict=True):
            canvas.kept(f"ride {x}", (box, column), partial(draw_column, x, *column))
        along = float(np.interp(self._effort, EFFORT_EDGES, range(ZONES + 1)))
        canvas.sign("triangle", box.x + 22 + along * (band - 2), box.y + 88, 16, theme.WHITE, math.pi)
        chips = self._chips()
        canvas.kept("ride chips", (box, chips), lambda: _draw_chips(canvas, chips, box.x, box.y - 8 - _CHIP))
        return box

    def draw_in_menu(self, canvas: Canvas, stock: Box | None) -> None:
        """Shows that the pedals still count."""
        ui, chips = self._ui, [*self._bank(), *self._simulated()]
        x, y = 20.0, stock.bottom + 10 if stock else 12
        if stock and (ui.top.blurs or isinstance(ui.top, QuickMenu)):  # these would cover them there
            while (x := canvas.width - 14 - sum(_width(canvas, chip) + 6 for chip in chips)) < stock.right and chips:
                chips.pop()
            y = stock.y
        if ui.host.bikes.has_pedals:
            _draw_chips(canvas, chips, x, y, upwards=False)

    def _columns(self) -> list[_Column]:
        words, rider, host, world = self._words, self._rider, self._ui.host, self._play.world
        live = host.bikes.live
        speed = f"{abs(rider.speed) * 3.6:.0f}", words("km_h"), theme.CREAM
        effort = f"{self._effort * 100:.0f}"
        if not host.bikes.has_pedals:
            gear = str(rider.gear + 1), words("gear_of", count=self._gears), theme.CREAM
            time = _time(words, world.tick / TICKS_PER_S), distance_words(words, rider.distance_m), theme.CREAM
            return [speed, (effort, words("effort"), theme.GOLD), self._heart(live) or gear, time]
        journal = host.journal
        ride_s, metres = (journal.ride_s, journal.distance_m) if journal else (0.0, 0.0)
        if live.estimated_w is None:
            power = f"{live.power_w or 0:.0f}", words("hud_watts"), theme.GOLD
        else:
            power = f"~{live.estimated_w:.0f}", words("hud_watts_estimated"), theme.GOLD
        return [
            speed if live.cadence_rpm is None else (f"{live.cadence_rpm:.0f}", words("hud_rpm"), theme.CREAM),
            power,
            self._heart(live) or (effort, words("hud_zone", zone=effort_zone(self._effort)), theme.CREAM),
            (_time(words, ride_s), distance_words(words, metres), theme.CREAM),
        ]

    def _heart(self, live: Live) -> _Column | None:
        if not live.hr_bpm:
            return None
        zone = heart_zone(live.hr_bpm, self._ui.host.bikes.household.cyclist.max_hr_bpm)
        return f"{live.hr_bpm:.0f}", self._words("hud_bpm", zone=zone), theme.CORAL

    @property
    def _gears(self) -> int:
        return len(block_of(self._play.world, self._play.player, RiderBlock).gears)

    def _chips(self) -> list[_Chip]:
        words, rider, bikes, chips = self._words, self._rider, self._ui.host.bikes, []
        on_the_road = self._ui.top.context != Context.FIGHTING  # a second row would hide the foe
        if on_the_road and (bikes.has_pedals or bikes.live.hr_bpm):
            chips.append(_Chip("cog", words("hud_gear", gear=rider.gear + 1, count=self._gears)))
        if bikes.load and bikes.load.watts is not None:
            chips.append(_Chip("bolt", words("hud_holding", count=round(bikes.load.watts / 5) * 5)))
        elif on_the_road and bikes.has_pedals:
            percent = round(self._grade * 100)
            turn = math.pi / 2 - math.copysign(min(abs(percent), 5), percent) * math.pi / 12
            chips.append(_Chip("arrow", words("hud_slope", count=str(percent).replace("-", "−")), turn=turn))
        if bikes.has_pedals and self._ui.host.journal and not bikes.live.pedalling:
            chips.append(_Chip("pause", words("hud_resting")))
        if rider.meter < 1:
            name, color = ("winded", theme.CORAL) if rider.winded else ("sprint", theme.GOLD)
            chips.append(_Chip("bolt", words(name), color, meter=round(rider.meter, 2)))
        awaited = next((each for each in bikes.attached if each.found.sort != Sort.HEART), None)
        if awaited and not bikes.has_pedals:
            chips.append(_Chip("pause", words("hud_waiting", name=name_of(self._ui, awaited.found))))
        return [*chips, *self._bank(), *self._simulated()]

    def _bank(self) -> list[_Chip]:
        world, player = self._play.world, self._play.player
        seconds = banked(world, player) + self._play.unbanked_s
        name = "hud_boost" if world.find(player, Working) else "hud_banked"
        return [_Chip("bolt", self._words(name, time=_time(self._words, seconds)), theme.GOLD)] if seconds >= 1 else []

    def _simulated(self) -> list[_Chip]:
        return (
            [_Chip("person", self._words("hud_simulated"), theme.CORAL)] if self._ui.host.bikes.live.simulated else []
        )


def _width(canvas: Canvas, chip: _Chip) -> float:
    return min(_WIDEST_TEXT, canvas.measure(chip.text, theme.SMALL + 1, True)) + 52 + (0 if chip.meter is None else 150)


def _draw_chips(canvas: Canvas, chips: list[_Chip], left: float, y: float, *, upwards: bool = True) -> None:
    x = left
    for chip in chips:
        text, width = canvas.shortened(chip.text, theme.SMALL + 1, True, _WIDEST_TEXT), _width(canvas, chip)
        if x + width > left + _WIDTH:
            x, y = left, y + (_CHIP + 6) * (-1 if upwards else 1)
        box = Box(x, y, width, _CHIP)
        canvas.panel(box, theme.PANEL, 12)
        canvas.sign(chip.sign, x + 21, box.middle_y, 20, chip.color, chip.turn)
        canvas.text(text, x + 38, box.middle_y, theme.SMALL + 1, chip.color, bold=True)
        if chip.meter is not None:
            draw_meter(canvas, Box(box.right - 154, box.middle_y - 5, 140, 10), chip.meter, chip.color)
        x += width + 6
