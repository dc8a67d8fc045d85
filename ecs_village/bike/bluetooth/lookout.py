"""The one scan, which serves the set-up screen and every device that is being sought. BlueZ refuses a second."""

import asyncio
import logging
import sys
import time
from contextlib import suppress
from dataclasses import dataclass

from bleak import BleakAdapter, BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData

from ecs_village.bike.bluetooth.link import Desk, Link
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.bluetooth.services import PREFIX, SORTS
from ecs_village.bike.bluetooth.troubles import trouble_of
from ecs_village.bike.devices import Found, Trouble

_MOST_LISTED = 100
_LONGEST_NAME = 64
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Sighting:
    address: str
    name: str
    services: frozenset[str]
    at_s: float

    @property
    def found(self) -> Found:
        sort = next(sort for uuid, sort in SORTS.items() if uuid in self.services)
        return Found(f"{PREFIX}:{self.address}", self.name or self.address, sort)


class Lookout:
    def __init__(self, desk: Desk, pace: Pace) -> None:
        self._desk, self._pace = desk, pace
        self._seen: dict[str, _Sighting] = {}
        self._sought: dict[str, BLEDevice | None] = {}

    @property
    def trouble(self) -> Trouble | None:
        return self._desk.trouble

    async def seek(self, link: Link) -> BLEDevice | None:
        """Waits to hear from it, for a while."""
        address, until_s = link.address.upper(), time.monotonic() + self._pace.seek_s
        self._sought[address] = None
        try:
            while not (self._sought[address] or link.closed) and time.monotonic() < until_s:
                link.trouble = self._desk.trouble or link.trouble
                await asyncio.sleep(self._pace.poll_s)
            return self._sought[address]
        finally:
            del self._sought[address]

    async def keep_watch(self) -> None:
        while not self._desk.closing:
            try:
                await (self._scan() if self._wanted() else asyncio.sleep(self._pace.poll_s))
            except Exception as error:
                trouble = trouble_of(error, otherwise=Trouble.NO_BLUETOOTH)
                if trouble != self._desk.trouble:
                    _log.info("Bluetooth cannot scan: %r", error)
                self._seen.clear()
                self._desk.trouble, self._desk.found = trouble, ()
                await self._rest(self._pace.adapter_check_s)

    def _wanted(self) -> bool:
        return not self._desk.closing and (self._desk.scanning or bool(self._sought))

    async def _rest(self, seconds: float) -> None:
        until_s = time.monotonic() + seconds
        while self._wanted() and time.monotonic() < until_s:
            await asyncio.sleep(self._pace.poll_s)

    async def _scan(self) -> None:
        scanner = BleakScanner(self._advertised, list(SORTS))
        self._list()
        await scanner.start()
        try:
            self._desk.trouble, until_s = None, time.monotonic() + self._pace.rescan_s
            while self._wanted() and time.monotonic() < until_s:
                await self._check_adapter()
                self._list()
                await self._rest(self._pace.adapter_check_s)
        finally:
            with suppress(Exception):
                await scanner.stop()

    async def _check_adapter(self) -> None:
        """Raises if it has gone. BlueZ may still hold another program's link, and such a device does not advertise."""
        if sys.platform == "linux":
            adapter = await BleakAdapter.get()
            for uuid in SORTS:
                for device in await adapter.get_connected_devices([uuid]):
                    self._sight(device, device.name, [uuid])

    def _advertised(self, device: BLEDevice, advertisement: AdvertisementData) -> None:
        self._sight(device, advertisement.local_name or device.name, advertisement.service_uuids)

    def _sight(self, device: BLEDevice, name: str | None, services: list[str]) -> None:
        address = device.address.upper()
        if address in self._sought:
            self._sought[address] = device
        name, known = "".join(filter(str.isprintable, name or "")).strip()[:_LONGEST_NAME], frozenset(services)
        if before := self._seen.get(address):
            # A name and a list of services may come in separate advertisements.
            name, known = name or before.name, known | before.services
        if not known.isdisjoint(SORTS) and (before or len(self._seen) < _MOST_LISTED):
            self._seen[address] = _Sighting(device.address, name, known, time.monotonic())
            if not before:
                self._list()

    def _list(self) -> None:
        since_s = time.monotonic() - self._pace.forget_s
        self._seen = {address: each for address, each in self._seen.items() if each.at_s > since_s}
        self._desk.found = tuple(each.found for each in self._seen.values())
