"""What every skill works through: the bot's controls, and its memory of what has not worked."""

import math
from collections.abc import Generator, Hashable

from ecs_village.core.geometry import Point
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.riding.rider import STEADY_EFFORT, Controls, Ride
from ecs_village.sim.things import Position
from ecs_village.sim.world import Command, Refused, World

Doing = Generator[None, None, bool]
"""A skill under way. It yields to let one tick pass, and returns whether it worked."""

SPRINT_EFFORT = 1.5
_FIRST_REST_S, _LONGEST_REST_S = 45.0, 1200.0


class Setbacks:
    """What has failed is left alone for a while, and for twice as long each time."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._known: dict[Hashable, tuple[Tick, float]] = {}

    def __contains__(self, what: Hashable) -> bool:
        return what in self._known and self._world.tick < self._known[what][0]

    def note(self, what: Hashable, rest_s: float | None = None) -> None:
        if rest_s is None:
            rest_s = min(2 * self._known[what][1], _LONGEST_REST_S) if what in self._known else _FIRST_REST_S
        self._known[what] = self._world.tick + ticks(rest_s), rest_s

    def forget(self, what: Hashable) -> None:
        self._known.pop(what, None)


class Hands:
    def __init__(self, world: World, player: Entity) -> None:
        self.world, self.player = world, player
        self.setbacks = Setbacks(world)
        self.pedalled: float | None = None
        """The effort of someone on a bike, which then stands in for the bot's own."""
        self.effort, self._steer, self._brake = 0.0, 0.0, False
        self._outbox: list[Command] = []

    @property
    def at(self) -> Position:
        return self.world.get(self.player, Position)

    @property
    def place(self) -> Point:
        at = self.at
        return at.x, at.z

    def metres_to(self, place: Point) -> float:
        return math.dist(self.place, place)

    def ride(self, effort: float = STEADY_EFFORT, steer: float = 0.0, *, brake: bool = False) -> None:
        self.effort, self._steer, self._brake = effort, round(steer, 1), brake

    def stand(self) -> None:
        """Still pedalling, since work goes at the pace of the effort."""
        self.ride(brake=True)

    def send(self, command: Command) -> Doing:
        if command.check(self.world):
            return False
        self._outbox.append(command)
        yield
        return not any(refused.player == self.player for refused in self.world.happened(Refused))

    def wait(self, seconds: float) -> Doing:
        for _ in range(ticks(seconds)):
            yield
        return True

    def commands(self) -> list[Command]:
        """For the coming tick."""
        asked, self._outbox = self._outbox, []
        effort, pedals = (self.effort, False) if self.pedalled is None else (self.pedalled, True)
        brake = self._brake and effort > 0  # with no effort it would back up
        if Controls(effort, self._steer, brake, pedals=pedals) != self.world.get(self.player, Controls):
            asked.append(Ride(self.player, effort, self._steer, brake, pedals=pedals))
        return asked
