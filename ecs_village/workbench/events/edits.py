"""Edits to a clip's events. Each keeps its place in the list whatever its time, and so its line in the file."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from ecs_village.core.geometry import clamp
from ecs_village.sim.clips import ClipEvent

Events = tuple[ClipEvent, ...]
Edited = Mapping[str, Events]
"""By clip, for those whose events are not as they were found."""
_PLACES = 4


def _tidy(at: float) -> float:
    return round(clamp(at, 0.0, 1.0), _PLACES)


def added(events: Events, at: float, like: ClipEvent | None = None) -> Events:
    return (*events, like.model_copy(update={"at": _tidy(at)}) if like else ClipEvent(at=_tidy(at)))


def altered(events: Events, index: int, **fields: Any) -> Events:
    if "at" in fields:
        fields["at"] = _tidy(fields["at"])
    return (*events[:index], events[index].model_copy(update=fields), *events[index + 1 :])


def removed(events: Events, index: int) -> Events:
    return (*events[:index], *events[index + 1 :])


def in_time(events: Events) -> list[int]:
    return sorted(range(len(events)), key=lambda index: events[index].at)


def touched(before: Events, after: Events) -> int | None:
    """Which of `after` has come or changed. None if one has gone."""
    differing = (index for index, (was, now) in enumerate(zip_longest(before, after)) if was != now)
    return next(differing, None) if len(after) >= len(before) else None
