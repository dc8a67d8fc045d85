"""Every few seconds each village finds beds for those who have none."""

import math
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.market import Market, join, people_of, things_of, village_of
from ecs_village.sim.homes import free_beds, home_of, move_in
from ecs_village.sim.life.decorations import pride_in
from ecs_village.sim.plans.going import can_get_to
from ecs_village.sim.things import Thing, on_spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.world import System, World

_EVERY_S = 7.0


@component
@dataclass(slots=True)
class Community:
    """On a village's centre."""

    pride: float = 0.0
    """In its decorations."""


@on_spawn
def _found_community(world: World, entity: Entity, thing: Thing) -> None:
    if world.find(entity, Village):
        world.add(entity, Community())
        world.wake(entity, Community, world.tick + 1)


def vacancies(world: World, village: Entity) -> dict[Entity, int]:
    """How many free beds each home has that has any."""
    return {home: free for home in things_of(world, village) if (free := free_beds(world, home)) > 0}


def spare_beds(world: World, village: Entity) -> int:
    """Those that will still be free once everyone who lives there has taken one."""
    homeless = sum(home_of(world, each) is None for each in people_of(world, village))
    return max(0, sum(vacancies(world, village).values()) - homeless)


def lodge(world: World, who: Entity, free: dict[Entity, int]) -> None:
    """Gives them the nearest bed that they can get to, and strikes it off."""
    place = place_of(world, who)
    for home in sorted(free, key=lambda each: math.dist(place, place_of(world, each))):
        if can_get_to(world, who, home):
            move_in(world, who, home)
            free[home] -= 1
            if not free[home]:
                del free[home]
            return


def _house_everyone(world: World, village: Entity) -> None:
    homeless = []
    for who in people_of(world, village):
        if (home := home_of(world, who)) is None:
            world.get(who, Villager).home = None
            homeless.append(who)
        elif (theirs := village_of(world, home)) not in (0, village):
            join(world, who, theirs)
    free = vacancies(world, village) if homeless else {}
    for who in homeless:
        lodge(world, who, free)


class BedSystem(System):
    def process(self, world: World) -> None:
        for village, community in world.due(Community):
            _house_everyone(world, village)
            community.pride = pride_in(world, world.get(village, Market).things)
            world.wake(village, Community, world.tick + ticks(_EVERY_S))
            break
