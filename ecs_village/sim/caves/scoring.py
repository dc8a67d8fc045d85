"""Points for foes and chests."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.caves.cave import cave_round
from ecs_village.sim.things import Block, Position
from ecs_village.sim.world import World


class PointsBlock(Block):
    """What beating it or opening it scores."""

    key, short = "points", "worth"

    worth: Annotated[int, Field(ge=0, le=1_000_000)]


@component
@dataclass(slots=True)
class Points:
    """On a player, from their first."""

    total: int = 0


@dataclass(frozen=True, slots=True)
class Scored(Event):
    player: Entity
    points: int
    at: Position


@dataclass(frozen=True, slots=True)
class CaveCleared(Event):
    player: Entity
    area: Entity
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    cave: str | None = None
    """The name of the one that the player is in."""
    foes: int = 0
    of_foes: int = 0
    chests: int = 0
    of_chests: int = 0
    cleared: bool = False


def score_of(world: World, player: Entity) -> Score:
    points, cave = world.find(player, Points) or Points(), cave_round(world, player)
    return Score(points.total, cave.name if cave else None)
