"""What today's ride came to."""

import numpy as np

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.things import Thing
from ecs_village.sim.workouts.intervals import Profile
from ecs_village.sim.workouts.ride import TodaysRide
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.directions import countdown, distance_words
from ecs_village.ui.rides.festive import draw_bunting, draw_confetti
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar
from ecs_village.ui.workouts.figures import draw_profile

_WIDTH, _HEIGHT = 760, 500
_MOST_GOODS = 8
_DEAF_S = 0.6
"""It opens by itself, perhaps under a thumb that was pressing something else."""


class WorkoutSummary(Screen):
    pauses = blurs = True
    room = 800, 640

    def __init__(self, ui: Interface, ride: TodaysRide, at_home: bool) -> None:
        super().__init__(ui)
        self._ride, self._profile = ride, Profile(ride.intervals)
        self._whole = ride.tick / TICKS_PER_S > 0.95 * self._profile.seconds
        self._title = ui.words("workout_finished_home" if at_home and self._whole else "workout_finished")

    def handle(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK, Action.PAUSE) and self.age_s > _DEAF_S:
            self.ui.host.cue("back")
            self.close()

    def draw(self, canvas: Canvas) -> None:
        words, ride, tally, profile = self.ui.words, self._ride, self._ride.tally, self._profile
        box = around(canvas.width / 2, canvas.height / 2 - 24, _WIDTH, _HEIGHT)
        inner = box.grown(-36)
        if self._whole and canvas.motion:
            draw_confetti(canvas, _WIDTH, self.age_s)
        canvas.sheet(box)
        draw_bunting(canvas, box.x + 14, box.right - 14, box.y + 4, self.age_s * canvas.motion)
        used = canvas.text(self._title, inner.x, box.y + 72, theme.FIGURE, theme.INK, bold=True)
        canvas.text(ride.name, inner.right, box.y + 76, theme.HEADING, theme.RED, align="right", width=660 - used)

        share = sum(tally.zone_ticks) / min(ride.tick, profile.seconds * TICKS_PER_S)
        figures = (
            (countdown(ride.tick / TICKS_PER_S), "workout_ridden"),
            (words("workout_percent", count=round(share * 100)), "workout_in_zone_share"),
            (distance_words(words, tally.metres), "workout_distance"),
        )
        for index, (figure, caption) in enumerate(figures):
            tile = Box(inner.x + index * (inner.width + 12) / 3, box.y + 110, (inner.width - 24) / 3, 88)
            canvas.panel(tile, theme.ROW, 11)
            canvas.text(figure, tile.middle_x, tile.y + 32, theme.FIGURE, theme.INK, bold=True, align="centre")
            canvas.text(words(caption), tile.middle_x, tile.y + 68, theme.BODY, theme.GREY, align="centre")

        kept = np.array(tally.zone_ticks) / [each.seconds * TICKS_PER_S for each in ride.intervals]
        chart = Box(inner.x, box.y + 214, inner.width, 76)
        draw_profile(canvas, chart, profile, 0.15 + 0.85 * kept[profile.index])
        errands = words("workout_errands", finds=tally.finds, gates=tally.gates, catches=tally.catches)
        canvas.text(errands, box.middle_x, box.y + 314, theme.ROW_TEXT, theme.INK, align="centre")
        self._draw_earned(canvas, Box(inner.x, box.y + 346, inner.width, 100))
        if ride.pedals and share < 0.5 and not self.ui.host.bikes.household.cyclist.calibrated:
            canvas.text(words("workout_calibrate"), box.middle_x, box.y + 470, theme.BODY, theme.GREY, align="centre")
        draw_hint_bar(self, canvas, [Hint((Action.CONFIRM,), words("workout_ride_on"))], box.middle_x, box.bottom + 16)

    def _draw_earned(self, canvas: Canvas, box: Box) -> None:
        earned = sorted(self._ride.tally.earned.items(), key=lambda pair: -pair[1])[:_MOST_GOODS]
        if earned:
            heading = self.ui.words("workout_earned")
            canvas.text(heading, box.middle_x, box.y + 10, theme.BODY, theme.GREY, align="centre")
        for index, (good, count) in enumerate(earned):
            x = box.middle_x + (index - (len(earned) - 1) / 2) * box.width / _MOST_GOODS
            canvas.icon(self.ui.content.get(Thing, good).pictured_by, x, box.y + 52, 50)
            canvas.text(str(count), x, box.y + 92, theme.HEADING, theme.INK, bold=True, align="centre")
