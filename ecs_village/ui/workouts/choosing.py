"""Choosing today's ride: a length and a workout, beside its profile and the loop that it would take."""

from functools import partial

import numpy as np

from ecs_village.bike.zwo import WorkoutFile, read_zwo, zwo_files
from ecs_village.core.arrays import Array
from ecs_village.core.errors import BadInput
from ecs_village.sim.progress.lessons import NoteOpened
from ecs_village.sim.things import Position
from ecs_village.sim.trailways import Trails
from ecs_village.sim.workouts.course import draft_from_here, forecast, seconds_left
from ecs_village.sim.workouts.drafting import Draft, advance, course_of
from ecs_village.sim.workouts.homeway import is_surveyed, survey
from ecs_village.sim.workouts.intervals import LONGEST_MIN, SHORTEST_MIN, Profile, Workout, length_s, stretched
from ecs_village.sim.workouts.ride import EndWorkout, StartWorkout, TodaysRide, stretches_to
from ecs_village.sim.workouts.stretches import HEIGHT, WORK
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.directions import countdown, distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.workouts.figures import draw_loop, draw_profile

_STEP_MIN, _USUAL_MIN = 5, 30
_STEPS_A_FRAME, _CHUNKS_A_FRAME = 8, 3


def open_todays_ride(ui: Interface, play: Play) -> None:
    """During a ride, it offers to end it."""
    if not (opened := NoteOpened(play.player, Action.TODAYS_RIDE.value)).check(play.world):
        play.send(opened)
    if ride := play.world.find(play.player, TodaysRide):
        words, left = ui.words, countdown(seconds_left(play.world, play.player, ride))
        end = Choice(words("workout_end"), partial(play.send, EndWorkout(play.player)))
        text = words("workout_under_way", name=ride.name, time=left)
        ui.open(message(ui, words("action_todays_ride"), text, Choice(words("workout_ride_on"), lambda: None), end))
    else:
        ui.open(RideChooser(ui, play))


class _Preview:
    """The course that a command would begin with, drafted over a few frames."""

    def __init__(self, play: Play, start: StartWorkout) -> None:
        world, player, ride = play.world, play.player, start.planned(play.world)
        self.start, self.profile = start, Profile(start.intervals)
        self.course: Array | None = None
        self.efforts: Array = np.zeros(0)
        self._net, self._works = stretches_to(world, player, ride.home), forecast(world, player, ride)
        self._play, self._ride = play, ride
        self._draft: Draft | None = None

    def work(self) -> None:
        world, player, ride = self._play.world, self._play.player, self._ride
        for _ in range(_CHUNKS_A_FRAME):
            if not is_surveyed(world, player, ride):
                survey(world, player, ride)
        if not is_surveyed(world, player, ride):
            return
        self._draft = self._draft or draft_from_here(world, player, ride)
        for _ in range(_STEPS_A_FRAME if self._draft.tours else 0):
            advance(self._draft, self._net)
        if self.course is None and not self._draft.tours:
            self.course = course_of(self._draft, self._net)
            self.efforts = self.profile.effort[np.searchsorted(self._works[:-1], self.course[:, WORK])]


class RideChooser(Dialog):
    def __init__(self, ui: Interface, play: Play) -> None:
        self._play, self._minutes, self._hold = play, _USUAL_MIN, ui.host.bikes.household.cyclist.hold_power > 0
        self._workouts = list(ui.content.all(Workout).values())
        self._shown_workout = self._workouts[0] if self._workouts else None
        self._preview: _Preview | None = None
        self._files: list[tuple[str, WorkoutFile | BadInput]] = []
        self._unread = zwo_files(ui.host.workouts_folder)
        super().__init__(ui, ui.words("action_todays_ride"), self._list, pauses=True)
        self.select(0, 1)
        self.again = lambda: RideChooser(ui, play)

    def update(self, dt: float, axes: Axes) -> None:
        if self._unread:  # one a frame, since people keep hundreds
            path = self._unread.pop(0)
            try:
                self._files.append((path.name, read_zwo(path)))
            except BadInput as trouble:
                self._files.append((path.name, trouble))
        super().update(dt, axes)
        if self._preview:
            self._preview.work()

    @property
    def _can_hold(self) -> bool:
        return any(each.device.holds_power for each in self.ui.host.bikes.trainers)

    def _list(self) -> list[Tab]:
        words, folder = self.ui.words, self.ui.host.workouts_folder
        holding = Entry(
            words("workout_hold"),
            lambda: Detail(words("workout_hold"), words("workout_hold_about")),
            words("workout_on" if self._hold else "workout_off"),
            adjust=lambda _: setattr(self, "_hold", not self._hold),
        )
        length = Entry(
            words("workout_length"),
            lambda: self._show(self._shown_workout) if self._shown_workout else Detail(words("workout_length")),
            words("workout_minutes", count=self._minutes),
            adjust=self._lengthen,
        )
        hold, start = [holding] if self._can_hold else [], words("workout_start")
        workouts = [
            Entry(each.name, partial(self._show, each), choose=Button(start, partial(self._start_workout, each)))
            for each in self._workouts
        ]
        files = [self._file_entry(name, file) for name, file in self._files]
        return [
            Tab(words("workout_game_tab"), [length, *workouts, *hold]),
            Tab(words("workout_files_tab"), files and [*hold, *files], words("workout_no_files", folder=folder)),
        ]

    def _file_entry(self, name: str, file: WorkoutFile | BadInput) -> Entry:
        words = self.ui.words
        if isinstance(file, BadInput):
            return Entry(name, lambda: Detail(words("workout_bad_file"), str(file)), enabled=False, marked=True)
        minutes = words("workout_minutes", count=max(1, round(length_s(file.intervals) / 60)))
        start = Button(words("workout_start"), partial(self._start, file))
        return Entry(file.name, partial(self._describe, file), minutes, choose=start)

    def _lengthen(self, step: int) -> None:
        span = LONGEST_MIN - SHORTEST_MIN + _STEP_MIN
        self._minutes = SHORTEST_MIN + (self._minutes + step * _STEP_MIN - SHORTEST_MIN) % span

    def _fitted(self, workout: Workout) -> WorkoutFile:
        return WorkoutFile(workout.name, workout.description, stretched(workout, self._minutes))

    def _command(self, chosen: WorkoutFile) -> StartWorkout:
        pedals = self.ui.host.bikes.has_pedals
        return StartWorkout(self._play.player, chosen.name, chosen.intervals, pedals, self._hold and self._can_hold)

    def _start_workout(self, workout: Workout) -> None:
        self._start(self._fitted(workout))

    def _start(self, chosen: WorkoutFile) -> None:
        self._play.send(self._command(chosen))
        self.close()

    def _show(self, workout: Workout) -> Detail:
        self._shown_workout = workout
        return self._describe(self._fitted(workout))

    def _describe(self, chosen: WorkoutFile) -> Detail:
        start = self._command(chosen)
        if reason := start.check(self._play.world):
            return Detail(chosen.name, chosen.description, footnote=self.ui.words.reason(reason), warning=True)
        if self._preview is None or self._preview.start != start:
            self._preview = _Preview(self._play, start)
        return Detail(chosen.name, figure=partial(self._draw_preview, self._preview, chosen.description))

    def _draw_preview(self, preview: _Preview, description: str, canvas: Canvas, box: Box) -> None:
        words, world, course = self.ui.words, self._play.world, preview.course
        trails = world.get(world.get(self._play.player, Position).area, Trails).lines

        def draw() -> None:
            for index, line in enumerate(canvas.wrapped(description, theme.BODY, box.width, 2)):
                canvas.text(line, box.x + 2, box.y + 6 + index * 24, theme.BODY, theme.INK)
            draw_profile(canvas, Box(box.x, box.y + 48, box.width, 56), preview.profile)
            chart = Box(box.x, box.y + 112, box.width, box.height - 112)
            canvas.panel(chart, theme.ROW, 11)
            draw_loop(
                canvas, Box(chart.x + 130, chart.y, chart.width - 130, chart.height), trails, course, preview.efforts
            )
            figures = [(countdown(preview.profile.seconds), words("workout_to_ride"))]
            if course is not None:
                metres = float(np.hypot(*np.diff(course[:, :2], axis=0).T).sum())
                rise = float(np.maximum(np.diff(course[:, HEIGHT]), 0).sum())
                figures += [(distance_words(words, metres), words("workout_about_far"))]
                figures += [(distance_words(words, rise), words("workout_climbing"))]
            for index, (figure, caption) in enumerate(figures):
                y = chart.y + 46 + index * 76
                canvas.text(figure, chart.x + 18, y, theme.HEADING, theme.INK, bold=True)
                canvas.text(caption, chart.x + 18, y + 25, theme.SMALL, theme.GREY)

        canvas.kept("ride preview", (preview, course is None, box), draw)
