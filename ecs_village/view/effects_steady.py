"""Effects that go on and on: those that models carry, and those scattered over the country."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.effects import Ambient, Effect
from ecs_village.art.sounds.ambience import within
from ecs_village.core.arrays import Array
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain, half_size, heights_at
from ecs_village.sim.weather import Conditions
from ecs_village.view.effects_rows import (
    GROUND,
    NO_PARTICLES,
    SCALE,
    SOURCE,
    Templates,
    X,
    Y,
    Z,
    flowing,
    scatter,
    thinned,
)
from ecs_village.view.frame import Batch, Scene

STEP_M = 8.0
"""What is in reach is chosen again once the camera has moved this far."""
MOST_OF_ONE_EFFECT = 4_000
"""Past this many particles, the farthest sources are left out."""
_LEVELS = 10
"""The hour and the weather thin an effect out in this many steps."""
_LOOK_UP_EVERY_DAYS = 1 / 24 / 20

_Sources = dict[str, Array]
"""By effect, a row for each place that it comes from."""
_Flows = dict[str, tuple[Array, Array]]
"""By effect, its sources and the particles of those in reach."""


def weathered(effect: Effect, weather: Conditions) -> float:
    """The share of an effect that the weather leaves."""
    rain, snow = min(1.0, 2 * weather.rain), min(1.0, 2 * max(weather.snow, weather.lying_snow))
    return (
        (1 - rain * (1 - effect.in_rain)) * (1 - snow * (1 - effect.in_snow)) * (1 - weather.fog * (1 - effect.in_fog))
    )


class SteadyEffects:
    def __init__(self, assets: Assets, templates: Templates) -> None:
        self._assets, self._templates = assets, templates
        self._effects = {name: effect for name, effect in assets.content.all(Effect).items() if effect.steady}
        self._stamp: object = None
        self._strengths: dict[str, float] = {}
        self._terrain: Terrain | None = None
        self._centre = math.inf, math.inf
        self._fixed: tuple[Batch, ...] = ()
        self._by_batch: dict[Batch, _Sources] = {}
        self._stirring: list[tuple[str, bytes]] = []
        self._carried: list[_Sources] = [{}, {}, {}]
        self._flows: list[_Flows] = [{}, {}, {}]
        self._relit = False
        self._wild = self._rows = NO_PARTICLES

    def light(self, beacons: _Sources) -> None:
        was = self._carried[2]
        if was.keys() != beacons.keys() or not all(np.array_equal(was[name], beacons[name]) for name in was):
            self._carried[2], self._relit = {name: beacons[name] for name in beacons if name in self._effects}, True

    def particles(self, scene: Scene, stirring: Sequence[Batch]) -> Array:
        """The same array until something changes. `stirring` are the props that have left `scene.fixed` for a while."""
        eye = scene.camera.eye[::2]
        moved = scene.terrain is not self._terrain or math.dist(eye, self._centre) > STEP_M
        if moved:
            self._terrain, self._centre = scene.terrain, eye
        changed = self._look_up(scene) or moved
        if changed:
            self._flows = [{}, {}, {}]
            self._wild = np.concatenate([NO_PARTICLES, *self._ambient(scene)])
        if scene.fixed is not self._fixed:
            known, self._fixed = self._by_batch, scene.fixed
            self._by_batch = {batch: known.get(batch) or self._emitters(batch) for batch in self._emitting(scene.fixed)}
            if self._by_batch.keys() != known.keys():
                self._carried[0], changed = _joined(self._by_batch.values()), True
        emitting = self._emitting(stirring)
        if (stamp := [(batch.model, batch.instances.tobytes()) for batch in emitting]) != self._stirring:
            self._stirring, self._carried[1], changed = stamp, _joined(map(self._emitters, emitting)), True
        if changed or self._relit:
            self._relit = False
            self._flows = [self._flowing(*each) for each in zip(self._carried, self._flows, strict=True)]
            self._rows = np.concatenate([self._wild, *(rows for each in self._flows for _, rows in each.values())])
        return self._rows

    def _flowing(self, carried: _Sources, known: _Flows) -> _Flows:
        """Lays out again only the effects whose sources have changed."""
        return {
            name: was
            if (was := known.get(name)) and (was[0] is sources or np.array_equal(was[0], sources))
            else (sources, self._near(name, sources))
            for name, sources in carried.items()
        }

    def _look_up(self, scene: Scene) -> bool:
        """Whether the hour or the weather has changed the strength of any effect."""
        weather = scene.weather
        falling = (
            round(amount * 4 * _LEVELS) for amount in (weather.rain, weather.snow, weather.lying_snow, weather.fog)
        )
        if (stamp := (scene.days // _LOOK_UP_EVERY_DAYS, *falling)) == self._stamp:
            return False
        self._stamp, before, self._strengths = stamp, self._strengths, {}
        for name, effect in self._effects.items():
            awake = within(effect.ambient.hours, scene.days % 1 * 24) if effect.ambient else 1.0
            self._strengths[name] = round(awake * weathered(effect, weather) * _LEVELS) / _LEVELS
        return self._strengths != before

    def _near(self, name: str, sources: Array) -> Array:
        distance = np.hypot(sources[:, X] - self._centre[0], sources[:, Z] - self._centre[1])
        near = (distance < self._effects[name].reach + STEP_M).nonzero()[0]
        chosen = sources[near[np.argsort(-distance[near])]]
        template = self._templates.of(name)
        return thinned(flowing(template, chosen[-(MOST_OF_ONE_EFFECT // len(template)) :]), self._strengths[name])

    def _ambient(self, scene: Scene) -> Iterable[Array]:
        for name, effect in self._effects.items():
            if effect.ambient and self._strengths[name] and effect.ambient.underground == bool(scene.below):
                sources = _scattered(scene.terrain, effect.ambient, self._centre, effect.reach + STEP_M)
                yield self._near(name, _under(scene.scenery, effect.ambient, sources))
        pieces = self._emitting(scene.below.pieces if scene.below else ())
        for name, sources in _joined(map(self._emitters, pieces)).items():
            yield self._near(name, sources)

    def _emitting(self, batches: Sequence[Batch]) -> list[Batch]:
        return [batch for batch in batches if self._assets.mesh(batch.model).emitters]

    def _emitters(self, batch: Batch) -> _Sources:
        (x, y, z), (_, turn_sin, _, turn_cos), (wide, high, deep) = (
            batch.instances[field].T.astype(float) for field in ("position", "rotation", "scale")
        )
        heading, found = 2 * np.arctan2(turn_sin, turn_cos), []
        sin, cos, zero = np.sin(heading), np.cos(heading), np.zeros(len(x))
        for each in self._assets.mesh(batch.model).emitters:
            a, b, c = each.at[0] * wide, each.at[1] * high, each.at[2] * deep
            at = x + a * cos + c * sin, y + b, z - a * sin + c * cos
            found.append({each.effect: np.array((*at, heading + each.heading, each.scale * wide, y, zero, zero)).T})
        return _joined(found)


def _joined(many: Iterable[_Sources]) -> _Sources:
    found = defaultdict(list)
    for each in many:
        for name, sources in each.items():
            found[name].append(sources)
    return {name: np.concatenate(sources) for name, sources in found.items()}


def _under(scenery: Scenery, ambient: Ambient, sources: Array) -> Array:
    if not (ambient.under and len(sources)):
        return sources
    x, z, reach_m = sources[:, X], sources[:, Z], ambient.spacing
    suits = np.array([kind in ambient.under for kind in scenery.kinds], bool)[scenery.kind] & scenery.standing
    pieces = scenery.position[suits & (abs(scenery.position[:, 0] - x.mean()) < np.ptp(x) + reach_m)]
    pieces = pieces[abs(pieces[:, 2] - z.mean()) < np.ptp(z) + reach_m]
    kept: Array = sources[(np.hypot(x[:, None] - pieces[:, 0], z[:, None] - pieces[:, 2]) < reach_m).any(axis=1)]
    return kept


def _scattered(terrain: Terrain, ambient: Ambient, centre: tuple[float, float], reach_m: float) -> Array:
    """One source somewhere in each square of a grid that is fixed to the ground."""
    step, most = ambient.spacing, math.ceil(reach_m / ambient.spacing)
    columns, rows = np.indices((2 * most + 1,) * 2).reshape(2, -1) - most + np.floor_divide(centre, step)[:, None]
    x, z = (columns + scatter(columns, rows, 1.0)) * step, (rows + scatter(columns, rows, 2.0)) * step
    inside = np.maximum(abs(x), abs(z)) < half_size(terrain)
    x, z = x[inside], z[inside]
    if ambient.on:
        corners = np.rint((np.array((z, x)) + half_size(terrain)) / terrain.cell_m).astype(np.intp)
        suits = np.array([name in ambient.on for name in terrain.surfaces])[terrain.surface[corners[0], corners[1]]]
        x, z = x[suits], z[suits]
    sources = np.zeros((len(x), SOURCE))
    sources[:, X], sources[:, Z], sources[:, SCALE] = x, z, 1.0
    sources[:, Y] = sources[:, GROUND] = np.maximum(heights_at(terrain, x, z), terrain.water_level)
    return sources
