"""The USB bus: one thread looks at what is plugged in, and starts a link to whatever is wanted."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from ecs_village.bike.devices import Found, Load, Reading, Sort, Trouble
from ecs_village.bike.usb.csafe import Monitor
from ecs_village.bike.usb.lesson import Lesson
from ecs_village.bike.usb.link import Link, Tap
from ecs_village.bike.usb.pedals import Pedals
from ecs_village.bike.usb.ports import Port, hidapi, ports_of
from ecs_village.bike.usb.profile import Profile
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.packs.content import Content

_log = logging.getLogger(__name__)
_CLOSING_S = 1.0


class UsbDevice:
    feels_hills = holds_power = False

    def __init__(self, tap: Tap, shelf: Shelf) -> None:
        self.tap, self._shelf = tap, shelf
        self._monitor = Monitor()
        self._pedals: Pedals | None = None

    @property
    def profile(self) -> Profile | None:
        """Looked up afresh, since the device may be learned again while it is in use."""
        return self._shelf.find(self.tap.key)

    @property
    def connected(self) -> bool:
        return self.tap.connected and self.profile is not None

    @property
    def trouble(self) -> Trouble | None:
        return Trouble.SILENT if self.tap.connected and self.profile is None else self.tap.trouble

    def readings(self, dt: float) -> list[Reading]:
        reports, profile = self.tap.take(), self.profile
        if not (self.tap.connected and profile):
            self._pedals = None  # a key that was down as the plug came out is not down when it goes back
            return []
        if profile.signal == "csafe":
            return [reading for report in reports if (reading := self._monitor.decode(report.data))]
        if self._pedals is None or self._pedals.profile is not profile:
            self._pedals, reports = Pedals(profile), list(self.tap.standing.values())
        return [self._pedals.reading(reports, self.tap.clock())]

    def set_load(self, load: Load | None) -> None:
        """No USB device is known to take one."""

    def close(self) -> None:
        self.tap.closed = True


@dataclass(slots=True)
class Muted:
    """What pedals press, besides being pedals."""

    keys: set[str] = field(default_factory=set)
    pads: dict[tuple[int, int], set[str]] = field(default_factory=dict)
    """By vendor and product: names of inputs, or `pad` for all of them."""


class UsbBus:
    prefix = "usb"

    def __init__(
        self,
        content: Content,
        folder: Path,
        hid: Any | None = None,
        *,
        clock: Callable[[], float] = time.monotonic,
        look_every_s: float = 0.7,
    ) -> None:
        """`folder` holds the player's own profiles, and `hid` is anything with the interface of hidapi's module."""
        self.shelf = Shelf(content, folder)
        self.trouble: Trouble | None = None
        self.looked = False
        """Whether `found` and `trouble` are known yet."""
        self._hid, self._clock, self._look_every_s = hid, clock, look_every_s
        self._scanning = self._closed = False
        # Each of these is written by one thread, and replaced whole where another loops over it.
        self._ports: dict[str, Port] = {}
        self._taps: list[Tap] = []
        self._links: dict[str, Link] = {}
        self._users: list[UsbDevice | Lesson] = []
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None

    def scan(self, on: bool) -> None:
        if on and not self._scanning:
            self._scanning = True
            self._rouse()
        self._scanning = on

    def found(self) -> list[Found]:
        return [self._describe(port) for port in self._ports.values()]

    def _describe(self, port: Port) -> Found:
        if (profile := self.shelf.find(port.key)) is None:
            return Found(port.key, port.name, Sort.UNKNOWN)
        return Found(port.key, profile.name or port.name, Sort.CONCEPT2 if profile.signal == "csafe" else Sort.LEARNED)

    def tap(self, key: str) -> Tap:
        """The device's reports as they come, until the tap is marked as closed."""
        tap = Tap(key, self._clock)
        tap.port = self._ports.get(key)  # so that what it presses stays muted from one tap to the next
        for other in self._open_taps(key):
            tap.standing |= other.standing
        self._taps = [*(each for each in self._taps if not each.closed), tap]
        self._rouse()
        return tap

    def open(self, found: Found) -> UsbDevice:
        self._users.append(device := UsbDevice(self.tap(found.key), self.shelf))
        return device

    def learn(self, found: Found) -> Lesson:
        self._users.append(lesson := Lesson(self.tap(found.key), self.shelf))
        return lesson

    def muted(self) -> Muted:
        """Only of what is plugged in, so that a key is the keyboard's again when the bike is put away."""
        self._users = [user for user in self._users if not user.tap.closed]
        muted = Muted()
        for user in self._users:
            if port := user.tap.port:
                names = user.mutes() if isinstance(user, Lesson) else user.profile.mutes if user.profile else ()
                for name in names:
                    on_pad = name.partition(":")[0] == "pad"
                    (muted.pads.setdefault((port.vendor, port.product), set()) if on_pad else muted.keys).add(name)
        return muted

    def overhear(self, ids: tuple[int, int], inputs: set[str]) -> None:
        """Told every frame what a muted pad would have been pressing, so that a lesson can tell which is the pedals."""
        for user in self._users:
            if isinstance(user, Lesson) and (port := user.tap.port) and (port.vendor, port.product) == ids:
                user.overhear(inputs)

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        if self._thread:
            self._thread.join(_CLOSING_S)

    def _rouse(self) -> None:
        self._wake.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="usb", daemon=True)
            self._thread.start()

    def _open_taps(self, key: str | None = None) -> list[Tap]:
        return [] if self._closed else [tap for tap in self._taps if not tap.closed and key in (None, tap.key)]

    def _run(self) -> None:
        self.shelf.load()
        while not self._closed:
            self._wake.clear()
            if self._scanning or any(not (tap.connected and tap.port) for tap in self._open_taps()):
                self._look()
            self._wake.wait(self._look_every_s)
        for link in self._links.values():
            link.thread.join(_CLOSING_S)

    def _look(self) -> None:
        try:
            self._hid = self._hid or hidapi()
            ports, self.trouble = ports_of(self._hid.enumerate()), None
        except Exception as error:  # a missing library, or a driver's own error
            if self.trouble is None:
                _log.warning("USB devices cannot be listed: %s", error)
            ports, self.trouble = {}, Trouble.NO_USB
        self._ports = {key: ports[key] for key in (*self._ports, *ports) if key in ports}
        self._links = {key: link for key, link in self._links.items() if link.thread.is_alive()}
        for tap in self._open_taps():
            tap.port = port = ports.get(tap.key)
            if tap.key in self._links:
                continue
            if port is None:
                tap.trouble = self.trouble or Trouble.ABSENT
            else:
                asks = self._describe(port).sort == Sort.CONCEPT2
                self._links[tap.key] = Link(self._hid, port, partial(self._open_taps, tap.key), self._clock, asks)
        self.looked = True
