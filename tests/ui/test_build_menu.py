import math

import pytest

from ecs_village.input.controls import Pointed
from ecs_village.sim.buildings.catalogue import grant
from ecs_village.sim.buildings.commands import Building, StartPlacing
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import Terrain, field_at
from ecs_village.sim.things import Position
from ecs_village.ui import theme
from ecs_village.ui.placing import PlacingScreen
from ecs_village.ui.riding import RidingScreen
from ecs_village.view.lens import pixel_of
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("rock", 0, -40), ("oak", -20, 8)])
    game.found()
    return game


def test_a_page_has_six_entries_and_more_which_cycles_round(sit, game):
    seat = sit(game)
    seat.keys("b", "right")
    first = [entry.label for entry in seat.top._shown]
    assert len(first) == 6
    assert {*first, "More…", "1 / 2"} <= set(seat.texts)
    seat.keys("up", "enter")
    assert "2 / 2" in seat.texts
    assert set(first).isdisjoint(entry.label for entry in seat.top._shown)
    seat.keys("enter", "down")
    assert (seat.top.selected.label, seat.top.page) == (first[0], 0)


def test_the_selected_model_turns(sit, game):
    seat = sit(game)
    seat.keys("b")
    before = seat.picture.overlay.portrait
    seat.wait(1)
    after = seat.picture.overlay.portrait
    assert before.model == after.model == "base:cabin"
    assert after.heading - before.heading == pytest.approx(0.6)


def test_an_unaffordable_entry_is_grey_says_what_is_missing_and_cannot_be_chosen(sit, game):
    game.give(wood=12, stone=1)
    seat = sit(game)
    seat.keys("b", "enter")
    assert seat.top.selected.label == "Cabin"
    assert [seat.label(text).color for text in ("Cabin", "4 stone — 3 missing")] == [theme.GREY, theme.RED]
    assert "needs stone" in seat.texts
    assert "Find 3 more stone: the nearest rock is 40 m north." in seat.said
    game.give(stone=3)
    seat.wait(0.4)
    assert seat.label("Cabin").color == theme.INK


def test_a_count_is_shown_and_a_reward_is_hidden(sit, game):
    game.give(wood=999, stone=999)
    seat = sit(game)
    seat.keys("b", "left", "up", "enter")
    assert {"Bell tower", "1 left"} <= set(seat.texts)
    assert "Rewards" not in seat.texts
    grant(game.world, "base:fountain", 2)
    seat.keys("r")
    assert {"Rewards", "Fountain", "2 left"} <= set(seat.texts)


def test_without_a_village_the_menu_opens_on_the_centre_and_the_rest_say_why(sit, content):
    game = Sandbox.flat(content)
    game.give(wood=99, stone=99)
    seat = sit(game)
    seat.keys("b")
    assert seat.top.selected.label == "Village green"
    seat.keys("down")
    assert "Found a village first: build a village green." in seat.said


def test_running_and_steering_never_move_the_menu(sit, game):
    seat = sit(game)
    seat.keys("b")
    for key in ("w", "s", "a", "d", "shift"):
        seat.hold(key, 0.6)
    assert (seat.top.tab, seat.top.row) == (0, 0)
    assert (game.at.x, game.at.z) == (0, 0)


def test_a_pinned_goal_shows_on_the_hud_until_it_can_be_built(sit, game):
    game.give(wood=12)
    seat = sit(game)
    seat.keys("b", "x", "escape")
    assert {"Goal: Cabin", "0 of 4 stone", "40 m"} <= set(seat.texts)
    game.give(stone=4)
    seat.wait(0.5)
    assert "Ready to build" in seat.texts


@pytest.fixture
def placing(sit, game):
    game.give(wood=13, stone=4)
    seat = sit(game)
    seat.keys("b", "enter")
    seat.wait(1)
    assert isinstance(seat.top, PlacingScreen)
    return seat


def test_the_camera_swings_overhead_and_back_and_cancelling_costs_nothing(placing, game):
    assert placing.picture.scene.camera.eye[1] > 25
    assert any(mark.shape.radius == 55 for mark in placing.picture.scene.marks)
    assert game.stock == {"wood": 1}
    placing.keys("escape")
    placing.wait(1)
    assert placing.picture.scene.camera.eye[1] < 7
    assert (placing.picture.scene.ghost, game.stock) == (None, {"wood": 13, "stone": 4})


def test_the_ghost_moves_turns_and_is_built_where_it_stood_once(placing, game):
    start = placing.picture.scene.ghost
    placing.hold("w", 0.8)
    placing.keys("r", "r")
    ghost = placing.picture.scene.ghost
    assert ghost.position[2] > start.position[2] + 4
    assert start.heading - ghost.heading == pytest.approx(math.radians(30))
    placing.app.controls.tap("key:enter")
    placing.keys("enter")
    ((site, _),) = game.world.each(Building)[1:]
    at = game.world.get(site, Position)
    assert (at.x, at.y, at.z) == ghost.position
    assert isinstance(placing.top, RidingScreen)
    assert game.stock == {"wood": 1}


def test_the_mouse_moves_the_ghost_and_over_a_tree_it_is_red_with_the_reason(placing, game):
    pixel = pixel_of(placing.picture.scene.camera, placing.size, (-19, 2, 8))
    placing.app.controls.post(Pointed(pixel, clicked=True))
    placing.frame()
    assert placing.top.place == pytest.approx((-19, 8), abs=0.3)
    assert not placing.picture.scene.ghost.allowed
    assert "The oak is in the way" in placing.texts
    assert len(game.world.each(Building)) == 1


def test_the_ghost_stays_under_the_mouse_while_the_view_scrolls_and_a_click_builds_where_it_stands(placing, game):
    placing.app.controls.post(Pointed((20, 300)))
    placing.wait(0.5)
    placing.app.controls.post(Pointed((200, 300)))
    placing.wait(1)
    scene = placing.picture.scene
    assert pixel_of(scene.camera, placing.size, scene.ghost.position) == pytest.approx((200, 300), abs=6)
    assert scene.camera.target[0] > 5
    placing.app.controls.post(Pointed((200, 300), clicked=True))
    placing.wait(0.1)
    at = game.world.get(game.world.each(Building)[-1][0], Position)
    assert (at.x, at.y, at.z) == scene.ghost.position


def test_at_the_end_of_its_range_the_ghost_says_so(placing):
    placing.hold("w", 5)
    assert "Too far away" in placing.texts


def test_fences_go_on_end_to_end_until_the_wood_runs_out(sit, game):
    game.give(wood=6)
    seat = sit(game)
    seat.app.session.play.send(StartPlacing(game.player, "base:fence"))
    seat.wait(0.2)
    seat.keys("r", "enter", "enter", "enter")
    a, b, c = (game.world.get(fence, Position) for fence, _ in game.world.each(Building)[1:])
    assert [math.dist((a.x, a.z), (other.x, other.z)) for other in (b, c)] == pytest.approx([4, 8])
    assert isinstance(seat.top, RidingScreen)
    assert not game.stock


def test_a_centre_starts_off_the_trail_with_its_limits_in_view_and_a_warning(sit, content):
    game = Sandbox(begin(content, prepare(content, "base:new")))
    game.give(wood=8, stone=8)
    seat = sit(game)
    seat.keys("b", "enter")
    seat.wait(2)
    terrain, scene = game.world.get(game.area, Terrain), seat.picture.scene
    assert field_at(terrain, terrain.trail, *seat.top.place) < -4
    assert "can never be moved" in seat.said
    limits = max((mark.shape for mark in scene.marks), key=lambda shape: shape.radius)
    ring = [(limits.x + 55 * math.sin(turn), 2, limits.z + 55 * math.cos(turn)) for turn in range(44)]
    assert sum(0 < x < 1280 and 0 < y < 720 for x, y in (pixel_of(scene.camera, seat.size, each) for each in ring)) > 30


def test_a_save_made_while_placing_resumes_placing(placing, sit):
    placing.keys("f5")
    placing.settle()
    seat = sit()
    seat.keys("enter")
    seat.settle()
    assert isinstance(seat.top, PlacingScreen)
    seat.keys("escape")
    assert Sandbox(seat.app.session.game).stock == {"wood": 13, "stone": 4}


def test_demolishing_asks_first_and_starts_on_keeping_it(sit, game):
    game.place("cabin", (0, 5))
    seat = sit(game)
    seat.keys("x")
    assert {"6 wood", "2 stone"} <= set(seat.texts)
    seat.keys("enter")
    assert len(game.world.each(Building)) == 2
    seat.keys("x", "down", "enter")
    assert (len(game.world.each(Building)), game.stock) == (1, {"wood": 6, "stone": 2})


def test_a_tree_is_chopped_from_its_prompt_and_it_is_heard(sit, game):
    game.stand(-20, 5)
    seat = sit(game)
    assert "Chop oak" in seat.texts
    assert seat.picture.scene.lit_scenery == 1
    seat.keys("e")
    seat.hold("w", 4.3)
    assert {"8", "+8"} <= set(seat.texts)
    assert sum(shot.sound == "base:axe_hit" for shot in seat.heard) == 4
