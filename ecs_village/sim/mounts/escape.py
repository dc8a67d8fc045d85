"""Which way a fleeing mount runs: the most open of a fan of lines that leads away."""

import math

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, heading_to
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import bodies_near, place_of
from ecs_village.sim.obstacles import solids_near
from ecs_village.sim.terrain import Terrain, fields_at
from ecs_village.sim.things import Position, definition
from ecs_village.sim.world import World

_TURNS = np.radians(np.arange(-180.0, 180.0, 10.0))
_STEP_M = 0.5
_ALONG = np.arange(0.0, 11.0, _STEP_M)
_BEYOND = np.array((14.0, 19.0, 25.0, 32.0))
"""Only shores and cliffs are looked for this far ahead, so that it turns along them in good time."""
_SPARE_M = 0.25
"""Room that it would rather have, which is also what a chaser on its heels needs."""
_AWAY, _STRAIGHT_ON, _OPEN, _OPEN_BEYOND, _ROOMY = 1.0, 0.7, 3.0, 1.2, 0.4


def _distances(shapes: list[Shape], x: Array, z: Array) -> Array:
    """From each place to the nearest of the shapes."""
    if not shapes:
        return np.full(x.shape, math.inf)
    rows = [(s.x, s.z, math.sin(s.heading), math.cos(s.heading), s.half_width, s.half_depth, s.radius) for s in shapes]
    at_x, at_z, sin, cos, width, depth, radius = np.array(rows).T[..., None, None]
    dx, dz = x - at_x, z - at_z
    across, along = np.maximum(abs(dx * cos - dz * sin) - width, 0), np.maximum(abs(dx * sin + dz * cos) - depth, 0)
    nearest: Array = (np.sqrt(across * across + along * along) - radius).min(axis=0)
    return nearest


def _footing(terrain: Terrain, here: Point, x: Array, z: Array) -> Array:
    decks = [deck.shape for deck in terrain.decks if deck.shape.distance(*here) < _BEYOND[-1]]
    clearance = fields_at(terrain, terrain.clearance, x, z)
    return np.where(_distances(decks, x, z) <= 0, np.maximum(clearance, 1.0), clearance) if decks else clearance


def _unbroken(fits: Array) -> Array:
    """For each line, how many of its places fit before the first that does not."""
    count: Array = np.logical_and.accumulate(fits, axis=1).sum(axis=1)
    return count


def way_out(world: World, mount: Entity, threat: Point) -> tuple[float, float]:
    """A heading, and how many metres are clear along it. With nothing in the way, it comes round to directly away."""
    at, here, radius = world.get(mount, Position), place_of(world, mount), definition(world, mount).radius
    terrain, headings = world.get(at.area, Terrain), heading_to(threat, here) + _TURNS
    dx, dz, reach = np.sin(headings)[:, None], np.cos(headings)[:, None], _ALONG.item(-1) + radius
    x, z = here[0] + dx * _ALONG, here[1] + dz * _ALONG
    room = np.minimum(_footing(terrain, here, x, z), _distances(solids_near(world, at.area, *here, reach), x, z))
    others = [
        Shape(*place, radius=definition(world, body).radius)
        for body, place in bodies_near(world, at.area, *here, reach)
        if body != mount
    ]
    apart = _distances(others, x, z)
    # One that is already too close to something may go any way that takes it no closer.
    fits = (room >= min(radius, room.item(0) - 1e-6)) & (apart >= min(radius + _SPARE_M, apart.item(0) - 1e-6))
    clear = _unbroken(fits[:, 1:])
    roomy = _unbroken((fits & (room >= radius + _SPARE_M))[:, 2:]) / len(_ALONG)
    beyond = _unbroken(_footing(terrain, here, here[0] + dx * _BEYOND, here[1] + dz * _BEYOND) > radius) / len(_BEYOND)
    aside, swerve = abs(_TURNS), abs((headings - at.heading + math.pi) % math.tau - math.pi)
    scores = (_OPEN + _OPEN_BEYOND * beyond) * np.sqrt(clear / len(_ALONG)) + _ROOMY * roomy
    best = int((scores - _AWAY * aside * (1 + aside / 4) / 2 - _STRAIGHT_ON * swerve * swerve / 2).argmax())
    return headings.item(best), clear.item(best) * _STEP_M
