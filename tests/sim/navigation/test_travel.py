import math
import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from ecs_village.core.geometry import Shape
from ecs_village.sim.bodies import (
    Arrived,
    Body,
    Walk,
    bodies_near,
    follow,
    place_of,
    places,
    stand_at,
    start_walk,
    stop_walk,
)
from ecs_village.sim.navigation.grid import grid_of
from ecs_village.sim.navigation.routes import find_route
from ecs_village.sim.navigation.travel import Routed, Stranded, can_reach, set_off, stand_still
from ecs_village.sim.navigation.wear import BARE, TILE_M, WEAR_CELL_M, Wear, WearSystem, corner_of, worn_tiles
from ecs_village.sim.obstacles import fixed_near, room_at
from ecs_village.sim.scenery import bring_to_life, clear_round, put_back
from ecs_village.sim.terrain import Deck, Terrain
from ecs_village.sim.things import Identity, Position
from tests.sandbox import Sandbox


def walker(game, x, z, thing="villager"):
    """A body with no will of its own."""
    return game.world.create(Identity(game.id(thing)), Position(game.area, float(x), 2.0, float(z)), Body(0))


def pen(game, x, z):
    """Eight metres square. Returns its fences."""
    along = [game.put("fence", (x + a, z + b)) for a in (-2, 2) for b in (-4, 4)]
    return along + [game.put("fence", (x + b, z + a), math.pi / 2) for a in (-2, 2) for b in (-4, 4)]


def least_room(game, start, route):
    spots = [np.linspace(a, b, 2 + int(math.dist(a, b) * 6)) for a, b in zip([start, *route], route, strict=False)]
    return min(room_at(game.world, game.area, x, z, 1.0) for x, z in np.concatenate(spots).tolist())


def hamlet(content):
    luck = random.Random(3)
    trees = [("pine", luck.uniform(-40, 40), luck.uniform(-40, -8)) for _ in range(150)]
    game = Sandbox.flat(content, scenery=trees, size_m=128)
    for lot in range(12):
        game.put("cabin", (lot % 4 * 9 - 14, lot // 4 * 9 + 6), luck.uniform(0, 6))
        game.put("fence", (luck.uniform(-30, 30), luck.uniform(-8, 30)), luck.uniform(0, 6))
    spots = [(luck.uniform(-30, 30), luck.uniform(-30, 30)) for _ in range(60)]
    return game, [spot for spot in spots if room_at(game.world, game.area, *spot, 1) > 0.3]


def test_a_walker_goes_round_a_building_and_ends_exactly_at_the_goal(game):
    game.put("cabin", (10, 0))
    edda = walker(game, 3, 0)
    assert set_off(game.world, edda, (17.13, 0.21), 2.0)
    assert 7.5 < game.until(Arrived) < 9.5
    assert place_of(game.world, edda) == (17.13, 0.21)
    assert game.seen(Routed) == [Routed(edda, 1)]


def test_routes_among_cabins_fences_and_trees_touch_none_and_are_not_roundabout(content):
    game, spots = hamlet(content)
    walked = direct = 0
    for start, goal in pairwise(spots[:31]):
        route = find_route(game.world, game.area, start, goal)
        assert route[-1] == goal
        assert least_room(game, start, route) > 0.18
        walked, direct = walked + sum(map(math.dist, [start, *route], route)), direct + math.dist(start, goal)
    assert walked < direct * 1.2


def test_a_warm_cache_gives_the_routes_of_a_cold_one_as_the_village_changes(content):
    game, spots = hamlet(content)
    luck, pairs = random.Random(1), list(pairwise(spots[:13]))
    for _ in range(4):
        warm = [find_route(game.world, game.area, *pair, within) for pair in pairs for within in (0, 1.5)]
        cold = Sandbox(game.game)
        cold.reload()
        assert warm[::-1] == [find_route(cold.world, game.area, *p, within) for p in pairs[::-1] for within in (1.5, 0)]
        grids = [grid_of(each.world, game.area) for each in (game, cold)]
        for grid in grids:
            grid.draw(np.s_[0 : grid.size, 0 : grid.size])
        assert np.array_equal(grids[0].costs, grids[1].costs)
        assert np.array_equal(grids[0].room, grids[1].room)
        game.put("cabin", (luck.uniform(-20, 20), luck.uniform(-20, 0)))
        game.world.delete(luck.choice(fixed_near(game.world, game.area, 0, 15, 20)))
        clear_round(game.world, game.area, Shape(luck.uniform(-20, 20), -15, radius=6), 0)


@pytest.mark.parametrize("middle", [(10, 10), (32, 0)], ids=["inside a chunk", "across four"])
def test_a_pen_is_shut_until_a_fence_is_taken_away(game, middle):
    edda = walker(game, -5, 5)
    assert can_reach(game.world, game.area, (-5, 5), middle)
    fences = pen(game, *middle)
    assert not set_off(game.world, edda, middle, 2.0)
    assert can_reach(game.world, game.area, (middle[0] + 3.8, middle[1]), middle)
    assert not can_reach(game.world, game.area, (middle[0] + 4.2, middle[1]), middle)
    game.world.delete(fences[-1])
    assert set_off(game.world, edda, middle, 8.0)
    game.until(Arrived)


def test_a_hundred_who_want_a_walled_off_tree_cost_no_search(content):
    game = Sandbox.flat(content, scenery=[("pine", 20, 0)])
    pen(game, 20, 0)
    assert not any(set_off(game.world, walker(game, -i / 4, 5), (20, 0), 1.0, within=1.5) for i in range(100))
    game.step()
    assert not game.seen(Routed | Stranded)


def test_a_trunk_is_reached_from_the_near_side_and_only_with_a_reach(content):
    game = Sandbox.flat(content, scenery=[("pine", 20, 0)])
    east, west = walker(game, 30, 0), walker(game, 10, 0)
    assert not set_off(game.world, east, (20, 0), 5.0)
    assert all(set_off(game.world, each, (20, 0), 5.0, within=1.5) for each in (east, west))
    game.run(3)
    assert place_of(game.world, west)[0] < 20 < place_of(game.world, east)[0]
    assert all(0.7 < math.dist(place_of(game.world, each), (20, 0)) <= 1.5 for each in (east, west))


def test_a_river_parts_the_banks_until_a_far_bridge_joins_them(content):
    game = Sandbox.flat(content, height=lambda x, z: np.minimum(np.abs(x - 20) * 0.6 - 3, 2), size_m=384)
    terrain = game.world.get(game.area, Terrain)
    x = np.arange(-192, 193, 2)
    banks = np.broadcast_to(np.clip((np.abs(x - 20) - 4) * 8, -99, 99).astype(np.int8), terrain.heights.shape)
    game.world.add(game.area, replace(terrain, clearance=banks.copy()))
    assert not can_reach(game.world, game.area, (0, 0), (40, 0))
    bridge = Deck(Shape(20, 150, math.pi / 2, 1.5, 7), 1.0, 0.5, "base:trail")
    game.world.add(game.area, replace(terrain, clearance=banks.copy(), decks=(bridge,)))
    game.reload()
    route = find_route(game.world, game.area, (0, 0), (40, 0))
    assert least_room(game, (0, 0), route) > 0.18
    assert 295 < sum(map(math.dist, [(0, 0), *route], route)) < 340


def test_a_building_across_a_route_turns_only_that_walker_aside(game):
    game.found()
    edda, bram = walker(game, 10, -10), walker(game, 20, -10)
    set_off(game.world, edda, (10, 10), 2.0)
    set_off(game.world, bram, (20, 10), 2.0)
    game.run(2)
    game.place("cabin", (10, 0))
    while len(game.seen(Arrived)) < 2:
        game.step()
        assert room_at(game.world, game.area, *place_of(game.world, edda), 1) > 0.3
    assert [event.walker for event in game.seen(Routed)] == [edda, bram, edda]
    assert place_of(game.world, edda) == (10, 10)


def test_a_walker_is_stranded_if_the_goal_is_fenced_off_on_the_way(game):
    edda = walker(game, -10, 10)
    set_off(game.world, edda, (10, 10), 1.0)
    game.run(1)
    pen(game, 10, 10)
    game.until(Stranded, 1)
    assert not game.world.find(edda, Walk)


def test_someone_inside_a_building_gets_out(game):
    game.put("cabin", (10, 0))
    edda = walker(game, 10, 0)
    assert set_off(game.world, edda, (20, 9), 5.0)
    game.until(Arrived)


def test_a_bison_goes_round_a_gap_that_a_villager_takes(game):
    for x in (-10.6, -6.6, -2.6, 2.6, 6.6, 10.6):
        game.put("fence", (x, 10))
    lengths = [
        sum(map(math.dist, [(0, 5), *route], route))
        for route in (find_route(game.world, game.area, (0, 5), (0, 15), 0, radius) for radius in (0.35, 1.0))
    ]
    assert lengths[0] < 10.5 < 25 < lengths[1]


def test_people_who_meet_pass_each_other(game):
    edda, bram = walker(game, 5, 5), walker(game, 35, 12)
    set_off(game.world, edda, (35, 12), 3.0)
    set_off(game.world, bram, (5, 5), 3.0)
    gaps = []
    while not game.seen(Arrived):
        game.step()
        gaps.append(math.dist(place_of(game.world, edda), place_of(game.world, bram)))
    assert 0.65 < min(gaps) < 1


def test_the_queue_is_served_in_turn_by_count_and_survives_a_reload(game):
    crowd = [walker(game, 5, 5) for _ in range(30)]
    for each in crowd:
        set_off(game.world, each, (25, 5), 1.0)
    stand_still(game.world, crowd.pop(7))
    game.step()
    assert len(game.seen(Routed)) == 4
    game.reload()
    game.run(1)
    assert [event.walker for event in game.seen(Routed)] == crowd
    assert game.seen(Routed)[-1].waited == 8


def test_a_straight_walk_goes_through_walls_and_arrives_unless_stopped(game):
    edda, bram = walker(game, 5, 0), walker(game, 5, 9)
    start_walk(game.world, edda, (10, 0), 5.0)
    start_walk(game.world, bram, (10, 9), 5.0)
    game.put("cabin", (10, 0))
    game.run(0.5)
    stop_walk(game.world, bram)
    game.run(1)
    assert game.seen(Arrived) == [Arrived(edda)]
    assert (place_of(game.world, edda), place_of(game.world, bram)) == ((10, 0), (7.5, 9))


def test_a_tree_standing_in_as_an_entity_leaves_the_grid_alone(content):
    game = Sandbox.flat(content, scenery=[("pine", 20, 0)])
    can_reach(game.world, game.area, (0, 0), (25, 0))
    before = grid_of(game.world, game.area).revision
    tree = bring_to_life(game.world, game.area, 0)
    assert fixed_near(game.world, game.area, 18, 0, 3) == [tree]
    assert grid_of(game.world, game.area).revision == before
    put_back(game.world, tree)
    assert fixed_near(game.world, game.area, 18, 0, 3) == []
    assert grid_of(game.world, game.area).revision == before


def test_bulk_places_follow_walkers_riders_and_those_who_come_and_go(content):
    game, spots = hamlet(content)
    crowd = [walker(game, *spot) for spot in spots[:8]]
    for each, goal in zip(crowd, spots[8:], strict=False):
        set_off(game.world, each, goal, 6.0)
    for turn in range(12):
        game.ride(0.5)
        if turn % 3 == 0:
            game.world.delete(crowd.pop(0))
            crowd.append(walker(game, turn, 0))
            stand_at(game.world, crowd[0], (1, -turn), 0.0)
        now = places(game.world, game.area, game.world.tick)
        truth = [(body, place_of(game.world, body)) for body in (game.player, *crowd)]
        assert np.allclose(sorted(zip(*now[:3], strict=True)), [(body, *place) for body, place in truth])
        assert bodies_near(game.world, game.area, 0, 0, 15) == [each for each in truth if math.hypot(*each[1]) <= 15]


def wear_at(game, x, z):
    """From 0 for untouched ground to 1 for bare earth."""
    for number, tile in worn_tiles(game.world, game.area).items():
        west, north = corner_of(number)
        if 0 <= x - west < TILE_M and 0 <= z - north < TILE_M:
            return min(tile[int((z - north) / WEAR_CELL_M), int((x - west) / WEAR_CELL_M)] / BARE, 1)
    return 0


def test_a_path_wears_where_people_walk_draws_routes_and_heals(game):
    def idle(minutes):
        for _ in range(minutes * 360):
            game.world.tick += 5
            WearSystem().process(game.world)

    def swerve():
        return max(z - x * 0.43 for x, z in find_route(game.world, game.area, (2, 10), (58, 34)))

    before = swerve()
    for each in range(150):
        follow(game.world, walker(game, 2, 10), [(30, 29), (58, 34)], 4 + each / 50)
    game.run(16)
    assert wear_at(game, 30, 29) > 0.9
    assert wear_at(game, 30, 22) == 0
    idle(25)
    assert 0.3 < wear_at(game, 30, 29) < 0.95
    assert swerve() > before + 3
    idle(100)
    assert game.world.get(game.area, Wear).tiles == game.world.get(game.area, Wear).beaten == {}
    assert swerve() == before
