import numpy as np
import pytest

from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.life.newcomers import NewcomerComing
from ecs_village.sim.mounts.catching import Dismount
from ecs_village.sim.objectives import objectives
from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.progress.climbing import begin_at
from ecs_village.sim.progress.lessons import Learning, Lesson, LessonLearned, SkipLessons, current_lesson
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.ranking import renown_of
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.trailways import lay_trails
from ecs_village.ui.actions import Action
from ecs_village.ui.progress.guidance import shown
from ecs_village.ui.village.page import RANK, open_village_page
from tests.chasing import mount_up
from tests.quests import aim, hamlet, offered, taken
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("oak", 30, 0), ("rock", -30, 0)])
    begin_at(game.world, "base:camp")
    game.world.add(game.player, Learning())
    return game


def lesson(game):
    game.run(0.2)
    return (current_lesson(game.world, game.player) or "").partition(":")[2]


def card(game):
    return next(each for each in objectives(game.world, game.player) if each.sort == "lesson")


def harvest(game, x, z):
    game.stand(x, z - 2)
    game.step(game.prompt.command)
    game.until(Harvested)


def test_lessons_lead_to_the_first_villager_and_fill_the_wait(game):
    assert lesson(game) == "move"
    game.ride(4)
    assert lesson(game) == "steer"
    game.ride(1.2, steer=1)
    game.do(Ride)
    assert (lesson(game), card(game).place) == ("fell", (30, 0))
    harvest(game, 30, 0)
    assert (lesson(game), card(game).place) == ("quarry", (-30, 0))
    harvest(game, -30, 0)
    assert (lesson(game), card(game).action) == ("found", "build")
    game.place("village_green", (-30, -12))
    assert lesson(game) == "help"
    game.stand(-30, -6.5)
    assert game.step(card(game).command) is None
    assert (lesson(game), card(game).line.text) == ("home", "lead_gather")
    game.until(BuildingFinished)
    game.place("cabin", (-18, -12))
    assert lesson(game) == "sprint"
    game.until(NewcomerComing)
    assert lesson(game) == "greet"
    game.stand(*card(game).place)
    assert lesson(game) == "inspect"
    assert game.seen(Said)[-1].text.startswith("Hello")
    assert len(game.seen(LessonLearned)) == 8


def test_what_is_done_early_is_never_asked_for(game):
    harvest(game, -30, 0)
    harvest(game, 30, 0)
    game.found()
    game.ride(4, steer=0.4)
    game.reload()
    assert lesson(game) == "home"
    assert [each.lesson for each in game.seen(LessonLearned)] == ["base:move"]


def test_a_bike_is_told_to_pedal(game):
    assert card(game).action == "forward"
    game.do(Ride, pedals=True)
    assert card(game).action is None
    assert card(game).line.values["text"].startswith("Pedal")


def test_every_lesson_names_real_actions(content):
    named = {name for each in content.all(Lesson).values() for name in (each.action or "").split()}
    assert named <= {action.value for action in Action}


def test_lessons_replace_the_list_of_controls_and_can_be_skipped(sit, game):
    seat = sit(game)
    seat.wait(0.5)
    assert "Set off" in seat.texts
    assert "Jump" not in seat.texts
    seat.keys("escape")
    seat.click("Skip the lessons")
    seat.wait(1)
    assert "Set off" not in seat.texts
    assert "Next rank: Homestead" in seat.texts


def test_a_lesson_does_not_lead_a_rider_out_of_a_race(sit, content):
    game = Sandbox.flat(content, size_m=512)
    game.world.add(game.player, Learning())
    green, _ = hamlet(game)
    lay_trails(game.world, game.area, (np.array([(x, 6) for x in range(-20, 250, 2)], np.float32),))
    taken(game, green, "sprint")
    seat = sit(game)
    seat.wait(0.3)
    assert "Set off" in seat.texts
    game.stand(*aim(game).place)
    seat.wait(0.6)
    assert "gate 1 of" in seat.said
    assert [each.sort for each in shown(seat.app.ui, objectives(game.world, game.player))] == ["quest"]


def test_the_setting_hides_the_guidance(sit, game):
    seat = sit(game)
    seat.app.change_settings(seat.app.settings.model_copy(update={"guidance": False}))
    seat.wait(1)
    assert "Set off" not in seat.texts
    assert "Jump" in seat.texts


def test_opening_a_screen_finishes_its_lesson(sit, game):
    seat = sit(game)
    seat.keys("f")
    seat.wait(0.3)
    assert "base:inspect" not in game.world.get(game.player, Learning).done
    game.found()
    seat.keys("f")
    seat.wait(0.3)
    assert "base:inspect" in game.world.get(game.player, Learning).done


def test_todays_ride_counts_when_opened_from_the_pause_menu(sit, game):
    seat = sit(game)
    seat.keys("escape")
    seat.click("Today's ride")
    seat.keys("escape")
    seat.wait(0.3)
    assert "base:todays_ride" in game.world.get(game.player, Learning).done


def test_the_build_menu_opens_at_the_first_reward(sit, game):
    _, quest = taken(game, hamlet(game, 1)[0], "first_supper")
    skip_to(game, 155)
    game.give(wood=30, stone=30)
    for place in list(quest.places):
        game.stand(*place)
        game.run(0.2)
    game.stand(*meeting_place(game.world, quest.giver))
    assert game.step(next(each for each in objectives(game.world, game.player) if each.sort == "quest").command) is None
    assert lesson(game) == "reward"
    seat = sit(game)
    seat.keys("b")
    assert seat.top.selected.label == seat.app.ui.words.name(quest.prize.thing)


def skip_to(game, order):
    lessons = game.world.content.all(Lesson)
    game.world.get(game.player, Learning).done = [each for each, it in lessons.items() if it.order < order]


def test_the_first_quest_has_one_card_which_leads_to_its_giver(sit, game):
    _, quest = offered(game, hamlet(game, 1)[0], "first_supper")
    skip_to(game, 100)
    seat = sit(game)
    seat.wait(0.3)
    assert "Take a quest" in seat.texts
    assert "A favour to ask" not in seat.texts
    assert card(game).place == meeting_place(game.world, quest.giver)
    game.do(SkipLessons)
    seat.wait(0.3)
    assert "A favour to ask" in seat.texts


def test_todays_ride_waits_until_the_first_mount_has_been_ridden(game):
    skip_to(game, 160)
    renown_of(game.world).tally["quest_completed"] = 1
    assert lesson(game) == "mount"
    mount_up(game)
    assert lesson(game) == ""
    game.do(Dismount)
    assert lesson(game) == "todays_ride"


def test_a_mounted_rider_is_told_to_get_down_before_building(game):
    skip_to(game, 50)
    game.give(wood=50, stone=50)
    mount_up(game)
    assert (card(game).line.text, card(game).action) == ("lead_dismount", "interact")
    game.do(Dismount)
    assert card(game).action == "build"


def test_the_menu_and_the_village_page_say_what_is_locked_and_how_to_get_it(sit, game):
    game.found()
    seat = sit(game)
    seat.keys("b")
    seat.click("Homes")
    assert seat.texts.index("Cabin") < seat.texts.index("Homestead") < seat.texts.index("Hamlet")
    seat.keys("down", "enter")
    assert "Comes with the rank of Homestead" in seat.texts
    seat.keys("escape")
    open_village_page(seat.app.ui, seat.app.session.play, RANK)
    seat.frame()
    assert any(text.startswith("People: 0 of") for text in seat.texts)
    assert "storehouse" in seat.said


def test_a_new_rank_is_celebrated_without_stopping_the_ride(sit, game):
    game.found()
    game.settle(6)
    game.put("woodcutter_hut", (14, -14))
    game.put("vegetable_patch", (14, -30))
    game.rider.distance_m, renown_of(game.world).tally["quest_completed"] = 5000, 2
    seat = sit(game)
    riding = seat.top
    seat.hold("w", 3)
    assert {"New rank: Homestead!", "Storehouse"} <= set(seat.texts)
    assert seat.top is riding
    assert game.rider.speed > 3
