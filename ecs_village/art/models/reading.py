"""A part's fields as plain numbers, for one set of parameter values."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ecs_village.art.models.expressions import MAX_NUMBER, NAME, ExpressionError, Values, evaluate, lookup
from ecs_village.art.models.parts import Part, is_arithmetic
from ecs_village.art.models.shapes import Form
from ecs_village.core.arrays import Array, Vec3

MAX_SIDES = 48
Path = tuple[str | int, ...]
Written = float | str | tuple[float | str, ...]


class ModelError(Exception):
    def __init__(self, path: Path, message: str, *, past_limit: bool = False) -> None:
        super().__init__(message)
        self.past_limit = past_limit
        self.path = path
        self.message = message


@dataclass(slots=True)
class Reader:
    values: Values
    path: Path

    def error(self, field: str, message: str) -> ModelError:
        return ModelError((*self.path, *field.split(".")), message)

    def number(self, field: str, written: float | str, least: float = -MAX_NUMBER, most: float = MAX_NUMBER) -> float:
        try:
            value = evaluate(written, self.values) if isinstance(written, str) else written
        except ExpressionError as error:
            raise self.error(field, str(error)) from None
        if not least <= value <= most:
            wanted = f"at least {least:g}" if value < least else f"at most {most:g}"
            raise self.error(field, f'"{field}" must be {wanted}, but comes to {value:g}')
        return value

    def numbers(self, field: str, written: Written, count: int, least: float = -MAX_NUMBER) -> list[float]:
        """One number stands for all of them."""
        if isinstance(written, tuple):
            return [
                each if type(each) is float and least <= each <= MAX_NUMBER else self.number(field, each, least)
                for each in written
            ]
        return [self.number(field, written, least)] * count

    def lengths(self, field: str, written: Written | None, count: int = 1) -> list[float]:
        assert written is not None, "a Part has the fields that its shape needs"
        lengths = self.numbers(field, written, count)
        if min(lengths) <= 0:
            raise self.error(field, f'"{field}" must be more than 0, but comes to {min(lengths):g}')
        return lengths

    def vector(self, field: str, written: Written | None, default: float = 0.0) -> Vec3:
        if written is None:
            return default, default, default
        if written == 0:
            return 0.0, 0.0, 0.0
        x, y, z = self.numbers(field, written, 3)
        return x, y, z

    def angles(self, field: str, written: Written | None) -> Vec3:
        if written is None or isinstance(written, tuple):
            return self.vector(field, written)
        return 0.0, self.number(field, written), 0.0

    def color(self, field: str, written: str) -> str:
        value = self.value(field, written)
        if not isinstance(value, str):
            raise self.error(field, f'"{written}" is a number, and a colour is needed here')
        return value

    def value(self, field: str, written: float | str) -> float | str:
        """A number or a colour."""
        if not isinstance(written, str):
            return self.number(field, float(written)) + 0.0
        name, arithmetic = _meaning(written)
        if name:
            try:
                return lookup(name, self.values)
            except ExpressionError as error:
                raise self.error(field, str(error)) from None
        # Adding 0 turns -0 into 0, so that parameters which compare equal always give the same result.
        return self.number(field, written) + 0.0 if arithmetic else written

    def extended(self, field: str, written: Mapping[str, float | str], given: Values) -> "Reader":
        """With further parameters, each of which may use those before it."""
        values = dict(self.values)
        reader = Reader(values, self.path)
        for name, default in written.items():
            values[name] = given[name] if name in given else reader.value(f"{field}.{name}", default)
        return reader


@lru_cache(maxsize=8192)
def _meaning(written: str) -> tuple[str | None, bool]:
    """The parameter's name, if the text is no more than that, and whether it is arithmetic."""
    return written[1:].lower() if re.fullmatch(rf"\${NAME}", written) else None, is_arithmetic(written)


def centre(part: Part, read: Reader) -> Vec3:
    x, y, z = read.vector("at", part.at)
    if part.shape != "beam":
        return x, y, z
    start, end = read.vector("from", part.start), read.vector("to", part.to)
    return x + (start[0] + end[0]) / 2, y + (start[1] + end[1]) / 2, z + (start[2] + end[2]) / 2


def form(part: Part, read: Reader) -> Form:
    shape = str(part.shape)
    if shape == "beam":
        shape = "box" if part.sides is None else "cylinder"
    sides = 8 if part.sides is None else round(read.number("sides", part.sides, 3, MAX_SIDES))
    rings = sides // 2 if part.rings is None else round(read.number("rings", part.rings, 1, MAX_SIDES))
    field = "profile" if part.profile else "points"
    points = tuple(tuple(read.numbers(field, point, 0)) for point in part.profile or part.points or ())
    if part.profile and min(radius for radius, _ in points) < 0:
        raise read.error(field, "a profile is made of [radius, y], and a radius cannot be negative")
    taper_x, taper_z = (1.0, 1.0) if part.taper is None else read.numbers("taper", part.taper, 2, least=0)
    left_out = (part.open,) if isinstance(part.open, str) else part.open or ()
    return Form(shape, sides, rings, points, (taper_x, taper_z), left_out, bool(part.stagger))


def sizing(part: Part, read: Reader) -> Array:
    """The 4 by 4 matrix that takes the part's form to its size."""
    if part.shape == "beam":
        return _beam(part, read)
    x = y = z = 1.0
    if part.size is not None:
        x, y, z, *_ = *read.lengths("size", part.size, 3), 1.0
    elif part.radius is not None:
        x = y = z = 2 * read.lengths("radius", part.radius)[0]
        if part.height is not None:
            (y,) = read.lengths("height", part.height)
    elif part.depth is not None:
        (z,) = read.lengths("depth", part.depth)
    return np.array(((x, 0.0, 0.0, 0.0), (0.0, y, 0.0, 0.0), (0.0, 0.0, z, 0.0), (0.0, 0.0, 0.0, 1.0)))


def _beam(part: Part, read: Reader) -> Array:
    x, y, z = (b - a for a, b in zip(read.vector("from", part.start), read.vector("to", part.to), strict=True))
    length, level = math.hypot(x, y, z), math.hypot(x, z)
    if length < 1e-9:
        raise read.error("to", 'a beam needs "from" and "to" to differ')
    width, depth = read.lengths("thickness", part.thickness, 2)
    across_x, across_z = (z / level, -x / level) if level > 1e-9 else (1.0, 0.0)
    depth /= length
    return np.array(
        (
            (across_x * width, x, -across_z * y * depth, 0.0),
            (0.0, y, (across_z * x - across_x * z) * depth, 0.0),
            (across_z * width, z, across_x * y * depth, 0.0),
            (0.0, 0.0, 0.0, 1.0),
        )
    )


def placement(at: Vec3, degrees: Vec3, scale: Vec3) -> Array:
    """The 4 by 4 matrix that scales, turns about x, z and y in that order, and then moves."""
    a, b, c = scale
    if degrees == (0, 0, 0):
        return np.array(((a, 0.0, 0.0, at[0]), (0.0, b, 0.0, at[1]), (0.0, 0.0, c, at[2]), (0.0, 0.0, 0.0, 1.0)))
    x, y, z = map(math.radians, degrees)
    sx, cx, sy, cy, sz, cz = math.sin(x), math.cos(x), math.sin(y), math.cos(y), math.sin(z), math.cos(z)
    return np.array(
        (
            (cy * cz * a, (sy * sx - cy * sz * cx) * b, (cy * sz * sx + sy * cx) * c, at[0]),
            (sz * a, cz * cx * b, -cz * sx * c, at[1]),
            (-sy * cz * a, (sy * sz * cx + cy * sx) * b, (cy * cx - sy * sz * sx) * c, at[2]),
            (0.0, 0.0, 0.0, 1.0),
        )
    )
