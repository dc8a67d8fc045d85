"""A cave's layout: plain data that says where everything is. Places are x and z, in metres from the middle."""

from typing import Annotated

from pydantic import Field

from ecs_village.packs.schema import Schema
from ecs_village.sim.loot.tables import LootId
from ecs_village.sim.loot.treasure import MOST_SPOTS, Amount
from ecs_village.sim.things import ThingId

HALF_M = 200
ROOM_M, POOL_M, PASSAGE_M, WATER_M = (9, 40), (3, 30), (6, 20), (-2, 0.3)
"""The least and the most: radii, a width and a level."""
MOST_OF_EACH, MOST_PLACES, MOST_THINGS = 60, 200, 400

_Metres = Annotated[float, Field(ge=-HALF_M, le=HALF_M)]
Place = tuple[_Metres, _Metres]
Width = Annotated[float, Field(ge=PASSAGE_M[0], le=PASSAGE_M[1])]
Radius = Annotated[float, Field(ge=ROOM_M[0], le=ROOM_M[1])]


class Room(Schema):
    """A round hall."""

    at: Place
    """Its middle: x and z."""
    radius: Radius = 13.0
    """All of this circle is open. The walls stand up to 6 m further out."""


class Passage(Schema):
    """A tunnel along a line of places."""

    short = "through"

    through: Annotated[tuple[Place, ...], Field(min_length=2, max_length=MOST_PLACES)]
    """It curves smoothly through these, and is a loop if the last is the first. An end on an earlier passage forks
    both ways into it. An end in the middle of a room goes round the room and comes back."""
    width: Width = 9.0


class Pool(Schema):
    """It hollows out its own place in the wall, and is never dug under a passage's path."""

    at: Place
    """Its middle: x and z."""
    radius: Annotated[float, Field(ge=POOL_M[0], le=POOL_M[1])] = 6.0


class Furnishing(Schema):
    """A thing that stands in the cave."""

    thing: ThingId
    at: Place
    """x and z."""
    facing: float | None = None
    """Degrees from +z towards +x. Left out, it faces the nearest path."""
    amount: Amount = 1
    """For a good: how much of it lies there."""


class CaveTreasure(Schema):
    """A spot that has whatever a loot table draws, each time that the cave fills."""

    table: LootId
    """The first thing that it draws is on the spot, and the rest stand round it."""
    at: Place
    """x and z."""
    facing: float | None = None
    """Degrees from +z towards +x. Left out, it faces the nearest path."""


class Layout(Schema):
    """A cave drawn by hand. Places are x and z, in metres."""

    start: Place
    """Where the way out stands: at one end of a passage."""
    passages: Annotated[tuple[Passage, ...], Field(min_length=1, max_length=MOST_OF_EACH)]
    rooms: Annotated[tuple[Room, ...], Field(max_length=MOST_OF_EACH)] = ()
    pools: Annotated[tuple[Pool, ...], Field(max_length=MOST_OF_EACH)] = ()
    things: Annotated[tuple[Furnishing, ...], Field(max_length=MOST_THINGS)] = ()
    """Foes, chests or anything else. Torches and decoration are added by the cave's own rules."""
    treasure: Annotated[tuple[CaveTreasure, ...], Field(max_length=MOST_SPOTS)] = ()
    """Spots that a loot table fills."""
    seed: Annotated[int, Field(ge=0)] | None = None
    """Fixes the bays in its walls, its torches and its decoration. Left out, they differ each time."""
    water_level: Annotated[float, Field(ge=WATER_M[0], le=WATER_M[1])] = 0.0
    """The floor lies between 0.5 and 1.9, and pools go down to -2.5."""
