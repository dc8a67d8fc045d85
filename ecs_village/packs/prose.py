"""Finds the words for players in a definition, and makes a copy of it with others in their place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic.fields import FieldInfo

from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.records import record_of
from ecs_village.packs.schema import Prose, Schema, Word

Steps = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    always: bool
    longest: int | None


@dataclass(frozen=True, slots=True)
class Phrase:
    path: str
    """As a translation writes it: keys, and places in lists from 1, with dots between. A short form's is left out."""
    steps: Steps
    """The same in full, for `reworded` and `Written.at`."""
    text: str
    rule: Rule


def _rule(annotation: Any, markers: Sequence[object]) -> Rule | None:
    if get_origin(annotation) is Annotated:
        inner, *own = get_args(annotation)
        return _rule(inner, [*own, *markers])
    if annotation is not str:
        return next(filter(None, (_rule(each, ()) for each in get_args(annotation))), None)
    rules = [rule for each in markers for rule in (each.metadata if isinstance(each, FieldInfo) else [each])]
    longest = next((rule.max_length for rule in rules if hasattr(rule, "max_length")), None)
    return next((Rule(rule.always, longest) for rule in rules if isinstance(rule, Prose)), None)


@cache
def fields_of(schema: type[Schema]) -> dict[str, tuple[str, Rule | None]]:
    """By Python's name: the key that is written, and the rule for its text if that is for players."""
    record = record_of(schema)
    return {record.names[key]: (key, _rule(info.annotation, info.metadata)) for key, info in record.fields.items()}


def phrases(value: object, path: str = "", steps: Steps = (), rule: Rule | None = None) -> Iterator[Phrase]:
    if isinstance(value, str):
        if rule and (value or rule.always):
            yield Phrase(path[1:], steps, value, rule)
    elif isinstance(value, Schema):
        if isinstance(value, Word):
            path, steps = f"{path}.{value.key}", (*steps, value.key)
        for name, (key, own) in fields_of(type(value)).items():
            if (child := getattr(value, name)) or own:
                # Only a lone field's key can go unsaid, or its text would stand where the others' map does.
                unsaid = name == value.short and (isinstance(value, Word) or len(fields_of(type(value))) == 1)
                yield from phrases(child, path if unsaid else f"{path}.{key}", (*steps, name), own)
    elif isinstance(value, Mapping):
        for key, child in value.items():
            yield from phrases(child, f"{path}.{str(key).rpartition(':')[2]}", (*steps, key), rule)
    elif isinstance(value, tuple):
        for index, child in enumerate(value):
            yield from phrases(child, f"{path}.{index + 1}", (*steps, index), rule)


def reworded(value: Any, steps: Steps, text: str) -> Any:
    if not steps:
        return text
    if isinstance(value, Schema):
        name, *rest = steps[1:] if isinstance(value, Word) else steps
        copy = value.model_copy(update={str(name): reworded(getattr(value, str(name)), tuple(rest), text)})
        for cached in vars(copy).keys() - fields_of(type(value)).keys():
            del vars(copy)[cached]
        return copy
    step, changed = steps[0], reworded(value[steps[0]], steps[1:], text)
    if isinstance(step, int) and isinstance(value, tuple):
        return (*value[:step], changed, *value[step + 1 :])
    return FrozenDict({**value, step: changed})
