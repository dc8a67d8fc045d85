"""A level's name, time, weather and the like."""

from collections.abc import Mapping
from typing import Any

from ecs_village.core.times import time_of_day
from ecs_village.workbench.level.model.opening import CAVE_NAME_LETTERS, mouth_id
from ecs_village.workbench.level.model.state import Entry, Level

SETTINGS = ("name", "description", "time", "weather", "seed", "picture", "rank", "goal", "villager", "quest", "lessons")
CAVE_SETTINGS = ("points", "roof_m", "torch", "torch_every_m", "decoration", "decoration_per_hectare", "ground")


def set_settings(level: Level, written: Mapping[str, Any]) -> Level:
    if written == level.scenario:
        return level
    after = level.with_definition(("scenarios", level.id), dict(written)).with_settings()
    return _with_cave_renamed(after, level.name) if after.name != level.name and after.name.strip() else after


def _with_cave_renamed(level: Level, was: str) -> Level:
    """A cave that was made for it has its name, which players read as they go in."""
    name, was = level.name[:CAVE_NAME_LETTERS].strip(), was[:CAVE_NAME_LETTERS].strip()
    for key, value in level.draft.items():
        if value and key[0] != "scenarios" and key[1] == mouth_id(level.id):
            level = level.with_definition(key, value | {"name": name} | _named_landmark(value, name))
        elif key == ("caves", level.cave) and key[1].startswith(level.id) and value.get("name") == was:
            level = level.with_definition(key, value | {"name": name})
    return level


def _named_landmark(mouth: Entry, name: str) -> Entry:
    return {"landmark": mouth["landmark"] | {"names": [name]}} if isinstance(mouth.get("landmark"), dict) else {}


def set_setting(level: Level, key: str, value: Any) -> Level:
    """None leaves it to the parent, or the default."""
    others = {each: was for each, was in level.scenario.items() if each != key}
    return set_settings(level, others if value is None else level.scenario | {key: value})


def set_time(level: Level, hours: float) -> Level:
    return set_setting(level, "time", time_of_day(round(hours * 60) / 60 % 24))


def set_weather(level: Level, weather_id: str | None) -> Level:
    return set_setting(level, "weather", weather_id)


def set_cave_settings(level: Level, written: Mapping[str, Any]) -> Level:
    return level.with_definition(("caves", level.cave), dict(written)) if level.cave else level
