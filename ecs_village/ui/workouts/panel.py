"""The HUD's panel for today's ride: the interval, its zone against the present effort, and the profile."""

import math
from collections.abc import Sequence

import numpy as np

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.riding.rider import MOST_EFFORT, Controls, Rider
from ecs_village.sim.things import Thing
from ecs_village.sim.workouts.clock import COUNT_FROM_S, is_resting
from ecs_village.sim.workouts.intervals import Profile
from ecs_village.sim.workouts.ride import (
    Remarked,
    RideBegun,
    TodaysRide,
    WorkoutFinished,
    profile_of,
    second_of,
)
from ecs_village.sim.workouts.zone import METER_IN_USE, Zone, next_pay, zone_at
from ecs_village.ui import theme
from ecs_village.ui.bike.numbers import threshold_on_show
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.directions import countdown
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import draw_meter
from ecs_village.ui.workouts.figures import draw_profile, zone_colors
from ecs_village.ui.workouts.summary import WorkoutSummary

_WIDTH, _HEIGHT, _INSET = 372, 196, 16
_GAUGE_SPAN = 0.4
"""The effort from the zone's middle to each end of the gauge."""
_IN_ZONE = (0.56, 0.87, 0.45, 1.0)


class WorkoutPanel:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._words, self._play = ui, ui.words, play

    def notice(self, events: Sequence[Event]) -> None:
        ui = self._ui
        for event in events:
            match event:
                case RideBegun(player) if player == self._play.player and not ui.host.bikes.has_pedals:
                    ui.notices.post(ui.words("workout_by_hand"))
                case Remarked(player, text) if player == self._play.player:
                    ui.notices.post(text)
                case WorkoutFinished(player, ride, at_home) if player == self._play.player and ride.tick >= TICKS_PER_S:
                    ui.open(WorkoutSummary(ui, ride, at_home))

    def draw(self, canvas: Canvas) -> Box | None:
        """Nothing, with no ride under way."""
        world, player = self._play.world, self._play.player
        if not (ride := world.find(player, TodaysRide)):
            return None
        profile = profile_of(world, player, ride)
        second = second_of(ride, profile)
        box = Box(canvas.width - 20 - _WIDTH, canvas.height - 20 - _HEIGHT, _WIDTH, _HEIGHT)
        inner = box.grown(-_INSET)
        stamp = ride, ride.tick // TICKS_PER_S, ride.pedals, box
        canvas.kept("workout", stamp, lambda: self._draw_times(canvas, box, ride, profile))
        zone, mark, target, advice = self._standing(ride, profile, second)
        color = _IN_ZONE if ride.in_zone else theme.GOLD
        fits = canvas.measure(target + advice, theme.HEADING, True) + 16 < inner.width
        size = theme.HEADING if fits else theme.BODY  # it is read from the saddle
        used = canvas.text(advice, inner.right, box.y + 68, size, color, bold=True, align="right")
        canvas.text(target, inner.x, box.y + 68, size, theme.CREAM, bold=True, width=inner.width - used - 8)
        _draw_gauge(canvas, Box(inner.x, box.y + 90, inner.width - 96, 14), zone, mark, color)
        if (goods := next_pay(world, player, ride)) is not None:
            draw_meter(canvas, Box(inner.right - 80, box.y + 93, 52, 8), ride.purse, color)
            for good in list(goods)[:1]:
                canvas.icon(world.content.get(Thing, good).pictured_by, inner.right - 11, box.y + 97, 28)
        self._draw_count(canvas, ride, profile, second)
        return box

    def _draw_times(self, canvas: Canvas, box: Box, ride: TodaysRide, profile: Profile) -> None:
        words, inner, second, now = self._words, box.grown(-_INSET), second_of(ride, profile), ride.tick // TICKS_PER_S
        index = int(profile.index[second])
        canvas.panel(box, theme.PANEL, 14)
        color = tuple(zone_colors(profile.effort[second : second + 1])[0].tolist())
        canvas.panel(around(inner.x + 8, box.y + 29, 16), color, 8)
        part = words(f"workout_part_{ride.intervals[index].part}")
        canvas.text(part, inner.x + 24, box.y + 29, theme.TITLE, theme.CREAM, bold=True, width=220)
        time = countdown(profile.ends[index] - now)
        canvas.text(time, inner.right, box.y + 29, theme.FIGURE, theme.CREAM, bold=True, align="right")
        chart = Box(inner.x, box.y + 118, inner.width, 38)
        draw_profile(canvas, chart, profile, np.where(np.arange(profile.seconds) < second, 0.3, 1.0), theme.INK)
        x = chart.x + chart.width * second / profile.seconds
        canvas.panel(Box(x - 1.5, chart.y - 3, 3, chart.height + 6), theme.WHITE, 1.5)
        left = words("workout_left", time=countdown(profile.seconds - now))
        used = canvas.text(left, inner.right, box.y + 175, theme.BODY, theme.CREAM, align="right")
        coming = words("workout_next_home")
        for each in ride.intervals[index + 1 : index + 2]:
            coming = words("workout_next", part=words(f"workout_part_{each.part}"), time=countdown(each.seconds))
        canvas.text(coming, inner.x, box.y + 175, theme.BODY, theme.CREAM, width=inner.width - used - 8)

    def _standing(self, ride: TodaysRide, profile: Profile, second: int) -> tuple[Zone, float, str, str]:
        """The zone and the rider's mark as shares of the gauge, the target in words, and a word of advice."""
        world, player = self._play.world, self._play.player
        rider, zone = world.get(player, Rider), zone_at(profile, second)
        if ride.pedals:
            least = max(0.0, (zone.low + min(zone.high, zone.low + 0.3)) / 2 - _GAUGE_SPAN)
            low, high, mark = ((each - least) / (2 * _GAUGE_SPAN) for each in (zone.low, zone.high, ride.effort))
            target, advice = self._target(zone), "harder" if ride.effort < zone.low else "easier"
        elif profile.hard[second]:
            low, high, mark = 1 - METER_IN_USE, 0.95, 1.0 if rider.winded else 1 - rider.meter
            target, advice = self._words("workout_target_bursts"), "breathe" if rider.winded else "sprint"
        else:
            sprinting = world.get(player, Controls).sprint
            low, high, mark = 0.1, 0.65, rider.effort / 1.6
            target, advice = self._words("workout_target_cruise"), "easier" if sprinting else "to_trail"
        if ride.tick >= profile.seconds * TICKS_PER_S:
            advice = "done"
        elif is_resting(world, player):
            advice = "resting"
        elif ride.in_zone:
            advice = "in_zone"
        return Zone(low, high), mark, target, self._words(f"workout_{advice}")

    def _target(self, zone: Zone) -> str:
        if not zone.low:
            return self._words("workout_target_any")
        watts = threshold_on_show(self._ui)
        unit, whole = ("watts", watts) if watts else ("share", 100)
        name = f"workout_target_{unit}{'_from' if zone.high >= MOST_EFFORT else ''}"
        return self._words(name, low=round(zone.low * whole), high=round(zone.high * whole))

    def _draw_count(self, canvas: Canvas, ride: TodaysRide, profile: Profile, second: int) -> None:
        index = int(profile.index[second])
        left = profile.ends[index] - second
        if left <= COUNT_FROM_S and index + 1 < len(ride.intervals):
            x, y = canvas.width / 2, canvas.height * 0.3
            swell = 10 * (1 - ride.tick % TICKS_PER_S / TICKS_PER_S) ** 2 * canvas.motion
            canvas.panel(around(x, y, 190, 124).grown(swell), theme.PANEL, 22)
            canvas.text(str(left), x, y - 18, 64, theme.GOLD, bold=True, align="centre")
            part = self._words(f"workout_part_{ride.intervals[index + 1].part}")
            canvas.text(part, x, y + 36, theme.HEADING, theme.CREAM, bold=True, align="centre", width=176)


def _draw_gauge(canvas: Canvas, box: Box, zone: Zone, mark: float, color: theme.Rgba) -> None:
    low, high, x = (box.x + box.width * clamp(share, 0.0, 1.0) for share in (zone.low, zone.high, mark))
    canvas.panel(box, theme.TRACK, 7)
    canvas.panel(Box(low, box.y, high - low, box.height), theme.GREEN, 7)
    canvas.panel(around(x, box.middle_y, 22), theme.INK, 4, turn=math.pi / 4)
    canvas.panel(around(x, box.middle_y, 16), color, 3, turn=math.pi / 4)
