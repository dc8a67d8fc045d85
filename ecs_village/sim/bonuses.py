"""Bonuses: what gear adds to a body. Gear works them out, and each feature reads its own."""

from dataclasses import dataclass, field
from typing import Literal

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.world import World

Stat = Literal[
    "damage",
    "armor",
    "health",
    "stamina",
    "reach",
    "attack_speed",
    "attack_cost",
    "block_cost",
    "stagger",
    "recovery",
    "critical",
    "leech",
    "work_pace",
    "harvest",
    "speed",
    "climbing",
    "sprint_time",
    "mount_stamina",
    "luck",
]
PLAIN_NUMBERS: frozenset[Stat] = frozenset({"damage", "armor", "health", "stamina", "reach"})
"""Points or metres. The others are shares, so 0.1 is 10 % more."""
BETTER_LOW: frozenset[Stat] = frozenset({"attack_cost", "block_cost"})

_LEAST_FACTOR = 0.2


@component
@dataclass(frozen=True, slots=True)
class Bonuses:
    amounts: dict[Stat, float] = field(default_factory=dict)


def bonus(world: World, body: Entity, stat: Stat) -> float:
    bonuses = world.find(body, Bonuses)
    return bonuses.amounts.get(stat, 0.0) if bonuses else 0.0


def factor(world: World, body: Entity, stat: Stat) -> float:
    return max(_LEAST_FACTOR, 1 + bonus(world, body, stat))
