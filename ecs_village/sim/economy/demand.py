"""Demand: from what is wanted, down through the recipes, to the work that is worth doing."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ecs_village.core.world import Entity
from ecs_village.sim.economy.catalogue import Catalogue
from ecs_village.sim.economy.market import Cause, Order
from ecs_village.sim.economy.offers import Key, Offer

_UPSTREAM = 1.04
"""An input is a little more urgent than what it goes into, so that a chain fills from its start."""
_BATCHES_AHEAD = 2
_DEEPEST = 12


class Demand:
    """Tell it the most urgent wants first."""

    def __init__(
        self,
        catalogue: Catalogue,
        free: Counter[str],
        workplaces: Mapping[Key, list[Entity]],
        owners: Mapping[tuple[str, str | None], int],
        priorities: Mapping[str, float],
    ) -> None:
        """`owners` counts those who own each tool: all of them, and by the trade they have taken up."""
        self._catalogue, self._free, self._workplaces = catalogue, free, workplaces
        self._owners, self._priorities = owners, priorities
        self.orders: dict[str, Order] = {}
        self.opened: dict[Key, float] = {}
        """The urgency of each recipe that is worth working."""
        self._batches: Counter[Key] = Counter()
        self._tools: set[str] = set()

    def want(self, good: str, count: int, urgency: float, cause: Cause, worth: Mapping[str, float] = {}) -> None:
        """`worth` is how many of each good further down the chain one of these leads to."""
        had = min(max(0, self._free[good]), count)
        self._free[good] -= had
        count, urgency = count - had, urgency * self._priorities.get(good, 1.0)
        if count <= 0 or not urgency or good in worth or len(worth) > _DEEPEST:
            return
        order = self.orders.setdefault(good, Order(0, urgency, cause))
        order.count += count
        worth = {**worth, good: 1.0}
        recipes = [key for key in self._catalogue.recipes.get(good, ()) if key in self._workplaces]
        useful = [key for key in recipes if not _is_futile(self._catalogue.offers[key], good, worth)]
        order.circular = bool(recipes) and not any(key in self.opened for key in recipes) and not useful
        for key in useful:
            offer, shops = self._catalogue.offers[key], len(self._workplaces[key])
            self.opened[key] = max(urgency, self.opened.get(key, 0.0))
            room = shops * offer.places * _BATCHES_AHEAD - self._batches[key]
            if (batches := min(math.ceil(count / offer.outputs[good]), room)) > 0:
                self._batches[key] += batches
                self.supply(offer, batches, shops, urgency, Cause("input", 0, good, key), worth, offer.outputs[good])

    def supply(
        self,
        offer: Offer,
        batches: int,
        shops: int,
        urgency: float,
        cause: Cause,
        worth: Mapping[str, float] = {},
        yields: int = 1,
    ) -> None:
        """Wants what an offer takes, and a tool for each place where it is done."""
        for good, count in offer.takes.items():
            if count:
                each = {later: share * yields / count for later, share in worth.items()}
                self.want(good, count * batches, urgency * _UPSTREAM, cause, each)
        if offer.tool and offer.tool not in self._tools:
            self._tools.add(offer.tool)
            owned = self._owners.get((offer.tool, offer.trade if self._catalogue.is_closed(offer) else None), 0)
            endless = dict.fromkeys(worth, math.inf)
            self.want(offer.tool, shops - owned, urgency * _UPSTREAM, replace(cause, why="tool"), endless)


def _is_futile(offer: Offer, good: str, worth: Mapping[str, float]) -> bool:
    """Whether it uses up as much of something down the chain as it leads to."""
    return any(count >= worth[each] * offer.outputs[good] for each, count in offer.takes.items() if each in worth)
