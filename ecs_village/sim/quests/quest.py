"""A quest's state, a player's record of them, and what they announce."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref
from ecs_village.sim.things import Position, ThingId
from ecs_village.sim.world import Reason, World

QuestId = Annotated[str, Ref("quests")]


@dataclass(slots=True)
class Prize:
    thing: ThingId
    count: int


@component
@dataclass(slots=True)
class Quest:
    """An entity of its own, from when it is offered until it is handed in or dropped."""

    template: QuestId
    village: Entity
    giver: Entity
    """A villager, or the village's centre once nobody is left."""
    offered_at: Tick
    prize: Prize | None = None
    title: str = ""
    ask: str = ""
    thanks: str = ""
    player: Entity = 0
    """0 while it is on offer."""
    heard: bool = False
    """An offer that has been heard can be answered from anywhere."""
    thing: ThingId | None = None
    count: int = 1
    done: int = 0
    places: list[Point] = field(default_factory=list)
    target: Entity = 0
    name: str = ""
    """Of the place or course."""
    started_at: Tick = 0
    aided: bool = False
    """Part of the race was ridden on a mount."""
    greets_from: Tick = 0
    """When its giver will next stop for a rider."""
    course: str = ""
    """A race's name before any translation, on which its way and its best time rest."""
    foes: list[Entity] = field(default_factory=list)
    """The enemies that it has put out. Some may have gone."""


@dataclass(slots=True)
class Deed:
    title: str
    giver: str
    thanks: str
    prize: Prize | None
    day: int


@dataclass(slots=True)
class Best:
    name: str
    metres: int
    ticks: Tick
    runs: int = 1


@component
@dataclass(slots=True)
class QuestLog:
    """On a player, from their first quest."""

    tracked: Entity = 0
    completed: int = 0
    deeds: list[Deed] = field(default_factory=list)
    """The latest few, oldest first."""
    bests: dict[str, Best] = field(default_factory=dict)
    """By course."""
    finished: dict[QuestId, int] = field(default_factory=dict)
    """How often each template's quest has been handed in."""


@dataclass(frozen=True, slots=True)
class QuestOffered(Event):
    quest: Entity
    entity: Entity
    """The giver."""


@dataclass(frozen=True, slots=True)
class QuestAccepted(Event):
    player: Entity
    quest: Entity
    title: str


@dataclass(frozen=True, slots=True)
class QuestAdvanced(Event):
    """All that is left is to hand it in."""

    player: Entity
    quest: Entity
    line: Reason


@dataclass(frozen=True, slots=True)
class QuestPassedOn(Event):
    player: Entity
    title: str
    heir: Entity


@dataclass(frozen=True, slots=True)
class QuestCompleted(Event):
    player: Entity
    deed: Deed
    at: Position
    next: Entity | None
    """The offer that follows."""


@dataclass(frozen=True, slots=True)
class QuestAbandoned(Event):
    player: Entity
    title: str


@dataclass(frozen=True, slots=True)
class RaceBegun(Event):
    player: Entity


@dataclass(frozen=True, slots=True)
class RaceFinished(Event):
    player: Entity
    ticks: Tick
    best: Tick | None
    """Before this run."""
    counted: bool


def log_of(world: World, player: Entity) -> QuestLog:
    return world.find(player, QuestLog) or world.add(player, QuestLog())


def quests_done(world: World, player: Entity) -> int:
    log = world.find(player, QuestLog)
    return log.completed if log else 0


def in_hand(world: World, player: Entity) -> list[tuple[Entity, Quest]]:
    """The tracked one first."""
    log = world.find(player, QuestLog)
    held = (pair for pair in world.each(Quest) if pair[1].player == player)
    return sorted(held, key=lambda pair: pair[0] != log.tracked) if log else []


def on_offer(world: World) -> list[tuple[Entity, Quest]]:
    return [pair for pair in world.each(Quest) if not pair[1].player]


def area_of_quest(world: World, quest: Quest) -> Entity:
    return world.get(quest.village, Position).area
