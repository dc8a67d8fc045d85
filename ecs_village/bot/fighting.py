"""Fighting as a person does who has learnt to read wind-ups, and who needs a moment to react."""

import random
from dataclasses import dataclass
from typing import Literal

from ecs_village.bot.chasing import dismount
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import pursue
from ecs_village.core.ticks import TICKS_PER_S, Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import area_of
from ecs_village.sim.enemies.enemy import is_enemy
from ecs_village.sim.enemies.shooing import Shoo
from ecs_village.sim.fighting.danger import difficulty_of, foes_near, gap_between
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard, Lock
from ecs_village.sim.fighting.fighter import Stance, StanceKind, rules_of, stamina_of
from ecs_village.sim.fighting.moves import MoveKind
from ecs_village.sim.fighting.stances import cost_of
from ecs_village.sim.health import Fallen
from ecs_village.sim.minds.sparring import can_see
from ecs_village.sim.world import Command

REACTION_S, _SPREAD_S = 0.3, 0.06
_LONGEST_FIGHT_S, _LONGEST_APPROACH_S = 180.0, 60.0
_SQUARES_UP_M = 7.0
_WATCHES_M = 14.0
_PATIENCE_S = 2.0
"""With no opening for this long, it makes one."""
_STRIKE_S = 0.5
"""What is left of a stagger must be this long to be worth a blow."""
_SPARE = 12.0
"""Stamina that it keeps back for its guard."""


@dataclass(frozen=True, slots=True)
class _Seen:
    kind: StanceKind
    until: Tick
    """When the blow lands or the stagger ends."""
    from_afar: bool = False


class _Eyes:
    """Each new stance of a foe is known only a reaction time after it began."""

    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._dice = random.Random(hands.world.tick * 1000 + hands.world.next_entity)
        self._known_at: dict[tuple[Entity, Tick], Tick] = {}

    def stance(self, foe: Entity) -> _Seen | None:
        world = self._hands.world
        if (stance := world.find(foe, Stance)) is None:
            return None
        if (key := (foe, stance.since)) not in self._known_at:
            self._known_at[key] = stance.since + ticks(max(0.15, self._dice.gauss(REACTION_S, _SPREAD_S)))
        if world.tick < self._known_at[key]:
            return None
        if move := rules_of(world, foe).moves.get(stance.move or ""):
            return _Seen(stance.kind, stance.lands_at, move.missile is not None)
        return _Seen(stance.kind, stance.ends_at or world.tick + ticks(10))


def _affords(hands: Hands, kind: MoveKind, spare: float = _SPARE) -> bool:
    world, player, rules = hands.world, hands.player, rules_of(hands.world, hands.player)
    return stamina_of(world, player) > cost_of(world, player, rules.moves[rules.first(kind) or ""]) + spare


def _answer(
    hands: Hands, eyes: _Eyes, foe: Entity, impatient: bool
) -> Literal["attack", "break", "block", "step back"] | None:
    world, player = hands.world, hands.player
    seen = {each: eyes.stance(each) for each in foes_near(world, player, _WATCHES_M)}
    coming = [
        (stance.until, each, stance)
        for each, stance in seen.items()
        if stance
        and stance.kind in ("attack", "break")
        and not stance.from_afar
        and world.tick <= stance.until
        and world.get(each, Stance).target == player
    ]
    if coming:
        lands_at, striker, blow = min(coming, key=lambda each: each[0])
        if blow.kind == "attack":
            return "block" if lands_at - world.tick < ticks(0.6) else None
        in_time = striker == foe and lands_at - world.tick > ticks(0.5)
        return "break" if in_time and _affords(hands, "break", 2.0) else "step back"
    stance, rules = seen.get(foe), rules_of(world, foe)
    if stance and stance.kind == "block":
        return "break" if _affords(hands, "break", 2 * _SPARE) else None
    opening = stance and stance.kind in ("staggered", "exhausted") and stance.until - world.tick > ticks(_STRIKE_S)
    small_fry = not rules.block and not any(move.sweeps for move in rules.moves.values())
    return "attack" if (opening or impatient or small_fry) and _affords(hands, "attack") else None


def _is_over(hands: Hands, foe: Entity) -> bool:
    world = hands.world
    return not is_enemy(world, foe) or world.has(hands.player, Fallen) or area_of(world, foe) != hands.at.area


def _trade_blows(hands: Hands, eyes: _Eyes, foe: Entity, too_late: Tick) -> Doing:
    """With whoever the lock is on, for as long as there is one."""
    world, player = hands.world, hands.player
    guarding, stepped_back, acted_at = False, False, world.tick
    hands.ride()
    while not _is_over(hands, foe) and world.tick < too_late and (lock := world.find(player, Lock)):
        own = world.find(player, Stance)
        acted_at = world.tick if own else acted_at
        answer = _answer(hands, eyes, lock.foe, world.tick - acted_at > ticks(_PATIENCE_S))
        command: Command | None = None
        if (wanted := answer == "block" or not lock.engaged) != guarding:  # a touch of the guard squares up
            command, guarding = HoldGuard(player, wanted), wanted
        elif answer in ("attack", "break") and not own:
            command = Attack(player) if answer == "attack" else Break(player)
        elif guarding and not lock.engaged:
            guarding = False
        hands.ride(brake=answer == "step back" and not stepped_back and not own)
        stepped_back = answer == "step back" and (stepped_back or not own)
        if not (command and (yield from hands.send(command))):
            yield
        if world.tick % TICKS_PER_S == 0 and world.exists(lock.foe) and not can_see(world, player, lock.foe):
            break
    if guarding:
        yield from hands.send(HoldGuard(player, raised=False))
    return True


def _break_off(hands: Hands) -> Doing:
    """Pulls back until the rider steers freely again."""
    hands.ride(brake=True)
    for _ in range(ticks(2.0)):
        if not ((lock := hands.world.find(hands.player, Lock)) and lock.engaged):
            break
        yield
    return True


def fight(hands: Hands, foe: Entity) -> Doing:
    """Rides up to an enemy and defeats it, and any other that gets in the way. In peace, it shoos."""
    world, player, eyes = hands.world, hands.player, _Eyes(hands)
    too_late, shoo = world.tick + ticks(_LONGEST_FIGHT_S), Shoo(player, foe)

    def at_hand() -> bool:
        if _is_over(hands, foe) or difficulty_of(world).peaceful:
            return _is_over(hands, foe) or not shoo.check(world)
        lock = world.find(player, Lock)
        if lock is None or not is_enemy(world, lock.foe):
            return False
        return gap_between(world, player, lock.foe) < _SQUARES_UP_M and can_see(world, player, lock.foe)

    while not _is_over(hands, foe) and world.tick < too_late:
        if not at_hand():
            yield from _break_off(hands)
        if not (yield from pursue(hands, foe, at_hand, _LONGEST_APPROACH_S)):
            break
        if difficulty_of(world).peaceful:
            yield from hands.send(shoo)
        else:
            yield from dismount(hands)
            yield from _trade_blows(hands, eyes, foe, too_late)
        yield
    return not is_enemy(world, foe)
