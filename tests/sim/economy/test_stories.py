"""Things that must come of the base pack's YAML alone."""

import math

from ecs_village.sim.audit import problems
from ecs_village.sim.construction import BuildingFinished, ConstructionStage, HelpBuild
from ecs_village.sim.desires import wish_for, wishes
from ecs_village.sim.economy.jobs import PlanFinished, WishGranted
from ecs_village.sim.economy.verbs import GoodsMade
from ecs_village.sim.goods import Belongings
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.states import State
from ecs_village.sim.villagers import Villager
from ecs_village.sim.wants import lacking
from tests.sandbox import Sandbox
from tests.village import finished, found, name_of, set_hour, workers


def painters_village(content):
    game = Sandbox.flat(content, scenery=[("pine", 30 + 3 * i, -20) for i in range(4)])
    game.give(found(game), bread=40)
    for index, shop in enumerate(("paint_works", "lime_quarry", "tool_shop", "hunting_lodge", "woodcutter_hut")):
        game.put(shop, (index * 12 - 24, 14), math.pi)
    for index in range(3):
        game.spawn("bison", (40 + 4 * index, 50))
    house, other = game.put("cabin", (6, -14)), game.put("town_house", (16, -14))
    (edda,) = workers(game, home=house)
    workers(game, 6, at=(2, -4), home=other)
    return game, house, edda


def test_a_wish_for_a_white_house_runs_through_five_trades(content):
    game, house, edda = painters_village(content)
    wish_for(game.world, edda, "base:white_house")
    game.wait_for(lambda: game.seen(WishGranted), 480)
    game.run(6)
    assert game.world.get(house, State).name == "white"
    assert "base:white_house" not in wishes(game.world, edda)
    done = finished(game)
    assert done.index("dig_limestone") < done.index("mix_paint") < done.index("whitewash")
    assert done.index("hunt") < done.index("make_brush") < done.index("whitewash")
    (painter,) = [event.entity for event in game.seen(PlanFinished) if name_of(event.offer) == "whitewash"]
    assert painter != edda
    assert game.world.get(painter, Villager).trade == "base:painter"
    assert game.world.get(painter, Villager).skills["base:painter"] > 0
    assert game.world.get(painter, Belongings).tools in (["base:brush"], [])
    assert (done.count("mix_paint"), done.count("make_brush")) == (1, 1)
    assert problems(game.world) == []


def test_with_nobody_wanting_paint_none_is_made(content):
    game, house, _ = painters_village(content)
    game.give(game.put("storehouse", (-30, -14)), limestone=10, hair=5, wood=5)
    game.run(90)
    assert finished(game)
    assert not game.seen(GoodsMade)
    assert game.world.get(house, State).name == "plain"


def windmill_site(content, scenery=(), **store):
    """The site is a long way from the store."""
    game = Sandbox.flat(content, scenery=scenery)
    centre = found(game, (-25, 0))
    site = game.place("windmill", (25, 0))
    game.give(centre, **store)
    game.wait_for(lambda: lacking(game.world, site))
    return game, centre, site


def test_a_stage_waits_for_its_logs_on_top_of_the_cost(content):
    game, centre, site = windmill_site(content, wood=20)
    game.run(60)
    assert game.world.get(site, ConstructionStage).index == 1
    game.stand(25, 6)
    assert game.do(HelpBuild, site) == "needs_input"
    workers(game, at=(15, -8))
    game.until(BuildingFinished)
    assert game.holding(centre) == {"wood": 12}
    assert problems(game.world) == []


def test_the_builder_fells_the_tree_beside_the_site(content):
    game, centre, _ = windmill_site(content, [("pine", 34, 3)], wood=20)
    workers(game, at=(15, -8))
    game.until(BuildingFinished)
    assert len(game.seen(Harvested)) == 1
    assert game.holding(centre) == {"wood": 20}


def test_the_builder_takes_logs_from_a_workshop_only_if_it_is_not_using_them(content):
    def left_in_the_mill(planks_wanted):
        game, centre, site = windmill_site(content, wood=20)
        game.give(mill := game.put("lumber_mill", (25, 16), math.pi), wood=8)
        game.market(centre).targets[game.id("plank")] = planks_wanted
        game.run(6)
        workers(game, at=(15, -8))
        game.wait_for(lambda: not lacking(game.world, site))
        return game.holding(mill)["wood"], game.holding(centre)["wood"]

    assert left_in_the_mill(0) == (0, 20)
    assert left_in_the_mill(3) == (2, 18)


def test_a_fire_is_fed_and_burns_only_in_the_evening(game):
    game.give(found(game), wood=10)
    fire = game.put("campfire", (6, 6))
    workers(game)
    game.wait_for(lambda: game.holding(fire)["wood"] == 4)
    assert game.world.get(fire, State).name == "out"
    set_hour(game, 19)
    game.run(6)
    assert (game.world.get(fire, State).name, game.holding(fire)["wood"]) == ("lit", 3)
    assert problems(game.world) == []


def test_fields_grow_and_bread_comes_of_them(game):
    found(game, bread=8)
    field = game.put("wheat_field", (0, 12))
    game.put("windmill", (12, 12), math.pi)
    game.put("bakery", (-12, 12), math.pi)
    workers(game, 2)
    seen = []
    game.wait_for(lambda: seen.append(game.world.get(field, State).name) or game.stock["bread"], 400)
    assert list(dict.fromkeys(seen)) == ["bare", "sown", "green", "ripe"]
    assert problems(game.world) == []
