"""What is handed to an output. Samples come as functions, so that they are made off the frame, or never."""

from collections.abc import Callable
from dataclasses import dataclass

from ecs_village.core.arrays import Array


@dataclass(frozen=True, slots=True)
class Shot:
    """A sound that plays once."""

    sound: str
    variant: int
    left: float
    right: float
    samples: Callable[[], Array]
    """Mono."""


@dataclass(frozen=True, slots=True, eq=False)
class Stream:
    """A sound that goes on for as long as it has a volume."""

    name: str
    more: Callable[[], Array]
    """The next stretch, as rows of left and right."""
