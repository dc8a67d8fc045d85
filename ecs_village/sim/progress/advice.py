"""What to build next: for beds, food, cheer or a good."""

import math
from collections import Counter
from collections.abc import Callable, Iterable

from ecs_village.core.world import Entity
from ecs_village.sim.areas import is_underground, place_above
from ecs_village.sim.buildings.catalogue import (
    Buildable,
    buildable_block,
    first_centre,
    locked_by,
    needs_village,
    on_offer,
)
from ecs_village.sim.buildings.commands import Building, StartPlacing, building_counts
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, own_centre, people_of
from ecs_village.sim.goals import next_errand
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.life.decorations import DecorationBlock
from ecs_village.sim.life.larder import diet
from ecs_village.sim.life.wishing import missing_workplaces
from ecs_village.sim.ranking import Lead, rank_of
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.things import Identity, Position, Thing, block_of, one_of
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.world import Reason, World

_FED_BY_ONE = 4
"""Past one source of food for so many people, another would not help."""


def _stamp(world: World) -> object:
    permits = [(each.thing, each.change) for _, each in world.each(Buildable)]
    return world.revision(Building), world.revision(ConstructionStage), permits, rank_of(world)


def finished(world: World) -> Counter[str]:
    def count() -> Counter[str]:
        return building_counts(world) - Counter(
            world.get(each, Identity).thing for each, _ in world.each(ConstructionStage)
        )

    return world.derived(finished, _stamp(world), count)


def beds_in(world: World, buildings: Counter[str]) -> int:
    homes = ((world.content.get(Thing, each).block(HomeBlock), count) for each, count in buildings.items())
    return sum(home.beds * count for home, count in homes if home)


def main_village(world: World) -> Entity | None:
    return max((each for each, _ in world.each(Market)), key=lambda each: len(people_of(world, each)), default=None)


def _cost(world: World, thing_id: str) -> int:
    block = buildable_block(world.content, thing_id)
    return sum(block.cost.values()) if block else 0


def fewest(world: World, fits: Callable[[str, Thing], object]) -> str | None:
    """Of the buildings on offer that fit, the one that there is least of, and then the cheapest."""
    offered = world.derived(on_offer, _stamp(world), lambda: on_offer(world))
    fitting = (each for each in offered if fits(each, world.content.get(Thing, each)))
    return min(fitting, key=lambda each: (building_counts(world)[each], _cost(world, each)), default=None)


def home_to_build(world: World) -> str | None:
    return fewest(world, lambda _, thing: thing.block(HomeBlock))


def cheer_to_build(world: World) -> str | None:
    return fewest(world, lambda _, thing: (block := thing.block(DecorationBlock)) and block.pride)


def food_to_build(world: World, people: int) -> str | None:
    known, foods = catalogue(world), diet(world).foods
    keys = (key for food in foods for key in known.recipes.get(food, ()))
    sources = {key[0] for key in keys if not known.offers[key].takes}
    sources = {each for each in sources if not world.content.get(Thing, each).block(VillageBlock)}
    enough = sum(building_counts(world)[each] for each in sources) * _FED_BY_ONE > people
    return None if enough else fewest(world, lambda each, _: each in sources)


def workplaces_for(world: World, village: Entity, good: str) -> set[str]:
    """The fewest that the village would have to finish before it could make this."""

    def search() -> set[str]:
        known = catalogue(world)
        ways = (
            shops | ({key[0]} - set(finished(world)))
            for key in known.recipes.get(good, ())
            if (shops := missing_workplaces(world, village, known.offers[key])) is not None
        )
        return min(ways, key=len, default=set())

    return world.derived(
        (workplaces_for, good), (_stamp(world), village, world.get(village, Market).surveyed_at), search
    )


def first_unbegun(world: World, things: Iterable[str]) -> str | None:
    unbegun = {each for each in things if not building_counts(world)[each]}
    return fewest(world, lambda each, _: each in unbegun)


def building(world: World, player: Entity, thing_id: str | None) -> Lead:
    """The next step towards one: founding a village, gathering its cost, going home, or placing it."""
    centre = own_centre(world, player)
    if thing_id and not centre and needs_village(world.content.get(Thing, thing_id)):
        thing_id = first_centre(world)
    if thing_id is None:
        return Lead(waiting=True)
    values: dict[str, str | int] = {"one": one_of(world, thing_id)}
    start = StartPlacing(player, thing_id)
    if errand := next_errand(world, player, thing_id):
        advice = Reason("lead_gather", values | {"count": errand.count, "good": errand.good})
        return Lead(advice, thing_id, errand.place, command=start)
    if centre and needs_village(world.content.get(Thing, thing_id)):
        there, limits = world.get(centre, Position), block_of(world, centre, VillageBlock).limits
        if is_underground(world, player) or math.dist(place_above(world, player), (there.x, there.z)) > limits:
            return Lead(Reason("lead_home", values), thing_id, (there.x, there.z), command=start)
    if is_mounted(world, player):
        return Lead(Reason("lead_dismount", values), thing_id, command=start, action="interact")
    advice = (
        Reason("lead_another", {"thing": thing_id})
        if building_counts(world)[thing_id]
        else Reason("lead_build", values)
    )
    return Lead(advice, thing_id, command=start, action="build")


def workplaces_for_wishes(world: World, village: Entity) -> set[str]:
    """The same for the easiest wish that the village could be granting and is not."""

    def search() -> set[str]:
        offers = {offer.grants: offer for offer in catalogue(world).offers.values() if offer.grants}
        ways = (missing_workplaces(world, village, offer) for offer in offers.values())
        return min(
            (way for way in ways if way and not any(locked_by(world, each) for each in way)), key=len, default=set()
        )

    return world.derived(
        workplaces_for_wishes, (_stamp(world), village, world.get(village, Market).surveyed_at), search
    )
