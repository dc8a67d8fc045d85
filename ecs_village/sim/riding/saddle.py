"""What being carried does to a rider. The mounts feature decides it, and movement obeys."""

import math
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import factor
from ecs_village.sim.things import definition
from ecs_village.sim.world import Reason, World


@dataclass(frozen=True, slots=True)
class Handling:
    """Factors for what the rider could do alone."""

    speed: float = 1.0
    slope: float = 1.0
    turn: float = 1.0
    jump: float = 1.0
    pull: float = 0.0
    """Added to the steering."""


@component
@dataclass(slots=True)
class Mounted:
    """On a player in the saddle."""

    mount: Entity
    handling: Handling
    stamina: float = 1.0
    """The mount's. At 0 it throws the rider."""


def is_mounted(world: World, player: Entity) -> bool:
    return world.has(player, Mounted)


def check_on_foot(world: World, player: Entity) -> Reason | None:
    return Reason("mounted") if is_mounted(world, player) else None


def handling_of(world: World, player: Entity) -> Handling:
    """Gear counts only on foot."""
    if mounted := world.find(player, Mounted):
        return mounted.handling
    return Handling(speed=factor(world, player, "speed"), slope=1 / factor(world, player, "climbing"))


def girth_of(world: World, player: Entity) -> float:
    """The radius of the rider and any mount together."""
    mounted = world.find(player, Mounted)
    return max(definition(world, player).radius, definition(world, mounted.mount).radius if mounted else 0.0)


def full_lock(turn_deg: float, speed: float, handling: Handling) -> float:
    """Radians a second. Turns are wider at speed, though a mount must still make the bends of a trail."""
    return math.radians(turn_deg) * handling.turn / (1 + abs(speed) / max(1.0, handling.speed) ** 2 / 14)
