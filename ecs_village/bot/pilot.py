"""The pilot: rides to a place or after something that moves, and gets itself unstuck."""

import math
from collections.abc import Callable, Sequence

from ecs_village.bot.hands import Doing, Hands
from ecs_village.core.geometry import Point, clamp, heading_to, length_m, wrap_angle
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.navigation.routes import find_route
from ecs_village.sim.riding.rider import STEADY_EFFORT, Jump, Rider
from ecs_village.sim.things import Position, definition
from ecs_village.sim.trailways import network_of

_STEER_EVERY = 3
_STEERING = 2.6
"""Lock for each radian that the rider is off the line."""
_STUCK_S, _STUCK_M = 2.5, 1.0
_MOST_TRIES = 6
_BY_TRAIL_FROM_M = 120.0
_TRAIL_DETOUR = 1.25
"""How much longer a way by trail may be, for its smooth going."""
_CLOSE_M = 7.0

Until = Callable[[], bool]


def _route(hands: Hands, start: Point, goal: Point, within: float) -> list[Point] | None:
    """With room to spare if there is such a way, since a rider cuts corners."""
    world, area = hands.world, hands.at.area
    radius = definition(world, hands.player).radius
    return find_route(world, area, start, goal, within, radius + 0.5) or find_route(
        world, area, start, goal, within, radius
    )


def _way(hands: Hands, goal: Point, within: float) -> list[Point] | None:
    here, direct = hands.place, _route(hands, hands.place, goal, within)
    network = network_of(hands.world, hands.at.area)
    if not (direct and network) or (metres := length_m([here, *direct])) < _BY_TRAIL_FROM_M:
        return direct
    trail = network.way(here, goal)
    if not trail or length_m([here, *trail, goal]) > metres * _TRAIL_DETOUR:
        return direct
    on, off = _route(hands, here, trail[0], 2.0), _route(hands, trail[-1], goal, within)
    return [*on, *trail, *off] if on and off else direct


def _steer_at(hands: Hands, aim: Point, effort: float) -> None:
    """It slows for a turn that is too tight to make, and turns on the spot for one that is behind it."""
    off = wrap_angle(heading_to(hands.place, aim) - hands.at.heading)
    speed = hands.world.get(hands.player, Rider).speed
    hands.ride(effort, clamp(-off * _STEERING, -1.0, 1.0), brake=abs(off) > (0.75 if speed > 3 else 1.1))


def _point_ahead(here: Point, line: Sequence[Point], leg: int, metres: float) -> tuple[int, Point]:
    """The leg that the rider has got to, and a point so far on along the line."""

    def along(start: Point, end: Point) -> float:
        dx, dz = end[0] - start[0], end[1] - start[1]
        return ((here[0] - start[0]) * dx + (here[1] - start[1]) * dz) / (math.hypot(dx, dz) or 1.0)

    while leg < len(line) - 2 and (
        along(line[leg], line[leg + 1]) >= math.dist(line[leg], line[leg + 1])
        or math.dist(here, line[leg + 1]) < metres * 0.7
    ):
        leg += 1
    metres += max(0.0, along(line[leg], line[leg + 1]))
    for index in range(leg, len(line) - 1):
        (x, z), (to_x, to_z) = line[index], line[index + 1]
        if metres < (length := math.hypot(to_x - x, to_z - z)):
            return leg, (x + (to_x - x) * metres / length, z + (to_z - z) * metres / length)
        metres -= length
    return leg, line[-1]


def ride_along(
    hands: Hands, way: Sequence[Point], until: Until = lambda: False, effort: float = STEADY_EFFORT
) -> Doing:
    """To the end of a way, or until something holds. It fails if it stops getting anywhere."""
    world, line, leg = hands.world, [hands.place, *way], 0
    mark, marked_at = hands.place, world.tick
    too_late = world.tick + ticks(20 + length_m(line))
    while not until():
        here, speed = hands.place, world.get(hands.player, Rider).speed
        leg, aim = _point_ahead(here, line, leg, 1.2 + 0.25 * speed)
        if aim == line[-1] and math.dist(here, aim) < 0.7 + 0.05 * speed:
            break
        if math.dist(here, mark) > _STUCK_M or hands.pedalled == 0:  # resting is not being stuck
            mark, marked_at = here, world.tick
        if world.tick > min(too_late, marked_at + ticks(_STUCK_S)):
            return False
        _steer_at(hands, aim, effort)
        for _ in range(_STEER_EVERY):
            yield
    return True


def _shake_free(hands: Hands, tries: int) -> Doing:
    """Turns away, to each side in turn and further each time, and rides off with a jump."""
    hands.ride(steer=(-1.0) ** tries, brake=True)
    yield from hands.wait(0.5 + 0.2 * tries)
    hands.ride()
    yield from hands.send(Jump(hands.player))
    return (yield from hands.wait(0.5 + 0.3 * tries))


def ride_to(
    hands: Hands, goal: Point, within: float = 1.5, until: Until = lambda: False, effort: float = STEADY_EFFORT
) -> Doing:
    def there() -> bool:
        return hands.metres_to(goal) <= within or until()

    tries = 0
    while not there():
        start = hands.place
        way = _route(hands, start, goal, within) if tries else _way(hands, goal, within)
        if way is None or tries == _MOST_TRIES:
            return False
        if (yield from ride_along(hands, way, there, effort)):
            break
        tries = 1 if hands.metres_to(start) > 40 else tries + 1
        if tries > 1:
            yield from _shake_free(hands, tries)
    return True


def pursue(hands: Hands, target: Entity, until: Until, most_s: float, effort: float = STEADY_EFFORT) -> Doing:
    """After something that may move. The nearer it is, the more often the way is found again."""
    world = hands.world
    too_late, tries = world.tick + ticks(most_s), 0
    mark, marked_at = hands.place, world.tick
    while not until():
        if world.tick > too_late or not world.find(target, Position) or tries == _MOST_TRIES:
            return False
        there = place_of(world, target)
        gap = hands.metres_to(there)
        if hands.metres_to(mark) > 2 * _STUCK_M or hands.pedalled == 0:
            mark, marked_at = hands.place, world.tick
        elif world.tick > marked_at + ticks(2 * _STUCK_S):
            tries += 1
            yield from _shake_free(hands, tries)
            marked_at = world.tick
        if (way := _way(hands, there, 2.0) or _way(hands, there, _CLOSE_M)) is None:
            return False
        look_again = world.tick + ticks(0.3 + gap / 25)

        def stale(look_again: int = look_again) -> bool:
            return world.tick >= look_again or until()

        yield from ride_along(hands, [*way, there], stale, effort)
        yield
    return True
