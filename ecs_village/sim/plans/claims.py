"""Claims: how many of something at a thing are spoken for. Each is held by a running plan, and goes when it ends."""

from dataclasses import dataclass, field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.world import World

WHOLE = "whole"
"""The claim on a thing that only one can use, such as a tree to fell."""


@component
@dataclass(slots=True)
class Claims:
    counts: dict[str, int] = field(default_factory=dict)


def claimed(world: World, entity: Entity, key: str) -> int:
    claims = world.find(entity, Claims)
    return claims.counts.get(key, 0) if claims else 0


def change_claim(world: World, entity: Entity, key: str, by: int) -> None:
    """For the plan runner. Verbs use `Act.claim`."""
    claims = world.find(entity, Claims)
    if claims is None:
        if not world.exists(entity):
            return
        claims = world.add(entity, Claims())
    if count := claims.counts.get(key, 0) + by:
        claims.counts[key] = count
    else:
        del claims.counts[key]
