"""One device's packets as readings. Many tell the same thing through several services, and one of them is enough."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.bike.bluetooth.services import HEART, INDOOR_BIKE, MEASUREMENTS, POWER, SPEED_CADENCE
from ecs_village.bike.devices import Reading
from ecs_village.bike.packets.decoders import Decoder
from ecs_village.bike.quirks import Quirk

_BEST_FIRST = {
    "power_w": (INDOOR_BIKE, POWER),
    "cadence_rpm": (INDOOR_BIKE, POWER, SPEED_CADENCE),
    "speed_kmh": (INDOOR_BIKE, SPEED_CADENCE, POWER),
    "hr_bpm": (HEART, INDOOR_BIKE),
}
"""Indoor Bike Data tells of a stop at once, where a counter can only fall silent."""
_QUIET_S = 2.0
_COUNTERS_LAST_S = 20.0
"""After a longer silence a counter's clock may have come round."""


@dataclass(slots=True)
class _Teller:
    """The service that a value comes from. It must have told more than zero, for some only ever send that."""

    uuid: str | None = None
    at_s: float = -math.inf


class Sources:
    def __init__(self, quirks: Sequence[Quirk]) -> None:
        self._quirks = quirks
        self._decoders: dict[str, tuple[Decoder, float]] = {}
        self._tellers = {field: _Teller() for field in _BEST_FIRST}
        self._stood = False

    def start_again(self) -> None:
        """A device that was away may have reset its counters."""
        self._decoders.clear()

    def has_heard(self, uuid: str) -> bool:
        return uuid in self._decoders

    def feed(self, uuid: str, data: bytes, now_s: float) -> Reading | None:
        decoder, at_s = self._decoders.get(uuid, (None, 0.0))
        if decoder is None or now_s - at_s > _COUNTERS_LAST_S:
            decoder = MEASUREMENTS[uuid](self._quirks)
        self._decoders[uuid] = decoder, now_s
        said = decoder.feed(data)
        power_w, cadence_rpm, speed_kmh, hr_bpm = (self._kept(uuid, said, field, now_s) for field in _BEST_FIRST)
        turning = said.turning if self._tells_of_pedals(uuid) else None
        if self._stood and turning is None and (cadence_rpm or (power_w and uuid == INDOOR_BIKE)):
            turning = True  # or the last word of a counter that is no longer listened to would stand for ever
        self._stood = self._stood if turning is None else not turning
        reading = Reading(power_w, cadence_rpm, speed_kmh, hr_bpm, turning)
        return None if reading == Reading() else reading

    def _tells_of_pedals(self, uuid: str) -> bool:
        tellers = {self._tellers[field].uuid for field in ("power_w", "cadence_rpm")}
        return uuid in tellers or tellers == {None}

    def _kept(self, uuid: str, said: Reading, field: str, now_s: float) -> float | None:
        value: float | None = getattr(said, field)
        teller, order = self._tellers[field], _BEST_FIRST[field]
        if value is None:
            return None
        rival = teller.uuid if teller.uuid != uuid and now_s - teller.at_s <= _QUIET_S else None
        if rival and (value <= 0 or order.index(uuid) > order.index(rival)):
            return None
        if value > 0 or teller.uuid == uuid:
            teller.uuid, teller.at_s = uuid, now_s
        return value
