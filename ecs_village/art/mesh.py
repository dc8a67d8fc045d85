"""A model as arrays."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, Vec3

LEVELS = 3
"""Levels of detail: 0 is whole, 1 is for the middle distance, 2 is a silhouette."""
DYES = 4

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
        ("unused", "u1"),
    ]
)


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


@dataclass(frozen=True, slots=True, eq=False)
class Mesh:
    """Flat-shaded triangles, three vertices each, wound anticlockwise as seen from outside."""

    vertices: Array
    low: Vec3
    high: Vec3
    spins: tuple[Spin, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    emitters: tuple[Emitter, ...] = ()

    @property
    def triangles(self) -> int:
        return len(self.vertices) // 3
