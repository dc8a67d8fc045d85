"""The Effort and Trainer tabs: the settings of whoever is on the bike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ecs_village.bike.calibration import MEASURES, POWER, measure_in_use
from ecs_village.bike.household import MAX_HR_BPM
from ecs_village.ui.bike.calibrating import CalibrationScreen
from ecs_village.ui.bike.numbers import live_numbers
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Entry
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.typing_screen import TypingScreen
from ecs_village.ui.widgets import stepped


def _steps(limits: tuple[int, int], step: int = 1) -> range:
    return range(limits[0], limits[1] + 1, step)


STEPS: dict[str, Sequence[int]] = {
    **{each.threshold: _steps(each.limits, 5 if each == POWER else 1) for each in MEASURES},
    "max_hr_bpm": _steps(MAX_HR_BPM),
    "difficulty": range(0, 101, 10),
    "steepest": range(21),
    "hold_power": (0, *range(40, 151, 5)),
}
"""For each of a rider's numbers."""


def effort_entries(ui: Interface) -> list[Entry]:
    words, bikes = ui.words, ui.host.bikes
    cyclist, measure = bikes.household.cyclist, measure_in_use(bikes) or POWER
    footnote = words("setup_rider_calibrated" if cyclist.calibrated else "setup_rider_uncalibrated")
    problem = "" if measure_in_use(bikes) else words("calibration_needs_bike")
    if problem and "level" in bikes.sources:
        problem = words("calibration_nothing")
    detail = Detail(
        words("calibration_title"),
        words("calibration_about"),
        footnote=problem or footnote,
        warning=bool(problem),
        figure=live_numbers(ui),
    )
    start = Button(words("start"), lambda: ui.open(CalibrationScreen(ui)))
    other = "heart" if cyclist.effort_from == "pedals" else "pedals"
    return [
        Entry(detail.title, lambda: detail, words("calibration_note"), enabled=not problem, choose=start),
        _typed(ui, measure.threshold, measure.value),
        _typed(ui, "max_hr_bpm", "hr_bpm"),
        replace(
            _entry(ui, "effort_from", words(f"setup_effort_from_{cyclist.effort_from}")),
            adjust=lambda _: _set(ui, "effort_from", other),
        ),
    ]


def trainer_entries(ui: Interface) -> list[Entry]:
    words, bikes = ui.words, ui.host.bikes
    cyclist, devices = bikes.household.cyclist, [each.device for each in bikes.trainers]
    no_hills = "" if any(each.feels_hills for each in devices) else words("setup_no_trainer")
    holding = "" if any(each.holds_power for each in devices) else words("setup_no_trainer")
    if cyclist.hold_power:
        watts = round(cyclist.threshold_w * cyclist.hold_power / 100)
        holding = f"{words('setup_holding', count=watts, name=cyclist.name)} {holding}"
    held = words("percent", count=cyclist.hold_power) if cyclist.hold_power else words("off")
    return [
        _entry(ui, "difficulty", words("percent", count=cyclist.difficulty), no_hills),
        _entry(ui, "steepest", words("percent", count=cyclist.steepest), no_hills),
        _entry(ui, "hold_power", held, holding),
    ]


def calibration_offer(ui: Interface) -> Screen:
    words, bikes = ui.words, ui.host.bikes
    return message(
        ui,
        words("calibration_offer_title", name=bikes.household.cyclist.name),
        words("calibration_about"),
        Choice(words("calibration_now"), lambda: ui.open(CalibrationScreen(ui))),
        Choice(words("calibration_type"), lambda: _ask(ui, (measure_in_use(bikes) or POWER).threshold)),
        Choice(words("calibration_later"), lambda: None),
    )


def _set(ui: Interface, name: str, value: int | str) -> None:
    bikes = ui.host.bikes
    calibrated = bikes.household.cyclist.calibrated or any(name == each.threshold for each in MEASURES)
    bikes.change(bikes.household.with_cyclist(calibrated=calibrated, **{name: value}))


def _entry(ui: Interface, name: str, shown: str, footnote: str = "") -> Entry:
    words, cyclist = ui.words, ui.host.bikes.household.cyclist
    detail = Detail(
        words(f"setup_{name}"),
        words(f"setup_{name}_about"),
        footnote=footnote or words("setup_for", name=cyclist.name),
        figure=live_numbers(ui),
    )

    def adjust(step: int) -> None:
        _set(ui, name, stepped(getattr(cyclist, name), step, STEPS[name]))

    return Entry(detail.title, lambda: detail, shown, adjust=adjust)


def _typed(ui: Interface, name: str, unit: str) -> Entry:
    shown = ui.words(f"setup_amount_{unit}", count=getattr(ui.host.bikes.household.cyclist, name))
    return replace(_entry(ui, name, shown), choose=Button(ui.words("type_it"), partial(_ask, ui, name)))


def _ask(ui: Interface, name: str) -> None:
    least, most = STEPS[name][0], STEPS[name][-1]

    def typed(text: str) -> None:
        if least <= int(text) <= most:
            _set(ui, name, int(text))
        else:
            ui.refuse(ui.words("setup_out_of_range", least=least, most=most))
            _ask(ui, name)

    now = str(getattr(ui.host.bikes.household.cyclist, name))
    ui.open(TypingScreen(ui, ui.words(f"setup_{name}"), now, typed, digits=True))
