"""Making room: for what wakes where something has been built, and for bodies that walls have grown round."""

import math
from collections.abc import Iterator

from ecs_village.core.geometry import Point, Shape
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, Walk, place_of, stand_at
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.buildings.placement import check_ground, floor_height
from ecs_village.sim.navigation.crossings import Obstructed
from ecs_village.sim.navigation.travel import DetourSystem
from ecs_village.sim.obstacles import free_spot, obstacles_near, room_at
from ecs_village.sim.outliving.dormant import Fitting
from ecs_village.sim.outliving.interrupting import break_off
from ecs_village.sim.posing import Inside, Pose
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.scenery import StandsIn, clear_undergrowth
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Appeared, Fixed, Position, definition, outline_of
from ecs_village.sim.world import World

_FURTHEST_M, _STEP_M = 80, 2
_GAP_M = 2.0
"""Left round one that is moved, so that it shuts nothing in."""


def _is_built_on(world: World, entity: Entity) -> bool:
    outline = outline_of(world, entity)
    near = obstacles_near(world, world.get(entity, Position).area, *outline.centre, outline.reach)
    newer = (each for each in near if each.entity and each.entity > entity and world.has(each.entity, Building))
    return any(outline.overlaps(each.outline) for each in newer)


def _rings(middle: Point) -> Iterator[Point]:
    for metres in range(_STEP_M, _FURTHEST_M, _STEP_M):
        count = round(math.tau * metres / _STEP_M)
        for turn in (math.tau * step / count for step in range(count)):
            yield middle[0] + metres * math.sin(turn), middle[1] + metres * math.cos(turn)


def _move_aside(world: World, entity: Entity) -> None:
    """With nowhere to go it stays where it was, for the player to sort out."""
    at, thing = world.get(entity, Position), definition(world, entity)
    terrain = world.get(at.area, Terrain)
    world.remove(entity, Fixed)
    for place in _rings((at.x, at.z)):
        outline = thing.outline(place, at.heading, at.scale)
        half_width, half_depth = (half + outline.radius + _GAP_M for half in (outline.half_width, outline.half_depth))
        plot = Shape(*place, at.heading, half_width, half_depth)
        near = obstacles_near(world, at.area, *place, plot.reach)
        if not any(plot.overlaps(each.outline) for each in near) and not check_ground(terrain, plot):
            at.x, at.y, at.z = place[0], floor_height(terrain, outline), place[1]
            clear_undergrowth(world, at.area, outline)
            break
    world.add(entity, Fixed())


def make_room_for_the_woken(fitting: Fitting) -> None:
    """The newer building keeps the spot."""
    world = fitting.world
    for entity in sorted(fitting.woken, reverse=True):
        if world.has(entity, Fixed) and _is_built_on(world, entity):
            if world.has(entity, StandsIn):  # cleared, like the rest of its kind that stood there
                world.delete(entity)
                fitting.altered.discard(entity)
            else:
                _move_aside(world, entity)


def clear_the_way(fitting: Fitting) -> None:
    world = fitting.world
    for body, inside in world.each(Inside):
        if inside.thing in fitting.altered or inside.thing in fitting.asleep:
            break_off(world, body)
            world.remove(body, Inside)
            world.remove(body, Pose)
            stand_at(world, body, inside.way_out, world.get(body, Position).heading)
    for walker, _ in world.each(Walk):
        if walker in fitting.altered or world.get(walker, Position).area in fitting.replanted:
            break_off(world, walker)
    world.events = [Appeared(entity) for entity in sorted(fitting.altered) if world.has(entity, Fixed)]
    DetourSystem().process(world)
    for blocked in world.happened(Obstructed):
        break_off(world, blocked.walker)
    for body, _ in world.each(Body):
        _step_clear(world, body)


def _step_clear(world: World, body: Entity) -> None:
    at, radius, place = world.get(body, Position), definition(world, body).radius, place_of(world, body)
    if world.has(body, Inside) or room_at(world, at.area, *place, radius) >= radius / 2:
        return
    together = next(({rider, it.mount} for rider, it in world.each(Mounted) if body in (rider, it.mount)), {body})
    if free := free_spot(world, at.area, place, max(definition(world, each).radius for each in together) + 0.05):
        for each in sorted(together):
            break_off(world, each)
            stand_at(world, each, free, at.heading)
