import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.bike.devices import Reading, Sort
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.sim.riding.rider import MOST_EFFORT
from tests.fake_bike import FakeBus

FRAME_S = 1 / 30


class Rig:
    def __init__(self, **cyclist):
        self.bus, self.kept = FakeBus(), []
        self.bikes = Bikes([self.bus], Household().with_cyclist(**cyclist), self.kept.append)

    def add(self, sort=Sort.BIKE, **options):
        device = self.bus.add(sort=sort, **options)
        self.bikes.use(device.found)
        return device

    def run(self, seconds):
        return [self.bikes.update(FRAME_S) for _ in range(round(seconds / FRAME_S))]

    def play(self, readings, every_s=1.0):
        """The power in each frame while one device sends these."""
        device, lives = self.add(), []
        for reading in readings:
            device.send_once(**reading)
            lives += self.run(every_s)
        return [live.power_w for live in lives]


def watts(*values, **others):
    return [{"power_w": value, **others} for value in values]


@pytest.mark.parametrize(("every_s", "zeros"), [(1.0, 1), (0.5, 2), (0.25, 3)])
def test_stray_zeros_are_ridden_through(every_s, zeros):
    good, stray = watts(140, 140, cadence_rpm=80), watts(*[0] * zeros, cadence_rpm=0)
    assert set(Rig().play([*good, *stray, *good], every_s)) == {140}


@pytest.mark.parametrize("spike", [900, 32767, float("inf"), float("nan")])
def test_a_lone_spike_never_shows(spike):
    assert set(Rig().play(watts(140, 140, spike, 140))) == {140}


def test_a_sprint_gets_through_with_its_second_packet():
    assert Rig().play(watts(140, 700, 720))[-30:] == [720] * 30


def test_a_record_split_over_packets_is_merged():
    rig = Rig()
    assert set(rig.play([{"power_w": 120, "cadence_rpm": 80}, {"speed_kmh": 25}] * 3, 0.5)) == {120}
    assert (rig.bikes.live.cadence_rpm, rig.bikes.live.speed_kmh) == (80, 25)


def test_power_goes_on_counting_while_only_the_crank_counter_is_stuck():
    assert min(Rig().play(watts(140, 143, 139, 144, 141, 146, 138, 142, turning=False))) >= 138


def test_a_trainer_that_loses_its_cadence_still_gives_its_power():
    assert min(Rig().play(watts(140, cadence_rpm=80) + watts(143, 136, 144, 141, 146, cadence_rpm=0))) >= 136


def test_each_value_comes_from_its_best_source_and_falls_back():
    rig = Rig()
    rig.add(power_w=100, cadence_rpm=70, speed_kmh=25, hr_bpm=90)
    meter, strap = rig.add(Sort.POWER_METER, power_w=120), rig.add(Sort.HEART, hr_bpm=131)
    rig.add(Sort.SPEED_CADENCE, cadence_rpm=84)
    live = rig.run(1)[-1]
    assert (live.power_w, live.cadence_rpm, live.speed_kmh, live.hr_bpm) == (120, 84, 25, 131)
    meter.unplug()
    strap.pedal(hr_bpm=0)
    live = rig.run(7)[-1]
    assert (live.power_w, live.hr_bpm) == (100, 90)


@pytest.mark.parametrize("values", [{"cadence_rpm": 85}, {"speed_kmh": 28}, {"cadence_rpm": 85, "power_w": 0}])
def test_a_bike_with_no_power_gives_an_estimate_and_no_measurement(values):
    rig = Rig(threshold_w=200)
    rig.add(**values)
    live = rig.run(2)[-1]
    assert (live.effort, live.estimated_w, live.power_w) == (1, 200, None)


def test_a_bike_that_nobody_rides_does_not_hold_back_the_one_that_is_ridden():
    rig = Rig()
    trainer, other = rig.add(power_w=150, cadence_rpm=80), rig.add(Sort.LEARNED, cadence_rpm=0)
    rig.run(4)
    trainer.pedal(power_w=0, cadence_rpm=0)
    rig.run(4)
    other.pedal(cadence_rpm=85)
    live = rig.run(5)[-1]
    assert (live.effort, live.power_w) == (1, None)
    other.pedal(cadence_rpm=0)
    trainer.pedal(power_w=90, cadence_rpm=50)
    assert rig.run(1)[-1].power_w == 90


def test_a_flywheel_that_spins_on_does_not_overrule_a_power_meter_at_rest():
    rig = Rig()
    rig.add(Sort.SPEED_CADENCE, speed_kmh=25)
    meter = rig.add(Sort.POWER_METER, power_w=120)
    rig.run(4)
    meter.pedal(power_w=0)
    assert rig.run(8)[-1].effort == 0


def test_a_creeping_flywheel_is_not_pedalling():
    rig = Rig()
    rig.add(speed_kmh=0.29, cadence_rpm=0, power_w=0)
    assert not rig.run(2)[-1].pedalling


def test_the_power_factor_corrects_its_own_device():
    rig = Rig()
    rig.add(power_w=100)
    household = rig.bikes.household
    rig.bikes.change(
        household.model_copy(update={"devices": (household.devices[0].model_copy(update={"power_factor": 80}),)})
    )
    assert rig.run(1)[-1].power_w == 80
    assert rig.kept[-1].devices[0].power_factor == 80


def test_effort_by_heart_follows_the_zone_and_still_needs_the_pedals():
    rig = Rig(effort_from="heart", max_hr_bpm=200)
    bike = rig.add(power_w=20, hr_bpm=160)
    assert rig.run(1)[-1].effort == pytest.approx(0.9)
    bike.pedal(power_w=0)
    assert rig.run(2)[-1].effort == 0


anything = st.none() | st.floats(-1e6, 1e6) | st.sampled_from([0.0, float("nan"), float("inf")])


@given(st.lists(st.builds(Reading, anything, anything, anything, anything, st.none() | st.booleans()), max_size=12))
def test_no_readings_give_an_effort_out_of_range_or_one_that_outlasts_them(readings):
    rig = Rig()
    device = rig.add()
    for reading in readings:
        device._queued.append(reading)
        assert all(0 <= live.effort <= MOST_EFFORT for live in rig.run(0.3))
    assert rig.run(3)[-1].effort == 0
