"""What a blow does when it lands, from a hand or from afar."""

import math
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, heading_to, wrap_angle
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import WIDEST_BODY_M, place_of
from ecs_village.sim.bonuses import bonus, factor
from ecs_village.sim.fighting.danger import difficulty_of, foes_near, gap_between, is_foe
from ecs_village.sim.fighting.fighter import Stance, rules_of, stance_of
from ecs_village.sim.fighting.moves import Move, MoveKind
from ecs_village.sim.fighting.stances import stagger, tire
from ecs_village.sim.health import damage, heal
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import ModelId, Position, definition
from ecs_village.sim.world import World

_CRITICAL = 2.0


@dataclass(frozen=True, slots=True)
class Struck(Event):
    entity: Entity
    by: Entity
    kind: MoveKind
    points: float
    telling: bool
    """A critical blow, or one on an exhausted target."""


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    entity: Entity
    by: Entity
    """The attacker."""


@dataclass(frozen=True, slots=True)
class Missed(Event):
    entity: Entity
    """The attacker."""


@component
@dataclass(slots=True)
class Shot:
    """A missile in the air, as an entity of its own."""

    by: Entity
    move: str
    target: Entity
    model: ModelId
    area: Entity
    start: Point
    end: Point
    since: Tick
    lands_at: Tick


def is_in_front(world: World, fighter: Entity, other: Entity, arc_deg: float) -> bool:
    way = heading_to(place_of(world, fighter), place_of(world, other))
    return abs(wrap_angle(way - world.get(fighter, Position).heading)) <= math.radians(arc_deg) / 2 + 1e-9


def reach_of(world: World, fighter: Entity, move: Move) -> float:
    return move.reach + bonus(world, fighter, "reach")


def deliver(world: World, striker: Entity, stance: Stance, move: Move) -> None:
    """At the clip's hit event. If its target is out of the way, a blow meets whichever foe is there."""
    reach = reach_of(world, striker, move)
    met = [
        foe
        for foe in foes_near(world, striker, reach + WIDEST_BODY_M)
        if gap_between(world, striker, foe) <= reach and is_in_front(world, striker, foe, move.arc)
    ]
    met.sort(key=lambda foe: foe != stance.target)
    if not met:
        world.emit(Missed(striker))
    for foe in met if move.sweeps else met[:1]:
        if move.missile and stance.move:
            start, end = place_of(world, striker), place_of(world, foe)
            lands_at = world.tick + ticks(math.dist(start, end) / move.missile.speed)
            area, model = area_of(world, striker), move.missile.model
            shot = world.create(Shot(striker, stance.move, foe, model, area, start, end, world.tick, lands_at))
            world.wake(shot, Shot, lands_at)
        else:
            _land(world, striker, foe, move)


def arrive(world: World, entity: Entity, shot: Shot) -> None:
    world.delete(entity)
    move = rules_of(world, shot.by).moves.get(shot.move) if world.exists(shot.by) else None
    if move and move.missile and is_foe(world, shot.by, shot.target):
        wide_m = math.dist(shot.end, place_of(world, shot.target)) - definition(world, shot.target).radius
        if wide_m <= move.missile.spread:
            _land(world, shot.by, shot.target, move)


def _land(world: World, striker: Entity, target: Entity, move: Move) -> None:
    rules = rules_of(world, target)
    guard = rules.block if stance_of(world, target) == "block" else None
    if guard and move.kind == "attack" and is_in_front(world, target, striker, guard.arc):
        world.emit(Blocked(target, striker))
        tire(world, target, guard.each_blow * factor(world, target, "block_cost"))
        if not move.missile:
            stagger(world, striker, guard.staggers, target)
        return
    points, telling = _damage_done(world, striker, target, move)
    world.emit(Struck(target, striker, move.kind, points, telling))
    damage(world, target, points, striker)
    heal(world, striker, points * bonus(world, striker, "leech"))
    if move.tires:
        tire(world, target, move.tires)
    if move.kind == "break":
        stagger(world, target, move.staggers, striker)


def _damage_done(world: World, striker: Entity, target: Entity, move: Move) -> tuple[float, bool]:
    rules, points, telling = rules_of(world, target), move.damage, False
    if move.kind == "attack":
        points = max(1.0, points + bonus(world, striker, "damage"))
        if (odds := bonus(world, striker, "critical")) and world.random["fighting"].random() < odds:
            points, telling = points * _CRITICAL, True
    if stance_of(world, target) == "exhausted":
        points, telling = points * rules.exhausted.takes, True
    if world.has(target, Rider):
        points *= difficulty_of(world).damage
    return points * 100 / (100 + max(-50.0, rules.armor + bonus(world, target, "armor"))), telling
