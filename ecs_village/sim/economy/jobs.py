"""A job: one villager taking up one offer. The check that refuses it also words why."""

from dataclasses import dataclass, field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.construction import ConstructionStage, is_being_built
from ecs_village.sim.desires import satisfy, wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Cause, Market, causes_of
from ecs_village.sim.economy.offers import STORE, Chore, Key, Offer, address_of
from ecs_village.sim.economy.parties import InParty, Party, introduce, party_of, recruit
from ecs_village.sim.economy.supply import (
    Pickup,
    coming,
    growing,
    harvest_for,
    leaving,
    pickups_for,
    room_for,
    spare,
    store_for,
)
from ecs_village.sim.goods import Belongings, GoodId, contents
from ecs_village.sim.homes import residents
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.conditions import all_hold
from ecs_village.sim.plans.finding import Sighting, look_for, sightings, take_sighting, things_for
from ecs_village.sim.plans.going import can_get_to
from ecs_village.sim.plans.running import Act, Running, start_plan
from ecs_village.sim.plans.steps import HERE, HOME, ME
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Position, one_of
from ecs_village.sim.villagers import Villager, practise
from ecs_village.sim.wants import Wants, lacking
from ecs_village.sim.world import Reason, World

_SKILL_PACE = 0.6
"""How much faster a master works than a beginner."""


@component
@dataclass(slots=True)
class Job:
    offer: Key
    here: Entity
    since: Tick = 0
    pickups: list[Pickup] = field(default_factory=list)
    """Those still to be made."""
    coming: dict[GoodId, int] = field(default_factory=dict)
    """What it will add to the village's stock, and has not yet."""
    satisfied: bool = False
    causes: list[Cause] = field(default_factory=list)
    """Why it was taken up. The market forgets an order once it is in hand."""


@dataclass(slots=True)
class Proposal:
    """A job that could start now. Nothing is claimed until it does."""

    job: Job
    variables: dict[str, Entity]
    found: dict[str, Sighting] = field(default_factory=dict)
    harvest: tuple[str, Sighting] | None = None
    deliveries: list[tuple[Entity, str, int]] = field(default_factory=list)
    companions: list[Entity] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class PlanFinished(Event):
    entity: Entity
    offer: Key


@dataclass(frozen=True, slots=True)
class WishGranted(Event):
    entity: Entity
    need: str
    by: Entity


def _use(key: Key) -> str:
    return f"use {key[1] or key[0]}"


def users(world: World, here: Entity, key: Key) -> int:
    """How many are at it."""
    return claimed(world, here, _use(key))


def wisher_at(world: World, home: Entity, wish: str) -> Entity | None:
    return next((each for each in residents(world, home) if wish in wishes(world, each)), None)


def owns(world: World, villager: Entity, tool: str) -> bool:
    belongings = world.find(villager, Belongings)
    return belongings is not None and tool in belongings.tools


def propose(world: World, who: Entity, market: Market, here: Entity, key: Key) -> Proposal | Reason:
    """Changes nothing, unless the offer has a `chance` among its conditions."""
    offer, villager = catalogue(world).offers[key], world.get(who, Villager)
    if reason := _check_place(world, who, here, key, offer) or _check_person(world, who, villager, market, here, offer):
        return reason
    proposal = Proposal(Job(key, here, world.tick), {ME: who, HERE: here, HOME: villager.home or 0})
    if offer.when and not all_hold(offer.when, Act(world, who, Running([], dict(proposal.variables)))):
        return Reason("not_now")
    if here != who and not can_get_to(world, who, here):
        return Reason("no_way")
    if isinstance(offer, Chore):
        reason = _plan_chore(world, who, market, offer, proposal)
    else:
        reason = _plan_inputs(world, who, market, offer, proposal)
        reason = reason and (nothing_to_work_on(world, here, offer) or reason)
    if reason:
        return reason
    for name, query in offer.finds.items():
        origin = proposal.variables.get(query.near, 0)
        chosen = {(each.entity, each.row) for each in proposal.found.values()}
        place = place_of(world, origin if world.exists(origin) else who)
        found = look_for(world, who, query, place, lambda each, chosen=chosen: (each.entity, each.row) not in chosen)  # type: ignore[misc]
        if isinstance(found, Reason):
            return found
        proposal.found[name] = found
    if offer.together:
        companions = recruit(world, who, market, offer, offer.together, [who])
        if isinstance(companions, Reason):
            return companions
        proposal.companions = companions
    return proposal


def nothing_to_work_on(world: World, here: Entity, offer: Offer) -> Reason | None:
    """Something that the offer must find round its thing is not there at all, so its inputs would be of no use."""
    for query in offer.finds.values():
        if query.near == HERE and not any(
            sightings(world, world.get(here, Position).area, query, place_of(world, here))
        ):
            return Reason("none_near", {"thing": min(things_for(world, query), default="")})
    return None


def _check_place(world: World, who: Entity, here: Entity, key: Key, offer: Offer) -> Reason | None:
    if not world.exists(here):
        return Reason("gone")
    if here != who and key[0] not in catalogue(world).goods and users(world, here, key) >= offer.places:
        return Reason("taken")
    if offer.state and not is_in_state(world, here, offer.state):
        return Reason("wrong_state")
    return None


def _check_person(
    world: World, who: Entity, villager: Villager, market: Market, here: Entity, offer: Offer
) -> Reason | None:
    if offer.residents and villager.home != here:
        return Reason("not_home")
    if offer.outputs and not any((order := market.orders.get(each)) and order.count > 0 for each in offer.outputs):
        return Reason("not_wanted", {"good": next(iter(offer.outputs))})
    if offer.grants and wisher_at(world, here, offer.grants) in (None, who):
        return Reason("not_wished")
    if villager.trade != offer.trade and catalogue(world).is_closed(offer):
        return Reason("not_trained")
    return None


def _plan_inputs(world: World, who: Entity, market: Market, offer: Offer, proposal: Proposal) -> Reason | None:
    job = proposal.job
    wanted = {offer.tool: 1, **offer.takes} if offer.tool and not owns(world, who, offer.tool) else offer.takes
    for good, count in wanted.items():
        pickups, _ = pickups_for(world, who, market, job.here, good, count, for_use=True)
        if (short := count - sum(each.count for each in pickups)) > 0:
            if good == offer.tool:
                return Reason("needs_tool", {"good": good, "one": one_of(world, good)})
            return Reason("needs_input", {"good": good, "count": short})
        job.pickups += pickups
    job.coming = dict(offer.outputs)
    return None


def _plan_chore(world: World, who: Entity, market: Market, chore: Chore, proposal: Proposal) -> Reason | None:
    job, reason = proposal.job, Reason("nothing_to_do")
    here = job.here
    if chore.does == "build":
        return None if is_being_built(world, here) else reason
    if chore.does == "supply":
        for good, lacks in lacking(world, here).items():
            if (count := min(chore.load, lacks - claimed(world, here, coming(good)))) <= 0:
                continue
            job.pickups, metres = pickups_for(world, who, market, here, good, count, for_use=False)
            if world.get(here, Wants).keeps and (source := harvest_for(world, who, here, good, metres)):
                job.pickups, proposal.harvest = [], (good, source)
            elif not job.pickups:
                reason = Reason("needs_input", {"good": good, "count": count})
                continue
            count = sum(each.count for each in job.pickups) or count
            proposal.deliveries.append((here, good, count))
            job.coming = {} if world.get(here, Wants).keeps else {good: count}
            return None
        return reason
    loads = [
        (count if here == who else spare(world, here, good), good) for good, count in contents(world, here).items()
    ]
    for count, good in sorted(loads, reverse=True):
        if count <= 0 or (world.has(here, ConstructionStage) and here != who):
            break
        if store := store_for(world, who, market, good, here):
            count = min(count, room_for(world, store, good), count if here == who else chore.load)
            job.pickups, job.coming = [] if here == who else [Pickup(here, good, count)], {good: count}
            proposal.variables[STORE] = store
            proposal.deliveries.append((store, good, count))
            return None
        reason = Reason("stores_full", {"good": good})
    return reason


def _pace(villager: Villager, offer: Offer) -> float:
    skill = villager.skills.get(offer.trade or "", 0.0)
    return villager.work_rate * (1 + _SKILL_PACE * skill) if offer.is_work else 1.0


def start_job(world: World, who: Entity, market: Market, proposal: Proposal) -> Act:
    job, villager = proposal.job, world.get(who, Villager)
    offer = catalogue(world).offers[job.offer]
    act = start_plan(world, who, address_of(job.offer), proposal.variables, _pace(villager, offer))
    world.add(who, job)
    if job.here != who and job.offer[0] not in catalogue(world).goods:
        act.claim(job.here, _use(job.offer))
    for pickup in job.pickups:
        act.claim(pickup.source, leaving(pickup.good), pickup.count)
    for receiver, good, count in proposal.deliveries:
        act.claim(receiver, coming(good), count)
    if proposal.harvest:
        good, sighting = proposal.harvest
        job.pickups.append(Pickup(take_sighting(act, growing(good), sighting), good, 1, harvest=True))
    for name, sighting in proposal.found.items():
        act[name] = take_sighting(act, offer.finds[name], sighting)
    for good, count in offer.outputs.items():
        if order := market.orders.get(good):
            order.count -= count
            job.causes = job.causes or causes_of(market, good)
    if offer.together:
        party = Party(job.offer, [who], {name: act[name] for name in (HERE, *offer.finds)}, [who])
        entity = world.add(who, InParty(world.create(party))).party
        for companion in proposal.companions:
            enlist(world, entity, companion)
        introduce(world, party)
    return act


def enlist(world: World, entity: Entity, who: Entity) -> None:
    """Adds someone to a party. They too claim what it found, which so stays claimed whoever drops out."""
    party, villager = world.get(entity, Party), world.get(who, Villager)
    offer, variables = catalogue(world).offers[party.offer], {**party.shared, HOME: villager.home or 0}
    act = start_plan(world, who, address_of(party.offer), variables, _pace(villager, offer))
    world.add(who, Job(party.offer, party.shared[HERE], world.tick))
    world.add(who, InParty(entity))
    party.members.append(who)
    party.asked.append(who)
    for name, query in offer.finds.items():
        if not query.spot:
            act.claim(party.shared[name], WHOLE)


def take_the_lead(world: World, party: Party, *, with_goods: bool) -> None:
    """The place at the offer and the goods that are expected are counted once, with the leader."""
    leader = party.members[0]
    Act(world, leader, world.get(leader, Running)).claim(party.shared[HERE], _use(party.offer))
    if with_goods:
        world.get(leader, Job).coming = dict(catalogue(world).offers[party.offer].outputs)


def is_follower(world: World, who: Entity) -> bool:
    party = party_of(world, who)
    return party is not None and party.asked[0] != who


def enjoy(world: World, who: Entity, job: Job) -> None:
    """Satisfies what the offer promised, once."""
    if job.satisfied:
        return
    job.satisfied, offer = True, catalogue(world).offers[job.offer]
    satisfy(world, who, catalogue(world).gains[job.offer].items())
    if offer.trade:
        practise(world.get(who, Villager), offer.trade)
    while offer.grants and (wisher := wisher_at(world, job.here, offer.grants)):
        satisfy(world, wisher, [(offer.grants, 1.0)])
        world.emit(WishGranted(wisher, offer.grants, who))
