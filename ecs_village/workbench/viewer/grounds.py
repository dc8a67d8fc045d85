"""The level field that things are shown on."""

import numpy as np

from ecs_village.core.easing import smooth
from ecs_village.packs.content import Content
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Surface, Terrain

_CELLS, _CELL_M = 128, 4.0
_LEVEL_M, _HILLS_M = 120.0, 16.0
"""It is level this far out, and then rises to hide its edge."""


def usual_ground(content: Content) -> str:
    """The one with the most growing on it."""
    surfaces = content.all(Surface)
    return max(surfaces, key=lambda name: max(surfaces[name].cover.values(), default=0.0))


def field_of(surface: str) -> Terrain:
    x, z = np.meshgrid(*[(np.arange(_CELLS + 1) - _CELLS / 2) * _CELL_M] * 2)
    rise = np.clip(np.hypot(x, z) / _LEVEL_M - 1, 0, 1)
    swell = 1 + 0.35 * np.sin(5 * np.arctan2(x, z)) + 0.2 * np.sin(11 * np.arctan2(x, z) + 1)
    heights = (_HILLS_M * swell * smooth(rise)).astype(np.float32)
    far = np.full(heights.shape, 127, np.int8)
    return Terrain(_CELL_M, -50.0, heights, np.zeros(heights.shape, np.uint8), (surface,), -far, surface, far)


def no_scenery() -> Scenery:
    none = np.zeros(0, np.float32)
    return Scenery((), np.zeros(0, np.uint16), np.zeros((0, 3), np.float32), none, none, np.zeros(0, bool))
