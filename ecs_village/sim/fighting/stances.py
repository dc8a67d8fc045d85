"""Taking and leaving stances. Whoever decides for a fighter, player or mind, calls these."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.ticks import TICK_S, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import factor
from ecs_village.sim.clips import Clip, hits
from ecs_village.sim.fighting.fighter import Stance, change_stamina, rules_of, stamina_of, stance_of
from ecs_village.sim.fighting.moves import Move, MoveKind
from ecs_village.sim.health import Fallen
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.posing import Pose, strike_pose
from ecs_village.sim.riding.rider import Footwork, Rider
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.world import World

_RIDING_ON = 2.0
"""Metres a second."""


@dataclass(frozen=True, slots=True)
class WoundUp(Event):
    entity: Entity
    kind: MoveKind


@dataclass(frozen=True, slots=True)
class GuardRaised(Event):
    entity: Entity


@dataclass(frozen=True, slots=True)
class Staggered(Event):
    entity: Entity
    by: Entity


@dataclass(frozen=True, slots=True)
class Exhausted(Event):
    entity: Entity


@dataclass(frozen=True, slots=True)
class Freed(Event):
    """A fighter can act again."""

    entity: Entity


def can_act(world: World, fighter: Entity) -> bool:
    """A guard can be dropped for a move at any moment."""
    return stance_of(world, fighter) in (None, "block") and not world.has(fighter, Fallen)


def is_riding_on(world: World, who: Entity) -> bool:
    """A player who is going past, and not fighting. Blows hurt them, but nothing stops them."""
    rider = world.find(who, Rider)
    return rider is not None and rider.speed > _RIDING_ON and not world.has(who, Footwork)


def _is_unshaken(world: World, fighter: Entity) -> bool:
    return world.has(fighter, Fallen) or is_riding_on(world, fighter) or is_mounted(world, fighter)


def pose_for(world: World, fighter: Entity, stance: Stance) -> Pose:
    rules = rules_of(world, fighter)
    if stance.move and stance.ends_at and (move := rules.moves.get(stance.move)):
        pace = world.content.get(Clip, move.clip).length / ((stance.ends_at - stance.since) * TICK_S)
        return Pose(move.clip, rules.weapon, stance.since, pace)
    clips = {"block": rules.block and rules.block.clip, "staggered": rules.staggered, "exhausted": rules.exhausted.clip}
    return Pose(clips.get(stance.kind) or None, rules.weapon, stance.since)


def _take(world: World, fighter: Entity, stance: Stance) -> None:
    change_stamina(world, fighter, 0)  # the rate of recovery is about to change
    stand_still(world, fighter)
    world.add(fighter, stance)
    strike_pose(world, fighter, pose_for(world, fighter, stance))


def cost_of(world: World, fighter: Entity, move: Move) -> float:
    """In stamina."""
    return move.costs * factor(world, fighter, "attack_cost")


def begin_move(world: World, fighter: Entity, name: str, target: Entity = 0) -> None:
    """A move can be made with too little stamina, and ends in exhaustion."""
    move = rules_of(world, fighter).moves[name]
    clip = world.content.get(Clip, move.clip)
    hit = max(hits(clip)[0], 0.01)
    wind_up_s = (move.wind_up or clip.length * hit) / factor(world, fighter, "attack_speed")
    lands_at = world.tick + ticks(wind_up_s)
    ends_at = max(lands_at + 1, world.tick + ticks(wind_up_s / hit))
    cost = cost_of(world, fighter, move)
    last_gasp = cost >= stamina_of(world, fighter)
    _take(world, fighter, Stance(move.kind, world.tick, ends_at, name, lands_at, target, last_gasp))
    change_stamina(world, fighter, -cost)
    world.emit(WoundUp(fighter, move.kind))


def raise_guard(world: World, fighter: Entity, against: Entity = 0) -> None:
    if stance_of(world, fighter) is None and rules_of(world, fighter).block:
        _take(world, fighter, Stance("block", world.tick, target=against))
        world.emit(GuardRaised(fighter))


def drop_guard(world: World, fighter: Entity) -> None:
    if stance_of(world, fighter) == "block":
        free(world, fighter)


def stagger(world: World, fighter: Entity, seconds: float, by: Entity) -> None:
    stance = world.find(fighter, Stance)
    if stance and stance.last_gasp:
        exhaust(world, fighter)
    elif stance_of(world, fighter) != "exhausted" and not _is_unshaken(world, fighter):
        seconds *= factor(world, by, "stagger") * (1 - rules_of(world, fighter).steadiness)
        _take(world, fighter, Stance("staggered", world.tick, world.tick + ticks(seconds)))
        world.emit(Staggered(fighter, by))


def tire(world: World, fighter: Entity, points: float) -> None:
    """Takes stamina, and with the last of it the fighter drops."""
    if stance_of(world, fighter) != "exhausted" and not _is_unshaken(world, fighter):
        change_stamina(world, fighter, -points)
        if stamina_of(world, fighter) <= 0:
            exhaust(world, fighter)


def exhaust(world: World, fighter: Entity) -> None:
    _take(world, fighter, Stance("exhausted", world.tick))
    world.emit(Exhausted(fighter))


def free(world: World, fighter: Entity) -> None:
    change_stamina(world, fighter, 0)
    world.remove(fighter, Stance)
    if not world.has(fighter, Fallen):
        strike_pose(world, fighter, Pose())
        world.emit(Freed(fighter))
