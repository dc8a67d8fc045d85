"""Building: gathering the cost, clearing a plot, placing, supplying and helping."""

from collections.abc import Iterator
from itertools import islice

from ecs_village.bot.chasing import dismount
from ecs_village.bot.gathering import can_afford, can_gather, gather, ride_up_to, work
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import ride_to
from ecs_village.bot.plots import in_the_way, plots_in, village_sites
from ecs_village.core.geometry import Shape, to_world
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import buildable_block, check_start
from ecs_village.sim.buildings.commands import BuildingPlaced, CancelPlacing, Place, StartPlacing
from ecs_village.sim.buildings.placement import check_spot
from ecs_village.sim.construction import ConstructionStage, HelpBuild
from ecs_village.sim.economy.orders import Deliver
from ecs_village.sim.harvest import Harvest
from ecs_village.sim.things import Thing, outline_of
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.wants import lacking

_MOST_PLOTS_TRIED = 25
_PLACES_FROM_M = 22.5
_PASSING = frozenset({"in_the_way", "on_you", "too_far"})
"""Refusals that say nothing about the plot itself."""
_CURABLE = frozenset({"short", "mounted", "busy"})


def can_build(hands: Hands, thing_id: str) -> bool:
    """Whether nothing stands in the way that the bot cannot see to."""
    block, reason = buildable_block(hands.world.content, thing_id), check_start(hands.world, hands.player, thing_id)
    return block is not None and (reason is None or reason.text in _CURABLE) and can_afford(hands, block.cost)


def _plots(hands: Hands, thing_id: str, village: Entity | None) -> Iterator[Shape]:
    world, thing = hands.world, hands.world.content.get(Thing, thing_id)
    if village is None or thing.block(VillageBlock):
        plots = village_sites(world, hands.at.area, place_of(world, village) if village else hands.place, thing)
    else:
        plots = plots_in(world, village, thing)
    return (plot for plot in plots if plot not in hands.setbacks)


def has_room(hands: Hands, thing_id: str, village: Entity) -> bool:
    if (has_room, thing_id, village) in hands.setbacks:
        return False
    if next(_plots(hands, thing_id, village), None):
        return True
    hands.setbacks.note((has_room, thing_id, village), 1800)
    return False


def _make_ready(hands: Hands, thing_id: str, plot: Shape) -> Doing:
    """Rides there, fells what stands on the plot, and steps off it."""
    world, area = hands.world, hands.at.area
    if not (yield from ride_to(hands, plot.centre, _PLACES_FROM_M)):
        return False
    yield from dismount(hands)
    reason = check_spot(world, hands.player, thing_id, plot.centre, plot.heading)
    if reason and reason.text not in _PASSING:
        return False
    for piece in in_the_way(world, area, plot, 1.2):
        if not (yield from work(hands, piece.outline, Harvest(hands.player, piece.row, piece.entity))):
            return False
    if plot.distance(*hands.place) < 3:
        yield from ride_to(hands, to_world(plot.centre, plot.heading, (0.0, plot.half_depth + 3)), 1.5)
    hands.stand()
    return (yield from hands.wait(0.5))


def build(hands: Hands, thing_id: str, village: Entity | None) -> Doing:
    """In a village, or for a centre, beyond it."""
    world, player, block = hands.world, hands.player, buildable_block(hands.world.content, thing_id)
    if block is None or not (yield from gather(hands, block.cost)):
        return False
    for plot in islice(_plots(hands, thing_id, village), _MOST_PLOTS_TRIED):
        if not (yield from _make_ready(hands, thing_id, plot)):
            hands.setbacks.note(plot, 7200)
        elif reason := check_spot(world, player, thing_id, plot.centre, plot.heading):
            hands.setbacks.note(plot, 60 if reason.text in _PASSING else 7200)
        elif not (yield from gather(hands, block.cost)) or not (yield from hands.send(StartPlacing(player, thing_id))):
            return False
        elif (yield from hands.send(Place(player, plot.x, plot.z, plot.heading))):
            yield from finish(hands, next(each.site for each in world.happened(BuildingPlaced)))
            return True
        else:
            yield from hands.send(CancelPlacing(player))
    return False


def deliver(hands: Hands, receiver: Entity) -> Doing:
    """Gathers what it lacks, as far as that can be gathered, and hands it over."""
    world = hands.world
    wanted = {good: count for good, count in lacking(world, receiver).items() if can_gather(hands, good)}
    return (
        (yield from gather(hands, wanted, in_hand=True))
        and world.exists(receiver)
        and (yield from ride_up_to(hands, outline_of(world, receiver)))
        and (yield from hands.send(Deliver(hands.player, receiver)))
    )


def can_finish(hands: Hands, site: Entity) -> bool:
    return all(can_gather(hands, good) for good in lacking(hands.world, site))


def finish(hands: Hands, site: Entity) -> Doing:
    world = hands.world
    while world.find(site, ConstructionStage):
        if not can_finish(hands, site):
            return False
        if lacking(world, site):
            if not (yield from deliver(hands, site)) and lacking(world, site):
                return False
        elif not (yield from work(hands, outline_of(world, site), HelpBuild(hands.player, site))):
            return not world.find(site, ConstructionStage)
    return True
