"""What every seed of the base pack's landscapes promises."""

import dataclasses
import math

import numpy as np
import pytest
from scipy import ndimage
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ecs_village.core.geometry import to_world
from ecs_village.sim.terrain import (
    STEEPEST_GRADE,
    WADING_DEPTH_M,
    clearance_at,
    deck_at,
    fields_at,
    ground_at,
    half_size,
    height_at,
    heights_at,
    surface_at,
)
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import Landscape, generate
from tests.sharing import shared_valley

BODY_M = 0.4


@pytest.fixture(scope="module")
def grown(content):
    cache = {}
    return lambda key: cache.get(key) or cache.setdefault(key, generate(content, *key))


VALLEYS = [("base:valley", 1), ("base:valley", -(10**30))]


@pytest.fixture(params=VALLEYS, ids=["valley-1", "valley-huge"])
def valley(request, grown):
    return grown(request.param)


@pytest.fixture(params=[*VALLEYS, ("base:glade", 1)], ids=["valley-1", "valley-huge", "glade"])
def anywhere(request, grown):
    return grown(request.param)


def from_start(valley, left, ahead):
    return to_world(valley.start[:2], valley.start[2], (left, ahead))


def seen_from_start(valley):
    """How far to the left of the start, and ahead of it, each piece of scenery stands."""
    x, z, heading = valley.start
    return to_world((0, 0), -heading, (valley.scenery.position[:, 0] - x, valley.scenery.position[:, 2] - z))


def radii(content, scenery):
    return np.array([content.get(Thing, kind).radius for kind in scenery.kinds])[scenery.kind] * scenery.scale


def among(scenery, *names):
    return np.array([kind.removeprefix("base:").startswith(names) for kind in scenery.kinds])[scenery.kind]


def length_m(trail):
    return np.linalg.norm(np.diff(trail, axis=0), axis=1).sum()


def arrays(valley):
    parts = (valley.terrain, valley.scenery)
    values = [getattr(part, field.name) for part in parts for field in dataclasses.fields(part)]
    return [value for value in values if isinstance(value, np.ndarray)] + list(valley.trails)


def test_a_seed_always_grows_the_same_valley_and_its_negative_another(content):
    first, again, other = (generate(content, "base:glade", seed) for seed in (5, 5, -5))
    assert all(np.array_equal(a, b) for a, b in zip(arrays(first), arrays(again), strict=True))
    assert not np.array_equal(first.terrain.heights, other.terrain.heights)


def test_the_valley_that_tests_share_is_the_one_that_would_be_grown(content, with_pack, grown):
    glade = content.get(Landscape, "base:glade")
    for shared in (shared_valley(content, glade, 1), shared_valley(content, glade, 1)):
        assert all(np.array_equal(a, b) for a, b in zip(arrays(shared), arrays(grown(("base:glade", 1))), strict=True))
        assert not any(each.flags.writeable for each in arrays(shared))
    stouter = with_pack(patches=f"{shared.scenery.kinds[0]}: {{set: {{radius: 4}}}}").content
    assert len(shared_valley(stouter, glade, 1).scenery.kind) != len(shared.scenery.kind)


def test_progress_rises_to_one(content):
    heard = []
    generate(content, "base:glade", 0, heard.append)
    assert heard == sorted(heard) and heard[0] < heard[-1] == 1


def test_a_higher_water_level_lifts_the_whole_land(content, grown):
    high = content.get(Landscape, "base:glade").model_copy(update={"water_level": 50, "scenery": ()})
    content = dataclasses.replace(content, tables={**content.tables, Landscape: {"high": high}})
    lifted, usual = generate(content, "high", 1).terrain, grown(("base:glade", 1)).terrain
    assert np.allclose(lifted.heights, usual.heights + 50, atol=1e-3)
    assert np.array_equal(lifted.surface, usual.surface)


def test_a_landscape_too_small_for_its_start_is_a_fault(content):
    cramped = content.get(Landscape, "base:valley").model_copy(update={"size_m": 512})
    assert [fault.path for fault in cramped.faults(content)] == [("size_m",)]


def test_arrays_are_read_only(anywhere):
    assert not any(array.flags.writeable for array in arrays(anywhere))


def test_the_start_is_on_a_straight_trail_beside_a_level_open_meadow(anywhere):
    terrain = anywhere.terrain
    assert -math.pi < anywhere.start[2] < -0.75 * math.pi
    assert {surface_at(terrain, *from_start(anywhere, 0, ahead)) for ahead in range(-45, 71)} == {"base:trail"}
    meadow = from_start(anywhere, *np.meshgrid(np.arange(-70, 1), np.arange(-45, 86)))
    assert abs(heights_at(terrain, *meadow) - 2).max() < 0.5
    left, ahead = seen_from_start(anywhere)
    assert not ((left > -70) & (left < 4) & (ahead > -45) & (ahead < 85)).any()


def test_the_lake_lies_along_the_left_of_the_start(valley):
    left = np.arange(0, 200, 0.5)
    for ahead in range(-45, 71, 5):
        wet = heights_at(valley.terrain, *from_start(valley, left, ahead)) < 0
        near = np.argmax(wet)
        assert 20 <= left[near] <= 26
        assert 70 <= left[np.argmin(wet[near:])] <= 130


def test_wood_and_stone_are_in_view_of_the_start(anywhere):
    left, ahead = seen_from_start(anywhere)
    away = np.hypot(left, ahead)
    in_view = (away > 15) & (away < 45) & (abs(left) < ahead)
    trees = among(anywhere.scenery, "oak", "maple", "birch", "pine")
    assert (in_view & trees).sum() >= 10
    assert (in_view & among(anywhere.scenery, "rock")).sum() >= 7
    assert (trees & (away < 150)).sum() > 80


def test_there_are_lakes_and_high_mountains(valley):
    heights = valley.terrain.heights
    _, lakes = ndimage.label(ndimage.minimum_filter(heights < 0, 15))
    assert lakes >= 3
    assert 300 < heights.max() < 400


def test_the_edge_is_well_out_of_reach(anywhere):
    open_ground = anywhere.terrain.clearance > 0
    assert open_ground.sum() == open_ground[6:-6, 6:-6].sum()


def test_open_ground_is_one_piece_and_never_deep(anywhere):
    terrain = anywhere.terrain
    roomy = terrain.clearance > 8 * BODY_M
    assert terrain.heights[roomy].min() > -WADING_DEPTH_M - 0.25
    axis = np.linspace(-half_size(terrain), half_size(terrain), len(roomy))
    for deck in terrain.decks:
        for along in np.arange(-deck.shape.half_depth, deck.shape.half_depth, 0.5):
            x, z = to_world(deck.shape.centre, deck.shape.heading, (0, along))
            row, column = np.searchsorted(axis, (z, x))
            roomy[row - 1 : row + 1, column - 1 : column + 1] = True
    assert ndimage.label(roomy, np.ones((3, 3)))[1] == 1


def test_what_stops_a_rider_is_water_or_rock(anywhere):
    terrain = anywhere.terrain
    blocked = terrain.clearance <= 0
    wall = blocked & ndimage.binary_dilation(~blocked)
    grade = np.hypot(*np.gradient(terrain.heights, terrain.cell_m))
    stony = np.isin(terrain.surface, [terrain.surfaces.index(f"base:{name}") for name in ("rock", "snow")])
    plain_to_see = (stony & (grade > STEEPEST_GRADE)) | (terrain.heights < -WADING_DEPTH_M)
    assert ndimage.maximum_filter(plain_to_see, 5)[wall].all()


def test_trails_are_open_gentle_and_smooth(anywhere):
    terrain, grades = anywhere.terrain, []
    for trail in anywhere.trails:
        points, steps = trail.tolist(), np.diff(trail, axis=0)
        assert min(clearance_at(terrain, *point) for point in points) >= 1
        assert fields_at(terrain, terrain.trail, *trail.T).min() > 0
        ground = np.array([ground_at(terrain, *point) for point in points])
        assert ground.min() > -0.4
        grades.extend(abs(np.diff(ground)) / np.linalg.norm(steps, axis=1))
        assert abs(np.diff(np.unwrap(np.arctan2(*steps.T)))).max() < 0.45
    assert np.quantile(grades, 0.9) < 0.105
    assert max(grades) < 0.3


def test_trails_join_up_with_no_dead_ends(valley):
    trails = valley.trails
    assert 800 < length_m(trails[0]) < 1300
    assert sum(map(length_m, trails)) > 6000
    meets = np.array([[KDTree(other).query(trail[[0, -1]])[0] < 1.5 for other in trails] for trail in trails])
    for number, trail in enumerate(trails):
        is_ring = np.allclose(trail[0], trail[-1], atol=0.01)
        assert is_ring or meets[number, :number].any(axis=0).all()
    assert connected_components(meets.any(axis=2), directed=False)[0] == 1


def test_bridges_meet_the_banks_and_carry_a_trail(valley):
    terrain, on_trail = valley.terrain, KDTree(np.concatenate(valley.trails))
    assert len(valley.fixtures) >= 2
    for fixture, deck in zip(valley.fixtures, terrain.decks, strict=True):
        shape = deck.shape
        assert dataclasses.astuple(fixture) == ("base:bridge", shape.x, deck.y, shape.z, shape.heading)
        assert height_at(terrain, *shape.centre) < -WADING_DEPTH_M
        for corner in shape.corners():
            assert height_at(terrain, *corner) == pytest.approx(deck.y, abs=0.05)
            assert clearance_at(terrain, *corner) > 2
        for along in range(-18, 19, 3):
            assert on_trail.query(to_world(shape.centre, shape.heading, (0, along)))[0] < 1.1


def test_a_trail_fords_the_river(valley):
    terrain = valley.terrain
    points = [point for point in np.concatenate(valley.trails).tolist() if not deck_at(terrain, *point)]
    assert min(height_at(terrain, *point) for point in points) == pytest.approx(-0.3, abs=0.05)


def test_scenery_stands_on_dry_open_ground_with_room_to_pass(content, anywhere):
    terrain, radius = anywhere.terrain, radii(content, anywhere.scenery)
    x, y, z = anywhere.scenery.position.T
    assert np.allclose(y, heights_at(terrain, x, z), atol=1e-3) and y.min() > 0
    assert (fields_at(terrain, terrain.clearance, x, z) >= np.where(radius > 0, radius + 1.7, BODY_M)).all()
    points = np.stack([x, z], axis=1)
    assert (KDTree(np.concatenate(anywhere.trails)).query(points)[0] - radius).min() > 2.5
    points, radius = points[radius > 0], radius[radius > 0]
    a, b = KDTree(points).query_pairs(8, output_type="ndarray").T
    assert (np.linalg.norm(points[a] - points[b], axis=1) - radius[a] - radius[b]).min() > 1.699


def test_the_valley_is_well_stocked(valley):
    assert 30_000 < len(valley.scenery.kind) < 45_000


def test_berries_and_a_huge_boulder_are_near_the_start(anywhere):
    scenery, away_m = anywhere.scenery, np.hypot(*seen_from_start(anywhere))
    assert (away_m[scenery.kind == scenery.kinds.index("base:berry_bush")] < 40).sum() >= 3
    assert away_m[scenery.kind == scenery.kinds.index("base:huge_boulder")].min() < 120


def test_what_is_planted_in_gaps_moves_nothing_else(content, grown):
    glade = content.get(Landscape, "base:glade")
    start = glade.start.model_copy(update={"clumps": tuple(each for each in glade.start.clumps if not each.in_gaps)})
    plain = glade.model_copy(update={"start": start, "scenery": tuple(s for s in glade.scenery if not s.in_gaps)})
    content = dataclasses.replace(content, tables={**content.tables, Landscape: {"plain": plain}})
    before, after = generate(content, "plain", 1).scenery, grown(("base:glade", 1)).scenery
    assert 0 < len(before.kind) < len(after.kind)
    for column in ("kind", "position", "heading", "scale"):
        assert np.array_equal(getattr(before, column), getattr(after, column)[: len(before.kind)])


def test_caves_open_at_the_feet_of_hills_with_a_clear_ride_to_a_trail(valley):
    terrain, trails = valley.terrain, KDTree(np.concatenate(valley.trails))
    assert [mouth.thing for mouth in valley.mouths][::3] == ["base:cave_mouth", "base:deep_mouth"]
    for mouth in valley.mouths:
        metres, _ = trails.query(mouth.at)
        way = np.array([to_world(mouth.at, mouth.heading, (0, ahead)) for ahead in np.arange(0, metres)])
        assert trails.query(way[-1])[0] < 2
        assert fields_at(terrain, terrain.clearance, *way.T).min() > 2
        assert KDTree(valley.scenery.position[:, ::2]).query(way)[0].min() > 3
        assert height_at(terrain, *to_world(mouth.at, mouth.heading, (0, -45))) > height_at(terrain, *mouth.at) + 3
