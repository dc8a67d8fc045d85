"""Events: what happened in a tick, in the order it happened."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True)
class Event:
    """Lives for one tick and is never saved. Later systems, the view and the interface read it."""

    @classmethod
    @cache
    def label(cls) -> str:
        """`BuildingFinished` is counted in reports as `building_finished`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
