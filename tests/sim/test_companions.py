import math

import pytest

from ecs_village.sim.areas import area_of, transport
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.companions import Rejoined
from ecs_village.sim.fighting.blows import Shot, Struck
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.fighting.duelling import HoldGuard
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.riding.rider import Bumped, Ride
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from tests.chasing import winded
from tests.sandbox import Sandbox


def gaps(game, friend, seconds):
    found = []
    for _ in range(seconds * 30):
        game.step()
        found.append(math.dist(place_of(game.world, friend), place_of(game.world, game.player)))
    return found


def test_it_keeps_beside_a_sprinting_mount_without_vanishing(game):
    friend = game.spawn("construct", (2, -1))
    game.do(Catch, winded(game, at=(0, 1)))
    game.do(Ride, 1.5, steer=0.3)
    apart = gaps(game, friend, 15)[30:]
    assert game.rider.speed > 15
    assert (min(apart) > 1.2, max(apart) < 5, game.seen(Rejoined)) == (True, True, [])


def test_it_follows_through_a_wood_and_is_never_inside_a_tree(content):
    trees = [("pine", x * 5 + z % 3, z * 5 + 6) for x in range(-8, 9) for z in range(16)]
    game = Sandbox.flat(content, scenery=trees)
    friend = game.spawn("construct", (2, -1))
    for steer in (0, 0.3, -0.4, 0.2, -0.2, 0.3, 0, -0.3) * 2:
        game.do(Ride, 0.75, steer=steer)
        assert (max(gaps(game, friend, 1)) < 10, problems(game.world)) == (True, [])
    assert len(game.seen(Rejoined)) <= 2


def test_it_blocks_neither_a_rider_nor_a_building(game):
    game.found((-20, 12))
    friend = game.spawn("construct", (0, 3))
    game.step()
    assert game.why_not("cabin", (0, 5.5)) is None
    game.place("cabin", (0, 5.5))
    assert (game.seen(Rejoined), problems(game.world)) == ([Rejoined(friend)], [])
    game.stand(0, -1, math.pi)
    game.ride(3)
    assert (game.seen(Bumped), round(game.at.x, 6)) == ([], 0)


@pytest.mark.parametrize("elsewhere", [False, True], ids=["far off", "another area"])
def test_it_appears_beside_an_owner_who_is_suddenly_somewhere_else(game, elsewhere):
    friend, world = game.spawn("construct", (2, -1)), game.world
    game.step()
    area = world.create(world.get(game.area, Terrain), world.get(game.area, Scenery)) if elsewhere else game.area
    transport(world, game.player, area, (3, 3) if elsewhere else (80, 80), 0.0)
    assert (gaps(game, friend, 1)[-1] < 3, area_of(world, friend)) == (True, area)


def test_it_joins_its_owners_fight_with_spikes(game):
    friend, wolf = game.spawn("construct", (2, -1)), game.spawn("wolf", (0, 8))
    game.step()
    game.do(HoldGuard)
    game.wait_for(lambda: any(blow.by == friend for blow in game.seen(Struck)), 5)
    assert {(blow.entity, blow.points) for blow in game.seen(Struck) if blow.by == friend} == {(wolf, 5)}


@pytest.mark.parametrize("difficulty", ["base:fair", "base:peaceful"])
def test_it_starts_no_fight(with_pack, difficulty):
    game = Sandbox.flat(with_pack(creatures="stuffed: {extends: wolf, unset: [mind, enemy]}").content)
    game.spawn("construct", (2, -1))
    game.spawn("stuffed", (0, 6))
    game.do(SetDifficulty, difficulty)
    game.run(4)
    assert (game.world.count(Shot), game.seen(Struck)) == (0, [])
