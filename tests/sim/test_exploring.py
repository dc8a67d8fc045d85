import math

import numpy as np
import pytest

from ecs_village.sim.exploring import LandmarkFound, chart_of, explored_share, found, is_charted, landmarks
from ecs_village.sim.goals import Marker, MarkerReached, PinGoal, PlaceMarker
from ecs_village.sim.objectives import objectives
from ecs_village.sim.terrain import clearance_at, heights_at
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.valley import generate
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    return Sandbox.flat(content, size_m=1024)


def of_sort(game, sort):
    return [each for each in objectives(game.world, game.player) if each.sort == sort]


def test_riding_uncovers_the_chart_and_a_reload_keeps_it(game):
    game.run(0.5)
    before = explored_share(game.world, game.player)
    assert not is_charted(game.world, game.player, (0, 140))
    game.ride(12)
    game.reload()
    assert is_charted(game.world, game.player, (0, 140))
    assert not is_charted(game.world, game.player, (140, 0))
    assert 0 < before < explored_share(game.world, game.player) < 0.1


def test_standing_still_leaves_the_saved_chart_the_same_array(game):
    game.run(0.5)
    chart = chart_of(game.world, game.player)
    game.run(1)
    assert chart_of(game.world, game.player) is chart


def test_a_landmark_is_found_once_by_riding_up_to_it(game):
    oak = game.spawn("ancient_oak", (8, 40))
    game.run(0.5)
    assert not found(game.world, game.player)
    game.ride(10)
    game.stand(8, 30)
    game.run(1)
    assert found(game.world, game.player) == [oak]
    assert len(game.seen(LandmarkFound)) == 1
    assert game.stock["wood"] == 40
    assert not is_charted(game.world, game.player, (300, 0))


def test_a_viewpoint_uncovers_the_country_round_it(game):
    game.spawn("cairn", (0, 8))
    game.run(0.5)
    assert is_charted(game.world, game.player, (400, 0))
    assert not is_charted(game.world, game.player, (400, 400))


def test_no_two_landmarks_share_a_name_while_names_last(game):
    for index in range(6):
        game.spawn("cairn", (index * 30, 200))
    assert len({landmark.name for _, landmark in landmarks(game.world)}) == 6


def test_the_valley_puts_landmarks_in_reach_and_viewpoints_on_heights(content):
    valley = generate(content, "base:valley", 3)
    trails, ring = np.concatenate(valley.trails), np.linspace(0, math.tau, 24)
    assert len(valley.sights) >= 12
    assert sum(math.dist(sight.clearing.centre, valley.start[:2]) < 420 for sight in valley.sights) >= 2
    for sight in valley.sights:
        x, z = sight.clearing.centre
        assert clearance_at(valley.terrain, x, z) > 9
        assert 11 < np.hypot(*(trails - (x, z)).T).min() < 111
        if sight.thing == "base:cairn":
            below = heights_at(valley.terrain, x + 120 * np.sin(ring), z + 120 * np.cos(ring))
            assert heights_at(valley.terrain, np.array([x]), np.array([z]))[0] > np.median(below) + 5


def test_a_marker_is_the_first_objective_until_it_is_reached(game):
    game.do(PinGoal, "base:cabin")
    game.do(PlaceMarker, (0.0, 40.0))
    assert objectives(game.world, game.player)[0].place == (0, 40)
    game.ride(10)
    assert len(game.seen(MarkerReached)) == 1
    assert not of_sort(game, "marker")


@pytest.mark.parametrize("place", [(0.0, 9000.0), (math.nan, 0.0)])
def test_a_marker_off_the_map_is_refused(game, place):
    game.do(PlaceMarker, place)
    assert not game.world.find(game.player, Marker)


def test_a_marker_has_a_way_only_where_the_trails_help(game):
    lay_trails(game.world, game.area, (np.array([(x, 0) for x in range(0, 400, 2)], np.float32),))
    game.do(PlaceMarker, (300.0, 30.0))
    assert of_sort(game, "marker")[0].way[-1] == (300, 0)
    game.do(PlaceMarker, (20.0, 300.0))
    assert not of_sort(game, "marker")[0].way
