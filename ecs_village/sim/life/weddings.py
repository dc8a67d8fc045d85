"""Who marries whom, and where they then live."""

from collections.abc import Iterator

from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import Body, BodyBlock, model_of
from ecs_village.sim.economy.market import people_of, village_of
from ecs_village.sim.homes import home_of, move_in
from ecs_village.sim.life.beds import vacancies
from ecs_village.sim.life.friends import Friends, marry, spouse_of
from ecs_village.sim.life.leaving import Leaving
from ecs_village.sim.life.occasions import Couple
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Name, Outcome, Scope, Verb
from ecs_village.sim.things import block_of, definition
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import World


def sweethearts(world: World, village: Entity, rules: Couple) -> list[Entity]:
    """The closest two who could marry, or nobody."""

    def is_free(who: Entity) -> bool:
        model = model_of(definition(world, who), block_of(world, who, BodyBlock), world.get(who, Body).looks)
        return not (spouse_of(world, who) or world.find(who, Leaving) or model in rules.never)

    free = {who: friends for who in people_of(world, village) if (friends := world.find(who, Friends)) and is_free(who)}
    pairs = [
        (close, who, other)
        for who, friends in free.items()
        for other, close in friends.closeness.items()
        if close >= rules.closeness and other in free
    ]
    return list(max(pairs)[1:]) if pairs else []


def _set_up_home(world: World, who: Entity, other: Entity) -> None:
    homes, village = [home_of(world, who), home_of(world, other)], village_of(world, who)
    if not village or (homes[0] and homes[0] == homes[1]):
        return
    free = vacancies(world, village)
    roomy = [*(home for home in homes if home in free), *(home for home, beds in free.items() if beds >= 2)]
    if roomy and roomy[0]:
        move_in(world, who, roomy[0])
        move_in(world, other, roomy[0])


class Marry(Verb):
    """If neither is married. They then share a home, if there is one with room."""

    key, short = "marry", "who"

    who: Name

    def run(self, act: Act) -> Outcome:
        world, couple = act.world, {act.actor, act[self.who]}
        if sum(world.has(each, Villager) and not spouse_of(world, each) for each in couple) == 2:
            marry(world, act.actor, act[self.who])
            _set_up_home(world, act.actor, act[self.who])
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)
