"""Ways in which village games go wrong."""

import math
import random

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Walk, place_of
from ecs_village.sim.buildings.commands import Demolish
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.desires import levels
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.verbs import GoodsMade
from ecs_village.sim.goods import in_existence
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.heaps import Heap
from ecs_village.sim.navigation.travel import Routed, Stranded
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.posing import Inside
from ecs_village.sim.things import Position, outline_of
from ecs_village.sim.wants import lacking
from ecs_village.sim.work import Blow
from tests.sandbox import Sandbox
from tests.village import doing, feel, finished, found, workers

PACK = {
    "goods": """
egg: {name: Egg, model: log, good: {}}
hen: {name: Hen, model: log, good: {}}
seed: {name: Seed, model: log, good: {}}
bean: {name: Bean, model: log, good: {}}
""",
    "buildings": """
slow_hut: {extends: cabin, construction: {stage_time: 200s}}
puzzle:
  extends: bench
  offers:
    hatch: {takes: {egg: 1}, makes: {hen: 1}, steps: &steps [fetch, {walk_to: here}, {wait: 1s}, make]}
    lay: {takes: {hen: 1}, makes: {egg: 1}, steps: *steps}
    thresh: {takes: {bean: 1}, makes: {seed: 1}, steps: *steps}
    grow: {takes: {seed: 1}, makes: {bean: 3}, steps: *steps}
    fumble: {makes: {pot: 1}, steps: [{wait: 1s}, give_up]}
""",
}


@pytest.fixture(scope="module")
def modded(module_pack):
    return module_pack(**PACK).content


def test_builders_pass_a_starved_site_for_a_supplied_one(modded):
    game = Sandbox.flat(modded)
    found(game)
    starved = game.place("windmill", (8, 8))
    game.wait_for(lambda: lacking(game.world, starved))
    supplied = game.place("slow_hut", (-30, 20))
    people = workers(game, 3, at=(4, 0))
    game.run(45)
    assert {blow.worker for blow in game.seen(Blow) if blow.target == supplied} == set(people)
    assert not [blow for blow in game.seen(Blow) if blow.target == starved]


def test_full_stores_stop_nobody(content):
    game = Sandbox.flat(content, scenery=[("pine", 10 + 3 * i, 0) for i in range(8)])
    centre = found(game, wood=110, plank=86)
    game.give(centre, wood=80, plank=80)
    game.put("lumber_mill", (0, 14), math.pi)
    workers(game, 2)
    game.wait_for(lambda: in_existence(game.world)["base:wood"] >= 110, 240)
    game.wait_for(lambda: in_existence(game.world)["base:plank"] >= 86)
    assert game.holding(centre)["wood"] <= 80 and game.holding(centre)["plank"] == 80
    assert game.world.each(Heap)

    game.put("storehouse", (16, 16), math.pi)
    game.wait_for(lambda: not game.world.each(Heap) and game.stock["plank"] >= 86, 240)
    assert problems(game.world) == []


@pytest.mark.parametrize("holder", ["village_green", "bakery", "pile", "tavern", "arms"])
def test_nobody_starves_beside_food(game, holder):
    centre = found(game, stew=5)
    (person,) = workers(game)
    places = {"village_green": lambda: centre, "pile": lambda: game.spawn("pile", (5, 5)), "arms": lambda: person}
    # The tavern wants that fish for its chowder.
    game.give(places.get(holder, lambda: game.put(holder, (8, 8)))(), fish=1)
    feel(game, person, food=0.95)
    game.wait_for(lambda: levels(game.world, person)["base:food"] < 0.6, 60)
    assert not in_existence(game.world)["base:fish"]
    assert problems(game.world) == []


def test_hunger_breaks_off_long_work_and_a_bush_will_do(modded):
    game = Sandbox.flat(modded, scenery=[("berry_bush", -6, 8)])
    found(game)
    game.place("slow_hut", (10, 0))
    (person,) = workers(game)
    game.wait_for(lambda: game.seen(Blow))
    feel(game, person, food=0.899)
    game.run(3)
    assert doing(game, person) == "forage" and "build" not in finished(game)
    game.wait_for(lambda: levels(game.world, person)["base:food"] < 0.6, 60)


@pytest.mark.parametrize("victim", ["source", "target", "worker", "plan"])
def test_no_goods_or_claims_are_lost_whatever_disappears_whenever(content, victim):
    for seconds in random.Random(victim).sample(range(3, 42), 4):
        game = Sandbox.flat(content, size_m=128)
        found(game, plank=3)
        store, mill = game.put("storehouse", (14, -12)), game.put("lumber_mill", (0, 14), math.pi)
        game.give(store, wood=2)
        (worker,) = workers(game)
        game.run(seconds)
        if victim == "worker":
            remove_thing(game.world, worker)
        elif victim == "plan":
            end_plan(game.world, worker)
        else:
            building = store if victim == "source" else mill
            at = game.world.get(building, Position)
            game.stand(at.x + 6, at.z)
            assert game.do(Demolish, building) is None
        game.run(12)
        goods = in_existence(game.world)
        assert (goods["base:wood"], goods["base:plank"]) in ((2, 0), (0, 3)), seconds
        assert problems(game.world) == [], seconds
        if victim == "worker":
            assert not any(claims.counts for _, claims in game.world.each(Claims))


def test_a_hundred_villagers_never_search_for_a_way_to_a_walled_off_tree(content):
    game = Sandbox.flat(content, scenery=[("pine", 20, 20)])
    found(game, wood=500)
    for index in range(3):
        game.put("woodcutter_hut", (index * 12 - 12, 4))
    for side in range(4):
        for along in (-2, 2):
            turn = side * math.pi / 2
            x, z = along * math.cos(turn) + 4 * math.sin(turn), 4 * math.cos(turn) - along * math.sin(turn)
            last = game.put("fence", (20 + x, 20 + z), turn)
    people = workers(game, 100, at=(0, -6))
    game.run(20)
    assert not game.seen(Harvested) and not game.seen(Stranded)
    assert not {"fell", "gather_wood"} & {*finished(game), *(doing(game, person) for person in people)}
    assert len(game.seen(Routed)) < 5 * len(people)
    assert sum(game.world.has(person, Job) for person in people) > 90
    remove_thing(game.world, last)
    game.until(Harvested, 90)


@pytest.mark.parametrize("start", [{}, {"egg": 1}])
def test_circular_recipes_make_no_busywork(modded, start):
    game = Sandbox.flat(modded)
    centre = found(game, egg=5)
    game.give(centre, **start)
    game.put("puzzle", (4, 4))
    workers(game, 2)
    game.run(60)
    assert not game.seen(GoodsMade)
    assert game.market(centre).orders["extra:hen"].circular


def test_a_circle_that_gains_is_worked(modded):
    game = Sandbox.flat(modded)
    game.give(found(game, bean=6), bean=1)
    game.put("puzzle", (-4, -4))
    workers(game)
    game.wait_for(lambda: in_existence(game.world)["extra:bean"] >= 6, 240)


def test_a_failing_plan_is_tried_ever_less_often(modded):
    game = Sandbox.flat(modded)
    found(game, pot=1)
    game.put("puzzle", (4, 4))
    (person,) = workers(game)
    tries = set()
    for _ in range(150):
        game.run(1)
        tries |= {(each.times, each.until) for each in game.world.get(person, Chooser).setbacks}
    ends = [until for _, until in sorted(tries)]
    assert 3 <= len(ends) <= 5
    assert ends[2] - ends[1] > 40 * 30


def test_nobody_walks_through_a_building_placed_across_their_route(game):
    game.give(found(game, (0, -30)), wood=20)
    site = game.place("windmill", (0, 18))
    game.wait_for(lambda: lacking(game.world, site))
    game.stand(20, 0)
    (person,) = workers(game, at=(0, -24))
    game.wait_for(lambda: game.holding(person)["wood"] and place_of(game.world, person)[1] > -18)
    x, _ = place_of(game.world, person)
    wall = outline_of(game.world, game.place("storehouse", (x, -8)))
    while lacking(game.world, site):
        game.step()
        assert wall.distance(*place_of(game.world, person)) > 0
        assert game.world.tick < 4000
    game.until(BuildingFinished)


def test_a_tree_just_behind_a_fence_is_not_felled_through_it(content):
    game = Sandbox.flat(content, scenery=[("pine", 20, 16.6)])
    found(game, wood=50)
    game.put("woodcutter_hut", (0, 4))
    for side in range(4):
        for along in (-2, 2):
            turn = side * math.pi / 2
            x, z = along * math.cos(turn) + 4 * math.sin(turn), 4 * math.cos(turn) - along * math.sin(turn)
            last = game.put("fence", (20 + x, 20 + z), turn)
    (person,) = workers(game, 1, at=(20, 6))
    game.run(40)
    assert not game.seen(Blow) and not game.seen(Stranded)
    remove_thing(game.world, last)
    game.until(Blow, 90)
    assert place_of(game.world, person)[1] > 16


@pytest.mark.parametrize("scenery", [[], [("huge_boulder", 30, 10)]])
def test_powder_is_wanted_only_where_there_is_a_boulder_to_blast(content, scenery):
    game = Sandbox.flat(content, scenery=scenery, size_m=96)
    green = found(game, stone=50)
    game.put("mason_yard", (10, -10))
    workers(game)
    game.run(6)
    assert ("base:powder" in game.market(green).orders) == bool(scenery)


def test_two_cooks_at_one_pot_do_not_stand_inside_each_other(content):
    game = Sandbox.flat(content, size_m=96)
    found(game, stew=50)
    game.give(game.put("tavern", (10, 10)), vegetables=20, meat=10, fish=10)
    cooks = workers(game, 2)
    game.wait_for(lambda: all(game.world.has(each, Inside) and not game.world.has(each, Walk) for each in cooks))
    assert math.dist(*(place_of(game.world, each) for each in cooks)) > 0.6
