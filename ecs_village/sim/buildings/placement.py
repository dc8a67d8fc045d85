"""Whether a building may stand on a spot. The ghost and the command ask the same function."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import WIDEST_BODY_M, bodies_near, gives_way
from ecs_village.sim.buildings.catalogue import needs_village
from ecs_village.sim.buildings.enclosure import check_enclosure
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.harvest import lasting
from ecs_village.sim.obstacles import obstacles_near
from ecs_village.sim.terrain import Terrain, fields_at, heights_at
from ecs_village.sim.things import Identity, Position, Thing, definition
from ecs_village.sim.villages import VillageBlock, limits_in, nearest_village
from ecs_village.sim.world import Reason, World

RANGE_M = 46.0
"""How far from the player a building can be placed."""
_STEEPEST_GRADE = 0.3
_DEEPEST_PLINTH_M = 1.4
_FREEBOARD_M = 0.15
_BRIDGE_APPROACH_M = 3.0


def _samples(outline: Shape) -> tuple[Array, Array]:
    """Points all over a footprint, at most a metre apart."""
    across, along = np.meshgrid(
        *(np.linspace(-half, half, math.ceil(2 * half) + 1) for half in (outline.half_width, outline.half_depth))
    )
    sin, cos = math.sin(outline.heading), math.cos(outline.heading)
    return outline.x + across * cos + along * sin, outline.z - across * sin + along * cos


def floor_height(terrain: Terrain, outline: Shape) -> float:
    """Somewhat above the middle of the slope: a plinth showing looks better than a buried door."""
    heights = heights_at(terrain, *_samples(outline))
    return float(heights.min() + 0.6 * np.ptp(heights))


def check_spot(world: World, player: Entity, thing_id: str, place: Point, heading: float) -> Reason | None:
    if not math.isfinite(place[0] + place[1] + heading):
        return Reason("cannot")
    at, thing = world.get(player, Position), world.content.get(Thing, thing_id)
    if math.dist(place, (at.x, at.z)) > RANGE_M:
        return Reason("too_far")
    outline = thing.outline(place, heading)
    return (
        check_ground(world.get(at.area, Terrain), outline)
        or _check_limits(world, at.area, thing, outline)
        or _check_room(world, player, at.area, outline)
        or check_enclosure(world, player, thing, place, heading)
    )


def check_ground(terrain: Terrain, outline: Shape) -> Reason | None:
    x, z = _samples(outline)
    heights = heights_at(terrain, x, z)
    if heights.min() < terrain.water_level + _FREEBOARD_M:
        return Reason("on_water")
    span = 2 * math.hypot(outline.half_width, outline.half_depth)
    if np.ptp(heights) > min(_DEEPEST_PLINTH_M, _STEEPEST_GRADE * span):
        return Reason("too_steep")
    if fields_at(terrain, terrain.clearance, x, z).min() < 0:
        return Reason("unreachable")
    for deck in (deck.shape for deck in terrain.decks):
        if outline.overlaps(Shape(deck.x, deck.z, deck.heading, deck.half_width, deck.half_depth + _BRIDGE_APPROACH_M)):
            return Reason("blocks_bridge")
    return None


def _check_limits(world: World, area: Entity, thing: Thing, outline: Shape) -> Reason | None:
    villages = limits_in(world, area)
    if thing.block(VillageBlock):
        for village, limits in villages:
            if limits.distance(*outline.centre) < 0:
                return Reason("inside_village", {"village": village.name})
    elif needs_village(thing):
        if any(all(limits.distance(*corner) <= 0 for corner in outline.corners()) for _, limits in villages):
            return None
        nearest = nearest_village(world, area, outline.centre)
        return Reason("outside_village", {"village": nearest[0].name}) if nearest else Reason("no_village")
    return None


def _check_room(world: World, player: Entity, area: Entity, outline: Shape) -> Reason | None:
    for obstacle in lasting(world, obstacles_near(world, area, outline.x, outline.z, outline.reach)):
        if (collectible := world.find(obstacle.entity or 0, Collectible)) and collectible.owner:
            continue  # whatever put it there takes it up again
        if any(outline.overlaps(shape) for shape in (obstacle.outline, *obstacle.solids)):
            return Reason("in_the_way", {"thing": obstacle.thing})
    for body, place in bodies_near(world, area, *outline.centre, outline.reach + WIDEST_BODY_M):
        if outline.distance(*place) < definition(world, body).radius and not gives_way(world, body):
            return (
                Reason("on_you") if body == player else Reason("in_the_way", {"thing": world.get(body, Identity).thing})
            )
    return None
