"""The missions that are born of what a village really lacks: building and bringing."""

from collections import Counter
from collections.abc import Iterator

from ecs_village.core.world import Entity
from ecs_village.sim.areas import valley_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import buildable_block, locked_by, remaining
from ecs_village.sim.buildings.commands import Building, StartPlacing
from ecs_village.sim.construction import ConstructionBlock, ConstructionStage, HelpBuild, is_being_built
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.market import Market, survey_soon
from ecs_village.sim.goods import GoodsGained, Store, contents, move, shortfall
from ecs_village.sim.harvest import Harvest, Harvestable, nearest_source
from ecs_village.sim.language import within
from ecs_village.sim.obstacles import fixed_near
from ecs_village.sim.quests.givers import is_staying
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.quests.seeking import riders_for
from ecs_village.sim.quests.templates import Counts, Gaps, Leg, Mission, roll
from ecs_village.sim.scenery import pieces_near
from ecs_village.sim.things import Identity, Thing, one_of
from ecs_village.sim.why.missing import Trace, remedy
from ecs_village.sim.why.purposes import unmet_wishes
from ecs_village.sim.world import Reason, World

_MOST_TRACED = 4


def _is_asked_for(world: World, thing: str) -> bool:
    return any(other.thing == thing for _, other in world.each(Quest))


def _wanted_goods(world: World, village: Entity) -> list[str]:
    orders = world.get(village, Market).orders
    return sorted(orders, key=lambda good: (-orders[good].urgency, good))


def _gather(world: World, player: Entity, good: str, line: Reason) -> Leg:
    if (source := nearest_source(world, player, good)) is None:
        return Leg(line)
    area, place = valley_of(world, player), source[1]
    for entity in fixed_near(world, area, *place, 0.01):
        if world.has(entity, Harvestable):
            return Leg(line, place, target=entity, command=Harvest(player, None, entity))
    rows = (piece.row for piece in pieces_near(world, area, *place, 0.01) if piece.shape.centre == place)
    return Leg(line, place, command=next((Harvest(player, row) for row in rows), None))


class Build(Mission):
    """The building at the end of a chain of reasons, if the player could build it with what can be had."""

    key, gaps = "build", ("thing", "one", "want")

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        for player in riders_for(world, quest)[:1]:
            for who, want, thing in _remedies(world, quest):
                new = thing not in _standing(world)
                if thing and new and not _is_asked_for(world, thing) and _is_within_means(world, player, thing):
                    quest.giver, quest.thing = who, thing
                    name = within(world.content, world.content.get(Thing, thing).name)
                    return {"thing": name, "one": one_of(world, thing), "want": want}
        return None

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        if not world.exists(quest.target):
            quest.target = _standing(world).get(quest.thing or "", 0)
        if quest.target and not world.has(quest.target, ConstructionStage):
            quest.done = quest.count

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        thing, site = quest.thing or "", quest.target
        if world.exists(site):
            helping = HelpBuild(player, site) if is_being_built(world, site) else None
            line = Reason("quest_build_rising" if helping else "quest_build_waiting", {"thing": thing})
            return Leg(line, place_of(world, site), target=site, command=helping)
        block = buildable_block(world.content, thing)
        for good, count in shortfall(world, player, block.cost if block else {}).items():
            return _gather(world, player, good, Reason("quest_build_short", {"good": good, "count": count}))
        line = Reason("quest_build", {"one": one_of(world, thing)})
        return Leg(line, place_of(world, quest.village), command=StartPlacing(player, thing), action="build")


def _standing(world: World) -> dict[str, Entity]:
    """A building of each kind, finished or not."""

    def index() -> dict[str, Entity]:
        return {world.get(each, Identity).thing: each for each, _ in world.each(Building)}

    return world.derived(Build, world.revision(Building), index)


def _remedies(world: World, quest: Quest) -> Iterator[tuple[Entity, str, str | None]]:
    """Who wants something, what it is, and the building that is missing for it."""
    trace = Trace(world, quest.village)
    for wish, wishers in unmet_wishes(world, trace)[:_MOST_TRACED]:
        if is_staying(world, wishers[0]):
            yield wishers[0], world.content.get(Need, wish).name, remedy(trace.wish(wishers[0], wish))
    for good in _wanted_goods(world, quest.village)[:_MOST_TRACED]:
        yield quest.giver, within(world.content, world.content.get(Thing, good).name), remedy(trace.good(good))


def _is_within_means(world: World, player: Entity, thing: str) -> bool:
    block, construction = (
        buildable_block(world.content, thing),
        world.content.get(Thing, thing).block(ConstructionBlock),
    )
    if block is None or remaining(world, thing) == 0 or locked_by(world, thing):
        return False
    cost = Counter(block.cost)
    for stage in construction.stages if construction else ():
        cost.update(stage.needs)
    return all(nearest_source(world, player, good) for good in shortfall(world, player, cost))


class Bring(Mission):
    """The good that the village wants most, of those that a rider can gather. It must be gathered afresh."""

    key, gaps = "bring", ("count", "good")

    count: Counts = (6, 12)
    """The least and the most."""

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        for player in riders_for(world, quest)[:1]:
            for good in _wanted_goods(world, quest.village):
                if not _is_asked_for(world, good) and nearest_source(world, player, good):
                    quest.thing, quest.count = good, roll(world, self.count)
                    return {
                        "count": str(quest.count),
                        "good": within(world.content, world.content.get(Thing, good).name),
                    }
        return None

    def note_gain(self, quest: Quest, gained: GoodsGained) -> None:
        if gained.afresh and (gained.player, gained.good) == (quest.player, quest.thing):
            quest.done = min(quest.count, quest.done + gained.count)

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        good = quest.thing or ""
        return _gather(world, player, good, Reason("quest_bring", {"good": good, "count": quest.count - quest.done}))

    def settle(self, world: World, player: Entity, quest: Quest) -> None:
        """What they have built with meanwhile has gone to the village already."""
        stores = (each for each in world.get(quest.village, Market).stores if world.has(each, Store))
        good = quest.thing or ""
        if count := min(quest.count, contents(world, player).get(good, 0)):
            move(world, player, next(stores, quest.village), good, count)
        survey_soon(world, quest.village)
