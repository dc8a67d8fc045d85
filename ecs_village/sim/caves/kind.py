"""What a pack says about a kind of cave."""

from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.packs.schema import Positive, Prose, Ref, Schema, Seconds, Share
from ecs_village.sim.caves.layout import Layout, Radius, Width
from ecs_village.sim.things import ThingId
from ecs_village.sim.valley.landscape import SurfaceId

CaveId = Annotated[str, Ref("caves")]
_Few = Annotated[int, Field(ge=0, le=6)]
_Rooms = Annotated[int, Field(ge=4, le=16)]


class Pick(Schema):
    """One line of a weighted list."""

    short = "thing"

    thing: ThingId
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many are put down together."""
    weight: Positive = 1.0
    """How likely it is, against the others."""
    depth: tuple[Share, Share] = (0.0, 1.0)
    """Where it may be: 0 is the way in, and 1 the farthest place from it."""


Picks = Annotated[tuple[Pick, ...], Field(max_length=64)]


def pick(picks: tuple[Pick, ...], depth: float, luck: float) -> Pick | None:
    """`luck` is from 0 to 1."""
    fitting = [each for each in picks if min(each.depth) <= depth <= max(each.depth)]
    left = luck * sum(each.weight for each in fitting)
    for each in fitting:
        if (left := left - each.weight) <= 0:
            return each
    return None


def some(rng: np.random.Generator, ends: tuple[int, int]) -> int:
    return int(rng.integers(min(ends), max(ends) + 1))


class Ground(Schema):
    """The surfaces that a cave is made of."""

    floor: SurfaceId
    """Wherever one can walk, and none of the others lies."""
    wall: SurfaceId
    """The rock round the rooms and passages."""
    path: SurfaceId
    """Along the middle of each passage."""
    bed: SurfaceId
    """Under water."""
    patches: SurfaceId | None = None
    """Round pools, and here and there by the walls."""


class CaveRules(Schema):
    name: Annotated[str, Field(min_length=1, max_length=28), Prose()]
    """Used where its entrance is not a landmark with a name of its own."""
    ground: Ground
    exit: ThingId
    """Stands at the start. Riding into its middle from the front leads out."""
    roof_m: Annotated[float, Field(ge=6, le=30)] = 11.0
    """From the floor to the roof."""
    torch: ThingId | None = None
    """Stands along the walls."""
    torch_every_m: Annotated[float, Field(ge=8, le=100)] = 17.0
    decoration: Picks = ()
    """Scenery along the walls and pools, always clear of the paths."""
    decoration_per_hectare: Annotated[float, Field(ge=0, le=1000)] = 260.0
    """How many are tried, for each hectare of floor."""
    points: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """For clearing it."""
    refills_after: Seconds = 3 * 24 * 60.0
    """From its clearing until a new cave lies behind the same entrance."""

    layout: Layout | None = None
    """Written by hand. With it, the fields below are not used."""
    size_m: Annotated[float, Field(ge=160, le=400)] = 240.0
    """The side of the square that it fits in."""
    rooms: tuple[_Rooms, _Rooms] = (7, 8)
    """The least and the most on the main loop."""
    room_radius_m: tuple[Radius, Radius] = (12.0, 16.0)
    """The least and the most."""
    passage_width_m: Width = 9.0
    loops: tuple[_Few, _Few] = (1, 2)
    """Passages across the main loop, where they fit."""
    treasure_rooms: tuple[_Few, _Few] = (2, 3)
    """Each has a chest, at the end of a side passage."""
    pools: Share = 0.6
    """The share of rooms that have one."""
    dwellers: Picks = ()
    """One is drawn for each room but the first."""
    chests: Picks = ()
    chest_share: Share = 0.25
    """Of the rooms on the main loop, those that have a chest."""
    guardian: ThingId | None = None
    """Lives in the deepest room, which is also the largest."""
    hoard: ThingId | None = None
    """The chest in that room."""
    colonnade: Annotated[tuple[ThingId, ...], Field(max_length=16)] = ()
    """They stand in a ring in that room, except where a path, a pool or another thing is in the way."""
