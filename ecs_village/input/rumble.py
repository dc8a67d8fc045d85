"""What a pad should feel: rough ground underfoot, and knocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.blows import Blocked, Struck
from ecs_village.sim.fighting.fighter import Stance
from ecs_village.sim.fighting.stances import Exhausted, WoundUp
from ecs_village.sim.riding.movement import surface_under
from ecs_village.sim.riding.rider import Bumped, Landed, Rider
from ecs_village.sim.things import Position
from ecs_village.sim.work import Blow
from ecs_village.sim.world import World

_PULSE_TICKS = 6
_FULL_SPEED = 7.0
_FAINTEST = 0.12


@dataclass(frozen=True, slots=True)
class Shake:
    strength: float
    seconds: float
    heavy: bool


def shakes(world: World, player: Entity, events: Sequence[Event]) -> Iterator[Shake]:
    """For the tick that has just run."""
    for event in events:
        match event:
            case Bumped(who, speed) if who == player:
                yield Shake(min(1.0, speed / 10), 0.18, heavy=True)
            case Blow(who) | Landed(who) if who == player:
                yield Shake(0.45, 0.09, heavy=True)
            case Struck(who) | Exhausted(who) if who == player:
                yield Shake(1.0, 0.25, heavy=True)
            case Struck(_, by, _, _, telling) if by == player:
                yield Shake(0.9 if telling else 0.55, 0.1, heavy=True)
            case Blocked(who, by) if player in (who, by):
                yield Shake(0.9, 0.14, heavy=False)
            case WoundUp(who) if (stance := world.find(who, Stance)) and stance.target == player:
                yield Shake(0.35, 0.08, heavy=False)
    rider, at = world.get(player, Rider), world.get(player, Position)
    if world.tick % _PULSE_TICKS == 0 and rider.rising is None:
        surface = surface_under(world, at)
        strength = surface.roughness * min(1.0, abs(rider.speed) / _FULL_SPEED)
        if strength >= _FAINTEST:
            yield Shake(strength, _PULSE_TICKS * TICK_S, heavy=False)
