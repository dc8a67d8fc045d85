import pytest

from ecs_village.bike.calibration import STAGES, Calibration
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.bike.live import Live
from tests.fake_bike import FakeBus


def follow(easy, firm, dt=0.25):
    """Through the real hub, so that what is measured is what effort is later worked out from."""
    bus = FakeBus()
    bike, bikes, run = bus.add(), Bikes([bus], Household()), Calibration()
    bikes.use(bike.found)
    for _ in range(round(200 / dt)):
        bike.pedal(**(easy if run.stage == STAGES[0] else firm))
        run.update(dt, bikes.update(dt))
    assert run.finished
    return run.result(), bikes


@pytest.mark.parametrize(
    ("easy", "firm", "field", "threshold"),
    [
        ({"power_w": 80, "cadence_rpm": 70}, {"power_w": 200, "cadence_rpm": 90}, "threshold_w", 190),
        ({"cadence_rpm": 50}, {"cadence_rpm": 80}, "threshold_rpm", 78),
        ({"power_w": 0, "cadence_rpm": 50}, {"power_w": 0, "cadence_rpm": 80}, "threshold_rpm", 78),
        ({"speed_kmh": 15}, {"speed_kmh": 40}, "threshold_kmh", 39),
    ],
)
def test_the_pace_held_is_a_little_over_threshold_on_every_kind_of_bike(easy, firm, field, threshold):
    result, bikes = follow(easy, firm)
    assert (result.measure.threshold, result.threshold, result.at_limit) == (field, threshold, False)
    bikes.change(bikes.household.with_cyclist(**{field: threshold}))
    assert bikes.update(0.1).effort == pytest.approx(1.05, abs=0.01)


@pytest.mark.parametrize(("watts", "threshold"), [(8, 30), (1400, 600)])
def test_a_result_is_always_one_that_a_rider_may_have(watts, threshold):
    result, _ = follow({"power_w": watts}, {"power_w": watts})
    assert (result.held, result.threshold, result.at_limit) == (watts, threshold, True)


def test_a_device_that_only_estimates_gives_no_result():
    assert follow({"level": 0.5}, {"level": 0.9})[0] is None


def test_neither_a_rest_nor_a_final_sprint_moves_the_result():
    run = Calibration()
    for seconds, watts in ((120, 100), (500, 0), (40, 100), (20, 400)):
        assert not run.finished
        for _ in range(seconds * 2):
            run.update(0.5, Live(power_w=watts, effort=watts / 120))
    assert run.finished
    assert run.result().threshold == 95


def test_a_computer_that_slept_skips_nothing():
    run = Calibration()
    run.update(3600, Live(power_w=100, effort=1))
    assert run.left_s > 59
