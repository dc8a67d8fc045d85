"""Effects as rows of numbers: one birth record for each particle, from which the shader works out all its life."""

import math
from collections.abc import Sequence
from typing import get_args

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.effects import KEYS, Effect, Layer, Look, span
from ecs_village.core.arrays import Array

LOOKS: tuple[str, ...] = get_args(Look)
VECTORS = (
    "source",  # x, y, z, heading
    "site",  # scale, the height of the ground, the half width and half depth of the outline
    "birth",  # time, seconds until it is born again (or 0), seed, rank
    "offset",  # at, reach
    "box",  # within, shape
    "aim",  # direction, the cosine of spread
    "ranges",  # least and most speed, shortest and longest life
    "air",  # gravity, drag, wind, wander
    "manner",  # outward, spin, glow, blink
    "options",  # vary, outline, lands, clears
    "sizes",
    "opacities",
    "reds",
    "greens",
    "blues",
)
"""A row is float32, with four numbers for each of these inputs of shaders/particle.vert."""
X, Y, Z, HEADING, SCALE, GROUND, HALF_WIDTH, HALF_DEPTH, BORN, PERIOD, SEED, RANK = range(12)
AT, REACH, LONGEST_LIFE = slice(12, 15), 15, 27
SOURCE = 8
"""A source is the first eight columns, which all its particles share."""
NO_PARTICLES = np.zeros((0, 4 * len(VECTORS)), np.float32)

_GOLDEN = (math.sqrt(5) - 1) / 2


class Templates:
    """Each effect's particles, for a source at the origin and a start at time 0."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._made: dict[tuple[str, int], Array] = {}

    def of(self, effect_id: str, outline_m: float = 10.0) -> Array:
        key = effect_id, min(max(round(outline_m / 2), 2), 30) * 2
        if key not in self._made:
            effect = self._assets.content.get(Effect, effect_id)
            rows = np.concatenate([self._layer(layer, effect.reach, key[1]) for layer in effect.layers])
            rows[:, SEED] = np.arange(len(rows))
            self._made[key] = rows
        return self._made[key]

    def _layer(self, layer: Layer, reach: float, outline_m: int) -> Array:
        count = math.ceil(layer.particles * outline_m / 10) if layer.outline else layer.particles
        within = layer.within if isinstance(layer.within, tuple) else (layer.within,) * 3
        shared = (
            *(0.0,) * 12,
            *(*layer.at, reach),
            *(*within, LOOKS.index(layer.shape)),
            *(*np.divide(layer.direction, math.hypot(*layer.direction)), math.cos(math.radians(layer.spread))),
            *(*span(layer.speed), *span(layer.life)),
            *(layer.gravity, layer.drag, layer.wind, layer.wander),
            *(layer.outward, layer.spin, layer.glow, layer.blink),
            *(layer.vary, layer.outline, layer.lands, layer.clears),
            *_keys(layer.size),
            *_keys(layer.opacity),
        )
        fading = [layer.color] if isinstance(layer.color, str) else list(layer.color)
        lives = [[color] for color in layer.pick] or [fading]
        colors = [zip(*map(self._assets.linear, life), strict=True) for life in lives]
        choices = np.array([[*shared, *(key for channel in each for key in _keys(channel))] for each in colors])
        order = np.arange(count)
        rows: Array = choices[order % len(choices)].astype(np.float32)
        # However many are thinned out by rank, the rest stay evenly spread in time and round an outline.
        rows[:, RANK] = order * _GOLDEN % 1
        if layer.rate:
            rows[:, BORN], rows[:, PERIOD] = order / layer.rate, count / layer.rate
        else:
            rows[:, BORN] = layer.delay + layer.over * order / count
        return rows


def _keys(values: float | Sequence[float]) -> Sequence[float]:
    if not isinstance(values, Sequence):
        return (values,) * KEYS
    if len(values) == KEYS - 1:
        return values[0], values[1], values[1], values[2]
    keys: list[float] = np.interp(np.linspace(0, len(values) - 1, KEYS), range(len(values)), values).tolist()
    return keys


def thinned(rows: Array, share: float) -> Array:
    """That share of the particles, ranked afresh so that they can be thinned again."""
    if share >= 1:
        return rows
    kept: Array = rows[rows[:, RANK] < share]
    kept[:, RANK] /= share or 1.0
    return kept


def scatter(x: Array, z: Array, salt: float) -> Array:
    """From 0 to 1, and always the same for the same place."""
    shares: Array = np.sin(x * 12.9898 + z * 78.233 + salt) * 43758.5453 % 1
    return shares


def flowing(template: Array, sources: Array) -> Array:
    """A steady effect at each source. Its luck follows from the place, so making it again changes nothing."""
    rows = np.empty((len(sources), *template.shape), np.float32)
    rows[:] = template
    rows[:, :, :SOURCE] = sources[:, None]
    luck = scatter(sources[:, X].round(1), sources[:, Z].round(1), 0.0)[:, None]
    rows[:, :, SEED] += np.floor(luck * 1e6)
    rows[:, :, BORN] -= luck * 97
    rows[:, :, RANK] = (template[:, RANK] + luck) % 1
    return rows.reshape(-1, template.shape[1])
