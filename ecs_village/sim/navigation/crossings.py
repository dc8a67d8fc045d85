"""Which walks a new obstacle stands across, found from an index of walks by square."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise, product

from ecs_village.core.events import Event
from ecs_village.core.geometry import Shape
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import WIDEST_BODY_M, Walk, leg_at, place_of
from ecs_village.sim.obstacles import cuts
from ecs_village.sim.scenery import StandsIn
from ecs_village.sim.things import Appeared, Fixed, Position, definition
from ecs_village.sim.world import World

_SQUARE_M = 64.0

_Box = tuple[float, float, float, float]
"""West, north, east and south."""


@dataclass(frozen=True, slots=True)
class Obstructed(Event):
    """Something now stands across a straight walk. It goes on regardless, unless whoever began it stops it."""

    walker: Entity


def _squares(box: _Box) -> list[tuple[int, int]]:
    west, north, east, south = box
    columns = range(int(west // _SQUARE_M), int(east // _SQUARE_M) + 1)
    return list(product(columns, range(int(north // _SQUARE_M), int(south // _SQUARE_M) + 1)))


class _Walks:
    def __init__(self, world: World) -> None:
        self._changed = world.watch(Walk)
        self._changed.update(walker for walker, _ in world.each(Walk))
        self._squares: defaultdict[tuple[int, int], dict[Entity, _Box]] = defaultdict(dict)
        self._listed: dict[Entity, list[tuple[int, int]]] = {}
        self.fixed = world.watch(Fixed)
        """Also sees what a scenario or a test puts down between ticks, when events are not read."""

    def catch_up(self, world: World) -> None:
        for walker in self._changed:
            for square in self._listed.pop(walker, ()):
                del self._squares[square][walker]
            if walk := world.find(walker, Walk):
                xs, zs = zip(*walk.points, strict=True)
                box = min(xs), min(zs), max(xs), max(zs)
                self._listed[walker] = _squares(box)
                for square in self._listed[walker]:
                    self._squares[square][walker] = box
        self._changed.clear()

    def near(self, shape: Shape) -> set[Entity]:
        reach = shape.reach + WIDEST_BODY_M
        west, north, east, south = around = shape.x - reach, shape.z - reach, shape.x + reach, shape.z + reach
        return {
            walker
            for square in _squares(around)
            for walker, box in self._squares[square].items()
            if box[0] < east and box[1] < south and box[2] > west and box[3] > north
        }


def newly_obstructed(world: World) -> list[Entity]:
    """The walkers whose way ahead has been blocked in this tick, in id order. Ask once a tick, late."""
    walks = world.derived(_Walks, None, lambda: _Walks(world))
    walks.catch_up(world)
    appeared = walks.fixed | {event.entity for event in world.happened(Appeared)}
    walks.fixed.clear()
    found = set()
    for entity in appeared:
        stands_in = world.find(entity, StandsIn)
        if world.find(entity, Fixed) and not (stands_in and stands_in.since == world.tick):
            at = world.get(entity, Position)
            for solid in definition(world, entity).solids((at.x, at.z), at.heading, at.scale):
                found |= {walker for walker in walks.near(solid) if _meets(world, walker, at.area, solid)}
    return sorted(found)


def _meets(world: World, walker: Entity, area: Entity, solid: Shape) -> bool:
    if world.get(walker, Position).area != area:
        return False
    walk, radius = world.get(walker, Walk), definition(world, walker).radius
    ahead = (place_of(world, walker), *walk.points[leg_at(walk, world.tick) + 1 :])
    return any(cuts(solid, start, end, radius) for start, end in pairwise(ahead))
