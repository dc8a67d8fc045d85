"""Effects: smoke, sparks, dust and the like, as layers of particles."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ecs_village.art.sounds.ambience import Hours
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Color, Fault, Ref, Schema, Seconds, Share

MAX_PARTICLES = 400
"""In one effect at one time."""
MAX_AMBIENT_PARTICLES = 3_000
KEYS = 4
"""The most values that something may pass through in a particle's life."""

EffectId = Annotated[str, Ref("effects")]
Look = Literal["puff", "mist", "chip", "leaf", "spark", "dot", "star", "flame", "ring", "butterfly", "heart", "note"]
_Surfaces = tuple[Annotated[str, Ref("surfaces")], ...]
_Amount = Annotated[float, Field(ge=0, le=50)]
_Signed = Annotated[float, Field(ge=-50, le=50)]
_Size = Annotated[float, Field(ge=0, le=10)]
_Life = Annotated[Seconds, Field(ge=0.05, le=30)]


def span(value: float | tuple[float, float]) -> tuple[float, float]:
    return value if isinstance(value, tuple) else (value, value)


class Layer(Schema):
    shape: Look = "puff"
    """What each particle looks like."""
    count: Annotated[int, Field(ge=1, le=MAX_PARTICLES)] | None = None
    """How many appear in a burst."""
    rate: Annotated[float, Field(ge=0.01, le=1000)] | None = None
    """How many appear each second, for ever."""
    delay: Annotated[Seconds, Field(le=30)] = 0.0
    """How long a burst waits."""
    over: Annotated[Seconds, Field(le=30)] = 0.0
    """How long a burst takes to let them all go."""
    life: _Life | tuple[_Life, _Life] = 1.0
    """One time, or the shortest and the longest."""

    at: tuple[_Signed, _Signed, _Signed] = (0.0, 0.0, 0.0)
    """From the source, whose front faces +z."""
    within: _Amount | tuple[_Amount, _Amount, _Amount] = 0.0
    """How far either way from there each may start."""
    outline: bool = False
    """They start round the edge of the thing that an event is about, and `count` is for each 10 m of that edge."""
    direction: tuple[_Signed, _Signed, _Signed] = (0.0, 1.0, 0.0)
    """The way that they set off: x, y and z."""
    spread: Annotated[float, Field(ge=0, le=180)] = 20.0
    """The most degrees that one may stray from `direction`."""
    speed: _Amount | tuple[_Amount, _Amount] = 0.0
    """Metres a second: one speed, or the least and the most."""
    outward: _Signed = 0.0
    """A further speed, level and away from the middle."""
    gravity: _Signed = 0.0
    """Metres a second, each second. A stone's is 10, and what is negative rises."""
    drag: _Amount = 0.0
    """How quickly the air slows it: at 1, it loses about two thirds of its speed in a second."""
    wind: Annotated[float, Field(ge=0, le=4)] = 0.0
    """At 1 it goes along with the wind."""
    wander: _Amount = 0.0
    """Metres that it strays from its path, to and fro."""
    spin: _Amount = 0.0
    """The most turns a second. For a butterfly, wing beats."""
    lands: bool = False
    """It comes to rest on the ground."""

    size: _Size | Annotated[tuple[_Size, ...], Field(min_length=1, max_length=KEYS)] = 0.2
    """Metres across. Several are passed through in its life."""
    vary: Share = 0.25
    """The share by which sizes differ."""
    color: Color | Annotated[tuple[Color, ...], Field(min_length=1, max_length=KEYS)] = "#ffffff"
    """Several are passed through in its life."""
    pick: Annotated[tuple[Color, ...], Field(max_length=16)] = ()
    """In place of `color`: each particle keeps one of these."""
    opacity: Share | Annotated[tuple[Share, ...], Field(min_length=1, max_length=KEYS)] = 1.0
    """Several are passed through in its life."""
    glow: Annotated[float, Field(ge=0, le=10)] = 0.0
    """Above 0 it shines by its own light, and from about 1 it blooms."""
    blink: _Amount = 0.0
    """How many times a second it fades and returns."""
    clears: Annotated[float, Field(ge=0, le=300)] = 0.0
    """It fades as the camera comes within this many metres, and is gone at a fifth of them."""

    @property
    def particles(self) -> int:
        """The most that are alive at once."""
        return self.count or math.ceil((self.rate or 0) * span(self.life)[1])

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.count is None) == (self.rate is None):
            raise ValueError('a layer needs either "count", for a burst, or "rate", for a steady flow')
        if self.rate and (self.delay or self.over or self.outline):
            raise ValueError('"delay", "over" and "outline" are only for a layer with a "count"')
        for name, (least, most) in (("life", span(self.life)), ("speed", span(self.speed))):
            if least > most:
                raise ValueError(f'"{name}" gives the smaller value first')
        if math.hypot(*self.direction) < 1e-6:
            raise ValueError('"direction" cannot be [0, 0, 0]')
        return self


class Footfall(Schema):
    ground: Literal["land", "water", "snow"] = "land"
    """`water` is wading, and `snow` is where the weather has left some."""
    on: _Surfaces = ()
    """Leave it out for every surface."""
    speed: _Amount = 0.0
    """The least metres a second."""


class Ambient(Schema):
    on: _Surfaces = ()
    """Leave it out for every surface."""
    under: tuple[Annotated[str, Ref("things")], ...] = ()
    """Only within `spacing` of one of these kinds of scenery. Leave it out for anywhere."""
    spacing: Annotated[float, Field(ge=2, le=200)] = 8.0
    """Metres between one source and the next."""
    hours: Hours | None = None
    """From and until. Leave it out for all day."""
    underground: bool = False
    """It is seen in caves, and not in the open air."""


class Effect(Schema):
    """Particles: a burst, or a steady stream."""

    layers: Annotated[tuple[Layer, ...], Field(min_length=1, max_length=8)]
    """Later ones are drawn over earlier ones."""
    reach: Annotated[float, Field(ge=5, le=300)] = 60.0
    """Metres from which it can be seen."""
    in_rain: Share = 1.0
    """How much of it is left in heavy rain."""
    in_snow: Share = 1.0
    """How much of it is left while snow falls or lies."""
    in_fog: Share = 1.0
    """How much of it is left in thick fog."""
    in_water: EffectId | None = None
    """Another burst, which takes its place where the ground is under water."""
    footfall: Footfall | None = None
    """Starts this burst under feet. Of those that fit, the last one defined is used."""
    ambient: Ambient | None = None
    """Scatters this steady effect over the country round the camera."""
    beacon: Literal["ready", "waiting"] | None = None
    """Puts this steady effect on every collectible that is ready, or whose turn has not come."""

    @property
    def steady(self) -> bool:
        return self.layers[0].rate is not None

    def faults(self, content: Content) -> Iterator[Fault]:
        for index, layer in enumerate(self.layers):
            if (layer.rate is not None) != self.steady:
                yield Fault(("layers", index), 'either every layer has a "count", or every layer has a "rate"')
        particles = sum(layer.particles for layer in self.layers)
        if particles > MAX_PARTICLES:
            yield Fault(("layers",), f"this has {particles:,} particles alive at once; the limit is {MAX_PARTICLES}")
        if self.footfall and self.steady:
            yield Fault(("footfall",), 'a footfall needs a burst: give the layers a "count"')
        if self.ambient and not self.steady:
            yield Fault(("ambient",), 'an ambient effect must be steady: give the layers a "rate"')
        if self.ambient and particles * math.pi * (self.reach / self.ambient.spacing) ** 2 > MAX_AMBIENT_PARTICLES:
            advice = 'widen "spacing" or shorten "reach"'
            yield Fault(("ambient",), f"this puts more than {MAX_AMBIENT_PARTICLES:,} particles in reach: {advice}")
        yield from burst_faults(content, ("in_water",), self.in_water)


def burst_faults(content: Content, path: tuple[str, ...], effect_id: str | None) -> Iterator[Fault]:
    if effect_id and (effect := content.all(Effect).get(effect_id)) and effect.steady:
        yield Fault(path, f'"{effect_id}" has a "rate" and would never end; a burst with a "count" is needed here')
