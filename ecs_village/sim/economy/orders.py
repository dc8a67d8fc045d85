"""What a player can ask of a village, and the goods that they hand over or pick up."""

from dataclasses import dataclass

from ecs_village.core.world import Entity
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, survey_soon, village_of
from ecs_village.sim.economy.supply import room_for, unclaimed
from ecs_village.sim.goods import GoodsGained, Store, contents, move
from ecs_village.sim.heaps import Heap, clear_if_empty
from ecs_village.sim.things import Position, outline_of
from ecs_village.sim.villagers import Trade, Villager
from ecs_village.sim.wants import lacking, supply
from ecs_village.sim.work import check_reach
from ecs_village.sim.world import Command, Reason, World, command

HIGHEST_TARGET = 10_000
HIGHEST_PRIORITY = 10.0


def _check_good(world: World, village: Entity, good: str, in_range: bool) -> Reason | None:
    if not world.find(village, Market):
        return Reason("no_village")
    return None if in_range and good in catalogue(world).goods else Reason("cannot")


@command
@dataclass(frozen=True, slots=True)
class SetTarget(Command):
    village: Entity
    good: str
    count: int | None
    """None goes back to the good's own `keep`."""

    def check(self, world: World) -> Reason | None:
        return _check_good(world, self.village, self.good, 0 <= (self.count or 0) <= HIGHEST_TARGET)

    def apply(self, world: World) -> None:
        targets = world.get(self.village, Market).targets
        if self.count is None:
            targets.pop(self.good, None)
        else:
            targets[self.good] = self.count
        survey_soon(world, self.village)


@command
@dataclass(frozen=True, slots=True)
class SetPriority(Command):
    village: Entity
    good: str
    priority: float
    """Multiplies the urgency of making it. At 0 none is made."""

    def check(self, world: World) -> Reason | None:
        return _check_good(world, self.village, self.good, 0 <= self.priority <= HIGHEST_PRIORITY)

    def apply(self, world: World) -> None:
        priorities = world.get(self.village, Market).priorities
        priorities[self.good] = float(self.priority)
        if self.priority == 1:
            del priorities[self.good]
        survey_soon(world, self.village)


@command
@dataclass(frozen=True, slots=True)
class AssignTrade(Command):
    villager: Entity
    trade: str | None
    """None leaves them free to do anything."""

    def check(self, world: World) -> Reason | None:
        if not world.find(self.villager, Villager):
            return Reason("gone")
        return None if self.trade is None or self.trade in world.content.all(Trade) else Reason("cannot")

    def apply(self, world: World) -> None:
        villager = world.get(self.villager, Villager)
        villager.trade, villager.assigned = self.trade, self.trade is not None
        survey_soon(world, village_of(world, self.villager))


def delivery(world: World, player: Entity, receiver: Entity) -> dict[str, int]:
    """What it would take of all that the player carries."""
    carried, takes = contents(world, player), lacking(world, receiver)
    if world.find(receiver, Store) and not world.find(receiver, ConstructionStage):
        takes = {good: room_for(world, receiver, good) for good in carried}
    return {good: count for good, most in takes.items() if (count := min(most, carried.get(good, 0))) > 0}


def _check_near(world: World, player: Entity, thing: Entity) -> Reason | None:
    at = world.find(thing, Position)
    return check_reach(world, player, at.area, outline_of(world, thing)) if at else Reason("gone")


@command
@dataclass(frozen=True, slots=True)
class Deliver(Command):
    receiver: Entity

    def check(self, world: World) -> Reason | None:
        if reason := _check_near(world, self.player, self.receiver):
            return reason
        return None if delivery(world, self.player, self.receiver) else Reason("nothing_it_wants")

    def apply(self, world: World) -> None:
        supply(world, self.player, self.receiver, delivery(world, self.player, self.receiver))
        survey_soon(world, village_of(world, self.receiver))


@command
@dataclass(frozen=True, slots=True)
class PickUp(Command):
    """Takes all of a heap that no villager is already coming for."""

    heap: Entity

    def _load(self, world: World) -> dict[str, int]:
        free = {good: unclaimed(world, self.heap, good) for good in contents(world, self.heap)}
        return {good: count for good, count in free.items() if count > 0}

    def check(self, world: World) -> Reason | None:
        if not world.find(self.heap, Heap):
            return Reason("gone")
        return _check_near(world, self.player, self.heap) or (None if self._load(world) else Reason("being_fetched"))

    def apply(self, world: World) -> None:
        for good, count in self._load(world).items():
            move(world, self.heap, self.player, good, count)
            world.emit(GoodsGained(self.player, good, count, afresh=False))
        survey_soon(world, village_of(world, self.heap))
        clear_if_empty(world, self.heap)
