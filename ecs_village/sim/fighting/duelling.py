"""A player's side of a fight: the three buttons, the soft lock, and stamina from the pedals."""

from dataclasses import dataclass, replace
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
_STANDS_AT = 0.8
"""The share of their reach at which a player squares up."""
_CHARGE_S, _STRIKES_FROM_M = 1.6, 1.0
"""A press from further off than this beyond their reach first closes in, for at most so long."""
_BACK_STEP, _LONG_PULL, _PULLS_WITHIN, _TURNING_TAIL = ticks(0.5), ticks(0.8), ticks(1.0), ticks(0.3)
"""A pull back is a step. A long one, or a second soon after, is a wish to run."""


@component
@dataclass(slots=True)
class Lock:
    """On a player with a foe nearby."""

    foe: Entity
    engaged: bool = False
    """From the first press until they sprint or turn tail, they face it and keep their distance."""
    pulling: bool = False
    pulled_at: Tick | None = None
    """When the last step back began."""
    wary_until: Tick = 0
    """Having stepped back from a blow, they do not walk into it again."""
    runs_at: Tick | None = None
    """While they turn tail."""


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
        lock.engaged, lock.pulled_at, lock.runs_at = True, None, None
        lock.pulling = world.get(player, Controls).brake
    return world.find(player, Intent) or world.add(player, Intent())


def _is_too_far(world: World, player: Entity, kind: MoveKind, foe: Entity) -> bool:
    rules = rules_of(world, player)
    move = rules.moves.get(rules.first(kind) or "")
    return bool(foe and move and gap_between(world, player, foe) > reach_of(world, player, move) + _STRIKES_FROM_M)


@dataclass(frozen=True, slots=True)
class _Strike(Command):
    kind: ClassVar[MoveKind]

    def check(self, world: World) -> Reason | None:
        reason = check_fight(world, self.player)
        return reason or (None if rules_of(world, self.player).first(self.kind) else Reason("cannot"))

    def apply(self, world: World) -> None:
        intent = _engage(world, self.player)
        lock = world.find(self.player, Lock)
        far = lock and _is_too_far(world, self.player, self.kind, lock.foe)
        intent.next, intent.until = self.kind, world.tick + ticks(_CHARGE_S if far else _REMEMBERED_S)
        if lock:
            lock.wary_until = 0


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
        world.add(player, replace(lock, foe=foe) if lock else Lock(foe))


def _act(world: World, player: Entity, intent: Intent, foe: Entity) -> None:
    if check_fight(world, player) or stance_of(world, player) == "exhausted":
        intent.guarding, intent.next = False, None
    if intent.next and world.tick > intent.until:
        intent.next = None
    ready = intent.next and can_act(world, player) and not _is_too_far(world, player, intent.next, foe)
    if ready and intent.next and (move := rules_of(world, player).first(intent.next)):
        intent.next = None
        begin_move(world, player, move, foe)
    elif intent.guarding:
        raise_guard(world, player, foe)
    else:
        drop_guard(world, player)
    if not (intent.guarding or intent.next):
        world.remove(player, Intent)


def _give_ground(world: World, player: Entity, lock: Lock) -> None:
    controls, rider = world.get(player, Controls), world.get(player, Rider)
    pulled, lock.pulling = controls.brake and not lock.pulling, controls.brake
    since = None if lock.pulled_at is None else world.tick - lock.pulled_at
    if check_fight(world, player):
        lock.engaged = False
    if not lock.engaged:
        lock.pulled_at = lock.runs_at = None
    elif lock.runs_at is not None:
        if world.tick >= lock.runs_at:
            lock.engaged, rider.speed = False, abs(rider.speed)
    elif (controls.sprint and not world.has(player, Stance)) or (
        since is not None and (since < _PULLS_WITHIN if pulled else controls.brake and since >= _LONG_PULL)
    ):
        world.remove(player, Intent)
        drop_guard(world, player)
        if not world.has(player, Stance):
            lock.runs_at = world.tick + _TURNING_TAIL
    elif pulled:
        blow = winding_up(world, lock.foe)
        lock.pulled_at, lock.wary_until = world.tick, max(world.tick + _PULLS_WITHIN, blow.lands_at + 3 if blow else 0)
        if intent := world.find(player, Intent):
            intent.next = None


def _footwork(world: World, lock: Lock, apart_m: float, pace: float) -> Footwork:
    footwork = Footwork(place_of(world, lock.foe), apart_m, pace)
    if lock.runs_at is not None:
        return replace(footwork, step="turn_tail")
    if lock.pulled_at is not None and (lock.pulling or world.tick - lock.pulled_at < _BACK_STEP):
        return replace(footwork, step="back")
    return replace(footwork, step="hold") if world.tick < lock.wary_until else footwork


def _place_feet(world: World, player: Entity, lock: Lock | None) -> None:
    stance, rules = stance_of(world, player), rules_of(world, player)
    reeling = stance in ("staggered", "exhausted") or world.has(player, Fallen)
    if lock and lock.engaged and not reeling and (attack := rules.first("attack")):
        apart_m = reach_of(world, player, rules.moves[attack]) * _STANDS_AT + definition(world, lock.foe).radius
        world.add(player, _footwork(world, lock, apart_m, 0.5 if stance == "block" else 1.0))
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
            if lock := world.find(player, Lock):
                _give_ground(world, player, lock)
            if intent := world.find(player, Intent):
                _act(world, player, intent, lock.foe if lock else 0)
            rate = rules_of(world, player).pedalling * factor(world, player, "recovery")
            change_stamina(world, player, rate * rider.effort / STEADY_EFFORT * TICK_S)
            _place_feet(world, player, lock)
