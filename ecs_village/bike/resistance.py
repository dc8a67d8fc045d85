"""What a trainer should feel like: slope, surface and gear, softened, capped and changed gradually."""

from dataclasses import dataclass

from ecs_village.bike.devices import Load
from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.core.geometry import clamp
from ecs_village.core.world import Entity
from ecs_village.sim.riding.movement import grade_ahead, surface_under
from ecs_village.sim.riding.rider import Busy, Rider, RiderBlock
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.world import World

GRADE_PER_S = 0.015
WATTS_PER_S = 25.0
_ROLLING_PER_S = 0.008
_SMOOTH_ROLLING, _MOST_ROLLING = 0.004, 0.02
_GEAR_GRADE = 0.12
"""A gear of 1.1 feels like a further 1.2 % of hill."""
_STALLING_RPM = 45
"""Holding a power brakes ever harder as the cadence falls, so below this it lets go."""
_EASY_WATTS = 40.0


@dataclass(frozen=True, slots=True)
class Road:
    grade: float = 0.0
    gear: float = 1.0
    surface: float = 1.0
    """How it multiplies speed."""


def road_under(world: World, player: Entity) -> Road:
    """Work and placing are done on the flat."""
    gear = block_of(world, player, RiderBlock).gears[world.get(player, Rider).gear]
    if world.find(player, Busy):
        return Road(gear=gear)
    at = world.get(player, Position)
    return Road(grade_ahead(world, at), gear, surface_under(world, at).speed)


def wanted_load(road: Road, cyclist: Cyclist) -> Load:
    hill = road.grade * cyclist.difficulty / 100 * (road.gear**2 if road.grade > 0 else 0.5)
    cap = cyclist.steepest / 100
    rolling = _SMOOTH_ROLLING + 0.03 * max(0.0, 1.1 - road.surface) * cyclist.difficulty / 100
    return Load(clamp(hill + (road.gear - 1) * _GEAR_GRADE, -cap, cap), min(rolling, _MOST_ROLLING))


class Resistance:
    def __init__(self) -> None:
        self.load: Load | None = None

    def release(self) -> None:
        self.load = None

    def follow(self, dt: float, road: Road, cyclist: Cyclist, live: Live, watts: float | None = None) -> None:
        """`watts` is a power to hold in place of the road. After a release, either builds up from nothing."""
        last, goal = self.load or Load(), wanted_load(road, cyclist)
        if watts is not None:
            stalling = not live.pedalling or 0 < (live.cadence_rpm or 0) < _STALLING_RPM
            easy = min(watts, _EASY_WATTS)
            watts = easy if stalling else _towards(last.watts or easy, watts, WATTS_PER_S * dt)
        self.load = Load(
            _towards(last.grade, goal.grade, GRADE_PER_S * dt),
            _towards(last.rolling, goal.rolling, _ROLLING_PER_S * dt),
            watts,
        )


def _towards(value: float, goal: float, most: float) -> float:
    return value + clamp(goal - value, -most, most)
