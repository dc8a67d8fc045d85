"""A cave's state, and its entrance's."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.caves.kind import CaveId
from ecs_village.sim.things import Block, Position
from ecs_village.sim.world import World


class EntranceBlock(Block):
    """Riding into the thing's middle from the front leads into a cave."""

    key, short = "entrance", "cave"

    cave: CaveId

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Entrance(new_seed(world)))


@component
@dataclass(slots=True)
class Entrance:
    """Its timer does away with a cleared cave."""

    seed: int
    area: Entity = 0
    """0 until somebody goes in."""


@component
@dataclass(slots=True)
class Cave:
    """On its area."""

    kind: CaveId
    name: str
    entrance: Entity
    foes: int = 0
    chests: int = 0
    """How many of each are done with."""
    stirs_until: Tick = 0
    """What was last opened may yet let something out."""
    cleared_at: Tick | None = None


def new_seed(world: World) -> int:
    return int(world.random["caves"].integers(1 << 31))


def kind_of(world: World, cave: Cave) -> CaveKind:
    return world.content.get(CaveKind, cave.kind)


def cave_round(world: World, entity: Entity) -> Cave | None:
    return world.find(world.get(entity, Position).area, Cave)


def cave_problems(world: World) -> Iterator[str]:
    waiting = {entity for entity, _ in world.timers[Entrance].pending()}
    for area, cave in world.each(Cave):
        if (entrance := world.find(cave.entrance, Entrance)) and entrance.area != area:
            yield f"{cave.name} (entity {area}) is not the cave behind its entrance"
        elif entrance and cave.cleared_at is not None and cave.entrance not in waiting:
            yield f"{cave.name} (entity {area}) will never fill again"
    for entity, at in world.each(Position):
        if not world.exists(at.area):
            yield f"entity {entity} is in an area that is gone"


def mend_caves(world: World) -> None:
    """One that has been away is behind its entrance again."""
    for area, cave in world.each(Cave):
        if entrance := world.find(cave.entrance, Entrance):
            entrance.area = area
            if cave.cleared_at is not None and world.timers[Entrance].set_for(cave.entrance) is None:
                world.wake(cave.entrance, Entrance, world.tick + 1)
