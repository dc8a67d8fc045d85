import itertools
import math

import numpy as np
import pytest

from ecs_village.input.controls import Pointed
from ecs_village.sim import objectives as guiding
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.goals import Marker
from ecs_village.sim.objectives import Objective
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing, definition
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.valley import with_paths
from ecs_village.sim.villages import Village
from ecs_village.sim.world import Reason
from ecs_village.ui.canvas import Canvas
from ecs_village.ui.maps.full_map import MapScreen
from ecs_village.ui.maps.pins import LOOKS
from ecs_village.ui.maps.ways import Way
from ecs_village.ui.play import Play
from ecs_village.ui.steering import Steering
from tests.sandbox import Sandbox

STRAIGHT = tuple((0.0, float(z)) for z in range(0, 101, 5))


@pytest.fixture
def aims(monkeypatch):
    """The only objectives that there are."""
    listed = []
    monkeypatch.setattr(guiding, "_GUIDES", [lambda _world, _player: listed])
    return listed


def aim(thing="base:cabin", **more):
    line = Reason("goal_have", {"have": 1, "cost": 4, "good": "base:stone"})
    return Objective("quest", Reason("goal", {"thing": thing}), line, 0.25, **more)


def test_the_tracker_shows_the_first_three_with_their_distances_and_buttons(sit, game, aims):
    aims += aim(place=(0, 70)), aim("base:camp", action="inspect"), aim("base:fence"), aim("base:campfire")
    seat = sit(game)
    assert [text for text in seat.texts if text.startswith("Goal")] == ["Goal: Cabin", "Goal: Camp", "Goal: Fence"]
    assert {"1 of 4 stone", "70 m", "F"} <= set(seat.texts)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1024, 600), 150), ((800, 800), 150)])
def test_nothing_on_the_hud_covers_anything_else(sit, game, aims, size, scale):
    aims += aim(place=(-90, -5)), aim("base:camp", action="inspect"), aim("base:fence")
    game.give(wood=999, stone=999, clay=5, plank=5, brick=5)
    seat = sit(game, size=size)
    seat.app.change_settings(seat.app.settings.model_copy(update={"interface_scale": scale}))
    seat.app.ui.notices.post(
        "A notice that is long enough to fill the whole of its width, and to go on to another line"
    )
    seat.wait(0.5)
    assert "Goal: Cabin" in seat.texts
    for one, other in itertools.combinations(seat.app.ui.labels, 2):
        a, b = one.box, other.box
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (one.text, other.text)


def test_no_two_pins_share_a_shape():
    assert len({sign for sign, _ in LOOKS.values()}) == len(LOOKS)


def test_a_trader_is_on_the_map(sit, game):
    seat = sit(game)
    game.spawn("trader", (20, 20))
    seat.wait(1.2)
    seat.keys("m")
    assert "Trader" in seat.texts


def test_a_way_shows_on_the_ground_ahead(sit, game, aims):
    aims.append(aim(place=STRAIGHT[-1], way=STRAIGHT))
    seat = sit(game)
    seat.frame()
    marks = seat.picture.scene.marks
    assert len(marks) == 10
    assert all(abs(mark.shape.x) < 1 and 2 < mark.shape.z < 40 for mark in marks)


def test_the_arrow_and_the_distance_go_by_the_way(sit, game, aims):
    way = ((0.0, 0.0), (0.0, 60.0), (60.0, 60.0), (60.0, 0.0))
    aims.append(aim(place=way[-1], way=way))
    seat = sit(game)
    seat.frame()
    assert "180 m" in seat.texts
    bearings = seat.top._wayfinding.bearings
    assert bearings.signpost(bearings.objectives[0]).place == pytest.approx((0, 35))


def test_a_goal_across_water_is_reached_by_the_trail_round_it(sit, content, aims):
    game = Sandbox.flat(content, height=lambda x, z: np.where((abs(z - 30) < 10) & (x < 60), -5.0, 2.0))
    game.stand(0, 19)  # on the bank, and nearer to the trail on the other side
    corners = np.array([(-20, -30), (80, -30), (80, 44), (-20, 44)], np.float32)
    lay_trails(game.world, game.area, tuple(np.linspace(*pair, 51) for pair in itertools.pairwise(corners)))
    aims.append(aim(place=(0, 60)))
    seat = sit(game)
    seat.wait(0.3)
    assert max(int(text[:-2]) for text in seat.texts if text.endswith(" m")) > 150
    game.stand(40, 60)
    seat.wait(0.3)
    assert "40 m" in seat.texts
    assert not seat.app.session.play.pointers.marks


def test_a_loop_is_followed_from_its_beginning():
    way = Way((*STRAIGHT, (20.0, 50.0), (0.5, 0.0)))
    assert way.ahead((0.6, 0.0), 10) == pytest.approx((0, 10))


@pytest.mark.parametrize("end", [(-45.0, 80.0), (0.0, 100.0), (60.0, 40.0)])
def test_following_trails_takes_the_fork_that_the_way_takes(game, end):
    arms = [[(0, -10), (0, 40), each] for each in ((-45, 80), (0, 100), (60, 40))]
    game.world.add(game.area, with_paths(game.world.get(game.area, Terrain), arms, 3.5))
    steering, way = Steering(Play(game.world, game.player, None)), Way(((0.0, 0.0), (0.0, 40.0), end))
    for _ in range(900):
        game.step(Ride(game.player, 0.9, steering.steer(1 / 30, 0.0, assisted=True, way=way)))
        if math.dist((game.at.x, game.at.z), end) < 6:
            break
    assert math.dist((game.at.x, game.at.z), end) < 6


def test_finding_a_landmark_is_told_and_names_it_on_the_map(sit, game):
    game.spawn("ancient_oak", (0, 60))
    seat = sit(game)
    seat.keys("m")
    assert "0 of 1 sights found" in seat.texts
    assert "Oak" not in seat.said
    game.stand(0, 50)
    seat.wait(0.7)
    assert "1 of 1 sights found" in seat.texts
    assert "You found" in seat.said


def test_the_map_sets_and_removes_a_marker_from_the_keys_while_the_game_goes_on(sit, game):
    seat = sit(game)
    seat.keys("m")
    tick = game.world.tick
    seat.keys("up", "up", "right", "enter")
    x, z = game.world.get(game.player, Marker).place
    assert z == pytest.approx(-2 * x) and x > 20
    assert game.world.tick > tick
    seat.keys("enter", "m")
    assert not game.world.find(game.player, Marker)
    assert not isinstance(seat.top, MapScreen)


def test_the_mouse_zooms_the_map_and_sets_a_marker_where_it_points(sit, game):
    seat = sit(game)
    seat.keys("m")
    before = seat.top.sheet.per_m
    seat.app.controls.tap("mouse:wheel_up")
    seat.wait(0.6)
    assert seat.top.sheet.per_m > before * 1.3
    seat.app.controls.post(Pointed(seat.top.sheet.spot((60, -30)), clicked=True))
    seat.wait(0.2)
    assert game.world.get(game.player, Marker).place == pytest.approx((60, -30), abs=0.5)


@pytest.mark.parametrize("places", [[(0, 20)], [(0, 20), (20, -20)], [(0, 20), (0, -20), (40, 0), (-40, 0)]])
def test_a_villages_name_keeps_off_the_pins(sit, game, aims, places):
    name = game.world.get(game.found((0, 0)), Village).name
    game.stand(-100, -100)
    aims.append(aim(place=places[0], others=tuple(places[1:])))
    seat = sit(game)
    seat.keys("m")
    seat.wait(0.3)
    assert not any(seat.label(name).box.grown(8).holds(seat.top.sheet.spot(place)) for place in places)


@pytest.mark.parametrize(("find", "shown"), [("mushroom", "mushroom"), ("acorn", "wood")])
def test_a_find_that_gives_one_thing_rises_as_itself(sit, game, monkeypatch, find, shown):
    seat, rising = sit(game), set()
    monkeypatch.setattr(Canvas, "icon", lambda _, model, _x, y, _side: y > 200 and rising.add(model))
    game.spawn(find, (game.at.x, game.at.z))
    seat.wait(0.2)
    assert rising == {game.world.content.get(Thing, game.id(shown)).model}


def test_a_collectible_bobs_under_a_beacon_and_is_dimmer_until_it_is_ready(sit, game):
    seat = sit(game)
    mushroom = game.spawn("mushroom", (0, 60))
    model = definition(game.world, mushroom).model

    def look():
        seat.wait(0.3)
        scene = seat.picture.scene
        (row,) = np.concatenate([each.instances for each in scene.moving if each.model == model])
        return row["position"][1], row["tint"][0], len(scene.particles[0])

    first, second = look(), look()
    game.world.get(mushroom, Collectible).ready = False
    waiting = look()
    assert first[0] != second[0]
    assert waiting[1] < second[1] and waiting[2] < second[2]
