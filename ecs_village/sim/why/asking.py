"""Asking the engine what it would do, without its doing it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ecs_village.core.randomness import Generators
from ecs_village.core.world import Entity
from ecs_village.sim.daylight import hour
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import MINUTES, catalogue
from ecs_village.sim.economy.choosing import scores, setback_at
from ecs_village.sim.economy.jobs import Job, propose
from ecs_village.sim.economy.market import Market, Opening, market_of, people_of, things_of
from ecs_village.sim.economy.offers import Key
from ecs_village.sim.things import Identity, definition
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, World

Chain = list[Reason]
"""Each link is explained by the next."""
_OFF_DUTY_BELOW = 0.2


def refusal(world: World, who: Entity, here: Entity, key: Key) -> Reason | None:
    """Why they would not take up an offer now. Any `chance` is rolled with dice that are then thrown away."""
    if setback := setback_at(world, who, here, key):
        return setback.why
    generators, world.random = world.random, Generators(0)
    try:
        proposal = propose(world, who, market_of(world, who) or Market(), here, key)
    finally:
        world.random = generators
    return proposal if isinstance(proposal, Reason) else None


@dataclass(frozen=True, slots=True)
class Option:
    opening: Opening
    score: float
    refusal: Reason | None
    chosen: bool


def options(world: World, who: Entity, most: int, *, only_work: bool = False) -> list[Option]:
    """The best that a villager could choose from, and of each sort of work only the best place."""
    (openings, points), offers, job = scores(world, who), catalogue(world).offers, world.find(who, Job)
    found: dict[str | Key, Option] = {}
    for row in np.argsort(-points, kind="stable")[: np.count_nonzero(points)].tolist():
        opening = openings[row]
        offer = offers[opening.offer]
        sort = offer.doing or opening.offer
        chosen = job is not None and (job.offer, job.here) == (opening.offer, opening.here)
        if (len(found) < most and sort not in found and (offer.is_work or not only_work)) or (chosen and sort in found):
            why = None if chosen else refusal(world, who, opening.here, opening.offer)
            found[sort] = Option(opening, points.item(row), why, chosen)
    return list(found.values())


class Roll:
    """Who and what a village has at one tick, arranged for looking up."""

    def __init__(self, world: World, village: Entity) -> None:
        self.market, self.people = world.get(village, Market), people_of(world, village)
        self.jobs = {who: job for who in self.people if (job := world.find(who, Job))}
        self.things: dict[str, list[Entity]] = defaultdict(list)
        for entity in things_of(world, village):
            self.things[world.get(entity, Identity).thing].append(entity)

    def at_work(self, here: Entity, key: Key | None = None) -> list[Entity]:
        return [who for who, job in self.jobs.items() if job.here == here and key in (None, job.offer)]


def is_off_duty(world: World) -> bool:
    known, needs = catalogue(world), world.content.all(Need)
    weights = known.weights[int(hour(world) * 60) % MINUTES]
    return all(weights[index] < _OFF_DUTY_BELOW for index, need in enumerate(known.needs) if needs[need].work)


def name_of(world: World, entity: Entity) -> str:
    villager = world.find(entity, Villager)
    return villager.name if villager else definition(world, entity).name


def doing(world: World, who: Entity, key: Key) -> Reason:
    what, name = catalogue(world).offers[key].doing, name_of(world, who)
    return Reason("is_doing", {"name": name, "doing": what}) if what else Reason("is_busy", {"name": name})
