from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.quest import in_hand
from ecs_village.sim.villagers import Villager
from tests.quests import hamlet, offered, taken


def test_from_the_offer_to_the_reward_in_the_build_menu(sit, game):
    _, quest = offered(game, hamlet(game, 1)[0], "first_supper")
    seat = sit(game)
    game.stand(*meeting_place(game.world, quest.giver))
    seat.wait(0.2)
    assert f"Talk to {game.world.get(quest.giver, Villager).name}" in seat.texts
    seat.keys("e")
    assert quest.ask in seat.said
    assert not seat.app.ui.paused
    game.stand(0, 40)  # the bike rolls on
    seat.wait(0.2)
    seat.click("I'll do it")
    for place in list(quest.places):
        game.stand(*place)
        seat.wait(0.2)
    game.stand(*meeting_place(game.world, quest.giver))
    seat.wait(0.2)
    seat.keys("e")
    seat.wait(0.2)
    assert quest.thanks in seat.said
    assert "What next?" in seat.texts
    seat.click("Build it now")
    assert seat.top.selected.label == seat.app.ui.words.name(quest.prize.thing)
    assert seat.top.selected.note.startswith("1 left")


def test_the_journal_tracks_and_abandons(sit, game):
    green, _ = hamlet(game)
    (first, _), (second, _) = taken(game, green, "first_supper"), taken(game, green, "stray_lambs")
    seat = sit(game)
    seat.keys("j", "enter")
    seat.wait(0.2)
    assert [entity for entity, _ in in_hand(game.world, game.player)] == [first, second]
    seat.keys("x", "down", "enter")
    seat.wait(0.4)
    assert [entity for entity, _ in in_hand(game.world, game.player)] == [second]
    assert "Stray lambs" in seat.texts
    seat.keys("j")
    assert "Races" not in seat.texts


def test_whoever_can_be_talked_to_is_inspected_before_a_nearer_building(sit, game):
    _, quest = offered(game, hamlet(game, 1)[0], "first_supper")
    x, z = meeting_place(game.world, quest.giver)
    game.put("lamp_post", (x + 1, z + 6.5))
    game.stand(x, z + 5.5)
    seat = sit(game)
    seat.wait(0.1)
    seat.keys("f")
    assert game.world.get(quest.giver, Villager).name in seat.texts
    assert "Lamp post" not in seat.texts


def test_speech_takes_the_place_of_a_givers_mark(sit, game):
    _, quest = offered(game, hamlet(game, 1)[0], "first_supper")
    x, z = meeting_place(game.world, quest.giver)
    game.stand(x, z - 8)
    seat = sit(game)
    seat.wait(0.2)
    assert "!" in seat.texts
    seat.app.ui.notice([Said(quest.giver, "Hello!")])
    seat.frame()
    assert "Hello!" in seat.texts
    assert "!" not in seat.texts
