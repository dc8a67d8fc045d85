"""A load as the command that one particular trainer understands."""

from dataclasses import replace

from ecs_village.bike.devices import Load
from ecs_village.bike.packets import control
from ecs_village.bike.packets.control import Features, Levels, Result
from ecs_village.bike.quirks import Quirk

_FLAT_SHARE = 0.2
_SHARE_PER_GRADE = 5.0
"""Of the range of resistance: nothing on a 4 % descent, and all of it on a 16 % climb."""


class Targets:
    def __init__(self, features: Features, levels: Levels | None, quirk: Quirk) -> None:
        self.features = replace(features, simulation=False, resistance=True) if quirk.hills_by_resistance else features
        self._levels = levels or Levels()
        self._two_bytes = quirk.two_byte_resistance or self._levels.most > 0xFF
        self._width_known = quirk.two_byte_resistance

    def command(self, load: Load) -> bytes | None:
        if load.watts is not None and self.features.power:
            return control.target_power(load.watts)
        if self.features.simulation:
            return control.simulation(load.grade, load.rolling)
        if self.features.resistance:
            return self._level(_FLAT_SHARE + _SHARE_PER_GRADE * (load.grade + load.rolling - Load().rolling))
        return None

    def lightest(self) -> bytes | None:
        """Any other kind of target also ends a held power."""
        if self.features.simulation:
            return control.simulation(0, 0)
        if self.features.resistance:
            return self._level(0)
        return control.target_power(0) if self.features.power else None

    def answered(self, command: bytes, result: int | None) -> None:
        """Learns from a refusal what to send next time."""
        opcode = command[0]
        if result == Result.NOT_SUPPORTED:
            offered = self.features
            self.features = Features(
                offered.resistance and opcode != control.SET_RESISTANCE,
                offered.power and opcode != control.SET_POWER,
                offered.simulation and opcode != control.SET_SIMULATION,
            )
        elif opcode == control.SET_RESISTANCE and not self._width_known:
            self._width_known = result == Result.SUCCESS
            self._two_bytes ^= result in (Result.INVALID_PARAMETER, Result.FAILED)

    def _level(self, share: float) -> bytes:
        return control.resistance(self._levels.at(share), two_bytes=self._two_bytes)
