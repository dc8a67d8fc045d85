import pytest

from ecs_village.sim.areas import transport
from ecs_village.sim.bodies import Body
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.desires import wish_for
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.economy.market import Market
from ecs_village.sim.plans.running import Running
from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.scenery import bring_to_life
from ecs_village.sim.things import Position
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.world import Reason
from ecs_village.ui.actions import Action
from ecs_village.ui.text import Words
from ecs_village.ui.village.inspecting import InspectScreen
from ecs_village.ui.village.page import VillagePage
from ecs_village.view.cast import Wardrobe
from ecs_village.view.lens import pixel_of
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("oak", 30, 2)], size_m=160)
    game.green = game.found((-20, -20))
    home = game.put("cottage", (-20, 10))
    game.edda, game.bram = *game.settle(1, at=(0, 2.5), home=home), *game.settle(1, at=(8, 12), home=home)
    game.world.get(game.edda, Villager).name, game.world.get(game.bram, Villager).name = "Edda", "Bram"
    for good in ("brush", "wood", "stone", "bread"):
        game.give(game.green, **{good: 60})
    wish_for(game.world, game.edda, "base:white_house")
    return game


def test_a_bed_that_someone_is_about_to_take_is_not_called_free(sit, content):
    game = Sandbox.flat(content, size_m=160)
    game.found((-20, -20))
    game.settle(2, at=(0, 8))
    game.run(1)
    game.put("cabin", (-20, 10))
    seat = sit(game)
    seat.keys("v")
    assert "Free beds: 0" in seat.said


def test_inspecting_something_behind_turns_the_camera_to_it(sit, content):
    game = Sandbox.flat(content, size_m=160)
    game.found((0, -9))
    seat = sit(game)
    seat.keys("f")
    seat.wait(1)
    x, _ = pixel_of(seat.app.session.play.camera.view, seat.size, (0, game.at.y, -9))
    assert 0 < x < seat.label("The heart of Hazelcombe").box.x - 150


def test_inspecting_a_villager_tells_the_chain_assigns_a_trade_and_does_not_pause(sit, game):
    seat = sit(game)
    assert "Inspect Edda" in seat.texts
    seat.keys("f")
    seat.wait(0.7)
    assert {"Edda wants a white house", "Bram needs paint", "Food", "Cottage"} <= set(seat.texts)
    assert not seat.app.ui.paused
    seat.keys("enter", "down", "enter")
    assert game.world.get(game.edda, Villager).assigned
    seat.keys("right")
    assert seat.top.subject != game.edda


def test_the_wishes_page_leads_to_placing_the_missing_building(sit, game):
    game.run(1)
    seat = sit(game)
    seat.keys("v", "q", "q")
    assert "nobody is mixing paint: build a paint works" in seat.said
    seat.keys("enter")
    assert seat.top.selected.label == "Paint works"
    assert "Makes paint from limestone" in seat.said
    game.give(game.green, **dict.fromkeys(("plank", "brick"), 50))
    seat.keys("enter")
    assert game.world.get(game.player, Placing).thing == "base:paint_works"
    assert len(seat.app.ui.screens) == 2


def test_targets_and_priorities_are_set_for_whichever_village_is_shown(sit, game):
    far = game.found((60, 60))
    seat = sit(game)
    seat.keys("v")
    assert seat.top.title == game.world.get(game.green, Village).name
    seat.keys("enter")
    assert seat.top.title == game.world.get(far, Village).name
    seat.keys("r", "r", "right", "enter")
    market = game.world.get(far, Market)
    assert list(market.targets) == ["base:wood"]
    assert market.priorities == {"base:wood": 2.0}
    assert not game.world.get(game.green, Market).targets
    seat.keys("x")
    assert not market.targets


def test_the_prompts_send_villagers_and_deliver(sit, game):
    game.stand(30, 0)
    seat = sit(game)
    assert "Send villagers" in seat.texts
    seat.keys("g")
    assert game.world.each(Flag)
    assert "Take down the flag" in seat.texts
    game.give(stone=3)
    game.stand(-20, -25)
    seat.wait(0.1)
    assert "Deliver 3 stone" in seat.texts
    seat.keys("e")
    assert not game.holding(game.player)


def test_the_prompt_keeps_up_with_a_tree_that_a_villager_claims(sit, game):
    game.stand(30, 0)
    seat = sit(game)
    bring_to_life(game.world, game.world.get(game.player, Position).area, game.prompt.target.row)
    game.step()
    seat.app.ui.draw(seat.app.ui.size)
    assert any(text.startswith("Chop") for text in seat.texts)


def test_thoughts_and_speech_are_shown_over_heads(sit, game):
    seat = sit(game)
    game.world.remove(game.edda, Chooser)
    for _ in range(13):
        if "A white house would be lovely…" in seat.texts:
            break
        seat.wait(1)
    assert "A white house would be lovely…" in seat.texts
    seat.app.ui.notice([Said(game.edda, "Good morning!")])
    seat.frame()
    assert "Good morning!" in seat.texts


def test_a_bubble_at_the_edge_stays_on_the_screen(sit, game, monkeypatch):
    seat = sit(game)
    ui = seat.app.ui
    ui.notice([Said(game.edda, "Lovely weather for a long ride, I say")])
    seat.frame()
    monkeypatch.setattr("ecs_village.ui.play.pixel_of", lambda _, size, __: (size[0] - 75 * ui.scale, size[1] / 2))
    seat.frame()
    (line,) = [label for label in ui.labels if label.text.startswith("Lovely weather")]
    assert ui.size[0] / 2 < line.box.right * ui.scale <= ui.size[0]


def test_the_debug_view_is_off_until_asked_for_and_then_steps(sit, game):
    seat = sit(game)
    seat.keys("f", "down")
    assert isinstance(seat.top, InspectScreen)
    seat.app.change_settings(seat.app.settings.model_copy(update={"debug_view": True}))
    seat.wait(1.2)
    seat.keys("down", "enter")
    tick, running = game.world.tick, game.world.get(game.edda, Running)
    assert ".yaml:" in seat.said
    seat.keys("right")
    seat.wait(0.2)
    assert game.world.tick == tick + 1
    was = [(frame.address, frame.index) for frame in running.frames]
    seat.keys("down")
    while seat.app.session.play.step_until:
        seat.frame()
    assert [(frame.address, frame.index) for frame in running.frames] != was
    assert seat.app.ui.paused


def test_an_animal_tells_its_state_of_mind(sit, content):
    game = Sandbox.flat(content, size_m=64)
    game.spawn("sheep", (0, 3))
    seat = sit(game)
    seat.app.change_settings(seat.app.settings.model_copy(update={"debug_view": True}))
    seat.keys("f")
    assert "The sheep is grazing" in seat.texts
    seat.keys("down")
    assert {"Mind", "grazing", "resting"} <= set(seat.texts)


def test_with_nothing_about_each_action_says_so(sit, content):
    seat = sit(Sandbox.flat(content, size_m=64))
    seat.keys("f", "v", "g")
    assert len(seat.app.ui.screens) == 1
    assert "nothing to inspect" in seat.said
    assert "You need a village first" in seat.said


def test_half_a_pad_reaches_inspect_and_the_village_page(sit, game):
    seat = sit(game)
    seat.app.change_settings(seat.app.settings.model_copy(update={"preset": "right_half_pad"}))
    for action, opened in ((Action.INSPECT, InspectScreen), (Action.VILLAGE, VillagePage)):
        seat.app.controls.tap("pad:b")
        seat.frame()
        steps = (seat.top.actions.index(action) - seat.top.row) % len(seat.top.actions)
        for button in (*["right_down"] * steps, "a"):
            seat.app.controls.tap(f"pad:{button}")
            seat.wait(0.1)
        assert isinstance(seat.top, opened)
        seat.app.controls.tap("pad:b")
        seat.wait(0.1)


def test_a_portrait_wears_the_villagers_own_colours(sit, game, shared_assets):
    seat = sit(game)
    seat.keys("f")
    costume = Wardrobe(shared_assets).costume("base:villager", game.world.get(game.edda, Body).looks)
    assert b"".join(seat.picture.overlay.portrait.dyes) == costume.dyes


def test_a_count_of_one_takes_the_singular(content):
    def needs(count, good):
        return Words(content).reason(Reason("needs_input", {"count": count, "good": f"base:{good}"}))

    assert needs(1, "coat") == "Needs 1 more coat"
    assert needs(2, "coat") == "Needs 2 more coats"
    assert needs(1, "wood") == "Needs 1 more wood"


def test_in_a_cave_the_page_is_of_the_village_nearest_to_the_way_out(sit, game):
    far = game.found((60, 60))
    go_in(game.world, game.player, game.spawn("cave_mouth", (60, 30)))
    transport(game.world, game.player, game.at.area, (-20, -20), 0.0)
    seat = sit(game)
    seat.keys("v")
    assert seat.top.village == far
