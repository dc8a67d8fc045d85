"""Rewards: drawing one, and giving it."""

from collections import Counter

import numpy as np

from ecs_village.core.geometry import to_world
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import BuildableBlock, buildable_block, grant, remaining
from ecs_village.sim.buildings.commands import Building, raise_building
from ecs_village.sim.goods import GoodBlock, award
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.quests.quest import Prize, Quest
from ecs_village.sim.quests.templates import QuestTemplate, luck, roll
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Identity, Position, Thing, spawn
from ecs_village.sim.world import World

_ASIDE_M = 2.5


def is_permit(world: World, thing: str) -> bool:
    block = buildable_block(world.content, thing)
    return block is not None and block.quantity != "unlimited"


def _by_weight(world: World, weights: list[float]) -> int:
    return int(luck(world).choice(len(weights), p=np.divide(weights, sum(weights))))


def _unspent(world: World, thing: str) -> int:
    """Permits that have been won and not yet built."""
    block = buildable_block(world.content, thing)
    return max(0, (remaining(world, thing) or 0) - block.quantity) if block and block.quantity != "unlimited" else 0


def _standing(world: World) -> Counter[str]:
    def count() -> Counter[str]:
        return Counter(world.get(each, Identity).thing for each, _ in world.each(Building))

    return world.derived(_standing, world.revision(Building), count)


def draw_prize(world: World, template: QuestTemplate) -> Prize | None:
    limited = [each for each in world.content.all(Thing) if is_permit(world, each)]
    rewards = [reward for reward in template.rewards if reward.things or limited]
    if not rewards:
        return None
    glut = 1 + sum(_unspent(world, each) for each in limited)
    reward = rewards[_by_weight(world, [each.weight / (1 if each.things else glut) for each in rewards])]
    things = reward.things or limited
    if reward.things:
        return Prize(things[luck(world).integers(len(things))], roll(world, reward.count))
    owned = _standing(world).copy()
    owned.update(quest.prize.thing for _, quest in world.each(Quest) if quest.prize)
    weights = [(1 + owned[each] + (remaining(world, each) or 0)) ** -3 for each in things]
    return Prize(things[_by_weight(world, weights)], roll(world, reward.count))


def give(world: World, player: Entity, prize: Prize) -> None:
    thing, at = world.content.get(Thing, prize.thing), world.get(player, Position)
    if is_permit(world, prize.thing):
        grant(world, prize.thing, prize.count)
    elif thing.block(GoodBlock):
        award(world, player, {prize.thing: prize.count})
    else:
        radius = thing.outline((0, 0), 0).reach + 1
        for index in range(prize.count):
            beside = to_world((at.x, at.z), at.heading, (radius + _ASIDE_M, index * 2 * radius))
            x, z = free_spot(world, at.area, beside, radius) or beside
            if thing.block(BuildableBlock):
                raise_building(world, at.area, prize.thing, (x, z), at.heading, {})
            else:
                spawn(world, prize.thing, Position(at.area, x, ground_at(world.get(at.area, Terrain), x, z), z))
