"""Workouts in Zwift's `.zwo` files, as Zwift, training sites and people write them."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import clamp
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.sim.riding.rider import MOST_EFFORT
from ecs_village.sim.workouts.intervals import LEAST_EFFORT, LONGEST_S, MOST_INTERVALS, Interval, Part, Remark

_MOST_BYTES = 1_000_000
_STEPS = ("Warmup", "Cooldown", "Ramp", "SteadyState", "IntervalsT", "FreeRide", "MaxEffort")
_TEXTS = ("textevent", "textnotification")
_ZONES = (0.5, 0.65, 0.82, 0.97, 1.12, 1.3, 1.6)
"""The effort that each of Zwift's zones stands for."""
_FREE, _ALL_OUT = 0.65, 1.5
_LEAST_BARE_PERCENT, _MOST_BARE_PERCENT = 10, 150
"""A larger number with no % is as likely to be watts, and a trainer must not hold a guess."""
_DECLARATION = re.compile(r"<\?xml\b[^>\n]*>", re.IGNORECASE)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)")
_NUMBER = re.compile(r"\+?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class WorkoutFile:
    name: str
    description: str
    intervals: tuple[Interval, ...]


@dataclass(slots=True)
class _Element:
    tag: str
    line: int
    attributes: dict[str, str]
    """By their names in lower case."""
    children: list["_Element"] = field(default_factory=list)
    text: str = ""

    @property
    def kind(self) -> str:
        return self.tag.lower()

    def fault(self, message: str) -> BadInput:
        return BadInput(f"line {self.line}: {message}")

    def child(self, kind: str) -> "_Element | None":
        return next((each for each in self.children if each.kind == kind), None)

    def said(self, kind: str) -> str:
        return _plain(child.text) if (child := self.child(kind)) else ""

    def number(self, name: str, unit: str = "") -> float | None:
        if not (written := self.attributes.get(name.lower(), "").strip()):
            return None
        if not _NUMBER.fullmatch(digits := written.removesuffix(unit).strip()):
            raise self.fault(f"{name} is {quoted(written)}, and must be a number that is not negative.")
        if unit == "s" and re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
            raise self.fault(f"{name} is {quoted(written)}, which could be read two ways: write it without the comma.")
        return min(float(digits.replace(",", ".")), 1e9)

    def seconds(self, name: str) -> float:
        if (seconds := self.number(name, "s")) is None:
            raise self.fault(f"<{self.tag}> needs {name}, in seconds.")
        return seconds

    def share(self, name: str) -> float | None:
        if (value := self.number(name, "%")) is None:
            return None
        if "%" in self.attributes[name.lower()] or _LEAST_BARE_PERCENT <= value <= _MOST_BARE_PERCENT:
            value /= 100
        elif value >= _LEAST_BARE_PERCENT:
            raise self.fault(
                f"{name} is {value:g}. Watts are not read: write a share of your threshold, as 0.75 or 75%."
            )
        return clamp(value, LEAST_EFFORT, MOST_EFFORT)

    def efforts(self, power: str, prefix: str, zone: str) -> tuple[float, float]:
        """The low and the high, however they are written."""
        low, high, exact = self.share(f"{prefix}Low"), self.share(f"{prefix}High"), self.share(power)
        if low and high and (not exact or self.kind in ("warmup", "cooldown", "ramp")):
            return low, high
        if only := exact or low or high:
            return only, only
        if (number := self.number(zone)) is None:
            raise self.fault(f"<{self.tag}> needs {power}, or {prefix}Low and {prefix}High, or {zone}.")
        if number not in range(1, len(_ZONES) + 1):
            raise self.fault(f"{zone} is {number:g}, and zones go from 1 to {len(_ZONES)}.")
        return _ZONES[int(number) - 1], _ZONES[int(number) - 1]


def _plain(text: str) -> str:
    return " ".join(html.unescape(text).split())


def _parse(text: str) -> _Element:
    parser, open_elements = expat.ParserCreate(), [_Element("", 1, {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = _Element(tag, parser.CurrentLineNumber, {name.lower(): value for name, value in attributes.items()})
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def characters(data: str) -> None:
        open_elements[-1].text += data

    def entity(*_: object) -> None:
        raise BadInput(f"line {parser.CurrentLineNumber}: it declares an entity, which no workout needs. Remove that.")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: open_elements.pop()
    parser.CharacterDataHandler, parser.EntityDeclHandler = characters, entity
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", _DECLARATION.sub("", text, 1)), True)
    except expat.ExpatError as error:
        cause, last = expat.ErrorString(error.code), open_elements[-1]
        if last.tag and cause in (expat.errors.XML_ERROR_TAG_MISMATCH, expat.errors.XML_ERROR_NO_ELEMENTS):
            raise BadInput(f"line {error.lineno}: <{last.tag}> from line {last.line} is never closed.") from None
        if cause == expat.errors.XML_ERROR_INVALID_TOKEN:
            cause = 'look for a stray "<", or a missing or curly quote'
        raise BadInput(f"line {error.lineno}: this is not sound XML ({cause}).") from None
    return open_elements[0].children[0]


def _part(effort: float, seconds: float) -> Part:
    if effort >= 1.15 and 25 <= seconds <= 90:
        return "chase"
    return "climb" if effort >= 0.85 else "steady" if effort >= 0.6 else "recover"


_Step = tuple[Part, float, float, float]


def _steps(element: _Element) -> Iterator[_Step]:
    """Each with its part, seconds, and first and last effort."""
    if element.kind == "intervalst":
        halves: list[_Step] = []
        for half in ("On", "Off"):
            if seconds := element.seconds(f"{half}Duration"):
                effort = sum(element.efforts(f"{half}Power", f"Power{half}", f"Power{half}Zone")) / 2
                halves.append((_part(effort, seconds), seconds, effort, effort))
        repeat = element.number("Repeat")
        if repeat is not None and (repeat % 1 or repeat > MOST_INTERVALS / 2):
            raise element.fault(f"Repeat is {repeat:g}, and must be a whole number up to {MOST_INTERVALS // 2}.")
        yield from halves * (1 if repeat is None else int(repeat))
    elif element.kind == "freeride":
        yield "free", element.seconds("Duration"), _FREE, _FREE
    elif element.kind == "maxeffort":
        yield "all_out", element.seconds("Duration"), _ALL_OUT, _ALL_OUT
    elif element.kind in ("warmup", "cooldown", "ramp", "steadystate", "solidstate"):
        seconds, (low, high) = element.seconds("Duration"), element.efforts("Power", "Power", "Zone")
        middle = (low + high) / 2
        if element.kind == "warmup":
            yield "warm_up", seconds, low, high
        elif element.kind == "cooldown":  # writers disagree on which end is "low"
            yield "cool_down", seconds, max(low, high), min(low, high)
        elif element.kind == "ramp":
            yield _part(middle, seconds), seconds, low, high
        else:
            yield _part(middle, seconds), seconds, middle, middle
    elif element.kind not in (*_TEXTS, "gameplayevent", "restday"):
        raise element.fault(f"there is no step <{element.tag}>{suggestion(element.tag, _STEPS, or_list=True)}")


def _intervals(workout: _Element) -> tuple[Interval, ...]:
    spans: list[tuple[int, int, _Step]] = []
    remarks: list[tuple[int, str]] = []
    now = 0.0
    for element in workout.children:
        for text, began in ((element, 0.0), *((child, now) for child in element.children)):
            if text.kind in _TEXTS and (
                said := _plain(text.attributes.get("message", text.attributes.get("text", "")))
            ):
                remarks.append((round(began + (text.number("timeoffset", "s") or 0)), said[:200]))
            elif text is not element and text.kind in map(str.lower, _STEPS):
                raise text.fault(f"<{text.tag}> is inside <{element.tag}>. Steps must follow one another.")
        for step in _steps(element):
            if round(now + step[1]) > round(now):
                spans.append((round(now), round(now + step[1]), step))
            now += step[1]
        if now > LONGEST_S or len(spans) > MOST_INTERVALS:
            raise element.fault(f"by here it is over {LONGEST_S // 3600} hours or {MOST_INTERVALS} intervals long.")
    if not spans:
        raise workout.fault("<workout> has no steps to ride.")
    said_at = dict(remarks)
    return tuple(
        Interval(
            part,
            end - start,
            first,
            last,
            tuple(Remark(s - start, said_at[s]) for s in range(start, end) if s in said_at),
        )
        for start, end, (part, _, first, last) in spans
    )


def _read(path: Path) -> WorkoutFile:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise BadInput("it is over 1 MB, which is far too large for a workout.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if not text.strip():
        raise BadInput("it is empty.")
    root = _parse(text)
    if not (workout := root if root.kind == "workout" else root.child("workout")):
        raise root.fault(f"<{root.tag}> has no <workout> in it, so this is not a .zwo workout.")
    for kind, refused in (("sporttype", "run"), ("durationtype", "distance")):
        if (child := root.child(kind)) and root.said(kind).lower() == refused:
            raise child.fault(f'<{child.tag}> is "{refused}". Only bike workouts that go by time can be ridden.')
    return WorkoutFile((root.said("name") or path.stem)[:80], root.said("description")[:400], _intervals(workout))


def read_zwo(path: Path) -> WorkoutFile:
    """Raises BadInput, which names the file, the line and the cause."""
    try:
        return _read(path)
    except OSError as error:
        raise BadInput(f"{path.name} cannot be read: {error.strerror}.") from None
    except BadInput as trouble:
        raise BadInput(f"{path.name}{',' if str(trouble).startswith('line') else ':'} {trouble}") from None


def zwo_files(folder: Path) -> list[Path]:
    """In it and the folders within it, leaving out the hidden twins that macOS makes."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() == ".zwo" and not path.name.startswith("."))
    return sorted(filter(Path.is_file, found), key=lambda path: str(path).lower())
