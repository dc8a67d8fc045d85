"""Food: whatever goods can be used up to satisfy a vital desire."""

from dataclasses import dataclass

from ecs_village.core.world import Entity
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market
from ecs_village.sim.world import World


@dataclass(frozen=True, slots=True)
class Diet:
    foods: frozenset[str]
    hungers: frozenset[str]


def diet(world: World) -> Diet:
    def gather() -> Diet:
        known, needs = catalogue(world), world.content.all(Need)
        pairs = [
            (good, need)
            for good in known.goods
            for key in known.pastimes.get(good, ())
            for need in known.offers[key].satisfies
            if needs[need].vital
        ]
        return Diet(frozenset(good for good, _ in pairs), frozenset(need for _, need in pairs))

    return world.derived(Diet, None, gather)


def meals_in(world: World, village: Entity) -> int:
    """As of its last survey."""
    market = world.find(village, Market)
    return sum(market.stock.get(good, 0) for good in diet(world).foods) if market else 0
