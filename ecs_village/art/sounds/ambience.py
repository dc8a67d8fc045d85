"""Ambience: what is heard of a place and an hour."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.art.sounds.sound import Sound, SoundId
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Ref, Schema, Seconds, Share, TimeOfDay

EARSHOT_M = 48.0
Hours = tuple[TimeOfDay, TimeOfDay]


def within(hours: Hours | None, hour: float) -> float:
    """1 during the hours, which may span midnight, and 0 outside. It fades over the first and last half hour."""
    if hours is None or not (span := (hours[1] - hours[0]) % 24):
        return 1.0
    since = (hour - hours[0]) % 24
    return max(0.0, min(1.0, since * 2, (span - since) * 2))


class Ambience(Schema):
    """The background sound of a place, an hour or a kind of weather."""

    loop: SoundId | None = None
    """A sound that goes on and on."""
    calls: Annotated[tuple[SoundId, ...], Field(max_length=32)] = ()
    """Sounds of which one is heard now and then, from somewhere nearby."""
    every: Annotated[Seconds, Field(ge=0.5)] = 8.0
    """The usual time between calls."""
    volume: Share = 1.0
    hours: Hours | None = None
    """From and until. Leave it out for all day."""
    near: tuple[Annotated[str, Ref("surfaces")], ...] = ()
    """Surfaces that it comes from. It fades with distance from them."""
    elsewhere: Share = 0.0
    """How much is left far from those surfaces."""
    speed: Annotated[float, Field(gt=0, le=100)] | None = None
    """It rises from nothing as the player gathers this speed, in metres a second."""
    weather: dict[Literal["rain", "snow", "wind", "fog", "clouds"], tuple[Share, Share]] = Field(default_factory=dict)
    """For each, the amount at which it is silent and the amount at which it is in full. The first may be the higher."""
    underground: bool = False
    """It is heard in caves, and not in the open air."""
    by: tuple[Annotated[str, Ref("things")], ...] = ()
    """Things that it comes from. It fades within a few steps of the nearest."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if not self.loop and not self.calls:
            yield Fault((), 'ambience needs a "loop" or some "calls"')
        if self.loop and not ((sound := content.get(Sound, self.loop)).loop or sound.file):
            yield Fault(("loop",), 'this sound has no "loop" length, so it would stop and start')
        for index, call in enumerate(self.calls):
            if content.get(Sound, call).loop:
                yield Fault(("calls", index), "a call cannot be a loop")
