"""Up the chain: what a villager or a building is doing and what for, or why it is idle."""

from ecs_village.core.world import Entity
from ecs_village.sim.construction import ConstructionStage, is_being_built
from ecs_village.sim.desires import Need, wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import Cause, causes_of, market_of
from ecs_village.sim.economy.offers import Chore
from ecs_village.sim.economy.parties import party_of
from ecs_village.sim.economy.supply import spare
from ecs_village.sim.goods import Store, contents
from ecs_village.sim.health import Fallen
from ecs_village.sim.homes import residents
from ecs_village.sim.life.errands import errand_of
from ecs_village.sim.minds.thinking import state_of_mind
from ecs_village.sim.plans.running import Running
from ecs_village.sim.things import Identity
from ecs_village.sim.wants import Wants, lacking
from ecs_village.sim.why.asking import Chain, doing, is_off_duty, name_of, options
from ecs_village.sim.why.missing import Trace, in_hand, is_stuck, trace_for
from ecs_village.sim.world import Reason, World

_MOST_CHAINS = 3
_NO_OBSTACLE = frozenset({"taken", "not_wanted", "not_wished", "nothing_to_do", "not_trained"})
"""Refusals which only mean that the work is not theirs to do."""


def _for_wish(world: World, who: Entity, need: str) -> Chain:
    wish = world.content.get(Need, need).name
    return [Reason("for_wish", {"name": name_of(world, who), "wish": wish})] if world.exists(who) else []


def _for_thing(world: World, entity: Entity) -> Chain:
    if not world.exists(entity):
        return []
    text = "for_site" if world.find(entity, ConstructionStage) else "for_thing"
    return [Reason(text, {"thing": world.get(entity, Identity).thing})]


def _purpose(world: World, causes: list[Cause]) -> Chain:
    chain: Chain = []
    for cause in causes:
        if cause.why == "target":
            chain.append(Reason("for_stock"))
        elif cause.why == "object":
            chain += _for_thing(world, cause.who)
        elif cause.who:
            chain += _for_wish(world, cause.who, cause.about)
        else:
            chain.append(Reason("for_good", {"good": cause.about}))
    return chain


def wanted_for(world: World, village_member: Entity, good: str) -> Chain:
    market = market_of(world, village_member)
    return _purpose(world, causes_of(market, good)) if market else []


def activity(world: World, who: Entity) -> Chain:
    """What a villager is doing, and what for."""
    job, name = world.find(who, Job), name_of(world, who)
    if party := party_of(world, who):
        job = world.find(party.members[0], Job) or job
    if job is None:
        if errand := errand_of(world, who):
            return [Reason("is_doing", {"name": name, "doing": errand})]
        return [Reason("is_busy" if world.find(who, Running) else "is_choosing", {"name": name})]
    offer, chain = catalogue(world).offers[job.offer], [doing(world, who, job.offer)]
    if isinstance(offer, Chore):
        load = [*contents(world, who), *(pickup.good for pickup in job.pickups)]
        if offer.does == "build":
            return chain + _for_thing(world, job.here)
        if load:
            text = "is_bringing" if offer.does == "supply" else "is_storing"
            chain = [Reason(text, {"name": name, "good": load[0]})]
        return chain + (_for_thing(world, job.here) if offer.does == "supply" else [])
    if offer.grants:
        wishers = [each for each in residents(world, job.here) if offer.grants in wishes(world, each)]
        return chain + (_for_wish(world, wishers[0], offer.grants) if wishers else [])
    if offer.ordered:
        flag = world.find(job.here, Flag)
        return [*chain, Reason("for_flag", {"good": flag.good}) if flag else Reason("for_you")]
    if offer.is_work or not offer.satisfies:
        return chain + [
            Reason("for_own_wish", link.values) if link.text == "for_wish" and job.causes[-1].who == who else link
            for link in _purpose(world, job.causes)
        ]
    need = max(offer.satisfies, key=offer.satisfies.__getitem__)
    return [*chain, Reason("for_need", {"name": name, "need": world.content.get(Need, need).name})]


def idleness(world: World, who: Entity) -> Chain:
    """Why a villager is not working. Empty for one who is."""
    job, offers = world.find(who, Job), catalogue(world).offers
    if (job and offers[job.offer].is_work) or errand_of(world, who):
        return []
    if (trace := trace_for(world, who)) is None:
        return [Reason("villageless")]
    if is_off_duty(world):
        return [Reason("off_duty")]
    best = options(world, who, 8, only_work=True)
    if free := next((each for each in best if each.refusal is None), None):
        return [Reason("work_can_wait", {"doing": offers[free.opening.offer].doing})]
    for each in best:
        if each.refusal and each.refusal.text not in _NO_OBSTACLE:
            first = Reason("would_be", {"name": name_of(world, who), "doing": offers[each.opening.offer].doing})
            return [first, *trace.refused(who, each.opening.here, each.opening.offer, each.refusal)]
    orders = trace.roll.market.orders
    for good in sorted(orders, key=lambda good: -orders[good].urgency):
        if is_stuck(chain := trace.good(good)):
            return [Reason("no_work_but", {"good": good}), *chain]
    return [Reason("work_in_hand" if best or orders else "nothing_wanted")]


def villager_chains(world: World, who: Entity) -> list[Chain]:
    trace = trace_for(world, who)
    hopes = [trace.wish(who, need) for need in wishes(world, who)] if trace else []
    return [chain for chain in (activity(world, who), *hopes, idleness(world, who)) if chain]


def animal_chains(world: World, animal: Entity) -> list[Chain]:
    thing, state = world.get(animal, Identity).thing, state_of_mind(world, animal)
    if world.find(animal, Fallen):
        return [[Reason("has_fallen", {"thing": thing})]]
    return [[Reason("animal_is", {"thing": thing, "doing": state.doing})]] if state and state.doing else []


def building_chains(world: World, building: Entity) -> list[Chain]:
    """What goes on at it, what it wants, and why any of its work is not being done."""
    thing, known = world.get(building, Identity).thing, catalogue(world)
    if (trace := trace_for(world, building)) is None:
        return [[Reason("no_village")]] if known.work.get(thing) or world.find(building, Wants) else []
    if world.find(building, ConstructionStage):
        going_up = [Reason("going_up", {"thing": thing})]
        return [going_up if is_being_built(world, building) else trace.wants(building) or going_up]
    users = {trace.roll.jobs[who].offer: who for who in trace.roll.at_work(building)}
    chains = [activity(world, who) for who in users.values()]
    if (wants := world.find(building, Wants)) and wants.keeps:
        chains.append(trace.wants(building))
    chains += [trace.wish(who, need) for who in residents(world, building) for need in wishes(world, who)]
    if not any(known.offers[key].outputs or known.offers[key].ordered for key in users):
        chains += _standing_idle(trace, building, thing)
    chains.append(_unsent(trace, building))
    unique = [chain for index, chain in enumerate(chains) if chain and chain not in chains[:index]]
    return sorted(unique, key=lambda chain: not is_stuck(chain))[:_MOST_CHAINS]


def _standing_idle(trace: Trace, building: Entity, thing: str) -> list[Chain]:
    known, market = catalogue(trace.world), trace.roll.market
    chains: dict[str, Chain] = {}
    for key in known.work.get(thing, ()):
        offer = known.offers[key]
        if offer.grants:
            continue
        good = next((each for each in offer.outputs if each in market.orders), next(iter(offer.outputs), ""))
        if market.priorities.get(good) == 0:
            chains[good] = [Reason("stopped", {"good": good})]
        elif good and good not in market.orders:
            chains[good] = [Reason("rests", {"thing": thing}), Reason("not_wanted", {"good": good})]
        elif good not in chains or chains[good][-1].text == "in_state":
            chain = trace.offer(building, key)
            chains[good] = [Reason("is_wanted", {"good": good}), *in_hand(chain)] if good else chain
    return [chain for chain in chains.values() if chain[0].text != "rests"] or list(chains.values())[:1]


def _unsent(trace: Trace, building: Entity) -> Chain:
    world, key = trace.world, catalogue(trace.world).chores.get("clear")
    if (
        not key
        or world.has(building, Store)
        or not any(spare(world, building, g) > 0 for g in contents(world, building))
    ):
        return []
    chain = trace.offer(building, key)
    return chain if chain[0].text == "stores_full" else []


def troubles(trace: Trace) -> list[tuple[str, Chain]]:
    """Each thing or good that waits for something only a player can give, and its chain. One for each such end."""
    world, orders = trace.world, trace.roll.market.orders
    waiting = [(thing, each) for thing, some in trace.roll.things.items() for each in some if lacking(world, each)]
    found = [(thing, trace.wants(each)) for thing, each in waiting if world.get(each, Wants).keeps]
    for good in sorted(orders, key=lambda good: -orders[good].urgency):
        found.append((good, trace.stock(good)))
    stuck = [pair for pair in found if is_stuck(pair[1]) and pair[1][-1].text not in ("stopped", "build_locked")]
    return [pair for index, pair in enumerate(stuck) if all(pair[1][-1] != chain[-1] for _, chain in stuck[:index])]


def unmet_wishes(world: World, trace: Trace) -> list[tuple[str, list[Entity]]]:
    """Each wish and who has it, the commonest first."""
    wishers: dict[str, list[Entity]] = {}
    for who in trace.roll.people:
        for need in wishes(world, who):
            wishers.setdefault(need, []).append(who)
    return sorted(wishers.items(), key=lambda pair: (-len(pair[1]), pair[0]))
