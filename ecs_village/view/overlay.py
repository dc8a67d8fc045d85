"""The interface's part of a Frame: a list of quads, back to front."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from ecs_village.core.arrays import Array

QUAD_FLOATS = 16
"""x, y, width, height in pixels from the top left; u0, v0, u1, v1; sRGB and alpha; radius, border, paint, turn."""
PAINT = 14


class Paint(IntEnum):
    FLAT = 0
    ATLAS = 1
    MAP = 2
    PORTRAIT = 3


@dataclass(slots=True, eq=False)
class Picture:
    """uint8 RGBA pixels, top row first, uploaded again whenever `revision` changes."""

    pixels: Array
    revision: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    """A posed body and all that it wears, at the origin."""

    model: str
    """The body's, which alone decides the framing, so that a long spear does not shrink its bearer."""
    parts: tuple[tuple[str, Array], ...]
    """Models and their instances."""
    bones: Array


@dataclass(frozen=True, slots=True)
class Portrait:
    """A model shown by itself, framed to fit whichever way it is turned."""

    model: str
    heading: float
    size: tuple[int, int]
    dyes: tuple[bytes, ...] = ()
    """Four bytes for each, as in an instance."""
    figure: Figure | None = None
    """Shown in the model's place."""


@dataclass(slots=True, eq=False)
class Overlay:
    atlas: Picture
    quads: Array = field(default_factory=lambda: np.zeros((0, QUAD_FLOATS), np.float32))
    map: Picture | None = None
    portrait: Portrait | None = None
