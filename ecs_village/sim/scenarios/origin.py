"""A scenario's places are to the right of its landscape's start, and ahead of it."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point, Shape, to_world, wrap_angle


@dataclass(frozen=True, slots=True)
class Origin:
    x: float
    z: float
    turn: float

    def place(self, spot: Point) -> Point:
        return to_world((self.x, self.z), self.turn, (-spot[0], spot[1]))

    def spot(self, place: Point) -> Point:
        left, ahead = Shape(self.x, self.z, self.turn).local(*place)
        return -left, ahead

    def heading(self, facing: float) -> float:
        return wrap_angle(self.turn - math.radians(facing))

    def facing(self, heading: float) -> float:
        return math.degrees(wrap_angle(self.turn - heading))
