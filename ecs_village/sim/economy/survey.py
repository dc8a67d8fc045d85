"""The survey: every few seconds a village counts what it has and wants, and opens the work that closes the gap."""

import math
from collections import Counter, defaultdict

from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import BuildingPlaced
from ecs_village.sim.construction import BuildingFinished, ConstructionStage, StageBegun
from ecs_village.sim.desires import wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.demand import Demand
from ecs_village.sim.economy.jobs import Job, nothing_to_work_on, users, wisher_at
from ecs_village.sim.economy.market import (
    Cause,
    Market,
    Member,
    Opening,
    join,
    nearest_centre,
    people_of,
    survey_soon,
    things_of,
    village_of,
)
from ecs_village.sim.economy.offers import Key
from ecs_village.sim.economy.supply import coming, leaving
from ecs_village.sim.goods import Belongings, Inventory, Store, contents
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.villagers import Villager
from ecs_village.sim.wants import Wants
from ecs_village.sim.world import System, World

EVERY_S = 5.0
_WISH, _SITE, _FIRE, _BUILDING, _WORKSHOP = 1.7, 1.7, 1.5, 1.3, 0.5
"""How useful each sort of work is."""
_ORDERED, _TWICE_AS_USEFUL_M = 1.8, 70.0
"""A player's order grows with its distance, to make up for the walk."""
_FULL_LOAD = 10
_MOST_LARDERS = 12


def target_of(world: World, market: Market, good: str) -> int:
    block = catalogue(world).goods[good]
    return market.targets.get(good, block.keep + round(block.keep_each * len(market.people)))


class _Survey:
    def __init__(self, world: World, village: Entity, market: Market) -> None:
        self.world, self.market, self.catalogue = world, market, catalogue(world)
        market.things, market.people = things_of(world, village), people_of(world, village)
        market.openings, market.holders, market.stores, market.surveyed_at = [], {}, [], world.tick
        self.centre = place_of(world, village)
        self.stock: Counter[str] = Counter()
        self.free: Counter[str] = Counter()
        self.workplaces: dict[Key, list[Entity]] = defaultdict(list)
        self.hungry: list[tuple[Entity, dict[str, int], float]] = []
        self.wishers: list[tuple[Entity, Villager, str]] = []
        self.owners: Counter[tuple[str, str | None]] = Counter()
        self.tradesmen: set[str] = set()

    def open(self, here: Entity, key: Key | None, usefulness: float) -> None:
        if key:
            at = self.world.get(here, Position)
            self.market.openings.append(Opening(here, key, usefulness, at.x, at.z))

    def count_thing(self, entity: Entity) -> None:
        world, catalogue = self.world, self.catalogue
        inventory, wants, claims = world.find(entity, Inventory), world.find(entity, Wants), world.find(entity, Claims)
        held, counts = inventory.goods if inventory else {}, claims.counts if claims else {}
        stage, is_store = world.find(entity, ConstructionStage), world.find(entity, Store) is not None
        spare = 0
        if wants and wants.keeps:
            lacks = {
                good: short
                for good, count in wants.goods.items()
                if (short := count - held.get(good, 0) - counts.get(coming(good), 0)) > 0
            }
            self.hungry += [(entity, lacks, _SITE if stage else _FIRE)] if lacks else []
        for good, count in held.items():
            wanted = wants.goods.get(good, 0) if wants else 0
            count -= wanted if wants and wants.keeps else 0
            if count > 0:
                self.stock[good] += count
                self.free[good] += (count := count - counts.get(leaving(good), 0))
                self.market.holders.setdefault(good, []).append(entity)
                spare = max(spare, count - (0 if wants and wants.keeps else wanted))
        if stage:
            if stage.left is None:
                self.open(entity, catalogue.chores.get("build"), _BUILDING)
            return
        if is_store:
            self.market.stores.append(entity)
        elif spare:
            self.open(entity, catalogue.chores.get("clear"), 0.4 + 0.8 * min(1.0, spare / _FULL_LOAD))
        thing = world.get(entity, Identity).thing
        for key in catalogue.pastimes.get(thing, ()):
            self.open_if_ready(entity, key, 1.0)
        for key in catalogue.work.get(thing, ()):
            if catalogue.offers[key].ordered:
                away_m = math.dist(self.centre, place_of(world, entity))
                self.open_if_ready(entity, key, _ORDERED * (1 + away_m / _TWICE_AS_USEFUL_M))
            elif not (catalogue.offers[key].takes and nothing_to_work_on(world, entity, catalogue.offers[key])):
                self.workplaces[key].append(entity)

    def open_if_ready(self, here: Entity, key: Key, usefulness: float) -> None:
        states = self.catalogue.offers[key].state
        if not states or is_in_state(self.world, here, states):
            self.open(here, key, usefulness)

    def count_person(self, entity: Entity) -> None:
        """What is being made, or is on its way to a store, will soon be there to use."""
        world = self.world
        villager, job, belongings = world.get(entity, Villager), world.find(entity, Job), world.find(entity, Belongings)
        if job and job.coming:
            self.free.update(job.coming)
        for tool in belongings.tools if belongings else ():
            self.owners.update({(tool, None), (tool, villager.trade)})
        if villager.trade:
            self.tradesmen.add(villager.trade)
        self.wishers += [(entity, villager, wish) for wish in wishes(world, entity)]

    def find_demand(self) -> Demand:
        world, market, catalogue = self.world, self.market, self.catalogue
        demand = Demand(catalogue, self.free, self.workplaces, self.owners, market.priorities)
        for entity, lacks, urgency in self.hungry:
            self.open(entity, catalogue.chores.get("supply"), urgency)
            for good, count in lacks.items():
                demand.want(good, count, urgency, Cause("object", entity))
        for entity, villager, wish in self.wishers:
            home = world.find(villager.home or 0, Identity)
            for key in catalogue.work.get(home.thing, ()) if home and villager.home else ():
                offer = catalogue.offers[key]
                if offer.grants == wish and villager.home and wisher_at(world, villager.home, wish) == entity:
                    self.open_if_ready(villager.home, key, _WISH)
                    self.appoint(key, but_not=entity)
                    if not users(world, villager.home, key):
                        demand.supply(offer, 1, 1, _WISH, Cause("wish", entity, wish, key))
        targets = []
        for good, block in catalogue.goods.items():
            if target := target_of(world, market, good):
                targets.append((block.urgency * (0.6 + 0.6 * max(0.0, 1 - self.stock[good] / target)), good, target))
        for urgency, good, target in sorted(targets, reverse=True):
            demand.want(good, target, urgency, Cause("target"))
        return demand

    def appoint(self, key: Key, but_not: Entity = 0) -> None:
        """Someone takes up a trade that is closed to others, if nobody has."""
        world, offer = self.world, self.catalogue.offers[key]
        trade = offer.trade
        if trade and self.catalogue.is_closed(offer):
            wisher = world.find(but_not, Villager)
            if trade in self.tradesmen and not (wisher and wisher.trade == trade):
                return
            people = [world.get(each, Villager) for each in self.market.people if each != but_not]
            if not any(each.trade == trade for each in people):
                busy = {self.catalogue.offers[each.offer].trade for each in self.market.openings}
                free = [each for each in people if not each.assigned and (not each.trade or each.trade not in busy)]
                if best := max(free, key=lambda each: (not each.trade, each.skills.get(trade, 0.0)), default=None):
                    best.trade = trade
                    self.tradesmen.add(trade)

    def open_work(self, demand: Demand) -> None:
        world, catalogue = self.world, self.catalogue
        inputs: dict[Entity, dict[str, int]] = {shop: {} for shops in self.workplaces.values() for shop in shops}
        for key, urgency in demand.opened.items():
            takes = catalogue.offers[key].takes
            for shop in self.workplaces[key]:
                self.open_if_ready(shop, key, urgency)
                inputs[shop].update(takes)
            self.appoint(key)
        for shop, goods in inputs.items():
            wants = world.find(shop, Wants)
            if wants and wants.keeps:
                continue
            if not goods:
                world.remove(shop, Wants)
                continue
            (wants or world.add(shop, Wants({}, keeps=False))).goods = goods
            held = contents(world, shop)
            if any(held.get(good, 0) < min(count, self.stock[good]) for good, count in goods.items()):
                self.open(shop, catalogue.chores.get("supply"), _WORKSHOP)


def survey(world: World, village: Entity, market: Market) -> None:
    counting = _Survey(world, village, market)
    for thing in market.things:
        counting.count_thing(thing)
    for person in market.people:
        counting.count_person(person)
    for good, holders in market.holders.items():
        for key in counting.catalogue.pastimes.get(good, ()):
            for holder in holders[:_MOST_LARDERS]:
                counting.open(holder, key, 1.0)
    demand = counting.find_demand()
    counting.open_work(demand)
    market.stock, market.orders = dict(counting.stock), demand.orders


def mend_markets(world: World) -> None:
    """The rolls are called again, since some have gone, come back or become something else."""
    for _, market in world.each(Market):
        market.things, market.people = [], []
    for entity, member in world.each(Member):
        village = entity if world.has(entity, Market) else member.village
        join(world, entity, village if world.has(village, Market) else nearest_centre(world, entity))
    for village, market in world.each(Market):
        survey(world, village, market)


class SurveySystem(System):
    def process(self, world: World) -> None:
        for event in world.events:
            match event:
                case BuildingPlaced(_, site) | StageBegun(site) | BuildingFinished(site):
                    survey_soon(world, village_of(world, site))
        # One a tick, which also spreads a town's surveys out.
        for village, market in world.due(Market):
            survey(world, village, market)
            world.wake(village, Market, world.tick + ticks(EVERY_S))
            break
