"""A village's market: who and what belongs to it, and what its last survey found."""

import math
from dataclasses import dataclass, field
from typing import Literal

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.areas import place_above, valley_of
from ecs_village.sim.bodies import Body, place_of
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.economy.offers import Key, offers_of
from ecs_village.sim.fuel import Fuelled
from ecs_village.sim.goods import GoodId, Store
from ecs_village.sim.heaps import Heap
from ecs_village.sim.things import Position, Thing, on_spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.world import World


@dataclass(frozen=True, slots=True)
class Cause:
    """Why a good is wanted."""

    why: Literal["wish", "object", "target", "input", "tool"]
    who: Entity = 0
    """The one who wishes, or the object."""
    about: str = ""
    """The wish, or the good that this goes into."""
    offer: Key | None = None
    """The work that needs it."""


@dataclass(slots=True)
class Order:
    count: int
    """How many more are wanted than there are or will be."""
    urgency: float
    cause: Cause
    """The most urgent of them."""
    circular: bool = False
    """It could be made only from what it is wanted for."""


@dataclass(slots=True)
class Opening:
    here: Entity
    offer: Key
    usefulness: float
    """0 once it has been found wanting, until the next survey."""
    x: float
    z: float


@component
@dataclass(slots=True)
class Market:
    """On a village's centre."""

    things: list[Entity] = field(default_factory=list)
    people: list[Entity] = field(default_factory=list)
    """Either may name some that have gone, until the next survey."""
    surveyed_at: Tick = -1
    stock: dict[GoodId, int] = field(default_factory=dict)
    """In its stores, workshops and heaps."""
    holders: dict[GoodId, list[Entity]] = field(default_factory=dict)
    stores: list[Entity] = field(default_factory=list)
    orders: dict[GoodId, Order] = field(default_factory=dict)
    openings: list[Opening] = field(default_factory=list)
    targets: dict[GoodId, int] = field(default_factory=dict)
    """A player's, in place of a good's own `keep`."""
    priorities: dict[GoodId, float] = field(default_factory=dict)


@component
@dataclass(slots=True)
class Member:
    village: Entity
    """0 while its area has none."""


def causes_of(market: Market, good: str) -> list[Cause]:
    """What it is wanted for, what that is wanted for, and so on."""
    causes: list[Cause] = []
    while (order := market.orders.get(good)) and order.cause not in causes:
        causes.append(order.cause)
        good = "" if order.cause.who else order.cause.about
    return causes


def village_of(world: World, entity: Entity) -> Entity:
    member = world.find(entity, Member)
    return member.village if member else 0


def market_of(world: World, entity: Entity) -> Market | None:
    return world.find(village_of(world, entity), Market)


def people_of(world: World, village: Entity) -> list[Entity]:
    return [each for each in world.get(village, Market).people if village_of(world, each) == village]


def things_of(world: World, village: Entity) -> list[Entity]:
    return [each for each in world.get(village, Market).things if village_of(world, each) == village]


def nearest_centre(world: World, entity: Entity) -> Entity:
    return _nearest_to(world, world.get(entity, Position).area, place_of(world, entity))


def own_centre(world: World, player: Entity) -> Entity:
    """The nearest, or for one who is underground, the nearest to where they would come out."""
    return _nearest_to(world, valley_of(world, player), place_above(world, player))


def _nearest_to(world: World, area: Entity, place: tuple[float, float]) -> Entity:
    centres = ((centre, world.get(centre, Position)) for centre, _ in world.each(Market))
    return min(((math.dist(place, (at.x, at.z)), each) for each, at in centres if at.area == area), default=(0, 0))[1]


def join(world: World, entity: Entity, village: Entity) -> None:
    (world.find(entity, Member) or world.add(entity, Member(0))).village = village
    if market := world.find(village, Market):
        roll = market.people if world.find(entity, Villager) else market.things
        if entity not in roll:
            roll.append(entity)


def survey_soon(world: World, village: Entity) -> None:
    if world.find(village, Market):
        world.wake(village, Market, world.tick + 1)


@on_spawn
def _enrol(world: World, entity: Entity, thing: Thing) -> None:
    """Everything belongs to the nearest centre, however far that is. People go with their homes."""
    if world.find(entity, Village) and not world.has(entity, Market):
        world.add(entity, Market())
        world.wake(entity, Market, world.tick + len(world.each(Market)))
        for member, _ in world.each(Member):
            villager = world.find(member, Villager)
            home = villager.home if villager and villager.home and world.exists(villager.home) else member
            join(world, member, nearest_centre(world, home))
    if village_of(world, entity):
        return
    takes_part = any(world.find(entity, kind) for kind in (Village, Villager, Store, Heap, Fuelled))
    if takes_part or thing.block(BuildableBlock) or (offers_of(thing) and not world.find(entity, Body)):
        join(world, entity, nearest_centre(world, entity))
