"""The guided calibration."""

import math

from ecs_village.bike.calibration import POWER, STAGES, Calibration, Result
from ecs_village.bike.devices import Load
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.bike.numbers import HEIGHT, live_numbers
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.directions import countdown
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar, draw_meter

_COUNTED_S = 3
_STEPS_A_PERCENT = 2


class CalibrationScreen(Screen):
    pauses = blurs = True

    def __init__(self, ui: Interface) -> None:
        super().__init__(ui)
        self.calibration = Calibration()
        self._most_resistance = ui.host.bikes.household.cyclist.steepest * _STEPS_A_PERCENT
        self._resistance = min(_STEPS_A_PERCENT, self._most_resistance)
        ui.host.cue("open")

    @property
    def load(self) -> Load | None:
        """A trainer has no knob of its own, and with its resistance released nobody could work hard on it."""
        trainers = self.ui.host.bikes.trainers
        grade = self._resistance / _STEPS_A_PERCENT / 100
        return Load(grade) if any(each.device.feels_hills for each in trainers) else None

    def handle(self, action: Action) -> None:
        if action in (Action.BACK, Action.PAUSE):
            self.ui.host.cue("back")
            self.close()
        elif action in (Action.PREVIOUS_TAB, Action.NEXT_TAB) and self.load:
            wanted = self._resistance + (1 if action == Action.NEXT_TAB else -1)
            self._resistance = min(max(wanted, 0), self._most_resistance)
            self.ui.host.cue("move" if wanted == self._resistance else "denied")

    def update(self, dt: float, axes: Axes) -> None:
        if self is not self.ui.top:
            return
        run, host = self.calibration, self.ui.host
        stage, second = run.stage, math.ceil(run.left_s)
        run.update(dt, host.bikes.live)
        if run.finished:
            host.cue("go")
            self.close()
            self.ui.open(result_screen(self.ui, run.result(), simulated=run.simulated))
        elif run.stage != stage:
            host.cue("go")
        elif second > math.ceil(run.left_s) <= _COUNTED_S:
            host.cue("count")

    def draw(self, canvas: Canvas) -> None:
        words, run = self.ui.words, self.calibration
        box = around(canvas.width / 2, canvas.height / 2, 940, 536)
        canvas.sheet(box)
        inner = box.grown(-30)
        self._draw_stages(canvas, inner)

        def line(text: str, y: float, size: float, color: theme.Rgba, bold: bool = False) -> None:
            canvas.text(text, box.middle_x, box.y + y, size, color, bold=bold, align="centre", width=inner.width)

        running = self.ui.host.bikes.live.pedalling
        line(words(f"calibration_stage_{run.stage.name}"), 120, theme.FIGURE, theme.INK, True)
        line(words(f"calibration_stage_{run.stage.name}_about"), 164, theme.HEADING, theme.INK)
        line(countdown(run.left_s), 240, 96, theme.INK if running else theme.GREY, True)
        if not self.ui.host.bikes.has_pedals:
            line(words("calibration_lost"), 312, theme.ROW_TEXT, theme.RED, True)
        elif not running:
            waiting = words("calibration_waiting" if run.pedalled_s else "calibration_begin")
            line(waiting, 312, theme.ROW_TEXT, theme.GREEN_INK, True)
        elif self.ui.host.bikes.live.power_w is None:
            line(words("calibration_knob"), 312, theme.ROW_TEXT, theme.GREY)
        live_numbers(self.ui, 64)(canvas, Box(inner.x, box.y + 340, inner.width, HEIGHT))
        line(words("calibration_safety"), 507, theme.BODY, theme.RED)
        hints = [Hint((Action.BACK,), words("setup_stop"))]
        if self.load:
            resistance = words("calibration_resistance", count=self._resistance)
            hints.append(Hint((Action.PREVIOUS_TAB, Action.NEXT_TAB), resistance))
        draw_hint_bar(self, canvas, hints, box.middle_x, box.bottom + 16)

    def _draw_stages(self, canvas: Canvas, inner: Box) -> None:
        run, gap = self.calibration, 14
        width = (inner.width + gap) / len(STAGES) - gap
        for place, stage in enumerate(STAGES):
            x, now = inner.x + place * (width + gap), stage == run.stage
            name = f"{place + 1}. {self.ui.words(f'calibration_stage_{stage.name}')}"
            canvas.text(name, x + 2, inner.y + 8, theme.BODY, theme.INK if now else theme.GREY, bold=now, width=width)
            share = run.spent_s(stage) / stage.lasts_s
            draw_meter(canvas, Box(x, inner.y + 26, width, 14), share, theme.GREEN, theme.ROW)


def result_screen(ui: Interface, result: Result | None, *, simulated: bool = False) -> Screen:
    words, bikes = ui.words, ui.host.bikes
    if result is None:
        return message(ui, words("calibration_nothing_title"), words("calibration_nothing"))

    def accept() -> None:
        bikes.change(bikes.household.with_cyclist(calibrated=True, **{result.measure.threshold: result.threshold}))
        ui.notices.post(words("calibration_kept", name=bikes.household.cyclist.name))

    amount = f"setup_amount_{result.measure.value}"
    held = words(amount, count=result.held)
    lines = [words("calibration_result_limit" if result.at_limit else "calibration_result", held=held)]
    if result.measure != POWER:
        lines.append(words("calibration_result_estimate"))
    if simulated:
        lines = [words("calibration_result_simulated")]
    return message(
        ui,
        words("calibration_result_title", threshold=words(amount, count=result.threshold)),
        "\n".join(lines),
        Choice(words("ok"), lambda: None) if simulated else Choice(words("calibration_accept"), accept),
        Choice(words("calibration_again"), lambda: ui.open(CalibrationScreen(ui))),
    )
