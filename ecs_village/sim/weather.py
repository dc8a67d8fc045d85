"""Weather: each open area drifts from one kind to the next, and the ground gets wet, white and dry again."""

import math
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Ref, Schema, Seconds, Share
from ecs_village.sim.world import System, World

WeatherId = Annotated[str, Ref("weather")]
_Spell = Annotated[Seconds, Field(ge=1)]

_SOAKS_S, _DRIES_S = 25.0, 150.0
_SETTLES_S, _MELTS_S = 70.0, 120.0
_MOST_VEER = math.radians(50)
_LIGHTNING_M = 250.0, 900.0


class Weather(Schema):
    """A kind of weather, and what may follow it."""

    name: Annotated[str, Prose()]
    sign: Literal["clear", "cloud", "fog", "rain", "storm", "snow"] = "cloud"
    """Its icon beside the clock."""
    clouds: Share = 0.3
    """How much of the sky they cover. From about 0.7 they hide the sun."""
    fog: Share = 0.0
    """How thick it is."""
    rain: Share = 0.0
    """How hard it falls."""
    snow: Share = 0.0
    """How hard it falls."""
    wind: Share = 0.2
    """How hard it blows."""
    lightning: _Spell | None = None
    """The usual time between strikes."""
    lasts: _Spell | tuple[_Spell, _Spell] = (120.0, 300.0)
    """One time, or the shortest and the longest."""
    blend: _Spell = 40.0
    """How long it takes to set in."""
    next: dict[WeatherId, Annotated[float, Field(ge=0, le=1e6)]] = Field(default_factory=dict)
    """What may follow it, and how likely each is beside the others. With none it goes on for ever."""

    @property
    def span_s(self) -> tuple[float, float]:
        return self.lasts if isinstance(self.lasts, tuple) else (self.lasts, self.lasts)

    @model_validator(mode="after")
    def _shortest_first(self) -> Self:
        if self.span_s[0] > self.span_s[1]:
            raise ValueError('"lasts" gives the shortest time first')
        return self


@dataclass(frozen=True, slots=True)
class Conditions:
    """The weather at one moment. All but the heading run from 0 to 1. The defaults are a fair day."""

    clouds: float = 0.3
    fog: float = 0.0
    rain: float = 0.0
    snow: float = 0.0
    wind: float = 0.2
    wind_heading: float = 1.2
    """The way that it blows."""
    wet: float = 0.0
    lying_snow: float = 0.0


@component
@dataclass(slots=True)
class Spell:
    """On an area under the sky: the weather that it has, or is turning to."""

    weather: WeatherId
    since: Tick
    before: Conditions
    wind_heading: float


@component
@dataclass(slots=True)
class Thunderstorm:
    """On an area while its weather has lightning. Its timer is the next strike."""


@dataclass(frozen=True, slots=True)
class WeatherChanged(Event):
    area: Entity
    weather: str


@dataclass(frozen=True, slots=True)
class LightningStruck(Event):
    """Far off and harmless, so its place is given from whoever is looking."""

    area: Entity
    heading: float
    distance_m: float


def conditions(world: World, area: Entity, between_ticks: float = 0.0) -> Conditions:
    """Worked out from when the spell began, so that no system has to visit it."""
    spell = world.find(area, Spell)
    if spell is None:
        return Conditions()
    weather, before = world.content.get(Weather, spell.weather), spell.before
    age_s = max(0.0, world.tick + between_ticks - spell.since) * TICK_S
    share = min(1.0, age_s / weather.blend)
    share *= share * (3 - 2 * share)
    falling_s = max(0.0, age_s - weather.blend / 2)

    def blended(old: float, new: float) -> float:
        return old * (1 - share) + new * share

    def ground(old: float, falling: float, builds_s: float, goes_s: float) -> float:
        return clamp(old + (falling * falling_s / builds_s if falling else -falling_s / goes_s), 0.0, 1.0)

    return Conditions(
        clouds=blended(before.clouds, weather.clouds),
        fog=blended(before.fog, weather.fog),
        rain=blended(before.rain, weather.rain),
        snow=blended(before.snow, weather.snow),
        wind=blended(before.wind, weather.wind),
        wind_heading=blended(before.wind_heading, spell.wind_heading),
        wet=ground(before.wet, weather.rain, _SOAKS_S, _DRIES_S),
        lying_snow=ground(before.lying_snow, weather.snow, _SETTLES_S, _MELTS_S),
    )


def begin_weather(world: World, area: Entity, weather_id: str, *, at_once: bool = False) -> None:
    """`at_once` is for a world that starts in it: there is no blend, and the ground is already wet or white."""
    weather, random = world.content.get(Weather, weather_id), world.random["weather"]
    before = conditions(world, area)
    heading = before.wind_heading + random.uniform(-_MOST_VEER, _MOST_VEER)
    if at_once:
        falling = float(weather.rain > 0), float(weather.snow > 0)
        before = Conditions(weather.clouds, weather.fog, weather.rain, weather.snow, weather.wind, heading, *falling)
    world.add(area, Spell(weather_id, world.tick, before, heading))
    world.wake(area, Spell, world.tick + ticks(random.uniform(*weather.span_s)))
    world.remove(area, Thunderstorm)
    if weather.lightning:
        world.add(area, Thunderstorm())
        world.wake(area, Thunderstorm, world.tick + ticks(weather.lightning / 2 if at_once else weather.blend))
    world.emit(WeatherChanged(area, weather_id))


class WeatherSystem(System):
    def process(self, world: World) -> None:
        for area, spell in world.due(Spell):
            odds = world.content.get(Weather, spell.weather).next or {spell.weather: 1.0}
            total = sum(odds.values())
            chosen = (
                world.random["weather"].choice(list(odds), p=[each / total for each in odds.values()])
                if total
                else None
            )
            begin_weather(world, area, str(chosen or spell.weather))
        for area, _ in world.due(Thunderstorm):
            random = world.random["weather"]
            world.emit(LightningStruck(area, random.uniform(0, math.tau), random.uniform(*_LIGHTNING_M)))
            if every := world.content.get(Weather, world.get(area, Spell).weather).lightning:
                world.wake(area, Thunderstorm, world.tick + ticks(every * random.uniform(0.4, 1.6)))
