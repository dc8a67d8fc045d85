"""The sound language: layers of tones, noise, plucked strings and struck things."""

import math
import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

from ecs_village.art.sounds.recordings import BadRecording, recording
from ecs_village.packs.content import Content
from ecs_village.packs.files import PackFile, Takes
from ecs_village.packs.schema import Fault, Ref, Schema, Seconds, Share

LONGEST_S = 20.0
MOST_WORK_S = 120.0
"""The lengths of all of a sound's layers and repeats, added up."""
LOWEST_HZ, HIGHEST_HZ = 16.0, 16_000.0

_NOTE = re.compile(r"([a-g])([#b]?)(\d)")
_SOURCES = ("tone", "noise", "pluck", "strike")


def hertz(pitch: str) -> float:
    """A number, or a note such as `A4` or `F#3`. NaN for anything else."""
    if note := _NOTE.fullmatch(pitch.lower()):
        semitone = "c d ef g a b".index(note[1]) + {"#": 1, "b": -1, "": 0}[note[2]] + 12 * int(note[3])
        return float(440 * 2 ** ((semitone - 57) / 12))
    try:
        return float(pitch)
    except ValueError:
        return math.nan


def _audible(pitch: str) -> str:
    if not LOWEST_HZ <= hertz(pitch) <= HIGHEST_HZ:
        raise PydanticCustomError("pitch", "expected a note such as A4 or F#3, or from 16 to 16000 hertz")
    return pitch


SoundId = Annotated[str, Ref("sounds")]
Pitch = Annotated[str, AfterValidator(_audible)]
Glide = Annotated[tuple[Pitch, ...], Field(max_length=16)]
_Time = Annotated[Seconds, Field(le=LONGEST_S)]
_Hertz = Annotated[float, Field(ge=LOWEST_HZ, le=HIGHEST_HZ)]
_Semitones = Annotated[float, Field(ge=-36, le=36)]


class Wobble(Schema):
    short = "rate"

    rate: Annotated[float, Field(gt=0, le=400)]
    """Times a second."""
    depth: Share = 0.5
    """In a tremolo, how far the volume dips. In a vibrato, 1 is two semitones each way."""
    uneven: bool = False
    """Wanders, as gusts do, in place of swinging to and fro."""


class Repeat(Schema):
    """Plays a layer several times."""

    times: Annotated[int, Field(ge=1, le=200)] | None = None
    """Leave it out for one of each of `notes`."""
    every: _Time
    """The time from one to the next."""
    notes: Annotated[tuple[_Semitones, ...], Field(min_length=1, max_length=32)] = (0.0,)
    """Semitones up or down for each in turn."""
    fade: Share = 0.0
    """How much quieter the last is than the first."""
    scatter: Share = 0.0
    """How uneven they are in time and volume."""
    detune: Annotated[float, Field(ge=0, le=24)] = 0.0
    """Semitones by which each may stray, either way."""

    @property
    def count(self) -> int:
        return self.times or len(self.notes)


class Layer(Schema):
    """One of `tone`, `noise`, `pluck` and `strike`, shaped in time."""

    tone: Glide = ()
    """A pitch, or several to glide through."""
    wave: Literal["sine", "triangle", "square", "saw"] = "sine"
    """The shape of a tone."""
    noise: Literal["white", "pink", "brown", "crackle"] | None = None
    """Which kind of noise it is."""
    band: Glide = ()
    """Narrows noise to about this pitch, or to several that it glides through."""
    width: Annotated[float, Field(ge=0.01, le=1)] = 0.4
    """Of the band, as a share of its pitch."""
    density: Annotated[float, Field(ge=1, le=20_000)] = 400.0
    """Crackles a second."""
    pluck: Pitch | None = None
    """A string."""
    strike: Pitch | None = None
    """Something that rings when it is hit."""
    material: Literal["wood", "stone", "metal", "bell", "bar", "drum"] = "wood"
    """What is struck."""
    brightness: Share = 0.5
    """How strong the overtones of a pluck or a strike are."""
    volume: Annotated[float, Field(gt=0, le=10)] = 1.0
    """Beside the other layers."""
    at: _Time = 0.0
    """When it starts."""
    attack: _Time = 0.003
    """How long it takes to swell."""
    hold: _Time = 0.0
    """How long it stays at its loudest, between `attack` and `decay`."""
    decay: _Time | None = None
    """How long it takes to die away. In a loop, leave it out for a layer that never stops."""
    lowpass: _Hertz | None = None
    """Softens what is above this pitch."""
    highpass: _Hertz | None = None
    """Thins what is below this pitch."""
    vibrato: Wobble | None = None
    """Shakes the pitch of a tone or a band."""
    tremolo: Wobble | None = None
    """Shakes the volume."""
    repeat: Repeat | None = None

    @property
    def length_s(self) -> float:
        return self.attack + self.hold + (self.decay or 0.0)

    @property
    def end_s(self) -> float:
        return self.at + self.length_s + (self.repeat.count * self.repeat.every if self.repeat else 0.0)

    def faults(self, content: Content) -> Iterator[Fault]:
        if sum(bool(getattr(self, source)) for source in _SOURCES) != 1:
            yield Fault((), 'a layer needs exactly one of "tone", "noise", "pluck" and "strike"')
            return
        for field, suits, needed in (
            ("wave", self.tone, '"tone"'),
            ("band", self.noise, '"noise"'),
            ("width", self.band, '"band"'),
            ("density", self.noise == "crackle", '"noise: crackle"'),
            ("material", self.strike, '"strike"'),
            ("brightness", self.strike or self.pluck, '"pluck" or "strike"'),
            ("vibrato", self.tone or self.band, '"tone" or "band"'),
        ):
            if getattr(self, field) != Layer.model_fields[field].default and not suits:
                yield Fault((field,), f'"{field}" does nothing without {needed}')
        if self.lowpass and self.highpass and self.highpass > self.lowpass:
            yield Fault(("highpass",), '"highpass" is above "lowpass", which leaves nothing to hear')


class Sound(Schema):
    """Something to hear: made of layers, recorded, or both."""

    short = "layers"

    layers: Annotated[tuple[Layer, ...], Field(max_length=16)] = ()
    """What it is made of, with or without a `file`."""
    file: Annotated[PackFile | None, Takes(".wav")] = None
    """A recording. It is heard in mono, from the place where the sound is made."""
    volume: Share = 0.3
    """Its loudest moment, where 1 is all that the speakers can give."""
    variants: Annotated[int, Field(ge=1, le=12)] = 1
    """How many different takes there are. The same one is never played twice running."""
    vary: Annotated[float, Field(ge=0, le=12)] = 1.0
    """Semitones by which the takes differ, either way."""
    echo: Share = 0.0
    """How much of the valley is heard after it."""
    reach: Annotated[float, Field(ge=1, le=2000)] = 50.0
    """Metres at which it can no longer be heard."""
    loop: Annotated[_Time, Field(ge=0.5)] | bool | None = None
    """Makes it this long, with an end that joins its start. With a `file`, `true` is the recording's own length."""

    @property
    def loop_s(self) -> float:
        return recording(self.file).seconds if self.file and self.loop is True else float(self.loop or 0.0)

    @property
    def length_s(self) -> float:
        return max([recording(self.file).seconds if self.file else 0.0, *(layer.end_s for layer in self.layers)])

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.file:
            try:
                recording(self.file)
            except BadRecording as error:
                yield Fault(("file",), f"{self.file.name}: {error}")
                return
        elif not self.layers:
            yield Fault((), 'a sound needs "layers" or a "file"')
        elif self.loop is True:
            yield Fault(("loop",), 'without a "file", a loop needs its length, such as 4s')
        work_s = 0.0
        for index, layer in enumerate(self.layers):
            if layer.decay is None and (layer.repeat or layer.pluck or layer.strike or not self.loop):
                yield Fault(
                    ("layers", index), 'this layer needs a "decay": how long it takes to die away, such as 0.3s'
                )
            if layer.end_s > LONGEST_S:
                yield Fault(("layers", index), f"this layer ends after {layer.end_s:g}s; the limit is {LONGEST_S:g}s")
            length_s = self.loop_s if layer.decay is None else layer.length_s
            work_s += length_s * (layer.repeat.count if layer.repeat else 1)
        if work_s > MOST_WORK_S:
            yield Fault(("layers",), f"the layers and repeats add up to {work_s:g}s; the limit is {MOST_WORK_S:g}s")
