import math

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.daylight import hour
from ecs_village.sim.desires import levels
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.verbs import GoodsMade
from ecs_village.sim.goods import in_existence
from ecs_village.sim.life.diary import OccasionNews, announce
from ecs_village.sim.life.occasions import Guest
from ecs_village.sim.scenarios import begin, prepare
from tests.sandbox import Sandbox
from tests.village import feel, finished, found, set_hour, workers

FAIR = "cider:cider_fair"


def test_villagers_grow_press_and_drink_cider_with_no_orders(examples):
    game = Sandbox.flat(examples)
    green = found(game)
    for good in ("cider:apples", "cider:cider"):
        del game.market(green).targets[good]  # so that the pack's own hold
    game.place("orchard", (8, -14))
    game.place("cider_press", (-12, 6))
    people = workers(game, 3)
    game.give(green, bread=30)
    set_hour(game, 7)
    game.wait_for(lambda: any(made.good == "cider:cider" for made in game.seen(GoodsMade)), 480)
    feel(game, people[0], thirst=1)
    game.wait_for(lambda: levels(game.world, people[0])["cider:thirst"] < 0.1)
    game.run(1)
    chain = ["tend", "pick", "press", "drink"]
    assert [each for each in dict.fromkeys(finished(game)) if each in chain] == chain
    assert not problems(game.world)


def test_until_there_is_cider_they_drink_at_the_lake_and_hold_no_fair(examples):
    game = Sandbox.flat(examples, height=lambda x, z: (4 - x / 6).clip(-2, 2))
    green, (thirsty, *_) = found(game), workers(game, 3)
    set_hour(game, 12)
    feel(game, thirsty, thirst=0.9)
    game.wait_for(lambda: levels(game.world, thirsty)["cider:thirst"] < 0.5)
    assert "drink_water" in finished(game) and place_of(game.world, thirsty)[0] > 15
    game.give(green, cider=5)
    assert not announce(game.world, green, FAIR, 1)
    game.give(green, cider=1)
    assert announce(game.world, green, FAIR, 1)


def test_the_fair_gathers_everyone_and_drinks_the_cider(examples):
    game = Sandbox(begin(examples, prepare(examples, "cider:fair_day")))
    world, ((green, _),) = game.world, game.world.each(Market)
    people = list(people_of(world, green))
    while "opened" not in [news.stage for news in game.seen(OccasionNews)]:
        assert hour(world) < 18
        before = in_existence(world)["cider:cider"]
        game.step()
        game.events = game.seen(OccasionNews)
    assert in_existence(world)["cider:cider"] == before - 6
    guests = [who for who, guest in world.each(Guest) if guest.occasion == FAIR]
    assert len(people) == 7 and set(people) <= set(guests)
    assert all(math.dist(place_of(world, who), place_of(world, green)) < 9 for who in guests)
    game.wait_for(lambda: not world.count(Guest))
    assert all(levels(world, who)["cider:thirst"] < 0.05 for who in guests)
    assert not problems(world)
