"""Spots: the places on a thing where someone stands or sits to use it."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import GOLDEN_ANGLE, Point, heading_to, to_world
from ecs_village.packs.schema import Schema
from ecs_village.sim.things import Length, Offset, Position, Thing

_ELBOWS_M = 0.65
_SHOULDERS_M = 0.95


class Spot(Schema):
    """A place at a thing, where one villager stands or sits."""

    at: tuple[Offset, Offset] = (0.0, 0.0)
    """x and z in the model."""
    facing: float = 180.0
    """Degrees: 0 is the model's front, +z, and 90 is +x."""
    via: tuple[Offset, Offset] | None = None
    """For a spot within the thing's solid parts: where one steps in from, in a straight line. Left out, the door."""
    ring: Length | None = None
    """Makes it any number of places, this far from `at` and further, that face inwards."""
    indoors: bool = False
    """Whoever is here is out of sight."""
    floor: Offset | None = None
    """The height in the model of the deck or paving that one stands on here. Left out, it is the bare ground."""


Spots = Annotated[tuple[Spot, ...], Field(min_length=1, max_length=64)]
"""One for each who uses it at once."""


@dataclass(frozen=True, slots=True)
class Stand:
    """A spot in the world."""

    place: Point
    heading: float
    entry: Point | None
    indoors: bool
    floor_y: float | None = None
    """The height of the feet, where that is not the ground's."""


def spots_of(thing: Thing) -> dict[str, tuple[Spot, ...]]:
    return thing.table("spots", tuple)


def is_within(thing: Thing, local: Point) -> bool:
    return any(solid.distance(*local) < 0.5 for solid in thing.solids((0.0, 0.0), 0.0))


def stand_for(thing: Thing, at: Position, name: str, place: int) -> Stand | None:
    """Where the user with this number goes. `door` is a spot of every thing that has one."""
    origin, spots = (at.x, at.z), spots_of(thing).get(name)
    if not spots:
        door = thing.doorstep(origin, at.heading) if name == "door" else None
        return Stand(door, heading_to(door, origin), None, False) if door else None
    spot = spots[place % len(spots)]
    if spot.ring:
        # A sunflower's spiral: however many come, nobody stands on anybody.
        radius = math.sqrt(spot.ring**2 + place * _SHOULDERS_M**2 / 2.2)
        middle = to_world(origin, at.heading, spot.at)
        there = to_world(middle, at.heading + place * GOLDEN_ANGLE, (0.0, radius))
        return Stand(there, heading_to(there, middle), None, False)
    via = spot.via or (thing.door if is_within(thing, spot.at) else None)
    entry = to_world(origin, at.heading, via) if via else None
    there, floor_y = to_world(origin, at.heading, spot.at), None if spot.floor is None else at.y + spot.floor
    heading = at.heading + math.radians(spot.facing)
    if (extra := place // len(spots)) and not spot.indoors:
        # One more than it was made for squeezes in at the other's elbow, on the side that they come from.
        sides = [to_world(there, heading, (side * _ELBOWS_M, 0.0)) for side in (1, -1)]
        there = sorted(sides, key=lambda side: math.dist(side, entry or there))[(extra - 1) % 2]
    return Stand(there, heading, entry, spot.indoors, floor_y)
