"""Friendships, which grow with each conversation, and marriages."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault, Share
from ecs_village.sim.economy.offers import Offer
from ecs_village.sim.economy.parties import prefers
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Name, Outcome, Scope, Verb
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import World

FRIENDLY = 0.3
"""The closeness from which an acquaintance is a friend."""
MOST_KNOWN = 8
_WORTH_WALKING_M = 80.0
"""How much further one would go for an inseparable friend than for a stranger."""


@component
@dataclass(slots=True)
class Friends:
    closeness: dict[Entity, float] = field(default_factory=dict)
    """From 0 to 1, and the same on both sides."""
    spouse: Entity | None = None


@dataclass(frozen=True, slots=True)
class Befriended(Event):
    entity: Entity
    other: Entity


def _circle(world: World, who: Entity) -> Friends:
    return world.find(who, Friends) or world.add(who, Friends())


def closeness(world: World, who: Entity, other: Entity) -> float:
    friends = world.find(who, Friends)
    return friends.closeness.get(other, 0.0) if friends else 0.0


@prefers
def _seek_out_friends(world: World, leader: Entity, candidate: Entity, offer: Offer) -> float:
    return 0.0 if offer.is_work else _WORTH_WALKING_M * closeness(world, leader, candidate)


def friends_of(world: World, who: Entity) -> list[Entity]:
    """Closest first."""
    friends = world.find(who, Friends)
    known = sorted((-close, each) for each, close in friends.closeness.items()) if friends else []
    return [each for close, each in known if -close >= FRIENDLY and world.exists(each)]


def spouse_of(world: World, who: Entity) -> Entity | None:
    friends = world.find(who, Friends)
    return friends.spouse if friends and friends.spouse and world.exists(friends.spouse) else None


def grow_closer(world: World, who: Entity, other: Entity, share: float) -> None:
    """By a share of what is left. Someone who knows too many already forgets the slightest of the others."""
    before = closeness(world, who, other)
    after = before + (1 - before) * share
    for one, another in ((who, other), (other, who)):
        friends = _circle(world, one)
        if another not in friends.closeness and len(friends.closeness) >= MOST_KNOWN:
            _part(
                world, one, min((close, each) for each, close in friends.closeness.items() if each != friends.spouse)[1]
            )
        friends.closeness[another] = after
    if before < FRIENDLY <= after:
        world.emit(Befriended(who, other))


def _part(world: World, who: Entity, other: Entity) -> None:
    for one, another in ((who, other), (other, who)):
        if friends := world.find(one, Friends):
            friends.closeness.pop(another, None)
            if friends.spouse == another:
                friends.spouse = None


def be_forgotten(world: World, who: Entity) -> None:
    for other in list(_circle(world, who).closeness):
        _part(world, who, other)


def mend_friendships(world: World) -> None:
    """Someone who has been away keeps those who still remember them."""
    for who, friends in world.each(Friends):
        for other, close in list(friends.closeness.items()):
            if world.exists(other) and closeness(world, other, who) != close:
                _part(world, who, other)
        if (spouse := spouse_of(world, who)) and spouse_of(world, spouse) != who:
            friends.spouse = None


def marry(world: World, who: Entity, other: Entity) -> None:
    grow_closer(world, who, other, 1.0)
    _circle(world, who).spouse, _circle(world, other).spouse = other, who


class Befriend(Verb):
    """Brings two villagers closer. Only one of them need do it."""

    key, short = "befriend", "who"

    who: Name
    """The variable that holds the other."""
    by: Share = 0.2
    """The share of the way to being inseparable. They are friends from 0.3."""

    def run(self, act: Act) -> Outcome:
        other = act[self.who]
        if other != act.actor and act.world.has(other, Villager) and act.world.has(act.actor, Villager):
            grow_closer(act.world, act.actor, other, self.by)
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)
