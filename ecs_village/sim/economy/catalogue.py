"""Every offer in the packs, arranged for scoring in bulk and for looking up by what it makes."""

from collections import defaultdict
from weakref import WeakKeyDictionary

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.offers import Chore, Key, Offer, offers_of
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import Trade
from ecs_village.sim.world import World

MINUTES = 24 * 60
_WORK_SATISFIES = 0.5


class Catalogue:
    def __init__(self, content: Content) -> None:
        things = content.all(Thing)
        self.offers: dict[Key, Offer] = {
            **{(each, name): offer for each, thing in things.items() for name, offer in offers_of(thing).items()},
            **{(each, ""): chore for each, chore in content.all(Chore).items()},
        }
        self.index = {key: index for index, key in enumerate(self.offers)}
        self.chores = {chore.does: (each, "") for each, chore in content.all(Chore).items()}
        """A later pack's replaces an earlier one's."""
        self.goods = {each: block for each, thing in things.items() if (block := thing.block(GoodBlock))}
        self.pastimes: dict[str, list[Key]] = defaultdict(list)
        self.work: dict[str, list[Key]] = defaultdict(list)
        """Both by thing."""
        self.recipes: dict[str, list[Key]] = defaultdict(list)
        """By the good that comes of it."""
        for key, offer in self.offers.items():
            (self.work if offer.is_work else self.pastimes)[key[0]].append(key)
            for good in offer.outputs:
                self.recipes[good].append(key)

        needs = {each: need for each, need in content.all(Need).items() if need.rises_in}
        self.needs = list(needs)
        self.least: Array = np.array([need.least for need in needs.values()])
        self.vital: Array = np.array([need.vital for need in needs.values()], float)
        self.weights: Array = np.array([_weights(need) for need in needs.values()]).reshape(-1, MINUTES).T.copy()
        """By minute of the day, and need."""
        self.gains = {key: _gains(offer, needs) for key, offer in self.offers.items()}
        # The square root lets a snack compete with a feast that is further off.
        table = [[gains.get(need, 0.0) for need in needs] for gains in self.gains.values()]
        self.pulls: Array = np.sqrt(np.array(table).reshape(len(table), len(needs)))
        self.appeals: Array = (
            np.array([_appeals(offer) for offer in self.offers.values()]).reshape(-1, MINUTES).T.copy()
        )
        """By minute of the day, and offer."""
        self.trades = {each: index for index, each in enumerate(content.all(Trade), 2)}
        self.trade_of: Array = np.array(
            [self.trades.get(offer.trade or "", int(offer.is_work)) for offer in self.offers.values()], np.intp
        )
        """0 for a pastime and 1 for work of no trade."""
        self._apprenticed = {each for each, trade in content.all(Trade).items() if trade.apprenticed}

    def is_closed(self, offer: Offer) -> bool:
        """Whether it is only for those who have taken up its trade."""
        return offer.trade in self._apprenticed


def _weights(need: Need) -> Array:
    hours, factors = zip(*sorted(need.hours.items() or {0.0: 1.0}.items()), strict=True)
    weights: Array = need.weight * np.interp(np.arange(MINUTES) / 60, hours, factors, period=24)
    return weights


def _appeals(offer: Offer) -> Array:
    start, end = offer.hours or (0.0, 0.0)
    appeals: Array = offer.appeal * ((np.arange(MINUTES) / 60 - start) % 24 < ((end - start) % 24 or 24))
    return appeals


def _gains(offer: Offer, needs: dict[str, Need]) -> dict[str, float]:
    return {each: _WORK_SATISFIES for each, need in needs.items() if need.work and offer.is_work} | offer.satisfies


_catalogues: WeakKeyDictionary[Content, Catalogue] = WeakKeyDictionary()
"""It follows from the content alone, so a save that is opened need not make it again."""


def catalogue(world: World) -> Catalogue:
    known = _catalogues.get(world.content)
    if known is None:
        known = _catalogues[world.content] = Catalogue(world.content)
    return known
