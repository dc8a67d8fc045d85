"""Keeps one device connected until it is closed."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bleak import BleakClient
from bleak.backends.device import BLEDevice

from ecs_village.bike.bluetooth.link import Link
from ecs_village.bike.bluetooth.lookout import Lookout
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.bluetooth.services import CONTROL_POINT, INDOOR_BIKE, MEASUREMENTS
from ecs_village.bike.bluetooth.sources import Sources
from ecs_village.bike.bluetooth.trainer import Trainer
from ecs_village.bike.bluetooth.troubles import trouble_of
from ecs_village.bike.devices import Trouble
from ecs_village.bike.quirks import Quirk, combined

_DISCONNECT_S = 3.0
_log = logging.getLogger(__name__)


class Tether:
    def __init__(
        self, link: Link, lookout: Lookout, connecting: asyncio.Lock, quirks: Sequence[Quirk], pace: Pace
    ) -> None:
        """`connecting` is shared by all devices: adapters often fail when asked for two connections at once."""
        self.link, self._lookout, self._connecting, self._pace = link, lookout, connecting, pace
        self._quirks = [each for each in quirks if each.fits_name(link.name)]
        self._sources = Sources(self._quirks)
        self._trainer: Trainer | None = None

    def close(self) -> None:
        self.link.close()
        if self._trainer:
            self._trainer.hurried = True

    async def hold(self) -> None:
        link, pace = self.link, self._pace
        retry_s = pace.first_retry_s
        while not link.closed:
            try:
                device = await self._lookout.seek(link)
                began_s = time.monotonic()
                link.trouble = await self._use(device) if device else self._lookout.trouble or Trouble.ABSENT
                if link.trouble == Trouble.ABSENT and time.monotonic() - began_s > pace.longest_retry_s:
                    retry_s = pace.first_retry_s
            except Exception as error:
                trouble = trouble_of(error, otherwise=Trouble.ABSENT)
                if trouble != link.trouble:
                    _log.info("%s cannot be used: %r", link.name, error)
                link.trouble = trouble
            until_s, retry_s = time.monotonic() + retry_s, min(2 * retry_s, pace.longest_retry_s)
            while not link.closed and time.monotonic() < until_s:
                await asyncio.sleep(pace.poll_s)

    async def _use(self, device: BLEDevice) -> Trouble:
        """Returns why it ended."""
        client = BleakClient(device, timeout=self._pace.connect_s)
        try:
            async with self._connecting:
                if self.link.closed:
                    return Trouble.ABSENT
                await client.connect()
            async with asyncio.timeout(self._pace.connect_s):
                if not (measurements := await self._listen(client)):
                    return Trouble.SILENT
                trainer = await self._greet(client)
            await self._ride(client, trainer, is_bike=INDOOR_BIKE in measurements)
            return Trouble.ABSENT
        finally:
            # Needed after a lost link too, or bleak keeps its connection to the system.
            with suppress(Exception):
                await asyncio.wait_for(client.disconnect(), _DISCONNECT_S)

    async def _listen(self, client: BleakClient) -> list[str]:
        """One service that refuses does not spoil the others."""
        self._sources.start_again()
        offered = {each.uuid: each for each in client.services.characteristics.values() if each.uuid in MEASUREMENTS}
        heard, refusal = [], None
        for uuid, characteristic in offered.items():
            try:
                await client.start_notify(characteristic, partial(self._notified, uuid))
                heard.append(uuid)
            except Exception as error:
                refusal = error
        if refusal and not heard:
            raise refusal
        return heard

    def _notified(self, uuid: str, _: object, data: bytearray) -> None:
        if reading := self._sources.feed(uuid, bytes(data), time.monotonic()):
            self.link.arrived.append(reading)

    async def _greet(self, client: BleakClient) -> Trainer | None:
        if all(each.uuid != CONTROL_POINT for each in client.services.characteristics.values()):
            return None
        trainer = Trainer(client, self._pace)
        await trainer.greet(combined(self._quirks))
        # A hill may have outlasted the link that set it.
        trainer.loaded = self._trainer is not None and self._trainer.loaded
        self._trainer = trainer
        return trainer

    async def _ride(self, client: BleakClient, trainer: Trainer | None, *, is_bike: bool) -> None:
        link, pace, began_s = self.link, self._pace, time.monotonic()
        try:
            while client.is_connected and not link.closed:
                if trainer:
                    features = trainer.targets.features
                    link.feels_hills, link.holds_power = features.simulation or features.resistance, features.power
                link.trouble, link.connected = None, True
                if trainer:
                    await trainer.follow(link.load(pace.hung_s))
                    if (
                        is_bike
                        and time.monotonic() - began_s > pace.wake_s
                        and not self._sources.has_heard(INDOOR_BIKE)
                    ):
                        await trainer.wake()
                await asyncio.sleep(pace.poll_s)
            if trainer and client.is_connected:
                await trainer.part()
        finally:
            link.trouble, link.connected = Trouble.ABSENT, False
            if trainer:
                trainer.dismiss_guardian()
