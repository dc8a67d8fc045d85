"""Strokes on a valley's ground, and its water."""

import math

from ecs_village.core.geometry import Point, clamp, length_m
from ecs_village.sim.scenarios.strokes import LONGEST_M, MOST_DABS, MOST_PLACES, MOST_STROKES, RADIUS_M, Brush, dabs_in
from ecs_village.workbench.level.model.state import Entry, Level, as_point, rounded

_RISE = 0.5
"""At full strength, of the radius. One such stroke is then just gentle enough to ride over."""
_FARTHEST_M, _DEEPEST_M = 2000.0, 100.0


def strokes_left(level: Level) -> int:
    strokes = level.listed("terrain")
    broadest = (MOST_DABS - sum(map(_dabs, strokes))) // dabs_in([(0.0, 0.0)], RADIUS_M[1])
    return 0 if level.cave else max(0, min(MOST_STROKES - len(strokes), broadest))


def begin_stroke(
    level: Level,
    brush: Brush,
    at: Point,
    radius: float,
    strength: float = 0.5,
    surface: str | None = None,
    height: float | None = None,
) -> Level:
    if not strokes_left(level) or (brush == "paint" and not surface):
        return level
    radius, strength = round(clamp(radius, *RADIUS_M), 1), clamp(strength, 0.02, 1.0)
    stroke: Entry = {"brush": brush, "radius": radius}
    if brush == "paint":
        stroke["surface"] = surface
    elif brush in ("raise", "lower"):
        stroke["by"] = round(radius * strength * _RISE, 2)
    else:
        stroke["strength"] = round(strength, 2)
    if brush == "flatten" and height is not None:
        stroke["height"] = round(clamp(height, -500, 2000), 2)
    return level.with_list("terrain", [*level.listed("terrain"), stroke | {"through": [_spot(level, at)]}])


def extend_stroke(level: Level, to: Point) -> Level:
    """Places that are close together, or in line, are left out, which keeps the file short."""
    if level.cave or not (strokes := level.listed("terrain")):
        return level
    through, spot, radius = list(strokes[-1]["through"]), _spot(level, to), float(strokes[-1].get("radius", 12))
    if math.dist(through[-1], spot) < max(0.5, radius / 5):
        return level
    if len(through) > 1 and length_m([*through[-2:], as_point(spot)]) - math.dist(through[-2], spot) < 0.002 * radius:
        through.pop()
    through.append(spot)
    strokes[-1] = strokes[-1] | {"through": through}
    fits = len(through) <= MOST_PLACES and length_m(through) <= LONGEST_M and sum(map(_dabs, strokes)) <= MOST_DABS
    return level.with_list("terrain", strokes) if fits else level


def deepen_stroke(level: Level, strength: float) -> Level:
    """The last one, by about as much as a stroke of that strength over it would."""
    if level.cave or not (strokes := level.listed("terrain")):
        return level
    last = strokes[-1]
    if "by" in last:
        strokes[-1] = last | {"by": round(min(_DEEPEST_M, last["by"] + last["radius"] * strength * _RISE), 2)}
    elif "strength" in last:
        strokes[-1] = last | {"strength": round(min(1.0, last["strength"] + max(0.01, strength)), 2)}
    return level if strokes[-1] == last else level.with_list("terrain", strokes)


def set_water(level: Level, metres: float) -> Level:
    metres = round(clamp(metres, *level.water_range), 2) + 0.0
    if metres == level.water_level:
        return level
    return level.with_layout(water_level=metres) if level.cave else level.with_settings(water_level=metres)


def _dabs(stroke: Entry) -> int:
    return dabs_in([as_point(each) for each in stroke["through"]], float(stroke.get("radius", 12)))


def _spot(level: Level, at: Point) -> list[float]:
    right, ahead = (clamp(each, -_FARTHEST_M, _FARTHEST_M) for each in level.origin.spot(at))
    return rounded((right, ahead), 1)
