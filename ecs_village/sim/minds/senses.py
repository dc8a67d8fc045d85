"""Conditions about a creature itself."""

from collections.abc import Iterator

from pydantic import Field

from ecs_village.core.ticks import ticks
from ecs_village.packs.schema import Fault, Seconds, Share
from ecs_village.sim.health import Fallen, Health, health_of
from ecs_village.sim.minds.herds import herd_of
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.plans.running import Act, Running
from ecs_village.sim.plans.steps import ME, Condition, Name, Scope


class Idle(Condition):
    """It has no steps under way."""

    key = "idle"

    def holds(self, act: Act) -> bool:
        return not act.world.find(act.actor, Running)


class After(Condition):
    """Its mind has been in the present state for this long."""

    key, short = "after", "time"

    time: Seconds

    def holds(self, act: Act) -> bool:
        thinking = act.world.find(act.actor, Thinking)
        return thinking is not None and act.world.tick - thinking.since >= ticks(self.time)


class HealthBelow(Condition):
    """They have less than this share of their health."""

    key, short = "health_below", "share"

    share: Share
    """Of all their health."""
    who: Name = ME
    """The variable that holds them."""

    def holds(self, act: Act) -> bool:
        return health_of(act.world, act.find(self.who) or 0) < self.share

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who, "who")


class HasFallen(Condition):
    """They have no health left."""

    key, short = "fallen", "who"

    who: Name

    def holds(self, act: Act) -> bool:
        return act.world.has(act.find(self.who) or 0, Fallen)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class HurtLately(Condition):
    """It has just been hurt."""

    key, short = "hurt", "within"

    within: Seconds = 2.0
    """How long ago it may have been."""
    or_herd: bool = False
    """It is enough that one of its herd was."""
    name: Name | None = Field(None, alias="by")
    """A variable to set to whoever did it."""

    def holds(self, act: Act) -> bool:
        world = act.world
        for each in herd_of(world, act.actor) if self.or_herd else (act.actor,):
            health = world.find(each, Health)
            if health and health.hurt_at is not None and world.tick - health.hurt_at <= ticks(self.within):
                if self.name:
                    act[self.name] = health.hurt_by
                return True
        return False

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.sets(self.name)
