"""Questing: taking a quest and seeing it through, or dropping one that will not come right."""

from functools import partial

from ecs_village.bot.following import follow, is_actionable
from ecs_village.bot.hands import Doing, Hands
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.objectives import Objective
from ecs_village.sim.quests.commands import AbandonQuest, AcceptQuest
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.guiding import callers, next_leg
from ecs_village.sim.quests.quest import Quest, in_hand
from ecs_village.sim.world import Reason

_OFFERED = Reason("quest_offered")
_MOST_HELD = 3
_PATIENCE_S = 1800.0


def _next_step(hands: Hands, entity: Entity) -> Objective | None:
    world, player = hands.world, hands.player
    if (quest := world.find(entity, Quest)) is None:
        return None
    if quest.player:
        leg = next_leg(world, player, entity)
        return Objective("quest", leg.line, leg.line, place=leg.place, target=leg.target, command=leg.command)
    place = meeting_place(world, quest.giver) if world.exists(quest.giver) else None
    return Objective("quest", _OFFERED, _OFFERED, place=place, command=AcceptQuest(player, entity))


def quests_to_do(hands: Hands) -> list[Entity]:
    """Those in hand that there is something to do about, then those on offer."""
    held = [entity for entity, _ in in_hand(hands.world, hands.player)]
    offered = [entity for entity, _ in callers(hands.world, hands.player) if entity not in held]
    ready = [each for each in held if (step := _next_step(hands, each)) and is_actionable(step)]
    return ready + offered if len(held) < _MOST_HELD else ready


def do_quest(hands: Hands, entity: Entity) -> Doing:
    """Until it is handed in, or waits for the villagers."""
    while (step := _next_step(hands, entity)) and is_actionable(step):
        if not (yield from follow(hands, partial(_next_step, hands, entity))):
            return False
        yield
    return True


def stale_quests(hands: Hands) -> list[AbandonQuest]:
    world, player = hands.world, hands.player
    stale = (each for each, quest in in_hand(world, player) if world.tick > quest.offered_at + ticks(_PATIENCE_S))
    return [AbandonQuest(player, each) for each in stale]
