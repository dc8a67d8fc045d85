"""Raw text to the value that a field expects. Each function raises `Mismatch` with what it wanted."""

import math
import re
from functools import lru_cache

from ecs_village.packs import limits
from ecs_village.packs.problems import quoted

SECONDS_PER_UNIT = {"s": 1.0, "min": 60.0, "h": 60.0, "d": 24 * 60.0}
"""Hours and days are the game clock's, whose day takes 24 minutes."""

_UNIT_WORDS = {"sec": "s", "second": "s", "minute": "min", "hr": "h", "hour": "h", "day": "d"}
_UNITS = SECONDS_PER_UNIT | {
    word + ending: SECONDS_PER_UNIT[unit]
    for word, unit in (_UNIT_WORDS | {"min": "min"}).items()
    for ending in ("", "s")
}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DECIMAL_COMMA = re.compile(r"[-+]?[\d.]+,\d[\d.,]* ?[a-zA-Z]*")
_DURATION = re.compile(r"([-+]?[\d.]+)\s*([a-z]+)")
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)")


class Mismatch(Exception):
    def __init__(self, wanted: str, text: str, advice: str = "") -> None:
        if not advice and _DECIMAL_COMMA.fullmatch(text):
            advice = "; write a point for a decimal comma, and nothing between thousands"
        self.wanted, self.text, self.advice = wanted, text, advice

    def __str__(self) -> str:
        return f"expected {self.wanted}, not {quoted(self.text) if self.text else 'an empty value'}{self.advice}"


def in_bounds(value: float, text: str) -> float:
    """Within them, the game's products and quotients cannot overflow."""
    if abs(value) > limits.NUMBER:
        raise Mismatch(f"at most {limits.NUMBER:,.0f} either side of 0", text)
    return value if abs(value) * limits.NUMBER >= 1 else 0.0


@lru_cache(maxsize=4096)  # a pack repeats a few hundred of them
def number(text: str) -> float:
    return in_bounds(finite(text), text)


def finite(text: str) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Mismatch("a number", text)
    return value


def whole_number(text: str) -> int:
    try:
        value = finite(text)
    except Mismatch:
        raise Mismatch("a whole number", text) from None
    if not value.is_integer():
        raise Mismatch("a whole number", text)
    if abs(value) >= 2**64:
        raise Mismatch("a smaller whole number", text)
    # A float would round a long seed.
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 30 else int(value)


def truth(text: str) -> bool:
    if text.lower() not in _TRUTHS:
        raise Mismatch("true or false", text)
    return _TRUTHS[text.lower()]


def duration(text: str) -> float:
    if text == "0":
        return 0.0
    found = _DURATION.fullmatch(text.lower())
    try:
        seconds = finite(found[1]) * _UNITS[found[2]] if found and found[2] in _UNITS else None
    except Mismatch:
        seconds = None
    if seconds is None:
        raise Mismatch("a time with a unit, such as 10s, 2min, 3h or 1d", text)
    return in_bounds(seconds, text)


def clock_time(text: str) -> float:
    found = _CLOCK.fullmatch(text)
    if not found or (hours := int(found[1]) + int(found[2]) / 60) > 24:
        raise Mismatch("a time of day, such as 06:30", text)
    return hours
