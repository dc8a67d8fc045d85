import math

import pytest

from ecs_village.sim.areas import area_of, is_underground
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.entrances import go_in, go_out
from ecs_village.sim.companions import companions_of
from ecs_village.sim.health import Fallen, damage
from ecs_village.sim.mounts.mount import is_mounted
from ecs_village.sim.quests.commands import HandIn
from ecs_village.sim.quests.fetching import parcel_of
from ecs_village.sim.quests.quest import Quest, quests_done
from ecs_village.sim.workouts.intervals import Interval
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide
from ecs_village.ui.actions import live_in
from ecs_village.ui.riding import RidingScreen
from tests.chasing import mount_up
from tests.quests import aim, follow, hamlet, taken


def go_below(game):
    go_in(game.world, game.player, game.spawn("den_mouth", (60, -60)))


def be_defeated(seat):
    damage(seat.world, seat.game.player, 9999, 0)
    seat.until(lambda: seat.world.has(seat.game.player, Fallen))
    seat.until(lambda: not seat.world.has(seat.game.player, Fallen))


def test_the_build_menu_says_to_ride_out_and_sends_nobody_for_wood(play, game):
    go_below(game)
    seat = play(game)
    seat.keys("b")
    assert "Ride out first" in seat.said
    assert "more wood" not in seat.said


def test_every_screen_opens_and_shuts_there(play, game):
    hamlet(game)
    go_below(game)
    seat = play(game)
    seat.keys("b")
    assert "not in a cave" in seat.said
    seat.keys("escape")
    for action in live_in(seat.top.context):
        seat.app.controls.perform(action)
        seat.frame()
        seat.audit()
        if not isinstance(seat.top, RidingScreen):
            seat.keys("escape")
        assert isinstance(seat.top, RidingScreen), action


def test_a_parcel_goes_in_survives_a_defeat_and_is_delivered(play, game):
    parcel, quest = taken(game, hamlet(game)[0], "parcel")
    go_below(game)
    seat = play(game)
    assert parcel_of(game.world, game.player)
    assert (aim(game).command, game.do(HandIn, parcel)) == (None, "too_far")
    seat.save_and_load()
    be_defeated(seat)
    assert not is_underground(game.world, game.player)
    assert parcel_of(game.world, game.player)
    assert aim(game).target == quest.target
    assert follow(game) is None
    assert (quests_done(game.world, game.player), parcel_of(game.world, game.player)) == (1, None)


def test_what_lies_above_is_not_found_from_below_and_what_was_found_is_kept(play, game):
    entity, quest = taken(game, hamlet(game)[0], "first_supper")
    follow(game)
    game.run(0.5)
    assert quest.done == 1
    go_below(game)
    seat, below = play(game), place_of(game.world, game.player)
    game.at.x, game.at.z = quest.places[0]
    game.step()
    game.at.x, game.at.z = below
    be_defeated(seat)
    assert (game.world.get(entity, Quest).done, "1 of 3" in seat.said) == (1, True)


def test_a_companion_follows_in_and_home_again_while_the_mount_waits_outside(play, game):
    hamlet(game)
    pet, horse = game.spawn("construct", (2, 0)), mount_up(game)
    go_below(game)
    seat = play(game)
    seat.run(1)
    assert (is_underground(game.world, pet), is_underground(game.world, horse)) == (True, False)
    assert not is_mounted(game.world, game.player)
    be_defeated(seat)
    seat.run(1)
    assert (companions_of(game.world, game.player), area_of(game.world, pet)) == ([pet], game.area)
    assert math.dist(place_of(game.world, pet), place_of(game.world, game.player)) < 5


@pytest.mark.parametrize("below", [False, True])
def test_todays_ride_goes_on_from_home_after_a_defeat(play, game, below):
    hamlet(game)
    game.stand(100, 6)
    assert game.do(StartWorkout, "Test", (Interval("steady", 300, 0.7, 0.7),)) is None
    game.ride(3, brake=True)
    if below:
        go_below(game)
    seat = play(game)
    be_defeated(seat)
    game.ride(6, brake=True)
    ride = game.world.get(game.player, TodaysRide)
    assert math.dist(ride.course[ride.at, :2], place_of(game.world, game.player)) < 30


def test_a_race_waits_for_a_rider_who_turns_into_a_cave(play, race):
    game, _, race = race
    follow(game)
    game.run(0.5)
    go_below(game)
    seat = play(game)
    seat.run(1)
    assert (race.done, aim(game).way) == (1, ())
    go_out(game.world, game.player)
    follow(game)
    game.run(0.5)
    assert race.done == 2
