"""What a fighter can do, as a pack writes it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Schema, Seconds, Share
from ecs_village.sim.clips import Clip, ClipId, hits
from ecs_village.sim.things import Length, ModelId

Points = Annotated[float, Field(ge=0, le=10_000)]
Degrees = Annotated[float, Field(gt=0, le=360)]
MoveKind = Literal["attack", "break"]


class Missile(Schema):
    """What a move throws or shoots."""

    short = "model"

    model: ModelId
    """It flies along its z axis."""
    speed: Annotated[float, Field(ge=1, le=100)] = 20.0
    """Metres a second."""
    spread: Length = 1.0
    """It misses a target that has moved further than this from where it was aimed."""


class Move(Schema):
    """An attack or a break."""

    kind: MoveKind = "attack"
    """An attack takes health unless it is blocked. A break staggers, blocked or not."""
    clip: ClipId
    """The blow lands at its first hit event."""
    alternate: ClipId | None = None
    """For a rider, shown every other time. Give it the same hit event."""
    wind_up: Annotated[Seconds, Field(ge=0.1, le=10)] | None = None
    """How long until the blow. The clip is played faster or slower to fit."""
    costs: Points = 15.0
    """Stamina."""
    damage: Points = 0.0
    """The health that it takes."""
    tires: Points = 0.0
    """Stamina that it takes from the target."""
    staggers: Seconds = 1.2
    """How long a break leaves the target reeling."""
    reach: Length = 1.6
    """From the striker's middle to the target's edge, when the blow lands."""
    arc: Degrees = 120.0
    """How wide "in front" is."""
    lunge: Annotated[float, Field(ge=0, le=20)] = 0.0
    """How far a creature may spring forward just before the blow."""
    sweeps: bool = False
    """It strikes every foe within its reach and arc."""
    missile: Missile | None = None
    """Let go at the hit event, at a target within `reach`. Blocking it staggers nobody."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if not hits(content.get(Clip, self.clip)):
            yield Fault(("clip",), 'this clip has no event with "hit: true", so the blow would never land')
        if self.kind == "attack" and not self.damage:
            yield Fault((), 'an attack needs some "damage"')


class Guard(Schema):
    """How a fighter blocks."""

    short = "clip"

    clip: ClipId
    drains: Points = 12.0
    """Stamina a second."""
    each_blow: Points = 8.0
    """Stamina for each blow that it stops."""
    staggers: Seconds = 1.3
    """How long the attacker is left reeling."""
    arc: Degrees = 360.0
    """Blows from outside this get past."""


class Poise(Schema):
    """A rider's loops while they are squared up to a foe."""

    ready: ClipId
    """Standing still."""
    left: ClipId
    """Stepping to the left."""
    right: ClipId
    """Stepping to the right."""
    back: ClipId
    """Stepping back."""


class Exhaustion(Schema):
    """What happens when its stamina runs out."""

    short = "clip"

    clip: ClipId | None = None
    until: Annotated[Share, Field(gt=0)] = 0.4
    """It gets up when it has this share of its stamina back."""
    takes: Positive = 2.0
    """Multiplies the damage done to it meanwhile."""
