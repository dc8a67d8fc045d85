from ecs_village.bike.demo import DEMO
from ecs_village.sim.workouts.intervals import Interval, length_s
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide
from tests.quests import offered
from tests.ring_road import ring_road
from tests.village import found


def test_choosing_riding_and_ending_a_ride(sit, content):
    seat = sit(game := ring_road(content))
    seat.keys("t", "up", "left", "left", "down", "down", "down")
    seat.wait(0.3)
    assert {"20 min", "20:00", "of climbing"} <= set(seat.texts)
    seat.keys("enter")
    ride = game.world.get(game.player, TodaysRide)
    assert (ride.name, length_s(ride.intervals)) == ("Hills", 1200)
    seat.hold("w", 1.5)
    assert {"Warm-up", "In the zone", "Next: Climb 2:00"} <= set(seat.texts)

    seat.keys("escape")
    tick = ride.tick
    seat.click("Today's ride")
    assert ride.tick == tick
    seat.click("End it here")
    assert {"Well ridden!", "in the zone"} <= set(seat.texts)
    assert not game.world.count(TodaysRide)


def test_the_preview_comes_home_by_the_way_that_the_ride_will(sit, content):
    game = ring_road(content)
    found(game)
    seat = sit(game)
    seat.keys("t")
    seat.wait(0.5)
    previewed = seat.top._preview._ride.homeway
    seat.keys("enter")
    game.run(2)
    assert previewed
    assert previewed == game.world.get(game.player, TodaysRide).homeway


def test_an_offer_waits_until_the_ride_is_over(sit, content):
    game = ring_road(content)
    green = found(game)
    game.settle()
    offered(game, green, "first_supper")
    seat = sit(game)
    assert "A favour to ask" in seat.texts
    seat.keys("t", "enter")
    game.run(5)
    seat.wait(0.3)
    assert "Warm up" in seat.texts
    assert "A favour to ask" not in seat.texts


def test_files_are_listed_and_a_bad_one_says_why(sit, content, home):
    (home / "workouts").mkdir(parents=True)
    (home / "workouts" / "a.zwo").write_text("<workout_file>\n<workout>\n<Ramp/></workout></workout_file>")
    (home / "workouts" / "b.zwo").write_text(
        '<workout_file><workout><FreeRide Duration="90"/></workout></workout_file>'
    )
    seat = sit(game := ring_road(content))
    seat.keys("t", "tab")
    assert "a.zwo, line 3: <Ramp> needs Duration" in seat.said
    seat.keys("down", "enter")
    assert game.world.get(game.player, TodaysRide).intervals == (Interval("free", 90, 0.65, 0.65),)


def test_a_trainer_can_hold_the_target(sit, content):
    seat = sit(game := ring_road(content))
    seat.app.bikes.use(DEMO)
    seat.wait(0.5)
    seat.keys("t")
    assert "Hold power" in seat.texts
    seat.keys("escape")
    seat.app.session.play.send(StartWorkout(game.player, "Test", (Interval("climb", 300, 0.9, 0.9),), True, True))
    seat.wait(6)
    assert seat.app.bikes.load.watts == 108
    assert "97–119 W" in seat.texts
