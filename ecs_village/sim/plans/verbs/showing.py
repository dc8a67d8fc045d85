"""Verbs that take time, or are seen and heard."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import forward
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault, Prose, Ref, Seconds, TimeOfDay
from ecs_village.sim.clips import Clip, ClipId
from ecs_village.sim.daylight import on_skip, seconds_until
from ecs_village.sim.plans.running import Act, Running, current_verb
from ecs_village.sim.plans.steps import ME, Name, Outcome, Scope, Verb
from ecs_village.sim.posing import Staged
from ecs_village.sim.things import ModelId, Offset, Position
from ecs_village.sim.world import World


class Wait(Verb):
    """Does nothing for a while."""

    key, short = "wait", "time"

    time: Seconds | None = Field(None, alias="for")
    """How long."""
    until: TimeOfDay | None = None
    """In place of `for`, the time of day at which it ends."""
    vary: Seconds = 0.0
    """Up to this much longer, by chance."""

    def run(self, act: Act) -> Outcome:
        if act.phase:
            return Outcome.DONE
        act.phase = 1
        world, seconds = act.world, self._begin(act)
        if self.until is not None:
            seconds = seconds_until(world, self.until)
        return act.wait(seconds + (self.vary * world.random["plans"].random() if self.vary else 0.0))

    def _begin(self, act: Act) -> float:
        """Returns how long it takes, unless `until` says."""
        act.show()
        return self.time or 0.0

    def check(self, scope: Scope) -> Iterator[Fault]:
        if self.time is not None and self.until is not None:
            yield Fault(("until",), 'give "for" or "until", not both')


@on_skip
def _hasten_waits(world: World, skipped: int) -> None:
    for actor, due in list(world.timers[Running].pending()):
        running = world.find(actor, Running)
        if running and isinstance(verb := current_verb(world, running), Wait) and verb.until is not None:
            world.wake(actor, Running, max(world.tick, due - skipped))


class Play(Wait):
    """With no time given, the clip is played once. Skill and happiness shorten the time of work."""

    key, short = "play", "clip"

    clip: ClipId
    tool: ModelId | None = None
    """What is held meanwhile."""

    def _begin(self, act: Act) -> float:
        act.show(self.clip, self.tool)
        return self.time / act.running.pace if self.time else act.world.content.get(Clip, self.clip).length


class Effect(Verb):
    """Starts an effect."""

    key, short = "effect", "effect"

    effect: Annotated[str, Ref("effects")]
    at: Name = ME
    """The variable that holds where."""
    up: Offset = 0.0
    """Metres above that."""
    ahead: Offset = 0.0
    """Metres in front of that."""

    def run(self, act: Act) -> Outcome:
        at = act.world.get(act[self.at], Position)
        dx, dz = forward(at.heading)
        there = replace(at, x=at.x + dx * self.ahead, y=at.y + self.up, z=at.z + dz * self.ahead)
        act.world.emit(Staged(there, effect=self.effect))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.at, "at")


class Sound(Verb):
    """Plays a sound."""

    key, short = "sound", "sound"

    sound: Annotated[str, Ref("sounds")]
    at: Name = ME
    """The variable that holds where."""

    def run(self, act: Act) -> Outcome:
        act.world.emit(Staged(replace(act.world.get(act[self.at], Position)), sound=self.sound))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.at, "at")


@dataclass(frozen=True, slots=True)
class Said(Event):
    entity: Entity
    text: str


class Say(Verb):
    """A speech bubble."""

    key, short = "say", "any_of"

    any_of: Annotated[tuple[Annotated[str, Field(max_length=120), Prose()], ...], Field(min_length=1)]

    def run(self, act: Act) -> Outcome:
        act.world.emit(Said(act.actor, self.any_of[int(act.world.random["plans"].integers(len(self.any_of)))]))
        return Outcome.DONE
