import math

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.market import market_of
from ecs_village.sim.fire import Burning, CaughtFire, ignite
from ecs_village.sim.goods import in_existence
from ecs_village.sim.harvest import Felled
from ecs_village.sim.posing import Staged
from ecs_village.sim.scenery import Scenery, bring_to_life
from ecs_village.sim.things import Identity
from ecs_village.sim.weather import begin_weather
from tests.sandbox import Sandbox


def forest_fire(content, seed=1):
    pines = [("pine", 10 + 3 * (i % 6), 3 * (i // 6)) for i in range(36)]
    game = Sandbox.flat(content, scenery=pines, size_m=64, seed=seed)
    tree = bring_to_life(game.world, game.area, 14)
    ignite(game.world, tree)
    return game, tree


def test_sparks_from_knapping_set_a_tree_alight(content):
    game = Sandbox.flat(content, scenery=[("oak", 10, -2), ("oak", 40, 0)], size_m=96)
    game.give(green := game.found((-14, -14)), stone=60, berries=60)
    game.put("flint_works", (10, -10))
    game.settle(2)
    market_of(game.world, green).targets.update({"base:flint": 200, "base:wood": 0})
    game.until(CaughtFire, 900)
    assert place_of(game.world, game.seen(CaughtFire)[0].entity) == (10, -2)
    game.run(1)
    assert "base:catch_fire" in [each.sound for each in game.seen(Staged)]


def skip(game, seconds):
    """In strides, since fires and stumps run on timers alone."""
    for _ in range(seconds):
        game.world.tick += TICKS_PER_S - 1
        game.step()


def test_a_fire_sometimes_takes_a_neighbour_or_two_and_never_more(content):
    caught = set()
    for seed in range(30):
        game, _ = forest_fire(content, seed)
        skip(game, 90)
        caught.add(len(game.world.each(Felled)))
        assert not game.world.each(Burning)
    assert caught == {1, 2, 3}


def test_a_burnt_tree_leaves_a_stump_and_grows_back(content):
    game, tree = forest_fire(content)
    skip(game, 35)
    assert game.world.get(tree, Felled).leaves == "base:burnt_stump"
    skip(game, 700)
    assert game.world.get(game.area, Scenery).standing.all()


def test_rain_saves_a_burning_tree(content):
    game, _ = forest_fire(content)
    game.run(1)
    begin_weather(game.world, game.area, "base:rain", at_once=True)
    game.run(3)
    assert not game.world.each(Burning)
    assert game.world.get(game.area, Scenery).standing.all()


def test_a_player_is_told_that_a_huge_boulder_must_be_blasted(content):
    game = Sandbox.flat(content, scenery=[("huge_boulder", 0, 3.5)])
    reason = game.prompt.command.check(game.world)
    assert (reason.text, reason.values["until"]) == ("unworkable", "blasted")


def test_a_huge_boulder_gives_no_stone_until_it_is_blasted(content):
    game = Sandbox.flat(content, scenery=[("huge_boulder", 20, 10)], size_m=96)
    game.give(green := game.found((-14, -14)), berries=40)
    game.put("mason_yard", (10, -10))
    game.settle(1)
    game.run(60)
    assert not in_existence(game.world)["base:stone"]
    game.give(green, powder=1)
    game.wait_for(lambda: any(each.effect == "base:blast" for each in game.seen(Staged)), 180)
    assert math.dist(place_of(game.world, market_of(game.world, green).people[0]), (20, 10)) >= 13
    things = [identity.thing for _, identity in game.world.each(Identity)]
    assert (things.count("base:boulder"), things.count("base:huge_boulder")) == (3, 0)
    game.wait_for(lambda: in_existence(game.world)["base:stone"] >= 24)
    assert not in_existence(game.world)["base:powder"]
    assert problems(game.world) == []
