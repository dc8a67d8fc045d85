"""A level as it is being edited: its definitions as written, and how to read and replace their parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from ecs_village.core.geometry import Point
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema
from ecs_village.sim.caves.layout import WATER_M
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.scenarios.beginning import planned
from ecs_village.sim.scenarios.origin import Origin
from ecs_village.sim.valley import Landscape
from ecs_village.sim.valley.generator import start_of
from ecs_village.workbench.documents import Draft, Key

Entry = dict[str, Any]
_DRAINS_M, _FLOODS_M = 6.0, 20.0


@dataclass(frozen=True)
class Level:
    draft: Draft
    id: str
    cave: str | None
    content: Content = field(compare=False, repr=False)
    """As it was when the level was opened."""
    under: Mapping[str, Any] = field(compare=False, repr=False)
    """The scenario's fields as they were loaded, for those that it does not write itself."""
    layout_under: Mapping[str, Any] = field(compare=False, repr=False, default_factory=dict)

    @property
    def scenario(self) -> Entry:
        return dict(self.draft["scenarios", self.id])

    @property
    def cave_rules(self) -> Entry:
        return dict(self.draft["caves", self.cave]) if self.cave else {}

    @property
    def name(self) -> str:
        return str(self.setting("name", ""))

    @property
    def seed(self) -> int:
        return int(self.setting("seed", 1))

    @property
    def landscape(self) -> Landscape:
        return self.content.get(Landscape, self.full_id(Landscape, self.setting("landscape")))

    @property
    def water_level(self) -> float:
        level = self.in_layout("water_level", 0.0) if self.cave else self.setting("water_level")
        return self.landscape.water_level if level is None else float(level)

    @property
    def water_range(self) -> tuple[float, float]:
        level = self.landscape.water_level
        return WATER_M if self.cave else (level - _DRAINS_M, level + _FLOODS_M)

    @cached_property
    def origin(self) -> Origin:
        town = self.under.get("town")
        return _origin(self.content, town, self.full_id(Landscape, self.setting("landscape")), self.seed)

    def setting(self, key: str, default: Any = None) -> Any:
        return _field(self.draft["scenarios", self.id], self.under, key, default)

    def in_layout(self, key: str, default: Any = None) -> Any:
        return _field(self.cave_rules.get("layout") or {}, self.layout_under, key, default)

    def listed(self, key: str) -> list[Any]:
        """One of the lists of its cave's layout or, in a valley, of its scenario."""
        return as_list(self.in_layout(key) if self.cave else self.setting(key))

    def full_id(self, schema: type[Schema], name: str) -> str:
        own = f"{self.id.partition(':')[0]}:{name.lower()}"
        if ":" not in name and (own in self.content.all(schema) or any(own == each for _, each in self.draft)):
            return own
        return self.content.find(schema, name) or name.lower()

    def with_definition(self, key: Key, value: Entry | None) -> "Level":
        return replace(self, draft={**self.draft, key: value})

    def with_settings(self, **values: Any) -> "Level":
        """Whatever is edited belongs to one valley, so its seed is pinned from then on."""
        return self.with_definition(("scenarios", self.id), self.scenario | values | {"same_land": True})

    def with_layout(self, **values: Any) -> "Level":
        assert self.cave
        rules, pinned = self.cave_rules, {"seed": self.in_layout("seed") or 0}
        layout = {**(rules.get("layout") or {}), **pinned, **values}
        return self.with_definition(("caves", self.cave), rules | {"layout": layout})

    def with_list(self, key: str, entries: Sequence[Any]) -> "Level":
        values = {key: list(entries)}
        return self.with_layout(**values) if self.cave else self.with_settings(**values)


def _field(written: Mapping[str, Any], under: Mapping[str, Any], key: str, default: Any) -> Any:
    value = written.get(key, under.get(key, default))
    return default if value == "unset" else value


@lru_cache(maxsize=4)
def _origin(content: Content, town: str | None, landscape: str, seed: int) -> Origin:
    land = planned(content, content.get(Scenario, town), seed)[1] if town else content.get(Landscape, landscape)
    return Origin(*start_of(land, seed))


def as_list(value: Any) -> list[Any]:
    """A list of one may be written without its brackets."""
    return list(value) if isinstance(value, list | tuple) else [value] if value else []


def as_point(value: Sequence[Any]) -> Point:
    return float(value[0]), float(value[1])


def rounded(point: Point, digits: int = 2) -> list[float]:
    return [round(float(each), digits) + 0.0 for each in point]


def dumped(value: Schema, *only: str) -> Entry:
    """As it might have been written. It is for parts with no times in them, which are written with units."""
    return value.model_dump(mode="json", exclude_defaults=True, include=set(only) or None)
