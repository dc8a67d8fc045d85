import math
from dataclasses import replace

import numpy as np
import pytest

from ecs_village.core.geometry import Shape
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import Demolish, StartPlacing
from ecs_village.sim.harvest import Harvest
from ecs_village.sim.mounts.catching import Catch, Dismount
from ecs_village.sim.mounts.mount import (
    Dismounted,
    Mount,
    MountCaught,
    Mounted,
    MountRestless,
    free_mounts,
    is_mounted,
    wind_of,
)
from ecs_village.sim.mounts.pastures import turn_out
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.riding.rider import Jump, Shift
from ecs_village.sim.terrain import Deck, Terrain, ground_at
from ecs_village.sim.things import Identity
from ecs_village.sim.trailways import lay_trails
from tests.chasing import chase, gap, mount_up, winded
from tests.sandbox import EAST, NORTH, SOUTH, WEST, Sandbox

KINDS = ("horse", "great_elk", "mountain_ram")


@pytest.mark.parametrize(
    ("kind", "effort", "sprint"), [("great_elk", 1.3, False), ("mountain_ram", 1.5, False), ("horse", 0.75, True)]
)
def test_a_hard_sprint_catches_one_in_20_to_40_seconds(content, kind, effort, sprint):
    game = Sandbox.flat(content)
    mount = game.spawn(kind, (0, 20))
    assert 20 <= chase(game, mount, 41, effort, sprint) <= 40
    assert game.step(game.prompt.command) is None
    assert game.seen(MountCaught) == [MountCaught(game.player, mount)]
    assert (gap(game, mount), free_mounts(game.world, game.area, (0, 0))) == (0, [])


def test_cruising_in_top_gear_catches_none_even_on_a_small_island(content):
    game = Sandbox.flat(content, height=lambda x, z: np.minimum(2, 9 - 0.5 * np.hypot(x, z)), size_m=96)
    horse = game.spawn("horse", (0, 10))
    game.do(Shift, 2)
    assert chase(game, horse, 40, 0.75) is None
    game.stand(*place_of(game.world, horse))
    assert game.do(Catch, horse) == "too_fresh"
    assert not problems(game.world)


def test_its_wind_comes_back_after_a_rest(game):
    horse = winded(game, at=(0, 60))
    game.run(9)
    assert wind_of(game.world, horse) == 0
    game.run(31)
    assert wind_of(game.world, horse) == pytest.approx(0.5)


def test_jumping_on_catches_it(game):
    horse = winded(game, at=(0, 2))
    game.do(Jump)
    assert game.world.get(game.player, Mounted).mount == horse


def test_a_catch_is_refused_from_afar_through_a_fence_or_twice(game):
    game.put("fence", (0, 1.5))
    assert game.do(Catch, winded(game, at=(0, 3))) == "too_far"
    assert game.do(Catch, winded(game, at=(0, -9))) == "too_far"
    assert game.do(Catch, game.area) == "gone"
    assert game.do(Dismount) == "cannot"
    assert game.do(Catch, mount_up(game)) == "gone"
    assert game.do(Catch, winded(game)) == "busy"


def distance(content, kind, effort=0.75, **land):
    game = Sandbox.flat(content, **land)
    if kind:
        mount_up(game, kind)
    game.ride(5, effort)
    assert not problems(game.world)
    return game.rider.distance_m


@pytest.mark.parametrize(("kind", "effort"), [("horse", 0.75), ("great_elk", 1.5), ("mountain_ram", 0.4)])
def test_equal_effort_covers_double_the_distance(content, kind, effort):
    assert distance(content, kind, effort) == pytest.approx(2 * distance(content, None, effort))


def test_each_kind_has_its_own_ground(content):
    marsh, hill = {"surface": "base:marsh"}, {"height": lambda x, z: 30 + 0.2 * z}
    assert distance(content, "horse", **marsh) == pytest.approx(distance(content, "great_elk", **marsh) / 2)
    assert distance(content, "mountain_ram", **hill) > 1.3 * distance(content, "horse", **hill)


def test_it_tires_grows_harder_to_steer_and_throws_its_rider(game):
    def turned(steer):
        game.stand(0, 0)
        game.rider.turning = 0.0
        game.ride(1, steer=steer)
        return abs(game.at.heading)

    mount_up(game)
    game.ride(2)
    mounted = game.world.get(game.player, Mounted)
    assert mounted.stamina == pytest.approx(1 - 2 / 240, abs=1e-3)
    fresh, mounted.stamina = turned(1) + turned(-1), 0.351
    assert turned(0) < 0.01
    mounted.stamina = 0.02
    assert turned(0) > 0.05
    assert turned(1) + turned(-1) < 0.7 * fresh
    game.until(Dismounted, 3)
    assert (len(game.seen(MountRestless)), game.seen(Dismounted)[0].thrown) == (1, True)
    assert not is_mounted(game.world, game.player)


def test_nothing_is_built_or_harvested_from_the_saddle(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 2.5)])
    cabin = game.put("cabin", (6, 0))
    game.give(wood=99, stone=99)
    mount_up(game)
    assert (game.prompt.command, game.prompt.refusal.text) == (Dismount(game.player), "mounted")
    assert game.do(Harvest, 0, None) == game.do(StartPlacing, "base:camp") == game.do(Demolish, cabin) == "mounted"
    game.do(Dismount)
    assert game.do(Harvest, 0, None) is None


def gets_off_safely(game, start, heading, seconds):
    game.stand(*start, heading)
    horse = mount_up(game)
    game.ride(seconds, 1.2)
    before = place_of(game.world, game.player)
    game.do(Dismount)
    after = place_of(game.world, game.player)
    assert room_at(game.world, game.area, *after, 1) >= 0.399
    game.ride(0.7, 0, brake=True)
    assert not problems(game.world)
    game.world.delete(horse)
    return before, after


@pytest.mark.parametrize("heading", [EAST, EAST + 0.7, EAST - 1.2])
def test_dismounting_along_a_shore_lands_on_safe_ground(content, heading):
    game = Sandbox.flat(content, height=lambda x, z: np.minimum(2, 4 - 0.4 * x + np.sin(z / 3)), size_m=128)
    terrain = game.world.get(game.area, Terrain)
    for seconds in np.linspace(0.6, 2.4, 7):
        before, after = gets_off_safely(game, (4, 0), heading, seconds)
        assert ground_at(terrain, *after) >= 0 or ground_at(terrain, *before) < 0


@pytest.mark.parametrize("heading", [SOUTH, NORTH, EAST, WEST, 0.3])
def test_dismounting_in_an_alley_never_crosses_a_wall(game, heading):
    for z in range(-12, 13, 4):
        game.put("fence", (-0.85, z), EAST)
        game.put("fence", (0.85, z), EAST)
    for seconds in (0.1, 0.5, 0.9):
        _, (x, _) = gets_off_safely(game, (0, 0), heading, seconds)
        assert abs(x) < 0.85


def test_dismounting_on_a_bridge_stays_on_it_and_the_mount_runs_off_it(content):
    game = Sandbox.flat(content, height=lambda x, z: np.minimum(2, -3 + 0.5 * abs(z - 20)), size_m=128)
    deck = Deck(Shape(0, 20, 0, 1.8, 11), 2.0, 0.5, "base:planks")
    game.world.add(game.area, replace(game.world.get(game.area, Terrain), decks=(deck,)))
    for x in (-1.2, 0, 1.2):
        _, after = gets_off_safely(game, (x, 18), SOUTH, 0.3)
        assert deck.shape.distance(*after) < 0


def test_a_save_in_the_saddle_carries_on_the_same(content):
    games = [Sandbox.flat(content), Sandbox.flat(content)]
    for game in games:
        mount_up(game)
        game.ride(1, steer=0.3)
    games[0].reload()
    for game in games:
        game.run(1)
        game.do(Dismount)
        game.run(1)
    assert games[0].digest == games[1].digest


def test_a_valley_gets_its_number_with_one_of_each_near_the_start(content):
    game = Sandbox.flat(content, size_m=768)
    lay_trails(game.world, game.area, (np.array([(x, 0) for x in range(-350, 350, 2)], np.float32),))
    turn_out(game.world, game.area, {game.id(kind): 2 for kind in KINDS}, (0, 0))
    near = free_mounts(game.world, game.area, (0, 0), 200)
    assert game.world.count(Mount) == 6
    assert {game.world.get(each, Identity).thing for each in near} == set(map(game.id, KINDS))
    assert math.dist(place_of(game.world, near[0]), (0, 0)) >= 60
