"""Down the chain: from a wish, a site or a good to the link that is missing."""

from functools import cache, partial

from ecs_village.core.times import time_of_day
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import locked_by, remaining
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.daylight import hour, is_between
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.choosing import setback_at
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.economy.jobs import owns
from ecs_village.sim.economy.market import Market, village_of
from ecs_village.sim.economy.offers import Key
from ecs_village.sim.economy.supply import growing, unclaimed
from ecs_village.sim.economy.survey import target_of
from ecs_village.sim.homes import home_of
from ecs_village.sim.language import within
from ecs_village.sim.plans.finding import things_for
from ecs_village.sim.plans.going import can_get_to
from ecs_village.sim.states import phase_of
from ecs_village.sim.things import Identity, one_of
from ecs_village.sim.villagers import Trade, Villager
from ecs_village.sim.wants import lacking
from ecs_village.sim.why.asking import Chain, Roll, doing, is_off_duty, name_of, refusal
from ecs_village.sim.world import Reason, World

_MOST_PLACES, _MOST_ASKED = 4, 3
_TROUBLES = frozenset(
    {"build_one", "build_for_wish", "made_nowhere", "only_found", "circular", "stopped", "no_villagers", "no_home"}
    | {"cannot_reach", "stock_cut_off", "nothing_near", "nothing_in_reach", "stores_full", "nobody_trained"}
    | {"nobody_grants", "nobody_else", "short_handed", "build_locked"}
)


def is_stuck(chain: Chain) -> bool:
    """Whether it ends in something that only a player can mend."""
    return bool(chain) and chain[-1].text in _TROUBLES


def remedy(chain: Chain) -> str | None:
    """The building that is missing."""
    return str(chain[-1].values["build"]) if chain and "build" in chain[-1].values else None


def in_hand(chain: Chain) -> Chain:
    """For a good that is known to be wanted. The market stops asking for it once enough is on its way."""
    return [Reason("on_its_way")] if chain[-1].text == "not_wanted" else chain


class Trace:
    """Answers for one village, at one tick."""

    def __init__(self, world: World, village: Entity) -> None:
        self.world, self.roll, self._known = world, Roll(world, village), catalogue(world)
        self._refusal = cache(partial(refusal, world))
        self._path: list[str] = []
        self._sites: list[Entity] = []

    def wish(self, who: Entity, need: str) -> Chain:
        world, home, name = self.world, home_of(self.world, who), name_of(self.world, who)
        chain = [Reason("wishes", {"name": name, "wish": world.content.get(Need, need).name})]
        if home is None:
            return [*chain, Reason("no_home", {"name": name})]
        granting = [key for key, offer in self._known.offers.items() if offer.grants == need]
        if here := [key for key in granting if key[0] == world.get(home, Identity).thing]:
            return chain + _likeliest([self.offer(home, key, but_not=who) for key in here])
        if thing := next((key[0] for key in granting if remaining(world, key[0]) != 0), None):
            build = Reason("build_for_wish", {"one": one_of(world, thing), "build": thing})
            return [*chain, self._locked(thing) or build]
        return [*chain, Reason("nobody_grants")]

    def stock(self, good: str) -> Chain:
        """Why there is as much as there is."""
        market = self.roll.market
        have, target = market.stock.get(good, 0), target_of(self.world, market, good)
        if have < target:
            return [Reason("below_target", {"good": good, "have": have, "target": target}), *in_hand(self.good(good))]
        if good in market.orders:
            return [Reason("is_wanted", {"good": good}), *in_hand(self.good(good))]
        return (
            [Reason("enough" if target else "not_wanted", {"good": good})]
            if have
            else self._makers(good) or [Reason("not_wanted", {"good": good})]
        )

    def good(self, good: str) -> Chain:
        """Why no more of it has come."""
        market = self.roll.market
        if makers := self._makers(good):
            return makers
        if market.priorities.get(good) == 0:
            return [Reason("stopped", {"good": good})]
        if good in self._path or ((order := market.orders.get(good)) and order.circular):
            return [Reason("circular", {"good": good})]
        self._path.append(good)
        chain = self._sources(good)
        self._path.pop()
        return chain

    def _makers(self, good: str) -> Chain:
        for who, job in self.roll.jobs.items():
            flag = self.world.find(job.here, Flag)
            if good in self._known.offers[job.offer].outputs or (flag and flag.good == good):
                return [doing(self.world, who, job.offer)]
        return []

    def _sources(self, good: str) -> Chain:
        world, recipes = self.world, self._known.recipes.get(good, [])
        places = [(each, key) for key in recipes for each in self.roll.things.get(key[0], [])[:_MOST_PLACES]]
        chains = [self.offer(each, key) for each, key in places if not world.find(each, ConstructionStage)]
        # Sowing is refused while the crop grows, and so is reaping: either says why. One that is ready says more.
        chains = [chain for chain in chains if chain[0].text != "in_state"] or chains
        if chains:
            return _likeliest(chains)
        for site, _ in places:
            unfinished = Reason("unfinished", {"thing": world.get(site, Identity).thing})
            return [unfinished, *([] if site in self._sites else self.wants(site))]
        buildable = [key for key in recipes if remaining(world, key[0]) != 0]
        if key := min(buildable, key=lambda key: (bool(self._locked(key[0])), self._lacks(key)), default=None):
            values: dict[str, str | int] = {"good": good, "one": one_of(world, key[0]), "build": key[0]}
            return [self._locked(key[0]) or Reason("build_one", values | {"doing": self._known.offers[key].doing})]
        if things := things_for(world, growing(good)):
            return [Reason("only_found", {"good": good, "one": one_of(world, min(things))})]
        return [Reason("made_nowhere", {"good": good})]

    def _locked(self, thing: str) -> Reason | None:
        lock = locked_by(self.world, thing)
        return Reason("build_locked", {"one": one_of(self.world, thing), "rank": lock.name}) if lock else None

    def _lacks(self, key: Key) -> int:
        return sum(not self.roll.market.stock.get(good) for good in self._known.offers[key].takes)

    def wants(self, thing: Entity) -> Chain:
        """For a site or a fire. Empty if it lacks nothing."""
        lacks, key = lacking(self.world, thing), self._known.chores.get("supply")
        if not lacks or not key:
            return []
        identity = self.world.get(thing, Identity).thing
        self._sites.append(thing)
        chain = self.offer(thing, key)
        self._sites.pop()
        if chain[0].text == "place_needs":
            good, chain = str(chain[0].values["good"]), chain[1:]
        else:
            good = next(iter(lacks))
        return [Reason("waits_for", {"thing": identity, "good": good, "count": lacks[good]}), *chain]

    def offer(self, here: Entity, key: Key, but_not: Entity = 0) -> Chain:
        """Why nobody has taken it up, by asking those likeliest to."""
        world, offer = self.world, self._known.offers[key]
        for who in self.roll.at_work(here, key):
            return [doing(world, who, key)]
        if not self.roll.people:
            return [Reason("no_villagers")]
        people = [who for who in self.roll.people if who != but_not]
        if not people:
            return [Reason("nobody_else")]
        if offer.trade and self._known.is_closed(offer):
            people = [who for who in people if world.get(who, Villager).trade == offer.trade]
            if not people:
                return [
                    Reason(
                        "nobody_trained", {"trade": within(world.content, world.content.get(Trade, offer.trade).name)}
                    )
                ]
        people.sort(key=lambda who: (not (offer.tool and owns(world, who, offer.tool)), not self._plies(who, key)))
        refusals = [(who, self._refusal(who, here, key)) for who in people[:_MOST_ASKED]]
        who, why = next((pair for pair in refusals if pair[1] is None), refusals[0])
        return self.refused(who, here, key, why) if why else [self._waiting(key)]

    def _plies(self, who: Entity, key: Key) -> bool:
        trade = self._known.offers[key].trade
        return trade is not None and self.world.get(who, Villager).trade == trade

    def refused(self, who: Entity, here: Entity, key: Key, why: Reason) -> Chain:
        world, name = self.world, name_of(self.world, who)
        if not world.exists(here):
            return [why]
        thing, good = world.get(here, Identity).thing, str(why.values.get("good", ""))
        match why.text:
            case "needs_tool":
                chain = self._input(who, good)
                owner = next((each for each in self.roll.people if owns(world, each, good)), None)
                if owner and good not in self.roll.market.orders:
                    chain = [Reason("tool_elsewhere", {"name": name_of(world, owner)})]
                return [Reason("lacks_tool", {"name": name, "one": one_of(world, good)}), *chain]
            case "too_few" if (together := self._known.offers[key].together) and len(self.roll.people) < together.least:
                return [Reason("short_handed", {"doing": self._known.offers[key].doing, "count": together.least})]
            case "too_few":
                waiting = self._waiting(key)
                return [
                    waiting
                    if waiting.text not in ("all_busy", "next_free_hand")
                    else Reason("party_wanted", why.values)
                ]
            case "needs_input" if self._plies(who, key):
                return [Reason("person_needs", {"name": name, "good": good}), *self._input(who, good)]
            case "needs_input" if self._known.offers[key].grants:
                return [Reason("none_spare", {"good": good}), *self._input(who, good)]
            case "needs_input":
                return [Reason("place_needs", {"thing": thing, "good": good}), *self._input(who, good)]
            case "wrong_state" if (phase := phase_of(world, here)) and phase.name:
                return [Reason("in_state", {"thing": thing, "state": within(world.content, phase.name)})]
            case "no_way":
                return [Reason("cannot_reach", {"thing": thing})]
            case "none_near" | "none_in_reach":
                sought = next((each.yields for each in self._known.offers[key].finds.values() if each.yields), None)
                text = "nothing_near" if why.text == "none_near" else "nothing_in_reach"
                return [Reason(text, {"thing": thing, "sought": sought or why.values["thing"]})]
        if setback_at(world, who, here, key) and why.text not in _TROUBLES:
            return [Reason("gave_it_up", {"name": name}), why]
        return [why]

    def _input(self, who: Entity, good: str) -> Chain:
        world = self.world
        holders = [each for each in self.roll.market.holders.get(good, ()) if unclaimed(world, each, good) > 0]
        if holders and not any(can_get_to(world, who, each) for each in holders):
            return [Reason("stock_cut_off", {"good": good, "thing": world.get(holders[0], Identity).thing})]
        chain = self.good(good)
        # The village wants it only from its next survey on.
        return [Reason("about_to_ask")] if chain[-1].text == "not_wanted" else chain

    def _waiting(self, key: Key) -> Reason:
        """For work that could be done."""
        world, offers = self.world, self._known.offers
        if (hours := offers[key].hours) and not is_between(hour(world), hours):
            return Reason("from_hour", {"time": time_of_day(hours[0])})
        if is_off_duty(world):
            asleep = sum(offers[job.offer].deep for job in self.roll.jobs.values())
            return Reason("all_asleep" if asleep * 2 > len(self.roll.people) else "all_off_duty")
        working = sum(offers[job.offer].is_work for job in self.roll.jobs.values())
        return Reason("all_busy" if working == len(self.roll.people) else "next_free_hand")


def _likeliest(chains: list[Chain]) -> Chain:
    return min(chains, key=lambda chain: (is_stuck(chain), chain[-1].text in ("circular", "not_wanted"), len(chain)))


def trace_for(world: World, entity: Entity) -> Trace | None:
    village = village_of(world, entity)
    return Trace(world, village) if world.find(village, Market) else None
