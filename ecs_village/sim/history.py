"""What each village held, hour by hour, for its charts."""

from dataclasses import dataclass, field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.economy.market import Market
from ecs_village.sim.goods import GoodId
from ecs_village.sim.things import Thing, on_spawn
from ecs_village.sim.villages import Village
from ecs_village.sim.world import System, World

HOURS_KEPT = 72
_HOUR = TICKS_PER_DAY // 24


@component
@dataclass(slots=True)
class History:
    """On a village's centre. The latest hour is last."""

    people: list[int] = field(default_factory=list)
    stock: dict[GoodId, list[int]] = field(default_factory=dict)
    """Leaves out the hours before there was any."""


def stock_history(world: World, village: Entity, good: str) -> list[int]:
    """A figure for each hour, and then the present one."""
    history = world.get(village, History)
    known = history.stock.get(good, [])
    return [0] * (len(history.people) - len(known)) + known + [world.get(village, Market).stock.get(good, 0)]


@on_spawn
def _begin_history(world: World, entity: Entity, thing: Thing) -> None:
    if world.find(entity, Village):
        world.add(entity, History())
        world.wake(entity, History, world.tick + _HOUR // 10)


class HistorySystem(System):
    def process(self, world: World) -> None:
        for village, history in world.due(History):
            market = world.get(village, Market)
            history.people = [*history.people, len(market.people)][-HOURS_KEPT:]
            for good in sorted({*history.stock, *market.stock}):
                history.stock[good] = [*history.stock.get(good, ()), market.stock.get(good, 0)][-HOURS_KEPT:]
            world.wake(village, History, world.tick + _HOUR)
