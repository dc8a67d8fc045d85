"""How dangerous the wilds are, and who is whose foe."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Positive, Prose, Ref, Schema
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import bodies_near, place_of
from ecs_village.sim.fighting.fighter import Fighter, rules_of
from ecs_village.sim.health import Fallen, Health
from ecs_village.sim.things import definition
from ecs_village.sim.world import Command, Reason, World, command

DifficultyId = Annotated[str, Ref("difficulties")]


class Difficulty(Schema):
    """A choice in the settings, of how dangerous the foes are."""

    name: Annotated[str, Field(min_length=1, max_length=24), Prose()]
    description: Annotated[str, Field(max_length=200), Prose()] = ""
    order: int = 100
    """Its place in the settings: lowest first."""
    default: bool = False
    """The last that says so is used until a player chooses."""
    peaceful: bool = False
    """Nobody fights."""
    damage: Positive = 1.0
    """Multiplies the damage done to players."""
    odds: dict[str, Annotated[float, Field(ge=0, le=100)]] = Field(default_factory=dict)
    """Multiplies the `chance` of each rule in a mind whose `roll` has that name."""


@component
@dataclass(slots=True)
class Danger:
    """Shared by the whole world."""

    difficulty: DifficultyId


_PLAIN = Difficulty(name="Plain")


def default_difficulty(content: Content) -> str | None:
    return next((each for each, level in reversed(list(content.all(Difficulty).items())) if level.default), None)


def difficulty_id(world: World) -> str | None:
    return next((danger.difficulty for _, danger in world.each(Danger)), None) or default_difficulty(world.content)


def difficulty_of(world: World) -> Difficulty:
    return world.content.all(Difficulty).get(difficulty_id(world) or "", _PLAIN)


@command
@dataclass(frozen=True, slots=True)
class SetDifficulty(Command):
    difficulty: str

    def check(self, world: World) -> Reason | None:
        return None if self.difficulty in world.content.all(Difficulty) else Reason("cannot")

    def apply(self, world: World) -> None:
        world.add(next((each for each, _ in world.each(Danger)), None) or world.create(), Danger(self.difficulty))


def is_opponent(world: World, fighter: Entity, other: Entity) -> bool:
    """Of another side, standing, and in the same area, whether or not there is peace."""
    return (
        world.has(other, Fighter)
        and world.has(other, Health)
        and not world.has(other, Fallen)
        and rules_of(world, other).side != rules_of(world, fighter).side
        and area_of(world, other) == area_of(world, fighter)
    )


def is_foe(world: World, fighter: Entity, other: Entity) -> bool:
    return is_opponent(world, fighter, other) and not difficulty_of(world).peaceful


def foes_near(world: World, fighter: Entity, within_m: float) -> list[Entity]:
    """Nearest first."""
    if world.count(Fighter) <= world.has(fighter, Fighter):
        return []
    near = bodies_near(world, area_of(world, fighter), *place_of(world, fighter), within_m)
    foes = [other for other, _ in near if is_foe(world, fighter, other)]
    return sorted(foes, key=lambda other: gap_between(world, fighter, other))


def gap_between(world: World, fighter: Entity, other: Entity) -> float:
    """From the fighter's middle to the other's edge, as a move's `reach` is measured."""
    return math.dist(place_of(world, fighter), place_of(world, other)) - definition(world, other).radius
