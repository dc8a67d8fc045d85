"""Items and goods that lie loose in the world."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.geometry import Point, forward
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import on_ground
from ecs_village.sim.collecting import CollectibleBlock
from ecs_village.sim.gear.items import Item, ItemBlock
from ecs_village.sim.gear.making import dice, holds_items, make_item
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.obstacles import free_spot, is_clear, room_at
from ecs_village.sim.things import Identity, Position, Thing, on_spawn, set_in_the_way
from ecs_village.sim.world import World

FLIGHT_TICKS = ticks(0.7)
LOOK_EVERY_TICKS = 10
"""For whether whoever shuns something has gone away."""
_CELL_M = 16.0
_ROOM_M = 0.6
_TRIES = 12


@component
@dataclass(slots=True)
class Loose:
    """Lies where its Position says. Without an item, it is `count` of the good that its Identity names."""

    item: Item | None = None
    count: int = 1
    thrown_from: Point | None = None
    lands_at: Tick = 0
    shunned_by: Entity = 0
    """A player who dropped it or had no room for it, until they have been away."""
    dropped: bool = False


@holds_items
def _lying(world: World) -> Iterator[Item]:
    return (loose.item for _, loose in world.each(Loose) if loose.item)


@on_spawn
def _lay_out(world: World, entity: Entity, thing: Thing) -> None:
    if thing.block(ItemBlock):
        set_in_the_way(world, entity, False)
        world.add(entity, Loose(make_item(world, world.get(entity, Identity).thing)))
    elif thing.block(GoodBlock) and not thing.block(CollectibleBlock):
        set_in_the_way(world, entity, False)
        world.add(entity, Loose())


def loose_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[Entity]:
    """In id order."""

    def by_cell() -> dict[tuple[Entity, float, float], list[tuple[Entity, Point]]]:
        cells = defaultdict(list)
        for entity, _ in world.each(Loose):
            at = world.get(entity, Position)
            cells[at.area, at.x // _CELL_M, at.z // _CELL_M].append((entity, (at.x, at.z)))
        return cells

    cells = world.derived(loose_near, world.revision(Loose), by_cell)
    columns, rows = (range(int((each - reach) // _CELL_M), int((each + reach) // _CELL_M) + 1) for each in (x, z))
    near = (each for column in columns for row in rows for each in cells.get((area, column, row), ()))
    return sorted(entity for entity, place in near if math.dist(place, (x, z)) <= reach)


def landing_place(world: World, source: Position, away_m: float, heading: float, room_m: float = _ROOM_M) -> Point:
    """Free ground about `away_m` from a source, as nearly towards `heading` as can be, with nothing in between."""
    start = source.x, source.z
    for share in (1.0, 1.5, 0.6):
        for step in range(_TRIES):
            dx, dz = forward(heading + (step + 1) // 2 * (-1) ** step * math.tau / _TRIES)
            place = start[0] + dx * away_m * share, start[1] + dz * away_m * share
            if room_at(world, source.area, *place, room_m + 1) >= room_m and _is_open(world, source, place):
                return place
    return free_spot(world, source.area, start, room_m) or start


def _is_open(world: World, source: Position, place: Point) -> bool:
    """The source may be solid itself, as a chest is, so the way is judged from where it first comes clear."""
    length = math.dist((source.x, source.z), place)
    for metres in (0.0, 0.6, 1.2, 1.8):
        share = min(1.0, metres / max(length, 1e-6))
        start = source.x + (place[0] - source.x) * share, source.z + (place[1] - source.z) * share
        if room_at(world, source.area, *start, 1.0) >= 0.3:
            return is_clear(world, source.area, start, place, 0.3)
    return False


def throw(world: World, source: Position, thing: str, loose: Loose, heading: float | None = None) -> Entity:
    """Sends something flying from a place to free ground near it."""
    entity = world.create(Identity(thing), loose)
    set_aside(world, entity, source, heading)
    if loose.shunned_by:
        world.wake(entity, Loose, world.tick + LOOK_EVERY_TICKS)
    return entity


def set_aside(world: World, entity: Entity, source: Position, heading: float | None = None) -> None:
    loose = world.add(entity, world.get(entity, Loose))  # so that `loose_near` looks again
    heading = dice(world).uniform(0, math.tau) if heading is None else heading
    place = landing_place(world, source, dice(world).uniform(1.7, 2.7), heading)
    loose.thrown_from, loose.lands_at = (source.x, source.z), world.tick + FLIGHT_TICKS
    world.add(entity, on_ground(world, source.area, place, heading))
