"""The sky at a time of day and in a weather: where the sun and moon are, and the colours of their light."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.easing import smooth
from ecs_village.core.geometry import clamp, forward
from ecs_village.sim.weather import Conditions
from ecs_village.view.weather import Lightning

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
    0.0: ((1.7, .62, .24), (.055, .1, .33), (.56, .28, .28), (1.4, .38, .02), (.34, .3, .46), (1.4, .56, .36)),
    0.15: ((2.7, 1.35, .52), (.085, .16, .44), (.85, .45, .3), (1.35, .46, .02), (.42, .35, .46), (2.2, 1.02, .45)),
    0.31: ((2.25, 1.5, .8), (.1, .23, .64), (.8, .62, .52), (.8, .38, .04), (.38, .4, .54), (2.2, 1.6, 1.1)),
    0.5: ((1.72, 1.47, 1.1), (.125, .32, .9), (.58, .77, 1.05), (.1, .08, .03), (.35, .43, .6), (2.5, 2.35, 2.2)),
    0.77: ((1.42, 1.25, 1.0), (.115, .31, .92), (.56, .76, 1.05), (.06, .06, .04), (.35, .44, .6), (2.5, 2.45, 2.4)),
}  # fmt: skip
# The same under unbroken cloud.
_OVERCAST_PALETTE = {
    -0.26: ((0, 0, 0), (.015, .022, .05), (.04, .06, .115), (0, 0, 0), (.135, .185, .38), (.06, .085, .16)),
    _HANDOVER: ((0, 0, 0), (.05, .055, .115), (.13, .13, .21), (.08, .03, .01), (.23, .24, .4), (.2, .18, .28)),
    0.1: ((0, 0, 0), (.14, .145, .24), (.4, .34, .38), (.42, .18, .04), (.54, .47, .55), (.7, .52, .48)),
    0.5: ((0, 0, 0), (.27, .33, .44), (.58, .66, .77), (.07, .06, .04), (.72, .79, .93), (1.0, 1.06, 1.16)),
}  # fmt: skip
_FAIR, _OVERCAST = ((np.array(list(each)), np.array(list(each.values()))) for each in (_PALETTE, _OVERCAST_PALETTE))
_RAIN_DIMS = np.array(
    ((0, 0, 0), (.84, .82, .77), (.85, .82, .77), (.8, .8, .8), (.58, .55, .47), (.74, .72, .67))
)  # fmt: skip
"""How much of each colour the heaviest rain takes by day."""
_FLASH = np.array(((0, 0, 0), (.03, .03, .05), (.09, .1, .15), (0, 0, 0), (.3, .33, .48), (.2, .21, .32)))  # fmt: skip
_THICKEST_MIST_PER_M = 0.03
_FAIR_DAY = Conditions()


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
    mist_per_m: float
    sun_color: Vec3
    """The direct light above the clouds."""
    overcast: float
    """How much of that the clouds keep from the ground."""
    flash: float
    flash_dir: Vec3


_CAVE_MURK = 0.012, 0.018, 0.042
CAVE_SIGHT_M = 80.0
CAVE_SKY = Sky(
    sun_dir=(0.6, -0.7, 0.39),
    moon_dir=(0.0, 1.0, 0.0),
    moon_phase=0.0,
    light_dir=(0.6, 0.7, 0.39),
    light_color=(0.035, 0.06, 0.11),
    zenith=_CAVE_MURK,
    horizon=_CAVE_MURK,
    afterglow=(0.0, 0.0, 0.0),
    ambient=(0.11, 0.19, 0.38),
    cloud_color=_CAVE_MURK,
    stars=0.0,
    lamp_level=1.0,
    haze_per_m=0.02,
    mist_per_m=0.022,
    sun_color=(0.0, 0.0, 0.0),
    overcast=1.0,
    flash=0.0,
    flash_dir=(0.0, 1.0, 0.0),
)
"""The same at every hour. A faint light from one side, which casts no shadow, gives unlit rock its form."""


def sky_at(days: float, weather: Conditions = _FAIR_DAY, lightning: Lightning | None = None) -> Sky:
    since_sunrise_h = (days * 24 - SUNRISE_H) % 24
    daylight_h = SUNSET_H - SUNRISE_H
    turn = math.pi * float(np.interp(since_sunrise_h, (0, daylight_h, 24), (0, 1, 2)))
    # The moon keeps opposite the sun whatever its phase, so that every night has a light to ride by.
    sun, moon = _on_arc(turn, _NOON_ELEVATION), _on_arc(turn + math.pi, _MOON_ELEVATION)
    phase = (days / MOON_CYCLE_DAYS + 0.375) % 1
    height = sun[1]

    fair = _colors_at(height, *_FAIR)
    if height < _HANDOVER:
        fair[0] *= 0.85 - 0.15 * math.cos(phase * math.tau)
    overcast = 1 - (1 - _ramp(weather.clouds, 0.48, 0.86)) * (1 - 0.85 * _ramp(weather.fog, 0.2, 1.0))
    colors = fair + (_colors_at(height, *_OVERCAST) - fair) * overcast
    # Broken cloud takes the sun's light sooner than it spreads any of its own.
    colors[4] *= 1 - 0.6 * overcast * (1 - overcast)
    # Night is dark enough to ride in already.
    colors *= 1 - _RAIN_DIMS * (overcast * weather.rain**1.5 * (0.25 + 0.75 * _ramp(height, -0.2, 0.3)))
    # Fog is lit from within, and is as bright overhead as it is ahead.
    colors[1] += (colors[2] - colors[1]) * weather.fog**2
    colors[1:4] *= 1 + 0.3 * weather.fog**2
    flash = lightning.flash if lightning else 0.0
    colors += _FLASH * flash
    flash_x, flash_z = forward(lightning.heading if lightning else 0.0)
    gloom = max(_ramp(weather.rain, 0.3, 0.95), 0.8 * _ramp(weather.fog, 0.4, 1.0), 0.8 * _ramp(weather.snow, 0.2, 0.8))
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
        lamp_level=max(_ramp(height, 0.27 + 0.15 * overcast, 0.05), gloom),
        haze_per_m=0.001 + 0.0002 * _ramp(height, 0.45, 0.1),
        mist_per_m=_THICKEST_MIST_PER_M * weather.fog**2,
        sun_color=(fair[0, 0], fair[0, 1], fair[0, 2]),
        overcast=overcast,
        flash=flash,
        flash_dir=(flash_x * 0.93, 0.37, flash_z * 0.93),
    )


def _colors_at(height: float, heights: Array, colors: Array) -> Array:
    place = float(np.interp(height, heights, np.arange(len(heights))))
    below = min(int(place), len(heights) - 2)
    between: Array = colors[below] + (colors[below + 1] - colors[below]) * (place - below)
    return between


def _on_arc(turn: float, highest: float) -> Vec3:
    """East at a turn of 0, south and highest at a quarter, west at a half."""
    return math.cos(turn), math.sin(turn) * math.sin(highest), math.sin(turn) * math.cos(highest)


def _lifted(direction: Vec3) -> Vec3:
    x, y, z = direction
    y = math.hypot(max(y, 0.0), _LOWEST_LIGHT)
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def _ramp(value: float, start: float, end: float) -> float:
    return smooth(clamp((value - start) / (end - start), 0.0, 1.0))
