"""A fitness machine's control point, for as long as one connection lasts."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from bleak import BleakClient

from ecs_village.bike.bluetooth.guardian import Guardian
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.bluetooth.services import CONTROL_POINT, FEATURES, FITNESS_MACHINE, RESISTANCE_RANGE, STATUS
from ecs_village.bike.bluetooth.targets import Targets
from ecs_village.bike.devices import Load
from ecs_village.bike.packets import control
from ecs_village.bike.packets.control import Features, Reply, Result
from ecs_village.bike.quirks import Quirk

_WRITE_S = 3.0
_HURRIED = 0.3
"""The share of the usual wait that a reply is given when the game is closing."""
_log = logging.getLogger(__name__)


class Trainer:
    def __init__(self, client: BleakClient, pace: Pace) -> None:
        self._client, self._pace = client, pace
        self.targets = Targets(Features(), None, Quirk())
        self.loaded = False
        """Whether it may be holding a load of ours."""
        self.hurried = False
        self._guardian = Guardian()
        self._in_control = self._started = False
        self._holding: bytes | None = None
        self._written_s = self._refused_s = -math.inf
        self._awaited: int | None = None
        self._reply: Reply | None = None

    async def greet(self, quirk: Quirk) -> None:
        """Finds what it offers. One that will not say, or will not be written to, is still a bike."""
        client, levels = self._client, None
        try:
            features = control.features(bytes(await client.read_gatt_char(FEATURES)))
            await client.start_notify(CONTROL_POINT, self._replied)
        except Exception as error:
            _log.info("%s cannot be controlled: %r", client.address, error)
            return
        with suppress(Exception):
            levels = control.levels(bytes(await client.read_gatt_char(RESISTANCE_RANGE)))
        with suppress(Exception):
            await client.start_notify(STATUS, self._status_changed)
        self.targets = Targets(features, levels, quirk)

    async def wake(self) -> None:
        """Some bikes tell nothing until they have been started."""
        if not self._started:
            await self._take_control()
            self._started = True

    async def follow(self, load: Load | None) -> None:
        """Makes at most one change, if one is due. A release does not wait its turn."""
        command, now_s = self.targets.command(load) if load else None, time.monotonic()
        if command is None:
            if self.loaded and (self._holding or now_s - self._refused_s >= self._pace.refused_s):
                await self._release()
        elif command != self._holding and self._is_due(now_s) and await self._take_control():
            self.loaded = True
            self._post_guardian()
            await self._set(command)

    async def part(self) -> None:
        """Leaves it light, and free for another program."""
        self.hurried = True
        if self.loaded:
            await self._release()
        if self._in_control:
            await self._ask(control.RESET)

    def dismiss_guardian(self) -> None:
        self._guardian.dismiss()

    def _is_due(self, now_s: float) -> bool:
        return now_s - self._written_s >= self._pace.write_s and now_s - self._refused_s >= self._pace.refused_s

    def _post_guardian(self) -> None:
        if lightest := self.targets.lightest():
            commands = control.TAKE_CONTROL, lightest, control.RESET
            self._guardian.post(self._client.address, FITNESS_MACHINE, CONTROL_POINT, commands)

    async def _release(self) -> None:
        lightest = self.targets.lightest()
        if lightest is None or (await self._take_control() and await self._set(lightest)):
            self.loaded = False
            self._guardian.dismiss()
        self._holding = None

    async def _take_control(self) -> bool:
        if not self._in_control:
            # Only this refusal is believed: many bikes follow targets whatever they answer here.
            if await self._ask(control.TAKE_CONTROL) == Result.NOT_PERMITTED:
                self._refused_s = time.monotonic()
                return False
            self._in_control = self._started = True
            await self._ask(control.START)
        return True

    async def _set(self, command: bytes) -> bool:
        lightest = self.targets.lightest()
        self._holding = command
        result = await self._ask(command)
        self._written_s = time.monotonic()
        self.targets.answered(command, result)
        if self.targets.lightest() != lightest:
            self._guardian.dismiss()  # Its orders are out of date, and the next target posts another.
        if result in (None, Result.SUCCESS):
            return True
        self._holding, self._refused_s = None, self._written_s
        self._in_control &= result != Result.NOT_PERMITTED
        return False

    async def _ask(self, command: bytes) -> int | None:
        """None if it gives no answer, as some never do."""
        self._awaited, self._reply = command[0], None
        try:
            await asyncio.wait_for(self._client.write_gatt_char(CONTROL_POINT, command), _WRITE_S)
        except Exception as error:
            _log.debug("%s did not take %s: %r", self._client.address, command.hex(), error)
            return Result.FAILED
        since_s = time.monotonic()
        while self._reply is None and self._client.is_connected:
            if time.monotonic() - since_s > self._pace.reply_s * (_HURRIED if self.hurried else 1):
                break
            await asyncio.sleep(self._pace.poll_s / 5)
        return self._result()

    def _result(self) -> int | None:
        return self._reply.result if self._reply else None

    def _replied(self, _: object, data: bytearray) -> None:
        reply = control.reply(bytes(data))
        if reply.opcode in (None, self._awaited):
            self._reply = reply

    def _status_changed(self, _: object, data: bytearray) -> None:
        if control.control_lost(bytes(data)):
            self._in_control, self._holding = False, None
