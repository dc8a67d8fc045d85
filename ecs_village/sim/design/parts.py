"""Every part of every definition that the simulation reads, with where it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema, Word
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.economy.offers import Chore
from ecs_village.sim.life.occasions import Occasion
from ecs_village.sim.loot.tables import LootTable
from ecs_village.sim.minds.rules import Mind
from ecs_village.sim.plans.steps import Path, Plan
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import Landscape

_S = TypeVar("_S", bound=Schema)
_SEARCHED = (Thing, CaveKind, Chore, Landscape, LootTable, Mind, Occasion, Plan, QuestTemplate, Scenario)


@dataclass(frozen=True, slots=True)
class Site:
    """A place in a definition."""

    schema: type[Schema]
    id: str
    path: Path = ()

    def at(self, *path: str | int) -> "Site":
        return Site(self.schema, self.id, (*self.path, *path))

    @property
    def whole(self) -> "Site":
        return Site(self.schema, self.id)


@dataclass(frozen=True, slots=True)
class Flaw:
    site: Site
    message: str
    """What is wrong, and what to do."""


def named(full_id: str) -> str:
    return f'"{full_id.partition(":")[2]}"'


def within(value: object, site: Site) -> Iterator[tuple[Site, Schema]]:
    if isinstance(value, Schema):
        site = site.at(value.key) if isinstance(value, Word) else site
        yield site, value
        for name, field in type(value).model_fields.items():
            if isinstance(inner := getattr(value, name), Schema | dict | tuple) and inner:
                yield from within(inner, site.at(field.alias or name))
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(inner, Schema | dict | tuple):
                yield from within(inner, site.at(key))


class Parts:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.inside = {
            site: list(within(value, site))
            for schema in _SEARCHED
            for full_id, value in content.all(schema).items()
            if (site := Site(schema, full_id))
        }
        """By definition."""

    def all(self, kind: type[_S]) -> Iterator[tuple[Site, _S]]:
        return ((site, part) for parts in self.inside.values() for site, part in parts if isinstance(part, kind))
