"""Bluetooth as the frame sees it."""

import atexit
import logging
import threading
import time

from ecs_village.bike.bluetooth.link import Desk, Link
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.bluetooth.services import PREFIX
from ecs_village.bike.devices import Device, Found, Trouble
from ecs_village.bike.quirks import Quirk
from ecs_village.packs.content import Content

_CLOSE_S = 2.0
_log = logging.getLogger(__name__)


class BluetoothBus:
    prefix = PREFIX

    def __init__(self, content: Content, pace: Pace | None = None) -> None:
        self._quirks, self._pace = list(content.all(Quirk).values()), pace or Pace()
        self._desk = Desk()
        self._thread: threading.Thread | None = None

    @property
    def trouble(self) -> Trouble | None:
        return self._desk.trouble

    def follow(self, content: Content) -> None:
        """A device that is open keeps the quirks that it was opened with."""
        self._quirks[:] = content.all(Quirk).values()

    def scan(self, on: bool) -> None:
        self._desk.scanning = on
        if on:
            self._start()

    def found(self) -> list[Found]:
        return list(self._desk.found)

    def open(self, found: Found) -> Device:
        link = Link(found)
        self._desk.opened.append(link)
        self._start()
        return link

    def close(self) -> None:
        thread, desk = self._thread, self._desk
        self._thread, self._desk, desk.closing = None, Desk(), True
        if thread:
            atexit.unregister(self.close)
            thread.join(_CLOSE_S)

    def _start(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, args=[self._desk], name="bluetooth", daemon=True)
            self._thread.start()
            atexit.register(self.close)

    def _work(self, desk: Desk) -> None:
        try:
            # Imported here because bleak is slow to load, and on Windows must not share a thread with the window.
            from ecs_village.bike.bluetooth import radio

            radio.run(desk, self._quirks, self._pace)
        except Exception:
            _log.exception("Bluetooth cannot be used")
            desk.trouble = Trouble.NO_BLUETOOTH
            while not desk.closing:
                while desk.opened:
                    desk.opened.popleft().trouble = desk.trouble
                time.sleep(self._pace.poll_s)
