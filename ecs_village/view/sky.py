"""The sky at a time of day: where the sun and moon are, and the colours of their light."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import clamp

SUNRISE_H = 6.0
SUNSET_H = 19.0
MOON_CYCLE_DAYS = 8
_NOON_ELEVATION = math.radians(50)
_MOON_ELEVATION = math.radians(38)
_HANDOVER = -0.1
"""The sun's height at which the moon takes over. Neither gives direct light then, so shadows never jump."""
_LOWEST_LIGHT = 0.3
"""Light never comes in flatter than this, or level ground would be dark and shadows endless."""

# By the sun's height: direct light, zenith, horizon, afterglow, ambient, clouds.
_PALETTE = {
    -0.26: ((.13, .18, .4), (.006, .013, .055), (.03, .055, .135), (0, 0, 0), (.06, .085, .22), (.1, .145, .28)),
    _HANDOVER: ((0, 0, 0), (.035, .05, .19), (.2, .15, .3), (.5, .15, .05), (.25, .25, .45), (.3, .18, .28)),
    0.0: ((1.7, .62, .24), (.09, .12, .38), (.58, .33, .36), (1.2, .42, .05), (.34, .3, .46), (1.4, .56, .36)),
    0.15: ((2.7, 1.35, .52), (.15, .2, .52), (.9, .52, .38), (1.2, .5, .05), (.42, .35, .46), (2.0, 1.08, .58)),
    0.31: ((2.25, 1.5, .8), (.14, .26, .7), (.82, .66, .62), (.6, .32, .06), (.38, .4, .54), (2.2, 1.6, 1.1)),
    0.5: ((1.72, 1.47, 1.1), (.125, .32, .9), (.58, .77, 1.05), (.1, .08, .03), (.35, .43, .6), (2.5, 2.35, 2.2)),
    0.77: ((1.42, 1.25, 1.0), (.115, .31, .92), (.56, .76, 1.05), (.06, .06, .04), (.35, .44, .6), (2.5, 2.45, 2.4)),
}  # fmt: skip
_HEIGHTS = np.array(list(_PALETTE))
_COLORS = np.array(list(_PALETTE.values()))


@dataclass(frozen=True, slots=True)
class Sky:
    """Directions are unit vectors towards the thing; colours are linear."""

    sun_dir: Vec3
    moon_dir: Vec3
    moon_phase: float
    """0 is new and 0.5 is full."""
    light_dir: Vec3
    """What casts shadows: the sun by day and the moon by night."""
    light_color: Vec3
    zenith: Vec3
    horizon: Vec3
    afterglow: Vec3
    """Added to the sky on the sun's side."""
    ambient: Vec3
    cloud_color: Vec3
    stars: float
    lamp_level: float
    """0 by day, 1 once lamps and windows are fully lit."""
    haze_per_m: float


def sky_at(days: float) -> Sky:
    since_sunrise_h = (days * 24 - SUNRISE_H) % 24
    daylight_h = SUNSET_H - SUNRISE_H
    turn = math.pi * float(np.interp(since_sunrise_h, (0, daylight_h, 24), (0, 1, 2)))
    # The moon keeps opposite the sun whatever its phase, so that every night has a light to ride by.
    sun, moon = _on_arc(turn, _NOON_ELEVATION), _on_arc(turn + math.pi, _MOON_ELEVATION)
    phase = (days / MOON_CYCLE_DAYS + 0.375) % 1
    height = sun[1]

    place = float(np.interp(height, _HEIGHTS, np.arange(len(_HEIGHTS))))
    below = min(int(place), len(_HEIGHTS) - 2)
    colors = _COLORS[below] + (_COLORS[below + 1] - _COLORS[below]) * (place - below)
    if height < _HANDOVER:
        colors[0] *= 0.85 - 0.15 * math.cos(phase * math.tau)
    light, zenith, horizon, afterglow, ambient, clouds = ((r, g, b) for r, g, b in colors.tolist())
    return Sky(
        sun_dir=sun,
        moon_dir=moon,
        moon_phase=phase,
        light_dir=_lifted(moon if height < _HANDOVER else sun),
        light_color=light,
        zenith=zenith,
        horizon=horizon,
        afterglow=afterglow,
        ambient=ambient,
        cloud_color=clouds,
        stars=_ramp(height, 0.0, -0.2),
        lamp_level=_ramp(height, 0.27, 0.05),
        haze_per_m=0.001 + 0.0002 * _ramp(height, 0.45, 0.1),
    )


def _on_arc(turn: float, highest: float) -> Vec3:
    """East at a turn of 0, south and highest at a quarter, west at a half."""
    return math.cos(turn), math.sin(turn) * math.sin(highest), math.sin(turn) * math.cos(highest)


def _lifted(direction: Vec3) -> Vec3:
    x, y, z = direction
    y = math.hypot(max(y, 0.0), _LOWEST_LIGHT)
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def _ramp(value: float, start: float, end: float) -> float:
    share = clamp((value - start) / (end - start), 0.0, 1.0)
    return share * share * (3 - 2 * share)
