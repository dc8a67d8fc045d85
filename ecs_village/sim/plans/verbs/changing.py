"""Verbs that change other things."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import on_ground
from ecs_village.sim.bodies import bodies_near, place_of
from ecs_village.sim.clips import Clip, hits
from ecs_village.sim.construction import ConstructionBlock, building_task, is_being_built
from ecs_village.sim.harvest import Harvestable, HarvestBlock
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.plans.going import go
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HERE, ME, Name, Outcome, Scope, Verb
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.states import enter_state, states_of
from ecs_village.sim.things import Position, Thing, ThingId, block_of, definition, spawn
from ecs_village.sim.villages import Village
from ecs_village.sim.work import Blow, Task
from ecs_village.sim.world import Reason, World

_SWING_PACE = 0.7
"""Of a player's at a steady effort."""


def _task_at(world: World, target: Entity) -> str | None:
    if world.find(target, Harvestable):
        return block_of(world, target, HarvestBlock).task
    if is_being_built(world, target):
        return building_task(world.content, block_of(world, target, ConstructionBlock))
    return None


def swing_at(act: Act, target: Entity, most: int = 1000) -> bool:
    """Call it until it returns True, and wait in between. Uses `act.phase`, and leaves that at 0."""
    world = act.world
    task_id = _task_at(world, target)
    if task_id is None or act.phase > 2 * most - 1:
        act.phase = 0
        return True
    if not go(act, target):
        return False
    task = world.content.get(Task, task_id)
    clip, pace = world.content.get(Clip, task.clip), _SWING_PACE * act.running.pace
    swing = ticks(clip.length / pace)
    wind_up = round(swing * hits(clip)[0])
    if act.phase == 0:
        act.show(task.clip, task.tool, clip.length * ticks(1) / swing)
    if act.phase % 2:
        world.emit(Blow(act.actor, target, task_id))
    act.wait_until(world.tick + (swing - wind_up if act.phase % 2 else wind_up))
    act.phase += 1
    return False


class WorkOn(Verb):
    """Goes to a thing and swings at it as a player would: until it is harvested, or helping to build it."""

    key, short = "work_on", "what"

    what: Name = HERE
    """The variable that holds the thing."""
    blows: Annotated[int, Field(ge=1, le=1000)] = 1000
    """The most."""

    def run(self, act: Act) -> Outcome:
        if act.running.leg and not go(act, act[self.what]):
            return Outcome.WAIT
        return Outcome.DONE if swing_at(act, act.find(self.what) or 0, self.blows) else Outcome.WAIT

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.what)


class Become(Verb):
    """Puts a thing in one of its `states`."""

    key, short = "become", "state"

    state: Name
    """Its name."""
    who: Name = HERE
    """The variable that holds the thing."""

    def run(self, act: Act) -> Outcome:
        if self.state not in states_of(definition(act.world, act[self.who])):
            raise GiveUp(Reason("cannot"))
        enter_state(act.world, act[self.who], self.state)
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.who, "who")
        if self.who == HERE and scope.here and self.state not in (states := states_of(scope.here)):
            advice = suggestion(self.state, states, or_list=bool(states))
            yield Fault((), f'{scope.here.name} has no state "{self.state}"{advice}')


def _open_ground(world: World, area: Entity, near: Point, radius: float) -> Point:
    """With room to walk round what is put there, and on top of nobody."""
    for metres in range(0, 24, 2):
        for step in range(max(1, metres * 2)):
            x, z = to_world(near, step * math.pi / max(1, metres), (0.0, metres))
            gap = radius + 1.0 if radius else 0.5
            if room_at(world, area, x, z, gap + 1) >= gap and not (radius and bodies_near(world, area, x, z, gap)):
                return x, z
    raise GiveUp(Reason("no_room"))


class Spawn(Verb):
    """Puts new things on the nearest free ground."""

    key, short = "spawn", "thing"

    thing: ThingId
    at: Name = ME
    """The variable beside which they are put."""
    count: Annotated[int, Field(ge=1, le=20)] = 1
    name: Name | None = Field(None, alias="as")
    """A variable to set to the last of them."""

    def run(self, act: Act) -> Outcome:
        world, source = act.world, act[self.at]
        area, thing = world.get(source, Position).area, world.content.get(Thing, self.thing)
        for _ in range(self.count):
            room = thing.outline((0, 0), 0).reach
            place = _open_ground(world, area, place_of(world, source), room)
            heading = world.random["plans"].random() * math.tau
            entity = spawn(world, self.thing, on_ground(world, area, place, heading))
            if self.name:
                act[self.name] = entity
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.at, "at")
        scope.variables.update([self.name] if self.name else ())


class Remove(Verb):
    """Takes a thing out of the world. It fails on a player or a village's centre."""

    key, short = "remove", "who"

    who: Name

    def run(self, act: Act) -> Outcome:
        world, entity = act.world, act.find(self.who)
        if entity and (world.find(entity, Rider) or world.find(entity, Village)):
            raise GiveUp(Reason("cannot"))
        if entity:
            remove_thing(world, entity)
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)
