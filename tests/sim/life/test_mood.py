import pytest

from ecs_village.core.ticks import ticks
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.commands import Demolish
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.desires import Desire, wish_for, wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import village_of
from ecs_village.sim.homes import home_of, move_in
from ecs_village.sim.life.friends import grow_closer
from ecs_village.sim.life.mood import HOUR, Mood, mood_factors, pass_an_hour
from ecs_village.sim.life.wishing import daydream, missing_workplaces
from ecs_village.sim.posing import Pose
from ecs_village.sim.states import enter_state
from ecs_village.sim.villagers import Villager
from ecs_village.ui.text import Words
from tests.village import feel, found, set_hour


def factors(game, who):
    words, found = Words(game.world.content), mood_factors(game.world, who)
    assert not any("{" in words.reason(reason) for reason, _ in found)
    return {reason.text: share for reason, share in found}


def hours_pass(game, who, count):
    for _ in range(count):
        pass_an_hour(game.world, who, game.world.get(who, Mood))


def test_each_takes_the_nearest_free_bed_until_there_are_none(game):
    found(game)
    far, near = game.put("cabin", (30, 0)), game.put("cabin", (6, 0))
    people = game.settle(5)
    game.run(1)
    assert [home_of(game.world, each) for each in people] == [near, near, far, far, None]


def test_a_sleeper_whose_home_is_demolished_gets_up_and_is_rehoused(game):
    found(game)
    old, new = game.put("cabin", (0, -6)), game.put("cabin", (20, 0))
    (sleeper,) = game.settle(at=(0, -1), home=old)
    set_hour(game, 23)
    game.wait_for(lambda: (game.world.find(sleeper, Pose) or Pose()).indoors)
    game.stand(0, -2)
    assert game.do(Demolish, old) is None
    game.run(8)
    assert home_of(game.world, sleeper) == new
    assert not (game.world.find(sleeper, Pose) or Pose()).indoors
    assert problems(game.world) == []


def test_people_belong_to_the_village_of_their_home(game):
    found(game)
    other, (who,) = found(game, (100, 100)), game.settle()
    move_in(game.world, who, game.put("cabin", (90, 90)))
    game.run(1)
    assert village_of(game.world, who) == other


def test_decorations_raise_happiness_and_work_rate_with_diminishing_returns(game):
    found(game)
    (plain,), (lucky,) = (game.settle(home=game.put("cabin", at)) for at in ((-35, 10), (20, 10)))
    gains = [0.0]
    for index in range(3):
        game.put("flower_bed", (16 + 4 * index, 17))
        gains.append(factors(game, lucky)["pretty_home"])
    assert 0 < gains[3] - gains[2] < gains[2] - gains[1] < gains[1]
    game.step()
    assert set(factors(game, plain)) == {"handsome_village"}
    for each in (plain, lucky):
        hours_pass(game, each, 10)
    assert game.world.get(lucky, Villager).work_rate > game.world.get(plain, Villager).work_rate + 0.04


def test_happiness_settles_at_the_sum_of_the_factors_that_are_shown(game):
    found(game)
    who, friend = game.settle(2)
    grow_closer(game.world, who, friend, 0.5)
    feel(game, who, fun=1)
    hours_pass(game, who, 40)
    shown = factors(game, who)
    assert list(shown) == ["no_bed", "longing", "has_a_friend"]
    assert game.world.get(who, Mood).happiness == pytest.approx(0.55 + sum(shown.values()), abs=0.01)


def test_a_wish_that_is_granted_gladdens(game):
    game.give(found(game), chair=1)
    wisher, _ = game.settle(2, home=game.put("cabin", (0, 6)))
    wish_for(game.world, wisher, "base:chair")
    game.world.get(wisher, Desire).table["base:chair"].since -= TICKS_PER_DAY
    assert factors(game, wisher)["wish_unmet"] < 0
    game.wait_for(lambda: not wishes(game.world, wisher))
    assert list(factors(game, wisher)) == ["wish_granted"]


def dreams(game, who, hours):
    """Every wish that comes, each being dropped at once."""
    mood, table, had = game.world.get(who, Mood), game.world.get(who, Desire).table, []
    for _ in range(hours):
        mood.wished_at = -TICKS_PER_DAY
        daydream(game.world, who, mood)
        for wish in wishes(game.world, who):
            had.append(wish.partition(":")[2])
            del table[wish]
    return had


def test_wishes_are_mostly_for_what_the_village_is_close_to_and_never_for_what_is_already_so(game):
    green, home = found(game), game.put("cabin", (0, 6))
    game.give(green, paint=1, brush=1, plank=9, saw=1)
    game.put("carpenter_shop", (20, 0))
    (who,), (homeless,) = game.settle(home=home), game.settle()
    assert dreams(game, homeless, 1000) == []
    game.run(1)
    offers = catalogue(game.world).offers
    assert len(missing_workplaces(game.world, green, offers["base:cabin", "bring_chair"])) == 0
    assert len(missing_workplaces(game.world, green, offers["base:cabin", "bring_cake"])) >= 3
    had = dreams(game, who, 5000)
    assert had.count("chair") > 8 > 2 * had.count("cake")
    assert "white_house" in had
    enter_state(game.world, home, "white")
    assert "white_house" not in dreams(game, who, 5000)


def test_there_is_one_wish_at_a_time_and_an_old_one_is_forgotten(game):
    game.give(found(game), chair=1, cake=1, coat=1, candle=1)
    game.run(1)
    (who,) = game.settle(home=game.put("cabin", (0, 6)))
    mood = game.world.get(who, Mood)
    wish_for(game.world, who, "base:white_house")
    for _ in range(118):
        game.world.tick += HOUR
        daydream(game.world, who, mood)
        assert wishes(game.world, who) == ["base:white_house"]
    game.world.tick += 3 * HOUR
    daydream(game.world, who, mood)
    assert wishes(game.world, who) == []


def test_the_audit_finds_a_day_without_food_beside_a_store_of_it(game):
    game.give(found(game), bread=5)
    (who,) = game.settle()
    mood = game.world.get(who, Mood)
    mood.ate_at = mood.famine_at = -TICKS_PER_DAY - ticks(1)
    assert "a whole day without food" in problems(game.world)[0]
    feel(game, who, food=0.95)
    game.wait_for(lambda: mood.ate_at > 0)
    assert problems(game.world) == []
