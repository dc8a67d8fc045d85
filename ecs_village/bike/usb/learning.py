"""Works out which part of a device's reports is the pedals, from how each behaved at rest, gently and hard."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any, NamedTuple

import numpy as np

from ecs_village.bike.usb.pedals import HELD_LEVEL
from ecs_village.bike.usb.traces import Span, Trace
from ecs_village.core.arrays import Array

_HARDER = 1.12
_GENTLE_RPM, _MOST_HARD_RPM = (20, 100), 170
"""One count a turn is believed only at rates at which people pedal. Anything faster is on the flywheel."""
_DEBOUNCES_MS = (25, 100, 200)
"""The longer ones are for a reed switch that closes twice as the magnet passes."""
_LEAST_TRAVEL = 8


class Doubt(StrEnum):
    """Why the pedals could not be told, the most helpful first. Each is worded by the text `learn_NAME`."""

    RESTLESS = auto()
    NO_HARDER = auto()
    UNCLEAR = auto()
    UNCHANGED = auto()
    SILENT = auto()


class Spans(NamedTuple):
    rest: Span
    gentle: Span
    hard: Span


class _Guess(NamedTuple):
    merit: float
    fields: dict[str, Any]


def work_out(traces: Iterable[Trace], spans: Spans) -> dict[str, Any] | Doubt:
    """The fields of a profile. The signals that tell most are tried first."""
    every = list(traces)
    numbers = [trace for trace in every if "bits" in trace.place]
    switches = [trace for trace in every if "bits" not in trace.place]
    doubts = {Doubt.UNCLEAR if every else Doubt.UNCHANGED}
    for judge, among in ((_pulse, switches), (_axis, numbers), (_counter, numbers), (_key, switches), (_end, numbers)):
        verdicts = [(judge(trace, spans), trace) for trace in among]
        if guesses := [(verdict, trace) for verdict, trace in verdicts if isinstance(verdict, _Guess)]:
            best, trace = max(guesses, key=lambda pair: pair[0].merit)
            return {**trace.place, **best.fields}
        doubts |= {verdict for verdict, _ in verdicts if isinstance(verdict, Doubt)}
    return next(doubt for doubt in Doubt if doubt in doubts)


def _rates(gentle: float, hard: float) -> dict[str, Any]:
    turns = _GENTLE_RPM[0] <= abs(gentle) <= _GENTLE_RPM[1] and abs(hard) <= _MOST_HARD_RPM
    return {"hard": round(hard), "per_turn": 1 if turns else None}


def _pulse(trace: Trace, spans: Spans) -> _Guess | Doubt | None:
    rest = int(trace.sampled(spans.hard).mean() > 0.5) if "bit" in trace.place else 0
    for debounce_ms in _DEBOUNCES_MS:
        still, gentle, hard = (_pulses(trace, span, rest, debounce_ms / 1000) for span in spans)
        if (slow := _beat(gentle, spans.gentle)) and (fast := _beat(hard, spans.hard)):
            if len(still) > 1:
                return Doubt.RESTLESS if fast > slow * _HARDER else None
            return _Guess(-fast, {"signal": "pulse", "rest": rest, "debounce_ms": debounce_ms, **_rates(slow, fast)})
    return None


def _pulses(trace: Trace, span: Span, rest: int, debounce_s: float) -> Array:
    at_s, steps = trace.steps((-np.inf, span[1]))
    after_gap = np.diff(at_s, prepend=-np.inf) >= debounce_s
    return np.extract((steps == (-1 if rest else 1)) & after_gap & (at_s >= span[0]), at_s)


def _beat(at_s: Array, span: Span) -> float | None:
    """Pulses a minute, if they are even and go on for most of the time."""
    if len(at_s) < 3 or at_s[-1] - at_s[0] < 0.4 * (span[1] - span[0]):
        return None
    gaps = np.diff(at_s)
    usual = float(np.median(gaps))
    return 60 / usual if usual > 0 and np.mean(np.abs(gaps - usual) < 0.35 * usual) >= 0.7 else None


def _count_rate(trace: Trace, span: Span) -> float | None:
    """Counts a minute, if it keeps going one way."""
    at_s, steps = trace.steps(span)
    if len(steps) < 3 or abs(np.sign(steps).mean()) < 0.75 or at_s[-1] - at_s[0] < 0.4 * (span[1] - span[0]):
        return None
    onward = np.sign(steps[1:]) == np.sign(np.median(steps))
    return float(60 * steps[1:][onward].sum() / max(1e-3, np.diff(at_s)[onward].sum()))


def _counter(trace: Trace, spans: Spans) -> _Guess | Doubt | None:
    gentle, hard = _count_rate(trace, spans.gentle), _count_rate(trace, spans.hard)
    if not (gentle and hard):
        return None
    if len(trace.steps(spans.rest)[1]) > 1:
        return Doubt.RESTLESS if hard / gentle > _HARDER else None  # otherwise it is a clock
    if hard / gentle < _HARDER:
        return Doubt.NO_HARDER
    return _Guess(-abs(hard), {"signal": "counter", **_rates(gentle, hard)})  # a faster one may count reports


class _Travel(NamedTuple):
    signed: bool
    rest: float
    noise: float
    gentle: float
    hard: float
    """These two are from the rest."""
    wobble: float


def _travels(trace: Trace, spans: Spans) -> Iterable[_Travel]:
    """Each way of reading a number by which it keeps to one side of its rest while the pedals turn."""
    if _count_rate(trace, spans.gentle) and _count_rate(trace, spans.hard):
        return
    half = 1 << (trace.place["bits"] or 8) - 1
    for signed in (False, True):
        still, gentle, hard = ((trace.sampled(span) + half * signed) % (2 * half) - half * signed for span in spans)
        rest = float(np.median(still))
        noise = float(np.percentile(np.abs(still - rest), 95))
        slow, fast = float(np.median(gentle)) - rest, float(np.median(hard)) - rest
        beyond = min(np.mean((each - rest) * np.sign(fast) > 1.5 * noise) for each in (gentle, hard))
        wobble = float(np.ptp(np.percentile(hard, (15, 85))))
        wraps = np.mean(np.abs(hard - rest - fast) > half) > 0.05  # steering, read with the wrong sign
        if abs(fast) >= max(_LEAST_TRAVEL, 4 * noise, 1.3 * wobble) and beyond >= 0.85 and not wraps:
            yield _Travel(signed, rest, noise, slow, fast, wobble)


def _as_axis(travel: _Travel, hard: float) -> _Guess:
    noise = round(max(1.5 * travel.noise, 0.05 * abs(travel.hard)))
    fields = {"signed": travel.signed, "rest": round(travel.rest), "noise": noise, "hard": round(travel.rest + hard)}
    return _Guess(abs(travel.hard) / (1 + travel.noise + travel.wobble), {"signal": "axis", **fields})


def _axis(trace: Trace, spans: Spans) -> _Guess | Doubt | None:
    travels = list(_travels(trace, spans))
    if travel := next((each for each in travels if each.hard / each.gentle >= _HARDER), None):
        return _as_axis(travel, travel.hard)
    return Doubt.NO_HARDER if travels else None


def _end(trace: Trace, spans: Spans) -> _Guess | None:
    """An axis that goes to its end at any speed tells no more than a held key."""
    top = 1 << (trace.place["bits"] or 8)
    for travel in _travels(trace, spans):
        ends = (-top // 2, top // 2 - 1) if travel.signed else (0, top - 1)
        if min(abs(travel.rest + travel.hard - end) for end in ends) <= 1:
            return _as_axis(travel, travel.hard / HELD_LEVEL)
    return None


def _key(trace: Trace, spans: Spans) -> _Guess | None:
    still, gentle, hard = (float(trace.sampled(span).mean()) for span in spans)
    rest = round(still) if "bit" in trace.place else 0
    held = min(abs(gentle - rest), abs(hard - rest))
    return _Guess(held, {"signal": "key", "rest": rest}) if abs(still - rest) < 0.1 and held > 0.7 else None
