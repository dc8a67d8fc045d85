"""Templates: what a pack writes in `quests/`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from pydantic import AfterValidator, Field

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Prose, Schema, Word
from ecs_village.sim.collecting import Collected
from ecs_village.sim.enemies.enemy import EnemyDefeated
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.quests.quest import Quest, QuestId
from ecs_village.sim.things import ThingId
from ecs_village.sim.world import Command, Reason, World

_GAP = re.compile(r"\{(\w+)\}")
_COMMON_GAPS = ("giver", "village")


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("write the least first, and then the most")
    return pair


_Count = Annotated[int, Field(ge=1, le=200)]
_Metres = Annotated[float, Field(ge=0, le=5000)]
Counts = Annotated[tuple[_Count, _Count], AfterValidator(_ascending)]
Distances = Annotated[tuple[_Metres, _Metres], AfterValidator(_ascending)]
_Lines = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=240), Prose()], ...], Field(min_length=1)]
Gaps = dict[str, str]


def luck(world: World) -> np.random.Generator:
    return world.random["quests"]


def roll(world: World, counts: tuple[int, int]) -> int:
    return int(luck(world).integers(counts[0], counts[1] + 1))


@dataclass(frozen=True, slots=True)
class Leg:
    """The part of a quest that comes next. Its fields are an objective's."""

    line: Reason
    place: Point | None = None
    others: tuple[Point, ...] = ()
    way: tuple[Point, ...] = ()
    target: Entity | None = None
    command: Command | None = None
    action: str | None = None
    timed: bool = False


class Mission(Word):
    """What a quest has the player do. Each method is given the quest's entity, or the quest, or both."""

    called = "mission"
    gaps: ClassVar[tuple[str, ...]] = ()
    """What it can fill in a template's lines."""

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        """Fills in the particulars, or returns None if there is no such mission now. It puts nothing in the world."""
        raise NotImplementedError

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        """When it is offered, when it is taken, and a few times a second: puts things out, and notes progress."""

    def note(self, world: World, entity: Entity, quest: Quest, collected: Collected) -> None:
        """Something that it put out has been ridden over."""
        quest.done += 1

    def note_gain(self, quest: Quest, gained: GoodsGained) -> None:
        """Some player has gathered or earned goods."""

    def note_defeat(self, quest: Quest, defeated: EnemyDefeated) -> None:
        """Some enemy has been slain or shooed."""

    def is_done(self, world: World, quest: Quest) -> bool:
        return quest.done >= quest.count

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        """While it is not yet done."""
        raise NotImplementedError

    def settle(self, world: World, player: Entity, quest: Quest) -> None:
        """As it is handed in."""


class Reward(Schema):
    """A limited building comes as permits, a good goes into the stock, and anything else comes as out of a chest."""

    things: tuple[ThingId, ...] = ()
    """One is drawn. Left out, any building with a limited `quantity`, the least owned being likeliest.
    Such a reward comes less often to a player who has permits unspent."""
    count: Counts = (1, 1)
    """The least and the most."""
    weight: Positive = 1.0
    """How likely it is, against the others."""


class QuestTemplate(Schema):
    """A kind of quest, from which each that a villager offers is drawn."""

    title: Annotated[str, Field(min_length=1, max_length=40), Prose()]
    mission: Mission
    """What the player must do."""
    asks: _Lines
    """One is drawn. A name in braces is a gap: `giver`, `village`, or one of the mission's."""
    thanks: _Lines
    """What is said when it is done. One is drawn."""
    rewards: tuple[Reward, ...] = (Reward(),)
    """One is drawn, by weight."""
    weight: Annotated[float, Field(ge=0, le=10_000)] = 1.0
    """How often it comes, against the others. 0 is never."""
    first: bool = False
    """Offered only until a quest has been done, and in place of all others."""
    after: Annotated[int, Field(ge=0)] = 0
    """How many must have been done before it is offered."""
    follows: QuestId | None = None
    """It is offered only after this one has been done, and comes next when that is handed in."""
    once: bool = False
    """It is never offered again once it has been done, nor while it is open."""

    def faults(self, content: Content) -> Iterator[Fault]:
        line_so_far, earlier = list[str](), self.follows
        while earlier and earlier not in line_so_far:
            line_so_far.append(earlier)
            earlier = content.get(QuestTemplate, earlier).follows
        if earlier and content.get(QuestTemplate, earlier) == self:
            circle = ", ".join(line_so_far)
            yield Fault(("follows",), f'these follow one another in a circle: {circle}; take "follows" off the first')
        if self.follows and self.first:
            yield Fault(("first",), 'a quest that "follows" another cannot be the first')
        known = (*_COMMON_GAPS, *self.mission.gaps)
        lines: list[tuple[tuple[str | int, ...], str]] = [(("title",), self.title)]
        lines += [((key, index), line) for key in ("asks", "thanks") for index, line in enumerate(getattr(self, key))]
        for path, line in lines:
            for gap in _GAP.findall(line):
                if gap.lower() not in known:
                    yield Fault(path, f'"{self.mission.key}" has no gap {{{gap}}}; there are {", ".join(known)}')


def mission_of(world: World, quest: Quest) -> Mission:
    return world.content.get(QuestTemplate, quest.template).mission


def filled(line: str, gaps: Mapping[str, str]) -> str:
    """{Gap} begins with a capital."""

    def fill(gap: re.Match[str]) -> str:
        value = gaps[gap[1].lower()]
        return value[:1].upper() + value[1:] if gap[1][0].isupper() else value

    return _GAP.sub(fill, line)
