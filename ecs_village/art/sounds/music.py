"""Music: the chords, rhythms and instruments from which a piece is made up as it plays."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from ecs_village.art.sounds.ambience import Hours
from ecs_village.art.sounds.sound import Pitch, Sound, SoundId
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema, Seconds, Share

SCALES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
}


def _steps(rhythm: str) -> str:
    return rhythm.lower().replace(" ", "")


_Chords = Annotated[tuple[Annotated[int, Field(ge=1, le=7)], ...], Field(min_length=1, max_length=32)]


class Part(Schema):
    """One instrument, and what it plays."""

    sound: SoundId
    """Written at C4, and moved to each note from there."""
    plays: Literal["chord", "bass", "arpeggio", "melody", "beat"]
    """A beat plays its sound as written."""
    rhythms: Annotated[tuple[Annotated[str, AfterValidator(_steps)], ...], Field(min_length=1, max_length=16)] = ("x",)
    """Bars to choose from, such as `x..o x...`: x is a note, o a soft one and . a rest."""
    octave: Annotated[int, Field(ge=-3, le=3)] = 0
    """Octaves above the key, or below it if negative."""
    volume: Share = 1.0
    pan: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """From -1 for left to 1 for right."""
    effort: Annotated[float, Field(ge=0, le=3)] = 0.0
    """The effort at which it has joined in. 0.75 is a steady ride."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if content.get(Sound, self.sound).loop:
            yield Fault(("sound",), "an instrument cannot be a loop")
        for index, rhythm in enumerate(self.rhythms):
            if not 1 <= len(rhythm) <= 32 or set(rhythm) - set("xo."):
                yield Fault(("rhythms", index), "a rhythm is up to 32 of x (a note), o (a soft one) and . (a rest)")


class Music(Schema):
    """A piece that is composed as it is played."""

    tempo: Annotated[float, Field(ge=40, le=200)] = 80.0
    """Beats a minute."""
    beats: Annotated[int, Field(ge=2, le=8)] = 4
    """To a bar."""
    key: Pitch = "C4"
    """The note that its scale starts on, such as C4."""
    scale: Literal["major", "minor", "dorian", "lydian", "mixolydian"] = "major"
    """The notes that it is made of."""
    chords: Annotated[tuple[_Chords, ...], Field(min_length=1, max_length=16)]
    """Verses to choose from. Each is a list of degrees of the scale, one to a bar."""
    verses: Annotated[int, Field(ge=1, le=100)] = 6
    """How many are played before the `rest`."""
    rest: Annotated[Seconds, Field(le=3600)] = 20.0
    """The silence after it."""
    hours: Hours | None = None
    """When it may begin: from and until."""
    underground: bool = False
    """It is played in caves, and not in the open air."""
    parts: Annotated[dict[str, Part], Field(min_length=1, max_length=12)]
