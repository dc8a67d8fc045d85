"""Parties: several villagers who take up one offer together, and who can be had for one."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.desires import cravings, levels
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market
from ecs_village.sim.economy.offers import LEADER, PARTNER, Chore, Key, Offer, Together
from ecs_village.sim.goods import contents
from ecs_village.sim.plans.going import can_get_to
from ecs_village.sim.plans.running import Running
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, World, add_hook

_KEEN = 0.45
"""The share of what a pastime satisfies that someone must want, to join in."""
_MASTER_M = 60.0
"""How much further off a master of the trade may be than a beginner, and still be asked first."""


@component
@dataclass(slots=True)
class Party:
    """On an entity of its own, which lasts as long as it has members."""

    offer: Key
    members: list[Entity]
    """The first leads."""
    shared: dict[str, Entity]
    """`here`, and what the offer found."""
    asked: list[Entity]
    """All who have ever been in it."""
    meetings: int = 0
    """How many times they have all met."""
    waits_until: Tick = 0
    """When the next meeting goes on without the stragglers; 0 until someone reaches it."""
    bearing: float | None = None
    """The side from which they first came at a target."""
    parted: bool = False
    """What is left can be finished alone."""


@component
@dataclass(slots=True)
class InParty:
    party: Entity
    meetings: int = 0
    """How many this one has reached."""


def party_of(world: World, who: Entity) -> Party | None:
    companion = world.find(who, InParty)
    return world.find(companion.party, Party) if companion else None


def introduce(world: World, party: Party) -> None:
    """Tells each member who leads, and who their partner is."""
    leader = party.members[0]
    for member in party.members:
        partner = leader if member != leader else next(iter(party.members[1:]), 0)
        world.get(member, Running).variables.update({LEADER: leader, PARTNER: partner})


Liking = Callable[[World, Entity, Entity, Offer], float]
_LIKINGS: list[Liking] = []


def prefers(liking: Liking) -> Liking:
    """It is given the leader, a candidate and the offer, and says how many metres nearer they should seem."""
    return add_hook(_LIKINGS, liking)


def _offer_in_hand(world: World, running: Running) -> Offer | None:
    address = running.frames[0].address
    key = str(address[1]), "" if address[0] == Chore.__name__ else str(address[-2])
    return catalogue(world).offers.get(key)


def _is_fit(world: World, who: Entity, leader: Entity) -> bool:
    if contents(world, who) or world.has(who, InParty):
        return False
    if cravings(world, who):
        return False
    return can_get_to(world, who, leader)


def _is_keen(world: World, who: Entity, offer: Offer) -> bool:
    """Or an idler could keep a worker talking all day."""
    felt = levels(world, who)
    gained = sum(min(amount, felt.get(need, 0.0)) for need, amount in offer.satisfies.items())
    return offer.is_work or gained >= _KEEN * sum(offer.satisfies.values())


def recruit(
    world: World, leader: Entity, market: Market, offer: Offer, together: Together, taken: list[Entity], have: int = 1
) -> list[Entity] | Reason:
    """Changes nothing. Those at other work are asked only to make up the least number."""
    place, ranked = place_of(world, leader), []
    for who in market.people:
        running = world.find(who, Running)
        doing = _offer_in_hand(world, running) if running else None
        busy = running is not None and not (doing and doing.idle)
        if who in taken or (busy and not (offer.is_work and doing and doing.is_work and not doing.deep)):
            continue
        villager = world.find(who, Villager)
        if villager is None or (metres := math.dist(place, place_of(world, who))) > together.within:
            continue
        if offer.trade and villager.trade != offer.trade and (villager.assigned or catalogue(world).is_closed(offer)):
            continue
        if offer.trade:
            metres -= _MASTER_M * (villager.skills.get(offer.trade, 0.0) + (villager.trade == offer.trade))
        ranked.append((busy, metres - sum(liking(world, leader, who, offer) for liking in _LIKINGS), who))
    chosen: list[Entity] = []
    for busy, _, who in sorted(ranked):
        if have + len(chosen) >= (together.least if busy else together.most):
            break
        if _is_keen(world, who, offer) and _is_fit(world, who, leader):
            chosen.append(who)
    if (short := together.least - have - len(chosen)) > 0:
        return Reason("too_few", {"count": short})
    return chosen
