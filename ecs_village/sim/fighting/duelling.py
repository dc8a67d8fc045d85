"""A player's side of a fight: the three buttons, the soft lock, and stamina from the pedals."""

from dataclasses import dataclass
from typing import ClassVar

from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.bonuses import factor
from ecs_village.sim.fighting.blows import reach_of
from ecs_village.sim.fighting.danger import difficulty_of, foes_near, gap_between, is_foe
from ecs_village.sim.fighting.fighter import Fighter, Stance, change_stamina, rules_of, stance_of, winding_up
from ecs_village.sim.fighting.moves import MoveKind
from ecs_village.sim.fighting.stances import begin_move, can_act, drop_guard, raise_guard
from ecs_village.sim.health import Fallen
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.riding.rider import STEADY_EFFORT, Busy, Controls, Footwork, Rider
from ecs_village.sim.riding.saddle import check_on_foot
from ecs_village.sim.things import Position, definition
from ecs_village.sim.work import Working, stop_work
from ecs_village.sim.world import Command, Reason, System, World, command

LOCK_M = 12.0
"""How near a foe must be for the lock to find it."""
_LOOKS_EVERY = 3
_REMEMBERED_S = 0.35
"""A press that comes this long before a move ends still counts."""
_STANDS_AT = 0.7
"""The share of their reach at which a player squares up."""


@component
@dataclass(slots=True)
class Lock:
    """On a player with a foe nearby."""

    foe: Entity
    engaged: bool = False
    """From the first press until they sprint or pull back, they face it and keep their distance."""


@component
@dataclass(slots=True)
class Intent:
    """What a player has pressed, and could not yet do."""

    guarding: bool = False
    next: MoveKind | None = None
    until: Tick = 0


def check_fight(world: World, player: Entity) -> Reason | None:
    if difficulty_of(world).peaceful:
        return Reason("peaceful")
    if not world.has(player, Fighter) or world.has(player, Fallen):
        return Reason("cannot")
    if world.has(player, Busy) and not world.has(player, Working):
        return Reason("busy")
    return check_on_foot(world, player)


def _engage(world: World, player: Entity) -> Intent:
    stop_work(world, player)
    _choose_foe(world, player)
    if lock := world.find(player, Lock):
        lock.engaged = True
    return world.find(player, Intent) or world.add(player, Intent())


@dataclass(frozen=True, slots=True)
class _Strike(Command):
    kind: ClassVar[MoveKind]

    def check(self, world: World) -> Reason | None:
        reason = check_fight(world, self.player)
        return reason or (None if rules_of(world, self.player).first(self.kind) else Reason("cannot"))

    def apply(self, world: World) -> None:
        intent = _engage(world, self.player)
        intent.next, intent.until = self.kind, world.tick + ticks(_REMEMBERED_S)


@command
@dataclass(frozen=True, slots=True)
class Attack(_Strike):
    kind = "attack"


@command
@dataclass(frozen=True, slots=True)
class Break(_Strike):
    kind = "break"


@command
@dataclass(frozen=True, slots=True)
class HoldGuard(Command):
    """The guard goes up whenever it can, until this is sent again with `raised` false."""

    raised: bool = True

    def check(self, world: World) -> Reason | None:
        return check_fight(world, self.player) if self.raised else None

    def apply(self, world: World) -> None:
        if self.raised:
            intent = _engage(world, self.player)
            intent.guarding, intent.next = True, None
        elif held := world.find(self.player, Intent):
            held.guarding = False


def _choose_foe(world: World, player: Entity) -> None:
    """The nearest, favouring what is ahead, what is already locked, and what is about to strike."""
    lock, at = world.find(player, Lock), world.get(player, Position)

    def remoteness(foe: Entity) -> float:
        turn = abs(wrap_angle(heading_to((at.x, at.z), place_of(world, foe)) - at.heading))
        kept = 2.0 if lock and lock.foe == foe else 0.0
        return gap_between(world, player, foe) + 0.6 * turn - kept - (1.0 if winding_up(world, foe) else 0.0)

    near = sorted(foes_near(world, player, LOCK_M), key=remoteness)
    in_sight = (foe for foe in near if is_clear(world, at.area, (at.x, at.z), place_of(world, foe), 0.05))
    foe = next(in_sight, None) or (lock.foe if lock and lock.foe in near else None)
    if foe is None:
        world.remove(player, Lock)
    elif lock is None or lock.foe != foe:
        world.add(player, Lock(foe, lock is not None and lock.engaged))


def _act(world: World, player: Entity, intent: Intent, foe: Entity) -> None:
    if check_fight(world, player) or stance_of(world, player) == "exhausted":
        intent.guarding, intent.next = False, None
    if intent.next and world.tick > intent.until:
        intent.next = None
    if intent.next and can_act(world, player) and (move := rules_of(world, player).first(intent.next)):
        intent.next = None
        begin_move(world, player, move, foe)
    elif intent.guarding:
        raise_guard(world, player, foe)
    else:
        drop_guard(world, player)
    if not (intent.guarding or intent.next):
        world.remove(player, Intent)


def _place_feet(world: World, player: Entity, lock: Lock | None) -> None:
    stance, rules = stance_of(world, player), rules_of(world, player)
    reeling = stance in ("staggered", "exhausted") or world.has(player, Fallen)
    if lock and lock.engaged and not reeling and (attack := rules.first("attack")):
        apart_m = reach_of(world, player, rules.moves[attack]) * _STANDS_AT + definition(world, lock.foe).radius
        world.add(player, Footwork(place_of(world, lock.foe), apart_m, 0.5 if stance == "block" else 1.0))
    elif reeling or stance:
        world.add(player, Footwork())
    else:
        world.remove(player, Footwork)


class DuelSystem(System):
    """Runs before the riders move."""

    def process(self, world: World) -> None:
        for player, rider in world.each(Rider):
            if not world.has(player, Fighter):
                continue
            lock = world.find(player, Lock)
            if world.tick % _LOOKS_EVERY == 0 or (lock and not is_foe(world, player, lock.foe)):
                _choose_foe(world, player)
            lock, controls = world.find(player, Lock), world.get(player, Controls)
            leaving = (controls.brake or controls.sprint) and not world.has(player, Stance)
            if lock and (leaving or check_fight(world, player)):
                lock.engaged = False
            if intent := world.find(player, Intent):
                _act(world, player, intent, lock.foe if lock else 0)
            rate = rules_of(world, player).pedalling * factor(world, player, "recovery")
            change_stamina(world, player, rate * rider.effort / STEADY_EFFORT * TICK_S)
            _place_feet(world, player, lock)
