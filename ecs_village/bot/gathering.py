"""Gathering: felling trees and breaking rocks for what is short."""

from collections.abc import Mapping

import numpy as np

from ecs_village.bot.chasing import dismount
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import ride_to
from ecs_village.core.geometry import Shape
from ecs_village.core.ticks import ticks
from ecs_village.sim.goods import contents, shortfall
from ecs_village.sim.harvest import Harvest, HarvestBlock
from ecs_village.sim.scenery import Scenery, shape_of
from ecs_village.sim.things import Thing
from ecs_village.sim.work import REACH_M, StopWork, Working
from ecs_village.sim.world import Command, World

_MOST_FAILURES = 4
_LONGEST_WORK_S = 120.0


def ride_up_to(hands: Hands, outline: Shape) -> Doing:
    """As near as a player must be for its prompt to show."""
    within = min(outline.half_width, outline.half_depth) + outline.radius + REACH_M - 0.7
    return (yield from ride_to(hands, outline.centre, within, lambda: outline.distance(*hands.place) < REACH_M))


def work(hands: Hands, outline: Shape, start: Command) -> Doing:
    """Rides up to something, starts a task there, and keeps at it until it is done."""
    return (
        (yield from ride_up_to(hands, outline))
        and (yield from dismount(hands))
        and (yield from hands.send(start))
        and (yield from keep_working(hands))
    )


def keep_working(hands: Hands) -> Doing:
    world = hands.world
    hands.stand()
    too_late = world.tick + ticks(_LONGEST_WORK_S)
    while world.find(hands.player, Working):
        if world.tick > too_late:
            yield from hands.send(StopWork(hands.player))
        yield
    return True


def _kinds_giving(world: World, scenery: Scenery, good: str) -> list[bool]:
    blocks = (world.content.get(Thing, kind).block(HarvestBlock) for kind in scenery.kinds)
    return [bool(block and block.yields.get(good)) for block in blocks]


def can_gather(hands: Hands, good: str) -> bool:
    return any(_kinds_giving(hands.world, hands.world.get(hands.at.area, Scenery), good))


def can_afford(hands: Hands, cost: Mapping[str, int]) -> bool:
    """Now, or after some gathering."""
    return all(can_gather(hands, good) for good in shortfall(hands.world, hands.player, cost))


def _harvest_nearest(hands: Hands, goods: list[str]) -> Doing:
    world, (x, z) = hands.world, hands.place
    scenery = world.get(hands.at.area, Scenery)
    gives = np.any([_kinds_giving(world, scenery, good) for good in goods], axis=0)
    rows = np.flatnonzero(gives[scenery.kind] & scenery.standing) if len(scenery.kind) else scenery.kind
    nearest = rows[np.hypot(scenery.position[rows, 0] - x, scenery.position[rows, 2] - z).argsort(kind="stable")]
    for row in map(int, nearest):
        if (Harvest, row) not in hands.setbacks:
            if (yield from work(hands, shape_of(world, scenery, row), Harvest(hands.player, row))):
                return True
            hands.setbacks.note((Harvest, row), 1800)
            break
    return False


def gather(hands: Hands, wanted: Mapping[str, int], *, in_hand: bool = False) -> Doing:
    """Until there is so much in stock, or with `in_hand`, on the player."""
    world, player = hands.world, hands.player

    def short() -> list[str]:
        if in_hand:
            return [good for good, count in wanted.items() if contents(world, player).get(good, 0) < count]
        return list(shortfall(world, player, wanted))

    failures = 0
    while goods := short():
        if failures == _MOST_FAILURES or not all(can_gather(hands, good) for good in goods):
            return False
        failures = 0 if (yield from _harvest_nearest(hands, goods)) else failures + 1
    return True
