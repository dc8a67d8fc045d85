"""A level's grid, on which its places and facings are written as round numbers."""

import math

from ecs_village.core.geometry import Point
from ecs_village.workbench.level.model import Level

TURN = math.radians(15)
GRID_M = 0.25


def snapped(level: Level, at: Point) -> Point:
    first, second = at if level.cave else level.origin.spot(at)
    written = round(first / GRID_M) * GRID_M, round(second / GRID_M) * GRID_M
    return written if level.cave else level.origin.place(written)


def snapped_heading(level: Level, heading: float) -> float:
    ahead = 0.0 if level.cave else level.origin.heading(0.0)
    return ahead + round((heading - ahead) / TURN) * TURN
