"""Every body in an area as rows for the animator: walkers in bulk, and the few riders one by one."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.events import Event
from ecs_village.core.geometry import wrap_angle
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, Walk
from ecs_village.sim.clips import Clip
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Terrain, grounds_at
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.work import Blow, Task, Working
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor
from ecs_village.view.camera import ease
from ecs_village.view.cast import Role

_FOLLOW_THROUGH_S = 0.2


class Walkers:
    """Python touches a walker only when its walk begins or ends."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._changed = world.watch(Walk)
        self._stamp: object = None
        self._rows: dict[Entity, int] = {}
        self._walks: Array = np.zeros((8, 0))
        """Where from, how far in x and z, the first tick, how many ticks, the heading and the speed."""
        self._headings: Array = np.zeros(0)
        self.roles: list[Role] = []

    def _walk(self, body: Entity) -> tuple[float, ...]:
        at, walk = self._world.get(body, Position), self._world.find(body, Walk)
        if walk is None:
            return at.x, at.z, 0, 0, 0, 1, at.heading, 0
        dx, dz, length = walk.to[0] - at.x, walk.to[1] - at.z, walk.ends_at - walk.starts_at
        return at.x, at.z, dx, dz, walk.starts_at, length, at.heading, math.hypot(dx, dz) / (length * TICK_S)

    def _gather(self, area: Entity) -> None:
        world, shown = self._world, dict(zip(self._rows, self._headings.tolist(), strict=True))
        bodies = [
            (body, each.looks)
            for body, each in world.each(Body)
            if world.get(body, Position).area == area and not world.find(body, Rider)
        ]
        self.roles = [(body, world.get(body, Identity).thing, looks, None, None) for body, looks in bodies]
        self._rows = {body: row for row, (body, _) in enumerate(bodies)}
        self._walks = np.array([self._walk(body) for body in self._rows], float).reshape(-1, 8).T.copy()
        self._headings = np.array([shown.get(body, self._walks[6, row]) for body, row in self._rows.items()], float)

    def states(self, area: Entity, between_ticks: float, dt: float) -> Array:
        """One row for each of `roles`, laid out as `Actor.state`."""
        world = self._world
        if (stamp := (area, world.revision(Body))) != self._stamp:
            self._stamp = stamp
            self._gather(area)
        for body in self._changed & self._rows.keys():
            self._walks[:, self._rows[body]] = self._walk(body)
        self._changed.clear()

        x, z, dx, dz, first, length, heading, speed = self._walks
        done = np.minimum(np.maximum((world.tick + between_ticks - first) / length, 0), 1)
        self._headings += ((heading - self._headings + math.pi) % math.tau - math.pi) * ease(dt, 6)
        states = np.zeros((len(x), 8))
        states[:, 0], states[:, 2], states[:, 3], states[:, 4] = x + dx * done, z + dz * done, self._headings, speed
        states[:, 1] = grounds_at(world.get(area, Terrain), states[:, 0], states[:, 2])
        return states


class Riders:
    """They move every tick, and are shown between the last two."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._before: dict[Entity, tuple[Position, float]] = {}
        self._last_blows: dict[Entity, tuple[str, float, float]] = {}
        """The task, phase and age of a blow that ended the work. The swing is shown to its end all the same."""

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
            return actor
        actor.clip, actor.tool, actor.phase = task.clip, task.tool, phase % 1
        return actor
