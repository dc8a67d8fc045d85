"""What lies round the listener, as far as ambience cares."""

import math
import random

import numpy as np

from ecs_village.art.sounds.ambience import EARSHOT_M, Ambience, within
from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import GOLDEN_ANGLE, clamp
from ecs_village.core.world import Entity
from ecs_village.sim.obstacles import obstacles_near
from ecs_village.sim.terrain import Terrain, surface_at
from ecs_village.sim.weather import Conditions
from ecs_village.sim.world import World

# A spiral of places to look at, nearest first, and closest together near the middle.
_DISTANCES = np.linspace(0, 1, 320) ** 1.2 * EARSHOT_M
_TURNS = np.arange(len(_DISTANCES)) * GOLDEN_ANGLE
_OFFSETS = np.stack([np.cos(_TURNS), np.sin(_TURNS)]) * _DISTANCES
_CALLS_FROM_M = 10.0, 35.0
_BESIDE_M = 12.0


def beside(world: World, area: Entity, at: Vec3, things: tuple[str, ...]) -> float:
    """1 at the nearest of these things, and 0 a few steps from it."""
    near = (each for each in obstacles_near(world, area, at[0], at[2], _BESIDE_M) if each.thing in things)
    metres = min((math.dist(each.outline.centre, at[::2]) for each in near), default=_BESIDE_M)
    return max(0.0, 1 - metres / _BESIDE_M) ** 2


class Surroundings:
    def __init__(
        self,
        terrain: Terrain,
        at: Vec3,
        hour: float,
        speed: float,
        weather: Conditions | None = None,
        *,
        underground: bool = False,
    ) -> None:
        self._underground = underground
        self._at, self._hour, self._speed, self._weather = at, hour, speed, weather or Conditions()
        cells = terrain.surface.shape[0] - 1
        places = (_OFFSETS + np.array([[at[0]], [at[2]]])) / terrain.cell_m + (cells + 1) / 2
        columns, rows = np.minimum(np.maximum(places, 0), cells).astype(np.intp)
        seen = terrain.surface[rows, columns].astype(np.uint8).tobytes()
        self._nearest = {name: first for index, name in enumerate(terrain.surfaces) if (first := seen.find(index)) >= 0}
        """The first place on the spiral with each surface."""
        self._nearest[surface_at(terrain, at[0], at[2])] = 0

    def level(self, ambience: Ambience) -> float:
        """From 0 to 1."""
        level = within(ambience.hours, self._hour) * (ambience.underground == self._underground)
        for name, (silent, full) in ambience.weather.items():
            level *= clamp((getattr(self._weather, name) - silent) / (full - silent or 1e-6), 0.0, 1.0)
        if level and ambience.near:
            place = self._source(ambience)
            nearness = 0.0 if place is None else (1 - _DISTANCES.item(place) / EARSHOT_M) ** 2
            level *= ambience.elsewhere + (1 - ambience.elsewhere) * nearness
        return level * min(self._speed / ambience.speed, 1.0) ** 2 if ambience.speed else level

    def place_for(self, ambience: Ambience, chance: random.Random) -> Vec3:
        """Where a call comes from: its surface if it is heard nowhere else, and otherwise anywhere about."""
        x, y, z = self._at
        if not ambience.elsewhere and (place := self._source(ambience)) is not None:
            dx, dz = _OFFSETS[:, place].tolist()
            return x + dx + chance.uniform(-3, 3), y, z + dz + chance.uniform(-3, 3)
        turn, distance = chance.uniform(0, math.tau), chance.uniform(*_CALLS_FROM_M)
        return x + math.cos(turn) * distance, y, z + math.sin(turn) * distance

    def _source(self, ambience: Ambience) -> int | None:
        return min((self._nearest[name] for name in ambience.near if name in self._nearest), default=None)
