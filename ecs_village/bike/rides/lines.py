"""A journal's file: one JSON object a line, only ever appended to.

The first line is a `Heading`. Each later one has a single key of `Line`, and `totals` comes last, once the ride is
over and exported.
"""

import json
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ecs_village.bike.rides.ride import FORMATS, Amount, Count, Heading, Ride, Sample, Totals, add_up

SUFFIX = ".ride"
_END_BYTES = 1 << 13
_ANY_LINE = TypeAdapter(dict[str, Any])


class Unreadable(Exception):
    """Says why, in words that can follow the file's name."""


class _Mark(BaseModel):
    format: int = Field(ge=1)


class Line(BaseModel):
    second: Sample | None = None
    gained: tuple[str, Count] | None = None
    built: str | None = None
    banked_s: Amount | None = None
    """So far."""
    totals: Totals | None = None


@dataclass(frozen=True, slots=True)
class Listed:
    """What the history knows of a ride without reading its seconds."""

    path: Path
    heading: Heading
    totals: Totals


def encoded(**values: object) -> bytes:
    return json.dumps(values, separators=(",", ":")).encode() + b"\n"


def last_line(totals: Totals) -> bytes:
    return encoded(totals=totals.model_dump(mode="json"))


def _heading(line: bytes) -> Heading:
    try:
        if (written_in := _Mark.model_validate_json(line).format) > FORMATS.current:
            raise Unreadable("is from a newer version of the game")
        return Heading.model_validate_json(_up_to_date(line, written_in))
    except ValidationError as error:
        raise Unreadable("is damaged") from error


def _up_to_date(line: bytes, written_in: int) -> bytes:
    if written_in == FORMATS.current:
        return line
    return encoded(**FORMATS.upgraded(_ANY_LINE.validate_json(line), written_in))


def _line(line: bytes, heading: Heading) -> Line:
    """A torn or garbled line says nothing."""
    try:
        return Line.model_validate_json(_up_to_date(line, heading.format))
    except ValidationError:
        return Line()


def read_ends(path: Path) -> Listed | None:
    """None if the ride is unfinished."""
    with path.open("rb") as file:
        first, size = file.readline(_END_BYTES * 8), file.seek(0, os.SEEK_END)
        if not size:
            return None
        heading = _heading(first)
        for reach in (_END_BYTES, size):  # the totals are long after a ride among a great many kinds of thing
            file.seek(max(0, size - reach))
            if b"\n" in (tail := file.read().removesuffix(b"\n")):
                break
    totals = _line(tail.rpartition(b"\n")[2], heading).totals
    return Listed(path, heading, totals) if totals else None


def read_ride(data: bytes, path: Path) -> Ride:
    first, *rest = data.split(b"\n")
    heading, banked_s, totals = _heading(first), 0.0, None
    samples: list[Sample] = []
    gained: Counter[str] = Counter()
    built: Counter[str] = Counter()
    for line in (_line(each, heading) for each in rest):
        if line.second and line.second.at_s > (samples[-1].at_s if samples else 0):
            samples.append(line.second)
        elif line.gained:
            gained[line.gained[0]] += line.gained[1]
        elif line.built:
            built[line.built] += 1
        banked_s, totals = line.banked_s or banked_s, line.totals or totals
    try:
        return Ride(heading, samples, totals or add_up(heading, samples, gained, built, banked_s), path)
    except ValidationError as error:
        raise Unreadable("is damaged") from error
