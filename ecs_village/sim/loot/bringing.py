"""Bringing any definition into the world, on free ground that can be reached."""

import math
from collections.abc import Iterator, Sequence

from ecs_village.core.geometry import Point, forward, heading_to
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, on_ground
from ecs_village.sim.bodies import WIDEST_BODY_M, BodyBlock, bodies_near
from ecs_village.sim.buildings.catalogue import BuildableBlock, grant, is_limited
from ecs_village.sim.buildings.commands import raise_building
from ecs_village.sim.buildings.placement import check_ground
from ecs_village.sim.exploring import LandmarkBlock
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.loot.tables import Find, draw
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import free_spot, is_clear, room_at
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position, Thing, definition, outline_of, spawn
from ecs_village.sim.villages import VillageBlock, limits_in
from ecs_village.sim.world import World

_MOST_HEAPS = 3
"""A good comes out in this many parts, since a shower looks richer than one lump."""
_FAN = math.radians(170)
_WAYS, _RINGS, _RING_M = 12, 6, 2.0
_PASSAGE_M = 1.3
"""Left clear all round whatever is solid, so that it can never close a way."""
_MOST_ROUTES = 4


def bring_forth(world: World, finds: Sequence[Find], source: Position, finder: Position) -> None:
    """Items and goods fly from `source` towards the finder. Everything else appears near, and facing them."""
    loose: list[tuple[str, Loose]] = []
    towards, standing = heading_to((source.x, source.z), (finder.x, finder.z)), 0
    waiting = list(finds)
    for find in waiting:
        thing = world.content.get(Thing, find.thing)
        if thing.block(ItemBlock):
            loose += [(find.thing, Loose(make_item(world, find.thing, find.boost))) for _ in range(find.count)]
        elif thing.block(GoodBlock):
            heaps = min(find.count, _MOST_HEAPS)
            loose += [(find.thing, Loose(count=(find.count + heap) // heaps)) for heap in range(heaps)]
        else:
            for _ in range(find.count):
                standing += 1
                if not stand(world, find.thing, source, finder, towards + standing * 2.0):
                    waiting += in_place_of(world, find.thing)
    for index, (thing_id, each) in enumerate(loose):
        throw(world, source, thing_id, each, towards + _FAN * ((index + 0.5) / len(loose) - 0.5))


def in_place_of(world: World, building: str) -> list[Find]:
    """Where it cannot stand, the finder gets all that it takes to build one."""
    block = world.content.get(Thing, building).block(BuildableBlock)
    if is_limited(world.content, building):
        grant(world, building, 1)
    return [Find(good, count) for good, count in block.cost.items() if count] if block else []


def stand(
    world: World, thing_id: str, source: Position, finder: Position, heading: float, facing: float | None = None
) -> Entity | None:
    """None for a building that has no room."""
    thing, area, start = world.content.get(Thing, thing_id), source.area, (finder.x, finder.z)
    is_building = thing.block(BuildableBlock) is not None
    place = None if is_building and world.has(area, Underground) else _place_for(world, thing, source, start, heading)
    if place is None and is_building:
        return None
    place = place or free_spot(world, area, (source.x, source.z), thing.outline(start, 0).reach) or start
    facing = heading_to(place, start) if facing is None else facing
    if is_building:
        grant(world, thing_id, 1)  # raising it spends a permit
        return raise_building(world, area, thing_id, place, facing, {})
    return spawn(world, thing_id, on_ground(world, area, place, facing))


def has_place(world: World, thing: Thing, source: Position, finder: Position, heading: float) -> bool:
    """Whether `stand` would find free ground for it."""
    return _place_for(world, thing, source, (finder.x, finder.z), heading) is not None


def _place_for(world: World, thing: Thing, source: Position, start: Point, heading: float) -> Point | None:
    """In plain sight of the finder if it can be, and otherwise somewhere that they can get to."""
    out_of_sight = []
    for place in _free_places(world, thing, source, start, heading):
        if is_clear(world, source.area, start, place, 0.25):
            return place
        out_of_sight.append(place)
        if len(out_of_sight) == _WAYS:
            break
    return next((place for place in out_of_sight[:_MOST_ROUTES] if can_reach(world, source.area, start, place)), None)


def _free_places(world: World, thing: Thing, source: Position, start: Point, heading: float) -> Iterator[Point]:
    area, reach = source.area, thing.outline(start, 0).reach
    terrain, room = world.get(area, Terrain), reach + (0.2 if thing.block(BodyBlock) else _PASSAGE_M)
    for ring in range(_RINGS):
        for way in range(_WAYS):
            dx, dz = forward(heading + (way + 1) // 2 * (-1) ** way * math.tau / _WAYS)
            away_m = room + 1.5 + ring * _RING_M
            place = source.x + dx * away_m, source.z + dz * away_m
            if room_at(world, area, *place, room + 0.1) < room or ground_at(terrain, *place) < terrain.water_level:
                continue
            bodies = bodies_near(world, area, *place, reach + WIDEST_BODY_M + 0.3)
            if any(math.dist(place, there) < reach + definition(world, body).radius + 0.3 for body, there in bodies):
                continue
            if thing.block(BuildableBlock) and check_ground(terrain, thing.outline(place, heading_to(place, start))):
                continue
            if not (thing.block(VillageBlock) and any(each.distance(*place) < 0 for _, each in limits_in(world, area))):
                yield place


def set_out_treasure(world: World, landmark: Entity) -> None:
    """A little to one side of its front, which faces the trail."""
    block, at = definition(world, landmark).block(LandmarkBlock), world.get(landmark, Position)
    if block and block.treasure:
        outline, (dx, dz) = outline_of(world, landmark), forward(at.heading)
        depth = outline.half_depth + outline.radius + 1
        front = Position(at.area, at.x + dx * depth, at.y, at.z + dz * depth)
        for find in draw(world, block.treasure):
            for _ in range(find.count):
                stand(world, find.thing, front, front, at.heading + math.pi / 2, at.heading)
