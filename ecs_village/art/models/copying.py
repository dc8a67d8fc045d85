"""Where the copies of a part go: repeated, mirrored, and each shaken a little."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import numpy as np

from ecs_village.art.models.expressions import random_share
from ecs_village.art.models.parts import Repeat
from ecs_village.art.models.reading import Reader, placement
from ecs_village.art.models.settings import Setting, Shaking
from ecs_village.core.arrays import Array, Vec3


def copies(repeat: Repeat, read: Reader) -> Iterator[tuple[Reader, Array | None]]:
    """Each copy's parameters, and how far it is from the first."""
    count = math.floor(read.number("repeat.count", repeat.count, 0) + 0.5)
    x, y, z = read.vector("repeat.step", repeat.step)
    full_circle = 360 / max(count, 1) if repeat.axis else 0.0
    turn = full_circle if repeat.turn is None else read.number("repeat.turn", repeat.turn)
    pitch, yaw, roll = (turn * (axis == (repeat.axis or "y")) for axis in "xyz")
    for index in range(count):
        n = index - (count - 1) / 2 * repeat.centred
        offset = _offset(x * n, y * n, z * n, pitch * n, yaw * n, roll * n)
        yield Reader({**read.values, repeat.index: float(index)}, read.path), offset


@lru_cache(maxsize=4096)
def _offset(x: float, y: float, z: float, pitch: float, yaw: float, roll: float) -> Array | None:
    return placement((x, y, z), (pitch, yaw, roll), (1.0, 1.0, 1.0)) if any((x, y, z, pitch, yaw, roll)) else None


@cache
def reflections_in(axes: str | tuple[str, ...]) -> list[tuple[Array, bool]]:
    """Each with whether it is across x. The first is the part as written."""
    choices = [(1.0, -1.0) if axis in axes else (1.0,) for axis in "xyz"]
    return [(np.diag((*signs, 1.0)), signs[0] < 0) for signs in product(*choices)]


def jittered(setting: Setting, shaking: Shaking, seed: int) -> Array:
    x, y, z = _shaken((1.0, 1.0, 1.0), shaking.size, seed + 30)
    y, z = (x, x) if shaking.evenly else (y, z)
    a, b, c = setting.scale
    at, degrees = _shaken(setting.at, shaking.position, seed + 10), _shaken(setting.degrees, shaking.turn, seed + 20)
    return placement(at, degrees, (a * x, b * y, c * z))


def signed(seed: int) -> float:
    return 2 * random_share(seed) - 1


def _shaken(value: Vec3, most: Vec3, seed: int) -> Vec3:
    (x, y, z), (a, b, c) = value, most
    return x + (a and a * signed(seed)), y + (b and b * signed(seed + 1)), z + (c and c * signed(seed + 2))
