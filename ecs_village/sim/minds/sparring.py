"""Fighting, as words for a mind: what it makes of a foe, and its moves and guard."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import heading_to
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Seconds, Share
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.fighting.blows import reach_of
from ecs_village.sim.fighting.danger import foes_near, gap_between, is_foe
from ecs_village.sim.fighting.fighter import (
    Fighter,
    FighterBlock,
    Stance,
    StanceKind,
    rules_of,
    stamina_share,
    stance_of,
    winding_up,
)
from ecs_village.sim.fighting.moves import MoveKind
from ecs_village.sim.fighting.stances import begin_move, can_act, drop_guard, raise_guard
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.plans.going import face
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import ME, Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Length
from ecs_village.sim.world import Reason, World

MoveName = Annotated[str, Field(min_length=1, max_length=40)]
"""One of the fighter's `moves`, or else `attack` or `break` for its first of that kind."""

_SIGHT_LINE_M = 0.05
_SURE_LUNGE = 0.8


@component
@dataclass(slots=True)
class Turn:
    """On a player: the last move that a creature began against them."""

    by: Entity
    since: Tick
    ends_at: Tick


def _named(rules: FighterBlock, name: str) -> str | None:
    return name if name in rules.moves else next((key for key, move in rules.moves.items() if move.kind == name), None)


def move_called(world: World, fighter: Entity, name: str) -> str | None:
    return _named(rules_of(world, fighter), name) if world.has(fighter, Fighter) else None


def range_of(world: World, fighter: Entity, name: str) -> float:
    """From how far a move is worth beginning."""
    if (key := move_called(world, fighter, name)) is None:
        return 0.0
    move = rules_of(world, fighter).moves[key]
    return reach_of(world, fighter, move) + move.lunge * _SURE_LUNGE


def can_see(world: World, looker: Entity, other: Entity) -> bool:
    return is_clear(world, area_of(world, looker), place_of(world, looker), place_of(world, other), _SIGHT_LINE_M)


def fighter_faults(scope: Scope, move: str | None = None) -> Iterator[Fault]:
    """Of the thing whose mind this is, when that is known."""
    if scope.here is None:
        return
    if (rules := scope.here.block(FighterBlock)) is None:
        yield Fault((), f'{scope.here.name} has no "fighter"')
    elif move and not _named(rules, move):
        advice = suggestion(move, rules.moves, or_list=bool(rules.moves))
        yield Fault((), f'{scope.here.name} has no move "{move}"{advice}')


class SeesFoe(Condition):
    """A fighter of another side is near, with nothing in between. Never on a peaceful difficulty."""

    key, short = "sees_foe", "within"

    within: Length = 14.0
    """Metres."""
    name: Name | None = Field(None, alias="as")
    """A variable to set to the nearest."""

    def holds(self, act: Act) -> bool:
        world, actor = act.world, act.actor
        for foe in foes_near(world, actor, self.within) if world.has(actor, Fighter) else ():
            if self._minds(world, actor, foe) and can_see(world, actor, foe):
                if self.name:
                    act[self.name] = foe
                return True
        return False

    def _minds(self, world: World, actor: Entity, foe: Entity) -> bool:
        return True

    def check(self, scope: Scope) -> Iterator[Fault]:
        scope.variables.update([self.name] if self.name else ())
        return fighter_faults(scope)


class _About(Condition):
    short = "who"

    who: Name
    """The variable that holds them."""

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class IsFoe(_About):
    """They are of another side, standing, and in the same area, and there is no peace."""

    key = "is_foe"

    def holds(self, act: Act) -> bool:
        return act.world.has(act.actor, Fighter) and is_foe(act.world, act.actor, act.find(self.who) or 0)


class Within(_About):
    """They are this near."""

    key = "within"

    who: Name = Field(alias="of")
    """The variable that holds them."""
    metres: Length
    """From its middle to their edge."""

    def holds(self, act: Act) -> bool:
        other = act.find(self.who)
        return other is not None and gap_between(act.world, act.actor, other) <= self.metres


class InReach(_About):
    """Near enough for a move and its lunge, with nothing in between."""

    key = "in_reach"

    who: Name = Field(alias="of")
    """The variable that holds the target."""
    move: MoveName = "attack"
    """One of its own `moves`, by name."""

    def holds(self, act: Act) -> bool:
        world, actor, other = act.world, act.actor, act.find(self.who)
        if other is None or gap_between(world, actor, other) > range_of(world, actor, self.move):
            return False
        return can_see(world, actor, other)

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from super().check(scope)
        yield from fighter_faults(scope, self.move)


class StaminaBelow(_About):
    """They have less than this share of their stamina."""

    key, short = "stamina_below", "share"

    share: Share
    """Of all their stamina."""
    who: Name = ME
    """The variable that holds them."""

    def holds(self, act: Act) -> bool:
        who = act.find(self.who) or 0
        return act.world.has(who, Fighter) and stamina_share(act.world, who) < self.share


class InStance(_About):
    """A fighter is in one of these stances."""

    key, short = "stance", "any_of"

    any_of: tuple[StanceKind, ...] = Field(alias="is")
    """The stances."""
    who: Name = Field(ME, alias="of")
    """The variable that holds them."""

    def holds(self, act: Act) -> bool:
        return stance_of(act.world, act.find(self.who) or 0) in self.any_of


class WindingUp(_About):
    """They have begun a move at this creature, and the blow is still to come."""

    key = "winding_up"

    kind: MoveKind | None = None
    """Left out, either will do."""

    def holds(self, act: Act) -> bool:
        stance = winding_up(act.world, act.find(self.who) or 0)
        return stance is not None and stance.target == act.actor and self.kind in (None, stance.kind)


class MyTurn(_About):
    """Nobody else is in a move against this player, or has just finished one."""

    key = "my_turn"

    gap: Seconds = 1.2
    """How long "just" is."""

    def holds(self, act: Act) -> bool:
        turn = act.world.find(act.find(self.who) or 0, Turn)
        return turn is None or turn.by == act.actor or act.world.tick >= turn.ends_at + ticks(self.gap)


class Use(Verb):
    """Makes a move, and ends when that does."""

    key = "use"

    move: MoveName = "attack"
    """One of its own `moves`, by name."""
    at: Name
    """The variable that holds the target."""

    def run(self, act: Act) -> Outcome:
        if act.phase:
            return Outcome.DONE
        world, actor, target = act.world, act.actor, act[self.at]
        name, turn = move_called(world, actor, self.move), world.find(target, Turn)
        # Two that chose in the same tick both thought that it was their turn.
        if not (name and can_act(world, actor) and is_foe(world, actor, target)) or (turn and turn.since == world.tick):
            raise GiveUp(Reason("cannot"))
        begin_move(world, actor, name, target)
        act.phase, ends_at = 1, world.get(actor, Stance).ends_at or world.tick
        if world.has(target, Rider):
            world.add(target, Turn(actor, world.tick, ends_at))
        return act.wait_until(ends_at + 1)

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.at, "at")
        yield from fighter_faults(scope, self.move)


class RaiseGuard(Verb):
    """The guard stays up until it is dropped, or the creature moves, walks or changes state."""

    key, short = "raise_guard", "against"

    against: Name

    def run(self, act: Act) -> Outcome:
        world, actor, foe = act.world, act.actor, act[self.against]
        if world.has(actor, Fighter):
            raise_guard(world, actor, foe)
            face(world, actor, heading_to(place_of(world, actor), place_of(world, foe)))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.against)
        yield from fighter_faults(scope)
        if scope.here and (rules := scope.here.block(FighterBlock)) and not rules.block:
            yield Fault((), f'the "fighter" of {scope.here.name} has no "block"')


class DropGuard(Verb):
    """Stops blocking."""

    key = "drop_guard"

    def run(self, act: Act) -> Outcome:
        drop_guard(act.world, act.actor)
        return Outcome.DONE
