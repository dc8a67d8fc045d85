"""A plan in progress, and the system that takes it from step to step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Arrived, Body
from ecs_village.sim.buildings.commands import BuildingDemolished
from ecs_village.sim.goods import load_of
from ecs_village.sim.navigation.travel import Stranded, stand_still
from ecs_village.sim.plans.claims import change_claim
from ecs_village.sim.plans.steps import HERE, ME, Outcome, Path, Verb
from ecs_village.sim.posing import Inside, Pose, floor_under, strike_pose
from ecs_village.sim.things import Position
from ecs_village.sim.world import Reason, System, World, add_hook

_MOST_STEPS = 64
"""In a tick, so that a plan that takes no time cannot hold up the game."""


@dataclass(slots=True)
class Frame:
    address: Path
    """Where a list of steps is written: the name of a schema, an id, and the fields that lead to it."""
    index: int = 0
    phase: int = 0
    """The verb's own, and 0 when it begins."""


@component
@dataclass(slots=True)
class Running:
    frames: list[Frame]
    variables: dict[str, Entity]
    pace: float = 1.0
    """How fast its work goes."""
    claims: list[tuple[Entity, str, int]] = field(default_factory=list)
    leg: int = 0
    """How far a walk has got: see going.py."""
    beside: tuple[Entity, str] | None = None
    """The thing and spot last walked to."""
    indoors: bool = False


class GiveUp(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


@dataclass(slots=True)
class Act:
    """What a verb works with."""

    world: World
    actor: Entity
    running: Running

    @property
    def phase(self) -> int:
        return self.running.frames[-1].phase

    @phase.setter
    def phase(self, phase: int) -> None:
        self.running.frames[-1].phase = phase

    def find(self, name: str) -> Entity | None:
        """What has passed into another area is as good as gone, since places there mean nothing here."""
        entity = self.running.variables.get(name, 0)
        at = self.world.find(entity, Position)
        return entity if at and at.area == self.world.get(self.actor, Position).area else None

    def __getitem__(self, name: str) -> Entity:
        """A variable's entity. The plan fails if it is gone."""
        if entity := self.find(name):
            return entity
        raise GiveUp(Reason("gone"))

    def __setitem__(self, name: str, entity: Entity) -> None:
        self.running.variables[name] = entity

    def claim(self, entity: Entity, key: str, count: int = 1) -> None:
        self.running.claims.append((entity, key, count))
        change_claim(self.world, entity, key, count)

    def release(self, entity: Entity, key: str) -> None:
        claims = self.running.claims
        for claim in [each for each in claims if each[0] == entity and each[1] == key]:
            claims.remove(claim)
            change_claim(self.world, entity, key, -claim[2])

    def show(self, clip: str | None = None, tool: str | None = None, pace: float = 1.0) -> None:
        """With no clip, they stand or walk with whatever they carry."""
        world, indoors, floor_y = self.world, self.running.indoors, floor_under(self.world, self.actor)
        if clip:
            strike_pose(world, self.actor, Pose(clip, tool, world.tick, pace, indoors, floor_y))
        else:
            strike_pose(
                world, self.actor, Pose(holding=tool or load_of(world, self.actor), indoors=indoors, floor_y=floor_y)
            )

    def wait(self, seconds: float) -> Outcome:
        return self.wait_until(self.world.tick + ticks(seconds))

    def wait_until(self, tick: Tick) -> Outcome:
        self.world.wake(self.actor, Running, max(tick, self.world.tick + 1))
        return Outcome.WAIT

    def call(self, *fields: str | int) -> Outcome:
        """Runs steps that are written in the verb itself."""
        frame = self.running.frames[-1]
        return self.call_at((*frame.address, frame.index, *fields))

    def call_at(self, address: Path) -> Outcome:
        self.running.frames.append(Frame(address))
        return Outcome.CALLED


def steps_at(world: World, address: Path) -> tuple[Verb, ...]:
    known: dict[Path, tuple[Verb, ...]] = world.derived(Verb, None, dict)
    if address not in known:
        found: Any = next(table for schema, table in world.content.tables.items() if schema.__name__ == address[0])
        for part in address[1:]:
            found = getattr(found, str(part)) if hasattr(found, "model_fields_set") else found[part]
        known[address] = found
    return known[address]


def current_verb(world: World, running: Running) -> Verb | None:
    frame = running.frames[-1]
    steps = steps_at(world, frame.address)
    return steps[frame.index] if frame.index < len(steps) else None


Ending = Callable[[World, Entity, Running, Reason | None], None]
_ENDINGS: list[Ending] = []
INTERRUPTED = Reason("interrupted")


def on_plan_end(ending: Ending) -> Ending:
    """It is told of every plan that ends, once its claims are released: with why, or with None if it was finished."""
    return add_hook(_ENDINGS, ending)


def start_plan(world: World, actor: Entity, address: Path, variables: dict[str, Entity], pace: float = 1.0) -> Act:
    """Breaks off any other. The first step is taken in the next tick."""
    end_plan(world, actor)
    running = world.add(actor, Running([Frame(address)], {ME: actor, HERE: actor, **variables}, pace))
    world.wake(actor, Running, world.tick + 1)
    return Act(world, actor, running)


def end_plan(world: World, actor: Entity, why: Reason | None = INTERRUPTED) -> None:
    """Safe at any step. Whatever the actor has picked up stays in their hands."""
    running = world.find(actor, Running)
    if running is None:
        return
    world.remove(actor, Running)
    for entity, key, count in running.claims:
        change_claim(world, entity, key, -count)
    if world.find(actor, Body):
        if why:
            stand_still(world, actor)
        strike_pose(world, actor, Pose(holding=load_of(world, actor), floor_y=floor_under(world, actor)))
    for ending in _ENDINGS:
        ending(world, actor, running, why)
    running.frames.clear()


def advance(world: World, actor: Entity, running: Running) -> None:
    act, frames = Act(world, actor, running), running.frames
    try:
        for _ in range(_MOST_STEPS):
            frame = frames[-1]
            steps = steps_at(world, frame.address)
            if frame.index < len(steps):
                outcome = steps[frame.index].run(act)
                if outcome is Outcome.WAIT or not frames:
                    return
                if outcome is Outcome.DONE:
                    frame.index, frame.phase = frame.index + 1, 0
            elif len(frames) > 1:
                frames.pop()
            else:
                end_plan(world, actor, None)
                return
        act.wait(0)
    except GiveUp as failure:
        end_plan(world, actor, failure.reason)


class PlanSystem(System):
    def process(self, world: World) -> None:
        for event in list(world.events):
            if type(event) is Arrived:
                if (running := world.find(event.walker, Running)) and running.leg:
                    world.wake(event.walker, Running, world.tick)
            elif type(event) is Stranded:
                end_plan(world, event.walker, Reason("no_way"))
            elif type(event) is BuildingDemolished:
                _leave_ruins(world)
        for actor, running in world.due(Running):
            advance(world, actor, running)


def _leave_ruins(world: World) -> None:
    for actor, running in world.each(Running):
        needed = (running.variables[HERE], *(entity for entity, _, _ in running.claims))
        if not all(map(world.exists, needed)):
            end_plan(world, actor, Reason("gone"))
    for body, inside in world.each(Inside):
        if not world.exists(inside.thing):  # such as one who was hiding there, with no claim on it
            end_plan(world, body, Reason("gone"))
            world.remove(body, Inside)
