import struct

from ecs_village.bike.bluetooth.services import HEART, INDOOR_BIKE, POWER, SPEED_CADENCE
from ecs_village.bike.bluetooth.sources import Sources
from ecs_village.bike.devices import Reading


def bike(power_w, cadence_rpm, hr_bpm=0):
    return INDOOR_BIKE, struct.pack("<HHhB", 0x0245, cadence_rpm * 2, power_w, hr_bpm)


def meter(power_w, turns):
    return POWER, struct.pack("<HhHH", 0x20, power_w, turns, turns * 1024)


def test_each_value_comes_from_one_service():
    sources = Sources(())
    sources.feed(HEART, bytes((0, 120)), 0)
    for second in range(3):
        assert sources.feed(*bike(100, 80, 118), second) == Reading(100, 80)
        assert sources.feed(*meter(104, second), second) is None
        assert sources.feed(HEART, bytes((0, 120)), second) == Reading(hr_bpm=120)


def test_a_service_that_only_tells_zero_gives_way():
    sources = Sources(())
    for second in range(2):
        sources.feed(*bike(100, 0), second)
        last = sources.feed(*meter(104, second), second)
    assert last == Reading(cadence_rpm=60, turning=True)
    assert sources.feed(*bike(100, 0), 2) == Reading(100)


def test_a_stop_is_not_undone_by_a_service_that_repeats_its_power():
    sources = Sources(())
    sources.feed(*bike(100, 80), 0)
    for second in range(1, 9):
        assert sources.feed(*bike(0, 0), second) == Reading(0, 0)
        assert sources.feed(*meter(104, 5), second) is None


def test_another_service_takes_over_from_one_that_falls_silent():
    sources = Sources(())
    sources.feed(*bike(100, 80), 0)
    assert sources.feed(*meter(104, 1), 3) == Reading(104)


def test_a_frozen_counter_does_not_stop_a_bike_that_is_ridden():
    sources, frozen = Sources(()), (SPEED_CADENCE, bytes.fromhex("0205000004"))
    assert [sources.feed(*frozen, 0), sources.feed(*frozen, 0)] == [None, Reading(turning=False)]
    assert sources.feed(*bike(100, 80), 1).turning
    assert sources.feed(*frozen, 1) is None


def test_no_cadence_is_reckoned_across_a_long_silence():
    sources = Sources(())
    sources.feed(*meter(100, 1), 0)
    assert sources.feed(*meter(100, 2), 65).cadence_rpm is None
