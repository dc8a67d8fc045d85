"""`bike monitor`: the numbers that the game would take from a bike, printed as they come."""

import time

from ecs_village.app.survey import Survey, indented, wait_until
from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.bike.hub import Bikes
from ecs_village.bike.live import Live
from ecs_village.bike.usb.link import Tap
from ecs_village.core.errors import BadInput
from ecs_village.packs.problems import quoted

_LOOKING_S = 8.0
_BEAT_S, _LINE_S = 0.05, 1.0


def watch(survey: Survey, name: str | None, seconds: float, *, raw: bool) -> None:
    """It remembers nothing, and sets no resistance."""
    chosen = _choose(survey, name, min(seconds, _LOOKING_S))
    for bus in survey.buses:
        bus.scan(False)
    keys = {found.key for found in chosen}
    kept = tuple(each for each in survey.household.devices if each.key in keys)
    bikes = Bikes(survey.buses, survey.household.model_copy(update={"devices": kept}))
    for found in chosen:
        print(survey.label(found), flush=True)
        if found.sort != Sort.UNKNOWN and not bikes.find(found.key):
            bikes.use(found)
    on_usb = (found for found in chosen if found.key.startswith(survey.usb.prefix))
    taps = [survey.usb.tap(found.key) for found in on_usb if raw or found.sort == Sort.UNKNOWN]
    wait_until(lambda: all(tap.connected or tap.trouble for tap in taps), _LOOKING_S)
    states: dict[str, tuple[bool, Trouble | None]] = dict.fromkeys(keys, (False, None))
    printed: dict[tuple[str, int], bytes] = {}
    began_s = last_s = time.monotonic()
    line_s = min(_LINE_S, seconds)
    while True:
        time.sleep(_BEAT_S)
        now_s = time.monotonic()
        live, last_s, age_s = bikes.update(now_s - last_s), now_s, now_s - began_s
        now = {tap.key: (tap.connected, tap.trouble) for tap in taps}
        now |= {each.found.key: (each.device.connected, each.device.trouble) for each in bikes.attached}
        for key, (connected, trouble) in now.items():
            if states[key] != (connected, trouble) and (connected or trouble):
                advice = survey.advice(trouble, key) if trouble and not connected else []
                print(f"{key} is {'connected' if connected else 'not connected'}", *indented(advice), sep="\n")
        states |= now
        for tap in taps:
            _print_reports(tap, age_s, printed)
        if age_s >= line_s and any(each.device.connected for each in bikes.attached):
            print(f"{age_s:6.1f} s  {_in_words(live)}", flush=True)
            line_s = min(age_s // _LINE_S * _LINE_S + _LINE_S, seconds)
        if age_s >= seconds:
            return


def _choose(survey: Survey, name: str | None, looking_s: float) -> list[Found]:
    remembered = [Found(each.key, each.name or each.key, Sort(each.sort)) for each in survey.household.devices]
    if name is None and remembered:
        return remembered

    def fitting() -> list[Found]:
        known = {found.key: found for found in (*survey.found(), *remembered)}.values()
        if name is None:
            return [found for found in known if found.sort not in (Sort.UNKNOWN, Sort.DEMO)]
        exact = [found for found in known if name.lower() in (found.key.lower(), found.name.lower())]
        return exact or [found for found in known if name.lower() in f"{found.key} {found.name}".lower()]

    for bus in survey.buses:  # the simulated rider needs no radio
        if bus.prefix == (name or "").lower():
            bus.scan(True)
    if not fitting():
        survey.look(looking_s, fitting)
    if not (chosen := fitting()):
        wanted = "No bike was found" if name is None else f"No device is called {quoted(name)}"
        raise BadInput(f'{wanted}: "ecs-village bike list" shows what there is, and "demo" is a simulated rider.')
    if len(chosen) > 1 and name is not None:
        raise BadInput(f"{quoted(name)} fits several devices: choose from {', '.join(each.key for each in chosen)}.")
    return chosen


def _print_reports(tap: Tap, age_s: float, printed: dict[tuple[str, int], bytes]) -> None:
    for report in tap.take():
        if printed.get((tap.key, report.interface)) != report.data:
            printed[tap.key, report.interface] = report.data
            print(f"{age_s:6.1f} s  interface {report.interface}:  {report.data.hex(' ')}", flush=True)


def _in_words(live: Live) -> str:
    values = {"W": live.power_w, "W estimated": live.estimated_w, "rpm": live.cadence_rpm}
    values |= {"km/h": live.speed_kmh, "bpm": live.hr_bpm, "% effort": live.effort * 100}
    told = [f"{value:3.0f} {unit}" for unit, value in values.items() if value is not None]
    return "  ".join([*told, *(["(simulated)"] if live.simulated else [])])
