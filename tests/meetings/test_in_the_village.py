import math

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import Demolish, StartPlacing
from ecs_village.sim.desires import wish_for
from ecs_village.sim.enemies.fright import Frightened
from ecs_village.sim.health import damage, health_of
from ecs_village.sim.homes import home_of
from ecs_village.sim.life.diary import announce
from ecs_village.sim.life.friends import grow_closer, spouse_of
from ecs_village.sim.life.occasions import Gathering, Guest
from ecs_village.sim.posing import Inside
from ecs_village.sim.quests.givers import is_indoors
from ecs_village.sim.quests.quest import quests_done
from ecs_village.sim.trading import SellGoods
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.riding import RidingScreen
from tests.quests import aim, follow, hamlet, taken
from tests.sandbox import Sandbox
from tests.sim.life.test_company import dress_as
from tests.village import feel, found, set_hour


@pytest.mark.parametrize("wolf_at", [(20, 2), (-12, -5)], ids=["before the call", "at the altar"])
def test_a_wolf_does_not_stop_a_wedding(game, wolf_at):
    green = found(game)
    game.stand(100, 100)
    people = [each for x in (15, 25) for each in game.settle(2, at=(x, 0), home=game.put("cottage", (x, 8)))]
    for each, model in zip(couple := people[::3], ("smith", "weaver"), strict=True):
        dress_as(game, each, model)
    grow_closer(game.world, *couple, 0.8)
    assert announce(game.world, green, "base:wedding", 4)
    if early := wolf_at[0] > 0:
        game.spawn("wolf", wolf_at)
    game.wait_for(lambda: game.world.get(green, Gathering).ends_at)
    if not early:
        game.spawn("wolf", wolf_at)
    game.run(15)
    assert bool(game.seen(Frightened)) == early
    assert (spouse_of(game.world, couple[0]), game.world.count(Guest)) == (couple[1], 4)
    assert problems(game.world) == []


def asleep(game, people):
    set_hour(game, 23)
    for each in people:
        feel(game, each, rest=1, food=0)
    game.wait_for(lambda: all(is_indoors(game.world, each) for each in people))


def stand_before(game, building):
    x, z = place_of(game.world, building)
    game.stand(x, z + 4, math.pi)


def test_sleepers_come_out_of_a_demolished_cabin_and_find_another_bed(play, game):
    _, people = hamlet(game)
    cabin = home_of(game.world, people[0])
    asleep(game, people)
    stand_before(game, cabin)
    seat = play(game)
    seat.keys("x")
    seat.click("Demolish")
    assert not game.world.exists(cabin)
    assert not any(is_indoors(game.world, each) or game.world.has(each, Inside) for each in people)
    seat.save_and_load()
    spare = game.put("cabin", (-30, 0))
    game.wait_for(lambda: all(home_of(game.world, each) == spare and is_indoors(game.world, each) for each in people))


def test_someone_hiding_from_a_wolf_is_not_left_unseen_when_the_house_comes_down(game):
    _, (hider, _) = hamlet(game)
    cabin = home_of(game.world, hider)
    stand_at(game.world, hider, (-34, -4), 0.0)
    game.stand(100, 100)
    game.spawn("wolf", (-38, 0))
    game.wait_for(lambda: is_indoors(game.world, hider), 20)
    stand_before(game, cabin)
    assert game.do(Demolish, cabin) is None
    assert not is_indoors(game.world, hider)


def test_a_parcel_finds_someone_whose_house_has_been_pulled_down_over_them(play, game):
    green, people = hamlet(game)
    taken(game, green, "parcel")
    asleep(game, people)
    stand_before(game, cabin := home_of(game.world, people[0]))
    assert game.do(Demolish, cabin) is None
    play(game).run(1)
    assert (follow(game), quests_done(game.world, game.player)) == (None, 1)


def test_a_site_that_was_asked_for_is_asked_for_again_once_demolished(play, game):
    green, (_, wisher) = hamlet(game)
    game.give(wood=200, stone=200)
    wish_for(game.world, wisher, "base:chair")
    entity, quest = taken(game, green, "missing_building")
    game.stand(0, -12)
    site = game.place(quest.thing, (8, -20))
    game.run(0.5)
    assert aim(game).target == site
    stand_before(game, site)
    assert game.do(Demolish, site) is None
    play(game).run(1)
    assert (aim(game).target, quest.done, game.world.exists(entity)) == (None, 0, True)


def test_selling_what_was_gathered_for_a_quest_is_no_dead_end(content):
    game = Sandbox.flat(content, scenery=[("pine", x, 20) for x in range(0, 40, 4)])
    green, _ = hamlet(game, wood=100)
    game.run(8)
    _, quest = taken(game, green, "short_supply")
    while quest.done < quest.count:
        follow(game)
        game.ride(3, brake=False)
    game.ride(1, 0, brake=True)
    game.give(wood=20 - game.stock["wood"] % 20)
    trader = game.spawn("trader", (game.at.x, game.at.z - 2))
    while game.do(SellGoods, trader, game.id("wood")) is None:
        pass
    assert (game.stock["wood"], follow(game), quests_done(game.world, game.player)) == (0, None, 1)
    assert problems(game.world) == []


def test_a_defeat_while_placing_gives_back_the_cost_and_the_camera(play, game):
    game.found()
    game.give(wood=100, stone=100)
    stock = game.stock
    game.do(StartPlacing, game.id("cabin"))
    seat = play(game)
    seat.frame()
    damage(game.world, game.player, 9999, 0)
    seat.run(1)
    assert (type(seat.top), game.world.has(game.player, Placing), game.stock) == (RidingScreen, False, stock)
    assert seat.app.session.play.camera.overhead is None


@pytest.mark.parametrize("page", ["build", "village", "journal", "map", "inspect", "console", "placing"])
def test_a_wolfs_first_blow_is_not_struck_behind_a_page(play, game, page):
    hamlet(game)
    game.stand(60, -60)
    game.give(wood=100, stone=100)
    game.settle(1, at=(60, -62))
    seat = play(game)
    if page == "placing":
        game.do(StartPlacing, game.id("cabin"))
    else:
        seat.app.controls.perform(Action(page))
    seat.frame()
    assert not isinstance(seat.top, RidingScreen)
    game.spawn("wolf", (60, -56))
    seat.until(lambda: isinstance(seat.top, RidingScreen), 10)
    assert health_of(game.world, game.player) == 1
    seat.wait(0.3)
    assert (seat.top.context, seat.app.session.play.camera.overhead) == (Context.FIGHTING, None)
