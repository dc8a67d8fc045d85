"""The Bluetooth SIG's numbers for the services that the game uses."""

from ecs_village.bike.devices import Sort
from ecs_village.bike.packets.decoders import CyclingPower, HeartRate, IndoorBikeData, SpeedAndCadence

PREFIX = "ble"


def _uuid(short: int) -> str:
    return f"{short:08x}-0000-1000-8000-00805f9b34fb"


FITNESS_MACHINE = _uuid(0x1826)
SORTS = {
    FITNESS_MACHINE: Sort.BIKE,
    _uuid(0x1818): Sort.POWER_METER,
    _uuid(0x1816): Sort.SPEED_CADENCE,
    _uuid(0x180D): Sort.HEART,
}
"""A device is the first of these that it advertises."""

INDOOR_BIKE, POWER, SPEED_CADENCE, HEART = map(_uuid, (0x2AD2, 0x2A63, 0x2A5B, 0x2A37))
MEASUREMENTS = {INDOOR_BIKE: IndoorBikeData, POWER: CyclingPower, SPEED_CADENCE: SpeedAndCadence, HEART: HeartRate}
FEATURES, RESISTANCE_RANGE, CONTROL_POINT, STATUS = map(_uuid, (0x2ACC, 0x2AD6, 0x2AD9, 0x2ADA))
