"""Keeping villages: what to build next, by asking the game why nobody comes and what is missing."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ecs_village.bot.building import can_build, has_room
from ecs_village.bot.hands import Hands
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import buildable_block, first_centre, on_offer
from ecs_village.sim.buildings.commands import building_counts
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, people_of, things_of
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.life.decorations import DecorationBlock
from ecs_village.sim.life.larder import diet
from ecs_village.sim.life.newcomers import newcomer_outlook
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.sim.why.missing import Trace, remedy
from ecs_village.sim.world import World

Project = tuple[str, Entity | None]
"""What to build, and in which village; for a centre, the village that it goes beyond."""

_MOUTHS_A_FARM = 4
_MOST_ASKED = 6


def villages(hands: Hands) -> list[Entity]:
    """Nearest first."""
    world = hands.world
    here = [centre for centre, _ in world.each(Market) if world.get(centre, Position).area == hands.at.area]
    return sorted(here, key=lambda centre: hands.metres_to(place_of(world, centre)))


def _built_in(world: World, village: Entity) -> Counter[str]:
    return Counter(world.get(each, Identity).thing for each in things_of(world, village))


def _first_possible(hands: Hands, things: Iterable[str], village: Entity) -> Iterator[Project]:
    for thing in things:
        if can_build(hands, thing) and has_room(hands, thing, village):
            yield thing, village
            return


def somewhere(hands: Hands, thing: str) -> Iterator[Project]:
    """In the nearest village with room for it, or else the centre of a new one."""
    known, centre = villages(hands), first_centre(hands.world)
    if not can_build(hands, thing) and known:
        return
    if thing != centre and (village := next((each for each in known if has_room(hands, thing, each)), None)):
        yield thing, village
    elif centre and can_build(hands, centre):
        yield centre, min(known, default=None)


def _homes(world: World, people: int) -> list[str]:
    """The largest that is in keeping with the village first."""
    blocks = {each: world.content.get(Thing, each).block(HomeBlock) for each in on_offer(world)}
    beds = {each: block.beds for each, block in blocks.items() if block}
    return sorted(beds, key=lambda each: abs(beds[each] - (2 + people / 3)))


def housing(hands: Hands) -> Iterator[Project]:
    """More beds, if no village has any to offer. When all are full, a new village."""
    world, known = hands.world, villages(hands)
    outlooks = {each: newcomer_outlook(world, each) for each in known}
    full = 0
    for village, outlook in outlooks.items():
        if outlook and outlook.text == "no_free_bed":
            projects = list(_first_possible(hands, _homes(world, len(people_of(world, village))), village))
            full += not projects
            yield from projects
    if full == len(known) and (centre := first_centre(world)):
        yield from somewhere(hands, centre)


def feeding(hands: Hands) -> Iterator[Project]:
    """For a village that is short of food, whichever farm it has fewest of."""
    world, known = hands.world, catalogue(hands.world)
    farms = {key[0] for food in diet(world).foods for key in known.recipes.get(food, ()) if not known.offers[key].takes}
    for village in villages(hands):
        outlook, built = newcomer_outlook(world, village), _built_in(world, village)
        wanted = 1 + len(people_of(world, village)) // _MOUTHS_A_FARM
        if outlook and outlook.text == "too_little_food" and sum(built[each] for each in farms) <= wanted:
            offered = [each for each in on_offer(world) if each in farms and each != first_centre(world)]
            yield from _first_possible(hands, sorted(offered, key=built.__getitem__), village)


def cheering(hands: Hands) -> Iterator[Project]:
    world = hands.world
    for village in villages(hands):
        if (outlook := newcomer_outlook(world, village)) and outlook.text == "too_unhappy":
            pleasing = [each for each in on_offer(world) if world.content.get(Thing, each).block(DecorationBlock)]
            yield from _first_possible(hands, sorted(pleasing, key=_built_in(world, village).__getitem__), village)


def mending(hands: Hands) -> Iterator[Project]:
    """The buildings that a village's most urgent wants are waiting for."""
    world = hands.world
    for village in (each for each in villages(hands) if people_of(world, each)):
        orders, trace, built = world.get(village, Market).orders, Trace(world, village), _built_in(world, village)
        for good in sorted(orders, key=lambda good: (-orders[good].urgency, good))[:_MOST_ASKED]:
            if (thing := remedy(trace.good(good))) and not built[thing]:
                yield from _first_possible(hands, [thing], village)


def rewards(hands: Hands) -> Iterator[Project]:
    """Whatever it has been given a permit for, and has none of."""
    world = hands.world
    for thing in on_offer(world):
        if (
            (block := buildable_block(world.content, thing))
            and block.quantity == 0
            and not building_counts(world)[thing]
        ):
            yield from somewhere(hands, thing)
