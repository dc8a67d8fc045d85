"""A file's animations, as the place, turn and size of nodes at any moment."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ecs_village.art.gltf.document import Document
from ecs_village.art.gltf.spec import GltfError, Keys
from ecs_village.core.arrays import Array

MAX_ANIMATIONS = 200
MAX_CHANNELS = 50_000
MAX_KEYS = 2_000_000
"""Both in a whole file."""
_UNNOTICED = 0.1
"""Between quaternions, about eleven degrees. Exporters often stop a loop one frame short."""
_TYPES = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3"}
_LEFT_OUT = {"weights": "morph targets (shape keys)", "pointer": "materials or other properties"}


@dataclass(frozen=True, slots=True, eq=False)
class Curve:
    node: int
    path: str
    interpolation: str
    times: Array
    values: Array
    """A row for each key; for a spline three, with the tangents before and after it."""

    def at(self, seconds: Array) -> Array:
        """It holds its first value until that key, and its last from then on."""
        times = self.times
        before = (times.searchsorted(seconds, "right") - 1).clip(0)
        after = np.minimum(before + 1, len(times) - 1)
        span = (times[after] - times[before])[:, None]
        share = ((seconds - times[before])[:, None] / np.where(span > 0, span, np.inf)).clip(0, 1)
        if self.interpolation == "CUBICSPLINE":
            return _spline(self.values.reshape(len(times), 3, -1), before, after, span, share)
        start, end = self.values[before].astype(float), self.values[after].astype(float)
        share *= self.interpolation != "STEP"
        mixed: Array = _slerp(start, end, share) if self.path == "rotation" else start + (end - start) * share
        return mixed

    def comes_back(self) -> bool:
        values = self.values[1::3] if self.interpolation == "CUBICSPLINE" else self.values
        first, last = values[0].tolist(), values[-1].tolist()
        if self.path == "rotation":
            return min(math.dist(first, last), math.dist(first, [-each for each in last])) < _UNNOTICED
        gap = math.dist(first, last)
        return gap <= 1e-3 * math.hypot(*first) + 1e-5 or gap < 2 * _UNNOTICED * float(np.ptp(values, axis=0).max())


@dataclass(frozen=True, eq=False)
class Take:
    """One of a file's animations."""

    name: str
    curves: tuple[Curve, ...]
    starts_s: float
    lasts_s: float
    """0 for a single pose."""

    @cached_property
    def is_seamless(self) -> bool:
        """Whether it ends as it began."""
        return all(curve.comes_back() for curve in self.curves)


def read_takes(document: Document) -> tuple[list[Take], list[str]]:
    """Those that move any node, and warnings about the rest."""
    gltf, takes, warnings = document.gltf, [], []
    used = [each.samplers[channel.sampler] for each in gltf.animations for channel in each.channels]
    counts = len(gltf.animations), len(used), sum(gltf.accessors[keys.input].count for keys in used)
    limits = {"animations": MAX_ANIMATIONS, "animation channels": MAX_CHANNELS, "animation keys": MAX_KEYS}
    for count, (what, most) in zip(counts, limits.items(), strict=True):
        if count > most:
            raise GltfError("", f"it has {count:,} {what}, and may have {most:,} at most")
    for index, animation in enumerate(gltf.animations):
        name, curves = (animation.name or "").strip()[:80] or f"clip{index}", []
        for channel in animation.channels:
            node, path = channel.target.node, channel.target.path
            if node is None or path not in _TYPES:
                warnings.append(f"animation of {_LEFT_OUT.get(path, path[:40])} is not supported, and is left out")
                continue
            where = f"animations[{index}].samplers[{channel.sampler}]"
            curves.append(_curve(document, node, path, animation.samplers[channel.sampler], where))
        if curves:
            start = min(each.times.item(0) for each in curves)
            takes.append(Take(name, tuple(curves), start, max(each.times.item(-1) for each in curves) - start))
    return takes, list(dict.fromkeys(warnings))


def _curve(document: Document, node: int, path: str, keys: Keys, where: str) -> Curve:
    times = document.read(keys.input, "SCALAR")[:, 0].astype(float)
    wanted = len(times) * (3 if keys.interpolation == "CUBICSPLINE" else 1)
    if (found := document.gltf.accessors[keys.output].count) != wanted:
        raise GltfError(where, f"its {len(times):,} keys need {wanted:,} values, and there are {found:,}")
    if (times[1:] < times[:-1]).any():
        raise GltfError(where, "its keys are not in order of time")
    return Curve(node, path, keys.interpolation, times, document.read(keys.output, _TYPES[path]))


def _slerp(start: Array, end: Array, share: Array) -> Array:
    cos = (start * end).sum(axis=1, keepdims=True)
    angle = np.maximum(np.arccos(np.minimum(abs(cos), 1)), 1e-6)
    mixed: Array = np.sin(angle * (1 - share)) * start + np.copysign(np.sin(angle * share), cos) * end
    mixed /= np.sin(angle)
    return mixed


def _spline(keys: Array, before: Array, after: Array, span: Array, share: Array) -> Array:
    start, leaving, arriving, end = keys[before, 1], keys[before, 2], keys[after, 0], keys[after, 1]
    bend = span * share * (1 - share) * ((1 - share) * leaving - share * arriving)
    value: Array = start + (end - start) * share**2 * (3 - 2 * share) + bend
    return value
