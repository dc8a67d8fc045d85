"""What only the picture knows of the weather: how far the wind has blown, and the last stroke of lightning."""

from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, clamp, forward
from ecs_village.core.world import Entity
from ecs_village.sim.weather import Conditions, LightningStruck

STRIKE_S = 1.3
_CALM_MPS, _GALE_MPS = 0.8, 13.0
_PULSES = ((0.0, 1.0), (0.42, 0.6))
"""When each begins, and how bright it is. Two slow ones, since quick flashes can bring on seizures."""
_RISES_S, _FADES_S = 0.07, 0.85


@dataclass(frozen=True, slots=True)
class Lightning:
    heading: float
    distance_m: float
    flash: float
    """0 to 1."""


class Gusts:
    """Clouds, rain and sway follow the distance that the air has gone, so a change of wind never makes them jump."""

    def __init__(self) -> None:
        self.travel_m: Point = (0.0, 0.0)

    def blow(self, weather: Conditions, dt: float) -> Point:
        x, z = forward(weather.wind_heading)
        metres = (_CALM_MPS + (_GALE_MPS - _CALM_MPS) * weather.wind) * dt
        self.travel_m = self.travel_m[0] + x * metres, self.travel_m[1] + z * metres
        return self.travel_m


class Flashes:
    def __init__(self) -> None:
        self._strike: LightningStruck | None = None
        self._age_s = 0.0

    def notice(self, events: Sequence[Event], area: Entity) -> None:
        """A strike that comes while another still shows is not drawn, so that no pack can make the sky strobe."""
        for event in events:
            if isinstance(event, LightningStruck) and event.area == area and self._strike is None:
                self._strike, self._age_s = event, 0.0

    def show(self, dt: float) -> Lightning | None:
        self._age_s += dt
        if self._strike is None or self._age_s > STRIKE_S:
            self._strike = None
            return None
        flash = max(peak * _pulse(self._age_s - start_s) for start_s, peak in _PULSES)
        return Lightning(self._strike.heading, self._strike.distance_m, flash)


def _pulse(age_s: float) -> float:
    return clamp(age_s / _RISES_S, 0.0, 1.0) * max(0.0, 1 - age_s / _FADES_S) ** 2
