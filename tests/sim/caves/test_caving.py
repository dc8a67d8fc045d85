import math

import numpy as np
import pytest

from ecs_village.sim.areas import Underground, area_of, is_underground, transport
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.caves.cave import Cave, Entrance
from ecs_village.sim.caves.entrances import CaveEntered, CaveLeft, go_in, go_out
from ecs_village.sim.caves.refilling import CaveRefilled
from ecs_village.sim.caves.scoring import CaveCleared, Score, chests_in, foes_in, score_of
from ecs_village.sim.exploring import Charts, LandmarkFound
from ecs_village.sim.gear.bag import carried, give_item
from ecs_village.sim.gear.commands import DropItem
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.goals import MarkerReached, PinGoal, PlaceMarker
from ecs_village.sim.health import damage
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.mount import Mount, is_mounted
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.objectives import objectives
from ecs_village.sim.progress.deeds import Meeting
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Position
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.workouts.intervals import Interval
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide
from ecs_village.sim.world import Command
from tests.caving import MOUTH, PACK, inside, open_chest, put
from tests.chasing import winded
from tests.sandbox import NORTH, Sandbox

_TRICK = "trick_chest: {extends: chest, chest: {spawn: [slug_nest]}}"


@pytest.fixture(scope="module")
def modded(module_pack):
    loaded = module_pack(**PACK, chests=_TRICK)
    assert not loaded.errors
    return loaded.content


@pytest.fixture
def game(modded):
    return Sandbox.flat(modded, scenery=[("oak", 30, 30)])


def _score(game):
    return score_of(game.world, game.player)


def _aim(game, sort="cave"):
    return next(each for each in objectives(game.world, game.player) if each.sort == sort)


class _Smite(Command):
    def apply(self, world):
        for foe in foes_in(world, area_of(world, self.player)):
            damage(world, foe, 9999, self.player)


def _beat_all(game):
    game.do(_Smite)


def _clear(game):
    _beat_all(game)
    for chest in chests_in(game.world, game.at.area):
        assert open_chest(game, chest) is None
    game.until(CaveCleared, 6)


def test_riding_in_and_out_keeps_the_pace_and_never_bounces_back(game):
    game.spawn("burrow_mouth", MOUTH)
    game.stand(0, 0, NORTH)
    game.do(Ride, 0.75)
    game.until(CaveEntered, 8)
    assert is_underground(game.world, game.player)
    assert game.rider.speed > 5
    game.run(1)
    transport(game.world, game.player, game.at.area, (0.0, -12.0), NORTH)
    game.until(CaveLeft, 5)
    assert game.at.area == game.area
    game.run(3)
    assert game.rider.speed > 5
    assert game.at.z > 0
    assert len(game.seen(CaveEntered)) == 1
    assert len(game.seen(LandmarkFound)) == 1


def test_riding_past_or_into_its_back_leads_nowhere(game):
    game.spawn("burrow_mouth", MOUTH)
    for x, z, heading in ((-20, -16, math.pi / 2), (0, -36, 0.0)):
        game.stand(x, z, heading)
        game.ride(3)
    assert not game.seen(CaveEntered)


def test_a_mount_is_left_outside_and_one_found_inside_comes_out(game):
    mouth, horse = game.spawn("burrow_mouth", MOUTH), winded(game, at=(1, 2))
    assert game.do(Catch, horse) is None
    go_in(game.world, game.player, mouth)
    game.run(1)
    assert not is_mounted(game.world, game.player)
    assert game.world.get(horse, Position).area == game.area
    transport(game.world, horse, game.at.area, (game.at.x, game.at.z + 1), 0.0)
    mount = game.world.get(horse, Mount)
    mount.wind, mount.pressed_at = 0.0, game.world.tick
    assert game.do(Catch, horse) is None
    go_out(game.world, game.player)
    game.run(1)
    assert is_mounted(game.world, game.player)
    assert game.world.get(horse, Position).area == game.area
    assert problems(game.world) == []


def test_foes_and_chests_score_and_a_moon_chest_is_a_bonus(game):
    inside(game)
    name = _score(game).cave
    assert _score(game) == Score(0, name, 0, 1, 0, 1, False)
    assert _aim(game).line.text == "cave_foe"
    _beat_all(game)
    slug = _score(game).points
    assert slug > 0
    assert _aim(game).line.values == {"thing": "base:chest"}
    _clear(game)
    assert _score(game) == Score(slug + 20 + 7, name, 1, 1, 1, 1, True)
    aim = _aim(game)
    assert (aim.line.text, aim.place) == ("cave_leave_bonus", (0, -24))
    game.run(2)
    assert len(game.seen(CaveCleared)) == 1


def test_what_comes_out_of_the_last_chest_must_be_beaten_too(game):
    inside(game)
    _beat_all(game)
    open_chest(game, chests_in(game.world, game.at.area)[0])
    open_chest(game, put(game, "trick_chest", (6, 4)))
    game.run(5)
    assert not game.seen(CaveCleared)
    assert _score(game).of_foes > 2
    _clear(game)
    assert _score(game).foes == _score(game).of_foes


def test_a_cleared_cave_fills_again_once_it_is_empty_and_puts_out_what_was_dropped(game):
    mouth, world = inside(game), game.world
    area, seed, sword = game.at.area, world.get(mouth, Entrance).seed, make_item(world, "base:short_sword")
    _clear(game)
    give_item(world, game.player, sword)
    assert game.do(DropItem, sword.serial) is None
    game.do(PlaceMarker, (0.0, -10.0))
    assert can_reach(world, area, (0, 0), (0, -10))
    game.run(5)
    assert world.exists(area)
    go_out(world, game.player)
    transport(world, game.player, game.area, (40.0, 40.0), 0.0)
    game.until(CaveRefilled, 40)
    assert not world.exists(area)
    assert area not in world.get(game.player, Charts).areas
    (lying,) = (each for each, loose in world.each(Loose) if loose.item == sword)
    assert math.dist(place_of(world, lying), MOUTH) < 16
    assert sword not in carried(world, game.player)
    assert game.seen(CaveRefilled)[0].left_outside >= 1
    assert not [key for key in world._derived if isinstance(key, tuple) and area in key]
    assert area not in world._owned
    assert problems(world) == []
    go_in(world, game.player, mouth)
    assert world.get(mouth, Entrance).seed != seed
    assert not _score(game).cleared
    assert _score(game).of_foes == 1
    assert world.count(Cave) == 1


def test_the_valley_takes_no_notice_of_a_place_underground(game):
    game.found((20, 20))
    game.give(wood=99, stone=99)
    game.step(PlaceMarker(game.player, (0.0, 30.0)), PinGoal(game.player, "base:cabin"))
    inside(game)
    transport(game.world, game.player, game.at.area, (0.0, -2.0), 0.0)
    game.settle(1, at=(0, -2))
    assert Meeting().have(game.world) == 0
    transport(game.world, game.player, game.at.area, (0.0, 19.0), 0.0)
    game.step()
    assert not game.seen(MarkerReached)
    assert game.do(StartPlacing, "base:cabin") == "underground"
    assert game.do(StartWorkout, "Test", (Interval("steady", 60, 0.7, 0.7),)) == "underground"
    way_out = game.world.get(game.at.area, Underground).way_out
    others = [each for each in objectives(game.world, game.player) if each.sort != "cave"]
    assert _aim(game, "marker").place == way_out
    assert all(each.place in (None, way_out) and not each.way for each in others)
    assert _aim(game, "goal").line.text == "underground"


def test_todays_ride_keeps_its_clock_and_is_laid_anew_outside(game):
    ring = [(60 * math.sin(step / 30), 60 - 60 * math.cos(step / 30)) for step in range(189)]
    lay_trails(game.world, game.area, (np.array(ring, np.float32),))
    assert game.do(StartWorkout, "Test", (Interval("steady", 300, 0.7, 0.7),)) is None
    game.ride(4, brake=True)
    ride = game.world.get(game.player, TodaysRide)
    assert ride.course is not None
    inside(game)
    before = ride.tick
    game.run(2)
    assert (ride.tick - before, ride.course, ride.laid) == (60, None, {})
    assert _aim(game, "ride").place == (0, -24)
    go_out(game.world, game.player)
    game.run(3)
    assert math.dist(ride.course[0, :2], place_of(game.world, game.player)) < 5
    assert problems(game.world) == []


def test_reloading_on_the_way_in_inside_and_on_the_way_out_changes_nothing(modded):
    digests = []
    for reloads in (False, True):
        game = Sandbox.flat(modded)
        game.found((20, 20))
        game.settle(2, at=(20, 10))
        game.spawn("cave_mouth", MOUTH)
        game.stand(0, -8, NORTH)
        game.do(Ride, 1.0)
        for tick in range(420):
            if reloads and tick in (20, 62, 63, 70, 200, 330, 400):
                game.reload()
            if tick == 300:
                below = game.world.get(game.at.area, Underground)
                transport(game.world, game.player, game.at.area, below.way_out, below.heading)
            game.step()
        assert game.seen(CaveLeft)
        digests.append(game.digest)
    assert digests[0] == digests[1]


def test_a_scenario_can_begin_inside_a_hand_written_cave(content):
    game = Sandbox(begin(content, prepare(content, "base:cave_inside")))
    assert _score(game).cave == "Smugglers' Den"
    assert problems(game.world) == []
