import math

from ecs_village.sim import goods
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.desires import wish_for
from ecs_village.sim.homes import free_beds, home_of
from ecs_village.sim.life.errands import errand_of
from ecs_village.sim.life.friends import Friends, grow_closer
from ecs_village.sim.life.leaving import ThinkingOfLeaving, VillagerLeaving, brood
from ecs_village.sim.life.mood import HOUR, Mood, pass_an_hour
from ecs_village.sim.life.newcomers import NewcomerComing, Welcome, newcomer_outlook
from ecs_village.sim.posing import Staged
from ecs_village.sim.villagers import population
from ecs_village.ui.text import Words
from ecs_village.ui.village_news import village_news
from tests.village import feel, found


def outlook(game, village):
    reason = newcomer_outlook(game.world, village)
    return reason and Words(game.world.content).reason(reason)


def notices(game):
    return list(village_news(game.world, game.player, Words(game.world.content), game.events))


def test_a_new_village_with_one_cabin_and_no_food_soon_has_two_people(game):
    green = found(game)
    game.run(25)
    assert outlook(game, green) == "There is no free bed"
    cabin = game.put("cabin", (5, 5))
    assert game.until(NewcomerComing) < 11
    first = game.seen(NewcomerComing)[0]
    assert math.dist(place_of(game.world, first.entity), (-12, -12)) > 55
    assert errand_of(game.world, first.entity) == "moving in"
    game.run(45)
    assert math.dist(place_of(game.world, first.entity), (-12, -12)) < 25
    assert "base:newcomer" in [each.sound for each in game.seen(Staged)]
    assert [home_of(game.world, each.entity) for each in game.seen(NewcomerComing)] == [cabin, cabin]
    assert notices(game)[0][0].startswith(f"{first.name} is coming to live in ")


def test_later_newcomers_need_food_and_happiness_and_come_every_minute_or_two(game):
    green = found(game)
    people = game.settle(2, home=game.put("farmhouse", (10, 10)))
    game.run(25)
    assert outlook(game, green).startswith("Too little food")
    game.give(green, bread=30)
    for each in people:
        game.world.get(each, Mood).happiness = 0.0
    game.run(25)
    assert "unhappy" in outlook(game, green)
    assert population(game.world) == 2
    for each in people:
        game.world.get(each, Mood).happiness = 0.7
    assert outlook(game, green) is None
    assert game.until(NewcomerComing) < 11
    assert 60 <= game.until(NewcomerComing, 125) <= 120


def brood_for(game, who, hours, **feelings):
    """Only their mood sees the time pass."""
    world, mood = game.world, game.world.get(who, Mood)
    world.events = []
    for _ in range(hours):
        if world.happened(VillagerLeaving):
            break
        if mood.wretched_since is not None:
            mood.wretched_since -= HOUR
        feel(game, who, **feelings)
        pass_an_hour(world, who, mood)
        brood(world, who, mood)
    game.events += world.events
    return [type(event) for event in world.events if isinstance(event, ThinkingOfLeaving | VillagerLeaving)]


def test_lasting_hunger_brings_a_warning_and_then_a_departure_that_leaves_nothing_dangling(game):
    game.world.remove(found(game), Welcome)
    cabin = game.put("cabin", (5, 5))
    who, friend = game.settle(2, home=cabin)
    grow_closer(game.world, who, friend, 0.9)
    game.give(who, brush=1, wool=3)
    goods.keep_tool(game.world, who, game.id("brush"))
    assert brood_for(game, who, 20, food=1) == [ThinkingOfLeaving]
    assert brood_for(game, who, 24, food=1) == [VillagerLeaving]
    assert [(text.split(". ")[1], good) for text, good in notices(game)] == [
        ("Badly needs something to eat.", False)
    ] * 2
    game.run(20)
    game.reload()
    assert math.dist(place_of(game.world, who), (0, -6)) > 25
    game.wait_for(lambda: not game.world.exists(who))
    assert free_beds(game.world, cabin) == 1
    assert game.world.get(friend, Friends).closeness == {}
    assert goods.in_existence(game.world) == {game.id("brush"): 1, game.id("wool"): 3}
    assert problems(game.world) == []


def test_a_meal_after_the_warning_keeps_them(game):
    found(game)
    (who,) = game.settle(home=game.put("cabin", (5, 5)))
    assert brood_for(game, who, 20, food=1) == [ThinkingOfLeaving]
    assert brood_for(game, who, 100, food=0) == []
    assert not game.world.get(who, Mood).warned


def test_nobody_leaves_for_want_of_a_luxury(game):
    found(game)
    (who,) = game.settle(home=game.put("cabin", (5, 5)))
    wish_for(game.world, who, "base:white_house")
    game.world.tick += 2 * TICKS_PER_DAY
    for _ in range(100):
        game.world.get(who, Mood).happiness = 0.0
        assert brood_for(game, who, 1, food=0, rest=0, fun=1, company=1, warmth=1) == []
