"""What a chest's `opens` may ask for. Each words its own refusal."""

from typing import Annotated

from pydantic import Field

from ecs_village.core.ticks import TICK_S
from ecs_village.core.times import time_of_day
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref, Seconds, TimeOfDay, Word
from ecs_village.sim.bodies import bodies_near, place_of
from ecs_village.sim.daylight import NIGHT, hour, is_between
from ecs_village.sim.enemies.enemy import is_enemy
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.world import Reason, World

_RESTING_EFFORT = 0.2
_SLIPS = 0.5
"""How fast the meter empties at rest, against how fast it fills at best."""


class ChestCondition(Word):
    called = "condition"

    def refusal(self, world: World, chest: Entity) -> Reason | None:
        """The text may use {thing} for the chest."""
        return None


class Night(ChestCondition):
    """While the HUD's clock shows the moon. Underground, the time is still the valley's."""

    key = "night"

    def refusal(self, world: World, chest: Entity) -> Reason | None:
        return None if is_between(hour(world), NIGHT) else Reason("only_at_night", {"start": time_of_day(NIGHT[0])})


class Hours(ChestCondition):
    """It opens only between two times of day."""

    key, short = "hours", "between"

    between: tuple[TimeOfDay, TimeOfDay]
    """From and until."""

    def refusal(self, world: World, chest: Entity) -> Reason | None:
        if is_between(hour(world), self.between):
            return None
        return Reason("only_between", {"start": time_of_day(self.between[0]), "end": time_of_day(self.between[1])})


class Unguarded(ChestCondition):
    """No enemy is near."""

    key, short = "unguarded", "within"

    within: Annotated[float, Field(gt=0, le=60)] = 14.0

    def refusal(self, world: World, chest: Entity) -> Reason | None:
        for body, _ in bodies_near(world, world.get(chest, Position).area, *place_of(world, chest), self.within):
            if is_enemy(world, body):
                return Reason("guarded", {"guard": world.get(body, Identity).thing})
        return None


class Effort(ChestCondition):
    """The player works until a meter is full. Half the effort takes four times as long, and rest empties it."""

    key, short = "effort", "takes"

    takes: Annotated[Seconds, Field(gt=0, le=600)] = 6.0
    """At `hard` or more."""
    hard: Annotated[float, Field(ge=0.3, le=3)] = 1.2
    """A share of the rider's own threshold power. The sprint button gives 1.5."""
    task: Annotated[str, Ref("tasks")]
    """What the player is seen to do."""

    def gain(self, effort: float) -> float:
        """The share of the meter that a tick fills."""
        return (min(1.0, effort / self.hard) ** 2 if effort >= _RESTING_EFFORT else -_SLIPS) * TICK_S / self.takes
