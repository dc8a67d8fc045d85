"""Distances, bearings and times in words."""

import math

from ecs_village.core.geometry import Point
from ecs_village.core.times import minutes_and_seconds
from ecs_village.sim.daylight import clock
from ecs_village.ui.text import Words

_WINDS = ("north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west")


def distance_words(words: Words, metres: float) -> str:
    if metres >= 995:
        return words("kilometres", count=words.figure(metres / 1000, 1))
    return words("metres", count=round(metres) if metres < 100 else round(metres / 10) * 10)


def way_words(words: Words, start: Point, end: Point) -> str:
    """Such as "180 m north"."""
    bearing = math.atan2(end[0] - start[0], start[1] - end[1])
    wind = words(_WINDS[round(bearing / math.tau * 8) % 8])
    return words("way", distance=distance_words(words, math.dist(start, end)), wind=wind)


def clock_words(words: Words, days: float) -> str:
    day, hour, minute = clock(days)
    return words("clock", day=day, time=f"{hour:02}:{minute:02}")


def countdown(seconds: float) -> str:
    """Rounded up, so that it shows 0:00 only when the time is over."""
    return minutes_and_seconds(max(0, math.ceil(seconds)))
