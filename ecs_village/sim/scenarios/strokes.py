"""Strokes: a scenario's changes to the ground that its landscape and seed make."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.core.geometry import Point, length_m
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema, Share
from ecs_village.sim.scenarios.placed import Spot
from ecs_village.sim.valley.landscape import SurfaceId

Brush = Literal["raise", "lower", "smooth", "flatten", "paint"]
RADIUS_M = 2.0, 80.0
MOST_STROKES, MOST_PLACES, MOST_DABS, MOST_SURFACES = 1_000, 300, 10_000, 100
LONGEST_M = 600.0
_BROAD_M = 20.0


class Stroke(Schema):
    """One pass of a round brush. It acts once on all that it passes over, and fades towards its rim."""

    brush: Brush
    """What it does to the ground."""
    through: Annotated[tuple[Spot, ...], Field(min_length=1, max_length=MOST_PLACES)]
    """The places that its middle passes, in order. One place is a dab."""
    radius: Annotated[float, Field(ge=RADIUS_M[0], le=RADIUS_M[1])] = 12.0
    by: Annotated[float, Field(gt=0, le=100)] = 2.0
    """For `raise` and `lower`: metres, at its middle."""
    strength: Share = 1.0
    """For `smooth` and `flatten`: how much of the way the ground goes."""
    height: Annotated[float, Field(ge=-500, le=2000)] | None = None
    """For `flatten`. Left out, it is the ground's at the first place."""
    surface: SurfaceId | None = None
    """For `paint`. That of the landscape's trails makes a path, and any other covers paths."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if (self.brush == "paint") != (self.surface is not None):
            yield Fault(("brush",), '"paint" needs a "surface", and no other brush takes one')
        if (metres := length_m(self.through)) > LONGEST_M:
            yield Fault(("through",), f"this is {metres:,.0f} m long, and the limit is {LONGEST_M:g}: split it")


def dabs_in(through: Sequence[Point], radius: float) -> int:
    """A measure of the work: one for each place, and one more for each width of the brush between two."""
    dabs = len(through) + sum(int(math.dist(*pair) / (2 * radius)) for pair in pairwise(through))
    return dabs * math.ceil(radius / _BROAD_M)


def stroke_faults(strokes: tuple[Stroke, ...]) -> Iterator[Fault]:
    if (dabs := sum(dabs_in(each.through, each.radius) for each in strokes)) > MOST_DABS:
        yield Fault(("terrain",), f"these strokes come to {dabs:,} dabs, and the limit is {MOST_DABS:,}")
    if len({each.surface for each in strokes if each.surface}) > MOST_SURFACES:
        yield Fault(("terrain",), f"at most {MOST_SURFACES} different surfaces can be painted")
