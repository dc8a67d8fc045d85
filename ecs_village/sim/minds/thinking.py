"""Thinking: each creature's timer, and the rule that it follows when that runs out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Ref
from ecs_village.sim.areas import Transported, area_of
from ecs_village.sim.bodies import place_of, stop_walk
from ecs_village.sim.fighting.danger import difficulty_of
from ecs_village.sim.fighting.fighter import Stance, stance_of
from ecs_village.sim.fighting.stances import drop_guard, pose_for
from ecs_village.sim.minds.rules import Mind, Mood, Rule
from ecs_village.sim.navigation.crossings import Obstructed
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.conditions import all_hold
from ecs_village.sim.plans.running import INTERRUPTED, Act, Running, end_plan, on_plan_end, start_plan
from ecs_village.sim.plans.steps import HERE, HOME, ME
from ecs_village.sim.posing import Inside, strike_pose
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.things import Block, Position, Thing, block_of
from ecs_village.sim.world import Reason, System, World

_FASTEST_RIDER = 15.0
"""Metres a second. Out of sight, a mind may rest for as long as it would take one to come into view."""
_LONGEST_REST_S = 20.0
_BEAT = 10
"""Ticks. Those out of sight think on a shared beat, since the first look round in a tick costs the most."""
_HELD_S = 0.1
"""How often one that cannot act looks whether it can again."""


class MindBlock(Block):
    """Makes it think by a table of rules."""

    key, short = "mind", "rules"

    rules: Annotated[str, Ref("minds")]
    """The mind that it thinks with."""

    def attach(self, world: World, entity: Entity) -> None:
        state = next(iter(world.content.get(Mind, self.rules).states))
        world.add(entity, Thinking(state, world.tick, place_of(world, entity), {HOME: entity}))
        world.wake(entity, Thinking, world.tick + 1 + entity * 7 % 30)


def mind_faults(content: Content, thing: Thing) -> Iterator[Fault]:
    """What a sound mind asks of a thing that the thing lacks."""
    block = thing.block(MindBlock)
    if block and (mind := content.all(Mind).get(block.rules)) and not any(mind.faults(content)):
        for fault in mind.faults_for(content, thing):
            where = ".".join(map(str, fault.path))
            yield Fault((block.key,), f'{fault.message}, and the mind "{block.rules}" needs that at {where}')
            return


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
    spent: list[str] = field(default_factory=list)
    """The rules with `once` that it has followed."""


@dataclass(frozen=True, slots=True)
class ChangedMind(Event):
    entity: Entity
    state: str


def mind_of(world: World, entity: Entity) -> Mind:
    return world.content.get(Mind, block_of(world, entity, MindBlock).rules)


def state_of_mind(world: World, entity: Entity) -> Mood | None:
    thinking = world.find(entity, Thinking)
    return mind_of(world, entity).states.get(thinking.state) if thinking else None


def startle(world: World, entity: Entity) -> None:
    """Makes it think at once."""
    if world.find(entity, Thinking):
        world.wake(entity, Thinking, world.tick)


def _comes_up(world: World, rule: Rule) -> bool:
    chance = rule.chance * difficulty_of(world).odds.get(rule.roll, 1.0) if rule.roll else rule.chance
    return chance >= 1 or world.random["minds"].random() < chance


def _think(world: World, entity: Entity, thinking: Thinking, mind_id: str, mind: Mind) -> None:
    running = world.find(entity, Running)
    if running:
        _remember(thinking, mind, running.variables)
    for path, rule in mind.rules_in(thinking.state):
        variables = {**thinking.variables, ME: entity, HERE: entity}
        if rule.once and str(path) in thinking.spent:
            continue
        if not (all_hold(rule.when, Act(world, entity, Running([], variables))) and _comes_up(world, rule)):
            continue
        if rule.once:
            thinking.spent.append(str(path))
        if rule.to or rule.do:
            end_plan(world, entity)
        elif running:
            running.variables.update({name: variables[name] for name in mind.remembers if name in variables})
        _remember(thinking, mind, variables)
        if rule.to:
            drop_guard(world, entity)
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


def _stop_short(world: World, walker: Entity) -> None:
    running = world.find(walker, Running)
    if (running or world.find(walker, Thinking)) and not world.find(walker, Inside):
        stop_walk(world, walker)
        if running and not world.has(walker, Stance):
            world.wake(walker, Running, world.tick + 1)


def _rouse(world: World, area: Entity) -> None:
    """They were resting for as long as it would take a player to ride there."""
    for entity, _ in world.each(Thinking):
        if area_of(world, entity) == area:
            world.wake(entity, Thinking, world.tick + 1 + entity % 30)


def mend_minds(world: World) -> None:
    for entity, thinking in world.each(Thinking):
        if thinking.state not in (states := mind_of(world, entity).states):
            thinking.state, thinking.since = next(iter(states)), world.tick


class MindSystem(System):
    def process(self, world: World) -> None:
        for event in list(world.events):
            if type(event) is Obstructed:
                _stop_short(world, event.walker)
            elif type(event) is Transported and world.has(event.body, Rider):
                _rouse(world, area_of(world, event.body))
        for fighter, stance in world.each(Stance):
            if stance.kind in ("staggered", "exhausted") and world.has(fighter, Running):
                end_plan(world, fighter)
                strike_pose(world, fighter, pose_for(world, fighter, stance))
        for entity, thinking in world.due(Thinking):
            if stance_of(world, entity) not in (None, "block"):
                world.wake(entity, Thinking, world.tick + ticks(_HELD_S))
                continue
            mind_id = block_of(world, entity, MindBlock).rules
            mind = world.content.get(Mind, mind_id)
            _think(world, entity, thinking, mind_id, mind)
            every, rest_s = mind.states[thinking.state].every, _rest_s(world, entity, mind)
            next_at = world.tick + ticks(max(every, rest_s))
            world.wake(entity, Thinking, next_at + (-next_at % _BEAT if rest_s > every else 0))
