"""Each villager's hourly taking of stock, and what they notice in between."""

from ecs_village.core.world import Entity
from ecs_village.sim.desires import Need, Satisfied
from ecs_village.sim.economy.jobs import WishGranted
from ecs_village.sim.life.larder import diet
from ecs_village.sim.life.leaving import Leaving, brood, see_off
from ecs_village.sim.life.mood import HOUR, Mood, MoodBlock, gladden, pass_an_hour
from ecs_village.sim.life.wishing import daydream
from ecs_village.sim.plans.running import Running
from ecs_village.sim.things import block_of
from ecs_village.sim.world import Reason, System, World


def mend_wellbeing(world: World, altered: set[Entity]) -> None:
    """Time spent out of the world is not time spent hungry, and a leaver whose walk was broken off still goes."""
    for who, mood in world.each(Mood):
        if who in altered:
            mood.famine_at = world.tick
    for who, _ in world.each(Leaving):
        if not world.has(who, Running):
            world.wake(who, Leaving, world.tick)


class WellbeingSystem(System):
    def process(self, world: World) -> None:
        for event in world.events:
            if type(event) is Satisfied:
                if event.need in diet(world).hungers and (fed := world.find(event.entity, Mood)):
                    fed.ate_at = world.tick
            elif type(event) is WishGranted and world.has(event.entity, Mood):
                rules = block_of(world, event.entity, MoodBlock).wishes
                why = Reason("wish_granted", {"want": world.content.get(Need, event.need).name})
                gladden(world, event.entity, why, rules.granted, rules.granted_for)
        for who, _ in world.due(Leaving):
            see_off(world, who)
        for who, mood in world.due(Mood):
            if not world.find(who, Leaving):
                world.wake(who, Mood, world.tick + HOUR)
                pass_an_hour(world, who, mood)
                daydream(world, who, mood)
                brood(world, who, mood)
