"""What a rider cannot get to from the start of a level."""

from dataclasses import dataclass
from typing import Literal

from ecs_village.core.geometry import Point

Why = Literal["water", "steep", "walled_in", "cut_off", "overlap"]
ARMS_LENGTH_M = 2.0
"""A thing counts as reached from this far outside it."""


@dataclass(frozen=True, slots=True)
class Unreached:
    kind: Literal["start", "thing", "treasure", "room", "passage", "entrance"]
    index: int
    """In the list that it is written in; -1 for what the landscape put there."""
    at: Point
    why: Why = "cut_off"
    what: str = ""
    """The id of its thing or loot table."""
