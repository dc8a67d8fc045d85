"""Thinking: each creature's timer, and the rule that it follows when that runs out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref
from ecs_village.sim.bodies import place_of, stop_walk
from ecs_village.sim.minds.rules import Mind, Mood, Rule
from ecs_village.sim.navigation.crossings import Obstructed
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.conditions import all_hold
from ecs_village.sim.plans.running import INTERRUPTED, Act, Running, end_plan, on_plan_end, start_plan
from ecs_village.sim.plans.steps import HERE, HOME, ME, Path
from ecs_village.sim.posing import Inside
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Block, Position, block_of
from ecs_village.sim.world import Reason, System, World

_FASTEST_RIDER = 15.0
"""Metres a second. Out of sight, a mind may rest for as long as it would take one to come into view."""
_LONGEST_REST_S = 20.0
_BEAT = 10
"""Ticks. Those out of sight think on a shared beat, since the first look round in a tick costs the most."""


class MindBlock(Block):
    key, short = "mind", "rules"

    rules: Annotated[str, Ref("minds")]

    def attach(self, world: World, entity: Entity) -> None:
        state = next(iter(world.content.get(Mind, self.rules).states))
        world.add(entity, Thinking(state, world.tick, place_of(world, entity), {HOME: entity}))
        world.wake(entity, Thinking, world.tick + 1 + entity * 7 % 30)


@component
@dataclass(slots=True)
class Thinking:
    state: str
    since: Tick
    haunt: Point
    """Where it was put, or the middle of its herd's range."""
    variables: dict[str, Entity]
    begun_at: Tick = 0
    """When it last began some steps."""


@dataclass(frozen=True, slots=True)
class ChangedMind(Event):
    entity: Entity
    state: str


def mind_of(world: World, entity: Entity) -> Mind:
    return world.content.get(Mind, block_of(world, entity, MindBlock).rules)


def mood_of(world: World, entity: Entity) -> Mood | None:
    thinking = world.find(entity, Thinking)
    return mind_of(world, entity).states.get(thinking.state) if thinking else None


def startle(world: World, entity: Entity) -> None:
    """Makes it think at once."""
    if world.find(entity, Thinking):
        world.wake(entity, Thinking, world.tick)


def _rules(mind: Mind, state: str) -> Iterator[tuple[Path, Rule]]:
    yield from ((("always", index), rule) for index, rule in enumerate(mind.always) if rule.to != state)
    yield from ((("states", state, "rules", index), rule) for index, rule in enumerate(mind.states[state].rules))


def _think(world: World, entity: Entity, thinking: Thinking, mind_id: str, mind: Mind) -> None:
    running = world.find(entity, Running)
    if running:
        _remember(thinking, mind, running.variables)
    for path, rule in _rules(mind, thinking.state):
        variables = {**thinking.variables, ME: entity, HERE: entity}
        if not all_hold(rule.when, Act(world, entity, Running([], variables))):
            continue
        if rule.chance < 1 and world.random["minds"].random() >= rule.chance:
            continue
        if rule.to or rule.do:
            end_plan(world, entity)
        elif running:
            running.variables.update({name: variables[name] for name in mind.remembers if name in variables})
        _remember(thinking, mind, variables)
        if rule.to:
            thinking.state, thinking.since = rule.to, world.tick
            world.emit(ChangedMind(entity, rule.to))
        if rule.do or (rule.to and mind.states[rule.to].do):
            written_at = path if rule.do else ("states", thinking.state)
            thinking.begun_at = world.tick
            start_plan(world, entity, (Mind.__name__, mind_id, *written_at, "do"), variables)
        return


def _remember(thinking: Thinking, mind: Mind, variables: dict[str, Entity]) -> None:
    thinking.variables.update({name: variables[name] for name in mind.remembers if name in variables})


def _rest_s(world: World, entity: Entity, mind: Mind) -> float:
    if claimed(world, entity, WHOLE):
        return 0.0
    area, place = world.get(entity, Position).area, place_of(world, entity)
    riders = (world.get(player, Position) for player in players(world))
    metres = min((math.dist(place, (at.x, at.z)) for at in riders if at.area == area), default=math.inf)
    return min(_LONGEST_REST_S, (metres - mind.watched_within) / _FASTEST_RIDER)


@on_plan_end
def _think_again(world: World, entity: Entity, running: Running, why: Reason | None) -> None:
    if thinking := world.find(entity, Thinking):
        mind = mind_of(world, entity)
        _remember(thinking, mind, running.variables)
        # Steps that take no time wait for the next thought, or they would be run in every tick.
        if why != INTERRUPTED and world.tick - thinking.begun_at > 2 and _rest_s(world, entity, mind) <= 0:
            startle(world, entity)


class MindSystem(System):
    def process(self, world: World) -> None:
        for event in world.happened(Obstructed):
            running = world.find(event.walker, Running)
            if (running or world.find(event.walker, Thinking)) and not world.find(event.walker, Inside):
                stop_walk(world, event.walker)
                if running:
                    world.wake(event.walker, Running, world.tick + 1)
        for entity, thinking in world.due(Thinking):
            mind_id = block_of(world, entity, MindBlock).rules
            mind = world.content.get(Mind, mind_id)
            if thinking.state not in mind.states:  # the pack has changed since the game was saved
                thinking.state = next(iter(mind.states))
            _think(world, entity, thinking, mind_id, mind)
            every, rest_s = mind.states[thinking.state].every, _rest_s(world, entity, mind)
            next_at = world.tick + ticks(max(every, rest_s))
            world.wake(entity, Thinking, next_at + (-next_at % _BEAT if rest_s > every else 0))
