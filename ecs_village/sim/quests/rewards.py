"""Rewards: drawing one, and giving it."""

import numpy as np

from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import bonus
from ecs_village.sim.buildings.catalogue import buildable_block, grant, is_limited, prizes, remaining
from ecs_village.sim.buildings.commands import building_counts
from ecs_village.sim.goods import GoodBlock, award
from ecs_village.sim.loot.bringing import bring_forth
from ecs_village.sim.loot.tables import Find
from ecs_village.sim.quests.quest import Prize, Quest
from ecs_village.sim.quests.templates import QuestTemplate, luck, roll
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.world import World

_BOOST = 1.5
"""Gear that has been earned is rarer than gear that is found."""


def is_permit(world: World, thing: str) -> bool:
    return is_limited(world.content, thing)


def _by_weight(world: World, weights: list[float]) -> int:
    return int(luck(world).choice(len(weights), p=np.divide(weights, sum(weights))))


def _unspent(world: World, thing: str) -> int:
    """Permits that have been won and not yet built."""
    block = buildable_block(world.content, thing)
    return max(0, (remaining(world, thing) or 0) - block.quantity) if block and block.quantity != "unlimited" else 0


def draw_prize(world: World, template: QuestTemplate) -> Prize | None:
    limited = prizes(world.content)
    rewards = [reward for reward in template.rewards if reward.things or limited]
    if not rewards:
        return None
    glut = 1 + sum(_unspent(world, each) for each in limited)
    reward = rewards[_by_weight(world, [each.weight / (1 if each.things else glut) for each in rewards])]
    things = reward.things or limited
    if reward.things:
        return Prize(things[luck(world).integers(len(things))], roll(world, reward.count))
    owned = building_counts(world).copy()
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
        bring_forth(world, [Find(prize.thing, prize.count, _BOOST + bonus(world, player, "luck"))], at, at)
