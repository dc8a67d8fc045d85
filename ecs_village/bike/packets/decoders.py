"""Measurement packets as readings. A packet yields only what it says itself, and no bytes make a decoder raise."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol

from ecs_village.bike.devices import Reading
from ecs_village.bike.packets.counters import Counter
from ecs_village.bike.packets.fields import Fields
from ecs_village.bike.quirks import PacketShape, Quirk, combined

_LIFE_FITNESS = ((0x09FA, 26), (0x0BFA, 27), (0x19FA, 28), (0x1BFA, 29))
WITHOUT_PACKS = (
    Quirk(packets=tuple(PacketShape(flags=flags, length=n) for flags, n in _LIFE_FITNESS), unflagged_cadence=True),
)
"""Read by their flags, these packets are nonsense, so a decoder knows them even where no pack is loaded."""
_FASTEST_CRANK_RPM = 250.0
_FASTEST_WHEEL_RPM = 3000.0
"""A sensor may be on a small flywheel."""


class Decoder(Protocol):
    def feed(self, data: bytes) -> Reading: ...


class _Flagged:
    """A packet that begins with flags, which say what fields follow."""

    flag_bytes: ClassVar[int]

    def __init__(self, quirks: Sequence[Quirk] = WITHOUT_PACKS) -> None:
        """`quirks` are those that fit the device's name."""
        self._quirks = quirks

    def feed(self, data: bytes) -> Reading:
        fields = Fields(data)
        if (flags := fields.take(self.flag_bytes)) is None:
            return Reading()
        quirk = combined(self._quirks, (flags, len(data)))
        said = self._read(flags, fields, quirk)
        return Reading(
            None if "power" in quirk.ignore else _times(said.power_w, quirk.power_factor),
            None if "cadence" in quirk.ignore else _times(said.cadence_rpm, quirk.cadence_factor),
            None if "speed" in quirk.ignore else _times(said.speed_kmh, quirk.speed_factor),
            None if "heart" in quirk.ignore else _times(said.hr_bpm or None, 1.0),
            said.turning,
        )

    def _read(self, flags: int, fields: Fields, quirk: Quirk) -> Reading:
        raise NotImplementedError


class IndoorBikeData(_Flagged):
    flag_bytes = 2

    def _read(self, flags: int, fields: Fields, quirk: Quirk) -> Reading:
        speed = fields.take(2, not flags & 0x001)
        fields.take(2, flags & 0x002)  # average speed
        # The specification's table prints this bit inverted. No bike follows it.
        cadence = fields.take(2, flags & 0x004 or quirk.unflagged_cadence)
        fields.take(2, flags & 0x008)  # average cadence
        fields.take(3, flags & 0x010)  # distance
        fields.take(2, flags & 0x020)  # resistance
        power = fields.take(2, flags & 0x040, signed=True)
        fields.take(2, flags & 0x080)  # average power
        fields.take(5, flags & 0x100)  # energy
        heart = fields.take(1, flags & 0x200)
        # The highest number that a field can hold means that it is not known.
        return Reading(
            None if power == 0x7FFF else power,
            None if cadence is None or cadence == 0xFFFF else cadence / 2,
            None if speed is None or speed == 0xFFFF else speed / 100,
            None if heart == 0xFF else heart,
        )


class _Counting(_Flagged):
    wheel_ticks_per_s: ClassVar[int]

    def __init__(self, quirks: Sequence[Quirk] = WITHOUT_PACKS) -> None:
        super().__init__(quirks)
        self._wheel = Counter(32, self.wheel_ticks_per_s, _FASTEST_WHEEL_RPM)
        self._crank = Counter(16, 1024, _FASTEST_CRANK_RPM)

    def _count(self, fields: Fields, wheel: int, crank: int, quirk: Quirk, power_w: int | None = None) -> Reading:
        rolled, wheel_rpm = self._wheel.advance(fields.take(4, wheel), fields.take(2, wheel))
        pedalled, crank_rpm = self._crank.advance(fields.take(2, crank), fields.take(2, crank))
        turning = None if rolled is None and pedalled is None else bool(rolled or pedalled)
        return Reading(power_w, crank_rpm, _times(wheel_rpm, quirk.wheel_m * 60 / 1000), turning=turning)


class CyclingPower(_Counting):
    flag_bytes, wheel_ticks_per_s = 2, 2048

    def _read(self, flags: int, fields: Fields, quirk: Quirk) -> Reading:
        power = fields.take(2, signed=True)
        fields.take(1, flags & 0x01)  # balance
        fields.take(2, flags & 0x04)  # torque
        return self._count(fields, flags & 0x10, flags & 0x20, quirk, power)


class SpeedAndCadence(_Counting):
    flag_bytes, wheel_ticks_per_s = 1, 1024

    def _read(self, flags: int, fields: Fields, quirk: Quirk) -> Reading:
        return self._count(fields, flags & 0x01, flags & 0x02, quirk)


class HeartRate(_Flagged):
    flag_bytes = 1

    def _read(self, flags: int, fields: Fields, quirk: Quirk) -> Reading:
        return Reading(hr_bpm=fields.take(2 if flags & 0x01 else 1))


def _times(value: float | None, factor: float) -> float | None:
    return None if value is None else value * factor


DECODERS: dict[str, Callable[[], Decoder]] = {
    "ftms": IndoorBikeData,
    "power": CyclingPower,
    "csc": SpeedAndCadence,
    "heart": HeartRate,
}
