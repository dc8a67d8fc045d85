"""Terrains made from hand-drawn heights."""

import numpy as np
import pytest

from ecs_village.core.geometry import Shape
from ecs_village.sim.terrain import Deck, clearance_at, surface_at
from ecs_village.sim.valley import make_terrain, with_paths

Z, X = np.mgrid[-64:65:2, -64:65:2]


def terrain_of(heights, **extra):
    ids = {"surface_id": "grass", "trail_surface": "trail"}
    return make_terrain(heights, cell_m=2, water_level=0, **ids, **{"start": (-30, 0), **extra})


def test_flat_ground_is_open_up_to_the_edge_of_the_map():
    terrain = terrain_of(np.ones(X.shape))
    assert clearance_at(terrain, 0, 0) > 15
    assert clearance_at(terrain, 58, 0) == pytest.approx(5, abs=0.5)
    assert clearance_at(terrain, 64, 0) < 0


@pytest.mark.parametrize(("depth", "can_cross"), [(0.5, True), (1.0, False)])
def test_a_stream_bars_the_far_bank_only_when_it_is_too_deep_to_wade(depth, can_cross):
    terrain = terrain_of(np.where(abs(X) < 7, -depth, 0.2))
    assert [clearance_at(terrain, x, 0) > 0 for x in (-30, 0, 30)] == [True, can_cross, can_cross]


def test_a_deck_opens_the_far_bank_but_not_the_water_beside_it():
    deck = Deck(Shape(0, 0, 1.4, half_width=2.2, half_depth=13), 0.2, 1, "planks")
    terrain = terrain_of(np.where(abs(X) < 7, -1.2, 0.2), decks=[deck])
    assert [clearance_at(terrain, *at) > 0 for at in ((0, 0), (30, 0), (0, 4))] == [True, True, False]


def test_the_top_of_a_cliff_is_out_of_reach_but_a_bump_is_not():
    heights = np.where(X > 20, 11.0, 1.0)
    heights[32, 32] += 3.6
    terrain = terrain_of(heights)
    assert [clearance_at(terrain, x, 0) > 0 for x in (2, 15, 22, 40)] == [True, True, False, False]


def test_a_gap_too_narrow_for_a_body_leads_nowhere():
    terrain = terrain_of(np.where((abs(X) < 7) & (Z != 0), -1.2, 0.2))
    assert clearance_at(terrain, 30, 0) < 0


def test_a_start_in_deep_water_is_refused():
    with pytest.raises(ValueError, match="the start is in deep water"):
        terrain_of(np.where(X < 0, -3.0, 1.0))


def test_lanes_add_to_the_trails_of_a_copy():
    bare = terrain_of(np.ones(X.shape))
    terrain = with_paths(with_paths(bare, [[(-20, 0), (0, 0), (0, 20)]], 3), [[(30, 30), (40, 31)], []], 3)
    assert {surface_at(terrain, *at) for at in ((-20, 0), (-10, 1), (-0.5, 0.5), (0, 20), (35, 30.5))} == {"trail"}
    assert {surface_at(terrain, *at) for at in ((-10, 2.2), (-23, 0), (15, 25))} == {"grass"}
    assert surface_at(bare, -10, 0) == "grass"
    assert not terrain.trail.flags.writeable
