"""Scenery: an area's trees and rocks, kept as arrays. A piece becomes an entity only while it is in use."""

from dataclasses import dataclass

from ecs_village.core.arrays import Array
from ecs_village.core.registry import component


@component
@dataclass(slots=True, eq=False)
class Scenery:
    """One row for each piece. Only `standing` ever changes."""

    kinds: tuple[str, ...]
    """Ids of things."""
    kind: Array
    """uint16 index into `kinds`."""
    position: Array
    """float32 (n, 3)."""
    heading: Array
    """float32."""
    scale: Array
    """float32. Multiplies the thing's model and its `radius`."""
    standing: Array
    """bool. False once a piece is cleared, and while an entity stands in for it."""
