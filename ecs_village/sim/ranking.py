"""Ranks: their definition, and which one the valley has reached. sim/progress/ does the climbing."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Prose, Ref, Schema, Word
from ecs_village.sim.things import ModelId
from ecs_village.sim.world import Command, Reason, World

RankId = Annotated[str, Ref("ranks")]


class Lead(NamedTuple):
    """What a player can do about a requirement now."""

    advice: Reason | None = None
    build: str | None = None
    place: Point | None = None
    target: Entity | None = None
    command: Command | None = None
    action: str | None = None
    waiting: bool = False
    """It is in hand, and needs only time."""


class Requirement(Word):
    called, short = "requirement", "count"

    count: Annotated[int, Field(ge=1, le=1_000_000_000)] = 1
    """How many are needed."""

    def have(self, world: World) -> int:
        raise NotImplementedError

    def wanted(self, world: World) -> int:
        """Less than `count` where this world has no more to give."""
        return self.count

    def is_met(self, world: World) -> bool:
        return self.have(world) >= self.wanted(world)

    def told(self, world: World, have: int, count: int) -> Reason:
        return Reason(f"need_{self.key}", {"have": have, "count": count})

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        return Lead()


Requirements = Annotated[tuple[Requirement, ...], Field(max_length=20)]


class Rank(Schema):
    """A step of the player's progress, which unlocks buildings."""

    name: Annotated[str, Field(min_length=1, max_length=24), Prose()]
    order: int
    """Lowest first. A mod can put a rank between two others."""
    description: Annotated[str, Field(max_length=200), Prose()] = ""
    picture: ModelId | None = None
    """The model that stands for it."""
    needs: Requirements = ()
    """All must hold at once, after the rank before it has been reached."""
    stars: Requirements = ()
    """For the top rank: a star is earned each time that all of these have grown by their counts."""


@component
@dataclass(slots=True)
class Renown:
    """Shared by all the players and villages of a world."""

    rank: RankId
    tally: dict[str, int] = field(default_factory=dict)
    """Of all that has ever been done."""
    stars: int = 0
    since: list[int] = field(default_factory=list)
    """What each of the rank's `stars` stood at when the last was earned."""


def ladder(content: Content) -> list[str]:
    return sorted(content.all(Rank), key=lambda each: content.get(Rank, each).order)


def renown_of(world: World) -> Renown | None:
    return next((renown for _, renown in world.each(Renown)), None)


def rank_of(world: World) -> Rank | None:
    renown = renown_of(world)
    return world.content.get(Rank, renown.rank) if renown else None


def is_reached(world: World, rank_id: str) -> bool:
    rank = rank_of(world)
    return rank is None or world.content.get(Rank, rank_id).order <= rank.order


def next_rank(world: World) -> str | None:
    return next((each for each in ladder(world.content) if not is_reached(world, each)), None)
