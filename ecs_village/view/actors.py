"""The few riders in an area, as actors for the animator."""

from collections.abc import Sequence
from dataclasses import replace

from ecs_village.core.events import Event
from ecs_village.core.geometry import wrap_angle
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.clips import Clip
from ecs_village.sim.quests.fetching import parcel_of
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.work import Blow, Task, Working
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor
from ecs_village.view.sparring import Sparring

_FOLLOW_THROUGH_S = 0.2


class Riders:
    """They move every tick, and are shown between the last two."""

    def __init__(self, world: World) -> None:
        self._world, self._sparring = world, Sparring(world)
        self._before: dict[Entity, tuple[Position, float]] = {}
        self._last_blows: dict[Entity, tuple[str, float, float]] = {}
        """The task, phase and age of a blow that ended the work. The swing is shown to its end all the same."""

    def take_over(self, before: "Riders") -> None:
        self._before = before._before

    def before_tick(self) -> None:
        self._before = {rider: self._now(rider) for rider, _ in self._world.each(Rider)}

    def _now(self, rider: Entity) -> tuple[Position, float]:
        working = self._world.find(rider, Working)
        return replace(self._world.get(rider, Position)), working.phase if working else 0.0

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Blow) and event.worker in self._before and not self._world.find(event.worker, Working):
                self._last_blows[event.worker] = event.task, self._before[event.worker][1], 0.0

    def actors(self, area: Entity, share: float, dt: float) -> dict[Entity, Actor]:
        here = (rider for rider, _ in self._world.each(Rider) if self._world.get(rider, Position).area == area)
        return {rider: self._actor(rider, share, dt) for rider in here}

    def _actor(self, body: Entity, share: float, dt: float) -> Actor:
        world = self._world
        now, rider, working = world.get(body, Position), world.get(body, Rider), world.find(body, Working)
        was, phase = self._before.get(body) or self._now(body)
        actor = Actor(
            body,
            world.get(body, Identity).thing,
            world.get(body, Body).looks,
            (was.x + (now.x - was.x) * share, was.y + (now.y - was.y) * share, was.z + (now.z - was.z) * share),
            was.heading + wrap_angle(now.heading - was.heading) * share,
            rider.speed,
            rider.turning,
            airborne=rider.rising is not None,
        )
        if working:
            task, phase = world.content.get(Task, working.task), phase + (working.phase - phase) % 1 * share
        elif body in self._last_blows:
            task_id, phase, age_s = self._last_blows.pop(body)
            if (age_s := min(age_s + dt, _FOLLOW_THROUGH_S)) < _FOLLOW_THROUGH_S:
                self._last_blows[body] = task_id, phase, age_s
            task = world.content.get(Task, task_id)
            phase += age_s / world.content.get(Clip, task.clip).length
        else:
            actor.tool = parcel_of(world, body)
            self._sparring.show(actor, share)
            return actor
        actor.clip, actor.tool, actor.phase = task.clip, task.tool, phase % 1
        return actor
