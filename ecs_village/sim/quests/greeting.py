"""Whoever has a quest to give or to take back stops for a rider who rides up."""

import math
from collections.abc import Iterator

from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Seconds
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.parties import party_of
from ecs_village.sim.goods import contents
from ecs_village.sim.life.errands import Errand, OnErrand, send
from ecs_village.sim.plans.steps import HERE, HOME, ME, Scope
from ecs_village.sim.posing import Inside
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.things import Block, Identity, Length, Position, Thing, definition
from ecs_village.sim.world import World

CALLER = "caller"


class GreetingBlock(Block, Errand):
    """What a villager with a quest does when a rider comes near. In its steps, `caller` is the rider."""

    key = "greeting"
    needs = ("villager",)

    within: Length = 12.0
    """How near the rider must come, in metres."""
    again_after: Seconds = 90.0
    """So that a rider who circles about does not keep them from their day."""

    def faults(self, content: Content) -> Iterator[Fault]:
        return Scope(content, {ME, HERE, HOME, CALLER}).steps(self.steps, "steps")


def greet(world: World, quest: Quest, who: Entity) -> None:
    """Those at a bench or in bed are easy to find already, and those in company are left to it."""
    if world.tick < quest.greets_from or not world.exists(who) or not world.exists(quest.village):
        return
    block = definition(world, who).block(GreetingBlock)
    if block is None or world.has(who, Inside) or world.has(who, OnErrand) or party_of(world, who):
        return
    if contents(world, who):  # breaking off would send the load back to a store
        return
    for player in [quest.player] if quest.player else players(world):
        near = math.dist(place_of(world, player), place_of(world, who)) <= block.within
        if (
            near
            and world.get(player, Rider).speed > 0
            and world.get(player, Position).area == world.get(who, Position).area
        ):
            quest.greets_from = world.tick + ticks(block.again_after)
            address = Thing.__name__, world.get(who, Identity).thing, block.key
            send(world, who, block, address, quest.village, caller=player)
            return
