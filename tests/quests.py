"""Short ways to get a quest in a sandbox, and to follow it."""

import numpy as np

from ecs_village.sim.objectives import objectives
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.offering import QuestBoard, offer
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.trailways import lay_trails
from tests.village import found


def hamlet(game, people=2, **targets):
    """It offers nothing by itself."""
    green = found(game, **targets)
    game.world.timers[QuestBoard].cancel(green)
    lay_trails(game.world, game.area, (np.array([(x, 6) for x in range(-20, 124, 2)], np.float32),))
    return green, game.settle(people, home=game.put("cabin", (-30, -12)))


def offered(game, green, template, giver=None):
    entity = offer(game.world, green, giver, template if ":" in template else f"base:{template}")
    return entity, game.world.get(entity, Quest)


def taken(game, green, template, giver=None):
    entity, quest = offered(game, green, template, giver)
    game.stand(*meeting_place(game.world, quest.giver))
    assert game.do(AcceptQuest, entity) is None
    return entity, quest


def aim(game):
    return next(each for each in objectives(game.world, game.player) if each.sort == "quest")


def follow(game):
    """Goes to the objective, does what it says, and returns any refusal."""
    objective = aim(game)
    game.stand(*objective.place)
    return game.step(*filter(None, [objective.command]))
