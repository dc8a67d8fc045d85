"""Notices of comings, goings and occasions in the village nearest to the player."""

from collections.abc import Iterator, Sequence

from ecs_village.core.events import Event
from ecs_village.core.times import time_of_day
from ecs_village.core.world import Entity
from ecs_village.sim.economy.market import own_centre
from ecs_village.sim.life.diary import OccasionNews
from ecs_village.sim.life.leaving import ThinkingOfLeaving, VillagerLeaving
from ecs_village.sim.life.newcomers import NewcomerComing
from ecs_village.sim.life.occasions import Occasion
from ecs_village.sim.peddling import TraderCame
from ecs_village.sim.villages import Village
from ecs_village.sim.world import World
from ecs_village.ui.text import Words


def village_news(world: World, player: Entity, words: Words, events: Sequence[Event]) -> Iterator[tuple[str, bool]]:
    """Each notice, and whether it is good news."""
    for event in events:
        if isinstance(event, TraderCame):
            yield words("trader_came", village=event.village), True
        if not isinstance(event, NewcomerComing | ThinkingOfLeaving | VillagerLeaving | OccasionNews):
            continue
        if event.village != own_centre(world, player):
            continue
        village = world.get(event.village, Village).name
        match event:
            case NewcomerComing(_, name):
                yield words("newcomer_coming", name=name, village=village), True
            case ThinkingOfLeaving(_, name, _, why):
                yield words("thinking_of_leaving", name=name, village=village, why=words.reason(why)), False
            case VillagerLeaving(_, name, _, why):
                yield words("villager_leaving", name=name, village=village, why=words.reason(why)), False
            case OccasionNews(_, occasion_id, "announced" | "beginning" | "called_off" as stage, names):
                occasion = world.content.get(Occasion, occasion_id)
                title = occasion.name
                if len(names) == 2:
                    title = words("occasion_for_two", occasion=title, one=names[0], other=names[1])
                text = words(f"occasion_{stage}", occasion=title, village=village, time=time_of_day(occasion.at))
                yield text, stage != "called_off"
