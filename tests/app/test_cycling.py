"""A bike in the whole application."""

import pytest

from ecs_village.bike.devices import Sort
from ecs_village.saves.savefile import read_save, resume
from ecs_village.sim.banking import banked
from ecs_village.ui.riding import RidingScreen
from tests.fake_bike import FakeBus, on_a_bike
from tests.sandbox import Sandbox


def as_rider(seat, **cyclist):
    seat.app.bikes.change(seat.app.bikes.household.with_cyclist(**cyclist))


def test_a_new_reading_moves_the_player_in_the_next_tick(sit, game):
    seat, bike = on_a_bike(sit, game)
    tick = game.world.tick
    bike.pedal(power_w=90)
    seat.frame()
    assert (game.world.tick, game.rider.effort) == (tick + 1, 0.75)
    assert game.at.z > 0


def test_a_beginner_and_an_athlete_ride_alike(sit, content):
    def distance(threshold_w):
        game = Sandbox.flat(content)
        seat, bike = on_a_bike(sit, game)
        as_rider(seat, threshold_w=threshold_w)
        bike.pedal(power_w=threshold_w * 0.6)
        seat.wait(2)
        seat.app.bikes.forget("ble:0")
        return game.rider.distance_m

    assert distance(90) == pytest.approx(distance(250)) and distance(90) > 5


STOPS = {
    "zeros": {"power_w": 0, "cadence_rpm": 0},
    "an average that lingers": {"power_w": 170, "cadence_rpm": 0},
    "a repeated packet": {"cadence_rpm": None, "turning": False},
    "silence": {"power_w": None, "cadence_rpm": None, "turning": None},
}


@pytest.mark.parametrize("says", STOPS.values(), ids=STOPS)
def test_a_real_stop_is_a_stop_within_three_seconds(sit, game, says):
    seat, bike = on_a_bike(sit, game, every_s=1.0, power_w=150, cadence_rpm=90, turning=True)
    seat.wait(3)
    bike.send_once()  # the next packet is a whole second away
    bike.values.update(says)
    assert game.rider.speed > 7
    seat.wait(3)
    assert game.rider.speed == 0


def test_the_brake_beats_the_flywheel_and_the_keys_give_no_free_ride(sit, game):
    seat, bike = on_a_bike(sit, game, power_w=150)
    seat.wait(2)
    seat.hold("s", 0.45)
    assert game.rider.speed == 0
    bike.pedal(power_w=0)
    seat.wait(2)
    seat.hold("w", 1)
    assert game.rider.speed == 0


@pytest.mark.parametrize("menu", ["b", "escape"])
def test_pedalling_in_a_menu_is_banked_and_shown(sit, game, menu):
    seat, _ = on_a_bike(sit, game, power_w=135)
    seat.keys(menu)
    seat.wait(4)
    assert "Banked 0:06" in seat.texts
    seat.keys("escape")
    assert banked(game.world, game.player) == pytest.approx(6, abs=0.2)


def test_a_save_made_while_paused_holds_what_was_just_banked(sit, game, home):
    seat, _ = on_a_bike(sit, game, power_w=90)
    seat.keys("escape")
    seat.wait(2)
    seat.keys("f5")
    seat.settle()
    path = home / "saves" / "quick.village"
    assert banked(resume(path, read_save(path), game.world.content).world, game.player) > 1.7


def test_strokes_in_a_window_that_draws_once_a_second_are_not_lost(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=90)
    for _ in range(6):
        seat.app.frame(1.0, seat.size)
    assert seat.app.journal.ride_s == pytest.approx(6, abs=0.1)
    assert banked(game.world, game.player) == pytest.approx(4, abs=0.1)


def test_resting_stops_the_ride_clock_and_not_the_game(sit, game):
    seat, bike = on_a_bike(sit, game, power_w=90)
    seat.wait(2)
    bike.pedal(power_w=0)
    seat.wait(1.5)
    ride_s, tick = seat.app.journal.ride_s, game.world.tick
    seat.wait(2)
    assert (seat.app.journal.ride_s, game.world.tick) == (ride_s, tick + 60)
    assert "Resting" in seat.texts


def test_the_trainer_follows_the_hill_and_is_released_on_pause_and_at_the_end(sit, content):
    game = Sandbox.flat(content, height=lambda x, z: 12 + 0.06 * z)
    seat, bike = on_a_bike(sit, game, trainer=True, power_w=90)
    seat.wait(3)
    assert bike.load.grade == pytest.approx(0.03, abs=1e-3)
    seat.keys("escape")
    assert bike.load is None
    seat.keys("escape")
    assert 0 < bike.load.grade < 0.005
    seat.app.close()
    assert bike.load is None


def test_a_trainer_can_hold_a_power(sit, game):
    seat, bike = on_a_bike(sit, game, trainer=True, power_w=90, cadence_rpm=80)
    as_rider(seat, hold_power=75)
    seat.wait(3)
    assert bike.load.watts == 90
    assert "Holding 90 W" in seat.texts


def test_a_lost_bike_pauses_the_game_and_the_same_ride_goes_on(sit, game):
    seat, bike = on_a_bike(sit, game, power_w=90)
    seat.wait(1)
    journal = seat.app.journal
    bike.unplug()
    seat.wait(1.2)
    assert seat.app.ui.paused and "Trainer is not answering" in seat.said
    bike.plug_in()
    seat.wait(1)
    assert isinstance(seat.top, RidingScreen) and game.rider.speed > 3
    assert seat.app.journal is journal


def test_one_can_go_on_by_keys_without_a_lost_bike(sit, game):
    seat, bike = on_a_bike(sit, game, power_w=90)
    bike.unplug()
    seat.wait(1.5)
    seat.click("Go on without it")
    seat.hold("w", 2)
    assert game.rider.speed > 3 and "Waiting for Trainer" in seat.texts


def test_a_lost_strap_only_gets_a_notice(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=90)
    strap = seat.machine.buses[0].add("Strap", Sort.HEART, hr_bpm=131)
    seat.app.bikes.use(strap.found)
    seat.wait(0.5)
    assert {"131", "bpm · zone 3", "90", "watts"} <= set(seat.texts)
    strap.unplug()
    seat.wait(1.5)
    assert not seat.app.ui.paused and "Strap disconnected" in seat.texts


def test_estimated_power_is_marked(sit, game):
    seat, _ = on_a_bike(sit, game, cadence_rpm=85)
    seat.wait(1)
    assert {"85", "~120", "est. watts"} <= set(seat.texts)


def test_a_device_is_remembered_and_a_named_one_is_waited_for(sit, game):
    bus = FakeBus()
    first = sit(game, buses=[bus])
    first.app.cycling.seek("kick")
    first.wait(0.2)
    bus.add("Other")
    bus.add("KICKR 12", power_w=90)
    first.wait(0.5)
    assert not bus.scanning
    first.app.close()
    second = sit(buses=[bus])
    second.wait(0.5)
    assert [each.found.name for each in second.app.bikes.attached] == ["KICKR 12"]
    assert second.app.bikes.live.power_w == 90


def test_a_damaged_set_up_file_is_reported_and_kept(sit, home):
    home.mkdir()
    (home / "bikes.yaml").write_text("riders: [{name: Ana, threshold_w: lots}]")
    seat = sit(buses=[bus := FakeBus()])
    assert "bikes.yaml:1" in seat.said.replace(" ", "")
    seat.app.bikes.use(bus.add().found)
    assert "Ana" in (home / "bikes-damaged-1.yaml").read_text()


def test_quitting_shows_the_summary_and_pedalling_through_it_begins_no_ride(sit, game, home):
    seat, _ = on_a_bike(sit, game, every_s=1.0, power_w=60)
    for _ in range(70):
        seat.app.frame(1.0, seat.size)
    seat.app.quit()
    seat.wait(1)
    assert seat.app.running and seat.app.journal is None
    seat.keys("escape")
    assert not seat.app.running
    seat.app.close()
    assert len(list((home / "rides").rglob("*.fit"))) == 1


def test_losing_the_bike_pauses_although_an_idle_one_is_plugged_in(sit, game):
    bus = FakeBus()
    idle, bike = bus.add("Idle", Sort.LEARNED, cadence_rpm=0), bus.add("Ridden", power_w=90)
    seat = sit(game, buses=[bus])
    for each in (idle, bike):
        seat.app.bikes.use(each.found)
    seat.wait(3.5)
    bike.unplug()
    seat.wait(1.3)
    assert seat.app.ui.paused and "Ridden is not answering" in seat.said
    bike.plug_in()
    seat.wait(0.5)
    assert isinstance(seat.top, RidingScreen)


def test_losing_the_trainer_is_told_when_a_sensor_carries_the_ride_on(sit, game):
    bus = FakeBus()
    trainer, sensor = bus.add(power_w=90), bus.add("Sensor", Sort.SPEED_CADENCE, cadence_rpm=80)
    seat = sit(game, buses=[bus])
    for each in (trainer, sensor):
        seat.app.bikes.use(each.found)
    seat.wait(0.5)
    trainer.unplug()
    seat.wait(1.3)
    assert "Trainer disconnected" in seat.said and not seat.app.ui.paused


def test_ending_a_ride_of_a_few_seconds_says_why_there_is_no_summary(sit, game):
    seat, _ = on_a_bike(sit, game, power_w=90)
    seat.app.end_ride()
    seat.frame()
    assert "too short" in seat.said


def test_riders_added_by_hand_get_ids_of_their_own(sit, home):
    home.mkdir()
    (home / "bikes.yaml").write_text("last_id: 4\nriders: [{name: Ana}, {id: 1, name: Ben}, {id: 1, name: Copy}]")
    household = sit().app.bikes.household
    assert [each.id for each in household.riders] == [6, 1, 5]
    assert household.cyclist.name == "Ben"
