"""The looks that pass from a part to those inside it."""

from typing import NamedTuple


class Style(NamedTuple):
    """What a part hands down to its children."""

    color: str = "#b4b4b4"
    shade: tuple[float, float] = (1.0, 1.0)
    glow: float = 0.0
    sway: float = 0.0
    dye: int = 0
    bone: int = 0
    spin: int = 0
    normals: str = "flat"
    levels: tuple[int, int] | None = None
    """The first and last level of detail, or None to decide by size."""
    roughness_m: float = 0.0
    mottle: float = 0.0
    mirrored: bool = False
    rig: str | None = None
