"""Points for foes and chests, and clearing a cave of both."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Cave, Entrance, cave_round, kind_of
from ecs_village.sim.chests.chest import Chest, ChestBlock, ChestOpened, is_shut
from ecs_village.sim.chests.conditions import Hours, Night
from ecs_village.sim.enemies.enemy import Enemy, EnemyDefeated
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.things import Block, Position, Thing, block_of, definition
from ecs_village.sim.world import System, World

_LOOK_EVERY, _STIRS = ticks(0.5), ticks(3)
_ALONGSIDE_M = 40.0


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


def is_bonus(world: World, chest: Entity) -> bool:
    """One that opens only at some times of day scores, but is not needed: nobody should have to wait for night."""
    return any(isinstance(each, Night | Hours) for each in block_of(world, chest, ChestBlock).opens)


def foes_in(world: World, area: Entity) -> list[Entity]:
    return [each for each, _ in world.each(Enemy) if area_of(world, each) == area]


def chests_in(world: World, area: Entity, *, bonus: bool = False) -> list[Entity]:
    """Those that are still shut."""
    shut = (each for each, _ in world.each(Chest) if is_shut(world, each) and area_of(world, each) == area)
    return [each for each in shut if is_bonus(world, each) == bonus]


def score_of(world: World, player: Entity) -> Score:
    points, area = (world.find(player, Points) or Points()).total, area_of(world, player)
    if not (cave := world.find(area, Cave)):
        return Score(points)
    foes, chests = cave.foes + len(foes_in(world, area)), cave.chests + len(chests_in(world, area))
    return Score(points, cave.name, cave.foes, foes, cave.chests, chests, cave.cleared_at is not None)


def _add_points(world: World, player: Entity, points: int) -> None:
    (world.find(player, Points) or world.add(player, Points())).total += points


def _score(world: World, player: Entity, thing: Thing, at: Position) -> None:
    if (block := thing.block(PointsBlock)) and block.worth:
        _add_points(world, player, block.worth)
        world.emit(Scored(player, block.worth, replace(at)))


def _victors(world: World, defeat: EnemyDefeated) -> list[Entity]:
    """What a companion beats goes to whoever is fighting alongside."""
    if world.has(defeat.by, Rider):
        return [defeat.by]
    about = (each for each in players(world) if area_of(world, each) == defeat.at.area)
    return [each for each in about if math.dist(place_of(world, each), (defeat.at.x, defeat.at.z)) <= _ALONGSIDE_M]


def _clear(world: World, area: Entity, cave: Cave, inside: list[Entity]) -> None:
    kind, cave.cleared_at = kind_of(world, cave), world.tick
    if world.has(cave.entrance, Entrance):
        world.wake(cave.entrance, Entrance, world.tick + ticks(kind.refills_after))
    for player in inside:
        _add_points(world, player, kind.points)
        world.emit(CaveCleared(player, area, cave.name, kind.points))


class ScoreSystem(System):
    def process(self, world: World) -> None:
        for event in list(world.events):
            if isinstance(event, EnemyDefeated):
                for player in _victors(world, event):
                    _score(world, player, world.content.get(Thing, event.thing), event.at)
                if cave := world.find(event.at.area, Cave):
                    cave.foes += 1
            elif isinstance(event, ChestOpened):
                _score(world, event.player, definition(world, event.entity), world.get(event.entity, Position))
                if cave := cave_round(world, event.entity):
                    cave.chests += not is_bonus(world, event.entity)
                    cave.stirs_until = world.tick + _STIRS
        for area, cave in world.each(Cave) if world.tick % _LOOK_EVERY == 0 else ():
            inside = [player for player in players(world) if area_of(world, player) == area]
            due = inside and cave.cleared_at is None and world.tick >= cave.stirs_until
            if due and not (foes_in(world, area) or chests_in(world, area)):
                _clear(world, area, cave, inside)
