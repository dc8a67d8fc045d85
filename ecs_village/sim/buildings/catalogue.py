"""What the build menu offers, and whether a player can start on each."""

import math
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Prose, Ref, Schema, Share
from ecs_village.sim.areas import check_in_the_open
from ecs_village.sim.goods import Goods, shortfall
from ecs_village.sim.ranking import Rank, RankId, is_reached
from ecs_village.sim.riding.saddle import check_on_foot
from ecs_village.sim.things import Block, Position, Thing, ThingId
from ecs_village.sim.villages import VillageBlock, limits_in
from ecs_village.sim.world import Reason, World


class Category(Schema):
    """A tab of the build menu, shown while it has something to offer."""

    short = "name"

    name: Annotated[str, Prose()]
    order: int = 100
    """Lowest first."""


class BuildableBlock(Block):
    """Puts it in the build menu."""

    key = "buildable"
    needs = ("footprint",)

    category: Annotated[str, Ref("categories")]
    """The build menu's tab."""
    quantity: Annotated[int, Field(ge=0, le=1_000_000)] | Literal["unlimited"] = "unlimited"
    """How many may be built. 0 hides it until a reward grants some."""
    prize: bool = True
    """Whether, with a limited quantity, it is among those that rewards and blueprints draw at random."""
    rank: RankId | None = None
    """The rank that unlocks it. Left out, it can always be built. A reward's permit needs no rank."""
    cost: Goods = Field(default_factory=dict)
    """The goods that it takes, and how many of each."""
    refund: Share = 0.5
    """The share of the cost that demolishing gives back."""
    anywhere: bool = False
    """An outpost, which need not lie within a village's limits."""
    in_rows: bool = False
    """After one is placed, the next is offered at its end."""
    order: int = 100
    """Its place in the category: lowest first."""


@component
@dataclass(slots=True)
class Buildable:
    """A limited building's running count, on an entity of its own from when it first differs from the pack's."""

    thing: ThingId
    change: int = 0


@component
@dataclass(slots=True)
class Placing:
    """On a player who is choosing a spot. The cost is held meanwhile."""

    thing: ThingId


def buildable_block(content: Content, thing_id: str) -> BuildableBlock | None:
    thing = content.all(Thing).get(thing_id)
    return thing.block(BuildableBlock) if thing else None


def is_limited(content: Content, thing_id: str) -> bool:
    block = buildable_block(content, thing_id)
    return block is not None and block.quantity != "unlimited"


def prizes(content: Content) -> list[str]:
    blocks = ((each, thing.block(BuildableBlock)) for each, thing in content.all(Thing).items())
    return [each for each, block in blocks if block and block.quantity != "unlimited" and block.prize]


def remaining(world: World, thing_id: str) -> int | None:
    """How many more may be built; None for no limit."""
    block = buildable_block(world.content, thing_id)
    if block is None:
        return 0
    if block.quantity == "unlimited":
        return None
    return max(0, block.quantity + sum(count.change for _, count in world.each(Buildable) if count.thing == thing_id))


def grant(world: World, thing_id: str, count: int) -> None:
    """Allows more of a limited building, or fewer."""
    if remaining(world, thing_id) is not None:
        known = next((entry for _, entry in world.each(Buildable) if entry.thing == thing_id), None)
        (known or world.add(world.create(), Buildable(thing_id))).change += count


def locked_by(world: World, thing_id: str) -> Rank | None:
    """The rank that it is waiting for."""
    block = buildable_block(world.content, thing_id)
    if not block or not block.rank or is_reached(world, block.rank):
        return None
    permitted = isinstance(block.quantity, int) and (remaining(world, thing_id) or 0) > block.quantity
    return None if permitted else world.content.get(Rank, block.rank)


def brought_by(content: Content, rank_id: str) -> list[str]:
    blocks = ((each, thing.block(BuildableBlock)) for each, thing in content.all(Thing).items())
    return [each for each, block in blocks if block and block.rank == rank_id and block.quantity != 0]


def on_offer(world: World) -> list[str]:
    return [each for each in in_menu(world) if not locked_by(world, each)]


def in_menu(world: World) -> list[str]:
    """What the build menu lists, in its order. What is locked comes last in its category."""
    blocks = {
        thing_id: block
        for thing_id, thing in world.content.all(Thing).items()
        if (block := thing.block(BuildableBlock)) and remaining(world, thing_id) != 0
    }
    categories = world.content.all(Category)

    def place(thing_id: str) -> tuple[int, str, float, int]:
        block, lock = blocks[thing_id], locked_by(world, thing_id)
        return categories[block.category].order, block.category, lock.order if lock else -math.inf, block.order

    return sorted(blocks, key=place)


def needs_village(thing: Thing) -> bool:
    block = thing.block(BuildableBlock)
    return not (block and block.anywhere) and not thing.block(VillageBlock)


def first_centre(world: World) -> str | None:
    """What a player with no village should build first."""
    return next((each for each in on_offer(world) if world.content.get(Thing, each).block(VillageBlock)), None)


def check_start(world: World, player: Entity, thing_id: str) -> Reason | None:
    """Why this player cannot start placing one now."""
    block, left = buildable_block(world.content, thing_id), remaining(world, thing_id)
    if block is None:
        return Reason("cannot")
    if reason := check_in_the_open(world, player) or check_on_foot(world, player):
        return reason
    if lock := locked_by(world, thing_id):
        return Reason("locked", {"rank": lock.name})
    if left is not None and left <= sum(placing.thing == thing_id for _, placing in world.each(Placing)):
        return Reason("none_left", {"thing": thing_id})
    if needs_village(world.content.get(Thing, thing_id)) and not limits_in(world, world.get(player, Position).area):
        return Reason("no_village")
    for good, count in shortfall(world, player, block.cost).items():
        return Reason("short", {"good": good, "count": count})
    return None
