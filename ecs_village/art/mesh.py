"""A model as arrays."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ecs_village.core.arrays import Array, Vec3

LEVELS = 3
"""Levels of detail: 0 is whole, 1 is for the middle distance, 2 is a silhouette."""
DYES = 4
MAX_TRIANGLES = 40_000

VERTEX = np.dtype(
    [
        ("position", "f4", 3),
        ("normal", "f4", 3),
        ("color", "f4", 3),  # linear
        ("shade", "f4"),  # multiplies the colour or the dye: variation between parts, darkening near the ground
        ("glow", "f4"),  # how brightly it shines once lamps are lit; negative shines by day too, as a fire does
        ("sway", "f4"),  # 0 to 1: how far the wind moves it
        ("bone", "u1"),  # index into the rig's bones; 0 in a model with no rig
        ("spin", "u1"),  # 1 + index into Mesh.spins, or 0
        ("dye", "u1"),  # 1 + which of an instance's dyes replaces the colour, or 0
        ("texture", "u1"),  # 1 + index into Mesh.textures, or 0
        ("uv", "f4", 2),
        ("stain", "f4", 3),  # multiplies the texture; `color` then holds their average over the triangle
        ("joints", "u1", 4),  # the bones that share it, heaviest first
        ("weights", "u1", 4),  # their shares of 255, or all 0 where `bone` alone carries it
    ]
)


class Wrap(IntEnum):
    REPEAT = 0
    CLAMP = 1
    MIRROR = 2


@dataclass(frozen=True, eq=False)
class Picture:
    """A square of sRGB and alpha bytes, top row first, whose side is a power of two."""

    pixels: Array


@dataclass(frozen=True, slots=True)
class Texture:
    picture: Picture
    wrap: tuple[Wrap, Wrap] = (Wrap.REPEAT, Wrap.REPEAT)
    """Across and down."""
    blocky: bool = False
    """Seen close up, its pixels stay squares."""
    cutoff: float = 0.0
    """Where its alpha is less than this, there is a hole."""


@dataclass(frozen=True, slots=True)
class Spin:
    """A part that turns for ever, such as a mill's sails."""

    pivot: Vec3
    axis: Vec3
    radians_per_s: float


@dataclass(frozen=True, slots=True)
class Lamp:
    """A point light that a model carries."""

    at: Vec3
    color: Vec3
    """Linear, times its brightness."""
    reach_m: float
    always: bool
    """Lit by day too."""
    flicker: float = 0.0


@dataclass(frozen=True, slots=True)
class Emitter:
    """A steady effect that a model carries."""

    effect: str
    at: Vec3
    heading: float
    scale: float


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Mesh:
    """Flat-shaded triangles, three vertices each, wound anticlockwise as seen from outside."""

    vertices: Array
    low: Vec3
    high: Vec3
    spins: tuple[Spin, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    emitters: tuple[Emitter, ...] = ()
    textures: tuple[Texture, ...] = ()

    @property
    def triangles(self) -> int:
        return len(self.vertices) // 3
