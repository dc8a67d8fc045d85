import pytest

from ecs_village.sim.buildings.catalogue import grant, in_menu, locked_by, on_offer
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.desires import wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.orders import SetTarget
from ecs_village.sim.life.mood import Mood
from ecs_village.sim.life.wishing import daydream
from ecs_village.sim.objectives import objectives
from ecs_village.sim.progress.climbing import RankReached, begin_at, standings
from ecs_village.sim.progress.deeds import Counted
from ecs_village.sim.progress.requirements import Built, Made
from ecs_village.sim.progress.tally import event_labels
from ecs_village.sim.ranking import Rank, ladder, rank_of, renown_of
from ecs_village.sim.riding.rider import Jump
from ecs_village.sim.things import Thing
from ecs_village.sim.why.missing import Trace, remedy
from tests.sandbox import Sandbox

RANKS = """
clearing: {name: Clearing, order: 11, needs: [beds: 2, built: {tag: home}, happened: {event: jumped, count: 2}]}
city: {name: City, order: 99, stars: [ridden_m: 10]}
"""


@pytest.fixture(scope="module")
def modded(module_pack):
    return module_pack(
        ranks=RANKS, buildings="shed: {extends: building, name: Shed, model: cabin, footprint: [3, 3]}"
    ).content


def step_up(game):
    return next(each for each in objectives(game.world, game.player) if each.sort == "rank")


def obtainable(world):
    """Every good that the buildings on offer can come by, between them."""
    things, offers = world.content.all(Thing), catalogue(world).offers
    open_offers = [offer for key, offer in offers.items() if key[0] in on_offer(world)]
    goods = {good for thing in things.values() if thing.harvest for good in thing.harvest.yields}
    for _ in offers:
        goods |= {
            good for offer in open_offers if {*offer.takes, offer.tool} - {None} <= goods for good in offer.outputs
        }
    return goods, open_offers


def test_each_rank_brings_whole_chains_and_asks_only_for_what_is_unlocked(game, content):
    world, ranks = game.world, ladder(content)
    for rank, above in zip(ranks, [*ranks[1:], None], strict=True):
        begin_at(world, rank)
        goods, offers = obtainable(world)
        for offer in (offer for offer in offers if not offer.grants):
            assert {*offer.takes, offer.tool} - {None} <= goods, (rank, offer.doing)
        for thing in (content.get(Thing, each) for each in on_offer(world)):
            stages = (thing.block(ConstructionBlock) or ConstructionBlock()).stages
            assert {*thing.buildable.cost, *(good for stage in stages for good in stage.needs)} <= goods, thing.name
        for need in content.get(Rank, above).needs if above else ():
            assert not isinstance(need, Made) or need.good in goods
            assert not (isinstance(need, Built) and need.thing) or need.thing in on_offer(world)
            assert need.key != "wishes" or any(offer.grants and set(offer.takes) <= goods for offer in offers)
    assert on_offer(world) == in_menu(world)


def test_every_counted_event_exists():
    assert {kind.label for kind in Counted.__subclasses__() if hasattr(kind, "label")} <= event_labels()


@pytest.mark.parametrize(("rank", "wished"), [("camp", set()), ("homestead", {"base:candle"})])
def test_nobody_wishes_for_what_is_locked(game, rank, wished):
    world, seen = game.world, set()
    begin_at(world, f"base:{rank}")
    game.found()
    (who,) = game.settle(home=game.put("cabin", (8, 8)))
    game.run(1)
    for _ in range(4000):
        world.tick += 1800
        daydream(world, who, world.get(who, Mood))
        seen |= set(wishes(world, who))
    assert seen == wished


def test_a_locked_building_is_refused_and_explained_but_a_permit_opens_it(game):
    begin_at(game.world, "base:camp")
    green = game.found()
    game.give(wood=200, stone=200)
    assert game.do(StartPlacing, game.id("bakery")) == "locked"
    chain = Trace(game.world, green).good("base:bread")
    assert (chain[-1].text, chain[-1].values["rank"], remedy(chain)) == ("build_locked", "Hamlet", None)
    assert locked_by(game.world, game.id("bell_tower")).name == "Town"
    grant(game.world, game.id("bell_tower"), 1)
    assert game.do(StartPlacing, game.id("bell_tower")) is None


def test_a_rank_comes_when_all_its_needs_hold_and_never_falls(modded):

    game = Sandbox.flat(modded)
    begin_at(game.world, "base:camp")
    assert "extra:shed" in on_offer(game.world)
    game.found()
    for _ in range(2):
        game.do(Jump)
        game.run(1)
    site = game.place("cabin", (8, 8))
    game.run(1)
    assert [each.more for each in standings(game.world)] == [2, 1, 0]
    game.reload()
    game.until(RankReached)
    game.world.delete(site)
    game.run(2)
    assert rank_of(game.world).name == "Clearing"
    assert len(game.seen(RankReached)) == 1


def test_stars_go_on_beyond_the_top_each_counted_from_the_last(modded):
    game = Sandbox.flat(modded)
    game.ride(8)
    assert 2 <= renown_of(game.world).stars <= game.rider.distance_m / 10
    assert [each.stars for each in game.seen(RankReached)][:2] == [1, 2]


def test_the_objective_leads_from_nothing_through_each_building_that_is_needed(content):
    game = Sandbox.flat(content, scenery=[("oak", 30, 30)])
    begin_at(game.world, "base:camp")
    assert (step_up(game).line.text, step_up(game).place) == ("lead_gather", (30, 30))
    built = []
    while (command := step_up(game).command) and len(built) < 9:
        built.append(command.thing.partition(":")[2])
        game.place(built[-1], (-24 + 12 * len(built), -10))
    assert built == ["village_green", "cabin", "woodcutter_hut", "vegetable_patch"]
    assert step_up(game).line.text == "need_quests"


def test_a_good_leads_to_its_missing_workplaces_and_then_to_a_target(game):
    green = game.found()
    need, built = Made(good="base:coin", count=9), []
    while thing := need.lead(game.world, game.player, 9).build:
        built.append(game.put(thing, (14 * len(built), 14)))
    assert len(built) >= 2
    assert need.lead(game.world, game.player, 9).command == SetTarget(game.player, green, "base:coin", 9)


def test_mistakes_in_ranks_are_named(with_pack):
    loaded = with_pack(ranks="odd: {name: Odd, order: 5, needs: [happened: jumpt, built: oak, built: {count: 2}]}")
    said = " ".join(map(str, loaded.errors))
    assert 'there is no event "jumpt"' in said
    assert "no such thing can be built" in said
    assert 'either a "thing" or a "tag"' in said
