"""Guidance: what it advises, and what a player who only wants to ride is spared."""

from collections.abc import Iterable

from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.objectives import Objective, objectives
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface


def shown(ui: Interface, every: Iterable[Objective]) -> list[Objective]:
    """A rank's advice would call a rider home in the middle of today's ride, so it waits. All advice waits for a race.

    A villager's offer waits for the ride too, and for the lessons, one of which leads to it.
    """
    every = list(every)
    advising = ui.host.settings.guidance and not any(each.timed for each in every)
    wanted = [each for each in every if advising or each.sort not in ("lesson", "rank")]
    if any(each.sort in ("lesson", "ride") for each in wanted):
        wanted = [each for each in wanted if not (each.sort == "quest" and isinstance(each.command, AcceptQuest))]
    riding = any(each.sort == "ride" for each in wanted)
    return [each for each in wanted if not (riding and each.sort == "rank")]


def advised_building(ui: Interface, play: Play) -> str | None:
    """One that an objective is asking to have placed now, for the build menu to open at."""
    commands = (each.command for each in shown(ui, objectives(play.world, play.player)) if not each.place)
    return next((each.thing for each in commands if isinstance(each, StartPlacing)), None)
