"""What a field holds when it has just been added: the least that is allowed."""

import math
from typing import Any

from ecs_village.packs.manual import Slot, entries, scalar_of
from ecs_village.packs.naming import Choice, Link
from ecs_village.packs.records import Record
from ecs_village.packs.shapes import Either, Many, NeededText, Row, Single
from ecs_village.packs.words import OneWord
from ecs_village.workbench.forms.fields import word_slot
from ecs_village.workbench.forms.naming import Naming

_DEEPEST = 6
_LEAST_STEP = 0.001


def bounds(slot: Slot) -> tuple[float, float]:
    """Both are allowed."""
    limits, nudge = slot.limits, 1 if scalar_of(slot.shape) == "whole_number" else _LEAST_STEP
    return (
        limits.get("ge", limits.get("gt", -math.inf) + nudge),
        limits.get("le", limits.get("lt", math.inf) - nudge),
    )


def starter(naming: Naming, slot: Slot, text: str = "", depth: int = 0) -> Any:
    """`text` goes where words are needed."""
    shape, least = slot.shape, int(slot.limits.get("min_length", 0))
    if isinstance(shape, Either):
        return starter(naming, slot.parts[0], text, depth)
    if isinstance(shape, Link):
        return next((naming.written_id(shape.kind, each) for each in naming.ids(shape.kind)), "")
    if isinstance(shape, Choice):
        return next(iter(shape.options))
    if isinstance(shape, Single):
        low, high = bounds(slot)
        sort = scalar_of(shape)
        number = max(low, min(high, 1 if low >= 0 or sort == "duration" else 0))
        others = {"duration": f"{number:g}s", "clock_time": "12:00", "truth": True}
        return (text if least or isinstance(shape, NeededText) else "") if sort == "text" else others.get(sort, number)
    if depth > _DEEPEST:
        return {}
    if isinstance(shape, Row | Many):
        parts = slot.parts if isinstance(shape, Row) else slot.parts * least
        return [starter(naming, part, text, depth + 1) for part in parts]
    if isinstance(shape, Record):
        needed = (each for each in entries(shape.schema).values() if each.required)
        return {each.key: starter(naming, each.slot, text, depth + 1) for each in needed}
    if isinstance(shape, OneWord):
        words = {key: entries(word).values() for key, word in sorted(shape.family.words.items())}
        key = min(words, key=lambda key: sum(each.required for each in words[key]))
        return {key: starter(naming, word_slot(shape, key), text, depth + 1)}
    keys, values = slot.parts
    return {starter(naming, keys, text) or text: starter(naming, values, text, depth + 1)} if least else {}
