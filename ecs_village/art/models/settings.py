"""What a part says once its parameters are known, wherever it is placed. The kit repeats, so it is worked out once."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ecs_village.art.models import reading
from ecs_village.art.models.expressions import NAME, Values
from ecs_village.art.models.parts import Blueprint, Part
from ecs_village.art.models.reading import Reader, placement
from ecs_village.art.models.shapes import Form, OutlineError, surface
from ecs_village.core.arrays import Array, Vec3
from ecs_village.packs.schema import Schema

_PARAMETER = re.compile(rf"(?:\$|param__)({NAME})")


class Shaking(NamedTuple):
    seed: int
    position: Vec3
    turn: Vec3
    size: Vec3
    evenly: bool
    """Whether the size changes alike along all three axes."""
    brightness: float


class Solid(NamedTuple):
    form: Form
    triangles: int
    sizing: Array
    """4 by 4."""


class Setting:
    def __init__(self, part: Part, read: Reader) -> None:
        self.at = reading.centre(part, read)
        self.degrees, self.scale = read.angles("rotate", part.rotate), read.vector("scale", part.scale, 1.0)
        if 0 in self.scale:
            raise read.error("scale", '"scale" cannot be 0; "if" leaves a part out')
        self.shaking = _shaking(part, read)
        self.matrix = placement(self.at, self.degrees, self.scale)
        """Before any jitter."""
        self.shade = None if part.shade is None else read.numbers("shade", part.shade, 2, least=0)
        self.changes = _changes(part, read)
        """To the fields of its `Style` that do not depend on what holds it."""
        self.solid = _solid(part, read) if part.shape else None


class Settings:
    def __init__(self) -> None:
        self._parts: dict[int, tuple[Part, tuple[str, ...], dict[tuple[Any, ...], Setting]]] = {}
        self._parameters: dict[tuple[Any, ...], tuple[Blueprint, Reader]] = {}

    def parameters(self, blueprint: Blueprint, given: Values) -> Reader:
        key = id(blueprint), *given.items()
        if key not in self._parameters:
            self._parameters[key] = blueprint, Reader({}, ()).extended("params", blueprint.params, given)
        return self._parameters[key][1]

    def of(self, part: Part, read: Reader) -> Setting:
        if (entry := self._parts.get(id(part))) is None:
            written = " ".join(_texts(part, but=("parts", "repeat", "let", "condition", "given"))).lower()
            entry = self._parts[id(part)] = part, tuple(set(_PARAMETER.findall(written))), {}
        _, names, known = entry
        key = tuple(map(read.values.get, names))
        if (setting := known.get(key)) is None:
            setting = known[key] = Setting(part, read)
        return setting


def _texts(schema: Schema, but: tuple[str, ...] = ()) -> Iterator[str]:
    fields = vars(schema)
    for name in schema.model_fields_set.difference(but):
        if isinstance(value := fields[name], tuple):
            yield from (each if isinstance(each, str) else repr(each) for each in value if type(each) is not float)
        elif isinstance(value, str):
            yield value
        elif type(value) is not float and isinstance(value, Schema):
            yield from _texts(value)


def _shaking(part: Part, read: Reader) -> Shaking | None:
    if (jitter := part.jitter) is None:
        return None
    return Shaking(
        round(read.number("jitter.seed", jitter.seed)),
        read.vector("jitter.position", jitter.position),
        read.angles("jitter.turn", jitter.turn),
        read.vector("jitter.size", jitter.size),
        not isinstance(jitter.size, tuple),
        read.number("jitter.brightness", jitter.brightness, 0, 1),
    )


def _changes(part: Part, read: Reader) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if part.color is not None:
        changes["color"] = read.color("color", part.color)
    if part.glow is not None:
        changes["glow"] = read.number("glow", part.glow.strength, 0) * (-1 if part.glow.always else 1)
    if part.sway is not None:
        changes["sway"] = read.number("sway", part.sway, 0, 1)
    if part.dye is not None:
        changes["dye"] = part.dye
    if part.normals is not None:
        changes["normals"] = part.normals
    if part.jitter is not None and part.jitter.vertices is not None:
        changes["roughness_m"] = read.number("jitter.vertices", part.jitter.vertices, 0)
    if part.jitter is not None and part.jitter.facets is not None:
        changes["mottle"] = read.number("jitter.facets", part.jitter.facets, 0, 1)
    return changes


def _solid(part: Part, read: Reader) -> Solid:
    form = reading.form(part, read)
    try:
        triangles = len(surface(form).triangles)
    except OutlineError as error:
        raise read.error("points", str(error)) from None
    return Solid(form, triangles, reading.sizing(part, read))
